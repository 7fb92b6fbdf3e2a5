"""Where sources are read and baked files are written."""
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"
SOURCE = ASSETS / "source"


class SourceError(Exception):
    """A mistake in a source file, with its place."""

    def __init__(self, path: Path, line: int, cause: str) -> None:
        super().__init__(f"{path}:{line}: error: {cause}")
