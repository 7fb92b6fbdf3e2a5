"""A hero's drawn parts, painted in one of their costumes."""
from dataclasses import dataclass
from functools import cache
from typing import Mapping

from PIL import Image

from .. import grid
from ..paint import Mask, mask_of, rim
from ..paths import SOURCE

Point = tuple[int, int]

HEROES = ("green", "red", "blue", "purple", "yellow", "orange")
HOOD_AND_HAIR = "1234hij"

# A mood repaints the eyes (W E over V e) and the mouth (M) with other characters' colours.
MOODS: dict[str, dict[str, str]] = {
    "calm": {},
    "blink": {"W": "u", "E": "u", "V": "k", "e": "k"},
    "shout": {"W": "t", "M": "r"},
    "grit": {"W": "t", "M": "w"},
    "wince": {"W": "k", "E": "t", "V": "t", "e": "k", "M": "r"},
    "shock": {"E": "w", "e": "k", "M": "r"},
    "cheer": {"M": "r"},
}


@cache
def drawings(name: str) -> dict[str, grid.Drawing]:
    return grid.load(SOURCE / "heroes" / f"{name}.txt")


def _skyward_edge(shape: Mask) -> Mask:
    return rim(shape, 0, -1) | rim(shape, -1, 0) & ~rim(shape, 0, 1)


@dataclass(frozen=True)
class Part:
    """A picture, and the point of it that is pinned to the figure."""

    image: Image.Image
    origin: Point


@dataclass(frozen=True)
class Wardrobe:
    hero: str
    costume: str

    @property
    def colours(self) -> Mapping[str, str]:
        return drawings("costumes")[self.costume].legend

    @property
    def breadth(self) -> int:
        """How much further from the spine than usual this hero's shoulders are."""
        return int(drawings(self.hero)["torso"].options.get("breadth", 0))

    @cache
    def part(self, name: str, frame: int = 0, mood: str = "calm") -> Part:
        drawing = {**drawings("gear"), **drawings("body"), **drawings(self.hero)}[name]
        resting_mouth = {"M": self.colours[drawing.options.get("mouth", "t")]}
        face = {character: self.colours[source] for character, source in MOODS[mood].items()}
        colours = {**self.colours, **resting_mouth, **face}
        picture = drawing.frames(colours)[frame]
        if name == "head" and (light := drawings("costumes")[self.costume].options.get("rim")):
            lit = drawing.frames(colours | dict.fromkeys(HOOD_AND_HAIR, light))[frame]
            picture.paste(lit, mask=Image.fromarray(_skyward_edge(mask_of(picture))))
        return Part(picture, drawing.pair("origin"))
