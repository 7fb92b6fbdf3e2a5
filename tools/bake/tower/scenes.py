"""The Tower seen from the road below it, by night and at the dawn that ends a climb."""
import random
from dataclasses import dataclass
from typing import Iterator, Sequence

import numpy as np

from ..interface.landscape import HEIGHT, SKY, WIDTH, jagged, stars
from ..interface.sources import drawings
from ..paint import Canvas, Mask, grown, rim, shifted
from ..sheet import Sprite

# src/screens/tower/outside.cpp knows where the gate and the lantern are.
AXIS = 478
FOOT = 304
# Each storey's half width and height, from the ground up.
STOREYS = ((50, 40), (45, 31), (41, 30), (37, 28), (33, 27), (29, 26), (25, 24), (21, 26))
# Each cloud's left end, width and base. The last passes in front of the Tower.
CLOUDS = ((296, 150, 122), (480, 150, 62), (30, 190, 178), (462, 170, 168))


@dataclass(frozen=True)
class Hour:
    """Each string is a ramp, dark to light."""

    name: str
    sky: str
    stone: str
    roof: str
    cloud: str
    hills: str
    grass: str
    pane: str
    lantern: str


NIGHT = Hour("night", "ink0 ink1 blue0 blue1 blue2 blue3", "ink0 ink1 ink2 stone0 stone1 stone2 blue4",
             "ink1 purple0 purple1 purple2 purple3", "blue0 blue1 blue2 blue4", "ink1 blue0 blue1 blue2",
             "ink0 ink1 grass0 teal0 teal1", "gold0 gold2 gold4", "ink1 blue0 blue1 blue2")
DAWN = Hour("dawn", " ".join(("blue1", *SKY[3:], "gold4")), "ink1 ink2 sand0 sand1 skin0 skin1 skin2",
            "red0 red1 red2 red3 gold2", "pink0 red3 gold2 gold4", "purple0 purple1 purple2 pink1",
            "ink1 grass0 grass1 grass2 grass4", "teal1 teal3 stone5", "gold1 gold3 gold4 stone5")


def _sky(canvas: Canvas, hour: Hour) -> None:
    x, y = (404, 84) if hour is NIGHT else (236, 226)
    glow = np.exp(-np.hypot((canvas.x - x) / 150, (canvas.y - y) / 95))
    light = (canvas.y / 290) ** 1.6 * 0.55 + glow * 0.62 + 0.04
    canvas.shade(canvas.everywhere, hour.sky.split(), light, 0.7)
    if hour is DAWN:
        canvas.fill(canvas.oval(x, y, 30, 30), "stone5")
        return
    stars(canvas, light < 0.42)
    moon, chance = canvas.oval(x, y, 46, 46), random.Random(8)
    canvas.fill(grown(moon), "blue4")
    canvas.shade(moon, ("blue4", "blue5", "stone5"), 1.25 - np.hypot(canvas.x - x + 16, canvas.y - y + 16) / 62)
    for size in 9, 7, 6, 5, 4, 3, 3, 2, 2, 2:
        crater = canvas.oval(x + chance.randint(-36, 36), y + chance.randint(-36, 36), size, size * 0.85) & moon
        canvas.fill(crater, "blue5")
        canvas.fill(rim(crater, -1, -1), "blue4")


