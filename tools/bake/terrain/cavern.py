"""The cavern: violet rock, old mine timbers, crystals and glowing pools."""
from PIL import Image

from ..palette import PALETTE
from ..sheet import Sprite
from . import edges, structures, textures
from .drawing import Ramp, blank, oval, paint, put, source, toned
from .edges import Outline
from .scenery import Scenery
from .theme import PALE_WOOD, STONE, WOOD, Theme, decals, face_textures, raised, stamp

ROCK = "ink0 ink1 ink2 stone0 stone1 stone2 stone3".split()
SHELF = "ink0 ink1 slate0 slate1 stone1 slate2 stone2".split()
AMETHYST = "ink0 purple0 purple1 purple2 purple3 purple4 stone5".split()
BERYL = "ink0 blue0 blue1 blue2 blue3 blue4 blue5".split()
LEDGE = Outline(6, 1.0, 0.3, 0.5)
CRAG = Outline(6, 1.3, 0.6, 0.8)


def _ground() -> list[Sprite]:
    floor = textures.ground(256, "stone0 slate1 slate1 stone1".split(), "grit", 1, 0.8)
    plates = textures.thinned(textures.cobbles(256, 16, 3), textures.clouds(256, 5) > 0.55)
    put(floor, textures.paving(plates, "stone0 slate1 slate1 stone1".split(), 1))
    gravel = textures.ground(128, "sand0 sand1 sand1 dust0".split(), "grit", 3, 1)
    return [
        Sprite("floor_fill", [floor]),
        decals("floor", "pebbles glimmers pebbles", "ink1 ink2 slate0 stone0 stone1 slate2".split()),
        *edges.path("path", Outline(8, 1.2, 0.8, -0.5), gravel, "sand0", "stone0"),
        *edges.shore(Outline(8, 1.2, 0.4, 0.5), textures.water("blue2 blue2 blue3 blue5".split(), 4),
                     ROCK[1:4], ("blue1", "blue4", "teal3"), ("ink1", "slate2")),
        *edges.depths(textures.water("blue0 blue1 blue2 teal3".split(), 6), "blue2"),
        Sprite("water_decal", [put(blank(12, 8), stone) for stone in
                               toned(source("ground")["pebbles"], "blue0 blue0 blue4 blue0 stone0 stone1".split())]),
    ]


def _ledges() -> list[Sprite]:
    top = textures.ground(256, "slate2 stone2 stone2 stone3".split(), "fissures", 8, 0.35)
    gravel = textures.ground(128, "sand2 dust1 dust1 dust2".split(), "grit", 5, 1)
    return [
        *edges.surface("plateau", LEDGE, [top], edges.lip("ink1 stone1 stone2 stone3".split(), 3)),
        edges.face("plateau", LEDGE, face_textures("cliff", SHELF), "ink1"),
        *edges.path("plateau_path", Outline(8, 0.7, 0.7, -3.5), gravel, "dust0", "slate2"),
        decals("plateau", "pebbles", "ink1 ink2 stone1 slate2 stone3 stone4".split()),
    ]


def _crystal(ramp: Ramp, size: int) -> Image.Image:
    picture = blank(24, 22)
    distance = oval(picture.size, (12, 12), (12 - size, 10 - size))
    for reach, alpha in ((1, 26), (0.72, 52)):
        paint(picture, distance < reach, (*PALETTE[ramp[4]][:3], alpha))
    return put(picture, toned(source("walls")["crystals"], ramp)[size], 4, 2)


def _rock() -> list[Sprite]:
    top = textures.paving(textures.cobbles(128, 16, 7), "ink0 ink1 ink1 ink2".split(), 5)
    spire = toned(source("walls")["stalagmite"], ROCK)[0]
    crystals = [_crystal(ramp, size) for size in range(3) for ramp in (AMETHYST, BERYL)]
    nothing = [blank(1, 1)]
    return [
        *edges.surface("wall", CRAG, [top], edges.lip("ink0 ink2 slate0 stone1".split(), 5)),
        edges.face("wall", CRAG, face_textures("crag", ROCK), "ink0"),
        stamp("single", [spire], 1),
        stamp("small", [raised(crystal, 9) for crystal in crystals[2:]] + nothing * 10, 1),
        stamp("large", [raised(crystal, 16, index % 3 * 3 - 3) for index, crystal in enumerate(crystals)] + nothing, 2),
        stamp("deep", [raised(crystal, 12 + index, 6 - index * 2) for index, crystal in enumerate(crystals)]
              + nothing * 12, 2),
        edges.shadow(LEDGE),
    ]


def theme() -> Theme:
    built = [*structures.stairs("ink1 ink2 stone0 stone1 slate2 stone2 stone3".split()),
             *structures.bridge("timber", WOOD), *structures.tube("staves", WOOD, PALE_WOOD, mossy=False)]
    scenery = Scenery(("toadstools",), "ink0 ink1 teal0 teal1 teal2 teal3 blue5".split(), ["ink0", *PALE_WOOD],
                      "ink1 teal0 teal0 teal1 teal1 teal2 teal3".split(), STONE)
    return Theme([*_ground(), *_ledges(), *_rock(), *built], scenery)
