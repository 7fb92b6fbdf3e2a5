"""Marks that lie flat on the ground: where a blow will land, its shock, and how far a fallen hero has been raised."""
from typing import Iterator

import numpy as np
from PIL import Image

from ..paint import BAYER, Canvas, Field, grown
from ..sheet import Sprite
from .parts import centred, frames

STOMP = 36
RAISE = 14
RAISE_STEPS = 8


def _dial(radius: int) -> tuple[Canvas, Field, Field]:
    """A canvas, with each pixel's distance from the middle and its share of a turn clockwise from the top."""
    canvas = Canvas(2 * radius + 1, 2 * radius + 1)
    x, y = canvas.x - radius, canvas.y - radius
    return canvas, np.hypot(x, y), np.arctan2(x, -y) / (2 * np.pi) % 1


def _stomp_ring(beat: int) -> Image.Image:
    canvas, distance, turn = _dial(STOMP + 1)
    dashes = (abs(distance - STOMP + 0.5) < 1) & ((turn * 20 + beat / 2) % 1 < 0.65)
    lattice = (canvas.y % 2 == 1) & ((canvas.x + canvas.y + 2 * beat) % 4 == 2)
    canvas.fill(lattice & (distance < STOMP - 3) & ((distance > STOMP - 9) | (canvas.y % 4 == 1)), "red3")
    canvas.fill(grown(dashes), "red0")
    canvas.fill(dashes, "red3")
    return canvas.image()


def _shock(beat: int) -> Image.Image:
    canvas, distance, turn = _dial(40)
    radius, width = ((12, 5), (21, 7), (28, 7), (34, 6), (38, 4))[beat]
    billows = abs(np.sin(turn * np.pi * 15)) + 0.5 * np.sin(turn * np.pi * 14 + beat)
    depth = (radius - distance + (billows - 1) * (0.6 + beat * 0.4)) / width
    left = (2.4, 1.7, 1.3, 0.9, 0.5)[beat] * (1 - depth * 0.7)
    dust = (depth > 0) & (depth < 1) & (BAYER[canvas.y % 4, canvas.x % 4] < left)
    canvas.shade(dust, ("sand2", "sand3", "dust2", "stone5"), 1.1 - depth * 0.9 - beat * 0.08)
    return canvas.image()


def _raise_ring(step: int) -> Image.Image:
    canvas, distance, turn = _dial(RAISE + 1)
    band = abs(distance - RAISE + 1) < 1.5
    filled = band & (turn < step / RAISE_STEPS)
    canvas.fill(band & (abs(distance - RAISE + 1) < 0.7) & ((turn * 12 + 0.3) % 1 < 0.6), "gold3")
    canvas.fill(filled, "grass5")
    canvas.fill(filled & (distance > RAISE - 1.3), "gold3")
    if step < RAISE_STEPS:
        canvas.fill(filled & (turn > step / RAISE_STEPS - 0.025), "stone5")
    canvas.outline("grass0")
    return canvas.image()


def sprites() -> Iterator[Sprite]:
    yield centred("danger", frames("features", "danger"))
    yield centred("stomp_ring", [_stomp_ring(beat) for beat in range(2)])
    yield centred("shock", [_shock(beat) for beat in range(5)], 3)
    yield centred("raise_ring", [_raise_ring(step) for step in range(RAISE_STEPS + 1)])
