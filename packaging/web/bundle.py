"""Packs the program and the game's files, and lists what the page must fetch. Usage: bundle.py WASM FILES SITE"""

import gzip
import json
import sys
import zlib
from pathlib import Path

# In the order in which a new player hears them. The rest follow.
FIRST_MUSIC = ["title.ogg", "select.ogg", "glade.ogg"]


def download(file: Path, site: Path) -> dict[str, str | int]:
    """The checksum in its address keeps a browser from mixing one version's cached files with another's."""
    contents = file.read_bytes()
    return {"name": file.name, "address": f"{file.relative_to(site)}?{zlib.crc32(contents):08x}", "size": len(contents)}


def main() -> None:
    program, folder, site = map(Path, sys.argv[1:])
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    # Not every host compresses, and some would undo it for a name that ends in .gz.
    (site / "files.bin").write_bytes(gzip.compress(b"".join(map(Path.read_bytes, files)), mtime=0))
    (site / "program.bin").write_bytes(gzip.compress(program.read_bytes(), mtime=0))
    music = sorted((site / "music").iterdir(), key=lambda file: ([*FIRST_MUSIC, file.name].index(file.name), file))
    contents = {
        "script": download(site / "two-swords.js", site),
        "program": download(site / "program.bin", site),
        "bundle": download(site / "files.bin", site),
        "files": [{"name": str(file.relative_to(folder)), "size": file.stat().st_size} for file in files],
        "music": [download(file, site) for file in music],
    }
    (site / "contents.json").write_text(json.dumps(contents), encoding="utf-8")


if __name__ == "__main__":
    main()
