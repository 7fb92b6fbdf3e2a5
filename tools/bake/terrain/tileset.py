"""The picture of the shipped Tiled tileset: one tile for each type, cut from a theme's art."""
from PIL import Image

from ..paths import ROOT
from ..tower.features import tileset_tiles
from . import scenery
from .drawing import CELL, blank, put, source
from .theme import Theme

COLUMNS = 8


def write(theme: Theme) -> None:
    art = {sprite.name: sprite for sprite in [*theme.terrain, *scenery.sprites(theme.scenery)]}
    drawn = source("tileset")

    def cut(name: str, x: int = 0, y: int = 0, frame: int = 0) -> Image.Image:
        return put(blank(CELL, CELL), art[name].frames[frame], -x, -y)

    def standing(name: str, lower: int) -> Image.Image:
        x, y = art[name].origin
        return cut(name, x - CELL // 2, y - CELL // 2 - lower)

    bridge = put(put(cut("bridge_east"), cut("bridge_rail_north")), cut("bridge_rail_north"), 0, 12)
    tiles = [cut("floor_fill"), cut("path_fill"), *drawn["wall"].frames(), cut("water_fill", frame=1),
             cut("stairs_up", 0, 15, frame=3), bridge, *drawn["tube"].frames(), standing("bush", 1),
             standing("rock", 1), standing("tall_grass", 2), standing("torch", 4), standing("lit_torch", 13),
             *drawn["spawns"].frames(), *drawn["spring"].frames(), blank(CELL, CELL), *tileset_tiles()]
    picture = blank(COLUMNS * CELL, 4 * CELL)
    for index, tile in enumerate(tiles):
        put(picture, tile, index % COLUMNS * CELL, index // COLUMNS * CELL)
    picture.save(ROOT / "levels" / "two-swords.png", optimize=True)