def _cloud(canvas: Canvas, hour: Hour, left: int, width: int, base: int) -> None:
    chance, ramp = random.Random(left), hour.cloud.split()
    body = canvas.oval(left + width / 2, base, width / 2, 2.4)
    for x in range(16, width - 16, 8):
        tall = 2 + (1 - abs(x / width - 0.5) * 2) * chance.uniform(3, 11)
        body |= canvas.oval(left + x, base - tall * 0.5, 6 + tall * 0.8, tall) & (canvas.y < base + 1 + x // 30 % 3)
    for mask, colour in zip((body, rim(body, 0, -7), rim(body, -1, -3), rim(body, 0, -1)), ramp):
        canvas.fill(mask, colour)


def _hills(canvas: Canvas, hour: Hour) -> None:
    ramp, chance = hour.hills.split(), random.Random(5)
    for depth, (base, tall) in enumerate(((258, 44), (280, 34))):
        peaks = [(x, base - (index % 2) * chance.uniform(0.5, 1) * tall)
                 for index, x in enumerate(range(-30 - 40 * depth, WIDTH + 90, 66))]
        body = canvas.polygon([*jagged(peaks, chance, 0.08), (WIDTH, HEIGHT), (0, HEIGHT)])
        canvas.shade(body, ramp[1 - depth:3 - depth], (canvas.y - base + 22) / 44, 0.9)
        canvas.fill(rim(body, -3, -1) & (canvas.x > 3), ramp[2 - depth])
        canvas.fill(rim(body, -1, -1) & (canvas.x > 3), ramp[3 - depth])


def _arch(canvas: Canvas, x: float, foot: float, half: float, height: int) -> Mask:
    spring = foot - height + half * 1.4
    return canvas.oval(x, spring, half + 0.4, half * 1.4) | (
        (np.abs(canvas.x - x) <= half) & (canvas.y >= spring) & (canvas.y <= foot))


def _drum(canvas: Canvas, hour: Hour, axis: int, foot: int, half: int, height: int, windows: int) -> None:
    """A round storey under a battlement. Its courses arch upward, since it is seen from below."""
    ramp, pane = hour.stone.split(), hour.pane.split()

    def course(reach: int) -> tuple[Mask, np.ndarray, np.ndarray]:
        turn = np.arcsin(np.clip((canvas.x - axis) / reach, -1, 1))
        return np.abs(canvas.x - axis) <= reach, turn, np.round(foot - canvas.y - np.cos(turn) * reach / 9).astype(int)

    within, turn, up = course(half)
    body = within & (up < height) & (canvas.y <= foot)
    block = np.floor(turn * half / 9 + up // 5 % 2 / 2).astype(int)
    joints = (up % 5 == 0) | (block != np.roll(block, 1, 1))
    light = 0.5 - turn * 0.25 + (block * 7 + up // 5 * 13) % 5 * 0.025 - joints * 0.17 - (up > height - 10) * 0.15
    canvas.shade(body, ramp, light, 0.2)
    canvas.fill(rim(body, -1, 0), ramp[-1])
    for index in range(windows):
        angle = (index - (windows - 1) / 2) * 0.85
        window = _arch(canvas, round(axis + np.sin(angle) * half), foot - 8 - half // 9, round(3 * np.cos(angle)), 11)
        canvas.fill(grown(window), ramp[0])
        canvas.shade(window, pane, (canvas.y - foot + 22) / 11, 0)
    within, turn, up = course(half + 3)
    tooth = np.floor(turn * half / 5).astype(int) % 2 == 0
    ledge = within & (up >= height - 4 - 2 * tooth) & (up < height + 4 * tooth)
    canvas.fill(grown(ledge), ramp[0])
    canvas.shade(ledge, ramp, 0.66 - turn * 0.25 - (up < height - 3) * 0.2, 0.2)
    canvas.fill(rim(ledge, 0, -1) & (turn < 0.3), ramp[-1])


def _spire(canvas: Canvas, hour: Hour, axis: int, foot: int, half: int, height: int) -> None:
    reach = half * np.clip((canvas.y - foot + height) / height, 0.001, 1) ** 1.35 + 0.6
    cone = (np.abs(canvas.x - axis) <= reach) & (canvas.y <= foot) & (canvas.y > foot - height)
    canvas.fill(grown(cone), "ink0")
    canvas.shade(cone, hour.roof.split(), 0.55 - (canvas.x - axis) / reach * 0.4 - (canvas.y % 4 == 0) * 0.2, 0.2)
    top = foot - height - 8
    canvas.fill(canvas.box(axis, top, 1, 9), "gold2")
    canvas.fill(canvas.polygon([(axis + 1, top), (axis + 7, top + 1), (axis + 13, top + 4), (axis + 1, top + 4)]),
                "red2")


def _tower(canvas: Canvas, hour: Hour) -> None:
    feet = [FOOT - sum(height for _, height in STOREYS[:index]) for index in range(len(STOREYS) + 1)]
    for side, foot, tall in (-56, FOOT, 92), (54, FOOT, 128), (-34, 176, 48):
        _spire(canvas, hour, AXIS + side, foot - tall, 14, 32)
        _drum(canvas, hour, AXIS + side, foot - tall + 28, 10, 26, 1)
        _drum(canvas, hour, AXIS + side, foot, 11, tall - 28, 1)
    _spire(canvas, hour, AXIS, feet[-1] - 2, 24, 52)
    for index, (half, height) in reversed(list(enumerate(STOREYS))):
        _drum(canvas, hour, AXIS, feet[index], half, height, 0 if index in (0, len(STOREYS) - 1) else 2 + index % 2)
    _lantern(canvas, hour, feet[-2] - 2)
    gate = _arch(canvas, AXIS, FOOT, 10, 30)
    canvas.fill(grown(gate, 4), hour.stone.split()[1])
    canvas.fill(grown(gate, 3), hour.stone.split()[5])
    canvas.fill(grown(gate), "ink0")
    canvas.shade(gate, hour.pane.split(), (canvas.y - FOOT + 28) / 26)
    canvas.fill(gate & (canvas.y < FOOT - 17) & ((canvas.x % 4 == 0) | (canvas.y % 5 == 0)), "wood0")


def _foreground(canvas: Canvas, hour: Hour) -> None:
    ramp, chance, parts = hour.grass.split(), random.Random(6), drawings("scenery")
    blades = np.array([chance.randrange(3) for _ in range(WIDTH)])[canvas.x]
    brow = np.minimum(FOOT - 1 + (np.abs(canvas.x - AXIS) / 110) ** 2.4 * 9, 322 + 6 * np.sin(canvas.x / 60))
    for x in [*range(-4, 404, 5), *range(550, WIDTH, 5)]:
        top = int(brow[0, max(x, 0)]) - 12 - chance.randrange(16)
        pine = Canvas(WIDTH, HEIGHT)
        pine.stamp(chance.choice(parts["pine"].frames()), x, top)
        canvas.fill(pine.painted() | canvas.box(x, top + 14, 9, 30), ramp[x % 2])
    hill = canvas.y > brow - blades
    light = 1 - np.hypot((canvas.x - AXIS + 30) / 300, (canvas.y - FOOT + blades * 2) / 62)
    canvas.shade(hill, ramp, 0.2 + np.maximum(light, 0) * 0.8, 0.25)
    canvas.fill(rim(hill, 0, -1) & (canvas.x < AXIS - 12), ramp[-1])
    for step in range(9):
        stone = canvas.oval(AXIS - step * step * 1.1 + step % 2 * 5 - 2, FOOT + 3 + step * 6.4, 10 + step * 1.4, 2.3)
        canvas.fill(shifted(stone, 1, 1), ramp[0])
        canvas.fill(stone, hour.stone.split()[4])
        canvas.fill(rim(stone, 0, -1), hour.pane.split()[1] if step < 3 else hour.stone.split()[5])


def _lantern(canvas: Canvas, hour: Hour, foot: int) -> None:
    """The great window of the top storey: cold until a climb ends."""
    window = _arch(canvas, AXIS, foot - 5, 11, 20)
    canvas.fill(grown(window, 2), hour.stone.split()[5])
    canvas.fill(grown(window), "ink0")
    canvas.shade(window, hour.lantern.split(), 1.1 - np.hypot(canvas.x - AXIS, canvas.y - foot + 12) / 13, 0.6)
    canvas.fill(window & (np.abs(canvas.x - AXIS) == 6), hour.lantern.split()[0])


def _glimmer(name: str, rings: Sequence[tuple[str, ...]], ticks: int) -> Sprite:
    """A point of light. Each frame is its colours, from the middle outward."""
    frames = []
    for colours in rings:
        canvas = Canvas(7, 7)
        for reach, colour in reversed(list(enumerate(colours))):
            away = np.abs(canvas.x - 3), np.abs(canvas.y - 3)
            canvas.fill(away[0] + away[1] + np.minimum(*away) * (name == "star") * 3 <= reach, colour)
        frames.append(canvas.image())
    return Sprite(name, frames, (3, 3), ticks)


def _piece(name: str, canvas: Canvas) -> Sprite:
    """Its origin is the top left corner of the whole picture."""
    return Sprite(name, [canvas.image()]).trimmed()


def sprites() -> Iterator[Sprite]:
    """The Tower is a piece by itself as well as part of the land, so that clouds and fairies can pass behind it."""
    for hour in NIGHT, DAWN:
        land, tower = Canvas(WIDTH, HEIGHT), Canvas(WIDTH, HEIGHT)
        for paint in _sky, _hills, _tower, _foreground:
            paint(land, hour)
        _tower(tower, hour)
        tower.pixels[tower.painted()] = land.pixels[tower.painted()]
        yield from (_piece(f"{hour.name}_land", land), _piece(f"{hour.name}_tower", tower))
        for index, place in enumerate(CLOUDS):
            cloud = Canvas(WIDTH, HEIGHT)
            _cloud(cloud, hour, *place)
            yield _piece(f"{hour.name}_cloud{index}", cloud)
    yield _glimmer("mote", [("stone5", "purple4", "pink1"), ("stone5", "stone5", "pink1", "pink0")], 9)
    yield _glimmer("star", [("blue5",), ("stone5", "blue4"), ("stone5", "blue5", "blue4", "blue2"), ("stone5", "blue4"),
                            ("blue4",)], 8)
