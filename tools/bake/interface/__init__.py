"""Bakes the menus' art: the sheets `ui` and `scenes`, and the window icon."""
from .. import sheet
from ..paths import ASSETS
from . import interiors, landscape, lettering, logo, widgets


def bake() -> None:
    sheet.write(ASSETS / "sprites" / "ui", [*widgets.frames(), *widgets.icons(), *lettering.countdown(), logo.logo()])
    sheet.write(ASSETS / "sprites" / "scenes", [*landscape.layers(), *interiors.scenes()])
    logo.window_icon().save(ASSETS / "icon.png", optimize=True)
