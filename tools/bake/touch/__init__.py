"""Bakes the sheet `touch`: the stick and the buttons of the touch screen."""
import math
from typing import Optional, Sequence

from PIL import Image

from .. import grid, sheet
from ..palette import PALETTE
from ..paths import ASSETS, SOURCE
from ..sheet import Sprite

# A ring of a disc, from the outside in: its width, and its colours in the light, at the side and in the shade.
Band = tuple[int, str, str, str]

OUTLINE: Band = (1, "ink0", "ink0", "ink0")
BRASS: Band = (2, "wood5", "wood4", "wood2")
LIT_BRASS: Band = (2, "gold4", "gold3", "gold1")
FACES = {"attack": "grass", "bomb": "red", "magic": "purple", "shield": "blue"}
TURNS = {"up": 0, "left": 90, "down": 180, "right": 270}


def _disc(size: int, bands: Sequence[Band], middle: Optional[str]) -> Image.Image:
    picture = Image.new("RGBA", (size, size))
    rings = [colours for width, *colours in bands for _ in range(width)]
    for y in range(size):
        for x in range(size):
            across, down = x - size // 2, y - size // 2
            distance = math.hypot(across, down)
            depth = math.floor(size / 2 - distance)
            if 0 <= depth < len(rings):
                shade = (across + down) / distance
                picture.putpixel((x, y), PALETTE[rings[depth][(shade > -0.6) + (shade > 0.6)]])
            elif depth > 0 and middle:
                picture.putpixel((x, y), PALETTE[middle])
    return picture


def _button(name: str, size: int, ramp: str) -> Sprite:
    """At rest it stands proud of its rim, and held it sinks and lights up."""
    dark, middle, light = (f"{ramp}{shade}" for shade in range(3))
    rest = _disc(size, [OUTLINE, BRASS, OUTLINE, (2, light, middle, dark)], middle)
    held = _disc(size, [OUTLINE, LIT_BRASS, OUTLINE, (2, dark, middle, light)], light)
    return Sprite(name, [rest, held], (size // 2, size // 2))


def bake() -> None:
    marks = grid.load(SOURCE / "touch" / "marks.txt")
    sprites = [_button(action, 37, ramp) for action, ramp in FACES.items()]
    sprites += [_button("pause", 25, "stone"), _button("knob", 27, "stone")]
    base = _disc(73, [OUTLINE, BRASS, OUTLINE, (2, "ink0", "ink1", "ink2")], "ink1")
    sprites.append(Sprite("base", [base], (36, 36)))
    for way, degrees in TURNS.items():
        frames = [frame.rotate(degrees, expand=True) for frame in marks["arrow"].frames()]
        sprites.append(Sprite(f"arrow_{way}", frames, (frames[0].width // 2, frames[0].height // 2)))
    sprites += [Sprite.of(f"icon_{name}", marks[name]) for name in ("pause", "finger")]
    sheet.write(ASSETS / "sprites" / "touch", sprites)
