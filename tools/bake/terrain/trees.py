"""Trees, put together from drawn trunks and sprays of leaves."""
import random
from typing import Sequence

from PIL import Image

from .drawing import Ramp, blank, outlined, oval, paint, put, source, toned

SMALL = (24, 32)
LARGE = (44, 48)
# Places and shades of the sprays in a lobe, and places of the lobes in a crown. Later ones hang over earlier ones.
LOBE = ((0, 4, -1.4), (4, 2, -1.3), (-4, 2, -0.8), (3, -2, -0.4), (-4, -1, 0), (0, -4, 0.1), (-1, -1, 0.6))
OAK_LOBES = ((6, 10), (-6, 10), (11, 3), (-11, 3), (8, -6), (-8, -6), (0, 3), (0, -10))
SAPLING_LOBES = ((2, 4), (-1, 4), (0, -2))


def _lobe(picture: Image.Image, centre: tuple[int, int], ramp: Ramp, light: float, dice: random.Random) -> None:
    """A ball of sprays, dark below and bright toward the upper left."""
    for x, y, shade in LOBE:
        spray = dice.choice(toned(source("walls")["spray"], ramp[1:], round(light + shade)))
        put(picture, spray, centre[0] + x - 5 + dice.randint(0, 1), centre[1] + y - 4)


def crown(size: tuple[int, int], lobes: Sequence[tuple[int, int]], ramp: Ramp, seed: int) -> Image.Image:
    dice = random.Random(seed)
    width, height = size
    picture = paint(blank(*size), oval(size, (width / 2, height / 2), (width / 2 - 5, height / 2 - 4)) < 1, ramp[1])
    for x, y in lobes:
        centre = (width // 2 + x + dice.randint(-1, 0), height // 2 + y + dice.randint(-1, 0))
        _lobe(picture, centre, ramp, -0.03 * x - 0.06 * y, dice)
    return outlined(picture, ramp[0])


def canopy(ramp: Ramp, seed: int) -> Image.Image:
    return crown((44, 40), OAK_LOBES, ramp, seed)


def oak(ramp: Ramp, seed: int) -> Image.Image:
    picture = put(blank(*LARGE), source("walls")["trunk"].frames()[0], 11, 34)
    return put(picture, canopy(ramp, seed), 0, seed % 3 - 1)


def grove(ramps: Sequence[Ramp]) -> Image.Image:
    """Pines on the ground that one oak would take."""
    picture = blank(*LARGE)
    for ramp, (x, y) in zip(ramps, ((3, 1), (18, 3), (1, 14), (19, 16), (10, 15))):
        put(picture, pine(ramp), x, y)
    return picture


def sapling(ramp: Ramp, seed: int) -> Image.Image:
    picture = put(blank(*SMALL), source("walls")["sapling_trunk"].frames()[0], 7, 24)
    return put(picture, crown((24, 26), SAPLING_LOBES, ramp, seed), 0, 2)


def pine(ramp: Ramp, drop: int = 0) -> Image.Image:
    picture = put(blank(*SMALL), source("walls")["sapling_trunk"].frames()[0], 7, 25)
    return put(picture, toned(source("walls")["pine"], ramp)[0], 2, 1 + drop)
