"""What the terrain bakers share: loading drawings in a ramp's tones, and painting through masks."""
from functools import lru_cache
from typing import Any, Sequence

import numpy as np
from PIL import Image

from .. import grid
from ..palette import PALETTE, Colour
from ..paths import SOURCE

Array = np.ndarray[Any, Any]
Ramp = Sequence[str]

CELL = 16
RISE = 12  # How much higher the upper plane, and the top of a wall, are drawn.
SHADOW: Colour = (*PALETTE["ink1"][:3], 84)


@lru_cache(maxsize=None)
def source(file: str) -> dict[str, grid.Drawing]:
    return grid.load(SOURCE / "terrain" / f"{file}.txt")


def toned(drawing: grid.Drawing, ramp: Ramp, shift: int = 0) -> list[Image.Image]:
    """The drawing's frames with each digit in that tone of the ramp, or `shift` tones lighter."""
    return drawing.frames({str(digit): tone(ramp, digit + shift) for digit in range(10)})


def tone(ramp: Ramp, index: int) -> str:
    return ramp[max(0, min(index, len(ramp) - 1))]


def blank(width: int, height: int) -> Image.Image:
    return Image.new("RGBA", (width, height))


def put(picture: Image.Image, part: Image.Image, x: int = 0, y: int = 0) -> Image.Image:
    """Draws `part` over `picture`, clipped to it."""
    if -part.width < x < picture.width and -part.height < y < picture.height:
        picture.alpha_composite(part, (max(x, 0), max(y, 0)), (max(-x, 0), max(-y, 0)))
    return picture


def paint(picture: Image.Image, mask: Array, colour: str | Colour) -> Image.Image:
    picture.paste(PALETTE[colour] if isinstance(colour, str) else colour, mask=Image.fromarray(mask))
    return picture


def solid(picture: Image.Image) -> Array:
    return np.asarray(picture.getchannel("A")) == 255


def moved(mask: Array, x: int, y: int) -> Array:
    return np.roll(mask, (y, x), (0, 1))


def grown(mask: Array) -> Array:
    return mask | moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)


def outlined(picture: Image.Image, colour: str) -> Image.Image:
    """The picture must have a clear border of one pixel."""
    return paint(picture, grown(solid(picture)) & ~solid(picture), colour)


def oval(size: tuple[int, int], centre: tuple[float, float], radii: tuple[float, float]) -> Array:
    """Each pixel's distance from the centre, which is 1 on the oval."""
    y, x = np.mgrid[:size[1], :size[0]] + 0.5
    return np.hypot((x - centre[0]) / radii[0], (y - centre[1]) / radii[1])
