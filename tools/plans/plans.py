"""The plans: each is what a person might settle on after an evening, and can be told in a sentence."""
from dataclasses import dataclass
from typing import Any, Callable

from .ground import TILE, spot_of
from .player import Buttons, Player, way_of

Settings = dict[str, Any]
Decide = Callable[[Player, Settings], Buttons]

HEROES = ["green", "red", "blue", "purple", "yellow", "orange"]
# The first of each list is the plain choice, which is always tried. The rival has the same hero, fairies and items.
COMMON: dict[str, list[Any]] = {
    "hero": HEROES,
    "fairies": [0, 3, 10],
    "items": [""],
    "lead": [0, 8, 15],  # Ticks of the rival's movement that are allowed for.
    "reach": [36, 28, 32, 42, 50],  # The gap at which they swing, in pixels.
    "wary": [False, True],  # Whether they step away from a bomb that is about to go off.
}


@dataclass(frozen=True)
class Plan:
    name: str
    summary: str
    decide: Decide
    choices: dict[str, list[Any]]


PLANS: dict[str, Plan] = {}


def plan(**choices: list[Any]) -> Callable[[Decide], Decide]:
    def register(decide: Decide) -> Decide:
        PLANS[decide.__name__] = Plan(decide.__name__, decide.__doc__ or "", decide, COMMON | choices)
        return decide
    return register


@plan()
def mash(player: Player, settings: Settings) -> Buttons:
    """Walk at the rival and hammer Attack."""
    return player.swing() if player.gap <= settings["reach"] else player.chase()


@plan(hero=["purple"], magic_at=[999, 60, 100, 160], rests=[False, True])
def rush(player: Player, settings: Settings) -> Buttons:
    """Run at the rival, press Magic and hold Attack. Without magic, mash, or keep away until it returns."""
    if player.me["haste"] > 0:
        return [way for way in player.chase() if way != "attack"] + ["attack"]
    if player.me["magic"] > 0:
        return player.chase() + (player.hasten() if player.gap <= settings["magic_at"] else [])
    return player.flee() if settings["rests"] and player.gap > settings["reach"] else mash(player, settings)


@plan(hero=["purple", *HEROES[:3]], magic_at=[100, 60, 160])
def hasty_mash(player: Player, settings: Settings) -> Buttons:
    """Mash, and spend magic on getting there."""
    return mash(player, settings) + (player.hasten() if player.gap <= settings["magic_at"] else [])


@plan(reach=[50, 36, 42, 58, 70])
def ambush(player: Player, settings: Settings) -> Buttons:
    """Stand still, and swing as the rival comes near."""
    if player.gap > settings["reach"]:
        return []
    return player.swing() if player.me["action"] == "free" else []


@plan(reach=[50, 36, 42, 58, 70], den=["corner", "tube"])
def camp(player: Player, settings: Settings) -> Buttons:
    """Wait in ambush in the nearest corner, or in a tube if there is one."""
    if not player.camp:
        paths = player.ground.paths
        steps = paths.steps_from(player.here)
        player.camp = min(steps, key=lambda spot: (settings["den"] == "tube" and player.ground.letter(spot) != "u",
                                                   6 * len(paths.links[spot]) + steps[spot]))
    return ambush(player, settings) if player.gap <= settings["reach"] else player.walk_to(player.camp)


@plan(guard_at=[60, 44, 90, 120], hold=[30, 15, 60, 240], items=["", "bright_shield"])
def counter(player: Player, settings: Settings) -> Buttons:
    """Walk up behind the shield, and swing on seeing the rival attack, or on tiring of waiting."""
    if player.gap > settings["guard_at"]:
        return player.chase()
    is_open = player.rival["action"] in ("swing", "stab", "toss", "shoot", "recoil", "hurt")
    is_tired = player.state["tick"] % (settings["hold"] + 12) >= settings["hold"]
    return mash(player, settings) if is_tired or (is_open and player.gap <= settings["reach"]) else player.guard()


@plan(between=["guard", "flee", "chase"])
def patient(player: Player, settings: Settings) -> Buttons:
    """Mash, but not while the rival is safe from being hit."""
    if player.rival["safety"] < 20:
        return mash(player, settings)
    moves: dict[str, Callable[[], Buttons]] = {"guard": player.guard, "flee": player.flee, "chase": player.chase}
    return moves[settings["between"]]()


@plan(fairies=[10, 0, 3], range=[90, 60, 75, 110], stock=[1, 3, 6], within=[8, 14, 22], reach=[28, 0, 36],
      items=["", "badge", "gauntlet"])
def fling(player: Player, settings: Settings) -> Buttons:
    """Gather, line up and fling every fairy."""
    if player.gap <= settings["reach"]:
        return player.swing()
    if not player.has_enough(settings["stock"]):
        return player.gather()
    is_aimed = player.gap <= settings["range"] and player.is_in_line(settings["within"])
    return player.fling() if is_aimed else player.chase()


@plan(fairies=[10, 0, 3], range=[90, 60, 110], guard_at=[70, 40, 50, 100], reach=[36, 28, 42],
      items=["", "bright_shield"], tired=["guard", "swing", "flee"])
