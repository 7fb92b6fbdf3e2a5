"""The sheet `honours`: what the results and victory screens keep the score with."""
from .. import sheet
from ..paths import ASSETS, SOURCE
from ..pictograms import pictograms
from . import furniture, triad


def bake() -> None:
    trophies = pictograms(SOURCE / "honours" / "trophies.txt")
    sheet.write(ASSETS / "sprites" / "honours", [*trophies, *triad.sprites(), *furniture.sprites()])
