"""The blocks of the isometric view, one for each terrain and feature."""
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
    "pit": ("ink0", "ink0", "wood1", "wood0", 0),
    "spikes": ("red1", "red2", "red0", "ink1", 1),
    "crumbling": ("sand1", "sand2", "sand0", "ink2", 0),
    "cracked_wall": ("sand3", "dust2", "sand1", "sand0", 8),
    "lift": ("pink0", "pink1", "red1", "red0", 1),
}
SLIDE = ("teal1", "teal2", "teal0", "ink1", 0)


def _diamond(canvas: Canvas, rise: int) -> np.ndarray:
    return np.abs(canvas.x) / WIDTH + np.abs(canvas.y + rise) / HEIGHT <= 0.5


def _block(look: tuple[str, str, str, str, int], canvas: Canvas, time: float) -> None:
    even, odd, lit, shaded, top = look
    for rise in range(-4, top):
        canvas.paint(_diamond(canvas, rise) & (canvas.x < 0), lit)
        canvas.paint(_diamond(canvas, rise) & (canvas.x > 0), shaded)
    canvas.paint(_diamond(canvas, top), odd if time else even)


def _slide(east: int, south: int, canvas: Canvas, time: float) -> None:
    """With an arrowhead that points the way it runs."""
    _block(SLIDE, canvas, time)
    x, y = canvas.x / WIDTH + canvas.y / HEIGHT, canvas.y / HEIGHT - canvas.x / WIDTH
    ahead, aside = x * east + y * south, np.abs(x * south + y * east)
    canvas.paint((ahead > -0.25) & (ahead + aside * 2 < 0.42), "stone5")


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
    for name, way in {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}.items():
        yield animate(f"slide_{name}", (WIDTH, 32), 2, 1, partial(_slide, *way))
    yield animate("rim", (WIDTH, 32), 1, 1, _rim)
    yield animate("shade", (WIDTH, HEIGHT), 1, 1, _shade)
    yield animate("pole", (WIDTH, 2 * PLANE_GAP), 1, 1, _pole)
