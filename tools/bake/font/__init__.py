"""Bakes the pixel faces into TrueType files whose outlines lie exactly on the pixel grid."""
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from ..paths import ASSETS
from .glyphs import Face, Glyph, faces

UNITS = 64  # font units to a pixel
FIXED_DATE = 3_786_912_000  # a font records when it was made, and baking must give the same bytes every time


def _outline(glyph: Glyph) -> Any:
    """A rectangle for each run of pixels in a row."""
    pen = TTGlyphPen(None)
    for left, y in sorted(glyph.ink):
        if (left - 1, y) in glyph.ink:
            continue
        right = left
        while (right, y) in glyph.ink:
            right += 1
        pen.moveTo((left * UNITS, y * UNITS))
        for corner_x, corner_y in (left, y + 1), (right, y + 1), (right, y):
            pen.lineTo((corner_x * UNITS, corner_y * UNITS))
        pen.closePath()
    return pen.glyph()


def _font(face: Face) -> FontBuilder:
    names = {ord(character): f"uni{ord(character):04X}" for character in sorted(face.glyphs)}
    glyphs = {".notdef": face.glyphs["\N{REPLACEMENT CHARACTER}"]}
    glyphs.update({name: face.glyphs[chr(code)] for code, name in names.items()})
    ascent, descent = face.ascent * UNITS, face.descent * UNITS

    font = FontBuilder(ascent + descent, isTTF=True)
    font.updateHead(created=FIXED_DATE, modified=FIXED_DATE)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf({name: _outline(glyph) for name, glyph in glyphs.items()})
    font.setupHorizontalMetrics({name: ((glyph.width + 1) * UNITS, min(glyph.ink, default=(0, 0))[0] * UNITS)
                                 for name, glyph in glyphs.items()})
    font.setupHorizontalHeader(ascent=ascent, descent=-descent)
    font.setupNameTable({"familyName": "Two Swords", "styleName": face.style, "psName": f"TwoSwords-{face.style}"})
    font.setupOS2(sTypoAscender=ascent, sTypoDescender=-descent, usWinAscent=ascent, usWinDescent=descent, fsType=0)
    font.setupPost()
    return font


def bake() -> None:
    folder = ASSETS / "fonts"
    folder.mkdir(exist_ok=True)
    for name, face in faces().items():
        _font(face).save(folder / f"{name}.ttf")
