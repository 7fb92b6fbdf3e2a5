"""Searches each plan's settings, plays the best on fresh seeds, and fails if a plan wins too often."""
import argparse
import itertools
import json
import math
import random
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from .plans import HEROES, PLANS, Plan
from .rounds import Game, Tally
from .search import best_of, candidates, fixtures

TARGET = 0.35
MOST_BATCHES = 5
UNSEEN = Path(__file__).parent / "arenas"


def setting(text: str) -> tuple[str, Any]:
    name, value = text.split("=")
    try:
        return name, json.loads(value.lower())
    except json.JSONDecodeError:
        return name, value


def count(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="hunt-plans", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="plans:\n" + "\n".join(f"  {plan.name:12} {plan.summary}" for plan in PLANS.values()))
    parser.add_argument("plans", nargs="*", metavar="PLAN", help="every plan, if none is named")
    parser.add_argument("--game", type=Path, required=True, help="the program; the script gives this")
    parser.add_argument("--tries", type=count, default=16, help="settings to try for a plan (16); 1 is the plain ones")
    parser.add_argument("--rounds", type=count, default=60, help="for the best, on each group of arenas (60)")
    parser.add_argument("--set", type=setting, nargs="+", default=[], metavar="NAME=VALUE", help="fix these settings")
    parser.add_argument("--arena", action="append", help="only this one; may be repeated")
    parser.add_argument("--variant", action="append", default=[], help="as for simulate")
    parser.add_argument("--rules", help="as for simulate")
    parser.add_argument("--rival", choices=HEROES, help="the bot's hero, which is otherwise the plan's")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--replays", type=Path, metavar="FOLDER", help="where to record the best settings' rounds")
    arguments = parser.parse_args()
    for name in set(arguments.plans) - set(PLANS):
        parser.error(f"unknown plan '{name}'; use any of {', '.join(PLANS)}")
    known = {name for plan in arguments.plans or PLANS for name in PLANS[plan].choices}
    for name in dict(arguments.set).keys() - known:
        parser.error(f"unknown setting '{name}'; use any of {', '.join(sorted(known))}")
    return arguments


def arena_groups(arguments: argparse.Namespace, options: list[str]) -> dict[str, list[str]]:
    if arguments.arena:
        return {"chosen": arguments.arena}
    listed = subprocess.check_output([arguments.game, "level", "list", *options], text=True)
    return {"shipped": [line.split()[0] for line in listed.splitlines()],
            "unseen": sorted(str(file) for file in UNSEEN.glob("*.tmx"))}


def causes(damage: Counter[str]) -> str:
    return ", ".join(f"{cause} {health / damage.total():.0%}" for cause, health in damage.most_common(3)) or "nothing"


def error_of(tally: Tally) -> float:
    return math.sqrt(tally.share * (1 - tally.share) / tally.rounds)


def report(group: str, tallies: dict[str, Tally]) -> bool:
    """Returns whether the target is met."""
    whole = sum(tallies.values(), Tally())
    best = sorted(tallies.items(), key=lambda entry: -entry[1].share)[:4]
    print(f"  {group:8}{whole.share:4.0%} ± {error_of(whole):.0%} of {whole.rounds}, {whole.judged} judged on health;",
          f"deals {causes(whole.dealt)}; takes {causes(whole.taken)}")
    scores = ", ".join(f"{Path(arena).stem} {tally.points:g}/{tally.rounds}" for arena, tally in best)
    print(f"  {'TOO GOOD' if whole.share > TARGET else '':8} best on {scores}", flush=True)
    return whole.share <= TARGET


def hunt(plan: Plan, arguments: argparse.Namespace, options: list[str], groups: dict[str, list[str]]) -> bool:
    luck = random.Random(f"{arguments.seed} {plan.name}")
    fixed = {name: value for name, value in arguments.set if name in plan.choices}
    by_turns = itertools.chain.from_iterable(zip(*(fixtures(arenas, luck) for arenas in groups.values())))
    game = Game(arguments.game, options, arguments.rival)
    settings = best_of(game, plan, candidates(plan, fixed, arguments.tries, luck), by_turns)
    print(plan.name, "--set", *(f"{name}={value}" for name, value in settings.items()))

    game = Game(arguments.game, options, arguments.rival, arguments.replays)
    is_met = True
    for group, arenas in groups.items():
        tallies: dict[str, Tally] = defaultdict(Tally)
        to_play = fixtures(arenas, luck)
        for _ in range(MOST_BATCHES):
            for fixture in itertools.islice(to_play, arguments.rounds):
                tallies[fixture.arena] += game.play(plan, settings, fixture)
            whole = sum(tallies.values(), Tally())
            if abs(whole.share - TARGET) > 2 * error_of(whole):
                break
        is_met &= report(group, tallies)
    return is_met


def main() -> int:
    arguments = read_arguments()
    if arguments.replays:
        arguments.replays.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data:  # So that nobody's own levels count as shipped.
        options = ["--data-dir", data]
        groups = arena_groups(arguments, options)
        options += [f"--variant={variant}" for variant in arguments.variant]
        options += ["--rules", arguments.rules] if arguments.rules else []
        try:
            verdicts = [hunt(PLANS[name], arguments, options, groups) for name in arguments.plans or PLANS]
        except subprocess.CalledProcessError as failure:
            return failure.returncode  # The game has said why.
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
