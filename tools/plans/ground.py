"""Finding the way over the map that `simulate --map` prints."""
import heapq
from collections import deque
from functools import lru_cache
from typing import Any, Iterator, Optional

Json = dict[str, Any]
Spot = tuple[int, int, int]  # A column, a row and a plane.
Planes = tuple[tuple[str, ...], ...]

TILE = 16
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}  # In the order of the bits in `ways`.
OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
FAR = 9999
LOOK_AHEAD = 7  # Steps. Chains move, so there is no use in planning round distant ones.
PLANTS_AS_FLOOR = str.maketrans("b,", "..")


def spot_of(thing: Json) -> Spot:
    return thing["x"] // TILE, thing["y"] // TILE, thing["plane"]


class Paths:
    """Which cell leads to which. Bushes can be cut, so they are no obstacle."""

    def __init__(self, cells: Planes, ways: Planes) -> None:
        self.links: dict[Spot, list[tuple[str, Spot]]] = {
            (x, y, plane): list(self._links_from((x, y, plane), cells, ways))
            for plane, rows in enumerate(cells) for y, row in enumerate(rows) for x, letter in enumerate(row)
            if letter not in "# ~"}
        self._fields: dict[Spot, dict[Spot, int]] = {}

    @staticmethod
    def _links_from(spot: Spot, cells: Planes, ways: Planes) -> Iterator[tuple[str, Spot]]:
        x, y, plane = spot
        for next_plane in (0, 1) if cells[plane][y][x] in "SL" else (plane,):
            for bit, (way, (dx, dy)) in enumerate(STEPS.items()):
                if int(ways[next_plane][y][x], 16) >> bit & 1 and cells[next_plane][y + dy][x + dx] not in "otTOC":
                    yield way, (x + dx, y + dy, next_plane)

    def steps_from(self, source: Spot) -> dict[Spot, int]:
        """How many steps each cell is from that one."""
        if source not in self._fields:
            field = self._fields[source] = {source: 0}
            queue = deque([source])
            while queue:
                spot = queue.popleft()
                for _, neighbour in self.links.get(spot, ()):
                    if neighbour not in field:
                        field[neighbour] = field[spot] + 1
                        queue.append(neighbour)
        return self._fields[source]

    def first_step(self, start: Spot, goal: Spot, tolls: dict[Spot, int]) -> Optional[tuple[str, Spot]]:
        """A* toward the goal, paying the toll of each cell entered."""
        left = self.steps_from(goal)
        if start not in left:
            return None
        heap: list[tuple[int, int, int, Spot, Optional[tuple[str, Spot]]]] = [(0, 0, 0, start, None)]
        seen = {start}
        while heap:
            _, to_go, paid, spot, first = heapq.heappop(heap)
            if first and (to_go == 0 or to_go <= left[start] - LOOK_AHEAD):
                return first
            for way, neighbour in self.links[spot]:
                if neighbour not in seen and neighbour in left:
                    seen.add(neighbour)
                    cost = paid + 1 + tolls.get(neighbour, 0)
                    heapq.heappush(heap, (cost + left[neighbour], left[neighbour], cost, neighbour,
                                          first or (way, neighbour)))
        return None

    def has_room(self, start: Spot, blocked: set[Spot], cells: int) -> bool:
        """Whether that many cells can be reached from there."""
        found = [start]
        for spot in found:
            found += [neighbour for _, neighbour in self.links.get(spot, ())
                      if neighbour not in blocked and neighbour not in found]
            if len(found) >= cells:
                return True
        return False

    def refuge(self, start: Spot, threat: Spot, blocked: dict[Spot, int]) -> Spot:
        """The cell furthest from the threat, of those nearby that can be reached before it."""
        theirs = self.steps_from(threat)
        mine = {start: 0}
        queue = deque([start])
        while queue and mine[queue[0]] < LOOK_AHEAD:
            spot = queue.popleft()
            for _, neighbour in self.links.get(spot, ()):
                if neighbour not in mine and neighbour not in blocked and theirs.get(neighbour, FAR) > mine[spot] + 1:
                    mine[neighbour] = mine[spot] + 1
                    queue.append(neighbour)
        return max(mine, key=lambda spot: theirs.get(spot, FAR) + len(self.links.get(spot, ())))


@lru_cache(maxsize=16)
def paths_over(cells: Planes, ways: Planes) -> Paths:
    return Paths(cells, ways)


class Ground:
    def __init__(self, printed: Json) -> None:
        self.cells: list[list[str]] = printed["cells"]
        self.springs: list[Json] = printed["springs"]
        self.paths = paths_over(tuple(tuple(row.translate(PLANTS_AS_FLOOR) for row in rows) for rows in self.cells),
                                tuple(tuple(rows) for rows in printed["ways"]))

    def letter(self, spot: Spot) -> str:
        x, y, plane = spot
        rows = self.cells[plane]
        return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[y]) else "#"

    def is_clear(self, start: Spot, way: str, cells: int, stoppers: str) -> bool:
        (x, y, plane), (dx, dy) = start, STEPS[way]
        return all(self.letter((x + dx * n, y + dy * n, plane)) not in stoppers for n in range(1, cells + 1))
