"""Seamless ground textures, from noise and from small drawings strewn about."""
import random
from typing import Optional, Sequence

import numpy as np
from PIL import Image

from .drawing import Array, Ramp, blank, moved, paint, put, source, toned

WATER_PHASES = 4


def noise(size: int, grain: int, seed: int) -> Array:
    """Smooth noise from 0 to 1 that wraps, with bumps `grain` pixels apart."""
    dice = random.Random(seed)
    count = size // grain
    knots = np.array([[dice.random() for _ in range(count)] for _ in range(count)])
    index, part = np.divmod(np.arange(size), grain)
    blend = (part / grain) ** 2 * (3 - 2 * part / grain)
    rows = knots[index] * (1 - blend[:, None]) + knots[(index + 1) % count] * blend[:, None]
    return rows[:, index] * (1 - blend) + rows[:, (index + 1) % count] * blend


def clouds(size: int, seed: int) -> Array:
    """Noise with broad shapes and ragged edges."""
    broad = moved(noise(size, 32, seed), 7, 5) * 0.55 + moved(noise(size, 16, seed + 1), 3, 11) * 0.3
    return broad + noise(size, 4, seed + 2) * 0.09 + noise(size, 2, seed + 3) * 0.06


def plain(size: int, colour: str) -> Image.Image:
    return paint(blank(size, size), np.ones((size, size), bool), colour)


def mottled(size: int, base: str, patches: str, seed: int) -> Image.Image:
    return paint(plain(size, base), clouds(size, seed) > 0.55, patches)


def strew(texture: Image.Image, parts: Sequence[Image.Image], spacing: int, seed: int, share: float = 0.6,
          phase: int = 0, where: Optional[Array] = None) -> Image.Image:
    """Scatters parts about `spacing` apart, everywhere or `where`. A later `phase` shows each place's next part."""
    dice = random.Random(seed)
    size = texture.width
    for row in range(size // spacing):
        for column in range(size // spacing):
            x = column * spacing + row % 2 * spacing // 2 + dice.randrange(spacing * 2 // 3)
            y = row * spacing + dice.randrange(spacing * 2 // 3)
            part = parts[(dice.randrange(len(parts)) + phase) % len(parts)]
            if dice.random() < share and (where is None or where[y % size, x % size]):
                for left, top in ((x, y), (x - size, y), (x, y - size), (x - size, y - size)):
                    put(texture, part, left, top)
    return texture


def ground(size: int, ramp: Ramp, litter: str, seed: int, share: float = 0.5) -> Image.Image:
    """The ramp is the litter's shade, the ground, its patches and the litter's light."""
    parts = toned(source("ground")[litter], (ramp[0], ramp[3]))
    return strew(mottled(size, ramp[1], ramp[2], seed), parts, 16, seed, share)


def water(ramp: Ramp, seed: int) -> list[Image.Image]:
    """The ramp is a ripple's shade, the water, a ripple's crest and a glint."""
    frames = []
    for phase in range(WATER_PHASES):
        frame = plain(128, ramp[1])
        strew(frame, toned(source("ground")["ripple"], (ramp[0], ramp[2])), 16, seed, 0.8, phase)
        frames.append(strew(frame, toned(source("ground")["glint"], ramp[3:]), 32, seed + 1, 0.6, phase))
    return frames


def slabs(size: int, unit: int, seed: int) -> Array:
    """Numbers each pixel by its slab, in a paving of squares and oblongs one or two units long."""
    dice = random.Random(seed)
    count = size // unit
    numbers = np.zeros((count, count), int)
    for y, x in np.ndindex(count, count):
        for width, height in (dice.choice(((2, 2), (2, 2), (2, 1), (2, 1), (1, 2))), (2, 1), (1, 1)):
            place = np.ix_(np.arange(y, y + height) % count, np.arange(x, x + width) % count)
            if not numbers[place].any():
                numbers[place] = y * count + x + 1
    return moved(np.kron(numbers, np.ones((unit, unit), int)), 3, 5)


def cobbles(size: int, unit: int, seed: int) -> Array:
    """Numbers each pixel by its stone, among rounded stones about `unit` pixels across."""
    dice = random.Random(seed)
    y, x = np.mgrid[:size, :size]
    distances = []
    for row, column in np.ndindex(size // unit, size // unit):
        across = (x - (column + row % 2 / 2 + dice.random() * 0.7) * unit + size / 2) % size - size / 2
        down = (y - (row + dice.random() * 0.7) * unit + size / 2) % size - size / 2
        distances.append(np.hypot(across, down * 1.25))
    return np.argmin(distances, axis=0) + 1


def joints(stones: Array) -> Array:
    return (stones != moved(stones, -1, 0)) | (stones != moved(stones, 0, -1))


def paving(stones: Array, ramp: Ramp, seed: int) -> Image.Image:
    """The ramp is the joints, most stones, the other stones, and the lit edge. Stone 0 is left clear."""
    dice = random.Random(seed)
    other = np.array([dice.random() < 0.35 for _ in range(stones.max() + 1)])[stones]
    laid = stones > 0
    picture = paint(paint(blank(len(stones), len(stones)), laid, ramp[1]), laid & other, ramp[2])
    paint(picture, laid & moved(joints(stones), 0, 1), ramp[3])
    return paint(picture, joints(stones), ramp[0])


def boulders(stones: Array, ramp: Ramp) -> Image.Image:
    """Stones that bulge. The ramp is the gaps, then their shaded side, body, lit side and brightest edge."""
    def near(x: int, y: int) -> Array:
        return stones != moved(stones, -x, -y)

    picture = blank(len(stones), len(stones))
    for mask, colour in ((stones > 0, ramp[2]), (near(-2, -4), ramp[3]), (near(-1, -1) & near(0, -1), ramp[4]),
                         (near(2, 4), ramp[1]), (near(1, 0) | near(0, 1), ramp[0])):
        paint(picture, mask, colour)
    return picture


def thicket(ramp: Ramp, seed: int) -> Image.Image:
    leaves = plain(64, ramp[0])
    for shift in (-2, -1):
        strew(leaves, toned(source("walls")["spray"], ramp, shift), 8, seed + shift, 0.8)
    return leaves


def overgrow(texture: Image.Image, thickness: Array, ramp: Ramp, seed: int) -> Image.Image:
    """Moss, in specks where `thickness` is near 0 and in cushions where it nears 1."""
    moss = thickness > noise(texture.width, 2, seed) * 0.5 + noise(texture.width, 4, seed) * 0.5
    return paint(paint(texture, moss, ramp[0]), moss & ~moved(moss, 0, 1) & moved(moss, 0, -2), ramp[1])


def thinned(stones: Array, keep: Array) -> Array:
    """Takes out every stone that lies mostly outside `keep`."""
    share = np.bincount(stones.ravel(), keep.ravel()) / np.maximum(np.bincount(stones.ravel()), 1)
    return np.where(share[stones] > 0.5, stones, 0)
