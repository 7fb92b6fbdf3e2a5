"""Bakes the Tower's sheets: its tiles, objects, people, enemies, icons, portraits and scenes."""
from .. import sheet
from ..paths import ASSETS
from ..terrain.drawing import blank, put
from . import enemies, features, icons, marks, objects, scenes
from .parts import frames, source

PORTRAIT = 48


def _portrait(name: str) -> sheet.Sprite:
    busts = frames("portraits", name)
    return sheet.Sprite(name, [put(blank(PORTRAIT, PORTRAIT), bust, (PORTRAIT - bust.width) // 2,
                                   PORTRAIT + 1 - bust.height) for bust in busts])


def bake() -> None:
    folder = ASSETS / "sprites"
    sheet.write(folder / "tower_icons", icons.sprites())
    sheet.write(folder / "tower_portraits", map(_portrait, source("portraits")))
    sheet.write(folder / "tower_scenes", scenes.sprites())
    sheet.write(folder / "tower_objects", objects.sprites())
    sheet.write(folder / "tower_enemies", [*enemies.small(), *marks.sprites()])
    for kind in enemies.PHASES:
        sheet.write(folder / f"tower_{kind}", enemies.boss(kind))
    for theme, ground in features.GROUNDS.items():
        sheet.write(folder / f"{theme}_features", features.sprites(ground))
