"""Getting about: the poses of standing, walking, carrying and pushing, in each view."""
from dataclasses import replace

from .figure import Arm, Depth, Pose, Trail, View
from .wardrobe import Point

BACK, MIDDLE, FRONT = Depth.BACK, Depth.MIDDLE, Depth.FRONT
REST, SWAY, SWING, FLY = Trail.REST, Trail.SWAY, Trail.SWING, Trail.FLY

Feet = tuple[Point, Point]

STAND: Feet = ((-3, 3), (2, 3))
WIDE: Feet = ((-5, 3), (4, 3))
LEFT_STEP: Feet = ((-3, 4), (2, 1))
RIGHT_STEP: Feet = ((-3, 1), (2, 4))
SIDE_STAND: Feet = ((-3, 3), (1, 3))
LUNGE: Feet = ((-5, 3), (4, 3))


def arms(view: View, first: Point, second: Point) -> tuple[Arm, Arm]:
    """Two empty hands, each on its usual side of the body."""
    return Arm(first, BACK if view == View.UP else MIDDLE), Arm(second, MIDDLE if view == View.DOWN else BACK)


def standing(view: View) -> Pose:
    if view == View.RIGHT:
        return Pose(arms(view, (-2, -1), (2, -2)), SIDE_STAND)
    return Pose(arms(view, (-6, -2), (6, -2)), STAND)


def _lowered(arm: Arm) -> Arm:
    return replace(arm, hand=(arm.hand[0], arm.hand[1] + 1))


def idle(view: View) -> list[Pose]:
    rest = standing(view)
    breath = replace(rest, body=(0, 1), arms=(_lowered(rest.arms[0]), _lowered(rest.arms[1])))
    return [rest, replace(rest, head=(0, 1)), breath, replace(rest, trail=SWAY)]


def walk(view: View) -> list[Pose]:
    if view == View.RIGHT:
        return [
            Pose(arms(view, (-4, -3), (5, -3)), ((3, 3), (-5, 2)), (1, 0), (0, 0), SWAY),
            Pose(arms(view, (-3, -1), (4, -2)), ((1, 3), (-4, 1)), (1, 1), (0, 0), SWAY),
            Pose(arms(view, (0, -3), (1, -3)), ((-2, 3), (1, 1)), (1, -1), (0, 0), SWING),
            Pose(arms(view, (4, -3), (-4, -3)), ((-5, 2), (3, 3)), (1, 0), (0, 0), SWING),
            Pose(arms(view, (3, -2), (-3, -1)), ((-4, 1), (1, 3)), (1, 1), (0, 0), SWAY),
            Pose(arms(view, (-1, -3), (1, -3)), ((1, 1), (-2, 3)), (1, -1), (0, 0), SWING),
        ]
    return [
        Pose(arms(view, (-6, -4), (5, -1)), LEFT_STEP, (0, 0), trail=SWAY),
        Pose(arms(view, (-6, -3), (5, 0)), ((-3, 4), (2, 2)), (0, 1), trail=SWAY),
        Pose(arms(view, (-6, -3), (6, -3)), ((-3, 3), (2, 2)), (0, -1)),
        Pose(arms(view, (-5, -1), (6, -4)), RIGHT_STEP, (0, 0), trail=SWING),
        Pose(arms(view, (-5, 0), (6, -3)), ((-3, 2), (2, 4)), (0, 1), trail=SWING),
        Pose(arms(view, (-6, -3), (6, -3)), ((-3, 2), (2, 3)), (0, -1)),
    ]


def _overhead(view: View, pose: Pose) -> Pose:
    """The same pose with the head ducked under a load. The hands stay put, since the load does."""
    if view == View.RIGHT:
        raised = (Arm((-4, -17), FRONT, elbow=(-5, -8)), Arm((6, -19), BACK, elbow=(6, -8)))
    else:
        raised = (Arm((-6, -18), FRONT, elbow=(-9, -9)), Arm((6, -18), FRONT, elbow=(9, -9)))
    return replace(pose, arms=raised, body=(0, max(pose.body[1], 0)), head=(pose.head[0], 1))


def carry_idle(view: View) -> list[Pose]:
    return [_overhead(view, standing(view)), _overhead(view, replace(standing(view), body=(0, 1)))]


def carry(view: View) -> list[Pose]:
    steps = walk(view)
    return [_overhead(view, steps[index]) for index in (1, 2, 4, 5)]


def lift(view: View) -> list[Pose]:
    low, high = {
        View.DOWN: ((Arm((-4, 3), FRONT), Arm((4, 3), FRONT)), (Arm((-8, -8), FRONT), Arm((8, -8), FRONT))),
        View.RIGHT: (arms(view, (7, 1), (9, -1)), (Arm((8, -7), FRONT), Arm((10, -10), BACK))),
        View.UP: (arms(view, (-7, -5), (7, -5)), arms(view, (-10, -10), (10, -10))),
    }[view]
    lean = 2 if view == View.RIGHT else 0
    return [Pose(low, WIDE, (0, 2), (lean, 1), SWAY, "grit"), Pose(high, WIDE, (0, 1), (-lean // 2, 0), SWING, "wince")]


def throw(view: View) -> list[Pose]:
    if view == View.RIGHT:
        return [Pose((Arm((8, -11), FRONT), Arm((11, -14), BACK)), LUNGE, (1, -1), (0, 0), SWING, "shout"),
                Pose(arms(view, (9, -2), (11, -4)), ((-5, 1), (4, 3)), (3, 1), (2, 1), FLY, "shout")]
    if view == View.DOWN:
        return [Pose((Arm((-8, -11), FRONT), Arm((8, -11), FRONT)), STAND, (0, -1), (0, 0), SWING, "shout"),
                Pose((Arm((-3, 3), FRONT), Arm((3, 3), FRONT)), LEFT_STEP, (0, 2), (0, 1), FLY, "shout")]
    return [Pose((Arm((-9, -19), FRONT), Arm((9, -19), FRONT)), STAND, (0, -1), (0, 0), SWING),
            Pose(arms(view, (-10, -11), (10, -11)), LEFT_STEP, (0, -2), (0, 1), FLY)]


def push(view: View) -> list[Pose]:
    strides: tuple[Feet, ...]
    if view == View.RIGHT:
        hands, strides = arms(view, (7, -3), (8, -5)), (((-7, 3), (0, 3)), ((-4, 2), (-2, 3)), ((0, 3), (-7, 3)),
                                                        ((-2, 3), (-4, 2)))
    elif view == View.DOWN:
        hands, strides = (Arm((-4, 2), FRONT), Arm((4, 2), FRONT)), (((-5, 1), (3, 3)), WIDE, ((-4, 3), (4, 1)), WIDE)
    else:
        hands, strides = arms(view, (-9, -9), (9, -9)), (((-4, 4), (3, 2)), WIDE, ((-4, 2), (3, 4)), WIDE)
    head = (1, 1) if view == View.RIGHT else (0, 1)
    return [Pose(hands, feet, (0, 1 - step % 2), head, (SWAY, REST)[step % 2], ("wince", "grit")[step % 2])
            for step, feet in enumerate(strides)]
