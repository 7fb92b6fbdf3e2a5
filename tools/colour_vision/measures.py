"""How well the sprites of a round stand out from the ground, and from one another."""
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product
from pathlib import Path
from typing import Iterator, Sequence
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .eyes import difference, seen

Pixels = NDArray[np.uint8]  # Rows of RGBA.

THEMES = ("glade", "ruins", "cavern")
SURFACES = ("floor", "path", "plateau", "plateau_path")
PICKUPS = ("gem_1", "gem_5", "gem_20", "heart", "great_heart", "arrows", "magic", "triad", "vanish_hood", "mystery",
           "jinxed", "cursed", "poisoned", "mad", "bomb", "bomb_red")

BROAD = 0.15  # A colour with this share of a surface can lie all round a sprite.


@dataclass(frozen=True, order=True)
class Reading:
    value: float
    subject: str


@dataclass(frozen=True)
class Sheets:
    folder: Path

    @cache
    def entries(self, sheet: str) -> dict[str, dict[str, str]]:
        root = ElementTree.parse(self.folder / f"{sheet}.xml").getroot()
        return {entry.attrib["name"]: entry.attrib for entry in root}

    @cache
    def frames(self, sprite: str) -> list[Pixels]:
        sheet, name = sprite.split("/")
        if name not in self.entries(sheet):
            raise ValueError(f"{self.folder / sheet}.xml: there is no sprite '{name}'")
        x, y, width, height, count = (int(self.entries(sheet)[name][key])
                                      for key in ("x", "y", "width", "height", "frames"))
        row = Image.open(self.folder / f"{sheet}.png").crop((x, y, x + width * count, y + height))
        return np.hsplit(np.array(row.convert("RGBA")), count)

    def heroes(self) -> list[str]:
        return [f"{file.stem}/idle_{way}" for file in sorted(self.folder.glob("hero_*.xml"))
                for way in ("down", "right", "up")]

    def fairies(self) -> list[str]:
        return [f"fairies/{name}" for name in self.entries("fairies")]

    def pickups(self) -> list[str]:
        return [f"items/{name}" for name in PICKUPS]

    @cache
    def ground(self, theme: str) -> Pixels:
        """The colours that a theme's walkable ground has a lot of."""
        broad = []
        for surface in SURFACES:
            pixels = self.frames(f"{theme}_terrain/{surface}_fill")[0].copy().view("<u4")
            colours, counts = np.unique(pixels, return_counts=True)
            broad.append(colours[counts >= BROAD * counts.sum()])
        return np.concatenate(broad).view(np.uint8).reshape(-1, 4)[:, :3]


def _body(frame: Pixels) -> Pixels:
    """The colours inside the outline. Everything has one, so it says nothing about what a thing is."""
    solid = np.pad(frame[..., 3] > 0, 1)
    return frame[solid[1:-1, 1:-1] & solid[:-2, 1:-1] & solid[2:, 1:-1] & solid[1:-1, :-2] & solid[1:-1, 2:]][:, :3]


def _silhouette(frame: Pixels) -> NDArray[np.bool_]:
    """About its centre of mass."""
    points = np.argwhere(frame[..., 3] > 0)
    shape = np.zeros((64, 64), bool)
    shape[tuple((points - np.round(points.mean(axis=0)).astype(int) + 32).T)] = True
    return shape


def standing_out(sheets: Sheets, sprites: list[str], eye: str, themes: Sequence[str] = THEMES) -> Iterator[Reading]:
    """How far a sprite's pixels are from the ground on average, on the colour of each theme that hides it best."""
    for sprite, theme in product(sprites, themes):
        apart = difference(seen(_body(sheets.frames(sprite)[0]), eye), seen(sheets.ground(theme), eye)[:, None])
        yield Reading(apart.mean(axis=1).min(), f"{sprite} in the {theme}")


def colours_apart(sheets: Sheets, sprites: list[str], eye: str) -> Iterator[Reading]:
    """The difference between each two sprites when they are too far away to be more than a spot of colour."""
    spots = {sprite: seen(_body(sheets.frames(sprite)[0]), eye).mean(axis=0) for sprite in sprites}
    for first, second in combinations(sprites, 2):
        yield Reading(float(difference(spots[first], spots[second])), f"{first} and {second}")


def shapes_apart(sheets: Sheets, sprites: list[str]) -> Iterator[Reading]:
    """The percentage of each two silhouettes that is not shared, in the frames that are most alike."""
    shapes = {sprite: [_silhouette(frame) for frame in sheets.frames(sprite)] for sprite in sprites}
    for first, second in combinations(sprites, 2):
        pairs = product(shapes[first], shapes[second])
        unshared = min((one ^ other).sum() / (one | other).sum() for one, other in pairs)
        yield Reading(100 * unshared, f"{first} and {second}")
