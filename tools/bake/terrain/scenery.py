"""The sprites of what stands on the ground: bushes, rocks, tall grass, torches and the fairy spring."""
from dataclasses import dataclass

from PIL import Image

from ..palette import PALETTE
from ..sheet import Sprite
from .drawing import SHADOW, Ramp, blank, moved, oval, paint, put, solid, source, toned

SIZE = (48, 48)
CENTRE = 24
CLUMPS = ((-11, -11), (-3, -10), (-8, -3), (0, -2))


@dataclass(frozen=True)
class Scenery:
    """A theme's choice of drawings and ramps."""

    bush: tuple[str, ...]
    leaves: Ramp
    rock: Ramp
    grass: Ramp
    masonry: Ramp


def _stack(base: Image.Image, names: tuple[str, ...], ramp: Ramp, frame: int = 0) -> Image.Image:
    for name in names:
        drawing = source("scenery")[name]
        frames = toned(drawing, ramp)
        x, y = drawing.pair("origin")
        put(base, frames[frame % len(frames)], CENTRE - x, CENTRE - y)
    return base


def _shadow(radius: float) -> Image.Image:
    return paint(blank(*SIZE), oval(SIZE, (CENTRE + 1.5, CENTRE + 4.5), (radius, radius / 2)) < 1, SHADOW)


def _glow(frame: int) -> Image.Image:
    distance = oval(SIZE, (CENTRE, CENTRE - 13), (1, 1)) + (0, 0.5, 1)[frame % 3]
    glow = paint(blank(*SIZE), distance < 11, (*PALETTE["gold2"][:3], 30))
    return paint(glow, distance < 8, (*PALETTE["gold2"][:3], 64))


def _grass(ramp: Ramp, leans: list[int], spread: int = 0) -> Image.Image:
    picture = paint(blank(*SIZE), oval(SIZE, (CENTRE, CENTRE + 1), (9, 8)) < 1, SHADOW)
    blades = toned(source("scenery")["blades"], ramp)
    for (x, y), lean in zip(CLUMPS, leans):
        put(picture, blades[lean], CENTRE + x + spread * (lean - 1), CENTRE + y)
    return picture


def _spring(ramp: Ramp, frame: int) -> Image.Image:
    distance = oval(SIZE, (CENTRE, CENTRE - 1), (11.5, 7.5))
    ring = _stack(blank(*SIZE), ("spring",), ramp)
    pool = distance < 1
    picture = paint(blank(*SIZE), pool, "blue4")
    paint(picture, pool & ((distance * 12 - frame) % 8 < 1.6), "blue5")
    paint(picture, distance < 0.34, "purple4")
    paint(picture, distance < (0.16, 0.22)[frame // 2 % 2], "stone5")
    paint(picture, pool & moved(solid(ring), 1, 1), "blue3")
    put(picture, ring)
    sparkles = source("scenery")["sparkle"].frames()
    for x, y, start in ((-9, -7, 0), (4, -9, 3), (-2, -12, 5)):
        age = (frame - start) % 8
        if age < len(sparkles):
            put(picture, sparkles[age], CENTRE + x, CENTRE + y - age)
    return picture


def sprites(look: Scenery) -> list[Sprite]:
    sway = [1, 1, 1, 2, 2, 2, 1, 1]
    lit = [_stack(put(_shadow(7), _glow(frame)), ("torch", "flame"), look.masonry, frame) for frame in range(6)]
    frames = {
        "bush": ([_stack(_shadow(8.5), look.bush, look.leaves)], 6),
        "bush_cut": ([_stack(blank(*SIZE), (f"{look.bush[0]}_cut",), look.leaves)], 6),
        "rock": ([_stack(_shadow(8.5), ("rock",), look.rock)], 6),
        "rock_cracked": ([_stack(_shadow(8.5), ("rock", "cracks"), look.rock, frame) for frame in range(3)], 6),
        "tall_grass": ([_grass(look.grass, [sway[frame - lag] for lag in (0, 1, 1, 2)]) for frame in range(8)], 14),
        "tall_grass_rustle": ([_grass(look.grass, leans, 1) for leans in
                               ([0, 2, 0, 2], [1, 1, 0, 1], [2, 0, 2, 0], [1, 1, 1, 2])], 4),
        "tall_grass_cut": ([_stack(blank(*SIZE), ("stubble",), look.grass)], 6),
        "torch": ([_stack(_shadow(7), ("torch",), look.masonry)], 6),
        "lit_torch": (lit, 5),
        "spring": ([_spring(look.masonry, frame) for frame in range(8)], 8),
    }
    return [Sprite(name, pictures, (CENTRE, CENTRE), ticks).trimmed() for name, (pictures, ticks) in frames.items()]
