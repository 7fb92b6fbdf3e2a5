"""Follows docs/level-tutorial.md in the real editor, with the mouse and the keyboard, and takes its pictures."""
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageGrab

Place = tuple[int, int]

# On the game's 640x360 canvas, with a new arena open.
MAP_CORNER = (120, 31)
PLATEAU_RISE = 12
PALETTE = {"floor": (16, 54), "path": (36, 54), "wall": (56, 54), "water": (76, 54), "stairs": (96, 54),
           "bridge": (16, 74), "bush": (16, 106), "rock": (36, 106), "tall_grass": (56, 106), "lit_torch": (96, 106),
           "great_heart": (96, 210)}


def xdotool(*words: object) -> None:
    subprocess.check_call(["xdotool", *map(str, words)])
    time.sleep(0.1)


def drag(*places: Place) -> None:
    xdotool("mousemove", *places[0], "mousedown", 1)
    for place in places[1:]:
        xdotool("mousemove", *place)
    xdotool("mouseup", 1)


def cell(x: int, y: int, upper: bool = False) -> Place:
    return MAP_CORNER[0] + 16 * x + 8, MAP_CORNER[1] + 16 * y + 8 - (PLATEAU_RISE if upper else 0)


def paint(tile: str, *strokes: list[Place], upper: bool = False) -> None:
    drag(PALETTE[tile])
    for stroke in strokes:
        drag(*(cell(x, y, upper) for x, y in stroke))


def save_small(picture: Image.Image, file: Path) -> None:
    picture.convert("RGB").quantize(255, Image.FASTOCTREE).save(file, optimize=True)


def photograph(file: Path) -> None:
    time.sleep(1.5)
    save_small(ImageGrab.grab(xdisplay=os.environ["DISPLAY"]), file)


def paint_ground() -> None:
    xdotool("key", "r")
    paint("water", [(4, 13), (9, 15)], [(6, 12), (11, 14)])
    paint("tall_grass", [(3, 2), (7, 4)], [(15, 1), (17, 2)])
    paint("path", [(2, 8), (6, 10)], [(5, 5), (6, 7)], [(5, 5), (16, 6)], [(15, 6), (16, 12)])
    xdotool("key", "b")
    paint("wall", [(1, 3), (1, 1), (3, 1)], [(2, 2)], [(1, 15), (1, 17), (4, 17)], [(2, 16)], [(19, 1), (21, 1)])
    paint("bush", [(9, 2), (9, 3), (10, 3)], [(12, 15), (13, 15), (13, 16)], [(2, 12), (3, 12)])
    paint("rock", [(2, 6)], [(11, 16)], [(19, 4)])


def follow_tutorial(out: Path) -> None:
    xdotool("mousemove", *cell(8, 6), "key", "m", "m", "m", "m")
    photograph(out / "editor-1-empty.png")
    paint_ground()
    photograph(out / "editor-2-ground.png")
    xdotool("key", "Tab", "r")
    paint("floor", [(9, 8), (13, 10)], upper=True)
    paint("bridge", [(14, 9), (15, 9)], upper=True)
    photograph(out / "editor-3-problem.png")
    paint("stairs", [(8, 9)], [(12, 11)])
    paint("lit_torch", [(9, 8)], upper=True)
    paint("great_heart", [(15, 9)], upper=True)
    photograph(out / "editor-4-stairs.png")
    xdotool("key", "Tab", "mousemove", *cell(18, 12), "key", "p", "sleep", 2)
    photograph(out / "editor-5-playing.png")
    for key in ("Escape", "ctrl+s", "Return", "l", "Down", "Down", "Right", "Escape"):
        xdotool("key", key, "sleep", 0.6)
    xdotool("sleep", 5, "mousemove", *PALETTE["stairs"])
    photograph(out / "editor-whole.png")


def main(game: Path, out: Path) -> None:
    with tempfile.TemporaryDirectory() as data:
        without_gpu = {**os.environ, "SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        with subprocess.Popen([game, "-s", "--window", "640x360", "--data-dir", data, "edit"], env=without_gpu) as app:
            try:
                time.sleep(4)
                follow_tutorial(out)
            finally:
                app.kill()
        flat = Path(data) / "flat.png"
        subprocess.check_call(["tmxrasterizer", Path(data) / "levels" / "my-arena.tmx", flat],
                              env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})
        tiles = Image.open(flat).convert("RGBA")
        save_small(Image.alpha_composite(Image.new("RGBA", tiles.size, "grey"), tiles), out / "editor-6-tiled.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