def turtle(player: Player, settings: Settings) -> Buttons:
    """Stay behind the shield, fling at whoever comes into line, and hit whoever staggers."""
    if player.gap <= settings["reach"] and player.rival["action"] == "recoil":
        return player.swing()
    if player.fairies and settings["reach"] < player.gap <= settings["range"] and player.is_in_line(10):
        return player.fling()
    if player.gap > settings["guard_at"]:
        return player.gather()
    if player.me["fresh_shield"] or settings["tired"] == "guard":
        return player.guard()
    return player.flee() if settings["tired"] == "flee" else mash(player, settings)


@plan(items=["bow"], range=[200, 100, 140], keep=[60, 0, 90], within=[6, 10, 16])
def kite(player: Player, settings: Settings) -> Buttons:
    """Shoot from afar and back away. With no arrows left, mash."""
    if player.me["arrows"] == 0 or player.gap <= settings["reach"]:
        return mash(player, settings)
    if player.me["action"] == "swing":
        return player.tap("attack")
    if player.gap < settings["keep"]:
        return player.flee()
    is_aimed = player.gap <= settings["range"] and player.is_in_line(settings["within"], "#bo")
    return player.swing() if is_aimed else player.chase()


@plan(hero=["green"], fairies=[10, 0, 3], range=[100, 80, 120], within=[8, 14, 24], hunts=[False, True])
def beam(player: Player, settings: Settings) -> Buttons:
    """As Green, throw beams at whoever comes into line. Without the beam, go and get it back."""
    if player.gap <= settings["reach"]:
        return player.swing()
    if not player.me["beam"]:
        heart = player.nearest([pickup for pickup in player.state["pickups"] if pickup["item"] == "heart"])
        return player.walk_onto(heart) if heart else player.gather()
    if player.gap <= settings["range"] and player.is_in_line(settings["within"], "#bo"):
        return player.swing()
    return player.chase() if settings["hunts"] else []


@plan(hero=["blue", *HEROES[:2]], fairies=[10, 3], keep=[90, 60, 130], period=[60, 30, 120], items=["", "badge"])
def runner(player: Player, settings: Settings) -> Buttons:
    """Run, and leave bombs for whoever follows. With the Badge, set each off as they pass."""
    if player.gap <= settings["reach"]:
        return player.swing()
    moves = player.flee() if player.gap < settings["keep"] else player.gather()
    own = [bomb for bomb in player.state["bombs"] if bomb["owner"] == player.seat + 1]
    if "bomb" in player.held and "badge" in player.me["items"] and own:
        miss = abs(own[-1]["x"] - player.me["x"] - player.dx) + abs(own[-1]["y"] - player.me["y"] - player.dy)
        return moves + ([] if miss < 28 else ["bomb"])
    is_due = player.gap < settings["keep"] and player.state["tick"] % settings["period"] == 0
    return moves + (["bomb"] if is_due else [])


@plan(reach=[42, 32, 36, 50, 58], flings=[False, True])
def prize(player: Player, settings: Settings) -> Buttons:
    """Get to each prize first, and meet whoever comes for it."""
    if player.gap <= settings["reach"]:
        return player.swing()
    if settings["flings"] and player.fairies and player.gap < 6 * TILE and player.is_in_line(12):
        return player.fling()
    return player.walk_onto(player.state["prize"]) if player.state["prize"] else player.gather()


@plan(stock=[9, 3, 6], fewest=[3, 1, 6], reach=[42, 32, 36, 50])
def long_blade(player: Player, settings: Settings) -> Buttons:
    """Gather until the blade is long, and then mash."""
    if player.has_enough(settings["stock"], settings["fewest"]) or player.gap <= settings["reach"]:
        return mash(player, settings)
    return player.gather()


@plan(ahead=[1, 4, 8], keep=[120, 80, 999], hero=["blue", "green", "purple", "yellow"])
def hit_and_run(player: Player, settings: Settings) -> Buttons:
    """Mash until ahead, and then run out the clock."""
    if player.me["health"] - player.rival["health"] < settings["ahead"]:
        return mash(player, settings)
    if player.gap >= settings["keep"]:
        return []
    return player.flee() + (player.hasten() if player.gap < 3 * TILE else []) or player.swing()


@plan(fairies=[10, 0, 3], longest=[2, 0, 5])
def cutter(player: Player, settings: Settings) -> Buttons:
    """Go for the chain, take what falls, and mash a rival who has been disarmed."""
    chain = player.rival["chain"]
    stray = player.nearest(player.state["strays"])
    if player.gap <= settings["reach"]:
        return player.swing()
    if stray and abs(stray["x"] - player.me["x"]) + abs(stray["y"] - player.me["y"]) < 4 * TILE:
        return player.walk_onto(stray)
    fairy = player.nearest(chain) if len(chain) > settings["longest"] else None
    if not fairy:
        return player.chase()
    dx, dy = fairy["x"] - player.me["x"], fairy["y"] - player.me["y"]
    return player.swing(way_of(dx, dy)) if abs(dx) + abs(dy) < 1.5 * TILE else player.walk_to(spot_of(fairy))
