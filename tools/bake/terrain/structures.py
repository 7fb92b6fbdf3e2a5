"""Stairs, bridges and tubes. Each sprite's origin is the top left corner of its cell; a bridge's, of its deck."""
import numpy as np
from PIL import Image, ImageOps

from ..palette import PALETTE
from ..sheet import Sprite
from .drawing import CELL, RISE, Ramp, blank, outlined, oval, paint, put, source, tone, toned

# How far the top step reaches over the lip of its plateau.
LANDING = 3
# A tube's tones from its lit side to its shaded side, lying east and lying north.
EAST_TUBE = "0345555444444333333222110"
NORTH_TUBE = "03455544443333222110"


def _box(picture: Image.Image, colour: str, x: int, y: int, width: int, height: int) -> None:
    picture.paste(PALETTE[colour], (x, y, x + width, y + height))


def _rows(ramp: Ramp, tones: str, kerbs: int) -> Image.Image:
    """Steps that run across the picture, a tone to a row, with a kerb on the left (1) and the right (2)."""
    picture = blank(CELL, len(tones))
    for y, digit in enumerate(tones):
        _box(picture, ramp[int(digit)], 0, y, CELL, 1)
        _box(picture, tone(ramp, int(digit) - 1), y // 5 * 7 % 11 + 3, y, 1, 1)
        if kerbs & 1:
            _box(picture, tone(ramp, int(digit) - 1), 3, y, 2, 1)
    for x in [x for bit, x in ((1, 0), (2, CELL - 4)) if kerbs & bit]:
        _box(picture, ramp[0], x, 0, 4, len(tones))
        _box(picture, ramp[4], x + 1, 1, 2, len(tones) - 2)
        _box(picture, ramp[5], x + 1, 1, 1, len(tones) - 5)
        _box(picture, ramp[2], x + 1, len(tones) - 4, 2, 3)
    return picture


def _side_flight(ramp: Ramp, kerbs: int, heights: tuple[int, ...]) -> Image.Image:
    """Steps that climb to the right, with an edge to the north (1) and a side wall to the south (2)."""
    picture = blank(CELL + LANDING, CELL + RISE)
    for step, height in enumerate(heights):
        x, top = step * 4, RISE - height
        light = 3 + (height > 3) + (height > 9)
        _box(picture, ramp[light], x, top, 4, CELL)
        if step < 4:
            _box(picture, ramp[1 + (height > 6)], x, top, 1, CELL)
            _box(picture, tone(ramp, light + 1), x + 1, top, 1, CELL)
            _box(picture, ramp[light - 1], x + 2, top + step * 7 % 11 + 2, 2, 1)
        if kerbs & 1:
            _box(picture, ramp[0], x, top, 4, 1)
            _box(picture, ramp[0], x, top, int(step < 4), 4)
        if kerbs & 2 and step < 4:
            _box(picture, ramp[2], x, top + CELL, 4, height)
            for course in range(0, height, 3):
                _box(picture, ramp[3], x + (course + step) % 2, top + CELL + course, 3, 1)
            _box(picture, ramp[0], x, CELL + RISE - 1, 4, 1)
    return picture


def stairs(ramp: Ramp) -> list[Sprite]:
    """Flights are named for the way they climb. Steps are the level cells that lead up to a flight."""
    kerbs = range(4)
    right = [_side_flight(ramp, kerb, (3, 6, 9, 12, 12)) for kerb in kerbs]
    steps = [_side_flight(ramp, kerb, (1, 1, 2, 2)) for kerb in kerbs]
    return [
        Sprite("stairs_up", [_rows(ramp, "5555621556215562144521445114511", kerb) for kerb in kerbs], (0, RISE + 3)),
        Sprite("stairs_down", [_rows(ramp, "143314441544165526555", kerb) for kerb in kerbs], (0, 5)),
        Sprite("stairs_right", right, (0, RISE)),
        Sprite("stairs_left", [ImageOps.mirror(frame) for frame in right], (LANDING, RISE)),
        Sprite("steps_north", [_rows(ramp, "3441344134413441", kerb) for kerb in kerbs]),
        Sprite("steps_east", steps, (0, RISE)),
    ]


def bridge(style: str, ramp: Ramp, deck_ramp: Ramp) -> list[Sprite]:
    parts = {name: source("structures")[f"{style}_{name}"]
             for name in ("rail_north", "rail_south", "rail_side", "post", "pier")}
    deck = toned(source("structures")[f"{style}_deck"], deck_ramp)
    return [Sprite("bridge_east", deck),
            Sprite("bridge_north", [frame.transpose(Image.TRANSPOSE) for frame in deck]),
            *(Sprite(f"bridge_{name}", toned(part, ramp), part.pair("origin")) for name, part in parts.items())]


def _barrel(skin: str, ramp: Ramp, profile: str) -> Image.Image:
    rows = source("structures")[skin].rows
    picture = blank(CELL, len(profile))
    for y, x in np.ndindex(len(profile), CELL):
        shade = max(1, int(profile[y]) + int(rows[y % CELL][0][x]) - 3) if profile[y] != "0" else 0
        picture.putpixel((x, y), PALETTE[tone(ramp, shade)])
    return picture


def _mouth(size: tuple[int, int], rim: Ramp, thickness: tuple[float, float]) -> Image.Image:
    """A ring around the dark inside."""
    centre = (size[0] / 2, size[1] / 2)
    radii = (centre[0] - 1, centre[1] - 1)
    ring = oval(size, centre, radii) < 1
    hole = (radii[0] - thickness[0], radii[1] - thickness[1])
    picture = paint(blank(*size), ring, rim[4])
    paint(picture, ring & (oval(size, (centre[0] - 1, centre[1] - 2), radii) < 1), rim[5])
    paint(picture, oval(size, centre, (hole[0] + 0.8, hole[1] + 0.8)) < 1, rim[2])
    inside = oval(size, centre, hole) < 1
    paint(picture, inside, rim[1])
    paint(picture, inside & (oval(size, (centre[0], centre[1] - 3), hole) < 1.05), "ink0")
    return outlined(picture, rim[0])


def tube(skin: str, vent: list[Image.Image], ramp: Ramp, rim: Ramp, mossy: bool) -> list[Sprite]:
    east = _barrel(skin, ramp, EAST_TUBE)
    north = _barrel(skin, ramp, NORTH_TUBE).transpose(Image.TRANSPOSE)
    growth = source("structures")["moss"].frames() if mossy else [blank(1, 1)]
    side = _mouth((12, 27), rim, (1.8, 3))
    far = _mouth((22, 12), rim, (3, 1.8))
    stub = east.crop((0, 0, 10, east.height))
    _box(stub, ramp[1], 9, 0, 1, east.height)
    cap = paint(_mouth((22, 18), rim, (3, 3)), oval((22, 18), (11, 9), (7, 5)) < 1, rim[4])
    paint(cap, abs(oval((22, 18), (11, 9), (4, 2.8)) - 1) < 0.2, rim[3])
    joint = put(put(put(blank(22, 30), north, 1, 13), north, 1, 9), cap)
    _box(joint, ramp[0], 2, 29, 18, 1)
    return [
        Sprite("tube_east", [put(east.copy(), moss, 0, 1) for moss in growth], (0, 9)),
        Sprite("tube_north", [put(north.copy(), moss, 2, 4) for moss in growth], (2, RISE)),
        Sprite("tube_joint", [joint], (3, 14)),
        Sprite("tube_end_left", [side], (7, 10)),
        Sprite("tube_end_right", [side], (-11, 10)),
        Sprite("tube_end_up", [far], (3, RISE + 7)),
        Sprite("tube_end_down", [_mouth((22, 22), rim, (2.6, 2.6))], (3, 5)),
        Sprite("tunnel_left", [put(put(blank(16, 27), stub, 6, 1), side)], (12, 10)),
        Sprite("tunnel_right", [put(put(blank(16, 27), ImageOps.mirror(stub), 0, 1), side, 4, 0)], (-12, 10)),
        Sprite("tunnel_up", [put(put(blank(22, 15), north, 1, 6), far)], (3, RISE + 11)),
        Sprite("tunnel_down", [_mouth((24, 30), rim, (3.2, 3.2)).crop((0, 0, 24, 18))], (4, 1)),
        Sprite("tube_vent", vent, (0, RISE)),
    ]
