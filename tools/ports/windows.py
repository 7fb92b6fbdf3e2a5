"""Tries the Windows packages under Wine, for scripts/check-windows. With --quick, only what needs no window."""
import json
import os
import random
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from array import array
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from .display import focus_window, photograph, press, xdotool
from .trial import LINUX_PROGRAM, check_replays, on_linux, package, pictures_folder, require, wait_for
from .wine import Wine

FOLDER = "Jeux à Zoë/双剣"
WINDOWS_OWN = {"advapi32", "gdi32", "imm32", "iphlpapi", "kernel32", "msvcrt", "mswsock", "ole32", "oleaut32",
               "setupapi", "shell32", "user32", "version", "winmm", "ws2_32"}


def check_program(program: Path, version: str) -> None:
    headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", program], encoding="latin-1")
    libraries = set(re.findall(r"DLL Name: (.*)\.dll", headers.lower(), re.I))
    require(libraries <= WINDOWS_OWN, f"it needs only Windows' own libraries: {', '.join(sorted(libraries))}")
    require("(Windows GUI)" in headers, "it asks for no console")
    contents = program.read_bytes()
    icon = Path("packaging/windows/two-swords.ico").read_bytes()[-200:]
    require(icon in contents and version.encode("utf-16-le") in contents and b"PerMonitorV2" in contents,
            "it has its icon and version, and does its own scaling on a dense display")
    require(all((program.parent / "licences" / f"{name}.txt").exists() for name in ("libsdl2", "libwebp", "miniupnpc")),
            "it carries its libraries' licences")


def check_levels(wine: Wine, program: Path) -> None:
    """A level with WebP art, saved in a Japanese code page, goes into a pack that Linux draws alike."""
    folder = wine.user / "Niveaux créés/庭"
    level, pack = folder / "裏庭.tmx", folder / "coupe d'été.pack"
    folder.mkdir(parents=True)
    Image.open("levels/two-swords.png").save(folder / "絵.webp", lossless=True)
    tiles = Path("levels/two-swords.tsx").read_text(encoding="utf-8").replace("two-swords.png", "絵.webp")
    (folder / "tuiles.tsx").write_text(tiles, encoding="utf-8")
    text = Path("levels/glade.tmx").read_text(encoding="utf-8").replace("two-swords.tsx", "tuiles.tsx")
    level.write_bytes(text.replace("UTF-8", "Shift_JIS").replace("Warden", "庭園").encode("shift_jis"))

    wine.run(program, "level", "pack", level, "-o", pack)
    listing = wine.run(program, "level", "list", pack)
    require("庭園" in listing and "絵.webp" in listing, "it packs a level in Shift JIS with WebP art")
    wine.run(program, "level", "render", pack, "--tiles", "-o", folder / "絵-windows.png")
    on_linux(folder, "level", "render", pack, "--tiles", "-o", folder / "絵-linux.png")
    require(Image.open(folder / "絵-windows.png") == Image.open(folder / "絵-linux.png"), "and draws it as Linux does")


def close(game: subprocess.Popen[bytes]) -> None:
    xdotool("key", "alt+F4")
    require(game.wait(30) == 0, "it closes in good order")


def play_until(file: Path, pattern: str, picture: Path) -> None:
    """Player 1 wanders and attacks, which also confirms every screen between rounds."""
    player = random.Random(1)
    for step in range(800):
        if file.exists() and re.search(pattern, file.read_text(encoding="utf-8")):
            return
        press("f", player.choice("ad"))
        if step == 20:
            photograph(picture)
    sys.exit(f"FAILED: {file.name} never came to hold {pattern}")


def check_war(wine: Wine, program: Path, pictures: Path) -> None:
    sound = wine.drive / "sound.raw"
    game = wine.start(program, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=wine.name_of(sound))
    focus_window(program.name)
    photograph(pictures / "title.png")
    press("Return", "Down", "Right", "Down", "Left", "Left")  # A war to two wins,
    press("Down", "Down", "Left", *["Up"] * 4)  # against a hard bot.
    photograph(pictures / "setup.png")
    play_until(wine.saves / "war.xml", "<round ", pictures / "war.png")
    close(game)
    require(max(array("h", sound.read_bytes())) > 1000, "it has made sound")
    rounds = len(ElementTree.parse(wine.saves / "war.xml").findall("round"))
    require(rounds == 1, f"a war's first round is saved in {wine.name_of(wine.saves)}")

    game = wine.start(program)
    focus_window(program.name)
    wine.run(program.with_name("uninstall.exe"), "/S", *f"_?={wine.name_of(program.parent)}".split(" "))
    require(program.with_name("README.md").exists(), "while it runs, the uninstaller removes nothing")
    press("Down")
    photograph(pictures / "continue.png")
    play_until(wine.saves / "profiles.xml", '<wars won="[01]" lost="1"|<wars won="1"', pictures / "continued.png")
    time.sleep(3)
    photograph(pictures / "victory.png")
    close(game)
    tally = ElementTree.parse(wine.saves / "profiles.xml").findall("profile/rounds")[0].attrib
    replays = list((wine.saves / "replays").glob("*.replay"))
    require(not (wine.saves / "war.xml").exists() and sum(map(int, tally.values())) == len(replays) >= 2,
            "after a restart the war is continued to its end")
    require(all(on_linux(wine.drive, "replay", "--verify", replay) for replay in replays), "its rounds verify on Linux")


