"""The sheet `honours`: what the results and victory screens keep the score with."""
from typing import Iterator

from .. import grid, sheet
from ..interface.paint import outlined
from ..paths import ASSETS, SOURCE
from ..sheet import Sprite
from . import furniture, triad


def trophies() -> Iterator[Sprite]:
    for name, drawing in grid.load(SOURCE / "honours" / "trophies.txt").items():
        sprite = Sprite.of(name, drawing)
        if "bare" not in drawing.options:
            sprite.frames = [outlined(frame) for frame in sprite.frames]
        sprite.origin = sprite.frames[0].width // 2, sprite.frames[0].height // 2
        yield sprite


def bake() -> None:
    sheet.write(ASSETS / "sprites" / "honours", [*trophies(), *triad.sprites(), *furniture.sprites()])
