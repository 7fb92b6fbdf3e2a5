"""Poses for whatever walks: a drawn body is squashed, made to step, and given what it holds."""
from dataclasses import dataclass, field
from typing import Callable, Iterator, Mapping, Optional, Sequence

import numpy as np
from PIL import Image, ImageOps

from ..sheet import Sprite
from ..terrain.drawing import blank, oval, paint, put
from .parts import frames, source

SIDE = 112
ORIGIN = (56, 72)
STEPS = {"down": (0, 1), "up": (0, -1), "right": (1, 0)}
# In eighths of a turn, clockwise from straight up.
BEARINGS = {"up": 0, "right": 2, "down": 4}


@dataclass(frozen=True)
class Layer:
    """A picture, with its middle that far from the figure's origin."""

    picture: Image.Image
    x: int
    y: int
    behind: bool = False


@dataclass(frozen=True)
class Look:
    """One frame, in terms that any figure can follow."""

    step: int = 0  # Which foot is raised: -1, 1 or neither.
    squash: int = 0  # Rows lost; a stretch if negative.
    lean: int = 0  # Pixels toward the way it faces.
    eyes: str = "open"  # Or "angry" or "shut".
    act: str = "rest"  # Or "ready", "strike", "spent", "brace" or "conjure".
    beat: int = 0  # How far through the act.
    sway: int = 0


POSES = {
    "walk": [Look(), Look(step=1, squash=-1, beat=1), Look(beat=2), Look(step=-1, squash=-1, beat=3)],
    "wind_up": [Look(squash=2, lean=-2, eyes="angry", act="ready", sway=side) for side in (-1, 0)],
    "strike": [Look(step=1 - beat % 2 * 2, squash=-1, lean=2, eyes="angry", act="strike", beat=beat)
               for beat in range(4)],
    "recover": [Look(squash=squash, act="spent") for squash in (2, 1)],
    "hurt": [Look(squash=-2, lean=-2, eyes="shut", act="spent")],
    "dazed": [Look(squash=2, eyes="shut", act="spent", sway=side) for side in (-1, 0, 1, 0)],
}
BOSS_POSES = {
    **POSES,
    "brace": [Look(step=side, squash=4, lean=-3, eyes="angry", act="brace") for side in (-1, 0)],
    "rush": [Look(step=side, squash=3, lean=3, eyes="angry", act="brace") for side in (-1, 1)],
    "conjure": [Look(squash=-2, eyes="angry", act="conjure", beat=beat) for beat in range(2)],
}
TICKS = {"walk": 8, "dazed": 9, "recover": 14}


def squashed(picture: Image.Image, rows: int, at: float = 0.62) -> Image.Image:
    """Loses that many rows part of the way down, or repeats them if negative."""
    cut = int(picture.height * at)
    pixels = np.asarray(picture)
    return Image.fromarray(np.concatenate([pixels[:cut], pixels[cut + rows:]]))


def stepped(picture: Image.Image, legs: int, side: int) -> Image.Image:
    if not legs or not side:
        return picture
    pixels, half = np.array(picture), picture.width // 2
    foot = pixels[-legs - 2:, :half] if side < 0 else pixels[-legs - 2:, half:]
    foot[1:-1] = foot[2:]
    foot[-1] = 0
    return Image.fromarray(pixels)


