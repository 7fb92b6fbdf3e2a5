"""The three pixel faces as sets of inked pixels, read from their grids and completed with accented letters."""
import unicodedata
from dataclasses import dataclass
from typing import Iterable

from .. import grid
from ..paths import SOURCE, SourceError

Pixel = tuple[int, int]

# Latin-1 and Latin Extended-A: a letter among them is composed when its base and its mark are both drawn.
COMPOSED = [chr(code) for code in range(0xC0, 0x180)]


@dataclass(frozen=True)
class Glyph:
    """Inked pixels, with y upward from the baseline."""

    width: int
    ink: frozenset[Pixel]


@dataclass
class Face:
    """`ascent` + `descent` is the em: the size at which one font pixel is one screen pixel."""

    style: str
    ascent: int
    descent: int
    glyphs: dict[str, Glyph]


def _glyph(rows: Iterable[str], top: int) -> Glyph:
    lines = list(rows)
    ink = {(x, top - y) for y, row in enumerate(lines) for x, pixel in enumerate(row) if pixel != "."}
    return Glyph(len(lines[0]), frozenset(ink))


def _read(name: str, capitals: int) -> dict[str, Glyph]:
    glyphs = {}
    for characters, drawing in grid.load(SOURCE / "font" / f"{name}.txt").items():
        frames = list(zip(*drawing.rows))
        if len(frames) != len(characters):
            raise SourceError(drawing.path, drawing.line, f"{len(characters)} characters but {len(frames)} frames")
        for character, rows in zip(characters, frames):
            glyphs[character] = _glyph(rows, capitals - 1 - int(drawing.options.get("top", 0)))
    return glyphs


def _thickened(glyph: Glyph) -> Glyph:
    """Each stroke a pixel wider, except where that would close a gap."""
    extra = {(x + 1, y) for x, y in glyph.ink if (x + 2, y) not in glyph.ink}
    return Glyph(glyph.width + 1, glyph.ink | extra)


def _with_mark(base: Glyph, mark: Glyph, drawing: grid.Drawing) -> Glyph:
    width = max(base.width, mark.width)
    if "below" in drawing.options:
        rise = -len(drawing.rows)
    else:
        rise = max(y for _, y in base.ink) + 1 + int(drawing.options.get("gap", 1))
    letter = {(x + (width - base.width) // 2, y) for x, y in base.ink}
    accent = {(x + (width - mark.width + 1) // 2, y + rise) for x, y in mark.ink}
    return Glyph(width, frozenset(letter | accent))


def _completed(drawn: dict[str, Glyph], space: int, heavy: bool) -> dict[str, Glyph]:
    blank = Glyph(space, frozenset())
    glyphs = {**drawn, " ": blank, "\N{NO-BREAK SPACE}": blank, "\N{SOFT HYPHEN}": drawn["-"]}
    marks = {unicodedata.lookup("COMBINING " + name.upper().replace("_", " ")): drawing
             for name, drawing in grid.load(SOURCE / "font" / "accents.txt").items()}
    for character in COMPOSED:
        base, *accents = list(unicodedata.normalize("NFD", character))
        if character not in glyphs and len(accents) == 1 and accents[0] in marks:
            drawing = marks[accents[0]]
            mark = _glyph((row[0] for row in drawing.rows), len(drawing.rows) - 1)
            letter = drawn["\N{LATIN SMALL LETTER DOTLESS I}" if base == "i" else base]
            glyphs[character] = _with_mark(letter, _thickened(mark) if heavy else mark, drawing)
    return glyphs


def faces() -> dict[str, Face]:
    """The faces, by the name of their file."""
    plain = _read("plain", 7)
    bold = {**{character: _thickened(glyph) for character, glyph in plain.items()}, **_read("bold", 7)}
    heading = {**bold, **_read("heading", 10)}
    return {"two-swords": Face("Regular", 10, 2, _completed(plain, 3, heavy=False)),
            "two-swords-bold": Face("Bold", 10, 2, _completed(bold, 3, heavy=True)),
            "two-swords-heading": Face("Heading", 13, 3, _completed(heading, 4, heavy=True))}
