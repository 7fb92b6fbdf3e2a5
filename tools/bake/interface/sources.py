"""The drawings in assets/source/interface/."""
from .. import grid
from ..paths import SOURCE

FOLDER = SOURCE / "interface"


def drawings(name: str) -> dict[str, grid.Drawing]:
    return grid.load(FOLDER / f"{name}.txt")
