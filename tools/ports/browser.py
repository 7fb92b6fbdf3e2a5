"""Headless Chromium on the game's page, and the plain web host on loopback that it comes from."""
import base64
import os
import shutil
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

from .trial import wait_for

KEY_NUMBERS = {"Enter": 13, "Escape": 27, "Space": 32, "PageDown": 34, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39,
               "ArrowDown": 40, "F10": 121, "F11": 122, "Equal": 187}
CONTROL = 2

# A page cannot be given a real pad, so this stands in for the browser's list of them.
PAD = """
window.pad = {id: 'Pad (STANDARD GAMEPAD)', index: 0, connected: true, mapping: 'standard', timestamp: 1,
              axes: [0, 0, 0, 0], buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
navigator.getGamepads = () => [pad];
dispatchEvent(Object.assign(new Event('gamepadconnected'), {gamepad: pad}));
"""


class Host:
    """Serves a folder with no headers of its own. A file is held back while it matches a pattern in `held`."""

    def __init__(self, folder: Path) -> None:
        self.held: set[str] = set()
        held = self.held

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self) -> None:
                while any(map(Path(self.path.split("?")[0]).match, list(held))):
                    time.sleep(0.05)
                super().do_GET()

            def log_message(self, *_: Any) -> None:
                pass

        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.address = f"http://127.0.0.1:{server.server_port}/"


class Browser:
    def __init__(self, scratch: Path, pictures: Path, *flags: str) -> None:
        self.pictures = pictures
        self.downloads = scratch / "downloads"
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium") or "chromium"
        options.page_load_strategy = "eager"
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        for flag in ("--headless", "--disable-quic", "--no-first-run", "--disable-background-networking",
                     "--disable-component-update", "--disable-sync", "--window-size=1280,860",
                     "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                     f"--user-data-dir={scratch / 'profile'}", *flags, *["--no-sandbox"] * (os.geteuid() == 0)):
            options.add_argument(flag)
        self.driver = webdriver.Chrome(options=options, service=Service(shutil.which("chromedriver") or "chromedriver"))
        self.command("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))

    def command(self, name: str, **parameters: object) -> Any:
        return self.driver.execute_cdp_cmd(name, parameters)

    def run(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(script, *arguments)

    def screen(self) -> str:
        return str(self.run("return document.getElementById('canvas').dataset.screen"))

    def reach(self, screen: str, seconds: float = 30) -> None:
        wait_for(f"the screen '{screen}'", lambda: self.screen() == screen, seconds)
        time.sleep(0.6)

    def cover_words(self) -> str:
        return str(self.run("return document.getElementById('status').innerText"))

    def photograph(self, name: str) -> None:
        self.driver.save_screenshot(str(self.pictures / f"{name}.png"))

    def press(self, *keys: str, seconds: float = 0.06, modifiers: int = 0) -> None:
        """Each is a capital letter or one of KEY_NUMBERS."""
        for key in keys:
            is_letter = len(key) == 1
            for kind in "rawKeyDown", "keyUp":
                self.command("Input.dispatchKeyEvent", type=kind, code=f"Key{key}" if is_letter else key,
                             key=key.lower() if is_letter else key, modifiers=modifiers,
                             windowsVirtualKeyCode=ord(key) if is_letter else KEY_NUMBERS[key])
                time.sleep(seconds if kind == "rawKeyDown" else 0.08)

    def press_on_pad(self, button: int) -> None:
        for value in 1, 0:
            self.run(f"pad.buttons[{button}] = {{pressed: {value} > 0, value: {value}}}; ++pad.timestamp")
            time.sleep(0.25)

    def touch(self, *strokes: list[tuple[float, float]]) -> None:
        """A finger along each stroke, all at once."""
        for step, places in enumerate(zip(*strokes)):
            self.command("Input.dispatchTouchEvent", type="touchMove" if step else "touchStart",
                         touchPoints=[{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)])
            time.sleep(0.08)
        self.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        time.sleep(0.3)

    def drop(self, *files: Path) -> None:
        for kind in "dragEnter", "dragOver", "drop":
            self.command("Input.dispatchDragEvent", type=kind, x=200, y=200,
                         data={"items": [], "files": [str(file.resolve()) for file in files], "dragOperationsMask": 1})

    def downloaded(self, pattern: str) -> Path:
        return wait_for(f"a download of {pattern}", lambda: next(self.downloads.glob(pattern), None), 120)

    def files_in(self, folder: str) -> list[str]:
        script = "const {FS} = twoSwords; return FS.analyzePath(arguments[0]).exists ? FS.readdir(arguments[0]) : []"
        return [name for name in self.run(script, folder) if not name.startswith(".")]

    def text_of(self, file: str) -> str:
        return str(self.run("return twoSwords.FS.readFile(arguments[0], {encoding: 'utf8'})", file))

    def verify(self, replay: Path) -> str:
        return str(self.run("""
            const bytes = Uint8Array.from(atob(arguments[0]), (letter) => letter.charCodeAt(0));
            twoSwords.FS.writeFile('/dropped/round.replay', bytes);
            return twoSwords.ccall('game_verify', 'string', ['string'], ['/dropped/round.replay']) + '\\n';
            """, base64.b64encode(replay.read_bytes()).decode()))

    def errors(self) -> list[str]:
        return [entry["message"] for entry in self.driver.get_log("browser") if entry["level"] == "SEVERE"]
