"""Performs a score: plays each part, balances the parts, adds the room and closes the loop."""
from dataclasses import dataclass

import numpy as np

from . import dsp
from .dsp import Samples
from .instruments import INSTRUMENTS, play
from .score import Part, Score, Section

LOUDNESS = -17
CEILING = dsp.gain(-2)
RING_SECONDS = 1.6
DRUM_ECHO = 0.2
# The encoder treats a file's last block differently, so the loop ends a little before the file.
RUN_OUT = 4096
# A loop that is a whole number of Vorbis's shortest blocks is encoded alike at both ends.
VORBIS_STEP = 128


@dataclass
class Recording:
    samples: Samples
    loop: range | None


def perform(score: Score, kit: dict[str, Samples]) -> Recording:
    once, loop = (_passage(sections, score, kit) for sections in (score.once, score.loop))
    start = _frames(score.once, score)
    length = round(_frames(score.loop, score) / VORBIS_STEP) * VORBIS_STEP
    if not score.loop:
        return Recording(_master(dsp.trim(once)), None)
    # The loop proper starts once the opening has rung out. From there on, the music is the same on every pass,
    # with the tails of the last bar wrapped round into the first.
    settled = once.shape[1]
    mix = np.zeros((2, settled + length + RUN_OUT))
    dsp.add(mix, once, 0)
    for at in range(start, mix.shape[1], length):
        dsp.add(mix, loop, at)
    return Recording(_master(mix), range(settled, settled + length))


def _frames(sections: list[Section], score: Score) -> int:
    return dsp.frames(sum(len(section.chords) for section in sections) * score.step_seconds)


def _master(mix: Samples) -> Samples:
    return dsp.soften_peaks(mix * dsp.gain(LOUDNESS - dsp.loudness(mix)), CEILING)


def _passage(sections: list[Section], score: Score, kit: dict[str, Samples]) -> Samples:
    """Sections one after another, in stereo, until the last echo has died."""
    dry = np.zeros((2, _frames(sections, score) + dsp.frames(RING_SECONDS)))
    send = np.zeros(dry.shape[1])
    for index, section in enumerate(sections):
        start = _frames(sections[:index], score)
        for part in section.parts:
            track = _track(part, section, score, kit)
            seat = INSTRUMENTS.get(part.instrument)
            angle = (1 + (seat.pan if seat else 0)) * np.pi / 4
            dsp.add(dry, np.outer([np.cos(angle), np.sin(angle)], track), start)
            dsp.add(send, track * (seat.echo if seat else DRUM_ECHO), start)
    wet = dsp.convolve(send * 0.6, dsp.room(score.step_seconds * max(score.steps_per_beat - 1, 1)))
    dsp.add(wet, dry, 0)
    return wet


def _track(part: Part, section: Section, score: Score, kit: dict[str, Samples]) -> Samples:
    """One part, as loud as its level says whatever the instrument and the number of notes."""
    track = np.zeros(_frames([section], score) + dsp.frames(RING_SECONDS))
    for note in part.notes:
        if isinstance(note.symbol, str):
            sound = kit[note.symbol] * note.force
        else:
            accent = 1 if note.step % score.steps_per_beat == 0 or note.length > 2 else 0.82
            sound = play(part.instrument, note.symbol, (note.length - 0.2) * score.step_seconds) * accent
        dsp.add(track, sound, dsp.frames(note.step * score.step_seconds))
    return track * dsp.gain(part.level - dsp.loudness(track))
