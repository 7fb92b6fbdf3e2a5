"""Compiles every source and header by itself, for syntax only. Usage: each_file.py BUILD_FOLDER [FOLDER_OR_FILE...]

Most of the time would go on reading the same large headers again and again. So those that a file includes anyway,
directly or not, are given to it precompiled, and it sees nothing that it would not have seen.
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from layout import includes_in, sources

LARGE_HEADERS = {"fmt/format.h", "SDL.h", "support/catch.hpp", "two_swords/text/text.hpp", "two_swords/ui/context.hpp",
                 "two_swords/world/world.hpp"}


class Commands:
    """From CMake's database: the flags that all files can share, and each file's own folders of headers."""

    def __init__(self, build: Path) -> None:
        self.folders: dict[Path, tuple[Path, ...]] = {}
        shared: dict[str, None] = {}
        for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
            self.compiler, *flags = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
            self.folders[Path(entry["file"]).resolve()] = tuple(Path(flag[2:]) for flag in flags if flag[:2] == "-I")
            shared |= dict.fromkeys(flag for flag in flags if flag.startswith(("-D", "-W", "-isystem", "-std")))
        self.flags = list(shared)

    def folders_for(self, file: Path) -> tuple[Path, ...]:
        """A header has no command of its own, so it borrows that of the source with the nearest path."""
        if file.parts[0] == "include":
            return (Path("include"),)
        whole = file.resolve()
        return self.folders.get(whole) or self.folders[max(
            self.folders, key=lambda source: (len(os.path.commonpath([source, whole])), len(self.folders[source])))]

    def run(self, file: Path, folders: tuple[Path, ...], *more: str) -> bool:
        language = "c++-header" if file.suffix == ".hpp" else "c++"
        return subprocess.call([self.compiler, *self.flags, *(f"-I{folder}" for folder in folders), *more,
                                "-x", language, file]) == 0


@cache
def large_headers_of(file: Path, folders: tuple[Path, ...]) -> frozenset[str]:
    found: set[str] = set()
    for include in includes_in(file):
        found |= LARGE_HEADERS & {include.name}
        if header := next(filter(Path.is_file, (folder / include.name for folder in (file.parent, *folders))), None):
            found |= large_headers_of(header, folders)
    return frozenset(found)


def main() -> None:
    commands = Commands(Path(sys.argv[1]))
    wanted = [Path(name) for name in sys.argv[2:]] or [Path()]
    files = [file for file in sources() if file.suffix != ".py" and any(map(file.is_relative_to, wanted))]
    large = {file: large_headers_of(file, commands.folders_for(file)) for file in files}

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        stems = {headers: Path(scratch, str(number)) for number, headers in enumerate(set(large.values()))}

        def precompile(headers: frozenset[str]) -> bool:
            prelude = stems[headers].with_suffix(".hpp")
            prelude.write_text("".join(f"#include <{name}>\n" for name in sorted(headers)), encoding="utf-8")
            return commands.run(prelude, (Path("include"), Path("tests")), "-fpch-instantiate-templates",
                                "-o", f"{stems[headers]}.pch")

        def check(file: Path) -> bool:
            return commands.run(file, commands.folders_for(file), "-fsyntax-only",
                                "-include-pch", f"{stems[large[file]]}.pch")

        if not all(list(pool.map(precompile, stems))) or not all(list(pool.map(check, files))):
            sys.exit(1)
    print(f"Each of {len(files)} files compiles by itself.")


if __name__ == "__main__":
    main()
