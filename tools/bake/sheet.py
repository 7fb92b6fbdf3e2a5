"""Sprite sheets: a PNG, and an XML file that says where each sprite's frames are."""
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable, Sequence

import numpy as np
from PIL import Image

from .grid import Drawing

SHEET_WIDTH = 512


@dataclass
class Sprite:
    """Frames of one size. `origin` is the pixel that lands on the position the game draws it at."""

    name: str
    frames: Sequence[Image.Image]
    origin: tuple[int, int] = (0, 0)
    ticks: int = 6

    @staticmethod
    def of(name: str, drawing: Drawing) -> "Sprite":
        return Sprite(name, drawing.frames(), drawing.pair("origin"), int(drawing.options.get("ticks", 6)))

    def trimmed(self) -> "Sprite":
        """The same sprite without the clear border that all its frames share."""
        boxes = [box for box in (frame.getchannel("A").getbbox() for frame in self.frames) if box]
        left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
        right, bottom = max(box[2] for box in boxes), max(box[3] for box in boxes)
        frames = [frame.crop((left, top, right, bottom)) for frame in self.frames]
        return Sprite(self.name, frames, (self.origin[0] - left, self.origin[1] - top), self.ticks)


def _indexed(image: Image.Image) -> Image.Image:
    """The same picture with a palette, if its colours fit one. The game reads that several times faster."""
    colours, indices = np.unique(np.frombuffer(image.tobytes(), "<u4"), return_inverse=True)
    if len(colours) > 256:
        return image
    result = Image.frombytes("P", image.size, indices.astype(np.uint8).tobytes())
    result.putpalette(colours.tobytes(), "RGBA")
    return result


def write(path: Path, sprites: Iterable[Sprite]) -> None:
    """Writes `path`.png and `path`.xml, with each sprite's frames in a row."""
    ordered = sorted(sprites, key=lambda sprite: (-sprite.frames[0].height, sprite.name))
    sheet_width = max([SHEET_WIDTH] + [sprite.frames[0].width * len(sprite.frames) for sprite in ordered])
    places = []
    x = y = bottom = 0
    for sprite in ordered:
        width, height = sprite.frames[0].size
        if x + width * len(sprite.frames) > sheet_width:
            x, y = 0, bottom
        places.append((x, y))
        x += width * len(sprite.frames)
        bottom = max(bottom, y + height)

    image = Image.new("RGBA", (sheet_width, bottom))
    entries = []
    for sprite, (x, y) in zip(ordered, places):
        width, height = sprite.frames[0].size
        for index, frame in enumerate(sprite.frames):
            image.paste(frame, (x + index * width, y))
        entries.append(f'  <sprite name="{sprite.name}" x="{x}" y="{y}" width="{width}" height="{height}" '
                       f'frames="{len(sprite.frames)}" origin_x="{sprite.origin[0]}" origin_y="{sprite.origin[1]}" '
                       f'ticks="{sprite.ticks}"/>')
    path.parent.mkdir(parents=True, exist_ok=True)
    _indexed(image).save(path.with_suffix(".png"), optimize=True)
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', "<sheet>", *sorted(entries), "</sheet>", ""]
    path.with_suffix(".xml").write_text("\n".join(lines), encoding="utf-8")
