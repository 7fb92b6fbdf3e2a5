"""Compiles every source and header by itself, for syntax only. Usage: each_file.py BUILD_FOLDER [FOLDER_OR_FILE...]

Most of the time would go on reading the same large headers again and again. So files are grouped by the large
headers that they include, directly or not, and what all of a group include is precompiled for it. A file thus sees
nothing that it would not have seen.

The tests are left out, since every build compiles a suite as one file. So is a header with which a source begins,
since that source tries it. What is only for Windows needs its headers, and is left to scripts/lint.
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

LARGE_HEADERS = {"filesystem", "fmt/format.h", "SDL.h", "two_swords/gfx/gfx.hpp", "two_swords/ui/context.hpp",
                 "two_swords/world/level.hpp", "two_swords/world/world.hpp"}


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


def find_header(name: str, folders: tuple[Path, ...]) -> Path | None:
    return next(((folder / name).resolve() for folder in folders if (folder / name).is_file()), None)


@cache
def headers_of(file: Path, folders: tuple[Path, ...]) -> frozenset[str]:
    """Those that any file could name alike: the large, the public and the standard library's."""
    found: set[str] = set()
    for include in includes_in(file):
        if include.name in LARGE_HEADERS or include.name.startswith("two_swords/") or "." not in include.name:
            found.add(include.name)
        if header := find_header(include.name, (file.parent, *folders)):
            found |= headers_of(header, folders)
    return frozenset(found)


def opening_header(source: Path, folders: tuple[Path, ...]) -> Path | None:
    first = next(includes_in(source), None)
    return None if first is None else find_header(first.name, (source.parent, *folders))


def files_to_check(wanted: list[Path], commands: Commands) -> list[Path]:
    files = [file for file in sources()
             if file.suffix != ".py" and file.parts[0] != "tests" and "windows" not in file.parts
             and any(map(file.is_relative_to, wanted))]
    tried = {opening_header(file, commands.folders_for(file)) for file in files if file.suffix == ".cpp"}
    return [file for file in files if file.resolve() not in tried]


def main() -> None:
    commands = Commands(Path(sys.argv[1]))
    files = files_to_check([Path(name) for name in sys.argv[2:]] or [Path()], commands)
    headers = {file: headers_of(file, commands.folders_for(file)) for file in files}
    common: dict[frozenset[str], frozenset[str]] = {}
    for own in headers.values():
        common[own & LARGE_HEADERS] = own & common.get(own & LARGE_HEADERS, own)

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        stems = {group: Path(scratch, str(number)) for number, group in enumerate(common)}

        def precompile(group: frozenset[str]) -> bool:
            prelude = stems[group].with_suffix(".hpp")
            prelude.write_text("".join(f"#include <{name}>\n" for name in sorted(common[group])), encoding="utf-8")
            return commands.run(prelude, (Path("include"),), "-fpch-instantiate-templates", "-o", f"{stems[group]}.pch")

        def check(file: Path) -> bool:
            return commands.run(file, commands.folders_for(file), "-fsyntax-only",
                                "-include-pch", f"{stems[headers[file] & LARGE_HEADERS]}.pch")

        if not all(list(pool.map(precompile, stems))) or not all(list(pool.map(check, files))):
            sys.exit(1)
    print(f"Each of {len(files)} files compiles by itself.")


if __name__ == "__main__":
    main()
