"""Turns the grids of assets/source/props/ into sprites. A drawing's options:

    outline=COLOUR   ink0 unless given, or "none"
    order=0,1,2,1    the frames to play
    glint            a gleam crosses the picture now and then
    turns            NAME_right also makes NAME_down, NAME_left and NAME_up
    hot=NAME         also makes a red-hot copy
    owned            makes NAME_p1 to NAME_p4 instead, with 1 to 4 in each owner's shades
"""
from typing import Iterator

import numpy as np
from PIL import Image, ImageOps

from .. import grid
from ..paint import outlined
from ..palette import PALETTE
from ..paths import SOURCE
from ..sheet import Sprite

RED_HOT = {"a": "red1", "A": "red2", "b": "gold3", "B": "gold4", "C": "stone5"}
OWNERS = {"p1": ("gold0", "gold1", "gold2", "gold4"), "p2": ("blue1", "blue3", "blue4", "blue5"),
          "p3": ("purple0", "purple2", "purple3", "purple4"), "p4": ("red0", "red2", "red3", "skin2")}
GLINT_REST_FRAMES = 12
GLINT_FRAMES = 5


def _glinting(picture: Image.Image) -> list[Image.Image]:
    y, x = np.indices((picture.height, picture.width))
    frames = [picture] * GLINT_REST_FRAMES
    for index in range(GLINT_FRAMES):
        pixels = np.array(picture)
        past = x + y - (picture.width + picture.height) * (index + 2) // (GLINT_FRAMES + 3)
        shiny = pixels[..., :3].max(axis=2) > 110
        pixels[shiny & np.isin(past, (-3, -1, 0))] = PALETTE["stone5"]
        frames.append(Image.fromarray(pixels))
    return frames


def _finished(name: str, drawing: grid.Drawing, frames: list[Image.Image]) -> Sprite:
    x, y = drawing.pair("origin", (frames[0].width // 2, frames[0].height // 2))
    if "order" in drawing.options:
        frames = [frames[int(index)] for index in drawing.options["order"].split(",")]
    if "glint" in drawing.options:
        frames = _glinting(frames[0])
    line = drawing.options.get("outline", "ink0")
    frames = [ImageOps.expand(frame, 1) if line == "none" else outlined(frame, line) for frame in frames]
    return Sprite(name, frames, (x + 1, y + 1), int(drawing.options.get("ticks", 5))).trimmed()


def _other_directions(right: Sprite) -> Iterator[Sprite]:
    """Mirrored, not rotated, so that the light stays at the upper left."""
    x, y = right.origin
    back = right.frames[0].width - 1 - x
    stem = right.name.removesuffix("right")
    left = [frame.transpose(Image.FLIP_LEFT_RIGHT) for frame in right.frames]
    yield Sprite(stem + "left", left, (back, y), right.ticks)
    yield Sprite(stem + "down", [frame.transpose(Image.TRANSPOSE) for frame in right.frames], (y, x), right.ticks)
    yield Sprite(stem + "up", [frame.transpose(Image.TRANSPOSE) for frame in left], (y, back), right.ticks)


def _variants(name: str, drawing: grid.Drawing) -> Iterator[Sprite]:
    if "owned" in drawing.options:
        for owner, shades in OWNERS.items():
            yield _finished(f"{name}_{owner}", drawing, drawing.frames(dict(zip("1234", shades))))
        return
    sprite = _finished(name, drawing, drawing.frames())
    yield sprite
    if "turns" in drawing.options:
        yield from _other_directions(sprite)
    if "hot" in drawing.options:
        yield _finished(drawing.options["hot"], drawing, drawing.frames(RED_HOT))


def sprites(*files: str) -> Iterator[Sprite]:
    for file in files:
        for name, drawing in grid.load(SOURCE / "props" / f"{file}.txt").items():
            yield from _variants(name, drawing)
