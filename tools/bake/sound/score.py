"""Reads a text score into sections of timed notes. README.md describes the format."""
import re
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path

from ..paths import SourceError
from .instruments import INSTRUMENTS
from .text import Line, read_blocks, semitone

QUALITIES = {
    "": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11),
    "sus4": (0, 5, 7), "dim": (0, 3, 6),
}
# A chord tone's place in its triad, and its octave.
CHORD_TONES = {"-5": (2, -1), "1": (0, 0), "3": (1, 0), "5": (2, 0), "8": (0, 1), "10": (1, 1), "12": (2, 1),
               "15": (0, 2)}
STROKES = {"X": 1.0, "x": 0.7, "o": 0.35, ".": 0.0}
MODIFIERS = ("high", "low", "under")

Chord = tuple[int, ...]
"""Semitones above C, root first."""


@dataclass
class Mark:
    """A note as a phrase writes it: a pitch, a symbol that depends on the chord, or a drum."""

    step: int
    length: int
    symbol: int | str
    force: float = 1


Bar = list[Mark]


@dataclass
class Part:
    """What one instrument plays in a section. Each mark's symbol is a pitch, or for `drums` the drum."""

    instrument: str
    level: float
    notes: list[Mark]


@dataclass
class Section:
    chords: list[Chord]  # one for each step
    parts: list[Part]


@dataclass
class Score:
    tempo: float = 120
    beats: int = 4
    steps_per_beat: int = 4
    once: list[Section] = field(default_factory=list)
    loop: list[Section] = field(default_factory=list)

    @property
    def bar_steps(self) -> int:
        return self.beats * self.steps_per_beat

    @property
    def step_seconds(self) -> float:
        return 60 / self.tempo / self.steps_per_beat


def read_score(path: Path, drums: set[str]) -> Score:
    score = Score()
    phrases: dict[str, list[Bar]] = {}
    beats: dict[str, list[Bar]] = {}
    sections: dict[str, Section] = {}
    for block in read_blocks(path, "score 1"):
        keyword = block.one_of(block.words[0], ["tempo", "metre", "phrase", "beat", "section", "once", "loop"])
        first = block.word(1, "a name or value")
        if keyword in ("phrase", "beat", "section"):
            if not block.body or first in {*phrases, *beats, *sections, *MODIFIERS}:
                raise block.error(f"'{first}' needs to be a new name with indented lines under it")
        elif block.body:
            raise block.body[0].error(f"nothing can be indented under '{keyword}'")
        if keyword == "tempo":
            score.tempo = block.quantity(first, 30, 300)
        elif keyword == "metre":
            if phrases or beats:
                raise block.error("the metre must come before the phrases and beats")
            score.beats, score.steps_per_beat = block.count(first, 12), block.count(block.word(2, "steps a beat"), 12)
        elif keyword == "phrase":
            phrases[first] = _phrase(block, score.bar_steps)
        elif keyword == "beat":
            beats[first] = [_beat(block, score.bar_steps, drums)]
        elif keyword == "section":
            sections[first] = _section(block, score.bar_steps, phrases, beats)
        else:
            order = score.once if keyword == "once" else score.loop
            order.extend(sections[block.one_of(name, sections)] for name in block.words[1:])
    if not score.once and not score.loop:
        raise SourceError(path, 1, "the score plays nothing: it needs a 'once' or a 'loop' line")
    return score


def _bars(words: list[str]) -> list[list[str]]:
    return [bar.split() for bar in " ".join(words).split("|") if bar.strip()]


def _phrase(block: Line, bar_steps: int) -> list[Bar]:
    bars: list[Bar] = []
    length = 4
    for line in block.body:
        for words in _bars(line.words):
            bars.append([])
            step = 0
            for word in words:
                symbol, has_length, written = word.partition(":")
                length = line.count(written, bar_steps) if has_length else length
                if symbol != "r":
                    bars[-1].append(Mark(step, length, symbol if symbol in {*CHORD_TONES, "*"} else line.pitch(symbol)))
                step += length
            if step != bar_steps:
                raise line.error(f"the bar '{' '.join(words)}' has {step} steps, not {bar_steps}")
    if not bars:
        raise block.error("the phrase has no bars")
    return bars


