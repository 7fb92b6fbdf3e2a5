"""Fighting: the poses of the sword, shield and bow, and of being hit, in each view."""
import math
from dataclasses import replace

from .figure import BLADE_CENTRE, Arm, Depth, Pose, View
from .moves import (BACK, FLY, FRONT, LEFT_STEP, LUNGE, MIDDLE, REST, RIGHT_STEP, SIDE_STAND, STAND, SWAY, SWING, WIDE,
                    arms, standing)
from .wardrobe import Point

GRIP_RADIUS = 10
SWEEPS = {View.DOWN: (165, 127, 90, 53, 15), View.RIGHT: (-75, -37, 0, 37, 75), View.UP: (195, 233, 270, 307, 345)}
FACING = {View.DOWN: (0, 1), View.RIGHT: (1, 0), View.UP: (0, -1)}


def _ahead(view: View, distance: int) -> Point:
    return FACING[view][0] * distance, FACING[view][1] * distance


def _sword(angle: int, depth: Depth, radius: int = GRIP_RADIUS) -> Arm:
    turn = math.radians(angle)
    hand = (BLADE_CENTRE[0] + round(radius * math.cos(turn)), BLADE_CENTRE[1] + round(radius * math.sin(turn)))
    return Arm(hand, depth, "sword", angle)


def _swinging(view: View, frame: int) -> Pose:
    """The body coils, whips round after the blade, overshoots and settles."""
    angle = SWEEPS[view][min(frame, 4)]
    radius = (10, 10, 10, 10, 10, 9, 6)[frame]
    trail = (REST, SWAY, FLY, FLY, SWING, SWING, SWAY)[frame]
    mood = ("grit", "shout", "shout", "shout", "shout", "grit", "calm")[frame]
    if view == View.RIGHT:
        body = ((-1, 0), (1, -1), (3, 0), (3, 1), (2, 2), (2, 1), (1, 0))[frame]
        head = ((-1, 0), (-1, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 0))[frame]
        blade = _sword(37 if frame == 6 else angle, BACK if frame < 2 else FRONT, radius)
        free = Arm((body[0] - 6, -4), BACK) if frame > 1 else Arm((body[0] - 4, -3))
        return Pose((blade, free), LUNGE if 0 < frame < 6 else SIDE_STAND, body, head, trail, mood)
    twist = (-2, -1, 0, 1, 2, 2, 1)[frame]
    body = (twist, (0, 1, 2, 2, 1, 1, 0)[frame] if view == View.DOWN else (1, 0, -1, -1, 0, 1, 0)[frame])
    head = ((-1, -1, 0, 1, 1, 0, 0)[frame], (1, 1, 1, 1, 1, 1, 0)[frame])
    blade = _sword(angle, FRONT if view == View.DOWN else BACK, radius)
    pair = (blade, Arm((twist + 7, body[1] - 3), BACK)) if frame < 3 else (Arm((twist - 7, body[1] - 3), BACK), blade)
    feet = (WIDE, ((-4, 4), (3, 2)), ((-3, 5), (3, 2)), ((-4, 2), (3, 5)), ((-4, 2), (4, 4)), WIDE, STAND)[frame]
    if view == View.UP:
        feet = ((feet[0][0], min(feet[0][1], 3)), (feet[1][0], min(feet[1][1], 3)))
    return Pose(pair, feet, body, head, trail, mood)


def swing(view: View) -> list[Pose]:
    sweep = SWEEPS[view]
    way = 1 if sweep[1] > sweep[0] else -1
    smears = [(sweep[0] - 18 * way, sweep[0], 5), (sweep[0] - 15 * way, sweep[1], 10),
              (sweep[0] - 10 * way, sweep[2], 12), (sweep[0], sweep[3], 12), (sweep[1], sweep[4], 10),
              (sweep[2], sweep[4], 3), None]
    return [replace(_swinging(view, frame), smear=smear) for frame, smear in enumerate(smears)]


def _thrust(view: View, blade: str, grip: int) -> tuple[Arm, Arm]:
    """A blade straight ahead, gripped this far out. Facing up it is held beside the head, which would hide it."""
    if view == View.RIGHT:
        return Arm((grip, -4), FRONT, blade), Arm((-5, -4), BACK)
    if view == View.DOWN:
        return Arm((-2, grip - 3), FRONT, blade, 90), Arm((7, -5), BACK)
    return Arm((-7, -2), BACK), Arm((10, -grip - 3), FRONT, blade, 270, elbow=(9, -4))


def stab(view: View) -> list[Pose]:
    feet = LUNGE if view == View.RIGHT else LEFT_STEP
    return [Pose(_thrust(view, "dirk", grip), feet, _ahead(view, lean), (0, 1), trail, mood)
            for grip, lean, trail, mood in ((4, 0, SWAY, "grit"), (6, 1, SWING, "shout"), (2, 0, REST, "calm"))]


