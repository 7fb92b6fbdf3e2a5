"""The light that a chain adds to a sword, at each rank. It is laid over the hero's own frames, one for one."""
import math
from typing import Iterator

import numpy as np
from PIL import Image, ImageOps

from ..heroes import fighting
from ..heroes.figure import BLADE_CENTRE, Pose, View
from ..props.canvas import Canvas
from ..sheet import Sprite

SIZE = 104
# From the rim to the core.
RAMPS = (("teal0", "teal2", "teal3", "stone5"), ("purple0", "pink0", "pink1", "stone5"),
         ("red0", "red2", "gold2", "gold4"))
# The reaches that these are drawn for. The game slides them out or in to the reach that the rules give.
REACHES = {fighting.swing: 24, fighting.stab: 18, fighting.dash: 22}
RANK_REACH = 3
GUARD = 4  # From the hand to where the light starts.


def _crescent(canvas: Canvas, rank: int, reach: int, smear: tuple[int, int, int]) -> None:
    """Deep enough at its head to meet the steel's own."""
    tail, head, depth = smear
    x, y = canvas.x - BLADE_CENTRE[0], canvas.y - BLADE_CENTRE[1]
    share = ((np.degrees(np.arctan2(y, x)) - tail + 180) % 360 - 180) / (head - tail)
    inset = reach + 0.5 - np.hypot(x, y)
    thickness = 0.8 + (depth + RANK_REACH * rank) * depth / 14 * share ** 2
    inside = (share >= 0) & (share <= 1) & (inset >= 0) & (inset < thickness)
    _, deep, bright, core = RAMPS[rank - 1]
    canvas.shade(inside, (core, bright, bright, bright, deep), inset / np.maximum(thickness, 4))


def _blade(canvas: Canvas, rank: int, start: tuple[float, float], angle: int, length: float) -> None:
    turn = math.radians(angle)
    x, y = canvas.x - start[0], canvas.y - start[1]
    along = x * math.cos(turn) + y * math.sin(turn)
    across = np.abs(y * math.cos(turn) - x * math.sin(turn))
    half_width = np.minimum(2.6 + 0.5 * rank, np.minimum((length + 1.5 - along) * 0.65, along + 2.6))
    for inset, colour in zip((0, 1, 1.3 + 0.2 * rank, 1.7 + 0.4 * rank), RAMPS[rank - 1]):
        canvas.paint((across < half_width - inset) & (along > -0.5), colour)


def _frame(view: View, pose: Pose, rank: int, reach: int) -> Image.Image:
    canvas = Canvas(SIZE, SIZE)
    if pose.smear:
        _crescent(canvas, rank, reach, pose.smear)
    arm = next(arm for arm in pose.arms if arm.holds)
    ahead = math.cos(math.radians(arm.angle)), math.sin(math.radians(arm.angle))
    hand = sum((at - centre) * way for at, centre, way in zip(arm.hand, BLADE_CENTRE, ahead))
    # A sword's grid has its middle line half a pixel to one side of the hand.
    side = (0, 0.5) if view == View.RIGHT else (0.5, 0)
    start = arm.hand[0] + ahead[0] * GUARD + side[0], arm.hand[1] + ahead[1] * GUARD + side[1]
    _blade(canvas, rank, start, arm.angle, reach - hand - GUARD)
    return Image.fromarray(canvas.pixels)


def sprites() -> Iterator[Sprite]:
    origin = SIZE // 2, SIZE // 2
    for rank in range(1, len(RAMPS) + 1):
        for poses, reach in REACHES.items():
            for view in View:
                # A swing's last pose, which has no smear, only puts the sword away.
                frames = [_frame(view, pose, rank, reach + rank * RANK_REACH)
                          for pose in poses(view) if pose.smear or poses is not fighting.swing]
                yield Sprite(f"{poses.__name__}{rank}_{view.name.lower()}", frames, origin).trimmed()
                if view == View.RIGHT:
                    yield Sprite(f"{poses.__name__}{rank}_left", [*map(ImageOps.mirror, frames)], origin).trimmed()
