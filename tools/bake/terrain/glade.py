"""The glade: a sunny clearing in a forest of oak and pine."""
from PIL import Image

from ..sheet import Sprite
from . import edges, structures, textures, trees
from .drawing import blank, source, toned
from .edges import Outline, Tile
from .scenery import Scenery
from .theme import PALE_WOOD, STONE, WOOD, Theme, decals, face_textures, raised, stamp

OAK = "ink1 grass0 grass1 grass2 grass3 grass4 grass5".split()
SUNNY_OAK = "ink1 grass0 grass2 grass3 grass4 grass5 grass6".split()
DEEP_OAK = "ink1 grass0 grass0 grass1 grass2 lawn0 grass4".split()
BLUE_OAK = "ink1 grass0 teal0 grass1 teal1 teal2 teal2".split()
PINE = "ink1 grass0 grass1 grass2 grass3 grass4".split()
BLUE_PINE = "ink1 grass0 teal0 teal1 teal2 teal2".split()
TRACK = Outline(8, 1.3, 1.0, 0, 0.65)
CLIFF = Outline(7, 0.7, 0, 1.5)


def _earth() -> Image.Image:
    earth = textures.ground(128, "wood2 wood3 wood3 wood4".split(), "grit", 3, 0.9)
    textures.strew(earth, toned(source("ground")["fissures"], ("wood2", "wood4")), 32, 2, 0.5)
    textures.strew(earth, toned(source("ground")["pebbles"], "wood1 wood1 wood2 dust0 dust1 dust2".split()), 32, 7, 0.4)
    return earth


def _ground() -> list[Sprite]:
    return [
        Sprite("floor_fill", [textures.ground(256, "lawn0 grass3 lawn1 grass4".split(), "tufts", 1, 0.75)]),
        decals("floor", "flowers weeds blooms blooms weeds pebbles mushrooms weeds",
               "grass1 grass1 grass2 stone1 stone2 stone3".split()),
        *edges.path("path", TRACK, _earth(), "wood2", "lawn0"),
        *edges.shore(Outline(8, 1.0, 0.3, 0.8, 0.25), textures.water("blue3 blue3 blue4 blue5".split(), 4),
                     WOOD[1:4], ("blue2", "blue4", "blue5"), ("grass1", "grass4")),
        *edges.depths(textures.water("blue1 blue2 blue3 blue4".split(), 6), "blue3"),
        decals("water", "lily_pads lily_pads lily"),
    ]


def _plateau() -> list[Sprite]:
    turf = textures.ground(256, "grass4 lawn2 grass5 grass6".split(), "tufts", 8)
    return [
        *edges.surface("plateau", CLIFF, [turf], edges.rocky_lip(WOOD, "grass2 grass3 grass5 grass6".split())),
        edges.face("plateau", CLIFF, face_textures("cliff", WOOD), "wood0", "grass2"),
        *edges.path("plateau_path", Outline(8, 0.6, 0.9, -3.5), _earth(), "wood2", "grass4"),
        decals("plateau", "flowers blooms"),
    ]


def _undergrowth(tile: Tile) -> Image.Image:
    return edges.layers((tile.inside, "grass2"), (tile.depth > 1.5, "grass1"), (tile.depth > 5, "grass0"))


def _forest() -> list[Sprite]:
    small = [trees.pine(PINE), trees.pine(PINE, 2), trees.pine(BLUE_PINE, 1), trees.sapling(OAK, 1)]
    large = [trees.oak(ramp, seed) for seed, ramp in enumerate([OAK] * 4 + [SUNNY_OAK] * 2)]
    large += [trees.grove((PINE, BLUE_PINE, PINE, PINE)), trees.grove((BLUE_PINE, PINE, BLUE_PINE, BLUE_PINE, PINE))]
    crowns = [trees.canopy(ramp, seed) for seed, ramp in enumerate([DEEP_OAK] * 5 + [OAK, BLUE_OAK])]
    return [
        *(Sprite(f"wall_{part}", [blank(256, 16)]) for part in ("fill", "shape", "edge")),
        edges.flat_face("wall", Outline(7, 0.5, 1.2, 0.5), _undergrowth),
        stamp("single", small[:3], 1),
        stamp("small", small, 1),
        stamp("large", large, 2),
        stamp("deep", [raised(crown, 4) for crown in crowns], 2),
        edges.shadow(Outline(7, 0.8)),
    ]


def theme() -> Theme:
    stones = toned(source("structures")["stepping_stones"], ["grass3"] * 4 + ["dust1", "sand3"])
    built = [*structures.stairs("wood0 sand0 sand1 dust1 sand3 dust2 wood5".split()),
             *structures.bridge("timber", WOOD, PALE_WOOD),
             *structures.tube("bark", stones, WOOD, PALE_WOOD, mossy=True)]
    scenery = Scenery(("bush",), "grass0 grass0 grass1 grass2 grass4 grass5 grass6".split(), STONE,
                      "grass0 grass1 grass2 grass3 grass4 grass5 grass6".split(), STONE)
    return Theme([*_ground(), *_plateau(), *_forest(), *built], scenery)
