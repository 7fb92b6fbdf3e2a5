"""Bakes assets/sounds/ from the effect recipes and assets/music/ from the scores."""
from ..paths import ASSETS, ROOT, SOURCE
from .arrange import perform
from .effects import read_effects
from .files import write_ogg, write_wav
from .score import read_score


def bake() -> None:
    source = SOURCE / "sound"
    for path in sorted((source / "effects").glob("*.txt")):
        for name, samples in read_effects(path).items():
            write_wav(ASSETS / "sounds" / f"{name}.wav", samples)
    kit = read_effects(source / "drums.txt")
    for path in sorted((source / "music").glob("*.txt")):
        write_ogg(ASSETS / "music" / f"{path.stem}.ogg", perform(read_score(path, set(kit)), kit))
    write_ogg(ROOT / "docs" / "example_tune.ogg", perform(read_score(source / "example_tune.txt", set(kit)), kit))
