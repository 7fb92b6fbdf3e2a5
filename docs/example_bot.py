"""A bot for Two Swords that gathers a few fairies and then goes for its rival. It plays seat 1.

    python3 docs/example_bot.py build/two-swords glade --p2 bot=easy --record try.replay

After the program come the arguments of `simulate`. command-line.md describes the state and the map.
"""
import json
import os
import subprocess
import sys
from collections import deque
from contextlib import suppress
from typing import Any, Optional

Json = dict[str, Any]
Spot = tuple[int, int, int]  # A column, a row and a plane.

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}  # In the order of the bits in `ways`.
ENOUGH_FAIRIES = 4
REACH = 26


def spot_of(thing: Json) -> Spot:
    return thing["x"] // 16, thing["y"] // 16, thing["plane"]


def first_step(ground: Json, start: Spot, goals: set[Spot], fairies: set[Spot]) -> Optional[str]:
    """Which way the nearest goal lies, by a breadth-first search. Bushes can be cut, so they are no obstacle."""
    queue: deque[tuple[Spot, Optional[str]]] = deque([(start, None)])
    seen = {start} | fairies
    while queue:
        (x, y, plane), first = queue.popleft()
        if (x, y, plane) in goals:
            return first
        for next_plane in (0, 1) if ground["cells"][plane][y][x] == "S" else (plane,):
            for bit, (way, (dx, dy)) in enumerate(STEPS.items()):
                spot = x + dx, y + dy, next_plane
                is_open = int(ground["ways"][next_plane][y][x], 16) >> bit & 1
                if is_open and spot not in seen and ground["cells"][next_plane][y + dy][x + dx] not in "otTOC":
                    seen.add(spot)
                    queue.append((spot, first or way))
    return None


def decide(state: Json, ground: Json) -> str:
    me, rival = state["players"]
    dx, dy = rival["x"] - me["x"], rival["y"] - me["y"]
    toward_rival = ("right" if dx > 0 else "left") if abs(dx) > abs(dy) else ("down" if dy > 0 else "up")
    tap = "+attack" if state["tick"] % 8 == 0 else ""  # Only a fresh press swings.
    if max(abs(dx), abs(dy)) <= REACH and me["plane"] == rival["plane"]:
        return toward_rival + tap

    x, y, plane = here = spot_of(me)
    fairies = {spot_of(fairy) for fairy in me["chain"]}
    strays = {spot_of(stray) for stray in state["strays"] if len(me["chain"]) < ENOUGH_FAIRIES}
    way = first_step(ground, here, strays - {here} or {spot_of(rival)}, fairies) or toward_rival
    ahead = x + STEPS[way][0], y + STEPS[way][1]
    is_bush_ahead = ground["cells"][plane][ahead[1]][ahead[0]] == "b"
    is_chain_ahead = any(spot_of(fairy)[:2] == ahead for fairy in rival["chain"])
    return way + (tap if is_bush_ahead or is_chain_ahead else "")


def main() -> None:
    if len(sys.argv) < 3 or not any("bot=" in argument for argument in sys.argv):
        sys.exit(f"usage: {sys.argv[0]} PROGRAM LEVEL --p2 bot=SKILL [OPTION...]")
    command = [sys.argv[1], "simulate", *sys.argv[2:], "--drive", "--map", "--every", "2"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        assert game.stdin and game.stdout
        ground: Json = {}
        for line in game.stdout:
            state = json.loads(line)
            ground = state.get("map", ground)
            if state["phase"] == "over":
                print(("Drew", "Won", "Lost")[state["winner"]], "after", state["tick"] // 60, "s")
            else:
                with suppress(BrokenPipeError):  # The game has stopped at --ticks.
                    os.write(game.stdin.fileno(), decide(state, ground).encode() + b"\n")
    sys.exit(game.returncode)


if __name__ == "__main__":
    main()