def dash(view: View) -> list[Pose]:
    strides = (LEFT_STEP, ((-3, 2), (2, 2)), RIGHT_STEP)
    if view == View.RIGHT:
        strides = (((4, 2), (-7, 1)), ((-1, 3), (-3, 0)), ((-7, 1), (4, 2)))
    lean = 2 if view == View.RIGHT else 0
    return [Pose(_thrust(view, "sword", 8), feet, (lean // 2, bob + 2 * (view == View.DOWN)), (lean, 1), trail, "shout")
            for feet, bob, trail in zip(strides, (-1, 0, -1), (FLY, SWING, FLY))]


def shield(view: View, kind: str = "shield") -> list[Pose]:
    def guard(give: int) -> tuple[Arm, Arm]:
        if view == View.RIGHT:
            return Arm((8 - give, -3), FRONT, kind), Arm((-4 - give, -2), BACK)
        if view == View.DOWN:
            return Arm((-7, -2 - give)), Arm((2, -give), FRONT, kind)
        return Arm((-9, -11 + give), BACK, kind), Arm((7, -2 + give), BACK)

    edge = {View.DOWN: (7, -5), View.RIGHT: (10, -8), View.UP: (-13, -16)}[view]
    raised = Pose(guard(0), WIDE, (0, 1), (int(view == View.UP), 0),
                  marks=(("glint", 0, edge),) if kind == "bright_shield" else ())
    back = _ahead(view, -1)
    return [raised, Pose(guard(1), WIDE, (back[0] * 2, back[1] + 1), (back[0], 1), SWING, "wince",
                         marks=(("glint", 1, edge),))]


def bright_shield(view: View) -> list[Pose]:
    return shield(view, "bright_shield")


def bow(view: View) -> list[Pose]:
    poses = []
    for frame, (lean, trail, mood) in enumerate(((-1, REST, "grit"), (0, SWING, "shout"), (0, SWAY, "calm"))):
        out = (0, 1, -1)[frame]
        if view == View.RIGHT:
            pair = (Arm(((3, -4), (-5, -6), (-3, -3))[frame], FRONT), Arm((11 + out, -4), MIDDLE, "bow", 0, frame))
        elif view == View.DOWN:
            pair = (Arm(((-1, -3), (-8, -6), (-7, -3))[frame]), Arm((0, 4 + out), FRONT, "bow", 90, frame))
        else:
            pair = (Arm((-3, -22 - out), BACK, "bow", 270, frame), Arm(((7, -7), (9, -4), (7, -2))[frame], BACK))
        poses.append(Pose(pair, WIDE, _ahead(view, lean), (0, int(view == View.UP)), trail, mood))
    return poses


def hurt(view: View) -> list[Pose]:
    if view == View.RIGHT:
        return [Pose(arms(view, (4, -6), (6, -9)), ((3, 1), (0, 2)), (-2, -1), (-2, 0), REST, "wince"),
                Pose(arms(view, (2, -2), (5, -4)), ((2, 3), (-4, 3)), (-2, 1), (-1, 1), SWAY, "wince")]
    return [Pose(arms(view, (-9, -8), (9, -8)), ((-5, 1), (4, 2)), (0, -2), (-1, 0), FLY, "wince"),
            Pose(arms(view, (-8, -3), (8, -4)), WIDE, (0, 0), (1, 1), SWAY, "wince")]


def stagger(view: View) -> list[Pose]:
    poses = []
    for rock, trail in ((0, SWING), (1, SWAY)):
        if view == View.RIGHT:
            pair = (Arm((5, -4 - rock)), Arm((-11, -5 + rock * 2), FRONT, "shield"))
            pose = Pose(pair, ((3, 2 - rock), (-3, 3)), (-1, 0), (-1 - rock, rock))
        else:
            pair = (Arm((-9, -6 + rock * 2)), Arm((12, -4 + rock), BACK, "shield"))
            pose = Pose(pair, ((-5, 1 + rock), (3, 3)), (1, 0), (1 - rock * 2, rock))
        poses.append(replace(pose, trail=trail, mood="shock", marks=(("sweat", 0, (-10 - rock, -17 + rock * 2)),)))
    return poses


def fall(view: View) -> list[Pose]:
    """Struck, reeling, on the knees, toppling, a bounce, and still."""
    side = view == View.RIGHT
    limp = arms(view, (1, 2), (3, 1)) if side else arms(view, (-7, 2), (7, 2))
    flung = replace(hurt(view)[0], body=(0, 0), head=(0, 0), trail=REST)
    return [
        hurt(view)[0],
        replace(hurt(view)[1], mood="shock"),
        Pose(limp, WIDE, (0, 3), (-1, 1), REST, "blink"),
        replace(flung, lying=(-1, -4)),
        replace(flung, head=(-1, 1), lying=(-2, 1)),
        replace(standing(view), mood="blink", lying=(-2, 0)),
    ]


def victory() -> list[Pose]:
    def salute(hop: int, glint: int) -> Pose:
        pair = (Arm((-10, -14 - hop), FRONT, "sword", 270), Arm((6, -3 - hop)))
        feet = ((-4, 3), (3, 3))
        return Pose(pair, feet, (0, -hop), (1, 0), (SWAY, SWING)[glint], "cheer",
                    marks=(("glint", glint, (-10, -27 - hop)),))

    return [salute(0, 0), salute(1, 1), salute(1, 0), replace(salute(0, 1), marks=())]
