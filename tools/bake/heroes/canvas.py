"""Stacking parts into one outlined picture."""
import math
from functools import cache
from typing import Iterable

import numpy as np
from PIL import Image

from ..palette import PALETTE, Colour
from .wardrobe import Part, Point

SIZE = 72
ORIGIN = (36, 40)
OUTLINE = PALETTE["ink0"]


def _shadow_of(name: str) -> Colour:
    ramp, shade = name[:-1], int(name[-1])
    return PALETTE[f"{ramp}{max(shade - 2, 0)}" if shade else "ink1"]


SHADOWS = {colour: _shadow_of(name) for name, colour in PALETTE.items()} | {OUTLINE: OUTLINE}


def blank() -> Image.Image:
    return Image.new("RGBA", (SIZE, SIZE))


def stamp(picture: Image.Image, part: Part, at: Point) -> None:
    picture.alpha_composite(part.image, (ORIGIN[0] + at[0] - part.origin[0], ORIGIN[1] + at[1] - part.origin[1]))


def rim(picture: Image.Image) -> list[Point]:
    """The clear pixels that touch a painted one."""
    solid = np.asarray(picture.getchannel("A")) > 0
    wide = np.pad(solid, 1)
    near = wide[:-2, 1:-1] | wide[2:, 1:-1] | wide[1:-1, :-2] | wide[1:-1, 2:]
    return [(int(x), int(y)) for y, x in np.argwhere(near & ~solid)]


def outlined(picture: Image.Image) -> Image.Image:
    result = picture.copy()
    for point in rim(picture):
        result.putpixel(point, OUTLINE)
    return result


def lay(picture: Image.Image, pieces: Iterable[tuple[Part, Point]]) -> None:
    """Adds pieces as one layer, which darkens what lies just around it so that it stands clear of what is behind."""
    layer = blank()
    for part, at in pieces:
        stamp(layer, part, at)
    for point in rim(layer):
        under = picture.getpixel(point)
        picture.putpixel(point, SHADOWS.get(under, under))
    picture.alpha_composite(layer)


def along(part: Part, start: Point, end: Point) -> list[tuple[Part, Point]]:
    """A part repeated from one point up to another: a limb."""
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]), 1)
    return [(part, (start[0] + round((end[0] - start[0]) * step / steps),
                    start[1] + round((end[1] - start[1]) * step / steps))) for step in range(steps)]


def turned(part: Part, transpose: bool, flip_x: bool, flip_y: bool) -> Part:
    """A part reflected in its diagonal and then in its axes, which keeps every pixel whole."""
    image, (x, y) = part.image, part.origin
    if transpose:
        image, x, y = image.transpose(Image.Transpose.TRANSPOSE), y, x
    if flip_x:
        image, x = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT), image.width - x
    if flip_y:
        image, y = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM), image.height - y
    return Part(image, (x, y))


@cache
def smear(centre: Point, reach: int, arc: tuple[int, int], depth: int, tint: Colour) -> Image.Image:
    """The light that a blade leaves: a crescent from the first angle, where it is thinnest, to the second."""
    picture = blank()
    tail, head = arc
    for y in range(SIZE):
        for x in range(SIZE):
            across, down = x + 0.5 - ORIGIN[0] - centre[0], y + 0.5 - ORIGIN[1] - centre[1]
            inset = reach + 0.5 - math.hypot(across, down)
            if not 0 <= inset < depth:
                continue
            share = ((math.degrees(math.atan2(down, across)) - tail + 180) % 360 - 180) / (head - tail)
            thickness = 0.6 + (depth - 0.6) * share * share
            if 0 <= share <= 1 and inset < thickness:
                bands = (PALETTE["stone5"], PALETTE["stone5"], PALETTE["blue5"], tint)
                picture.putpixel((x, y), bands[int(inset / max(thickness, 2) * len(bands))])
    return picture
