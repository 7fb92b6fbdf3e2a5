"""Bakes the desktop's icons from the window's, at the sizes that icon themes and Windows ask for, and the
installer's picture."""
from PIL import Image

from ..interface.logo import installer_panel, window_icon
from ..paths import ROOT


def bake() -> None:
    icon = window_icon()
    sizes = []
    for side in 32, 48, 64, 128, 256:
        path = ROOT / "packaging" / "icons" / f"{side}x{side}" / "apps" / "two-swords.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        # Whole multiples keep their hard pixels.
        resample = Image.Resampling.LANCZOS if side % icon.width else Image.Resampling.NEAREST
        sizes.append(icon.resize((side, side), resample))
        sizes[-1].save(path, optimize=True)
    sizes[-1].save(ROOT / "packaging" / "windows" / "two-swords.ico", append_images=sizes[:-1],
                   sizes=[(16, 16), *(each.size for each in sizes)])
    installer_panel().convert("RGB").save(ROOT / "packaging" / "windows" / "installer.bmp")
