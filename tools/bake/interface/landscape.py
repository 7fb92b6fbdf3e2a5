"""The title scene, in layers: a sky between sunset and moonrise, clouds that drift across it, and the land."""
import random
from typing import Iterator, Sequence

import numpy as np

from ..paint import Canvas, Field, Mask, Point, grown, rim, shifted
from ..sheet import Sprite
from .sources import drawings

WIDTH, HEIGHT = 640, 360
SHORE = 262
SUN = (96, 214)
ALTAR = 236  # the title screen hangs the Triad over it
SKY = ("ink1", "blue0", "purple0", "purple1", "pink0", "red3", "gold1", "gold2", "gold3")


def _skylight(canvas: Canvas) -> Field:
    glow = np.exp(-np.hypot((canvas.x - SUN[0]) / 210, (canvas.y - SUN[1]) / 75))
    return np.clip(canvas.y / 240, 0, 1) ** 1.7 * 0.44 + glow * 0.66 + 0.03


def stars(canvas: Canvas, where: Mask) -> None:
    chance = random.Random(4)
    for _ in range(260):
        x, y = chance.randrange(WIDTH), int(chance.random() ** 1.5 * 200)
        star = canvas.box(x, y, 1, 1) & where
        if chance.random() < 0.1:
            canvas.fill(grown(star) & where, "blue2")
        canvas.fill(star, chance.choice(("blue5", "blue4", "stone2", "stone1", "purple3")))


def night(canvas: Canvas, where: Mask, moon: Point, radius: int) -> None:
    """Stars and a crescent moon."""
    stars(canvas, where)
    disc = canvas.oval(*moon, radius, radius) & where
    canvas.fill(disc, "blue0")
    crescent = disc & ~canvas.oval(moon[0] + radius * 0.45, moon[1] - radius * 0.25, radius * 0.85, radius * 0.85)
    canvas.fill(grown(crescent) & where, "blue2")
    canvas.fill(crescent, "blue5")
    canvas.fill(rim(crescent, 2, -1), "blue4")
    canvas.fill(rim(disc, -2, 0) & crescent, "stone5")


def _sky() -> Canvas:
    canvas = Canvas(WIDTH, SHORE)
    light = _skylight(canvas)
    canvas.shade(canvas.everywhere, SKY, light, 0.7)
    night(canvas, light < 0.33, (560, 42), 22)
    canvas.fill(canvas.oval(*SUN, 23, 23), "gold3")
    canvas.fill(canvas.oval(*SUN, 20, 20), "gold4")
    canvas.fill(canvas.oval(*SUN, 16, 16), "stone5")
    return canvas


