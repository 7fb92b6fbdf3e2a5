"""Old Tusker, who goes on four legs: he rears and ducks where the other bosses raise and swing a weapon."""
from typing import Mapping, NamedTuple

import numpy as np
from PIL import Image, ImageOps

from .figures import Layer, Look, standing, with_eyes
from .parts import frames, tones

PHASES = [tones("(_", "gold3 gold2"),
          tones("(_AdDeEFgGjhHrRM", "gold3 gold2 red0 wood1 skin0 skin1 skin2 wood1 gold0 gold1 gold2 gold3 gold4 "
                                    "red1 red2 red0"),
          tones("(_aAdDeEFgGjhHrRM789", "gold4 gold3 ink0 ink1 ink2 stone0 stone1 stone2 red0 red1 red2 red3 gold2 "
                                        "gold3 gold3 gold4 gold1 red1 red2 red3")]
GROUND = 8


class Stance(NamedTuple):
    rear: int  # How far the shoulders are raised; lowered if negative.
    nod: int  # How far the head hangs below its place on them.
    bellows: bool = False


def _stance(look: Look) -> Stance:
    if look.act == "conjure":
        return Stance(9 + look.beat, -2, True)
    if look.act == "ready":
        return Stance(5, -1)
    if look.act == "strike":
        return (Stance(4, 0, True), Stance(-3, 1), Stance(-2, 1), Stance(-1, 0))[look.beat]
    if look.act == "brace":
        return Stance(-2, 1)
    if look.act == "spent":
        return Stance(-look.squash, look.squash // 2, look.squash < 0)
    return Stance(abs(look.step), 0)


def _tilted(picture: Image.Image, rise: int) -> Image.Image:
    """With its right end raised that far, about the same middle."""
    pixels = np.pad(np.asarray(picture), ((abs(rise),) * 2, (0, 0), (0, 0)))
    for x in range(picture.width):
        pixels[:, x] = np.roll(pixels[:, x], -round(rise * x / (picture.width - 1)), 0)
    return Image.fromarray(pixels)


def _stretched(picture: Image.Image, rows: int) -> Image.Image:
    """The rows gained or lost are spread out, so that no band of fur repeats."""
    return picture.resize((picture.width, picture.height + rows), Image.Resampling.NEAREST)


def _part(name: str, colours: Mapping[str, str], frame: int = 0) -> Image.Image:
    return frames("tusker", name, colours)[frame]


def _lift(look: Look, side: int) -> int:
    """How far the hoof on that side is off the ground."""
    return (look.step == side) * {"rest": 2, "brace": 3}.get(look.act, 0)


def _snorts(look: Look) -> bool:
    return look.act == "brace" and look.lean < 0


def _from_the_front(colours: Mapping[str, str], look: Look) -> list[Layer]:
    rear, nod, bellows = _stance(look)
    leg, rise = _part("leg", colours), max(rear - 1, 0)
    body = _stretched(_part("body_down", colours), rear // 2)
    chin = 3 - rear + nod - rise // 2
    layers = [standing(leg, GROUND - 3 + rise // 3 - _lift(look, -side), side * (12 - rise // 2)) for side in (-1, 1)]
    layers += [standing(body, 1 + rise // 4),
               standing(_part("sapling", colours), 5 - body.height, 2 + look.step)]
    layers += [standing(leg, GROUND - rise - _lift(look, side), side * (10 + rise // 2)) for side in (-1, 1)]
    layers += [standing(_part("jaw_down", colours, bellows), chin + 8),
               standing(with_eyes("tusker", "head_down", look, colours), chin),
               standing(_part("tusks_down", colours), chin - 1)]
    if _snorts(look):
        puff = _part("breath", colours, look.step)
        layers += [Layer(ImageOps.mirror(puff), -6 + look.step, chin + 1), Layer(puff, 6 - look.step, chin + 1)]
    return layers


def _from_behind(colours: Mapping[str, str], look: Look) -> list[Layer]:
    rear, nod, _ = _stance(look)
    leg, rise = _part("leg", colours), max(rear - 1, 0)
    body = _stretched(_part("body_up", colours), rear // 2)
    neck = 12 - body.height + nod - rear // 4
    return [standing(_part("tusks_down", colours), neck - 2), standing(_part("head_up", colours), neck),
            *(standing(leg, GROUND - 5 - rise * 2 - _lift(look, -side), side * (13 + rise // 3)) for side in (-1, 1)),
            *(standing(leg, GROUND - _lift(look, side), side * 9) for side in (-1, 1)),
            standing(body, 4), standing(_part("sapling", colours), 11 - body.height, -2 + look.step)]


def _from_the_side(colours: Mapping[str, str], look: Look) -> list[Layer]:
    rear, nod, bellows = _stance(look)
    leg, rise = _part("leg", colours), max(rear - 1, 0)
    stride = look.step * {"rest": 2, "brace": 3}.get(look.act, 0)
    chin, nose = -3 - rear + nod, 10 - rise // 3
    layers = [standing(leg, GROUND - 3, -9 + stride), standing(leg, GROUND - 3 - rise, 7 - stride + rise // 2),
              standing(leg, GROUND - 1 - _lift(look, 1) // 2, -13 - stride),
              standing(leg, GROUND - 1 - rise * 3 // 4 - _lift(look, -1) // 2, 2 + stride + rise // 3),
              Layer(_tilted(_part("body_right", colours), rear), -5, -10),
              standing(_part("sapling", colours), -16 - rear // 2, -6 - look.step - rise // 3),
              standing(_part("jaw_right", colours, bellows), chin + 6, nose - 1),
              standing(with_eyes("tusker", "head_right", look, colours), chin, nose),
              standing(_part("mane", colours), chin + 3, nose - 11),
              standing(_part("tusks_right", colours), chin + 1, nose + 7)]
    if _snorts(look):
        layers.append(Layer(_part("breath", colours, look.step), nose + 14 - look.step, chin + 2))
    return layers


def dress(colours: Mapping[str, str], view: str, look: Look) -> list[Layer]:
    return {"down": _from_the_front, "up": _from_behind, "right": _from_the_side}[view](colours, look)
