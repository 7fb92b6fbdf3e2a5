"""The orchestra. An instrument is a row of numbers for one of two models: a held tone or a struck one."""
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from .dsp import HIGHEST_HZ, Samples, Spectrum, clock, frames, hertz, noise, oscillator, ramp


@dataclass(frozen=True)
class Held:
    """Blown or bowed: the tone opens up as the note swells, and a vibrato sets in late."""

    spectrum: Spectrum
    cutoff_hz: float
    attack: float
    release: float
    sustain: float = 0.8
    vibrato_cents: float = 0
    scoop_cents: float = 0
    breath: float = 0
    players_cents: tuple[float, ...] = (0,)

    def play(self, hz: float, seconds: float) -> Samples:
        time = clock(seconds + self.release)
        swell = ramp(time, self.attack) * (self.sustain + (1 - self.sustain) * np.exp(-time * 6))
        swell *= ramp(time[::-1], self.release + min(0.03, seconds / 4))
        tone = np.zeros(len(time))
        for player, detune in enumerate(self.players_cents):
            vibrato = np.sin(2 * np.pi * (5.4 - 0.43 * player) * time) * ramp(time - 0.14, 0.3)
            pitch = hz * 2 ** ((detune + self.vibrato_cents * vibrato - self.scoop_cents * np.exp(-time * 45)) / 1200)
            dark, bright = (self._filtered(pitch, self.cutoff_hz * share / hz, player * 0.23) for share in (0.35, 1))
            tone += (dark + (bright - dark) * swell ** 2) / (1 + player / 2)
        if self.breath:
            tone += noise(np.full(len(time), hz * 3), 1.5, round(hz)) * self.breath * (0.3 + np.exp(-time * 25))
        return tone * swell

    def _filtered(self, pitch: Samples, last_harmonic: float, start: float) -> Samples:
        return oscillator(lambda n: self.spectrum(n) / np.sqrt(1 + ((n - 1) / last_harmonic) ** 4), pitch, start)


@dataclass(frozen=True)
class Struck:
    """Plucked or hit: partials, as (frequency ratio, strength), of which the higher die sooner."""

    partials: tuple[tuple[float, float], ...]
    decay: float
    damping: float
    ring: float
    thump: float = 0

    def play(self, hz: float, seconds: float) -> Samples:
        time = clock(min(seconds + self.ring, self.decay * 6))
        tone = np.zeros(len(time))
        for ratio, strength in self.partials:
            if hz * ratio < HIGHEST_HZ:
                fading = (1 + self.damping * (ratio - 1)) / self.decay
                alive = time[:frames(8 / fading)]
                tone[:len(alive)] += strength * np.sin(2 * np.pi * hz * ratio * alive) * np.exp(-alive * fading)
        if self.thump:
            tone += noise(np.full(len(time), hz * 3), 3, round(hz)) * self.thump * np.exp(-time * 50)
        return tone * ramp(time, 0.002) * ramp(time[::-1], min(self.ring, time[-1] / 2))


@dataclass(frozen=True)
class Instrument:
    """A model, with its seat in the orchestra. Chord tones start in the octave above the MIDI note `lowest`."""

    model: Held | Struck
    lowest: int
    pan: float
    echo: float


def saw(numbers: Samples) -> Samples:
    return 1 / numbers


def hollow(numbers: Samples) -> Samples:
    return np.where(numbers % 2, 1, 0.18) / numbers


def _drawbars(*strengths: float) -> Spectrum:
    return lambda numbers: np.pad(strengths, (0, len(numbers)))[:len(numbers)]


def _string(count: int, slope: float, plucked_at: float) -> tuple[tuple[float, float], ...]:
    return tuple((n, abs(np.sin(np.pi * n * plucked_at)) / np.sin(np.pi * plucked_at) / n ** slope)
                 for n in range(1, count + 1))


INSTRUMENTS = {
    "flute": Instrument(Held(_drawbars(1, 0.38, 0.2, 0.06, 0.04, 0.015), 5000, 0.03, 0.07, 0.85, 14, 18, 0.07),
                        72, -0.1, 0.9),
    "reed": Instrument(Held(hollow, 3200, 0.02, 0.05, 0.8, 9, 15, 0.02), 60, 0.15, 0.8),
    "trumpet": Instrument(Held(lambda n: n ** -0.8, 3600, 0.025, 0.06, 0.75, 11, 45, 0.02, (0, 5)), 60, 0.1, 0.8),
    "horn": Instrument(Held(saw, 1300, 0.04, 0.1, 0.8, 4, 30, 0, (-2, 4)), 53, -0.35, 0.9),
    "violin": Instrument(Held(saw, 4200, 0.03, 0.1, 0.85, 15, 8, 0.02, (0, -7, 8)), 62, -0.2, 0.9),
    "cello": Instrument(Held(saw, 2200, 0.012, 0.04, 0.5, 6, 0, 0.03, (0, 8)), 45, 0.35, 0.4),
    "strings": Instrument(Held(saw, 2800, 0.16, 0.3, 1, 7, 0, 0, (0, -9, 10)), 55, 0.3, 1),
    "choir": Instrument(Held(_drawbars(1, 0.7, 0.45, 0.1, 0.03, 0.02, 0.04, 0.08, 0.05), 3500, 0.25, 0.35, 1, 13, 0,
                             0.03, (0, -8, 7)), 57, -0.25, 1.2),
    "organ": Instrument(Held(_drawbars(1, 0.8, 0.5, 0.55, 0, 0.3, 0, 0.3, 0, 0.08, 0, 0.1), 6000, 0.008, 0.05, 0.9,
                             0, 0, 0, (0, 5)), 57, -0.3, 0.8),
    "harp": Instrument(Struck(_string(9, 1.7, 0.3), 0.45, 0.55, 0.5), 55, -0.5, 1),
    "lute": Instrument(Struck(_string(16, 1.5, 0.14), 0.3, 0.3, 0.1, 0.1), 52, 0.5, 0.6),
    "pizzicato": Instrument(Struck(_string(8, 1.4, 0.27), 0.11, 0.5, 0.2, 0.1), 55, 0.45, 0.9),
    "marimba": Instrument(Struck(((1, 1), (4, 0.4), (9.9, 0.1)), 0.2, 0.7, 0.3, 0.08), 57, -0.45, 1),
    "bell": Instrument(Struck(((1, 1), (2, 0.3), (3.01, 0.1), (4.02, 0.2), (6.27, 0.06)), 0.45, 0.6, 0.7),
                       72, 0.4, 1.3),
    "timpani": Instrument(Struck(((1, 1), (1.5, 0.6), (1.98, 0.4), (2.44, 0.2), (2.94, 0.12)), 0.35, 0.9, 0.8, 0.7),
                          40, -0.15, 0.6),
    "bass": Instrument(Struck(_string(12, 1.55, 0.2), 0.7, 0.8, 0.035, 0.05), 35, 0, 0.05),
    "growl": Instrument(Held(saw, 1100, 0.005, 0.025, 0.55), 35, 0, 0.05),
}


@lru_cache(maxsize=256)
def play(instrument: str, pitch: int, seconds: float) -> Samples:
    """One note. The result is shared between callers, who must not change it."""
    return INSTRUMENTS[instrument].model.play(hertz(pitch), seconds)
