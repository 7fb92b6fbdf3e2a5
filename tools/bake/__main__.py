"""Runs the named bakers, or all of them. A baker is a sub-package with a bake() function."""
import importlib
import pkgutil
import sys
from pathlib import Path

from .paths import SourceError


def main(wanted: list[str]) -> int:
    bakers = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]) if module.ispkg]
    if not set(wanted) <= set(bakers):
        print(f"usage: scripts/bake [{' | '.join(bakers)}]...", file=sys.stderr)
        return 2
    try:
        for name in wanted or bakers:
            print(f"baking {name}", flush=True)
            importlib.import_module(f"bake.{name}").bake()
    except SourceError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
