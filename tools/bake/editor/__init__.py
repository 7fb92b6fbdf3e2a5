"""The editor's tool icons."""
from .. import grid, sheet
from ..interface.paint import outlined
from ..paths import ASSETS, SOURCE


def bake() -> None:
    sprites = []
    for name, drawing in grid.load(SOURCE / "editor" / "icons.txt").items():
        picture = outlined(drawing.frames()[0])
        sprites.append(sheet.Sprite(name, [picture], (picture.width // 2, picture.height // 2)))
    sheet.write(ASSETS / "sprites" / "editor", sprites)
