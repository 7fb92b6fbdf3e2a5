"""The Mason, whose arms are loose blocks strung from each shoulder to wherever the fist is."""
from typing import Mapping, NamedTuple

import numpy as np

from .figures import BEARINGS, Layer, Look, gripped, squashed, standing, sweep, with_eyes
from .parts import frames, tones

PHASES = [tones("LtT(", "blue2 blue3 blue5 blue4"),
          tones("LtT(x67890gGjh", "gold0 gold2 gold4 gold3 gold3 red0 wood1 skin0 skin1 skin2 wood1 wood2 gold0 gold1"),
          tones("LtT(x67890gGjhAdDeE", "red2 gold1 gold3 gold2 gold1 ink1 ink2 slate0 slate1 slate2 red1 red2 gold1 "
                                       "gold3 red0 red1 red1 red2 red3")]
GROUND = 8
REACH = 32
# Across the picture: the shoulder of the arm with the mallet, and the other.
SHOULDERS = {"down": (-14, 14), "up": (14, -14), "right": (-4, 7)}

Point = tuple[int, int]


class Hold(NamedTuple):
    grip: Point
    bearing: int  # The mallet's.
    free: Point  # The other fist.


def _hold(view: str, look: Look) -> Hold:
    near, far = SHOULDERS[view]
    out = 1 if near > 0 else -1
    hanging = (far - out * 2, -3 + look.step + look.squash // 2)
    if look.act == "conjure":
        high = -27 - look.beat
        return Hold((out * 15, high), 0, (-out * 15, high))
    if look.act == "ready":
        return Hold((near + out * 2, -21), out, hanging)
    if look.act == "spent":
        return Hold((3, -6), 3, hanging) if view == "right" else Hold((near + out, -5), 4 - out, hanging)
    if look.act == "strike":
        bearing = BEARINGS[view] + min(look.beat - 1, 1)
        turn = bearing * np.pi / 4
        return Hold((round(np.sin(turn) * 11), -4 - round(np.cos(turn) * 9)), bearing, hanging)
    if look.act == "brace":
        return Hold((near + out * 3, -7), out, (far + out * 7 if view != "right" else 14, -4))
    if view == "right":
        return Hold((-3 - look.step, -3), 7, (far + 4 + look.step, -4))
    return Hold((near + out * 3, -3 - look.step), 0, hanging)


def _arm(colours: Mapping[str, str], shoulder: Point, fist: Point, held: list[Layer], behind: bool) -> list[Layer]:
    def block(name: str, share: float) -> Layer:
        x, y = (round(start + (end - start) * share) for start, end in zip(shoulder, fist))
        return Layer(frames("mason", name, colours)[0], x, y, behind)

    return [block("elbow", 0.35), block("elbow", 0.65), block("shoulder", 0), *held, block("fist", 1)]


def dress(colours: Mapping[str, str], view: str, look: Look) -> list[Layer]:
    hold, side_on, charging = _hold(view, look), view == "right", look.act == "brace"
    near, far = SHOULDERS[view]
    top = -15 + look.squash
    foot = frames("mason", "foot", colours)[0]
    body = squashed(frames("mason", f"body_{view}", colours)[0], look.squash // 2, 0.4)
    head = with_eyes("mason", f"head_{view}", look, {**colours, "W": "ink2" if look.eyes == "shut" else "stone5"})
    layers = [standing(foot, GROUND - 2 * (look.step == side), side * (4 + look.step * 2 if side_on else 7))
              for side in (-1, 1)]
    layers += [standing(body, top + body.height - 1 + (view == "up") * 2),
               standing(head, top + 3 + (view == "up") + 2 * (charging or look.eyes == "shut"),
                        side_on * (3 + 2 * charging))]
    if look.act == "strike" and look.beat < 3:
        layers.append(Layer(sweep(hold.bearing, REACH, colours["t"]), 0, -4, view == "up"))
    away = view == "up" and look.act == "strike"
    mallet = Layer(gripped("mason", "mallet", hold.bearing, colours), *hold.grip, view == "up")
    leading = (far + (4 if side_on else -far // 4), top + 4) if charging else (far, top + 3)
    return [*layers, *_arm(colours, leading, hold.free, [], side_on and not charging),
            *_arm(colours, (near, top + 3), hold.grip, [mallet], away)]
