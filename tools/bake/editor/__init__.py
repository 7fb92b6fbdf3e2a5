"""The editor's tool icons."""
from .. import sheet
from ..paths import ASSETS, SOURCE
from ..pictograms import pictograms


def bake() -> None:
    sheet.write(ASSETS / "sprites" / "editor", pictograms(SOURCE / "editor" / "icons.txt"))
