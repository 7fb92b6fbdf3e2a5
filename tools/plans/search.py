"""The search for a plan's best settings, by successive halving: the better half play on, and more rounds each."""
import random
from typing import Iterator

from .plans import Plan, Settings
from .rounds import Fixture, Game, Tally


def fixtures(arenas: list[str], luck: random.Random) -> Iterator[Fixture]:
    """Every arena in turn, for ever, from one seat and then from the other."""
    order = luck.sample(arenas, len(arenas))
    lap = 0
    while True:
        for index, arena in enumerate(order):
            yield Fixture(arena, (index + lap) % 2, luck.getrandbits(32))
        lap += 1


def candidates(plan: Plan, fixed: Settings, count: int, luck: random.Random) -> list[Settings]:
    found = [{name: values[0] for name, values in plan.choices.items()} | fixed]
    for _ in range(count - 1):
        settings = {name: luck.choice(values) for name, values in plan.choices.items()} | fixed
        if settings not in found:
            found.append(settings)
    return found


def best_of(game: Game, plan: Plan, entrants: list[Settings], schedule: Iterator[Fixture]) -> Settings:
    field = [(settings, Tally()) for settings in entrants]
    rounds = 2
    while len(field) > 1:
        stage = [next(schedule) for _ in range(rounds)]  # The same for all, so that luck parts them less.
        field = [(settings, sum((game.play(plan, settings, fixture) for fixture in stage), tally))
                 for settings, tally in field]
        field.sort(key=lambda entry: -(entry[1].points + entry[1].margin))
        del field[(len(field) + 1) // 2:]
        rounds *= 2
    return field[0][0]
