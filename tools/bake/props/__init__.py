"""Bakes the sheets `items`, `fairies` and `effects`."""
from .. import sheet
from ..paths import ASSETS
from . import drawn, flames, marks


def bake() -> None:
    folder = ASSETS / "sprites"
    sheet.write(folder / "items", drawn.sprites("pickups", "wares", "icons", "weapons"))
    sheet.write(folder / "fairies", drawn.sprites("fairies"))
    sheet.write(folder / "effects", [*drawn.sprites("particles"), *flames.sprites(), *marks.sprites()])
