"""Bakes the six heroes: a sheet for each costume, and two of portraits."""
from typing import Callable, Iterator

from PIL import ImageOps

from .. import sheet
from ..paths import ASSETS
from ..sheet import Sprite
from . import canvas, fighting, moves, portraits
from .figure import Pose, View, draw
from .wardrobe import HEROES, Wardrobe

# Costumes by the sheet that has their portraits. The second is read only when three people choose the same hero.
COSTUMES = {"portraits": ("", "_alt"), "more_portraits": ("_third", "_fourth")}

# Each animation's poses, and the ticks that a frame lasts.
ANIMATIONS: tuple[tuple[Callable[[View], list[Pose]], int], ...] = (
    (moves.idle, 18), (moves.walk, 5), (moves.lift, 5), (moves.carry_idle, 24), (moves.carry, 7), (moves.throw, 5),
    (moves.push, 8), (fighting.swing, 2), (fighting.stab, 4), (fighting.dash, 3), (fighting.shield, 6),
    (fighting.bright_shield, 6), (fighting.bow, 5), (fighting.hurt, 6), (fighting.stagger, 8), (fighting.fall, 7),
)


def _sprites(wardrobe: Wardrobe) -> Iterator[Sprite]:
    for poses, ticks in ANIMATIONS:
        for view in View:
            frames = [draw(wardrobe, view, pose) for pose in poses(view)]
            yield Sprite(f"{poses.__name__}_{view.name.lower()}", frames, canvas.ORIGIN, ticks)
            if view == View.RIGHT:
                mirrored = [ImageOps.mirror(frame) for frame in frames]
                yield Sprite(f"{poses.__name__}_left", mirrored, canvas.ORIGIN, ticks)
    yield Sprite("victory", [draw(wardrobe, View.DOWN, pose) for pose in fighting.victory()], canvas.ORIGIN, 10)


def bake() -> None:
    for portrait_sheet, suffixes in COSTUMES.items():
        wardrobes = [Wardrobe(hero, hero + suffix) for hero in HEROES for suffix in suffixes]
        for wardrobe in wardrobes:
            sheet.write(ASSETS / "sprites" / f"hero_{wardrobe.costume}", map(Sprite.trimmed, _sprites(wardrobe)))
        sheet.write(ASSETS / "sprites" / portrait_sheet,
                    [sprite for each in wardrobes for sprite in portraits.sprites(each)])
