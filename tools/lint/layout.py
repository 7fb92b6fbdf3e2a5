"""Checks the layout of the sources against the rules in docs/architecture.md. Run it from the top of the tree.

Every module can see all of include/, so the compiler accepts each of these faults.
"""

import os
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

MOST_FILES_IN_A_FOLDER = 25
PUBLIC = Path("include/two_swords")
ENTRY_POINTS = Path("src/entry")


class Include(NamedTuple):
    file: Path
    line: int
    name: str

    @property
    def header(self) -> Path:
        """The file that it names, if that is a public header."""
        return Path(os.path.normpath(PUBLIC.parent / self.name))


def sources() -> list[Path]:
    return sorted(file for top in ("include", "src", "tests", "tools") for file in Path(top).rglob("*")
                  if file.suffix in (".cpp", ".hpp", ".py"))


def includes_in(file: Path) -> Iterator[Include]:
    for line, text in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
        if found := re.match(r'\s*#\s*include\s*[<"]([^>"]+)', text):
            yield Include(file, line, found[1])


def module_of(file: Path) -> str | None:
    for top in (PUBLIC, Path("src")):
        if top in file.parent.parents and file.parent != ENTRY_POINTS:
            return file.relative_to(top).parts[0]
    return None


def linked_modules() -> dict[str, set[str]]:
    """For each module: itself and all that it links, directly or through others."""
    text = re.sub(r"#.*", "", Path("CMakeLists.txt").read_text(encoding="utf-8"))
    linked: dict[str, set[str]] = {}
    for module, libraries in re.findall(r"add_module\((\w+)([^)]*)\)", text):
        reached = {module}
        for other in re.findall(r"\bts_(\w+)", libraries):
            if other not in linked:
                sys.exit(f"CMakeLists.txt: {module} links {other}, which is not above it")
            reached |= linked[other]
        linked[module] = reached
    return linked


def unlinked_includes(includes: list[Include]) -> Iterator[str]:
    linked = linked_modules()
    for include in includes:
        user, owner = module_of(include.file), module_of(include.header)
        if user and owner and owner not in linked.get(user, ()):
            yield f"{include.file}:{include.line}: {user} includes a header of {owner}, which it does not link"


def climbing_includes(includes: list[Include]) -> Iterator[str]:
    for include in includes:
        if ".." in Path(include.name).parts:
            yield f"{include.file}:{include.line}: an include climbs out of its folder with '..'"


def needless_public_headers(files: list[Path], includes: list[Include]) -> Iterator[str]:
    """A test is no reason to be public, since a module's suite sees its private headers."""
    served = {include.header for include in includes
              if include.file.parts[0] != "tests" and module_of(include.file) != module_of(include.header)}
    while more := {include.header for include in includes if include.file in served} - served:
        served |= more
    for file in files:
        if PUBLIC in file.parents and file not in served:
            yield f"{file}: serves no other module or tool; move it to src/{module_of(file)}/"


def crowded_folders(files: list[Path]) -> Iterator[str]:
    for folder, count in Counter(file.parent for file in files).items():
        if count > MOST_FILES_IN_A_FOLDER:
            yield f"{folder}: has {count} source files, over the limit of {MOST_FILES_IN_A_FOLDER}"


def main() -> None:
    files = sources()
    includes = [include for file in files if file.suffix != ".py" for include in includes_in(file)]
    faults = [*unlinked_includes(includes), *climbing_includes(includes), *needless_public_headers(files, includes),
              *crowded_folders(files)]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
