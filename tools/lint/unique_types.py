"""Checks that no two C++ types have the same full name. Run it from the top of the tree.

Two such types link without a word, and then share each other's inline members and templates. Link-time optimisation
notices only those whose layouts differ, and needs a whole build; ctags lists every definition in a second.
"""

import json
import subprocess
import sys
from collections import defaultdict

CTAGS = [
    "ctags-universal", "--quiet", "--options=NONE", "--languages=C++", "--kinds-C++=cgsu", "--output-format=json",
    "--fields=+n", "--fields-C++=+{specialization}", "-f", "-",
    # A test's body is a function's, and its types are its own.
    "-D", "TEST_CASE(...)=void test()", "-D", "TEST_CASE_METHOD(...)=void test()",
    "--exclude=src/platform/web", "--exclude=src/platform/windows",  # Each takes the place of another system's folder.
    "--recurse", "include", "src", "tests", "tools",
]


def definitions() -> dict[str, list[str]]:
    """Where each type is defined. ctags gives each file's anonymous namespace a name of its own."""
    listing = subprocess.run(CTAGS, check=True, stdout=subprocess.PIPE, text=True).stdout
    places = defaultdict(list)
    for tag in map(json.loads, listing.splitlines()):
        if tag.get("scopeKind") != "function":
            name = f"{tag.get('scope', '')}::{tag['name']}{tag.get('specialization', '')}"
            places[name].append(f"{tag['path']}:{tag['line']}")
    return places


def main() -> None:
    types = definitions()
    if not types:
        sys.exit("ctags found no types")
    faults = [f"{' and '.join(places)}: each defines {name}" for name, places in types.items() if len(places) > 1]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
