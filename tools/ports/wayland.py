"""Plays the tarball under Weston, with no X server within its reach, for scripts/check-wayland."""
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from PIL import Image

from .display import focus_window, photograph, press
from .trial import on_linux, package, pictures_folder, require, wait_for


def width_of_game(picture: Path) -> int:
    """The desktop behind it is plain magenta."""
    with Image.open(picture) as seen:
        return sum(seen.getpixel((x, seen.height // 2))[:3] != (255, 0, 255) for x in range(seen.width))


def play(program: Path, data: Path, variables: dict[str, str]) -> None:
    pictures = pictures_folder("wayland")
    with subprocess.Popen([program, "--silent", "--data-dir", data], env=variables) as game:
        try:
            time.sleep(5)
            photograph(pictures / "title.png")
            require(width_of_game(pictures / "title.png") >= 1280, "it opens a window")
            press("Down", "Return", "Down", "Left", "Return")  # A quick match against a hard bot.
            time.sleep(5)
            photograph(pictures / "fight.png")
            press("F11")
            photograph(pictures / "fullscreen.png")
            require(width_of_game(pictures / "fullscreen.png") == 1600, "F11 fills the screen")
            replay = wait_for("a round to end", lambda: next(data.glob("replays/*.replay"), None), 180)
            require(on_linux(data, "replay", "--verify", replay), "keys start a round, which is played and recorded")
        finally:
            game.terminate()
    require(game.returncode == 0, "it closes in good order")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        shutil.unpack_archive(package("linux-*.tar.gz"), scratch)
        (scratch / "weston.ini").write_text("[shell]\nbackground-color=0xffff00ff\npanel-position=none\n")
        variables = os.environ | {"XDG_RUNTIME_DIR": folder, "XDG_CONFIG_HOME": folder}
        with subprocess.Popen(["weston", "--backend=x11-backend.so", "--use-pixman", "--width=1600", "--height=900",
                               "--socket=game", f"--log={scratch / 'weston.log'}"], env=variables) as weston:
            try:
                focus_window("weston")
                del variables["DISPLAY"]
                play(next(scratch.glob("*/bin/two-swords")), scratch / "data", variables | {"WAYLAND_DISPLAY": "game"})
            finally:
                weston.terminate()


if __name__ == "__main__":
    main()
