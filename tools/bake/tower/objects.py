"""Doors, switches, chests, pads and people. The origin of each is the centre of its cell."""
from typing import Iterator, Mapping

from PIL import Image

from ..sheet import Sprite
from ..terrain.drawing import blank, put
from .figures import squashed
from .parts import centred, each_way, footed, frames, source, tones

DOOR = (22, 30)
SINKING = (0, 3, 8, 14, 20, 28)
LEAVES: dict[str, dict[str, str]] = {
    "key": {},
    "switches": tones("aAdDeE", "ink1 blue0 blue0 blue1 blue2 blue3"),
    "torches": tones("aAdDeE", "ink1 red0 red0 red1 red2 red3"),
    "cleared": tones("aAdDeE", "ink0 ink0 stone0 stone2 stone4 stone5"),
    "fairies": tones("aAdDeE", "ink1 red0 red1 pink0 pink0 pink1"),
    "flag": tones("aAdDeE", "ink1 purple0 purple0 purple1 purple2 purple3"),
    "one_way": tones("aAdDeE", "ink1 grass0 grass0 grass1 grass2 grass3"),
    "pair": tones("aAdDeE", "ink1 teal1 teal1 teal2 teal3 blue5"),
}
ASLEEP = tones("LtTw", "ink1 ink2 stone0 stone1")


def _door(name: str, kind: str, mark: Image.Image) -> Iterator[Sprite]:
    """Frames from shut to open: the leaf sinks into the floor."""
    sill = frames("objects", "sill")[0]
    for wall, drawing, mark_y, floor in (("across", "bars" if kind == "cleared" else "leaf", 10, 27),
                                         ("along", "slab", 8, 30)):
        leaf = frames("objects", drawing, LEAVES[kind])[0]
        put(leaf, mark, (leaf.width - mark.width) // 2, mark_y - mark.height // 2)
        pictures = []
        for sunk in SINKING:
            picture = blank(*DOOR)
            if wall == "across":
                put(picture, sill, 3, floor - 3)
            put(picture, put(blank(*leaf.size), leaf, 0, sunk), 4, floor - leaf.height)
            pictures.append(put(picture, frames("objects", "gate")[0], 0, 2) if wall == "across" else picture)
        yield footed(f"door_{name}_{wall}", pictures, 8, 3)


def _doors() -> Iterator[Sprite]:
    for kind in LEAVES:
        mark = frames("objects", f"mark_{kind}")
        for variant in each_way(kind, mark) if kind == "one_way" else [Sprite(kind, mark)]:
            yield from _door(variant.name, kind, variant.frames[0])


def _rippling(name: str, ramp: str) -> list[Image.Image]:
    shades = ramp.split()
    return [frames("objects", name, tones("LtTw", " ".join(shades[turn:] + shades[:turn])))[0]
            for turn in range(len(shades))]


def _glowing(name: str, *ramps: str) -> list[Image.Image]:
    return [frames("objects", name, tones("LtTw", ramp))[0] for ramp in ramps]


def _pads() -> Iterator[Sprite]:
    asleep: Mapping[str, list[Image.Image]] = {name: frames("objects", name, ASLEEP) for name in ("teleporter", "exit")}
    yield centred("teleporter", asleep["teleporter"])
    yield centred("teleporter_on", _rippling("teleporter", "purple1 purple2 purple4 stone5 purple3 purple2"), 5)
    yield footed("exit", asleep["exit"], 9)
    yield footed("exit_on", _glowing("exit", "gold1 gold2 gold4 stone5", "gold2 gold3 gold4 stone5",
                                     "gold2 gold4 stone5 stone5", "gold2 gold3 gold4 stone5"), 9, 10)
    yield centred("save_point", _glowing("save_point", "teal0 teal1 teal2 teal3"))
    yield centred("save_point_on", _rippling("save_point", "teal1 teal2 teal3 stone5 teal3 teal2"), 7)
    yield centred("crystal", frames("objects", "crystal"))


def _people() -> Iterator[Sprite]:
    """They breathe, and blink now and then."""
    for name in (name for name in source("people") if name != "speech"):
        awake, *blink = frames("people", name)
        low = put(blank(*awake.size), squashed(awake, 1, 0.7), 0, 1)
        yield footed(f"npc_{name}", ([awake] * 3 + [low] * 3) * 2 + [awake, *blink, awake, low, low, low]
                     if blink else [awake], 6, 11)


def sprites() -> Iterator[Sprite]:
    yield from _doors()
    yield from _pads()
    yield from _people()
    for press in "step", "chain", "rock":
        yield centred(f"switch_{press}", frames("objects", f"switch_{press}"))
    yield footed("switch_strike", frames("objects", "switch_strike"), 7)
    yield footed("chest", frames("objects", "chest"), 7)
    yield footed("stall", frames("objects", "stall"), 6)
    yield centred("key", frames("icons", "key"))
    yield from each_way("way_out", frames("features", "way_out"))
    yield centred("speech", frames("people", "speech"), 16)