def gripped(file: str, name: str, eighths: int, colours: Optional[Mapping[str, str]] = None) -> Image.Image:
    """A sword at that bearing, with its grip in the middle of the picture."""
    name += "_slant" * (eighths % 2)
    x, y = source(file)[name].pair("origin")
    return put(blank(61, 61), frames(file, name, colours)[0], 29 - x, 29 - y).rotate(-90 * (eighths % 8 // 2))


def sweep(eighths: int, reach: int, colour: str) -> Image.Image:
    """The trail behind a sword that has swung clockwise to that bearing."""
    size = (2 * reach + 3,) * 2
    y, x = np.mgrid[:size[0], :size[0]] - reach - 1
    behind = (eighths * np.pi / 4 - np.arctan2(x, -y)) % (2 * np.pi) / 1.3
    distance = oval(size, (reach + 1.5,) * 2, (reach, reach))
    trail = (behind < 1) & (distance < 1) & (distance > 0.62 + behind * 0.38)
    return paint(paint(blank(*size), trail, colour), trail & (distance > 0.88), "stone5")


@dataclass(frozen=True)
class Figure:
    """`dress` gives the layers for a view and a look."""

    name: str
    dress: Callable[[str, Look], Sequence[Layer]]
    poses: Mapping[str, Sequence[Look]] = field(default_factory=lambda: POSES)

    def frame(self, view: str, look: Look) -> Image.Image:
        picture, (ahead_x, ahead_y) = blank(SIDE, SIDE), STEPS[view]
        for layer in sorted(self.dress(view, look), key=lambda layer: not layer.behind):
            put(picture, layer.picture,
                ORIGIN[0] + layer.x + look.lean * ahead_x + look.sway - layer.picture.width // 2,
                ORIGIN[1] + layer.y + look.lean * ahead_y - layer.picture.height // 2)
        return picture

    def defeat(self) -> Sprite:
        """It reels, and then comes apart in bands that drift upward."""
        reeling = np.asarray(self.frame("down", POSES["hurt"][0]))
        y, x = np.mgrid[:SIDE, :SIDE]
        pictures = [Image.fromarray(np.roll(reeling * ((x // 2 * 3 + y // 2 * 5) % 7 >= gone)[..., None], -gone, 0))
                    for gone in range(7)]
        return Sprite(f"{self.name}_defeat", pictures, ORIGIN, 4).trimmed()

    def sprites(self) -> Iterator[Sprite]:
        yield self.defeat()
        for pose, looks in self.poses.items():
            views = {view: [self.frame(view, look) for look in looks] for view in STEPS}
            views["left"] = [ImageOps.mirror(picture) for picture in views["right"]]
            for view, pictures in views.items():
                yield Sprite(f"{self.name}_{pose}_{view}", pictures, ORIGIN, TICKS.get(pose, 3)).trimmed()


def standing(picture: Image.Image, ground: int = 5, x: int = 0) -> Layer:
    """With its lowest row just above `ground`."""
    return Layer(picture, x, ground - picture.height + picture.height // 2)


def with_eyes(file: str, name: str, look: Look, colours: Mapping[str, str], frame: int = 0) -> Image.Image:
    angry = {"(": "red3", "_": "red3"} if look.eyes == "angry" else {}
    pictures = frames(file, name, {**colours, **angry})
    shut = look.eyes == "shut" and "lid" in source(file)[name].options
    return pictures[frame + shut * len(pictures) // 2]


def sword_and_shield(file: str, prefix: str, view: str, look: Look, size: int,
                     colours: Mapping[str, str]) -> list[Layer]:
    """`size` is how far the hands are from the body's middle. The shield is before it only while it guards."""
    side, height = {"down": -size, "up": size, "right": -size // 3}[view], -size // 3 + look.squash
    bearing, x, y = 0, side, height
    layers = []
    if look.act == "ready":
        bearing, y = 7 if view != "up" else 1, height - size
    elif look.act in ("strike", "spent"):
        bearing = BEARINGS[view] + (look.beat - 1 if look.act == "strike" and look.beat < 3 else 1)
        x, y = round(np.sin(bearing * np.pi / 4) * size * 0.7), -3 - round(np.cos(bearing * np.pi / 4) * size * 0.6)
        if look.act == "strike" and look.beat < 3:
            layers.append(Layer(sweep(bearing, size * 2 + 8, colours.get("t", "red3")), 0, -3, view == "up"))
    elif look.act == "brace":
        bearing = BEARINGS[view]
    layers.append(Layer(gripped(file, f"{prefix}sword", bearing, colours), x, y, view == "up" or look.act == "ready"))

    guarding = look.act in ("rest", "brace")
    shield = frames(file, f"{prefix}shield_{'front' if guarding and view != 'right' else 'side'}", colours)[0]
    x = {"down": size // 2 if guarding else size + 1, "up": -size + 1, "right": size if guarding else -size}[view]
    return [*layers, Layer(shield, x, height + 1, view == "up" or (view == "right" and not guarding))]
