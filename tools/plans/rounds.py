"""Playing one round of a plan against the hard bot."""
import json
import subprocess
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Optional

from .ground import Json
from .plans import Plan, Settings
from .player import EVERY, Buttons, Player

LONGEST = 3 * 60 * 60  # Ticks, after which a round is judged as the clock would judge it.


@dataclass(frozen=True)
class Fixture:
    arena: str
    seat: int  # The plan's, from 0.
    seed: int


@dataclass
class Tally:
    rounds: int = 0
    points: float = 0  # A draw is a half.
    judged: int = 0  # Rounds that were stopped at LONGEST.
    margin: float = 0  # Shares of health left, less the rival's. It tells apart plans that seldom win.
    dealt: Counter[str] = field(default_factory=Counter)
    taken: Counter[str] = field(default_factory=Counter)

    @property
    def share(self) -> float:
        return self.points / self.rounds

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.rounds + other.rounds, self.points + other.points, self.judged + other.judged,
                     self.margin + other.margin, self.dealt + other.dealt, self.taken + other.taken)


def tally_of(last: Json, seat: int) -> Tally:
    me, rival = last["players"][seat], last["players"][1 - seat]
    margin = me["health"] / me["max_health"] - rival["health"] / rival["max_health"]
    points = 0.5 if margin == 0 else float(margin > 0)
    return Tally(1, points, int(last["phase"] == "fight"), margin, Counter(me["dealt"]), Counter(rival["dealt"]))


def buttons_for(player: Player, plan: Plan, settings: Settings) -> Buttons:
    if player.state["phase"] == "scour":
        return player.leave_bombs() or []
    escape = player.leave_mist() or (player.leave_bombs() if settings["wary"] else None)
    return escape or plan.decide(player, settings)


@dataclass(frozen=True)
class Game:
    program: Path
    options: list[str]  # For `simulate`, such as a variant.
    rival_hero: Optional[str] = None  # The plan's own, if none is given.
    replays: Optional[Path] = None

    def command(self, plan: Plan, settings: Settings, fixture: Fixture) -> list[str]:
        kit = f"fairies={settings['fairies']},items={settings['items']}"
        words = [str(self.program), "simulate", fixture.arena, *self.options, "--seed", str(fixture.seed),
                 f"--p{1 + fixture.seat}", f"hero={settings['hero']},{kit}",
                 f"--p{2 - fixture.seat}", f"hero={self.rival_hero or settings['hero']},{kit},bot=hard",
                 "--drive", "--map", "--every", str(EVERY), "--ticks", str(LONGEST)]
        if self.replays:
            words += ["--record", str(self.replays / f"{plan.name}-{Path(fixture.arena).stem}-{fixture.seed}.replay")]
        return words

    def play(self, plan: Plan, settings: Settings, fixture: Fixture) -> Tally:
        player = Player(fixture.seat, settings["lead"], fixture.seed)
        command = self.command(plan, settings, fixture)
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
            assert game.stdin and game.stdout
            for line in game.stdout:
                state = json.loads(line)
                if state["phase"] == "over" or state["tick"] == LONGEST:
                    break
                player.see(state)
                player.held = buttons_for(player, plan, settings)
                game.stdin.write(("+".join(player.held) or "-").encode() + b"\n")
                game.stdin.flush()
        if game.returncode != 0:
            raise subprocess.CalledProcessError(game.returncode, command)
        return tally_of(state, fixture.seat)
