"""Makes the picture in docs/arenas.md: each arena whole, in the order of that page's table."""
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageOps

PAGE = Path(__file__).resolve().parents[1] / "docs" / "arenas.md"
SIZE = (448, 336)
COLUMNS = 2
GAP = 6
INK = "#14101f"


def main(game: Path, out: Path) -> None:
    names = list(dict.fromkeys(re.findall(r"^\| `(\w+)` \|", PAGE.read_text(encoding="utf-8"), re.MULTILINE)))
    step_x, step_y = SIZE[0] + GAP, SIZE[1] + GAP
    sheet = Image.new("RGB", (COLUMNS * step_x + GAP, -(-len(names) // COLUMNS) * step_y + GAP), INK)
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "arena.png"
        for index, name in enumerate(names):
            subprocess.check_call([game, "--data-dir", scratch, "level", "render", name, "-o", file])
            small = ImageOps.pad(Image.open(file).convert("RGB"), SIZE, Image.BOX, INK)
            sheet.paste(small, (GAP + index % COLUMNS * step_x, GAP + index // COLUMNS * step_y))
    sheet.quantize(255, Image.FASTOCTREE).save(out / "arenas.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
