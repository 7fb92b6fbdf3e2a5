"""Frames and ribbons, from their grids."""
from typing import Iterator

from ..paint import mirrored
from ..sheet import Sprite
from .sources import drawings

# The colours that a frame's characters take in each seat: framed metal, or cloth with a metal hem.
SEAT_COLOURS = {
    "": {"_sun": "1 gold0 2 gold1 3 gold2 4 gold3 j red1 J red3 f wood0 F wood1 e ink1",
         "_moon": "1 blue1 2 blue3 3 blue4 4 blue5 j purple1 J purple3 f blue0 F blue1 e ink1",
         "_star": "1 purple1 2 purple2 3 purple3 4 purple4 j gold0 J gold3 f purple0 F purple1 e ink1",
         "_leaf": "1 red1 2 red2 3 red3 4 skin2 j teal1 J teal3 f red0 F red1 e ink1"},
    "cloth": {"_sun": "1 wood1 2 gold0 6 gold1 3 gold3 4 gold4 5 gold1",
              "_moon": "1 blue0 2 blue2 6 blue3 3 blue4 4 blue5 5 blue3",
              "_star": "1 purple0 2 purple1 6 purple2 3 purple3 4 purple4 5 purple2",
              "_leaf": "1 red1 2 red2 6 red3 3 red3 4 skin2 5 red3"},
}


def frames() -> Iterator[Sprite]:
    for name, drawing in drawings("frames").items():
        variants = {"": "", **(SEAT_COLOURS[drawing.options["seats"]] if "seats" in drawing.options else {})}
        for suffix, colours in variants.items():
            words = colours.split()
            picture = drawing.frames(dict(zip(words[::2], words[1::2])))[0]
            yield Sprite(name + suffix, [mirrored(picture) if "mirror" in drawing.options else picture],
                         drawing.pair("origin"))
