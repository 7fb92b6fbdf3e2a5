"""Corner tiles: the pieces from which the game builds the outline of a path, a pool, a plateau or a wall.

A corner tile is centred on the point where four cells meet. A set has 16 columns, one for each choice of those cells
(1 north-west, 2 north-east, 4 south-west, 8 south-east), and a row for each variant. Variants follow one another along
an edge, so that an outline wanders for four cells before it repeats.
"""
import random
from dataclasses import dataclass
from typing import Callable, Sequence

import numpy as np
from PIL import Image

from ..sheet import Sprite
from .drawing import CELL, RISE, SHADOW, Array, Ramp, blank, grown, moved, paint, put
from .textures import WATER_PHASES

VARIANTS = 4
RIPPLE_TICKS = 14
# A tile is worked on in the middle of a larger square, so that it can see how its outline carries on.
SIDE = 3 * CELL
Y, X = np.mgrid[:SIDE, :SIDE]


@dataclass(frozen=True)
class Outline:
    """All in pixels: the corners' radius, the slow and the quick unevenness, and the reach beyond the cells.

    `slant`, from 0 to 1, straightens a staircase of cells into a diagonal.
    """

    radius: float
    wander: float = 0
    fray: float = 0
    spread: float = 0
    slant: float = 0


@dataclass(frozen=True)
class Tile:
    """`depth` is how far inside the outline each pixel is."""

    depth: Array
    variant: int

    @property
    def inside(self) -> Array:
        return self.depth > 0

    def within(self, x: int, y: int) -> Array:
        """The pixels inside from which a step of (x, y) leads out."""
        return self.inside & ~moved(self.inside, -x, -y)

    def rim(self) -> Array:
        return self.inside & grown(~self.inside)

    def waves(self, shortest: int, longest: int, seed: int) -> Array:
        """Noise from about -1 to 1 that carries on into whichever tile comes next."""
        dice = random.Random(seed)
        period = VARIANTS * CELL
        total = np.zeros((SIDE, SIDE))
        for _ in range(6):
            across = dice.randint(period // longest, period // shortest)
            down = across - VARIANTS * dice.choice((0, 1, across // 2, across // 2 + 1))
            total += np.sin(((X + self.variant * CELL) * across + Y * down) * 2 * np.pi / period + dice.random() * 7)
        return np.clip(total / 2.6, -1, 1).round(6)


def _depth(corners: int, outline: Outline) -> Array:
    radius = outline.radius
    x, y = X + 0.5 - SIDE / 2, Y + 0.5 - SIDE / 2
    quarters = [(-x, -y), (x, -y), (-x, y), (x, y)]
    filled = [bit for bit in range(4) if corners >> bit & 1]

    def rounded(bit: int) -> Array:
        u, v = radius - quarters[bit][0], radius - quarters[bit][1]
        arc = radius - np.hypot(np.maximum(u, 0), np.maximum(v, 0)) - np.minimum(np.maximum(u, v), 0)
        bevel = np.minimum(radius - np.maximum(u, v), (radius - u - v) * 0.8)
        return arc + (bevel - arc) * outline.slant

    straight = {0: x * 0 - SIDE, 15: x * 0 + SIDE, 3: -y, 12: y, 5: -x, 10: x}
    if corners in straight:
        return straight[corners]
    if len(filled) == 1:
        return rounded(filled[0])
    return -np.max([rounded(bit) for bit in range(4) if bit not in filled], axis=0)


def tile_set(outline: Outline, draw: Callable[[Tile], Image.Image], height: int = CELL) -> Image.Image:
    atlas = blank(16 * CELL, VARIANTS * height)
    for variant, corners in np.ndindex(VARIANTS, 16):
        plain = Tile(_depth(corners, outline), variant)
        uneven = plain.waves(12, 32, 5) * outline.wander + plain.waves(3, 6, 2) * outline.fray
        picture = draw(Tile(plain.depth + uneven + outline.spread, variant))
        atlas.paste(picture.crop((CELL, CELL, 2 * CELL, CELL + height)), (corners * CELL, variant * height))
    return atlas


def layers(*coats: tuple[Array, str]) -> Image.Image:
    picture = blank(SIDE, SIDE)
    for mask, colour in coats:
        paint(picture, mask, colour)
    return picture


def surface(name: str, outline: Outline, fill: Sequence[Image.Image],
            *edges: Callable[[Tile], Image.Image]) -> list[Sprite]:
    """A surface is a texture, the shape that it shows through, and the edge drawn over it."""
    return [Sprite(f"{name}_fill", fill, ticks=RIPPLE_TICKS),
            Sprite(f"{name}_shape", [tile_set(outline, lambda tile: layers((tile.inside, "stone5")))]),
            Sprite(f"{name}_edge", [tile_set(outline, edge) for edge in edges])]


def path(name: str, outline: Outline, fill: Image.Image, shade: str, verge: str) -> list[Sprite]:
    """A path lies a little lower than its verge, which shades it from the upper left."""
    def edge(tile: Tile) -> Image.Image:
        return layers((grown(tile.inside) & ~tile.inside, verge), (tile.within(0, -1) | tile.within(-1, 0), shade))

    return surface(name, outline, [fill], edge)


def shore(outline: Outline, fill: Sequence[Image.Image], bank: Ramp, foam: Ramp, verge: Ramp) -> list[Sprite]:
    """`bank` is three tones, `foam` the bank's reflection then two lights, and `verge` the dark and lit land's edge."""
    def edge(tile: Tile, phase: int) -> Image.Image:
        wet = tile.inside & ~tile.within(0, -4) & ~tile.rim()
        rings = [wet]
        for _ in range(3):
            rings.append(~grown(~rings[-1]))
        swell = (0, 1, 2, 1)[phase]
        broken = tile.waves(12, 32, 9 + phase % 2)
        face = tile.within(0, -4)
        return layers(((tile.depth > -2) & ~tile.inside, verge[1]),
                      (wet & tile.within(-2, -7), foam[0]),
                      (rings[swell] & ~rings[swell + 1] & (broken > swell * 0.3 - 0.8), foam[1]),
                      (wet & ~rings[1] & (broken > swell * 0.25 - 0.9), foam[2]),
                      (face, bank[1]), (face & (tile.waves(3, 6, 4) > 0), bank[2]),
                      (face & ~tile.within(0, -3), bank[0]), (tile.rim(), verge[0]))

    def in_phase(phase: int) -> Callable[[Tile], Image.Image]:
        return lambda tile: edge(tile, phase)

    return surface("water", outline, fill, *map(in_phase, range(WATER_PHASES)))


def depths(fill: Sequence[Image.Image], shallows: str) -> list[Sprite]:
    def edge(tile: Tile) -> Image.Image:
        return layers((tile.inside & (tile.depth < 2.5) & ((X + Y) % 2 == 0), shallows))

    return surface("deep", Outline(8, 1.2, 0, 4.5, 0.25), fill, edge)


def lip(ramp: Ramp, width: float) -> Callable[[Tile], Image.Image]:
    """The border of a raised top. The ramp is its outline, its shaded side, its body and its lit side."""
    def edge(tile: Tile) -> Image.Image:
        band = tile.inside & (tile.depth < width)
        return layers((band, ramp[2]), (tile.within(-2, 0) | tile.within(0, -2), ramp[3]),
                      (tile.within(2, 0), ramp[1]), (tile.rim(), ramp[0]),
                      (tile.within(0, 1), ramp[1]), (tile.within(0, 2) & ~tile.rim(), ramp[3]))

    return edge


def rocky_lip(rock: Ramp, ramp: Ramp) -> Callable[[Tile], Image.Image]:
    """A top whose cliff shows a little to the west, north and east too. The ramp is as for `lip`."""
    def edge(tile: Tile) -> Image.Image:
        west, east = tile.within(-4, 0), tile.within(4, 0)
        side = (west | east | tile.within(0, -3)) & ~tile.within(0, 1)
        course = np.where(west | east, Y, X) % CELL
        cracks, lit = np.isin(course, (0, 5, 11)), np.isin(course, (1, 2, 6, 7, 12))
        picture = layers((side, rock[3]), (west, rock[4]), (west & lit, rock[5]), (east, rock[2]),
                         (east & lit, rock[3]), (side & cracks, rock[1]), (tile.rim(), rock[0]))
        top = tile.inside & ~side
        brink = top & grown(~top)
        put(picture, layers((top & grown(brink), ramp[3]), (brink, ramp[1]), (brink & ~moved(top, -1, 0), ramp[0])))
        return picture

    return edge


def face(name: str, outline: Outline, textures: Sequence[Image.Image], line: str, fringe: str = "") -> Sprite:
    """What hangs below the south edge of a raised top. `textures` are for sides turned west, south and east."""
    def draw(tile: Tile) -> Image.Image:
        picture = blank(SIDE, SIDE)
        brink = tile.within(0, 1)
        body = np.any([moved(tile.inside, 0, drop) for drop in range(RISE + 1)], axis=0)
        slope = np.gradient(tile.depth, axis=1)
        tufts = tile.waves(3, 8, 7)
        for y, x in np.argwhere(brink[CELL:2 * CELL]) + (CELL, 0):
            texture = textures[1 + int(slope[y, x] < -0.5) - int(slope[y, x] > 0.5)]
            column = (x + tile.variant * CELL) % texture.width
            picture.paste(texture.crop((column, 0, column + 1, RISE)), (x, y + 1))
            if fringe:
                paint(picture, (X == x) & (Y > y) & (Y <= y + 1 + tufts[y, x] * 2), fringe)
        return paint(picture, (np.asarray(picture)[..., 3] > 0) & grown(~body), line)

    return Sprite(f"{name}_face", [tile_set(outline, draw, CELL + RISE)])


def flat_face(name: str, outline: Outline, draw: Callable[[Tile], Image.Image]) -> Sprite:
    """A face that lies on the ground, for a wall that is made of separate things."""
    def lowered(tile: Tile) -> Image.Image:
        return put(blank(SIDE, SIDE), draw(tile).crop((0, CELL, SIDE, 2 * CELL)), 0, CELL + RISE)

    return Sprite(f"{name}_face", [tile_set(outline, lowered, CELL + RISE)])


def shadow(outline: Outline) -> Sprite:
    return Sprite("shadow", [tile_set(outline, lambda tile: paint(blank(SIDE, SIDE), tile.inside, SHADOW))])
