"""What scores and effect recipes share: a format line, comments, and blocks of indented lines."""
import math
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from ..paths import SourceError

SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
NOTE = re.compile(r"([a-g][#b]?)([1-7])")


@dataclass
class Line:
    """The words of a line, and the lines indented under it."""

    path: Path
    number: int
    words: list[str]
    body: list["Line"] = field(default_factory=list)

    def error(self, cause: str) -> SourceError:
        return SourceError(self.path, self.number, cause)

    def word(self, index: int, what: str) -> str:
        if index >= len(self.words):
            raise self.error(f"expected {what} after '{self.words[-1]}'")
        return self.words[index]

    def one_of(self, word: str, known: Collection[str]) -> str:
        if word not in known:
            raise self.error(f"'{word}' is not one of: {', '.join(sorted(known))}")
        return word

    def quantity(self, word: str, low: float, high: float, unit: str = "") -> float:
        try:
            value = float(word.removesuffix(unit)) if word.endswith(unit) else math.nan
        except ValueError:
            value = math.nan
        if not low <= value <= high:
            raise self.error(f"'{word}' is not a number from {low:g}{unit} to {high:g}{unit}")
        return value

    def count(self, word: str, high: int) -> int:
        if not (word.isdecimal() and 1 <= int(word) <= high):
            raise self.error(f"'{word}' is not a whole number from 1 to {high}")
        return int(word)

    def level(self, index: int) -> float:
        return self.quantity(self.word(index, "a level such as -6dB"), -60, 12, "dB")

    def pitch(self, word: str) -> int:
        """The MIDI number of a note such as f#4."""
        match = NOTE.fullmatch(word)
        if not match:
            raise self.error(f"'{word}' is not a note such as c4, f#5 or bb3")
        return semitone(match[1]) + 12 * (int(match[2]) + 1)


def semitone(name: str) -> int:
    return SEMITONES[name[0].lower()] + {"": 0, "#": 1, "b": -1}[name[1:]]


def read_blocks(path: Path, heading: str) -> list[Line]:
    """The unindented lines of a file, after the first, which must be `heading`."""
    blocks: list[Line] = []
    for number, text in enumerate(path.read_text(encoding="utf-8-sig", errors="replace").splitlines(), 1):
        line = Line(path, number, re.sub(r"(^|\s)#.*", "", text).split())
        if line.words:
            (blocks[-1].body if text[0].isspace() and len(blocks) > 1 else blocks).append(line)
    if not blocks or blocks[0].words != heading.split():
        raise SourceError(path, blocks[0].number if blocks else 1, f"expected '{heading}' first, in UTF-8 text")
    return blocks[1:]
