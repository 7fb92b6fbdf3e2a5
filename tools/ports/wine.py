"""A Wine of its own, and the X display that its windows open on."""
import os
import subprocess
import time
from pathlib import Path

from PIL import ImageGrab

from .trial import wait_for


class Wine:
    """Its user, and so the saves' folder, has a name in two scripts."""

    def __init__(self, prefix: Path) -> None:
        self.drive = prefix / "drive_c"
        self.user = self.drive / "users/Zoë 剣士"
        self.saves = self.user / "AppData/Roaming/two-swords"
        # Without those libraries Wine downloads nothing, and leaves the desktop's menus alone.
        self.variables = os.environ | {
            "WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "USER": self.user.name, "LC_ALL": "C.UTF-8",
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=", "SDL_AUDIODRIVER": "dummy"}
        prefix.mkdir()
        subprocess.check_call(["wineserver", "--persistent"], env=self.variables)
        subprocess.check_call(["wineboot", "--init"], env=self.variables, stderr=subprocess.DEVNULL)

    def name_of(self, file: Path) -> str:
        name = f"C:/{file.relative_to(self.drive)}" if file.is_relative_to(self.drive) else f"Z:{file.resolve()}"
        return name.replace("/", "\\")

    def start(self, *words: str | Path, output: int | None = None, **variables: str) -> subprocess.Popen[bytes]:
        return subprocess.Popen(["wine", *(self.name_of(word) if isinstance(word, Path) else word for word in words)],
                                env=self.variables | variables, stdout=output, stderr=output)

    def run(self, *words: str | Path) -> str:
        """All that it prints, byte for byte."""
        return b"".join(self.start(*words, output=subprocess.PIPE).communicate(timeout=120)).decode()

    def stop(self) -> None:
        subprocess.call(["wineserver", "--kill"], env=self.variables)
        subprocess.call(["wineserver", "--wait"], env=self.variables)


def xdotool(*words: str) -> str:
    return subprocess.run(["xdotool", *words], stdout=subprocess.PIPE, encoding="utf-8").stdout.strip()


def focus_window(title: str = "^Two Swords$") -> None:
    """There is no window manager to do it."""
    window = wait_for("a window", lambda: xdotool("search", "--onlyvisible", "--name", title)).split()[-1]
    time.sleep(2)
    xdotool("windowfocus", window)
    time.sleep(0.5)


def press(*keys: str, seconds: float = 0.1) -> None:
    for key in keys:
        xdotool("keydown", key, "sleep", str(seconds), "keyup", key, "sleep", "0.2")


def photograph(file: Path) -> None:
    time.sleep(1)
    ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).save(file)
