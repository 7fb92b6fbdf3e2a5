"""Bakes the sheets `items`, `fairies`, `crowd`, `effects` and `blocks`."""
from .. import sheet
from ..paths import ASSETS
from . import blocks, drawn, flames, marks


def bake() -> None:
    folder = ASSETS / "sprites"
    sheet.write(folder / "items", drawn.sprites("pickups", "wares", "icons", "weapons"))
    sheet.write(folder / "fairies", drawn.sprites("fairies"))
    sheet.write(folder / "crowd", drawn.sprites("crowd"))
    sheet.write(folder / "effects", [*drawn.sprites("particles"), *flames.sprites(), *marks.sprites()])
    sheet.write(folder / "blocks", blocks.sprites())