def check_online(wine: Wine, program: Path, pictures: Path, windows_hosts: bool) -> None:
    with socket.create_server(("127.0.0.1", 0)) as unused:
        address = f"127.0.0.1:{unused.getsockname()[1]}"
    hosting = ["play", "glade", "--host", address, "--code", "épée", "--p1", "bot=hard"]
    joining = ["play", "--join", address, "--code", "épée", "--p1", "bot=normal"]
    here, there = (wine.user / f"{system}-{windows_hosts}.replay" for system in ("windows", "linux"))
    linux = subprocess.Popen([LINUX_PROGRAM, "--silent", "--data-dir", wine.drive / "linux",
                              *(joining if windows_hosts else hosting), "--record", there],
                             env=os.environ | {"SDL_VIDEODRIVER": "dummy"})
    try:
        game = wine.start(program, *(hosting if windows_hosts else joining), "--record", here)
        focus_window(program.name)
        time.sleep(6)
        photograph(pictures / f"online-{'host' if windows_hosts else 'guest'}.png")
        wait_for("the round to end", lambda: here.exists() and there.exists(), 400)
        close(game)
    finally:
        linux.terminate()
        linux.wait()
    ending = wine.run(program, "replay", "--verify", here)
    require(ending == on_linux(wine.drive, "replay", "--verify", there) and json.loads(ending)["winners"] is not None,
            f"as the {'host' if windows_hosts else 'guest'}, it plays a round with Linux to the same end")


def check_console(wine: Wine, program: Path, pictures: Path) -> None:
    """With nothing redirected: what is printed is read back from the console's own terminal."""
    log = pictures / "console.txt"
    command = f"wine cmd /c '{wine.name_of(program)}' --help"
    subprocess.run(["script", "--quiet", "--command", command, log], env=wine.variables, stdout=subprocess.DEVNULL)
    require("双剣" in log.read_text(encoding="utf-8"), "run from a console, it prints there")


def try_installed(wine: Wine) -> None:
    pictures = pictures_folder("windows")
    folder = wine.drive / FOLDER
    program = folder / "two-swords.exe"
    # The installer takes its folder unquoted, as the rest of the line.
    wine.run(package("windows-setup.exe"), "/S", *f"/D={wine.name_of(folder)}".split(" "))
    require(program.exists() and any(wine.user.rglob("Two Swords.lnk")), f"it installs in {wine.name_of(folder)}")
    check_console(wine, program, pictures)
    check_war(wine, program, pictures)
    for windows_hosts in True, False:
        check_online(wine, program, pictures, windows_hosts)

    saves = {file: file.read_bytes() for file in wine.saves.rglob("*.*")}
    wine.run(folder / "uninstall.exe", "/S")
    wait_for("the uninstaller", lambda: not folder.exists() and not any(wine.user.rglob("Two Swords.lnk")))
    require(saves == {file: file.read_bytes() for file in wine.saves.rglob("*.*")},
            f"it uninstalls, and leaves all {len(saves)} saved files")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        wine = Wine(scratch / "wine")
        try:
            portable = wine.drive / "Téléchargements 下载"
            shutil.unpack_archive(package("windows.zip"), portable)
            program = portable / "two-swords/two-swords.exe"
            check_program(program, on_linux(scratch, "--version").split()[-1])
            check_replays(lambda replay: wine.run(program, "replay", "--verify", replay), scratch)
            check_levels(wine, program)
            alone = Path(shutil.copy(program, wine.user))
            require("unpack all" in wine.run(alone, "simulate", "glade"), "without its files, it says what to do")
            if sys.argv[1:] != ["--quick"]:
                try_installed(wine)
        finally:
            wine.stop()


if __name__ == "__main__":
    main()
