"""The great Triad that banked fairies settle on: three wells in a bevelled frame, each lit once it is full."""
import math
from typing import Iterator

import numpy as np

from ..paint import Canvas, Field, grown
from ..sheet import Sprite

# The well of a piece starts GAP from the middle, and has sides of SIDE. tally_board.cpp uses the same.
SIDE = 84
GAP = 7
RIM = 4
SIZE = 200, 184
MIDDLE = 100, 88

METALS = {"p1": ("gold0", "gold1", "gold2", "gold3", "gold4"), "p2": ("blue1", "blue2", "blue3", "blue4", "blue5")}
LIT_WELLS = {"p1": ("wood0", "red0", "red1", "gold0"), "p2": ("purple0", "blue0", "blue1", "blue2")}
DARK_WELL = ("ink0", "ink0", "ink1")
JEWELS = {"p1": ("blue1", "blue3", "blue4"), "p2": ("purple1", "purple2", "purple3")}


def edges(canvas: Canvas, piece: int) -> list[tuple[float, Field]]:
    """For each side of a piece's well: the way it faces, clockwise from up, and how far inside it each pixel is."""
    axis = piece * 2 * math.pi / 3
    inradius = SIDE / (2 * math.sqrt(3))
    x = canvas.x - MIDDLE[0] - math.sin(axis) * (GAP + 2 * inradius)
    y = canvas.y - MIDDLE[1] + math.cos(axis) * (GAP + 2 * inradius)
    facings = [axis + side * 2 * math.pi / 3 for side in range(3)]
    return [(facing, inradius - x * math.sin(facing) + y * math.cos(facing)) for facing in facings]


def depth_in(canvas: Canvas, piece: int) -> Field:
    depth: Field = np.min([inside for _, inside in edges(canvas, piece)], axis=0)
    return depth


def paint_rim(canvas: Canvas, piece: int, metal: tuple[str, ...]) -> None:
    depth = depth_in(canvas, piece)
    for facing, inside in edges(canvas, piece):
        light = math.cos(facing + math.pi / 4)
        side = (inside == depth) & (depth > -RIM) & (depth <= 0)
        canvas.fill(side, metal[round(2 + 1.6 * light)])
        canvas.fill(side & (depth > -RIM + 1.4), metal[3 if light > -0.5 else 2])
        canvas.fill(side & (depth > -1.3), metal[round(1 - 1.2 * light)])


def paint_well(canvas: Canvas, piece: int, ramp: tuple[str, ...]) -> None:
    depth = depth_in(canvas, piece)
    canvas.shade((depth > 0) & ~canvas.oval(*MIDDLE, 9.5, 9.5), ramp, np.sqrt(np.clip(depth / 20, 0, 1)))


def paint_jewel(canvas: Canvas, seat: str) -> None:
    x, y = MIDDLE
    canvas.fill(grown(canvas.oval(x, y, 8.4, 8.4)), "ink0")
    slope = 0.5 - (canvas.x - x + canvas.y - y) / 22
    canvas.shade(canvas.oval(x, y, 8.4, 8.4), METALS[seat], slope, 0)
    canvas.fill(canvas.oval(x, y, 6.3, 6.3), "ink0")
    canvas.shade(canvas.oval(x, y, 5.4, 5.4), JEWELS[seat], 0.5 + (slope - 0.5) * 1.6, 0)
    canvas.fill(canvas.box(x - 3, y - 3, 2, 2), "stone5")


def sprites() -> Iterator[Sprite]:
    for seat, metal in METALS.items():
        frame = Canvas(*SIZE)
        for piece in range(3):
            paint_rim(frame, piece, metal)
            paint_well(frame, piece, DARK_WELL)
            lit = Canvas(*SIZE)
            paint_well(lit, piece, LIT_WELLS[seat])
            yield Sprite(f"lit_{seat}_{piece}", [lit.image()], MIDDLE).trimmed()
        paint_jewel(frame, seat)
        frame.outline()
        yield Sprite(f"triad_{seat}", [frame.image()], MIDDLE).trimmed()
