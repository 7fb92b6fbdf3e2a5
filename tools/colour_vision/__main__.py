"""Checks that colour-blind players can read a round, or shows a screenshot as they see it."""
import argparse
import sys
from pathlib import Path
from typing import Callable, Iterator
from xml.etree.ElementTree import ParseError

import numpy as np
from PIL import Image, ImageDraw

from .eyes import EYES, seen, to_srgb
from .measures import Reading, Sheets, colours_apart, shapes_apart, standing_out

SHIPPED = Path(__file__).resolve().parents[2] / "assets" / "sprites"
RED_THINGS = ["hero_red/idle_down", "hero_red/idle_right", "hero_red/idle_up", "items/heart", "items/great_heart",
              "fairies/p4"]

LEAST_FROM_GROUND = 20
LEAST_FOR_RED = 23  # Red on green is what most colour-blind people lose.
LEAST_BETWEEN_COLOURS = 12
LEAST_BETWEEN_SHAPES = 25


def show(screenshot: Path, out: Path) -> None:
    """Writes the picture four times over, once for each eye."""
    picture = Image.open(screenshot).convert("RGB")
    sheet = Image.new("RGB", (2 * picture.width, 2 * picture.height))
    for index, eye in enumerate(EYES):
        view = Image.fromarray(to_srgb(seen(np.array(picture), eye)))
        pen = ImageDraw.Draw(view)
        pen.rectangle(pen.textbbox((0, 0), f" {eye} "), "black")
        pen.text((0, 0), f" {eye} ")
        sheet.paste(view, (index % 2 * picture.width, index // 2 * picture.height))
    sheet.save(out)


def check(sheets: Sheets) -> list[str]:
    """Prints the worst case of each measure for each eye. Returns every case that falls short."""
    fairies = sheets.fairies()
    measures: list[tuple[str, int, Callable[[str], Iterator[Reading]]]] = [
        ("Heroes from the ground", LEAST_FROM_GROUND, lambda eye: standing_out(sheets, sheets.heroes(), eye)),
        ("Pickups from the ground", LEAST_FROM_GROUND, lambda eye: standing_out(sheets, sheets.pickups(), eye)),
        ("Fairies from the ground", LEAST_FROM_GROUND, lambda eye: standing_out(sheets, fairies, eye)),
        ("Red things in the glade", LEAST_FOR_RED, lambda eye: standing_out(sheets, RED_THINGS, eye, ["glade"])),
        ("Fairies' colours", LEAST_BETWEEN_COLOURS, lambda eye: colours_apart(sheets, fairies, eye)),
        ("Fairies' shapes", LEAST_BETWEEN_SHAPES, lambda _: shapes_apart(sheets, fairies)),
    ]
    faults = []
    print(f"{'':24}{'at least':>14}", *(f"{eye:>13}" for eye in EYES))
    for title, least, measure in measures:
        readings = {eye: sorted(measure(eye)) for eye in EYES}
        print(f"{title:24}{least:14}", *(f"{readings[eye][0].value:13.1f}" for eye in EYES))
        faults += [f"{title}, {eye}: {reading.subject} has {reading.value:.1f}, and needs {least}"
                   for eye in EYES for reading in readings[eye] if reading.value < least]
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/check-colours", description=__doc__)
    parser.add_argument("--sprites", type=Path, default=SHIPPED, metavar="FOLDER", help="the sheets to check")
    parser.add_argument("--show", type=Path, nargs=2, metavar=("SCREENSHOT", "OUT"), help="simulate, and check nothing")
    asked = parser.parse_args()
    try:
        if asked.show:
            show(*asked.show)
        elif faults := check(Sheets(asked.sprites)):
            sys.exit("\n".join(faults))
    except (OSError, ValueError, ParseError) as error:
        sys.exit(f"check-colours: {error}")


main()
