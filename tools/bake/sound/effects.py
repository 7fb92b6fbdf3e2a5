"""Reads recipes for effects and drums, and makes their sound. README.md describes the format."""
import zlib
from pathlib import Path

import numpy as np

from . import dsp
from .dsp import Samples, Spectrum
from .instruments import INSTRUMENTS, hollow, play, saw
from .text import Line, read_blocks

WAVES: dict[str, Spectrum] = {
    "sine": lambda numbers: 1.0 * (numbers == 1),
    "triangle": lambda numbers: np.sin(np.pi * numbers / 2) / numbers ** 2,
    "square": lambda numbers: hollow(numbers) * 0.9 ** numbers,
    "saw": lambda numbers: saw(numbers) * 0.95 ** numbers,
}
METAL = ((1, 1), (1.47, 0.8), (2.09, 0.7), (2.56, 0.5), (3.39, 0.4), (4.23, 0.25))
# Each option's default, least and greatest value.
OPTIONS = {
    "at": (0, 0, 4), "for": (0.2, 0.005, 4), "rise": (0.002, 0.0005, 4), "fade": (4, 0, 40), "width": (1.5, 0.1, 8),
    "wobble": (0, 0, 12), "flutter": (0, 0, 1), "rate": (12, 1, 200), "times": (1, 1, 32), "every": (0.08, 0.005, 2),
    "echo": (0, 0, 2),
}
CEILING = dsp.gain(-2)
LONGEST_SECONDS = 4


def read_effects(path: Path) -> dict[str, Samples]:
    effects: dict[str, Samples] = {}
    for block in read_blocks(path, "effects 1"):
        block.one_of(block.words[0], ["effect"])
        name = block.word(1, "a name")
        if name in effects or not name.isidentifier() or not block.body:
            raise block.error(f"'{name}' needs to be a new, plain name with indented layers under it")
        effects[name] = _effect(block)
    return effects


def _effect(block: Line) -> Samples:
    level = block.level(2)
    dry, send = np.zeros((2, dsp.frames(LONGEST_SECONDS)))
    for index, line in enumerate(block.body):
        pitches, options = _arguments(line)
        layer = _layer(line, pitches, options, zlib.crc32(f"{block.words[1]} {index}".encode()))
        layer *= dsp.gain(line.level(1))
        for repeat in range(round(options["times"])):
            start = dsp.frames(options["at"] + repeat * options["every"])
            dsp.add(dry, layer, start)
            dsp.add(send, layer * options["echo"], start)
    if not dry.any():
        raise block.error(f"'{block.words[1]}' makes no sound in its first {LONGEST_SECONDS} seconds")
    if send.any():
        small_room = dsp.room(0.055)[0] * np.exp(-4 * dsp.clock(dsp.ROOM_SECONDS))
        dsp.add(dry, dsp.convolve(send[:np.flatnonzero(send)[-1] + 1], small_room), 0)
    sound = dsp.trim(dry)
    return dsp.soften_peaks(sound * dsp.gain(level - dsp.loudness(sound)), CEILING)


def _arguments(line: Line) -> tuple[list[str], dict[str, float]]:
    line.word(2, "a pitch")
    pitches = []
    options = {name: float(limits[0]) for name, limits in OPTIONS.items()}
    for word in line.words[2:]:
        name, is_option, value = word.partition("=")
        if is_option:
            options[name] = line.quantity(value, *OPTIONS[line.one_of(name, OPTIONS)][1:])
        else:
            pitches.append(word)
    if not pitches:
        raise line.error("expected a pitch")
    return pitches, options


def _layer(line: Line, pitches: list[str], options: dict[str, float], seed: int) -> Samples:
    source = line.one_of(line.words[0], [*WAVES, "noise", "metal", *INSTRUMENTS])
    if source in INSTRUMENTS:
        return _notes(source, [line.pitch(word) for word in pitches], options)
    time = dsp.clock(options["for"])
    share = time / options["for"]
    cycle = np.sin(2 * np.pi * options["rate"] * time)
    stops = np.log([line.quantity(word, 20, dsp.HIGHEST_HZ) for word in pitches])
    hz = np.exp(np.interp(share, np.linspace(0, 1, len(stops)), stops)) * 2 ** (options["wobble"] * cycle / 12)
    if source == "noise":
        tone = dsp.noise(hz, options["width"], seed)
    elif source == "metal":
        tone = np.sum([dsp.oscillator(WAVES["sine"], hz * ratio) * strength * np.exp(-share * ratio) / 2
                       for ratio, strength in METAL if hz.max() * ratio < dsp.RATE / 2], axis=0)
    else:
        tone = dsp.oscillator(WAVES[source], hz)
    fade = np.exp(-options["fade"] * np.maximum(time - options["rise"], 0) / options["for"])
    flutter = 1 - options["flutter"] * (1 - cycle) / 2
    return tone * dsp.ramp(time, options["rise"]) * fade * dsp.ramp(1 - share, 0.2) * flutter


def _notes(instrument: str, pitches: list[int], options: dict[str, float]) -> Samples:
    """A run of notes, of which the last is held."""
    run = np.zeros(dsp.frames(LONGEST_SECONDS))
    for index, pitch in enumerate(pitches):
        seconds = options["for"] if index == len(pitches) - 1 else options["every"]
        dsp.add(run, play(instrument, pitch, seconds), dsp.frames(index * options["every"]))
    return run * np.exp(-options["fade"] * np.maximum(dsp.clock(LONGEST_SECONDS) - len(pitches) * options["every"], 0))
