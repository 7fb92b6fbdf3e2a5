"""A person at the controls: what they see, and the few moves that every plan is made of."""
import random
from collections import deque
from typing import Optional

from .ground import FAR, OPPOSITE, STEPS, TILE, Ground, Json, Spot, spot_of

EVERY = 3  # Ticks from one decision to the next.
DELAY = 15  # Ticks by which they see the rival late.
Buttons = list[str]

OWN_CHAIN_TOLL = 40  # In steps. Pushing through takes seconds, and loses the chain.
POCKET_TOLL = 30  # For a step that would shut them in.
RIVAL_CHAIN_TOLL = 2
BOMB_TOLL = 6
MIST_MARGIN = 14
PATIENCE = 4  # Decisions spent walking on the spot before they try something else.


def way_of(dx: float, dy: float) -> str:
    return ("right" if dx > 0 else "left") if abs(dx) > abs(dy) else ("down" if dy > 0 else "up")


class Player:
    """`lead` is how many ticks of the rival's movement they allow for."""

    def __init__(self, seat: int, lead: int, seed: int) -> None:
        self.seat = seat
        self.lead = lead
        self.luck = random.Random(seed)
        self.states: deque[Json] = deque(maxlen=DELAY // EVERY + 2)
        self.held: Buttons = []
        self.stuck = 0
        self.detour: list[str] = []
        self.is_armed = False  # For plans that gather up to some length, and then fight until they run low.
        self.camp: Optional[Spot] = None

    def see(self, state: Json) -> None:
        if "map" in state:
            self.ground = Ground(state["map"])
        before = self.states[-1]["players"][self.seat] if self.states else None
        self.states.append(state)
        self.state = state
        self.seen = self.states[min(1, len(self.states) - 1)]
        self.me: Json = state["players"][self.seat]
        self.here = spot_of(self.me)
        self.rival: Json = self.seen["players"][1 - self.seat]

        earlier = self.states[0]["players"][1 - self.seat]
        lead = 0 if self.rival["action"] in ("hurt", "recoil") else self.lead / EVERY
        self.dx = self.rival["x"] + (self.rival["x"] - earlier["x"]) * lead - self.me["x"]
        self.dy = self.rival["y"] + (self.rival["y"] - earlier["y"]) * lead - self.me["y"]
        self.way = way_of(self.dx, self.dy)
        is_level = self.me["plane"] == self.rival["plane"] or "S" in (self.ground.letter(self.here),
                                                                      self.ground.letter(spot_of(self.rival)))
        self.gap: float = (self.dx ** 2 + self.dy ** 2) ** 0.5 if is_level else FAR

        tried_to_walk = self.me["action"] in ("free", "dash") and any(button in STEPS for button in self.held)
        has_moved = not before or (before["x"], before["y"]) != (self.me["x"], self.me["y"])
        self.stuck = 0 if has_moved else self.stuck + tried_to_walk

    @property
    def fairies(self) -> int:
        return len(self.me["chain"])

    def is_in_line(self, within: int = 7, stoppers: str = "#") -> bool:
        return (self.gap < FAR and min(abs(self.dx), abs(self.dy)) <= within
                and self.ground.is_clear(self.here, self.way, int(self.gap) // TILE - 1, stoppers))

    def has_enough(self, fairies: int, fewest: int = 1) -> bool:
        self.is_armed = self.fairies >= (min(fewest, fairies) if self.is_armed else fairies)
        return self.is_armed

    def tap(self, button: str) -> Buttons:
        return [] if button in self.held else [button]

    def swing(self, way: Optional[str] = None) -> Buttons:
        return [way or self.way] + self.tap("attack") if self.me["action"] in ("free", "shield") else self.tap("attack")

    def guard(self) -> Buttons:
        return [self.way, "shield"]

    def fling(self) -> Buttons:
        return self.guard() + (self.tap("bomb") if self.me["action"] != "toss" else [])

    def hasten(self) -> Buttons:
        return self.tap("magic") if self.me["haste"] == 0 and self.me["magic"] > 0 else []

    def walk_to(self, goal: Spot) -> Buttons:
        tolls = self._tolls()
        step = self.ground.paths.first_step(self.here, goal, tolls) if goal != self.here else None
        if not step:
            return []
        way, ahead = step
        if self.stuck >= PATIENCE and tolls.get(ahead) != OWN_CHAIN_TOLL and not self.detour:
            self.detour = [self.luck.choice(list(STEPS))] * 2
        if self.detour:
            return [self.detour.pop()]
        must_cut = self.ground.letter(ahead) == "b" or tolls.get(ahead) == RIVAL_CHAIN_TOLL
        way = self._to_middle_before(way)
        return [way] + (self.tap("attack") if must_cut and self.stuck and self.me["action"] == "free" else [])

    def walk_onto(self, thing: Json) -> Buttons:
        dx, dy = thing["x"] - self.me["x"], thing["y"] - self.me["y"]
        if spot_of(thing) == self.here:
            return [way_of(dx, dy)] if max(abs(dx), abs(dy)) > 4 else []
        return self.walk_to(spot_of(thing))

    def chase(self) -> Buttons:
        """Along the rival's row or column where the ground is open, so that a dash or a throw is aimed."""
        if self.gap < 8 * TILE and not self.stuck and not self.detour:
            is_level_with = min(abs(self.dx), abs(self.dy)) <= 6
            sideways = way_of(0, self.dy) if self.way in ("left", "right") else way_of(self.dx, 0)
            way = self.way if is_level_with else sideways
            cells = int(abs(self.dx if way in ("left", "right") else self.dy)) // TILE
            is_direct = self._steps_to(self.rival) <= (abs(self.dx) + abs(self.dy)) / TILE + 2
            if is_direct and self.ground.is_clear(self.here, way, cells, "# ~botTOC") and self._is_open(way):
                return [way]
        return self.walk_to(spot_of(self.rival)) or [self.way]

    def flee(self, threat: Optional[Json] = None) -> Buttons:
        return self.walk_to(self.ground.paths.refuge(self.here, spot_of(threat or self.rival), self._tolls()))

    def gather(self) -> Buttons:
        """Toward the nearest stray or prize, or else to wait by a spring."""
        own = self._own_cells()
        prize = [self.state["prize"]] if self.state["prize"] else []
        goal = self.nearest([thing for thing in self.state["strays"] + prize if spot_of(thing) not in own])
        goal = goal or self.nearest(self.ground.springs)
        return self.walk_onto(goal) if goal else self.chase()

    def nearest(self, things: list[Json]) -> Optional[Json]:
        reachable = [thing for thing in things if self._steps_to(thing) < FAR]
        return min(reachable, key=self._steps_to) if reachable else None

    def leave_mist(self) -> Optional[Buttons]:
        air = self.state["clear_air"]
        if not air or self.gap < 2 * TILE or (air["left"] + MIST_MARGIN < self.me["x"] < air["right"] - MIST_MARGIN and
                                              air["top"] + MIST_MARGIN < self.me["y"] < air["bottom"] - MIST_MARGIN):
            return None
        x, y = (air["left"] + air["right"]) / 2 / TILE, (air["top"] + air["bottom"]) / 2 / TILE
        self.camp = min(self.ground.paths.steps_from(self.here), key=lambda spot: abs(spot[0] - x) + abs(spot[1] - y))
        return self.walk_to(self.camp) or None

    def leave_bombs(self) -> Optional[Buttons]:
        for bomb in self.seen["bombs"]:
            is_near = max(abs(bomb["x"] - self.me["x"]), abs(bomb["y"] - self.me["y"])) < 2.5 * TILE
            if is_near and not bomb["flung"] and bomb["fuse"] < 75:
                return self.flee(bomb)
        return None

    def _steps_to(self, thing: Json) -> int:
        return self.ground.paths.steps_from(self.here).get(spot_of(thing), FAR)

    def _tolls(self) -> dict[Spot, int]:
        tolls = {spot_of(fairy): RIVAL_CHAIN_TOLL for fairy in self.rival["chain"]}
        tolls.update((spot_of(bomb), BOMB_TOLL) for bomb in self.seen["bombs"])
        own = self._own_cells()
        paths = self.ground.paths
        tolls.update((spot, POCKET_TOLL) for _, spot in paths.links.get(self.here, ())
                     if self.fairies > 2 and not paths.has_room(spot, own | {self.here}, min(2 * self.fairies, 16)))
        return tolls | dict.fromkeys(own, OWN_CHAIN_TOLL)

    def _own_cells(self) -> set[Spot]:
        """Those in which a fairy of theirs would stop them, were they to stand in the middle."""
        return {((fairy["x"] + dx) // TILE, (fairy["y"] + dy) // TILE, fairy["plane"])
                for fairy in self.me["chain"] for dx in (-2, 1) for dy in (-2, 1)} - {self.here}

    def _is_open(self, way: str) -> bool:
        (x, y, plane), (dx, dy) = self.here, STEPS[way]
        return self._tolls().get((x + dx, y + dy, plane), 0) < POCKET_TOLL

    def _to_middle_before(self, way: str) -> str:
        """A turn waits for the middle of the cell, so that they walk along its row and clip nothing."""
        facing: str = self.me["facing"]
        dx, dy = STEPS[facing]
        short_by = dx * (TILE // 2 - self.me["x"] % TILE) + dy * (TILE // 2 - self.me["y"] % TILE)
        return facing if way not in (facing, OPPOSITE[facing]) and short_by > 3 and not self.stuck else way
