"""Pixel grids: pictures typed as text, a character to a pixel.

    # A comment.
    = k ink0  r red2  R red3      characters and their colours, from here on; "." is clear
    @ heart origin=2,3 ticks=8    a drawing's name and options
    .k.k. .k.k.                   its rows, with frames side by side and a space between
    kRkrk krkRk
"""
from dataclasses import dataclass, field
from pathlib import Path
from typing import Mapping, Optional

from PIL import Image

from .palette import CLEAR, PALETTE
from .paths import SourceError


@dataclass
class Drawing:
    """One named drawing of a grid file."""

    path: Path
    line: int
    options: dict[str, str]
    legend: dict[str, str]
    rows: list[list[str]] = field(default_factory=list)

    def frames(self, recolour: Optional[Mapping[str, str]] = None) -> list[Image.Image]:
        """Each frame as a picture. `recolour` gives some characters other colours."""
        legend = {**self.legend, **(recolour or {})}
        pictures = []
        for rows in zip(*self.rows):
            picture = Image.new("RGBA", (len(rows[0]), len(rows)))
            picture.putdata([CLEAR if pixel == "." else PALETTE[legend[pixel]] for row in rows for pixel in row])
            pictures.append(picture)
        return pictures

    def pair(self, option: str, default: tuple[int, int] = (0, 0)) -> tuple[int, int]:
        """An option of the form x,y."""
        if option not in self.options:
            return default
        x, y = self.options[option].split(",")
        return int(x), int(y)


def _add_row(drawing: Drawing, words: list[str], number: int) -> None:
    widths = [len(word) for word in words]
    expected = [len(word) for word in drawing.rows[0]] if drawing.rows else widths
    if widths != expected:
        raise SourceError(drawing.path, number, f"this row's frames are {widths} wide, the first row's {expected}")
    unknown = set("".join(words)) - set(drawing.legend) - {"."}
    if unknown:
        raise SourceError(drawing.path, number, f"no colour is given for {sorted(unknown)}")
    drawing.rows.append(words)


def load(path: Path, shared: Optional[Mapping[str, str]] = None) -> dict[str, Drawing]:
    """The drawings of a grid file, by name. `shared` gives characters their colours before the file does."""
    drawings: dict[str, Drawing] = {}
    legend = dict(shared or {})
    current: Optional[Drawing] = None
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        words = line.split()
        if not words or words[0] == "#":
            continue
        if words[0] == "=":
            for character, colour in zip(words[1::2], words[2::2]):
                if colour not in PALETTE:
                    raise SourceError(path, number, f"the palette has no colour '{colour}'")
                legend[character] = colour
        elif words[0] == "@":
            if len(words) < 2 or words[1] in drawings:
                raise SourceError(path, number, "a drawing needs a name of its own")
            options = {key: value for key, _, value in (word.partition("=") for word in words[2:])}
            current = drawings[words[1]] = Drawing(path, number, options, dict(legend))
        elif current is None:
            raise SourceError(path, number, "pixels before the first '@ name'")
        else:
            _add_row(current, words, number)
    return drawings
