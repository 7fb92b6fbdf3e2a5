"""Display lettering: pen strokes turned into bevelled metal."""
from typing import Iterator, Sequence

import numpy as np
from fontTools.misc.bezierTools import cubicPointAtT
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from PIL import Image, ImageDraw

from ..paint import Canvas, Mask, Point, grown, rim, shifted
from ..paths import SOURCE, SourceError
from ..sheet import Sprite

FINE = 4  # strokes are drawn this much larger and reduced, so that curves step evenly
NIB = ((-4.8, 1.6), (3.2, -3.6), (4.8, -1.6), (-3.2, 3.6))
BASELINE = 45

# A shadow, then the face from foot to top, then the glint.
GOLD = ("red0", "gold0", "gold1", "gold2", "gold3", "gold4", "stone5")
ICE = ("blue0", "blue2", "blue3", "blue4", "blue5", "stone5", "stone5")
FIRE = ("red0", "red1", "red2", "red3", "gold2", "gold3", "gold4")


def _letters() -> dict[str, tuple[int, str]]:
    path = SOURCE / "interface" / "lettering.txt"
    letters = {}
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        words = line.split(maxsplit=2)
        if not words or words[0].startswith("#"):
            continue
        if len(words) < 3 or not words[1].isdecimal():
            raise SourceError(path, number, "expected a character, its width and its strokes")
        letters[words[0]] = int(words[1]), words[2]
    return letters


def _points(path: str) -> Iterator[Point]:
    pen = RecordingPen()
    parse_path(path, pen)
    at = (0.0, 0.0)
    for verb, points in pen.value:
        if verb == "curveTo":
            yield from (cubicPointAtT(at, *points, t) for t in np.linspace(0, 1, 200))
        elif verb == "lineTo":
            yield from np.linspace(at, points[0], 200)
        at = points[-1] if points else at


def word(canvas: Canvas, text: str, middle: float, top: float, scale: float) -> Mask:
    letters = _letters()
    fine = Image.new("L", (canvas.size[0] * FINE, canvas.size[1] * FINE))
    draw = ImageDraw.Draw(fine)
    left = middle - (sum(letters[character][0] for character in text) - 6) * scale / 2
    for character in text:
        width, path = letters[character]
        for x, y in _points(path):
            draw.polygon([((left + (x + dx) * scale) * FINE, (top + (y + dy) * scale) * FINE) for dx, dy in NIB], 255)
        left += width * scale
    return np.array(fine.reduce(FINE)) > 127


def emboss(canvas: Canvas, face: Mask, metal: Sequence[str], top: float, scale: float) -> None:
    body = face | shifted(face, 0, 1) | shifted(face, 1, 2) | shifted(face, 1, 3)
    canvas.fill(grown(body, 2), "ink0")
    canvas.fill(grown(body), metal[0])
    canvas.fill(body, metal[0])
    canvas.fill(shifted(face, 0, 1), metal[1])
    canvas.shade(face, metal[2:6], 1.15 - (canvas.y - top) / (BASELINE * scale) * 1.1, 0.6)
    canvas.fill(rim(face, 1, 0), metal[2])
    canvas.fill(rim(face, -1, 0), metal[5])
    canvas.fill(rim(face, 0, -1), metal[6])


def countdown() -> Iterator[Sprite]:
    for name, text, metal in ("count_3", "3", ICE), ("count_2", "2", GOLD), ("count_1", "1", FIRE), \
            ("fight", "Fight!", GOLD):
        canvas, top, scale = Canvas(260, 100), 10, 1.3
        emboss(canvas, word(canvas, text, 130, top, scale), metal, top, scale)
        yield Sprite(name, [canvas.image()], (130, 40)).trimmed()
