"""A pose, and how a hero's parts are put together to strike it.

Points are pixels from the centre of the footprint, with y downward. Angles are degrees clockwise from screen-right.
"""
from dataclasses import dataclass
from enum import IntEnum
from typing import Optional

from PIL import Image

from ..palette import PALETTE
from . import canvas
from .wardrobe import Part, Point, Wardrobe

REACH = 24
BLADE_CENTRE = (0, -3)


class View(IntEnum):
    """The drawn views, in the order of a part's frames. Facing left is facing right in a mirror."""

    DOWN = 0
    RIGHT = 1
    UP = 2


class Trail(IntEnum):
    """The state of a cloak, scarf or tail, in the order of its frames."""

    REST = 0
    SWAY = 1
    SWING = 2
    FLY = 3


class Depth(IntEnum):
    """Where an arm is drawn: behind everything, between the body and the head, or before everything."""

    BACK = 0
    MIDDLE = 1
    FRONT = 2


@dataclass(frozen=True)
class Arm:
    hand: Point
    depth: Depth = Depth.MIDDLE
    holds: str = ""
    angle: int = 0
    frame: int = 0
    elbow: Optional[Point] = None


@dataclass(frozen=True)
class Pose:
    arms: tuple[Arm, Arm]  # screen-left and screen-right, or near and far when seen from the side
    feet: tuple[Point, Point]
    body: Point = (0, 0)
    head: Point = (0, 0)  # from where it would sit on the body
    trail: Trail = Trail.REST
    mood: str = "calm"
    smear: Optional[tuple[int, int, int]] = None  # from an angle, to an angle, this deep
    marks: tuple[tuple[str, int, Point], ...] = ()  # parts without an outline: name, frame, place
    lying: Optional[Point] = None  # laid on its side, and moved by this


NECK_HEIGHT = -7
CROWN_HEIGHT = -18
SHOULDERS = {View.DOWN: ((-5, -5), (5, -5)), View.RIGHT: ((-1, -5), (1, -5)), View.UP: ((-5, -5), (5, -5))}
HIPS = {View.DOWN: ((-3, -1), (2, -1)), View.RIGHT: ((-2, -1), (0, -1)), View.UP: ((-3, -1), (2, -1))}


def _plus(a: Point, b: Point) -> Point:
    return a[0] + b[0], a[1] + b[1]


def _spread(point: Point, by: int, limit: int) -> Point:
    """A point moved away from the spine, though not past `limit`."""
    x = max(abs(point[0]), min(abs(point[0]) + by, limit)) if abs(point[0]) > 1 else abs(point[0])
    return (x if point[0] > 0 else -x), point[1]


def _held(wardrobe: Wardrobe, view: View, arm: Arm, name: str) -> Part:
    if name.endswith("shield"):
        return wardrobe.part(name, view)
    angle = arm.angle % 360
    slope = min(angle % 180, 180 - angle % 180)
    part = wardrobe.part(f"sword_{min(slope, 90 - slope)}" if name == "sword" else name, arm.frame)
    return canvas.turned(part, slope > 45, 90 < angle < 270, angle > 180)


def _draw_arm(picture: Image.Image, wardrobe: Wardrobe, view: View, pose: Pose, side: int) -> None:
    arm = pose.arms[side]
    shoulder = _plus(_spread(SHOULDERS[view][side], wardrobe.breadth, 9), pose.body)
    hand = arm.hand if arm.holds or arm.elbow else _spread(arm.hand, wardrobe.breadth, 10)
    fist = (wardrobe.part("hand", view), hand)
    elbow = _spread(arm.elbow, wardrobe.breadth, 10) if arm.elbow else shoulder
    sleeve = wardrobe.part("sleeve", view)
    limb = canvas.along(sleeve, shoulder, elbow) + canvas.along(sleeve, elbow, hand)
    # Only an outstretched arm has room to show its bracer.
    cuff = [(wardrobe.part("cuff", view), at) for _, at in limb[-2:]] if len(limb) > 6 else []
    canvas.lay(picture, [*limb, *cuff, fist])
    if arm.holds:
        canvas.lay(picture, [(_held(wardrobe, view, arm, arm.holds), hand)])
        if not arm.holds.endswith("shield"):
            canvas.stamp(picture, *fist)


def _draw_body(picture: Image.Image, wardrobe: Wardrobe, view: View, pose: Pose) -> None:
    trail = [(wardrobe.part(f"trail_{view.name.lower()}", pose.trail), pose.body)]
    if view != View.UP:
        canvas.lay(picture, trail)
    for hip, foot in reversed(list(zip(HIPS[view], pose.feet))):
        foot = _spread(foot, wardrobe.breadth // 2, 6)
        leg = canvas.along(wardrobe.part("leg", view), _plus(hip, pose.body), foot)
        canvas.lay(picture, [*leg, (wardrobe.part("boot", view), foot)])
    canvas.lay(picture, [(wardrobe.part("torso", view), pose.body)])
    if view == View.UP:
        canvas.lay(picture, trail)


def _laid_down(picture: Image.Image, shift: Point) -> Image.Image:
    waist = (canvas.ORIGIN[0], canvas.ORIGIN[1] - 6)
    return picture.rotate(90, center=waist, translate=(shift[0], shift[1] + 4))


def _figure(wardrobe: Wardrobe, view: View, pose: Pose) -> Image.Image:
    figure = canvas.blank()
    for depth in Depth:
        if depth == Depth.MIDDLE:
            _draw_body(figure, wardrobe, view, pose)
        if depth == Depth.FRONT:
            neck = _plus(_plus(pose.body, pose.head), (0, NECK_HEIGHT))
            canvas.lay(figure, [(wardrobe.part("head", view, pose.mood), neck)])
        for side, arm in enumerate(pose.arms):
            if arm.depth == depth:
                _draw_arm(figure, wardrobe, view, pose, side)
    return canvas.outlined(_laid_down(figure, pose.lying) if pose.lying else figure)


def _stroke(wardrobe: Wardrobe, view: View, pose: Pose) -> Image.Image:
    """The sword and its smear alone, or a bow's string, which is too fine to outline."""
    picture, blade = canvas.blank(), canvas.blank()
    if pose.smear:
        tint = PALETTE[wardrobe.colours["4"]]
        picture.alpha_composite(canvas.smear(BLADE_CENTRE, REACH, pose.smear[:2], pose.smear[2], tint))
    for arm in pose.arms:
        if arm.holds == "bow":
            canvas.stamp(picture, _held(wardrobe, view, arm, "string"), arm.hand)
        elif arm.holds == "sword":
            canvas.stamp(blade, _held(wardrobe, view, arm, "sword"), arm.hand)
    picture.alpha_composite(canvas.outlined(blade))
    return picture


def draw(wardrobe: Wardrobe, view: View, pose: Pose) -> Image.Image:
    stroke = _stroke(wardrobe, view, pose)
    picture = Image.alpha_composite(stroke, _figure(wardrobe, view, pose))
    if pose.smear:
        # Above the crown a swing passes before the headgear, or a tall hood would hide the attack.
        picture.alpha_composite(stroke.crop((0, 0, canvas.SIZE, canvas.ORIGIN[1] + CROWN_HEIGHT)))
    for name, frame, at in pose.marks:
        canvas.stamp(picture, wardrobe.part(name, frame), at)
    return picture
