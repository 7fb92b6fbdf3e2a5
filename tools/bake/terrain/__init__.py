"""Bakes each theme's terrain and scenery sheets."""
from .. import sheet
from ..paths import ASSETS
from . import scenery

STONE = "ink0 ink2 stone0 stone1 stone2 stone3 stone4".split()
LOOKS = {
 "glade": scenery.Scenery(("bush",), "grass0 grass0 grass1 grass2 grass4 grass5 grass6".split(), STONE, "grass0 grass1 grass1 grass2 grass4 grass5 grass6".split(), STONE),
 "ruins": scenery.Scenery(("bush","berries"), "grass0 grass0 grass1 grass2 grass3 grass4 grass5".split(), "ink0 wood0 wood1 wood2 skin0 skin1 skin2".split(), "wood0 wood1 wood2 wood3 wood4 wood5 gold4".split(), STONE),
 "cavern": scenery.Scenery(("toadstools",), "ink0 ink1 teal0 teal1 teal2 teal3 blue5".split(), "ink0 wood0 wood1 wood2 wood3 wood4 wood5".split(), "ink1 teal0 teal0 teal1 teal1 teal2 teal3".split(), STONE),
}


def bake() -> None:
    for name, look in LOOKS.items():
        sheet.write(ASSETS / "sprites" / name, scenery.sprites(look))
