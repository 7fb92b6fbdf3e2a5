"""The prize's bubble, beam and mark, and the mist."""
import math
from typing import Iterator

import numpy as np

from ..props.canvas import Canvas, animate
from ..sheet import Sprite

MIST_SIDE = 128


def _bubble(canvas: Canvas, _: float) -> None:
    """Dark inside, so that whatever it holds stands out on any ground."""
    distance = canvas.distance()
    for radius, colour in ((15.5, "ink0"), (14.5, "gold1"), (12.6, "blue0")):
        canvas.paint(distance <= radius, colour)
    rim = (distance <= 14.5) & (distance > 12.6)
    canvas.shade(rim, ("gold0", "gold1", "gold2", "gold3", "gold4"), 0.55 - (canvas.x + canvas.y) / 40)
    canvas.paint((distance <= 12.6) & (canvas.distance(-2.5, -2.5) > 12), "blue1")
    canvas.paint((distance <= 12.6) & (canvas.distance(-2, -2) > 13.6), "blue2")
    canvas.paint((np.abs(distance - 10.6) < 0.7) & (np.abs(canvas.angle() + 2.36) < 0.4), "blue5")


def _mark(canvas: Canvas, time: float) -> None:
    """A ring of dashes that turns."""
    squash = 0.6
    distance = canvas.distance(squash=squash)
    angle = np.arctan2(canvas.y / squash, canvas.x)
    canvas.paint(distance < 20, "gold3", 56)
    dashes = np.cos(angle * 8 - time * math.tau)
    canvas.paint((np.abs(distance - 20) < 2.9) & (dashes > -0.75), "wood0")
    canvas.paint((np.abs(distance - 20) < 1.5) & (dashes > -0.4), "gold3")


def _beam(canvas: Canvas, _: float) -> None:
    """Stands on the picture's middle, and thins out upward."""
    height = canvas.x.shape[0] / 2
    for half_width, strength in ((13, 50), (9, 90), (4, 130)):
        foot = np.sqrt(np.clip(half_width ** 2 - canvas.x ** 2, 0, None)) * 0.6
        for band in range(6):
            inside = (np.abs(canvas.x) < half_width) & (canvas.y < foot) & (-canvas.y < height * (1 - band / 6))
            canvas.paint(inside, "stone5", strength * (band + 1) // 6)


def _mist(canvas: Canvas, _: float) -> None:
    """Long wisps that repeat without a seam."""
    x, y = canvas.x * math.tau / MIST_SIDE, canvas.y * math.tau / MIST_SIDE
    bent = y + 0.22 * np.sin(x + 2 * y) + 0.13 * np.sin(2 * x - y + 1) + 0.05 * np.sin(5 * x + y)
    density = 0.6 * np.sin(3 * bent + x) + 0.45 * np.sin(5 * bent - x + 2) + 0.3 * np.sin(2 * bent + 2 * x)
    density += 0.1 * ((canvas.x + canvas.y) % 2)
    for least, colour, alpha in ((-9, "purple0", 150), (-0.75, "purple1", 140), (-0.2, "purple1", 156),
                                 (0.3, "purple2", 140), (0.8, "purple2", 160), (1.15, "purple3", 140)):
        canvas.paint(density > least, colour, alpha)


def _billow(canvas: Canvas, time: float) -> None:
    """Three puffs that roll over one another, lit from the upper left, in a haze that thins away."""
    for radius, alpha in ((18.5, 28), (16, 60), (13.5, 96)):
        canvas.paint(canvas.distance() <= radius, "purple2", alpha)
    puffs = [(math.cos(turn) * 6, math.sin(turn) * 5) for turn in math.tau * (np.arange(3) + time) / 3]
    for x, y in sorted(puffs, key=lambda puff: puff[1]):
        inside = canvas.distance(x, y) <= 7.2
        canvas.paint(inside, "purple2", 150)
        canvas.paint(inside & (canvas.distance(x + 0.8, y + 1.6) > 5.2), "purple2", 110)
        lit = inside & (canvas.distance(x + 1.6, y + 2.8) > 6.4) & (canvas.x - x + 2 * (canvas.y - y) < 4)
        canvas.paint(inside & (canvas.distance(x - 1, y - 1.8) <= 6.2), "purple3", 130)
        canvas.paint(lit, "purple4", 170)


def sprites() -> Iterator[Sprite]:
    yield animate("prize_bubble", (31, 31), 1, 1, _bubble)
    yield animate("prize_mark", (47, 29), 4, 5, _mark)
    yield animate("prize_beam", (27, 145), 1, 1, _beam)
    yield animate("mist", (MIST_SIDE, MIST_SIDE), 1, 1, _mist)
    yield animate("billow", (37, 37), 10, 7, _billow)
