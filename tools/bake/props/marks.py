"""Light, shadow, rings and stains. Those made in white are tinted by the game."""
import math
from functools import partial
from typing import Iterator

import numpy as np

from ..paint import grown
from ..sheet import Sprite
from .canvas import Canvas, animate


def _shadow(canvas: Canvas, _: float) -> None:
    height, width = canvas.x.shape
    canvas.paint(canvas.distance(squash=height / width) <= width / 2, "ink0", 84)


def _glow(strength: int, canvas: Canvas, _: float) -> None:
    radius = canvas.x.shape[0] / 2
    for band in range(5):
        canvas.paint(canvas.distance() <= radius * (1 - band / 6), "stone5", round(strength * ((band + 1) / 5) ** 1.6))


def _scorch(canvas: Canvas, _: float) -> None:
    angle, radius = canvas.angle(), canvas.x.shape[1] / 2
    edge = radius * (0.72 + 0.16 * np.sin(angle * 9) * np.sin(angle * 4 + 1) + 0.1 * np.sin(angle * 15))
    depth = canvas.distance(squash=0.75) / edge
    canvas.paint((depth < 1.2) & ((canvas.x + canvas.y) % 2 == 0), "wood0", 60)
    for limit, colour, alpha in ((1, "wood0", 90), (0.7, "ink1", 120), (0.4, "ink0", 140)):
        canvas.paint(depth < limit, colour, alpha)


def _sun_ring(canvas: Canvas, time: float) -> None:
    """A closed ring with rays."""
    distance = canvas.distance(squash=0.58)
    rays = np.cos(np.arctan2(canvas.y / 0.58, canvas.x) * 8 - time * math.tau) > 0.45
    canvas.paint((distance > 8) & (distance < 11.6), "wood0")
    canvas.paint((distance > 8) & ((distance < 10) | (rays & (distance < 12.6))), "gold3")


def _moon_ring(canvas: Canvas, time: float) -> None:
    """A crescent."""
    hollow = canvas.distance(math.sin(time * math.tau) * 0.6, -1.4, 0.58)
    canvas.paint((canvas.distance(squash=0.58) < 12.4) & (hollow > 9), "blue0")
    canvas.paint((canvas.distance(squash=0.58) < 11.2) & (hollow > 9), "blue4")
    canvas.paint((canvas.distance(squash=0.58) < 11.2) & (hollow > 9) & (hollow < 10.6), "blue5")


def _star_ring(canvas: Canvas, time: float) -> None:
    """Five points, slowly turning."""
    distance = canvas.distance(squash=0.58)
    from_point = np.abs((np.arctan2(canvas.y / 0.58, canvas.x) * 5 / math.tau - time + 0.25) % 1 - 0.5) * 2
    edge = 1 / (1 / 15.5 + from_point * (1 / 9 - 1 / 15.5))
    star = (distance < edge) & (distance > 7.5)
    canvas.paint(grown(star) & (distance > 7.5), "purple0")
    canvas.paint(star, "purple3")
    canvas.paint(star & (distance < 9), "purple4")


def _leaf_ring(canvas: Canvas, time: float) -> None:
    """A leaf's two edges, which meet in a point at either side."""
    bulge = 7.4 + 0.5 * math.sin(time * math.tau)
    depth = bulge * (1 - (np.abs(canvas.x) / 14.5) ** 1.4) - np.abs(canvas.y)
    edges = (depth > 0) & (depth < 2.6)
    canvas.paint(grown(edges) & (depth < 2.6), "red0")
    canvas.paint(edges, "red3")
    canvas.paint(edges & (depth > 1.6), "skin2")


def _badge(canvas: Canvas, _: float) -> None:
    """A dark disc with a rim, which keeps a mark from being taken for something in the arena."""
    radius = canvas.x.shape[0] / 2
    for inset, colour in ((0, "ink0"), (1, "stone5"), (2.6, "ink2")):
        canvas.paint(canvas.distance() <= radius - inset, colour)


def _burst(canvas: Canvas, time: float) -> None:
    radius = canvas.x.shape[0] / 2 * (0.35 + 0.65 * math.sqrt(time))
    ring = (canvas.distance() <= radius) & (canvas.distance() > radius - max(1.0, 3.2 - time * 4))
    canvas.paint(ring & (np.cos(canvas.angle() * 8) > time * 3.4 - 2.4), "stone5")


def _splash(canvas: Canvas, time: float) -> None:
    for radius, colour in ((4 + 10 * time, "blue5"), (12 * time - 2, "blue4")):
        ripple = np.abs(canvas.distance(squash=0.5) - radius) < 0.9
        canvas.paint(ripple & (np.cos(canvas.angle() * 6) > time * 3 - 2.2), colour)
    height = 15 * math.sin(min(1.0, time * 1.4 + 0.15) * math.pi)
    for x, share in ((-4, 0.55), (4, 0.6), (0, 1.0)):
        rise = -canvas.y / max(0.1, height * share)
        across = canvas.x - x * (1 + rise * time * 2)
        jet = (rise >= 0) & (rise < 1) & (np.abs(across) < 2.6 - rise * 1.8)
        canvas.paint(jet, "blue4")
        canvas.paint(jet & (across < 0.6), "stone5")


def sprites() -> Iterator[Sprite]:
    for name, size in (("small", (7, 3)), ("medium", (11, 5)), ("large", (16, 8))):
        yield animate(f"shadow_{name}", size, 1, 1, _shadow)
    yield animate("halo", (21, 21), 1, 1, partial(_glow, 150))
    yield animate("glow", (57, 57), 1, 1, partial(_glow, 70))
    yield animate("scorch", (48, 40), 1, 1, _scorch)
    yield animate("ash", (20, 16), 1, 1, _scorch)
    yield animate("ring_p1", (28, 18), 4, 8, _sun_ring)
    yield animate("ring_p2", (28, 18), 4, 12, _moon_ring)
    yield animate("ring_p3", (34, 22), 6, 10, _star_ring)
    yield animate("ring_p4", (32, 18), 4, 12, _leaf_ring)
    yield animate("badge", (17, 17), 1, 1, _badge)
    yield animate("great_badge", (25, 25), 1, 1, _badge)
    yield animate("burst", (21, 21), 5, 3, _burst)
    yield animate("great_burst", (49, 49), 7, 3, _burst)
    yield animate("splash", (31, 35), 7, 4, _splash)
