"""The keyboard and the screen of the X display that xvfb-run has started."""
import os
import subprocess
import time
from pathlib import Path

from PIL import ImageGrab

from .trial import wait_for


def xdotool(*words: str) -> str:
    return subprocess.run(["xdotool", *words], stdout=subprocess.PIPE, encoding="utf-8").stdout.strip()


def focus_window(program: str) -> None:
    """There is no window manager to do it."""
    window = wait_for("a window", lambda: xdotool("search", "--onlyvisible", "--class", program)).split()[-1]
    time.sleep(2)
    xdotool("windowfocus", window)
    time.sleep(0.5)


def press(*keys: str, seconds: float = 0.1) -> None:
    for key in keys:
        xdotool("keydown", key, "sleep", str(seconds), "keyup", key, "sleep", "0.2")


def photograph(file: Path) -> None:
    time.sleep(1)
    ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).save(file)
