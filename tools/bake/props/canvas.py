"""A surface for pictures made from formulas, with coordinates measured from its middle."""
from typing import Callable, Sequence, Union

import numpy as np
from PIL import Image

from ..palette import PALETTE
from ..sheet import Sprite


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        rows, columns = np.indices((height, width))
        self.x = columns - (width - 1) / 2
        self.y = rows - (height - 1) / 2
        self.pixels = np.zeros((height, width, 4), np.uint8)

    def distance(self, x: float = 0, y: float = 0, squash: float = 1) -> np.ndarray:
        """Each pixel's distance from a point. A squash below 1 flattens circles, as if they lay on the ground."""
        return np.hypot(self.x - x, (self.y - y) / squash)

    def angle(self) -> np.ndarray:
        return np.arctan2(self.y, self.x)

    def paint(self, where: np.ndarray, colour: str, alpha: int = 255) -> None:
        self.pixels[where] = (*PALETTE[colour][:3], alpha)

    def shade(self, where: np.ndarray, ramp: Sequence[str], level: Union[np.ndarray, float]) -> None:
        """Paints with the ramp's first colour at level 0 and its last at 1."""
        index = np.clip(np.floor(level * len(ramp)), 0, len(ramp) - 1)
        for place, colour in enumerate(ramp):
            self.paint(where & (index == place), colour)


def animate(name: str, size: tuple[int, int], count: int, ticks: int, draw: Callable[[Canvas, float], None]) -> Sprite:
    """A sprite of `count` frames, each drawn at its time from 0 up to, but not including, 1."""
    frames = []
    for index in range(count):
        canvas = Canvas(*size)
        draw(canvas, index / count)
        frames.append(Image.fromarray(canvas.pixels))
    return Sprite(name, frames, (size[0] // 2, size[1] // 2), ticks).trimmed()
