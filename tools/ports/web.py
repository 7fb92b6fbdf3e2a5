"""Tries the web package in headless Chromium, for scripts/check-web. Arguments are more flags for Chromium."""
import random
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

from .browser import CONTROL, PAD, Browser, Host
from .trial import check_replays, on_linux, package, pictures_folder, require, wait_for

LOUDNESS = """const {audio, audioContext} = twoSwords.SDL2;
return audioContext.state === 'running' && audio.currentOutputBuffer
    ? Math.max(...audio.currentOutputBuffer.getChannelData(0)) : 0"""
PAD_A, PAD_B, PAD_START = 0, 1, 9


def check_folder(site: Path) -> None:
    size = sum(file.stat().st_size for file in site.rglob("*") if file.is_file()) / 2**20
    require((site / "index.html").exists() and size < 20, f"the site has index.html at its top, and is {size:.1f} MiB")
    require(all((site / "licences" / f"{name}.txt").exists() for name in ("libsdl2", "fribidi", "emscripten")),
            "it carries its libraries' licences")


def check_loading(browser: Browser, host: Host) -> None:
    host.held |= {"files.bin", "*.ogg"}
    browser.driver.get(host.address + "some/folder/")
    wait_for("a share of the loading", lambda: re.search(r"\b[1-9]\d%", browser.cover_words()))
    browser.photograph("loading")
    host.held.remove("files.bin")
    browser.reach("title")
    browser.photograph("title")
    browser.press("ArrowDown", "ArrowUp")  # A browser is silent until there has been a press.
    require(all(name.endswith(".part") for name in browser.files_in("/game/assets/music")),
            "it shows its progress, and reaches the title before any music has come")
    host.held.clear()
    require(wait_for("the music", lambda: browser.run(LOUDNESS) > 0.01), "the title's music begins when it arrives")


def check_stillness(browser: Browser) -> None:
    browser.run("window.loose = []; for (const type of ['keydown', 'wheel', 'touchmove'])"
                "  addEventListener(type, (e) => setTimeout(() => e.defaultPrevented || loose.push(e.code || type)))")
    browser.press("Space", "ArrowDown", "ArrowUp", "PageDown", "PageDown")
    browser.press("Equal", modifiers=CONTROL)
    browser.command("Input.dispatchMouseEvent", type="mouseWheel", x=50, y=50, deltaX=0, deltaY=0.5, modifiers=CONTROL)
    time.sleep(0.5)
    require(browser.run("return loose") == [], "keys and the wheel are kept from the page")


def play_quick_match(browser: Browser) -> None:
    browser.press("ArrowDown", "Enter")
    browser.reach("quick_lobby")
    browser.press("ArrowDown", "ArrowLeft")  # A hard bot for player 2.
    browser.photograph("lobby")
    browser.press("Enter")
    browser.reach("round")
    player = random.Random(1)
    began = time.monotonic()
    has_picture = False
    while browser.screen() != "quick_ending" and time.monotonic() < began + 600:
        browser.press(player.choice("WASD"), seconds=0.4)
        if browser.screen() == "round":
            browser.press(player.choice("FFFG"))
        if not has_picture and time.monotonic() > began + 8:
            browser.photograph("fight")
            has_picture = True
    browser.reach("quick_ending")
    time.sleep(2)
    browser.photograph("ending")
    browser.press("T")
    with Image.open(browser.downloaded("*.gif")) as gif:
        require(gif.n_frames > 20, "a scripted player finishes a quick match, and its last moment downloads as a GIF")


def reload(browser: Browser) -> None:
    time.sleep(1.5)
    browser.driver.refresh()
    browser.reach("title")


def check_records(browser: Browser) -> None:
    reload(browser)
    require(re.search(r'<quick_matches won="(1" lost="0|0" lost="1)"', browser.text_of("/data/profiles.xml")),
            "after a reload the match is in the records")
    browser.press(*["ArrowUp"] * 4, "Enter")
    browser.reach("records")
    browser.photograph("records")


