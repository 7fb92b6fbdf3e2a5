"""Pits, spikes, slides and the rest, in each theme's stone. The origin of each is the centre of its cell.

A piece that joins its neighbours has 16 frames. Add up the sides that join: 1 up, 2 down, 4 left and 8 right.
"""
from dataclasses import dataclass
from typing import Iterator

import numpy as np
from PIL import Image

from ..sheet import Sprite
from ..terrain.drawing import CELL, RISE, Array, blank, paint, put
from .parts import centred, each_way, footed, frames, tones

Y, X = np.mgrid[:CELL, :CELL]


@dataclass(frozen=True)
class Ground:
    """Ramps, dark to light: six of masonry, five of the earth that a pit is dug in, and six of a slide."""

    stone: str
    earth: str
    slide: str


GROUNDS = {
    "glade": Ground("sand0 sand1 sand2 sand3 dust2 stone5", "wood0 wood1 wood2 grass1 grass2",
                    "wood0 wood1 wood2 wood3 wood4 gold4"),
    "ruins": Ground("ink2 stone0 stone1 stone2 stone3 stone4", "wood0 sand0 sand1 sand2 dust2",
                    "ink1 teal0 teal1 teal2 teal3 blue5"),
    "cavern": Ground("ink1 ink2 stone1 slate2 stone3 stone4", "ink2 slate0 stone0 stone1 stone2",
                     "ink1 blue0 blue1 blue2 blue4 blue5"),
}


def _inset(joins: int) -> tuple[Array, ...]:
    """Each pixel's distance from the top, bottom, left and right, or a long way where that side joins."""
    return tuple(distance + 99 * (joins >> side & 1) for side, distance in enumerate((Y, 15 - Y, X, 15 - X)))


def _pit(joins: int, ground: Ground) -> Image.Image:
    earth, (top, bottom, left, right) = ground.earth.split(), _inset(joins)
    picture = paint(blank(CELL, CELL), X >= 0, "ink0")
    paint(picture, (X * 7 + Y * 11) % 53 == 9, "ink1")
    if not joins & 1:
        put(picture, frames("features", "pit_side", tones("n1234", ground.earth))[0])
    side, nick = np.minimum(left, right), np.isin(Y, (3, 4, 9, 13))
    paint(picture, (side == 1 + nick) & (top > 4), "ink1")
    paint(picture, (side <= nick) & (top > 0), earth[1])
    paint(picture, (right == 0) & ~nick, earth[3])
    paint(picture, bottom <= np.isin(X, (2, 3, 8, 12, 13)), earth[4])
    corner = side + np.minimum(top, bottom)
    paint(picture, corner == 2, earth[3])
    return paint(picture, corner < 2, (0, 0, 0, 0))


def _kerb(joins: int, ground: Ground) -> Image.Image:
    stone, (top, bottom, left, right) = ground.stone.split(), _inset(joins)
    picture = blank(CELL, CELL)
    for mask, colour in (((top == 1) | (left == 1), "ink1"), ((top == 0) | (left == 0), stone[2]),
                         ((bottom == 0) | (right == 0), stone[4])):
        paint(picture, mask, colour)
    return picture


def _spikes(ground: Ground) -> list[Image.Image]:
    """A glint passes over them."""
    pictures = []
    for glint in range(8):
        picture = paint(blank(CELL, CELL), X >= 0, ground.earth.split()[0])
        for index, (x, y) in enumerate(((1, 0), (8, 0), (1, 7), (8, 7))):
            put(picture, frames("features", "spike", tones("543", "stone5 " * 3) if index == glint else {})[0], x, y)
        pictures.append(picture)
    return pictures


def _slide(ground: Ground) -> list[Image.Image]:
    """It moves a pixel a frame."""
    belt = np.tile(np.asarray(frames("features", "slide", tones("iIbBcC", ground.slide))[0]), (1, 2, 1))
    return [Image.fromarray(np.roll(belt, shift, 1)) for shift in range(8)]


def _lift() -> Iterator[Sprite]:
    deck, column, post = (frames("features", name)[0] for name in ("lift", "lift_column", "lift_post"))
    lowered = put(blank(CELL + 2, CELL + RISE), deck, 1, RISE)
    yield footed("lift", [put(put(lowered, post), post, CELL - 2)], CELL // 2)
    yield Sprite("lift_raised", [put(put(blank(CELL, CELL + RISE), deck), column, 0, CELL)], (CELL // 2, CELL // 2))


def sprites(ground: Ground) -> Iterator[Sprite]:
    stone = tones("n12345", ground.stone)
    yield centred("pit", [_pit(joins, ground) for joins in range(16)])
    yield centred("kerb", [_kerb(joins, ground) for joins in range(16)])
    yield centred("spikes", _spikes(ground), 9)
    yield from each_way("slide", _slide(ground), 1)
    for name in "crumbling", "rubble", "filled":
        yield centred(name, frames("features", name, stone))
    yield footed("cracked_wall", frames("features", "cracked_wall", stone), CELL // 2)
    yield from _lift()


def tileset_tiles() -> list[Image.Image]:
    """In the order of the shipped Tiled tileset."""
    art = {sprite.name: sprite.frames[0] for sprite in sprites(GROUNDS["glade"])}
    slides = [art[f"slide_{way}"] for way in ("up", "down", "left", "right")]
    return [art["pit"], art["spikes"], art["crumbling"], *slides, art["cracked_wall"].crop((0, 12, CELL, 28)),
            art["lift_raised"].crop((0, 0, CELL, CELL))]
