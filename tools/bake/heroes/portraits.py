"""A hero's bust with eyes open and shut, and the small head that stands for them in the HUD."""
from PIL import ImageOps

from ..sheet import Sprite
from .canvas import outlined
from .wardrobe import Wardrobe, drawings


def sprites(wardrobe: Wardrobe) -> list[Sprite]:
    source = drawings(f"{wardrobe.hero}_portrait")
    swatch = drawings("costumes").get(f"{wardrobe.costume}_portrait")
    colours = swatch.legend if swatch else wardrobe.colours
    bust, blink, head = (source[name].frames(colours)[0] for name in ("bust", "blink", "icon"))
    awake = outlined(bust)
    blinking = awake.copy()
    blinking.alpha_composite(blink, source["blink"].pair("at"))
    icon = outlined(ImageOps.expand(head, 1))
    return [Sprite(wardrobe.costume, [awake, blinking]),
            Sprite(f"{wardrobe.costume}_icon", [icon], (icon.width // 2, icon.height // 2))]