def _cloud(name: str, width: int, seed: int, ramp: Sequence[str]) -> Sprite:
    """A flat-bottomed bank, lit from beneath by the low sun."""
    canvas, chance = Canvas(width, 32), random.Random(seed)
    body = canvas.oval(width / 2, 25, width / 2 - 1, 2.4)
    for x in range(18, width - 18, 9):
        tall = 2 + (1 - abs(x / width - 0.5) * 2) * chance.uniform(5, 13)
        body |= canvas.oval(x, 25 - tall * 0.5, 6 + tall * 0.7, tall) & (canvas.y < 26 + x // 30 % 3)
    canvas.fill(body, ramp[0])
    canvas.fill(rim(body, -4, 4), ramp[1])
    canvas.fill(rim(body, -1, 1), ramp[2])
    return Sprite(name, [canvas.image()])


def jagged(points: Sequence[Point], chance: random.Random, rough: float) -> list[Point]:
    line = list(points)
    for _ in range(3):
        finer = [line[0]]
        for (x0, y0), (x1, y1) in zip(line, line[1:]):
            reach = np.hypot(x1 - x0, y1 - y0) * rough
            finer += [((x0 + x1) / 2 + chance.uniform(-reach, reach), (y0 + y1) / 2 + chance.uniform(-reach, reach)),
                      (x1, y1)]
        line = finer
    return line


def _mountain(canvas: Canvas, peak: Point, spread: int, colours: Sequence[str]) -> None:
    """`colours` are the lit and shaded rock, then the lit and shaded snow."""
    x, y = peak
    chance = random.Random(int(x))
    west = jagged([(x - spread, SHORE), peak], chance, 0.09)
    body = canvas.polygon(west + jagged([peak, (x + spread, SHORE)], chance, 0.09))
    ridge = jagged([peak, (x - spread * 0.1, SHORE)], chance, 0.2)
    lit = body & canvas.polygon([*ridge, (x - 200, SHORE), (x - 200, y)])
    for fork_x, fork_y in ridge[2:7:2]:
        gully = [(fork_x + 2, fork_y), (fork_x - spread * 0.3, fork_y + 30), (fork_x + 2, fork_y + 13)]
        lit &= ~canvas.polygon(jagged(gully, chance, 0.12))
        spur = [(fork_x + 9, fork_y - 4), (fork_x + spread * 0.3, fork_y + 26), (fork_x + 12, fork_y + 4)]
        lit |= body & canvas.polygon(jagged(spur, chance, 0.1))
    snow = canvas.y < y + 20 + np.abs(canvas.x % 14 - 7) + np.abs(canvas.x % 9 - 4)
    for mask, colour in zip((lit, body & ~lit, lit & snow, body & ~lit & snow), colours):
        canvas.fill(mask, colour)


def _distance(canvas: Canvas) -> None:
    for peak, spread in ((330, 176), 120), ((612, 150), 150), ((505, 140), 140), ((-6, 186), 110):
        _mountain(canvas, peak, spread, ("purple2", "purple1", "pink1", "purple2"))
    for peak, spread in ((186, 218), 110), ((290, 212), 110), ((560, 200), 130), ((404, 188), 80), ((30, 226), 110):
        _mountain(canvas, peak, spread, ("purple1", "purple0"))
    parts, chance = drawings("scenery"), random.Random(2)
    canvas.fill(canvas.polygon([(390, 204), (395, 188), (413, 188), (420, 206)]), "purple0")
    canvas.stamp(parts["far_tower"].frames()[0], 396, 153)
    for x in [*range(-4, 56, 4), *range(150, WIDTH, 4)]:
        rise = int(5 + 5 * np.sin(x / 37) + max(0, x - 380) / 22)
        top = SHORE - 12 - chance.randrange(rise + 2)
        canvas.stamp(chance.choice(parts["pine"].frames()), x, top)
        canvas.fill(canvas.box(x, top + 14, 9, max(0, SHORE - top - 14)), "blue0")


def _lake(canvas: Canvas) -> None:
    chance = random.Random(9)
    water = canvas.y >= SHORE
    path = np.exp(-np.abs(canvas.x - SUN[0]) / 150)
    ripple = np.sin(canvas.y * 1.9 + np.sin(canvas.x / 23 + canvas.y) * 1.3) * 0.045
    canvas.shade(water, SKY, 0.2 + path * 0.5 - (canvas.y - SHORE) / 420 + ripple, 0)
    canvas.fill(water & (canvas.y < SHORE + np.minimum(5, np.abs(canvas.x - SUN[0]) / 9 - 3) + ripple * 70), "ink1")
    for y in range(SHORE + 1, 320, 2):
        half = chance.randrange(4, 14) + (y - SHORE) // 5
        glint = canvas.box(SUN[0] - half + chance.randrange(-7, 8), y, half * 2, 1)
        canvas.fill(glint, "gold4" if y < 280 else "gold2")
        canvas.fill(canvas.box(chance.randrange(360, WIDTH), y + 8, half, 1), "blue2")


def _masonry(canvas: Canvas, left: int, top: int, width: int, height: int) -> None:
    block = canvas.box(left, top, width, height)
    canvas.fill(grown(block), "ink1")
    canvas.shade(block, ("ink2", "stone0", "stone1", "stone2"), 0.95 - (canvas.x - left) / width * 0.8)
    canvas.fill(rim(block, 0, 1), "ink2")
    canvas.fill(rim(block, 0, -1), "stone3")
    canvas.fill(rim(block, -1, 0), "skin1")


def _column(canvas: Canvas, x: int, foot: int, drums: int) -> None:
    for drum in range(drums):
        top = foot - 19 - drum * 13
        _masonry(canvas, x - 7 + drum % 2, top, 14, 12)
        canvas.fill(canvas.box(x - 4 + drum % 2, top + 2, 9, 9) & ((canvas.x - x - drum % 2) % 4 == 0), "stone0")
    _masonry(canvas, x - 10, foot - 6, 21, 7)
    _masonry(canvas, x - 9, foot - 11 - drums * 13, 19 if drums > 3 else 9, 4)
    for step in range(drums * 2):
        canvas.stamp(drawings("scenery")["tuft"].frames()[step % 3], x - 3 + int(6 * np.sin(step)), foot - 5 - step * 4)


def _meadow(canvas: Canvas) -> None:
    parts, chance = drawings("scenery"), random.Random(6)
    brow = 292 + (np.abs(canvas.x - ALTAR) / 150) ** 2 * 14
    brow = np.minimum(brow, 322 + 5 * np.sin(canvas.x / 50))
    blades = np.array([chance.randrange(3) for _ in range(WIDTH)])[canvas.x]
    hill = canvas.y > brow - blades
    light = 1 - np.hypot((canvas.x - ALTAR + 20) / 330, (canvas.y - 298 + blades * 2) / 58)
    canvas.shade(hill, ("ink1", "grass0", "grass1", "grass2", "grass3"), 0.18 + np.maximum(light, 0) * 0.85, 0.25)
    canvas.fill(rim(hill, 0, -1) & (canvas.x < 400), "grass4")
    for x, foot, drums in (ALTAR - 128, 312, 2), (ALTAR + 132, 312, 4):
        _column(canvas, x, foot, drums)
    for half, top, height in (44, 296, 7), (34, 289, 6), (14, 269, 19), (21, 263, 5):
        _masonry(canvas, ALTAR - half, top, half * 2, height)
    canvas.fill(rim(canvas.oval(ALTAR, 278, 5.5, 5.5), 1, 0) | canvas.oval(ALTAR, 278, 2.5, 2.5), "teal3")
    canvas.fill(rim(canvas.oval(ALTAR, 278, 5.5, 5.5), -1, 0), "teal3")
    for row in range(4):
        stone = canvas.oval(ALTAR + (row % 2 * 2 - 1) * (3 + row), 309 + row * 9, 9 + row * 2, 2.2 + row * 0.3)
        canvas.fill(shifted(stone, 1, 1), "grass0")
        canvas.fill(stone, "stone1")
        canvas.fill(rim(stone, -1, -1), "stone2")
    for name, count in ("tuft", 90), ("flower", 34), ("toadstool", 4):
        for _ in range(count):
            x, y = chance.randrange(WIDTH), chance.randrange(298, 345)
            if y > brow[0, x] and abs(x - ALTAR + 4) > 50 - (y - 298):
                canvas.stamp(chance.choice(parts[name].frames()), x, y - 2)


def _tree(canvas: Canvas) -> None:
    """An old tree that frames the left edge."""
    chance = random.Random(3)
    trunk = [(-9, 0), (16, 0), (13, 130), (17, 290), (28, 330), (52, 346), (-9, 360)]
    wood = canvas.polygon(jagged(trunk, chance, 0.02))
    wood |= canvas.line([(10, 84), (30, 46), (62, 18)], 7) | canvas.line([(8, 40), (40, 8)], 9)
    canvas.fill(wood, "ink0")
    canvas.fill(rim(wood, 9, 0) & (np.sin(canvas.x * 1.3 + np.sin(canvas.y / 11) * 2) > 0), "ink1")
    canvas.fill(rim(wood, 3, 0), "wood0")
    canvas.fill(rim(wood, 1, 0) & (canvas.y > 110) & (canvas.y < 310), "gold0")
    bright, dark = drawings("scenery")["leaves"].frames()
    for leaves, count, reach in (dark, 230, 1.0), (bright, 46, 0.8):
        for _ in range(count):
            x = chance.uniform(0, 120 * reach)
            canvas.stamp(leaves, int(x) - 10, int(chance.uniform(0, (62 - x * 0.48) * reach)) - 7)


def layers() -> Iterator[Sprite]:
    yield Sprite("sky", [_sky().image()])
    yield _cloud("cloud_high", 150, 1, ("purple0", "purple1", "purple2"))
    yield _cloud("cloud_low", 190, 2, ("purple1", "pink0", "red3"))
    yield _cloud("cloud_small", 96, 5, ("purple1", "pink0", "pink1"))
    land = Canvas(WIDTH, HEIGHT)
    for paint in _distance, _lake, _meadow, _tree:
        paint(land)
    yield Sprite("land", [land.image()])
    yield Sprite.of("bird", drawings("scenery")["bird"])
