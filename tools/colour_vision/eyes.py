"""Colours as four kinds of eye see them."""
import numpy as np
from numpy.typing import NDArray

Colours = NDArray[np.float64]  # Any shape, with three channels last.

# For linear RGB, at full severity. From Machado, Oliveira and Fernandes, "A Physiologically-based Model for Simulation
# of Color Vision Deficiency" (2009), doi:10.1109/TVCG.2009.113.
EYES = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998)),
    "deuteranopia": ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.011820, 0.042940, 0.968881)),
    "tritanopia": ((1.255528, -0.076749, -0.178779), (-0.078411, 0.930809, 0.147602), (0.004733, 0.691367, 0.303900)),
}
XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def seen(srgb: NDArray[np.uint8], eye: str) -> Colours:
    """The light, in linear RGB, that looks to a typical eye as these colours do to that one."""
    level = srgb / 255
    light = np.where(level <= 0.04045, level / 12.92, ((level + 0.055) / 1.055) ** 2.4)
    return np.clip(light @ np.array(EYES[eye]).T, 0, 1)


def to_srgb(light: Colours) -> NDArray[np.uint8]:
    level = np.where(light <= 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)
    return np.round(level * 255).astype(np.uint8)


def to_lab(light: Colours) -> Colours:
    share = light @ XYZ.T / XYZ.sum(axis=1)
    x, y, z = np.moveaxis(np.where(share > 216 / 24389, np.cbrt(share), share * 841 / 108 + 4 / 29), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)


def difference(first: Colours, second: Colours) -> NDArray[np.float64]:
    """Their distance in CIELAB, where black is 100 from white. Hue counts half, since it is weak in small things."""
    return np.linalg.norm((to_lab(first) - to_lab(second)) * (1, 0.5, 0.5), axis=-1)
