"""Loading the Tower's drawings, and the small ways in which they are changed and put together.

Options of a drawing: `mirror` (the grid is the left half), `lit=N` (shade N pixels of the right edge, and light the
upper left), `bare` (no outline), `lid=COLOUR` (add a frame with the eyes shut), `origin` and `ticks`.
"""
from functools import lru_cache
from typing import Mapping, Optional, Sequence

from PIL import Image, ImageOps

from .. import grid
from ..paint import mask_of, outlined, shifted
from ..palette import PALETTE
from ..paths import SOURCE
from ..sheet import Sprite
from ..terrain.drawing import blank, put

NAMES = {colour: name for name, colour in PALETTE.items()}


@lru_cache(maxsize=None)
def source(file: str) -> dict[str, grid.Drawing]:
    folder = SOURCE / "tower"
    return grid.load(folder / f"{file}.txt", grid.load(folder / "legend.txt")["legend"].legend)


def _step(picture: Image.Image, x: int, y: int, by: int) -> None:
    name = NAMES[picture.getpixel((x, y))]
    picture.putpixel((x, y), PALETTE.get(f"{name[:-1]}{int(name[-1]) + by}", PALETTE[name]))


def _lit(picture: Image.Image, depth: int) -> Image.Image:
    body = mask_of(picture)
    shaded, bright = body & ~shifted(body, -depth, 0), body & ~shifted(body, 1, 1)
    for y, x in zip(*body.nonzero()):
        if x >= picture.width / 2 and shaded[y, x]:
            _step(picture, int(x), int(y), -1)
        elif x < picture.width / 2 and bright[y, x]:
            _step(picture, int(x), int(y), 1)
    return picture


def _finished(picture: Image.Image, options: Mapping[str, str]) -> Image.Image:
    if "mirror" in options:
        picture = put(put(blank(2 * picture.width, picture.height), picture), ImageOps.mirror(picture), picture.width)
    if "lit" in options:
        picture = _lit(picture, int(options["lit"]))
    return picture if "bare" in options else outlined(picture)


def frames(file: str, name: str, recolour: Optional[Mapping[str, str]] = None) -> list[Image.Image]:
    drawing = source(file)[name]
    pictures = drawing.frames(recolour)
    if lid := drawing.options.get("lid"):
        pictures += drawing.frames({**(recolour or {}), "(": lid, ")": lid, "_": "ink0"})
    return [_finished(picture, drawing.options) for picture in pictures]


def centred(name: str, pictures: Sequence[Image.Image], ticks: int = 6) -> Sprite:
    return Sprite(name, pictures, (pictures[0].width // 2, pictures[0].height // 2), ticks)


def tones(characters: str, ramp: str) -> dict[str, str]:
    """A recolouring, from characters and as many colour names."""
    return dict(zip(characters, ramp.split()))


def each_way(name: str, pointing_right: Sequence[Image.Image], ticks: int = 6) -> list[Sprite]:
    return [centred(f"{name}_{way}", [picture.rotate(turn, expand=True) for picture in pointing_right], ticks)
            for way, turn in (("right", 0), ("up", 90), ("left", 180), ("down", 270))]


def footed(name: str, pictures: Sequence[Image.Image], below: int, ticks: int = 6) -> Sprite:
    """With that many rows below the origin."""
    return Sprite(name, pictures, (pictures[0].width // 2, pictures[0].height - below), ticks)
