"""The great Triad that banked fairies settle on: three wells in a bevelled frame, each lit once it is full."""
from typing import Iterator

import numpy as np

from ..paint import Canvas, Field, Point
from ..sheet import Sprite

# The wells, clockwise from the middle of the picture. src/progress/formation.cpp has the same outlines.
JEWEL: list[Point] = [(0, -58), (34, 0), (0, 75), (-34, 0)]
WING: list[Point] = [(23, -38), (48, -69), (88, -77), (87, -24), (71, 6), (81, 38), (63, 77), (25, 43), (45, 0)]
PIECES = [(-x, y) for x, y in reversed(WING)], WING, JEWEL
RIM = 4
SIZE = 208, 170
MIDDLE = 104, 85

METALS = {"p1": ("gold0", "gold1", "gold2", "gold3", "gold4"), "p2": ("blue1", "blue2", "blue3", "blue4", "blue5"),
          "p3": ("purple1", "purple2", "purple3", "purple4", "stone5"), "p4": ("red0", "red1", "red2", "red3", "skin2")}
LIT_WINGS = {"p1": ("wood0", "red0", "red1", "gold0"), "p2": ("purple0", "blue0", "blue1", "blue2"),
             "p3": ("purple0", "purple1", "pink0", "pink1"), "p4": ("ink1", "grass0", "teal0", "teal1")}
LIT_JEWEL = ("ink1", "purple0", "purple1", "purple2")
DARK_WELL = ("ink0", "ink0", "ink1")


def survey(canvas: Canvas, corners: list[Point]) -> tuple[Field, Field]:
    """For each pixel: how far inside the well it is, and how squarely the nearest side faces the light, -1 to 1."""
    pixel = canvas.x - MIDDLE[0] + 1j * (canvas.y - MIDDLE[1])
    points = [complex(*corner) for corner in corners]
    distances, lights = [], []
    inside = ~canvas.everywhere
    for start, end in zip(points, points[1:] + points[:1]):
        way = end - start
        distances.append(abs(pixel - start - way * np.clip(((pixel - start) / way).real, 0, 1)))
        lights.append((way.real - way.imag) / abs(way) / np.sqrt(2))
        crossed = (start.imag <= pixel.imag) != (end.imag <= pixel.imag)
        inside ^= crossed & (pixel.real < start.real + way.real * (pixel.imag - start.imag) / way.imag)
    return np.min(distances, axis=0) * np.where(inside, 1, -1), np.array(lights)[np.argmin(distances, axis=0)]


def paint_rim(canvas: Canvas, depth: Field, light: Field, metal: tuple[str, ...]) -> None:
    rim = (depth > -RIM) & (depth <= 0)
    canvas.shade(rim, metal, 0.5 + 0.4 * light, 0)
    canvas.shade(rim & (depth > -RIM + 1.4), metal, np.where(light > -0.5, 0.75, 0.5), 0)
    canvas.shade(rim & (depth > -1.3), metal, 0.25 - 0.3 * light, 0)


def paint_well(canvas: Canvas, depth: Field, ramp: tuple[str, ...]) -> None:
    canvas.shade(depth > 0, ramp, np.sqrt(np.clip(depth / 20, 0, 1)))


def sprites() -> Iterator[Sprite]:
    for seat, metal in METALS.items():
        frame = Canvas(*SIZE)
        for piece, corners in enumerate(PIECES):
            depth, light = survey(frame, corners)
            paint_rim(frame, depth, light, metal)
            paint_well(frame, depth, DARK_WELL)
            lit = Canvas(*SIZE)
            paint_well(lit, depth, LIT_JEWEL if corners is JEWEL else LIT_WINGS[seat])
            yield Sprite(f"lit_{seat}_{piece}", [lit.image()], MIDDLE).trimmed()
        frame.outline()
        yield Sprite(f"triad_{seat}", [frame.image()], MIDDLE).trimmed()
