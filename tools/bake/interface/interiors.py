"""The hall behind the menus, and the shop."""
import random
from typing import Iterator

import numpy as np

from ..paint import Canvas, Field, grown, mirrored, outlined, rim
from ..sheet import Sprite
from .landscape import HEIGHT, WIDTH, night
from .sources import drawings

FLOOR = 300
TORCHES = ((22, 196), (618, 196))  # the backdrop draws a flame on each
WALL = ("ink0", "ink1", "ink2", "sand0", "wood2", "wood3")
SHOP_SIZE = (284, 66)


def _courses(canvas: Canvas, width: int, height: int) -> Field:
    """How much lighter or darker each pixel of a wall of blocks is than the wall."""
    row = canvas.y // height
    along = canvas.x + row * (width // 2) + row * row % 7
    tone = ((along // width * 37 + row * 101) ** 2 % 17 - 8) / 130
    joint = (along % width == 0) | (canvas.y % height == 0)
    lip = (along % width == 1) | (canvas.y % height == 1)
    return np.where(joint, -0.2, tone + lip * 0.1)


def _window(canvas: Canvas, x: int) -> None:
    opening = canvas.oval(x - 22, 120, 64, 84) & canvas.oval(x + 22, 120, 64, 84) & (canvas.y < 120)
    opening |= canvas.box(x - 42, 120, 85, 120)
    frame = grown(opening, 7) | canvas.box(x - 52, 240, 105, 8)
    canvas.fill(grown(frame), "ink0")
    canvas.fill(frame, "ink2")
    canvas.fill(rim(frame, -1, -1), "stone0")
    canvas.fill(frame & (canvas.y % 16 == 8), "ink1")
    canvas.shade(opening, ("ink1", "blue0", "purple0", "purple1"), (canvas.y - 20) / 220)
    night(canvas, opening, (500, 96), 13)
    canvas.fill(opening & (canvas.y > 205 + np.abs((canvas.x + 20) % 110 - 55) * 0.5 + np.sin(canvas.x / 3)), "ink1")
    canvas.fill(opening & ((np.abs(canvas.x - x) < 2) | (np.abs(canvas.y - 140) < 2)) | rim(opening, -2, -2), "ink0")


def _banner(canvas: Canvas, x: int, emblem: str, cloth: tuple[str, str, str], hem: str) -> None:
    shape = canvas.polygon([(x - 16, 0), (x + 16, 0), (x + 16, 140), (x, 126), (x - 16, 140)])
    canvas.fill(grown(shape), "ink0")
    canvas.shade(shape, cloth, 0.3 + canvas.y / 330 + np.sin((canvas.x - x) / 3.2) * 0.16)
    canvas.fill(shape & (np.abs(canvas.x - x) == 13) | rim(shape, 0, 2), hem)
    canvas.stamp(outlined(drawings("icons")[emblem].frames()[0]), x - 7, 84)


def _hall() -> Sprite:
    canvas = Canvas(WIDTH, HEIGHT)
    light = 0.24 + sum(np.exp(-np.hypot(canvas.x - x, canvas.y - y) / 60) * 0.7 for x, y in TORCHES)
    canvas.shade(canvas.everywhere, WALL, light + _courses(canvas, 26, 12), 0.4)
    for x in 150, 320, 490:
        _window(canvas, x)
    depth = (canvas.y - 200) / 100
    chequer = (np.floor((canvas.x - 320) / np.maximum(depth, 1) / 30) + np.floor(14 / np.maximum(depth, 1))) % 2
    canvas.shade(canvas.y >= FLOOR, WALL, light * 0.6 + chequer * 0.2, 0.3)
    canvas.fill(canvas.box(0, FLOOR - 6, WIDTH, 7), "ink0")
    canvas.fill(canvas.box(0, FLOOR - 5, WIDTH, 4), "ink2")
    runner = np.abs(canvas.x - 320) / np.maximum(depth, 1)
    canvas.fill((canvas.y > FLOOR) & (runner < 60), "red0")
    canvas.fill((canvas.y > FLOOR) & (np.abs(runner - 55) < 1), "gold0")
    _banner(canvas, TORCHES[0][0], "icon_sun", ("red0", "gold0", "gold1"), "gold2")
    _banner(canvas, TORCHES[1][0], "icon_moon", ("blue0", "blue1", "blue2"), "blue4")
    for x, y in TORCHES:
        canvas.stamp(drawings("scenery")["sconce"].frames()[0], x - 5, y)
    return Sprite("hall", [canvas.image()])


def _plank(canvas: Canvas, left: int, top: int, width: int, height: int) -> None:
    plank = canvas.box(left, top, width, height)
    canvas.fill(grown(plank), "ink0")
    canvas.fill(plank, "wood3")
    canvas.fill(plank & ((canvas.x + canvas.y * 23) % 47 < 11), "wood2")
    canvas.fill(rim(plank, 0, 1), "wood1")
    canvas.fill(rim(plank, 0, -1), "wood4")


def _shop() -> Sprite:
    canvas, parts, chance = Canvas(*SHOP_SIZE), drawings("scenery"), random.Random(8)
    width, height = SHOP_SIZE
    light = 0.2 + np.exp(-np.hypot(canvas.x - 86, canvas.y - 24) / 60) * 0.8 - (canvas.x % 14 == 0) * 0.25
    canvas.shade(canvas.everywhere, ("ink1", "wood0", "wood1", "wood2"), light)
    wares = [*parts["bottle"].frames(), *parts["books"].frames()]
    for left, right, top in (0, 22, 30), (98, width, 30), (98, width, 56):
        x = left + 2
        while x < right - 10:
            ware = outlined(chance.choice(wares))
            canvas.stamp(ware, x, top - ware.height + 1)
            x += ware.width + chance.randrange(4)
        _plank(canvas, left, top, right - left, 3)
    canvas.stamp(outlined(parts["lantern"].frames()[0]), 80, 12)
    _plank(canvas, 0, 56, width, height - 56)
    awning = canvas.y < 7 + np.sqrt(np.maximum(0, 42 - (canvas.x % 14 - 6.5) ** 2)) * 0.7
    canvas.fill(grown(awning), "ink0")
    for stripe, ramp in enumerate((("red0", "red1", "red2"), ("wood3", "wood4", "wood5"))):
        canvas.shade(awning & (canvas.x // 14 % 2 == stripe), ramp, canvas.y / 7)
    return Sprite("shop", [canvas.image()])


def _keeper() -> Sprite:
    awake, blinking = (outlined(mirrored(half)) for half in drawings("scenery")["keeper"].frames())
    return Sprite("keeper", [awake, blinking], (awake.width // 2, awake.height))


def scenes() -> Iterator[Sprite]:
    yield from (_hall(), _shop(), _keeper(), Sprite.of("flame", drawings("scenery")["flame"]))
