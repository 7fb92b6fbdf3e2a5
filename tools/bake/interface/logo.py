"""The logo, and the window icon that repeats its crossed swords."""
import math

import numpy as np
from PIL import Image

from ..paint import Canvas, Point, grown, rim
from ..sheet import Sprite
from .lettering import GOLD, ICE, emboss, word

SUN_HILT = ("gold0", "gold1", "gold2", "gold4", "red1", "red2", "red3")
MOON_HILT = ("blue1", "blue3", "blue4", "blue5", "purple1", "purple2", "purple3")


def _sword(canvas: Canvas, pommel: Point, tip: Point, size: float, hilt: tuple[str, ...]) -> None:
    """`size` scales everything but the blade's length."""
    length = math.dist(pommel, tip)
    dx, dy = (tip[0] - pommel[0]) / length, (tip[1] - pommel[1]) / length
    along = ((canvas.x - pommel[0]) * dx + (canvas.y - pommel[1]) * dy) / size
    across = ((canvas.y - pommel[1]) * dx - (canvas.x - pommel[0]) * dy) / size * math.copysign(1, dx)
    off, end = np.abs(across), length / size

    blade = (along > 38) & (off < np.minimum(8.5, (end - along) * 0.4))
    grip = (along > 0) & (along < 36) & (off < 4.2)
    curve = along - 35 - off ** 2 / 75
    guard = (np.abs(curve) < 4.6 - off / 14) & (off < 24) | (np.hypot(along - 43, off - 24) < 4.6)
    metal = guard | (np.abs(along - 38) + off < 12) | (np.hypot(along, across) < 7.5)
    canvas.fill(grown(blade | grip | metal, 2 if size > 0.7 else 1), "ink0")

    canvas.fill(blade, "stone2")
    canvas.fill(blade & (across < 0), "stone4")
    canvas.fill(blade & (off < 1.8) & (along < end - 34), "stone1")
    canvas.fill(blade & (across < -1.8) & ((along + across) % 58 < 9), "stone5")
    canvas.fill(rim(blade, 0, -1), "stone5")
    canvas.fill(rim(blade, 0, 1), "stone3")
    canvas.fill(grip, hilt[4])
    canvas.fill(grip & (across < 0.5), hilt[5])
    canvas.fill(grip & ((along + across / 2) % 6 < 1.4), "ink1")
    canvas.fill(grown(metal), "ink0")
    canvas.fill(metal, hilt[2])
    canvas.fill(rim(metal, 1, 2), hilt[1])
    canvas.fill(rim(metal, 0, 1), hilt[0])
    canvas.fill(rim(metal, -1, -1), hilt[3])
    for place, radius in (0, 3.6), (38, 4.6):
        jewel = np.hypot(along - place, across) < radius
        canvas.fill(grown(jewel), hilt[0])
        canvas.fill(jewel, hilt[5])
        canvas.fill(rim(jewel, 1, 1), hilt[4])
        canvas.fill(rim(jewel, -1, -1), hilt[6])


def logo() -> Sprite:
    canvas = Canvas(380, 180)
    _sword(canvas, (322, 150), (52, 15), 1, MOON_HILT)
    _sword(canvas, (58, 150), (328, 15), 1, SUN_HILT)
    emboss(canvas, word(canvas, "Two", 190, 12, 0.95), ICE, 12, 0.95)
    emboss(canvas, word(canvas, "Swords", 190, 47, 1.3), GOLD, 47, 1.3)
    return Sprite("logo", [canvas.image()], (190, 0)).trimmed()


def window_icon() -> Image.Image:
    canvas = Canvas(64, 64)
    disc = canvas.oval(31.5, 31.5, 27, 27)
    canvas.fill(disc, "gold2")
    canvas.fill(rim(disc, 1, 1), "gold0")
    canvas.fill(rim(disc, -1, -1), "gold4")
    field = canvas.oval(31.5, 31.5, 23.5, 23.5)
    canvas.fill(grown(field), "ink0")
    canvas.shade(field, ("blue0", "purple0", "purple1", "pink0"), (canvas.y - 10) / 48)
    canvas.outline()
    _sword(canvas, (57, 57), (1, 1), 0.46, MOON_HILT)
    _sword(canvas, (6, 57), (62, 1), 0.46, SUN_HILT)
    return canvas.image()


def installer_panel() -> Image.Image:
    """The icon against a dusk sky, in the size that the installer's last page has room for."""
    canvas = Canvas(82, 157)
    canvas.shade(canvas.y >= 0, ("ink0", "blue0", "purple0", "purple1", "pink0"), canvas.y / 157)
    panel = canvas.image()
    panel.alpha_composite(window_icon(), (9, 24))
    return panel.resize((164, 314), Image.Resampling.NEAREST)
