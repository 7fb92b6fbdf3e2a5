"""The ruins: sandstone courts and grey walls, which an autumn wood is taking back."""
import numpy as np
from PIL import Image

from ..sheet import Sprite
from . import edges, structures, textures, trees
from .drawing import blank, grown, moved, paint, put, source, toned
from .edges import Outline, Tile, X, Y
from .scenery import Scenery
from .theme import STONE, WOOD, Theme, decals, face_textures, raised, stamp

SANDSTONE = "wood0 sand0 sand1 sand2 sand3 dust2 stone5".split()
AMBER = "wood0 wood0 wood1 wood2 gold0 gold1 gold2".split()
RUST = "ink1 wood0 red0 wood1 gold0 skin0 skin1".split()
GREEN = "ink1 grass0 grass0 grass1 grass2 lawn0 grass4".split()
TERRACE = Outline(3, spread=1)
MASONRY = Outline(1)


def _court() -> Image.Image:
    """Paving that has given way to turf in places, with moss creeping along its joints and leaves drifting over it."""
    wear = textures.clouds(256, 11)
    court = textures.ground(256, "grass1 grass2 lawn0 grass3".split(), "tufts", 2, 0.9)
    stones = textures.thinned(textures.slabs(256, 8, 1), wear > 0.45)
    laid = stones > 0
    paint(court, moved(laid, 0, 1) | moved(laid, 1, 1), "grass1")
    put(court, textures.paving(stones, "sand1 sand2 dust0 dust1".split(), 1))
    joints = laid & textures.joints(stones)
    textures.overgrow(court, (0.62 - wear) * 4 * joints, ("grass2", "lawn0"), 3)
    textures.overgrow(court, (0.5 - wear) * 6 * laid, ("lawn0", "grass3"), 5)
    leaves = toned(source("ground")["leaf"], ("wood1", "gold0", "gold1")) \
        + toned(source("ground")["leaf"], ("wood1", "skin0", "wood4"))
    drifts = textures.strew(blank(256, 256), leaves, 8, 9, 0.8, where=textures.clouds(256, 21) > 0.64)
    return put(court, drifts)


def _mosaic() -> Image.Image:
    """Terracotta lozenges."""
    y, x = np.mgrid[:64, :64]
    from_middle = np.abs(x % 16 - 7.5) + np.abs(y % 16 - 7.5)
    picture = textures.plain(64, "wood4")
    for mask, colour in ((from_middle < 7.5, "skin1"), (np.abs(from_middle - 8) < 0.6, "skin0"),
                         (from_middle < 2.5, "skin0"), (from_middle > 13.5, "wood5")):
        paint(picture, mask, colour)
    return picture


def _ground() -> list[Sprite]:
    cobbles = textures.paving(textures.cobbles(64, 8, 2), "sand2 sand3 dust1 dust2".split(), 2)
    litter = "weeds shards leaves pebbles fragments flowers blooms"
    return [
        Sprite("floor_fill", [_court()]),
        decals("floor", litter, "sand0 sand0 sand1 dust0 sand3 dust2".split()),
        *edges.path("path", Outline(8, 0.8, 0.6, -1, 0.8), cobbles, "dust0", "sand1"),
        *edges.shore(Outline(3), textures.water("teal2 teal2 teal3 blue5".split(), 4),
                     SANDSTONE[1:4], ("teal1", "teal3", "blue5"), ("sand0", "dust2")),
        *edges.depths(textures.water("teal0 teal1 teal2 teal3".split(), 6), "teal2"),
        decals("water", "lily_pads lily"),
    ]


def _coping(tile: Tile) -> Image.Image:
    """A border of dressed stones, with joints across it."""
    ramp, width = "ink1 stone0 slate2 stone3".split(), 6
    band = tile.inside & (tile.depth < width)
    upright = (tile.within(width, 0) | tile.within(-width, 0))
    level = (tile.within(0, width) | tile.within(0, -width))
    joints = (upright & ~level & (Y % 8 == 3)) | (level & ~upright & (X % 8 == 3))
    picture = paint(edges.lip(ramp, width)(tile), band & joints & ~tile.rim(), ramp[1])
    return paint(picture, grown(band) & tile.inside & ~band, ramp[1])


def _terrace() -> list[Sprite]:
    slabs = textures.slabs(128, 8, 5)
    tiles = textures.paving(slabs, "sand3 dust2 dust2 wood5".split(), 3)
    textures.overgrow(tiles, (0.42 - textures.clouds(128, 4)) * 3 * textures.joints(slabs), ("lawn1", "grass4"), 3)
    textures.strew(tiles, toned(source("ground")["fissures"], ("sand3", "dust2")), 32, 4)
    return [
        *edges.surface("plateau", TERRACE, [tiles],
                       edges.rocky_lip(WOOD, "wood3 wood4 wood5 wood5".split())),
        edges.face("plateau", TERRACE, face_textures("arcade", WOOD), "wood0"),
        *edges.path("plateau_path", Outline(2, spread=-4), _mosaic(), "wood2", "skin0"),
        decals("plateau", "weeds leaves leaves"),
    ]


def _walls() -> list[Sprite]:
    thicket = textures.thicket(GREEN[2:], 5)
    ivy = source("walls")["ivy"].frames()
    nothing = [blank(1, 1)]
    woods = [trees.canopy(ramp, seed) for seed, ramp in enumerate((AMBER, GREEN, RUST, GREEN, AMBER, GREEN))]
    return [
        *edges.surface("wall", MASONRY, [thicket], _coping),
        edges.face("wall", MASONRY, face_textures("brickwork", STONE), "ink1"),
        stamp("single", [*toned(source("walls")["pillar"], STONE), *toned(source("walls")["monuments"], STONE)], 1),
        stamp("small", [raised(leaves, 4) for leaves in ivy] + nothing * 5, 1),
        stamp("large", [raised(ivy[0], 3, 6), raised(ivy[1], 6, -7), raised(ivy[0], 20, -5), *nothing], 2),
        stamp("deep", [raised(crown, 6) for crown in woods], 2),
        edges.shadow(TERRACE),
    ]


def theme() -> Theme:
    grate = toned(source("structures")["grate"], "sand0 sand0 sand1 sand2 sand2 wood5".split())
    built = [*structures.stairs([*SANDSTONE[:-1], "wood5"]),
             *structures.bridge("stone", STONE, "wood0 sand0 sand1 dust1 sand3 dust2".split()),
             *structures.tube("vault", grate, STONE, STONE, mossy=True)]
    scenery = Scenery(("bush", "berries"), "grass0 grass0 grass1 grass2 grass3 grass4 grass5".split(), STONE,
                      "grass1 grass2 lawn0 grass4 lawn2 grass5 grass6".split(), STONE)
    return Theme([*_ground(), *_terrace(), *_walls(), *built], scenery)
