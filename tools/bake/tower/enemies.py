"""The Tower's enemies and bosses. A sprite is KIND + VARIANT _ POSE _ WAY, where the variant is a boss's phase or
the spirit of a wisp, counted from 0."""
from functools import partial
from typing import Iterator, Mapping

import numpy as np
from PIL import Image

from ..sheet import Sprite
from . import mason, tusker
from .figures import BOSS_POSES, STEPS, Figure, Layer, Look, squashed, standing, stepped, sword_and_shield, with_eyes
from .parts import centred, each_way, frames, source, tones

COLOURS = {"guard": {"(": "gold3"}, "archer": tones("(oOpP", "gold3 ink1 red0 red1 pink0"),
           "beetle": {"(": "gold3", "_": "gold3"}}
SPIRITS = [tones("pPq", ramp) for ramp in ("stone1 stone2 stone4", "purple2 purple3 purple4", "grass3 grass5 grass6",
                                           "red2 red3 skin2")]
PHASES = {
    "warden": [tones("LtT(", "teal1 teal2 teal3 teal3"),
               tones("LtT(mMrR", "gold0 gold1 gold3 gold3 ink1 purple0 purple1 purple2"),
               tones("LtT(12345mMrR", "red1 red2 gold2 gold3 ink1 ink2 stone0 stone1 stone2 red1 gold0 gold1 gold2")],
    "shade": [tones("t(", "pink0 pink1"),
              tones("t(vVoOpPq", "teal2 teal3 teal2 teal3 blue0 blue1 blue2 blue4 blue5"),
              tones("t(vVoOpPq", "gold1 gold3 gold1 gold3 red0 red1 red2 gold2 gold4")],
    "tusker": tusker.PHASES,
    "mason": mason.PHASES,
}


def _body(kind: str, view: str, look: Look, colours: Mapping[str, str]) -> Image.Image:
    name = f"{kind}_{view}"
    if f"{kind}_up" in source("enemies"):
        picture = with_eyes("enemies", name, look, colours)
    else:
        name = f"{kind}_down"
        picture = with_eyes("enemies", name, look, colours, {"ready": 1, "strike": 2}.get(look.act, 0))
    return squashed(stepped(picture, int(source("enemies")[name].options.get("legs", 0)), look.step), look.squash, 0.72)


def _held(kind: str, view: str, look: Look) -> list[Layer]:
    x, y = STEPS[view]
    if kind == "guard":
        return sword_and_shield("enemies", "", view, look, 7, {})
    if kind == "archer":
        bow = frames("enemies", "bow")[look.act == "ready"].rotate({"right": 0, "up": 90, "down": 270}[view])
        return [Layer(bow, x * 7, {"right": -4, "up": -18, "down": 0}[view], view == "up")]
    if kind == "bomber" and look.act == "ready":
        return [Layer(frames("enemies", "bomb")[0], -x * 3, -18)]
    return []


def _dress(kind: str, colours: Mapping[str, str], view: str, look: Look) -> list[Layer]:
    body = _body(kind, view, look, colours)
    if kind == "wisp":
        body = _rippled(body, look.beat, range(7))
    return [standing(body), *_held(kind, view, look)]


def _rippled(picture: Image.Image, beat: int, rows: range) -> Image.Image:
    pixels = np.pad(np.asarray(picture), ((0, 0), (1, 1), (0, 0)))
    for row in rows:
        pixels[row] = np.roll(pixels[row], (0, 1, 0, -1)[(beat + row // 3) % 4], 0)
    return Image.fromarray(pixels)


def _dress_boss(kind: str, colours: Mapping[str, str], view: str, look: Look) -> list[Layer]:
    name = f"{kind}_body_{'up' if view == 'up' else 'down'}"
    legs = int(source("bosses")[name].options.get("legs", 0))
    body = stepped(frames("bosses", name, colours)[0], legs, look.step)
    if not legs:
        body = _rippled(body, look.beat + look.step, range(body.height - 9, body.height))
    if view == "right":
        # Turned three quarters: the far shoulder is out of sight.
        pixels = np.asarray(body)
        body = Image.fromarray(np.concatenate([pixels[:, :body.width // 2 + 4], pixels[:, -9:]], 1))
    body = squashed(body, look.squash, 0.5)
    head = with_eyes("bosses", f"{kind}_head_{view}", look, colours)
    neck = 8 - body.height + 6 + 2 * (look.eyes == "shut")
    layers = [standing(body, 8), standing(head, neck, 3 * (view == "right")),
              *sword_and_shield("bosses", f"{kind}_", view, look, 15, colours)]
    if look.act == "conjure":
        layers.append(Layer(frames("bosses", "orb", colours)[look.beat], 0, neck - head.height - 4))
    return layers


def small() -> Iterator[Sprite]:
    for kind in (name.removesuffix("_down") for name in source("enemies") if name.endswith("_down")):
        for variant, colours in enumerate(SPIRITS if kind == "wisp" else [COLOURS.get(kind, {})]):
            yield from Figure(f"{kind}{variant}", partial(_dress, kind, colours)).sprites()
    yield centred("alert", frames("enemies", "alert"), 4)
    yield from each_way("arrow", frames("enemies", "arrow"), 4)
    yield from each_way("track", frames("enemies", "track"))


def boss(kind: str) -> Iterator[Sprite]:
    dress = {"tusker": tusker.dress, "mason": mason.dress}.get(kind, partial(_dress_boss, kind))
    for phase, colours in enumerate(PHASES[kind]):
        yield from Figure(f"{kind}{phase}", partial(dress, colours), BOSS_POSES).sprites()
