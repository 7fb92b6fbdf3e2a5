"""Makes the picture in docs/arenas.md: each arena whole, in the order of that page's tables."""
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageOps

PAGE = Path(__file__).resolve().parents[1] / "docs" / "arenas.md"
WIDTH = 448
TALLEST = 336
COLUMNS = 2
GAP = 6
INK = "#14101f"


def picture_of(game: Path, name: str) -> Image.Image:
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "arena.png"
        subprocess.check_call([game, "--data-dir", scratch, "level", "render", name, "-o", file])
        return ImageOps.contain(Image.open(file).convert("RGB"), (WIDTH, TALLEST), Image.BOX)


def main(game: Path, out: Path) -> None:
    names = dict.fromkeys(re.findall(r"^\| `(\w+)` \|", PAGE.read_text(encoding="utf-8"), re.MULTILINE))
    pictures = [picture_of(game, name) for name in names]
    rows = [pictures[first:first + COLUMNS] for first in range(0, len(pictures), COLUMNS)]
    heights = [max(picture.height for picture in row) for row in rows]
    sheet = Image.new("RGB", (COLUMNS * (WIDTH + GAP) + GAP, sum(heights) + (len(rows) + 1) * GAP), INK)
    top = GAP
    for row, height in zip(rows, heights):
        for column, picture in enumerate(row):
            left = GAP + column * (WIDTH + GAP)
            sheet.paste(picture, (left + (WIDTH - picture.width) // 2, top + (height - picture.height) // 2))
        top += height + GAP
    sheet.quantize(255, Image.FASTOCTREE).save(out / "arenas.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
