"""What the trials share: saying how each went, waiting, and what the Linux build makes of the recorded rounds."""
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

LINUX_PROGRAM = Path("build/two-swords").resolve()
Found = TypeVar("Found")


def require(is_so: object, claim: str) -> None:
    if not is_so:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def wait_for(what: str, look: Callable[[], Found | None], seconds: float = 60) -> Found:
    """What look() gives, once that is anything."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            sys.exit(f"FAILED: waited {seconds} s for {what}")
        time.sleep(0.1)
    return found


def package(ending: str) -> Path:
    return next(Path("build/packages").resolve().glob(f"two-swords-*-{ending}"))


def pictures_folder(system: str) -> Path:
    folder = Path("build/pictures", system).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    print(f"The pictures go to {folder}", flush=True)
    return folder


def on_linux(data: Path, *arguments: str | Path) -> str:
    return subprocess.check_output([LINUX_PROGRAM, "--data-dir", data, *arguments], encoding="utf-8")


def check_replays(verify: Callable[[Path], str], scratch: Path) -> None:
    """verify() gives what `replay --verify` prints on the system that is being tried."""
    replays = sorted(Path("tests").resolve().rglob("*.replay"))
    differing = [file.name for file in replays if verify(file) != on_linux(scratch, "replay", "--verify", file)]
    require(replays and not differing, f"all {len(replays)} recorded rounds end as they do on Linux"
            + "".join(f"\n  but not {name}" for name in differing))
