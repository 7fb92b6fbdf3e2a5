"""The cavern: violet rock, old mine timbers, crystals and glowing pools."""
import numpy as np
from PIL import Image

from ..palette import PALETTE
from ..sheet import Sprite
from . import edges, structures, textures
from .drawing import Ramp, blank, oval, paint, put, source, toned
from .edges import Outline
from .scenery import Scenery
from .theme import PALE_WOOD, STONE, WOOD, Theme, decals, face_textures, raised, stamp
from .trees import LARGE

ROCK = "ink0 ink1 ink2 stone0 stone1 stone2 stone3".split()
# Ledges are warm and the ground is cool, so that the planes differ in hue as well as in light.
SHELF = "ink0 wood0 sand0 sand1 dust0 dust1 sand3".split()
AMETHYST = "ink0 purple0 purple1 purple2 purple3 purple4 stone5".split()
BERYL = "ink0 blue0 blue1 blue2 blue3 blue4 blue5".split()
LEDGE = Outline(7, 0.9, 0.2, 1.5)
CRAG = Outline(6, 1.3, 0.6, 0.8)


def _ground() -> list[Sprite]:
    floor = textures.ground(256, "stone0 slate1 slate1 stone1".split(), "grit", 1, 0.8)
    plates = textures.thinned(textures.cobbles(256, 16, 3), textures.clouds(256, 5) > 0.55)
    put(floor, textures.paving(plates, "stone0 slate1 slate1 stone1".split(), 1))
    damp = 0.4 - textures.clouds(256, 5)
    textures.overgrow(floor, damp * 7, ("stone0", "stone0"), 2)
    textures.overgrow(floor, np.minimum(damp * 2.5, 0.24), ("teal1", "teal2"), 6)
    flags = textures.paving(textures.cobbles(64, 8, 4), "slate1 stone1 stone1 slate2".split(), 3)
    return [
        Sprite("floor_fill", [floor]),
        decals("floor", "pebbles glimmers pebbles", "ink1 ink2 slate0 stone0 stone1 slate2".split()),
        *edges.path("path", Outline(8, 1.2, 0.8, -0.5, 0.8), flags, "slate0", "stone0"),
        *edges.shore(Outline(8, 1.2, 0.4, 0.8, 0.25), textures.water("blue2 blue2 blue3 blue5".split(), 4),
                     ROCK[1:4], ("blue1", "blue4", "teal3"), ("ink1", "slate2")),
        *edges.depths(textures.water("blue0 blue1 blue2 teal3".split(), 6), "blue2"),
        Sprite("water_decal", [put(blank(12, 8), stone) for stone in
                               toned(source("ground")["pebbles"], "blue0 blue0 blue4 blue0 stone0 stone1".split())]),
    ]


def _ledges() -> list[Sprite]:
    top = textures.ground(256, "dust0 dust1 sand2 sand3".split(), "fissures", 8, 0.35)
    plates = textures.thinned(textures.cobbles(256, 16, 6), textures.clouds(256, 9) > 0.5)
    put(top, textures.paving(plates, "dust0 dust1 dust1 sand3".split(), 1))
    flags = textures.paving(textures.cobbles(64, 8, 5), "dust1 sand3 sand3 dust2".split(), 3)
    return [
        *edges.surface("plateau", LEDGE, [top], edges.rocky_lip(SHELF, "sand0 sand3 dust1 dust2".split())),
        edges.face("plateau", LEDGE, face_textures("cliff", SHELF), "ink0"),
        *edges.path("plateau_path", Outline(8, 0.7, 0.7, -3.5), flags, "dust0", "sand2"),
        decals("plateau", "pebbles glimmers", "ink1 ink2 sand1 dust0 sand3 dust2".split()),
    ]


def _crystal(ramp: Ramp, size: int) -> Image.Image:
    picture = blank(24, 22)
    distance = oval(picture.size, (12, 12), (12 - size, 10 - size))
    for reach, alpha in ((1, 26), (0.72, 52)):
        paint(picture, distance < reach, (*PALETTE[ramp[4]][:3], alpha))
    return put(picture, toned(source("walls")["crystals"], ramp)[size], 4, 2)


def _outcrop(*parts: tuple[Image.Image, int, int]) -> Image.Image:
    picture = blank(*LARGE)
    for part, x, y in parts:
        put(picture, part, x, y)
    return picture


def _rock() -> list[Sprite]:
    top = textures.boulders(textures.cobbles(128, 16, 7), "ink0 ink1 ink2 slate0 stone0".split())
    spire, boulder = (toned(source("walls")[name], ROCK)[0] for name in ("stalagmite", "boulder"))
    dim = toned(source("walls")["stalagmite"], ROCK, -1)[0]
    crystals = [_crystal(ramp, size) for size in range(3) for ramp in (AMETHYST, BERYL)]
    nothing = [blank(1, 1)]
    outcrops = [_outcrop((spire, 20, 2), (boulder, 7, 14)), _outcrop((boulder, 13, 5), (crystals[0], 4, 12)),
                _outcrop((spire, 8, 2), (crystals[1], 15, 12)), _outcrop((boulder, 8, 6), (spire, 20, 7))]
    depths = [_outcrop((dim, 10, 4), (dim, 20, 11)), _outcrop((dim, 18, 6), (crystals[1], 4, 16)),
              _outcrop((crystals[0], 8, 8), (crystals[4], 18, 15)), _outcrop((crystals[3], 14, 20))]
    return [
        *edges.surface("wall", CRAG, [top], edges.lip("ink0 ink1 ink2 stone1".split(), 1)),
        edges.face("wall", CRAG, face_textures("crag", ROCK), "ink0"),
        stamp("single", [spire, put(put(blank(24, 28), spire, 4), crystals[4], 0, 9)], 1),
        stamp("small", [raised(crystal, 9) for crystal in crystals[2:4]] + [raised(boulder, 9)] * 3 + nothing * 4, 1),
        stamp("large", outcrops, 2),
        stamp("deep", depths + nothing * 8, 2),
        edges.shadow(LEDGE),
    ]


def theme() -> Theme:
    grate = toned(source("structures")["grate"], "wood0 sand0 sand1 dust0 sand1 dust2".split())
    built = [*structures.stairs("ink1 wood0 sand0 dust0 dust1 sand3 dust2".split()),
             *structures.bridge("timber", WOOD, WOOD),
             *structures.tube("staves", grate, WOOD, PALE_WOOD, mossy=False)]
    scenery = Scenery(("toadstools",), "ink0 grass0 grass1 grass2 grass3 grass5 grass6".split(),
                      ["ink0", *PALE_WOOD], "ink1 ink2 teal0 teal1 teal2 teal2 teal3".split(), STONE)
    return Theme([*_ground(), *_ledges(), *_rock(), *built], scenery)
