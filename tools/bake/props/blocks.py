"""The blocks of the isometric view, one for each terrain."""
from functools import partial
from typing import Iterator

import numpy as np

from ..sheet import Sprite
from .canvas import Canvas, animate

WIDTH, HEIGHT = 24, 12
PLANE_GAP = 64

# The top's two alternating colours, the lit and shaded sides, and how far the top stands above the ground.
BLOCKS = {
    "floor": ("grass3", "grass4", "wood2", "wood1", 0),
    "path": ("wood4", "wood5", "wood2", "wood1", 0),
    "wall": ("stone1", "stone2", "stone0", "ink2", 8),
    "water": ("blue2", "blue3", "blue1", "blue0", -2),
    "stairs": ("gold2", "gold3", "gold1", "gold0", 3),
    "bridge": ("wood2", "wood3", "wood1", "wood0", 0),
    "tube": ("purple2", "purple3", "purple1", "purple0", 0),
    "footing": ("wood1", "wood2", "wood0", "ink1", 2),
}


def _diamond(canvas: Canvas, rise: int) -> np.ndarray:
    return np.abs(canvas.x) / WIDTH + np.abs(canvas.y + rise) / HEIGHT <= 0.5


def _block(look: tuple[str, str, str, str, int], canvas: Canvas, time: float) -> None:
    even, odd, lit, shaded, top = look
    for rise in range(-4, top):
        canvas.paint(_diamond(canvas, rise) & (canvas.x < 0), lit)
        canvas.paint(_diamond(canvas, rise) & (canvas.x > 0), shaded)
    canvas.paint(_diamond(canvas, top), odd if time else even)


def _shade(canvas: Canvas, _: float) -> None:
    canvas.paint(_diamond(canvas, 0) & ((canvas.x + canvas.y) % 2 == 0), "ink1")


def _rim(canvas: Canvas, _: float) -> None:
    for rise in range(-5, 2):
        canvas.paint(_diamond(canvas, rise), "stone5")


def _pole(canvas: Canvas, _: float) -> None:
    """Joins stairs to their place on the upper plane."""
    canvas.paint((canvas.x == 0.5) & (canvas.y > 0) & (canvas.y % 4 < 2), "gold3")
    canvas.paint(_diamond(canvas, 0) & ~(_diamond(canvas, 1) & _diamond(canvas, -1)), "gold3")


def sprites() -> Iterator[Sprite]:
    for name, look in BLOCKS.items():
        yield animate(name, (WIDTH, 32), 2, 1, partial(_block, look))
    yield animate("rim", (WIDTH, 32), 1, 1, _rim)
    yield animate("shade", (WIDTH, HEIGHT), 1, 1, _shade)
    yield animate("pole", (WIDTH, 2 * PLANE_GAP), 1, 1, _pole)