def check_files(browser: Browser, scratch: Path) -> None:
    reload(browser)
    on_linux(scratch, "level", "new", scratch / "Zoë 庭.tmx")
    browser.drop(scratch / "Zoë 庭.tmx", Path("tests/replays/glade-2.replay"))
    browser.run("document.getElementById('picker').onclick = (e) => { e.preventDefault(); window.picked = true; }")
    browser.press("ArrowUp", "Enter")
    wait_for("the picker", lambda: browser.run("return window.picked"))
    browser.driver.find_element("id", "picker").send_keys(str(Path("tests/formats/samples/cup-1.pack").resolve()))
    wait_for("the files", lambda: len(browser.files_in("/data/levels")) == 2)
    browser.photograph("added")
    reload(browser)
    require(sorted(browser.files_in("/data/levels")) == ["Zoë 庭.tmx", "cup-1.pack"]
            and any(name.startswith("kept-") for name in browser.files_in("/data/replays")),
            "a dropped level and replay, and a picked pack, outlive a reload")

    browser.press(*["ArrowUp"] * 6, "Enter")
    browser.reach("replays")
    browser.press("H", "H")
    browser.photograph("replays")
    require(on_linux(scratch, "replay", "--verify", browser.downloaded("*.replay")),
            "a round that was played here downloads, and verifies on Linux")

    browser.press("Escape", "ArrowDown", "Enter")
    browser.reach("editor")
    browser.drop(scratch / "Zoë 庭.tmx")
    time.sleep(1)
    browser.press("Escape", "ArrowUp", "ArrowUp")
    browser.photograph("editor")
    browser.press("Enter")
    require(browser.downloaded("*.tmx").read_bytes() == (scratch / "Zoë 庭.tmx").read_bytes(),
            "the editor opens a dropped level, and downloads it")


def check_fullscreen(browser: Browser) -> None:
    reload(browser)
    for wanted in True, False:
        browser.press("F11")
        wait_for("full screen to change", lambda: browser.run("return !!document.fullscreenElement") == wanted)
        time.sleep(0.5)
    require(browser.screen() == "title", "F11 goes to full screen and back")


def check_pad(browser: Browser) -> None:
    reload(browser)
    browser.run(PAD)
    for button in PAD_A, PAD_A:  # The first takes a seat.
        time.sleep(0.5)
        if browser.screen() == "title":
            browser.press_on_pad(button)
    browser.reach("setup")
    browser.photograph("pad")
    browser.press_on_pad(PAD_B)
    browser.reach("title")
    require(browser.screen() == "title", "a pad works the menus")


def check_phone(browser: Browser) -> None:
    browser.command("Emulation.setDeviceMetricsOverride", width=640, height=360, deviceScaleFactor=2, mobile=True)
    browser.command("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
    reload(browser)
    browser.touch([(250, 60), (200, 60), (100, 60)], [(300, 60), (350, 60), (440, 60)])
    require(browser.run("return [visualViewport.scale, scrollX, scrollY]") == [1, 0, 0], "a pinch does not zoom")
    browser.touch([(100, 250), (100, 300)])  # The stick, down to Quick match.
    browser.photograph("touch-title")
    with Image.open(browser.pictures / "touch-title.png") as seen:
        require(seen.convert("RGB").getbbox() == (0, 0, *seen.size), "the picture fills a dense screen")
    for screen in "quick_lobby", "round":
        browser.touch([(560, 315)])  # Attack.
        browser.reach(screen)
    time.sleep(3)
    browser.photograph("touch")
    require(browser.screen() == "round", "on a phone, the stick and buttons start a fight")

    hint_shows = "return document.getElementById('upright').checkVisibility()"
    showed_on_its_side = browser.run(hint_shows)
    browser.command("Emulation.setDeviceMetricsOverride", width=360, height=640, deviceScaleFactor=2, mobile=True)
    time.sleep(1)
    browser.photograph("upright")
    require(browser.run(hint_shows) and not showed_on_its_side, "only an upright phone is told to turn")


def check_second_tab(browser: Browser, host: Host) -> None:
    first = browser.driver.current_window_handle
    browser.driver.switch_to.new_window("tab")
    second = browser.driver.current_window_handle
    browser.driver.get(host.address + "some/folder/")
    wait_for("the second tab to wait", lambda: "another tab" in browser.cover_words())
    browser.driver.switch_to.window(first)
    browser.driver.close()
    browser.driver.switch_to.window(second)
    browser.reach("title")
    require("quick_matches" in browser.text_of("/data/profiles.xml"), "a second tab waits for the first to close")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        site = scratch / "host/some/folder"
        shutil.unpack_archive(package("web.zip"), site)
        check_folder(site)
        host = Host(scratch / "host")
        browser = Browser(scratch, pictures_folder("web"), *sys.argv[1:])
        try:
            check_loading(browser, host)
            check_stillness(browser)
            check_replays(browser.verify, scratch)
            play_quick_match(browser)
            check_records(browser)
            check_files(browser, scratch)
            check_fullscreen(browser)
            check_pad(browser)
            check_phone(browser)
            errors = browser.errors()
            require(not errors, "\n  ".join(["the page has logged no error", *errors]))
            check_second_tab(browser, host)
        except BaseException:
            browser.photograph("failure")
            print(*browser.errors(), sep="\n")
            raise
        finally:
            browser.driver.quit()


if __name__ == "__main__":
    main()
