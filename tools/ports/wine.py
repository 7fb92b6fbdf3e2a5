"""A Wine of its own, with a drive and a user that last as long as its folder."""
import os
import subprocess
from pathlib import Path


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
