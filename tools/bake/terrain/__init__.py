"""Bakes each theme's terrain and scenery sheets, and the picture of the Tiled tileset."""
from .. import sheet
from ..paths import ASSETS
from . import cavern, glade, ruins, scenery, tileset


def bake() -> None:
    themes = {"glade": glade.theme(), "ruins": ruins.theme(), "cavern": cavern.theme()}
    for name, theme in themes.items():
        sheet.write(ASSETS / "sprites" / f"{name}_terrain", theme.terrain)
        sheet.write(ASSETS / "sprites" / name, scenery.sprites(theme.scenery))
    tileset.write(themes["glade"])