def _beat(block: Line, bar_steps: int, drums: set[str]) -> Bar:
    bar = []
    for line in block.body:
        drum, strokes = line.one_of(line.words[0], drums), "".join(line.words[1:])
        if len(strokes) != bar_steps:
            raise line.error(f"the row has {len(strokes)} steps, not {bar_steps}")
        bar += [Mark(step, 1, drum, STROKES[line.one_of(stroke, STROKES)])
                for step, stroke in enumerate(strokes) if stroke != "."]
    return bar


def _section(block: Line, bar_steps: int, phrases: dict[str, list[Bar]], beats: dict[str, list[Bar]]) -> Section:
    chords = [chord for line in block.body if line.words[0] == "chords" for chord in _chords(line, bar_steps)]
    parts = [_part(line, chords, bar_steps, beats if line.words[0] == "drums" else phrases)
             for line in block.body if line.words[0] != "chords"]
    return Section(chords, parts)


def _chords(line: Line, bar_steps: int) -> list[Chord]:
    chords = []
    for names in _bars(line.words[1:]):
        if bar_steps % len(names):
            raise line.error(f"{len(names)} chords cannot share a bar of {bar_steps} steps equally")
        for name in names:
            match = re.fullmatch(r"([A-G][#b]?)(.*)", name)
            if not match or match[2] not in QUALITIES:
                raise line.error(f"'{name}' is not a chord such as C, F#m, Bb7, Am7, Fmaj7, Dsus4 or Bdim")
            chord = tuple(semitone(match[1]) + interval for interval in QUALITIES[match[2]])
            chords += [chord] * (bar_steps // len(names))
    return chords


def _part(line: Line, chords: list[Chord], bar_steps: int, known: dict[str, list[Bar]]) -> Part:
    instrument, level = line.one_of(line.words[0], [*INSTRUMENTS, "drums"]), line.level(1)
    bars: list[Bar] = []
    for word in line.words[2:]:
        name, repeated, times = word.partition("*")
        if word not in MODIFIERS:
            bars += known[line.one_of(name, known)] * (line.count(times, 64) if repeated else 1)
    if not bars or not chords or len(chords) // bar_steps % len(bars):
        raise line.error(f"the part's {len(bars)} bars do not fill the {len(chords) // bar_steps} bars of the chords")
    notes = []
    for start, bar in zip(range(0, len(chords), bar_steps), cycle(bars)):
        for mark in bar:
            step = start + mark.step
            symbols = [mark.symbol] if instrument == "drums" else _pitches(mark.symbol, chords[step], line.words)
            notes += [Mark(step, mark.length, symbol, mark.force) for symbol in symbols]
    return Part(instrument, level, notes)


def _pitches(symbol: int | str, chord: Chord, part: list[str]) -> list[int | str]:
    lowest = INSTRUMENTS[part[0]].lowest
    folded = [lowest + (tone - lowest) % 12 for tone in chord]
    if isinstance(symbol, int):
        pitches = [symbol]
    elif symbol == "*":
        pitches = folded
    else:
        place, octave = CHORD_TONES[symbol]
        pitches = [folded[0] + chord[place] - chord[0] + 12 * octave]
    if "under" in part:
        pitches = [_chord_tone_under(pitch, chord) for pitch in pitches]
    return [pitch + 12 * (part.count("high") - part.count("low")) for pitch in pitches]


def _chord_tone_under(pitch: int, chord: Chord) -> int:
    """A second voice: a third or a sixth below where the triad has one, else a fourth or a fifth."""
    triad = {tone % 12 for tone in chord[:3]}
    return next((pitch - drop for drop in (3, 4, 8, 9, 5, 7) if (pitch - drop) % 12 in triad), pitch - 12)
