"""Bakes the menus' art: the sheets `ui` and `scenes`, and the window icon."""
from .. import sheet
from ..paths import ASSETS
from ..pictograms import pictograms
from . import interiors, landscape, lettering, logo, sources, widgets


def bake() -> None:
    marks = pictograms(sources.FOLDER / "icons.txt")
    sheet.write(ASSETS / "sprites" / "ui", [*widgets.frames(), *marks, *lettering.countdown(), logo.logo()])
    sheet.write(ASSETS / "sprites" / "scenes", [*landscape.layers(), *interiors.scenes()])
    logo.window_icon().save(ASSETS / "icon.png", optimize=True)
