"""Takes the README's pictures: rounds between bots through `simulate`, and menus through a real window."""
import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import combinations
from pathlib import Path
from typing import Any, Callable

from PIL import Image

SAMPLE_TICKS = 12
FIGHT_TICKS = 288
FRAME_TICKS = 3


def bots(level: str, one: str, two: str, seed: int) -> list[str]:
    kit = "fairies=9,items=bow+badge,bot=hard"
    return ["simulate", level, "--p1", f"hero={one},{kit}", "--p2", f"hero={two},{kit}", "--seed", str(seed)]


def four_bots(level: str, seed: int) -> list[str]:
    seats = [word for number, hero in enumerate(("green", "red", "yellow", "orange"), 1)
             for word in (f"--p{number}", f"hero={hero},fairies=9,bot=normal")]
    return ["simulate", level, *seats, "--seed", str(seed)]


def liveliness(before: dict[str, Any], after: dict[str, Any]) -> int:
    """How much there is to see between two states: blows, blasts, and chains to look at."""
    pairs = list(zip(before["players"], after["players"]))
    hurt = sum(old["health"] > new["health"] for old, new in pairs)
    blasts = max(len(before["bombs"]) - len(after["bombs"]), 0)
    chains = min(len(new["chain"]) for _, new in pairs)
    return 8 * hurt + 12 * blasts + len(after["arrows"]) + min(chains, 6)


def composition(_: dict[str, Any], state: dict[str, Any]) -> int:
    """How good a still a state makes: two heroes squaring up in plain sight, with long chains and a bomb about."""
    one, two = state["players"]
    apart = abs(one["x"] - two["x"]) + abs(one["y"] - two["y"])
    if one["statuses"] or two["statuses"] or not 28 <= apart <= 72:
        return 0
    return int(min(len(one["chain"]), len(two["chain"]), 10) + 3 * one["plane"] + 3 * two["plane"]
               + 2 * min(len(state["bombs"]), 1))


def converging(_: dict[str, Any], state: dict[str, Any]) -> int:
    """Likewise for four: near one another but not in a heap, and each with a chain."""
    gaps = [abs(one["x"] - two["x"]) + abs(one["y"] - two["y"]) for one, two in combinations(state["players"], 2)]
    shortest_chain = min(len(player["chain"]) for player in state["players"])
    return 0 if min(gaps) < 48 else 100 * min(shortest_chain, 7) - max(gaps)


def best_stretch(game: Path, fight: list[str], ticks: int, score: Callable[[Any, Any], int]) -> int:
    """The tick on which the round's best stretch of that length ends."""
    lines = subprocess.check_output([game, *fight, "--every", str(SAMPLE_TICKS)]).splitlines()
    states = [state for state in map(json.loads, lines) if state["phase"] == "fight"]
    scores = [score(before, after) for before, after in zip(states, states[1:])]
    span = ticks // SAMPLE_TICKS
    end = max(range(span, len(scores) + 1), key=lambda last: sum(scores[last - span:last]))
    return int(states[end]["tick"])


def frame(game: Path, fight: list[str], tick: int, scratch: Path) -> Image.Image:
    file = scratch / "frame.png"
    subprocess.check_output([game, *fight, "--ticks", str(tick), "--screenshot", file])
    return Image.open(file).convert("RGB")


def save_doubled(picture: Image.Image, file: Path) -> None:
    picture.resize((picture.width * 2, picture.height * 2), Image.NEAREST).save(file, optimize=True)


def save_animation(frames: list[Image.Image], file: Path) -> None:
    # One palette for every frame, so that colours do not flicker.
    samples = frames[::10]
    strip = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for index, sample in enumerate(samples):
        strip.paste(sample, (0, index * sample.height))
    palette = strip.quantize(255, Image.FASTOCTREE)
    first, *rest = [picture.quantize(palette=palette, dither=Image.NONE) for picture in frames]
    first.save(file, save_all=True, append_images=rest, duration=FRAME_TICKS * 1000 // 60, loop=0)


def photograph_menus(game: Path, out: Path, scratch: Path) -> None:
    def press(key: str, pause: float) -> None:
        subprocess.check_call(["xdotool", "mousemove", "2", "2", "key", key])
        time.sleep(pause)

    def photograph(name: str) -> None:
        press("F10", 5)  # Until the notice of it has gone.
        taken = next((scratch / "screenshots").glob("*.png"))
        save_doubled(Image.open(taken).convert("RGB"), out / name)
        taken.unlink()

    with subprocess.Popen([game, "--silent", "--data-dir", scratch]) as running:
        try:
            time.sleep(4)
            photograph("title.png")
            press("Return", 1)
            press("Return", 1)
            photograph("select.png")
        finally:
            running.terminate()


def make_example_mod(game: Path, folder: Path) -> Path:
    """As docs/modding.md says, from the page's own XML."""
    rules, properties = re.findall(r"```xml\n(.*?)```", Path("docs/modding.md").read_text(), re.S)[:2]
    level = folder / "moonfall.tmx"
    subprocess.check_output([game, "level", "new", level])
    level.write_text(re.sub(r'<property name="theme"[^>]*>', properties, level.read_text()))
    (folder / "rules.xml").write_text(rules)
    shutil.copy("docs/example_tune.ogg", folder / "tune.ogg")
    return level


def main(game: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        stills = {"glade": bots("glade", "green", "red", 1), "ruins": bots("courtyard", "purple", "yellow", 3),
                  "cavern": bots("quarry", "orange", "blue", 4)}
        for name, fight in stills.items():
            tick = best_stretch(game, fight, SAMPLE_TICKS, composition)
            save_doubled(frame(game, fight, tick, scratch), out / f"{name}.png")
        fight = bots(str(make_example_mod(game, scratch)), "teal", "red", 2)
        frame(game, fight, best_stretch(game, fight, SAMPLE_TICKS, composition), scratch).save(out / "moonfall.png")
        subprocess.check_output([game, "level", "analyse", "pond", "--heatmap", out / "analysis.png"])
        fight = four_bots("garden", 1)
        save_doubled(frame(game, fight, best_stretch(game, fight, SAMPLE_TICKS, converging), scratch), out / "four.png")
        fight = bots("glade", "blue", "orange", 12)
        end = best_stretch(game, fight, FIGHT_TICKS, liveliness)
        ticks = range(end - FIGHT_TICKS + 30, end + 30, FRAME_TICKS)
        save_animation([frame(game, fight, tick, scratch) for tick in ticks], out / "fight.gif")
        photograph_menus(game, out, scratch)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
