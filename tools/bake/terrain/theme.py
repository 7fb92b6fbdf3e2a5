"""What a theme is made of, and the ramps and helpers that the themes share."""
from dataclasses import dataclass
from typing import Sequence

from PIL import Image

from ..sheet import Sprite
from .drawing import CELL, Ramp, blank, put, source, toned
from .scenery import Scenery
from .trees import LARGE, SMALL

STONE = "ink0 ink2 stone0 stone1 stone2 stone3 stone4".split()
WOOD = "wood0 wood0 wood1 wood2 wood3 wood4 wood5".split()
PALE_WOOD = "wood0 wood1 wood2 wood3 wood4 wood5 wood5".split()


@dataclass(frozen=True)
class Theme:
    terrain: list[Sprite]
    scenery: Scenery


def decals(name: str, drawings: str, ramp: Ramp = STONE) -> Sprite:
    """Naming a drawing twice makes it twice as common."""
    frames = [frame for drawing in drawings.split() for frame in toned(source("ground")[drawing], ramp)]
    return Sprite(f"{name}_decal", [put(blank(12, 8), frame) for frame in frames])


def face_textures(drawing: str, ramp: Ramp) -> list[Image.Image]:
    return [toned(source("walls")[drawing], ramp, shift)[0] for shift in (1, 0, -1)]


def stamp(name: str, frames: Sequence[Image.Image], cells: int) -> Sprite:
    """Something that stands on a square of wall, `cells` wide, with its foot at the square's bottom edge."""
    width, height = SMALL if cells == 1 else LARGE
    placed = [put(blank(width, height), frame, (width - frame.width) // 2, height - frame.height) for frame in frames]
    return Sprite(f"wall_{name}", placed, ((width - cells * CELL) // 2, height - cells * CELL))


def raised(picture: Image.Image, height: int, aside: int = 0) -> Image.Image:
    """The picture with clear space below and to one side, so that as a stamp it stands on top of the wall."""
    return put(blank(picture.width + 2 * abs(aside), picture.height + height), picture, max(0, 2 * aside), 0)
