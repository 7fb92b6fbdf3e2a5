"""Small pictures straight from a grid file: outlined unless `bare`, and centred unless they have an `origin`."""
from pathlib import Path
from typing import Iterator

from . import grid
from .paint import outlined
from .sheet import Sprite


def pictograms(path: Path) -> Iterator[Sprite]:
    for name, drawing in grid.load(path).items():
        sprite = Sprite.of(name, drawing)
        if "bare" not in drawing.options:
            sprite.frames = [outlined(frame) for frame in sprite.frames]
        sprite.origin = drawing.pair("origin", (sprite.frames[0].width // 2, sprite.frames[0].height // 2))
        yield sprite
