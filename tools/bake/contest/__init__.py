"""Bakes the sheets `blades` and `contest`: the grown blade, the prize, the mist and their parts of the HUD."""
from .. import sheet
from ..paths import ASSETS
from ..props import drawn, flames
from . import blades, lights


def bake() -> None:
    folder = ASSETS / "sprites"
    sheet.write(folder / "blades", blades.sprites())
    sheet.write(folder / "contest", [*drawn.sprites("contest"), *lights.sprites(), flames.small_blast()])
