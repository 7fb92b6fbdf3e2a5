"""The game's palette, by colour name."""
from .paths import SOURCE, SourceError

Colour = tuple[int, int, int, int]

CLEAR: Colour = (0, 0, 0, 0)
MAX_COLOURS = 64


def _load() -> dict[str, Colour]:
    path = SOURCE / "palette.txt"
    colours: dict[str, Colour] = {}
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        ramp, *shades = line.split()
        for index, shade in enumerate(shades):
            try:
                red, green, blue = bytes.fromhex(shade)
            except ValueError:
                raise SourceError(path, number, f"'{shade}' is not six hex digits") from None
            colours[f"{ramp}{index}"] = (red, green, blue, 255)
        if len(colours) > MAX_COLOURS:
            raise SourceError(path, number, f"more than {MAX_COLOURS} colours")
    return colours


PALETTE = _load()
