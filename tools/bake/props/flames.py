"""Blasts, fire, smoke and dust, built from shaded puffs."""
import math
import random
from functools import partial
from typing import Iterator, Sequence

import numpy as np

from ..sheet import Sprite
from .canvas import Canvas, animate

BLAST_RADIUS = 40
HEAT = ["ink1", "ink2", "stone0", "red1", "red2", "gold1", "gold2", "gold3", "gold4", "stone5"]
FLAME = ["red1", "red2", "gold1", "gold2", "gold3", "gold4"]
SMOKE = ["ink2", "stone0", "stone1", "stone2"]
DUST = ["stone2", "stone3", "stone4", "stone5"]


def _puff(canvas: Canvas, at: tuple[float, float], radius: float, ramp: Sequence[str],
          levels: tuple[float, float], eaten: float) -> None:
    """A ball lit from the upper left, which wastes away from below to a crescent as `eaten` goes to 1."""
    x, y = at
    inside = canvas.distance(x, y) <= radius
    if eaten > 0:
        inside &= canvas.distance(x + radius * 0.25, y + radius * (1.1 - 0.8 * eaten)) > radius * eaten * 1.15
    light = 1 - (canvas.distance(x - radius * 0.25, y - radius * 0.35) / (radius * 1.4)) ** 2
    canvas.shade(inside, ramp, levels[0] + (levels[1] - levels[0]) * light)


def _flash(canvas: Canvas, time: float) -> None:
    spikes = np.abs((canvas.angle() * 5 / math.pi + time * 7) % 1 * 2 - 1) ** 2.5
    reach = (0.38 + time * 3 + spikes * 0.42) * BLAST_RADIUS
    canvas.shade(canvas.distance() < reach, HEAT[5:], 2.3 * (1 - canvas.distance() / reach))


def _shock_ring(canvas: Canvas, time: float) -> None:
    radius = BLAST_RADIUS * min(1.0, 0.68 + time * 1.5)
    ring = (canvas.distance() <= radius) & (canvas.distance() > radius - max(1.0, 4.2 - time * 10))
    canvas.paint(ring & (np.sin(canvas.angle() * 11) > time * 8 - 2.8), "gold4" if time < 0.25 else "gold2")


def _blast(canvas: Canvas, time: float) -> None:
    if 0 < time < 0.42:
        _shock_ring(canvas, time)
    if time < 0.1:
        _flash(canvas, time)
        return
    dice = random.Random(7)
    growth = 1 - (1 - time) ** 5
    for count, distance, size, warmth in ((13, 27, 9, 0.0), (8, 17, 12, 0.16), (3, 6, 13, 0.34)):
        for index in range(count):
            angle = math.tau * (index + dice.random() * 0.6) / count
            reach = distance * (0.85 + dice.random() * 0.25) * (0.45 + 0.6 * growth)
            age = time * (0.95 + dice.random() * 0.3) - warmth * 0.3
            radius = size * (0.8 + dice.random() * 0.35) * (0.55 + 0.5 * growth) * min(1.0, 1.55 - age)
            heat = max(0.29, 1.08 + warmth * 0.55 - age * 1.25)
            at = (math.cos(angle) * reach, math.sin(angle) * reach * 0.92 - time * time * (9 + warmth * 24))
            _puff(canvas, at, radius, HEAT, (heat - 0.36, heat), (age - 0.5) / 0.48)


def _cloud(ramp: Sequence[str], size: float, canvas: Canvas, time: float) -> None:
    for x, y, share in ((-0.6, 0.3, 0.7), (0.65, 0.25, 0.65), (0.0, -0.2, 0.9)):
        spread = size * (0.6 + time * 0.8)
        _puff(canvas, (x * spread, y * spread), size * share * (0.7 + 0.4 * math.sin(time * 2.6)), ramp, (0, 0.95),
              (time - 0.3) / 0.65)


def _poof(canvas: Canvas, time: float) -> None:
    for index in range(7):
        angle, reach = math.tau * index / 7, 3 + 9 * math.sqrt(time)
        _puff(canvas, (math.cos(angle) * reach, math.sin(angle) * reach), 4.6 - 3.4 * time, DUST, (0.1, 1),
              (time - 0.4) / 0.7)


def _fire(canvas: Canvas, time: float) -> None:
    """Three tongues that sway and lick upward, in a loop."""
    heat = np.full(canvas.x.shape, -1.0)
    for x, base, height, width, phase in ((-4.5, 6, 12, 4, 0.3), (4.5, 6, 13, 4, 0.65), (0, 6.5, 19, 5.5, 0.0)):
        turn = math.tau * (time + phase)
        rise = (base - canvas.y) / (height * (0.9 + 0.12 * math.sin(turn)))
        above = np.clip(rise, 0, 1)
        sway = np.sin(above * 6 - turn) * 2 * above
        half = width * np.where(rise < 0, np.sqrt(np.clip(1 - (rise * height / 4) ** 2, 0, 1)), 1 - above ** 1.3)
        depth = half - np.abs(canvas.x - x - sway)
        heat = np.maximum(heat, np.where(half > 0.2, depth / 4.6, -1))
    canvas.shade(heat > 0, FLAME, heat + 0.06)


def small_blast() -> Sprite:
    """The same blast, for a flung fairy."""
    def draw(canvas: Canvas, time: float) -> None:
        canvas.x, canvas.y = canvas.x / 0.7, canvas.y / 0.7
        _blast(canvas, time)

    return animate("small_blast", (68, 74), 9, 3, draw)


def sprites() -> Iterator[Sprite]:
    yield animate("blast", (96, 104), 16, 2, _blast)
    yield animate("fire", (21, 31), 8, 4, _fire)
    yield animate("smoke", (25, 25), 7, 6, partial(_cloud, SMOKE, 5))
    yield animate("dust", (17, 17), 6, 3, partial(_cloud, DUST, 3.4))
    yield animate("poof", (33, 33), 6, 3, _poof)
