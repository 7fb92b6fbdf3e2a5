"""Trees, put together from drawn trunks and sprays of leaves."""
import math
import random

from PIL import Image

from .drawing import Ramp, blank, outlined, oval, paint, put, source, toned

SMALL = (24, 32)
LARGE = (44, 48)


def crown(size: tuple[int, int], ramp: Ramp, seed: int) -> Image.Image:
    """Rings of sprays, from the outside in, lit as a ball would be."""
    dice = random.Random(seed)
    width, height = size
    reach_x, reach_y = width / 2 - 7, height / 2 - 5.5
    picture = paint(blank(*size), oval(size, (width / 2, height / 2), (reach_x + 3, reach_y + 2)) < 1, ramp[1])
    rings = ((1.0, 15), (0.68, 10), (0.33, 5), (0.0, 1)) if width > 30 else ((1.0, 8), (0.3, 2))
    for reach, count in rings:
        turn = dice.random()
        angles = [(index + turn) * math.tau / count for index in range(count)]
        for angle in sorted(angles, key=lambda around: -math.sin(around)):
            x, y = math.cos(angle) * reach, math.sin(angle) * reach - (1 - reach) * 0.25
            light = round(0.55 - 0.7 * x - 1.25 * y - reach * 0.35)
            spray = dice.choice(toned(source("walls")["spray"], ramp[1:], light - 1))
            put(picture, spray, round(width / 2 + x * reach_x - 5.5), round(height / 2 + y * reach_y - 4))
    return outlined(picture, ramp[0])


def oak(ramp: Ramp, seed: int) -> Image.Image:
    picture = put(blank(*LARGE), source("walls")["trunk"].frames()[0], 11, 34)
    return put(picture, crown((42, 38), ramp, seed), 1, 1)


def sapling(ramp: Ramp, seed: int) -> Image.Image:
    picture = put(blank(*SMALL), source("walls")["sapling_trunk"].frames()[0], 7, 24)
    return put(picture, crown((24, 24), ramp, seed), 0, 3)


def pine(ramp: Ramp, drop: int = 0) -> Image.Image:
    picture = put(blank(*SMALL), source("walls")["sapling_trunk"].frames()[0], 7, 25)
    return put(picture, toned(source("walls")["pine"], ramp)[0], 2, 1 + drop)
