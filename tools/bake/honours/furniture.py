"""The banner that a Wins game's cups hang on, and the victor's dais and rays."""
import math
from typing import Iterator

import numpy as np
from PIL import Image

from ..paint import Canvas, grown, rim
from ..palette import PALETTE
from ..sheet import Sprite
from .triad import METALS

CLOTHS = {"p1": ("wood0", "red0", "red1"), "p2": ("ink1", "blue0", "blue1"),
          "p3": ("ink1", "purple0", "purple1"), "p4": ("ink1", "grass0", "teal0")}


def banner(seat: str) -> Sprite:
    canvas = Canvas(183, 180)
    metal = METALS[seat]
    across = np.abs(canvas.x - 91)
    hem = 174 - across // 4
    cloth = (across <= 78) & (canvas.y >= 9) & (canvas.y <= hem)
    tabs = (across <= 78) & (canvas.y >= 2) & (canvas.y < 9) & ((canvas.x - 13) % 29 < 12)

    for row, colour in enumerate(("wood4", "wood3", "wood2", "wood1")):
        canvas.fill(canvas.box(7, 3 + row, 169, 1), colour)
    for x in (5, 177):
        canvas.shade(canvas.oval(x, 5, 4.3, 4.3), metal, 0.5 - (canvas.x - x + canvas.y - 5) / 9, 0)

    folds = np.sin((canvas.x - 19) * 2 * math.pi / 29 + 2.2) * (0.05 + 0.35 * np.exp(-canvas.y / 45))
    canvas.shade(cloth | tabs, CLOTHS[seat], 0.72 + folds - canvas.y / 600 - (canvas.x - 91) / 900, 0.6)
    inside = ~grown(~cloth, 3)
    braid = inside & grown(~inside, 2)
    canvas.fill(braid, metal[1])
    canvas.fill(rim(braid, -1, 0) | rim(braid, 0, -1), metal[3])
    fringe = (across <= 78) & (canvas.y > hem) & (canvas.y <= hem + 4)
    canvas.fill(fringe & (canvas.x % 2 == 1), metal[2])
    canvas.fill(fringe & (canvas.y == hem + 1), metal[1])
    canvas.outline()
    return Sprite(f"banner_{seat}", [canvas.image()], (91, 88))


def dais() -> Sprite:
    """Two round steps with a carpet on top. The origin is where the victor stands."""
    canvas = Canvas(151, 52)
    for y, across, down in ((27, 73, 14), (14, 52, 11)):
        side = canvas.oval(75, y + 9, across, down) | canvas.box(75 - across, y, 2 * across + 1, 9)
        canvas.shade(side, ("ink2", "stone0", "stone1"), 0.55 - (canvas.x - 75) / (2.2 * across))
        for block in range(-4, 5):
            canvas.fill(side & (canvas.x == round(75 + across * math.sin(block * 0.33))), "ink1")
        top = canvas.oval(75, y, across + 0.4, down)
        canvas.shade(top, ("stone1", "stone2", "stone3"), 0.6 - (canvas.x - 75) / (3 * across))
        canvas.fill(rim(top, 0, 1), "stone4")
    canvas.fill(canvas.oval(75, 14, 42.4, 8.4), "gold2")
    canvas.shade(canvas.oval(75, 14, 40.4, 7.4), ("red0", "red1", "red2"), 0.6 - (canvas.x - 75) / 130)
    canvas.outline()
    return Sprite("dais", [canvas.image()], (75, 15))


def rays() -> Sprite:
    """Pale and translucent, turning by one ray in a loop."""
    radius, count, steps = 110, 10, 8
    y, x = np.mgrid[-radius:radius + 1, -radius:radius + 1]
    fade = np.ceil(np.clip(1 - np.hypot(x, y) / radius, 0, 1) * 6) / 6
    frames = []
    for step in range(steps):
        on_ray = (np.arctan2(y, x) * count / (2 * math.pi) - step / steps) % 1 < 0.5
        pixels = np.full((*x.shape, 4), PALETTE["stone5"], np.uint8)
        pixels[:, :, 3] = np.where(on_ray, 130 * fade, 70 * fade ** 2).astype(np.uint8)
        frames.append(Image.fromarray(pixels, "RGBA"))
    return Sprite("rays", frames, (radius, radius), 6)


def sprites() -> Iterator[Sprite]:
    yield from (banner(seat) for seat in CLOTHS)
    yield dais()
    yield rays()
