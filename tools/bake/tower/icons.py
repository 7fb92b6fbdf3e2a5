"""The panel's icons, the map's marks, and a badge for each ward."""
from typing import Iterator

from ..sheet import Sprite
from ..terrain.drawing import put
from .parts import centred, frames, source


def sprites() -> Iterator[Sprite]:
    for name in source("icons"):
        yield centred(name, frames("icons", name))
    for name in (name for name in source("wards") if name != "badge"):
        yield centred(f"ward_{name}", [put(frames("wards", "badge")[0], frames("wards", name)[0], 2, 2)])
