"""Small painting tools that keep to the palette and to whole pixels."""
from typing import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageOps

from .palette import PALETTE

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
Point = tuple[float, float]

BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def mask_of(picture: Image.Image) -> Mask:
    return np.array(picture.getchannel("A")) > 0


def shifted(mask: Mask, right: int, down: int) -> Mask:
    reach = max(abs(right), abs(down))
    height, width = mask.shape
    return np.pad(mask, reach)[reach - down:reach - down + height, reach - right:reach - right + width]


def grown(mask: Mask, steps: int = 1) -> Mask:
    for _ in range(steps):
        mask = mask | shifted(mask, 1, 0) | shifted(mask, -1, 0) | shifted(mask, 0, 1) | shifted(mask, 0, -1)
    return mask


def rim(mask: Mask, right: int, down: int) -> Mask:
    """The part of a shape that faces that way."""
    return mask & ~shifted(mask, -right, -down)


class Canvas:
    """A picture painted through masks. `x` and `y` hold each pixel's own coordinates."""

    def __init__(self, width: int, height: int) -> None:
        self.size = width, height
        self.pixels = np.zeros((height, width, 4), np.uint8)
        self.y, self.x = np.mgrid[:height, :width]
        self.everywhere: Mask = self.x >= 0

    def polygon(self, points: Iterable[Point]) -> Mask:
        picture = Image.new("1", self.size)
        ImageDraw.Draw(picture).polygon([(round(x), round(y)) for x, y in points], fill=1)
        return np.array(picture)

    def line(self, points: Iterable[Point], width: int = 1) -> Mask:
        picture = Image.new("1", self.size)
        ImageDraw.Draw(picture).line([(round(x), round(y)) for x, y in points], fill=1, width=width, joint="curve")
        return np.array(picture)

    def box(self, left: int, top: int, width: int, height: int) -> Mask:
        return (self.x >= left) & (self.x < left + width) & (self.y >= top) & (self.y < top + height)

    def oval(self, x: float, y: float, across: float, down: float) -> Mask:
        return ((self.x - x) / across) ** 2 + ((self.y - y) / down) ** 2 <= 1

    def fill(self, mask: Mask, colour: str) -> None:
        self.pixels[mask] = PALETTE[colour]

    def shade(self, mask: Mask, ramp: Sequence[str], level: Field, blend: float = 0.5) -> None:
        """Paints `level` (0 to 1) in bands of the ramp, dithered over the share `blend` of each band."""
        threshold = 0.5 + (BAYER[self.y % 4, self.x % 4] - 0.5) * blend
        index = np.clip(np.floor(level * (len(ramp) - 1) + threshold), 0, len(ramp) - 1).astype(int)
        self.pixels[mask] = np.array([PALETTE[colour] for colour in ramp], np.uint8)[index][mask]

    def stamp(self, picture: Image.Image, left: int, top: int) -> None:
        layer = Image.new("RGBA", self.size)
        layer.paste(picture, (left, top))
        mask = mask_of(layer)
        self.pixels[mask] = np.array(layer)[mask]

    def painted(self) -> Mask:
        return self.pixels[:, :, 3] > 0

    def outline(self, colour: str = "ink0") -> None:
        self.fill(grown(self.painted()) & ~self.painted(), colour)

    def image(self) -> Image.Image:
        return Image.fromarray(self.pixels.copy(), "RGBA")


def outlined(picture: Image.Image, colour: str = "ink0") -> Image.Image:
    """The picture a pixel larger on every side, with a line around it."""
    canvas = Canvas(picture.width + 2, picture.height + 2)
    canvas.stamp(picture, 1, 1)
    canvas.outline(colour)
    return canvas.image()


def mirrored(half: Image.Image) -> Image.Image:
    """The whole of a symmetrical picture, from its left half and middle column."""
    whole = Image.new("RGBA", (half.width * 2 - 1, half.height))
    whole.paste(ImageOps.mirror(half), (half.width - 1, 0))
    whole.paste(half, (0, 0))
    return whole
