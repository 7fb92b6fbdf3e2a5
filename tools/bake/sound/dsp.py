"""The arithmetic of sound: band-limited oscillators, noise, a room to play in, and loudness."""
from typing import Callable

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
Spectrum = Callable[[Samples], Samples]
"""The strength of each harmonic, given the harmonics' numbers."""

RATE = 44100
HIGHEST_HZ = 13000
TABLE_SIZE = 2048
ROOM_SECONDS = 1.6


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Samples:
    return np.arange(frames(seconds)) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def hertz(pitch: float) -> float:
    """The frequency of a MIDI note number."""
    return float(440 * 2 ** ((pitch - 69) / 12))


def oscillator(spectrum: Spectrum, hz: Samples, start: float = 0) -> Samples:
    """A tone that follows `hz`, with no harmonic high enough to alias."""
    numbers = np.arange(1.0, np.clip(HIGHEST_HZ // hz.max(), 1, TABLE_SIZE // 16) + 1)
    table = np.fft.irfft(np.append(0, -1j * spectrum(numbers)), TABLE_SIZE) * TABLE_SIZE / 2
    slope = np.roll(table, -1) - table
    position = (np.cumsum(hz) / RATE + start) * TABLE_SIZE
    whole = position.astype(np.int64)
    index = whole % TABLE_SIZE
    return table[index] + slope[index] * (position - whole)


def noise(hz: Samples, octaves: float, seed: int) -> Samples:
    """A band of noise, `octaves` wide, whose centre follows `hz`. It is made at the highest pitch and read slower."""
    size = 1 << len(hz).bit_length()
    bins = np.fft.rfftfreq(size, 1 / RATE) + 1
    shape = np.exp(-2 * (np.log2(bins / hz.max()) / octaves) ** 2) / np.sqrt(bins * (1 + (bins / HIGHEST_HZ) ** 8))
    # RandomState, unlike numpy's newer generators, promises the same numbers in every version.
    band = np.fft.irfft(np.fft.rfft(np.random.RandomState(seed).standard_normal(size)) * shape)
    return np.interp(np.cumsum(hz / hz.max()), np.arange(size), band / band.std()) / 2


def ramp(time: Samples, seconds: float) -> Samples:
    """Rises smoothly from 0 to 1 while `time` goes from 0 to `seconds`."""
    share = np.clip(time / seconds, 0, 1)
    return share * share * (3 - 2 * share)


def add(track: Samples, sound: Samples, start: int) -> None:
    """Mixes `sound` into `track`, dropping what does not fit."""
    room_left = max(track.shape[-1] - start, 0)
    track[..., start:start + sound.shape[-1]] += sound[..., :room_left]


def convolve(sound: Samples, response: Samples) -> Samples:
    """One channel of `sound` through each channel of `response`, tail included."""
    size = 2 << response.shape[-1].bit_length()
    block = size - response.shape[-1]
    spectrum = np.fft.rfft(response, size)
    result = np.zeros((*response.shape[:-1], len(sound) + response.shape[-1]))
    for start in range(0, len(sound), block):
        add(result, np.fft.irfft(np.fft.rfft(sound[start:start + block], size) * spectrum), start)
    return result


def room(echo_seconds: float) -> Samples:
    """The stereo response of a soft hall, with an echo that bounces from side to side."""
    time = clock(ROOM_SECONDS)
    fade = np.exp(-time * 4.2) * ramp(time - 0.015, 0.03)
    response = np.array([noise(np.full(len(time), 1500.0), 3, side) * fade for side in (1, 2)])
    response *= 0.3 / np.sqrt((response[0] ** 2).sum())
    dull = np.hanning(11) / np.hanning(11).sum()
    for bounce in range(1, 5):
        add(response[bounce % 2], dull * 0.8 * 0.5 ** bounce, frames(echo_seconds * bounce))
    return response


def loudness(sound: Samples) -> float:
    """Loudness in dB, close to LUFS: weighted for the ear after ITU-R BS.1770, and with silences left out."""
    block = 8192
    channels = np.atleast_2d(sound)
    padded = np.pad(channels, ((0, 0), (0, -channels.shape[1] % block))).reshape(len(channels), -1, block)
    squared = np.fft.rfftfreq(block, 1 / RATE) ** 2
    weight = (squared / (squared + 38 ** 2)) ** 2 * (1 + 1.53 * squared ** 2 / (squared ** 2 + 1680.0 ** 4))
    power = (np.abs(np.fft.rfft(padded)) ** 2 @ weight).sum(axis=0) * 2 / block ** 2
    return float(10 * np.log10(power[power >= power.mean() / 10].mean() + 1e-12) - 0.69)


def trim(sound: Samples) -> Samples:
    """Drops the inaudible end of a sound, and fades what is then its end."""
    size = np.abs(np.atleast_2d(sound)).max(axis=0)
    length = np.flatnonzero(size >= size.max() * gain(-46))[-1] + 1
    return sound[..., :length] * ramp(np.linspace(1, 0, length), 0.1)


def soften_peaks(sound: Samples, ceiling: float) -> Samples:
    """Leaves the lower two thirds of the range alone, and bends the rest to stay under `ceiling`."""
    knee = ceiling * 2 / 3
    over = np.abs(sound) > knee
    result = sound.copy()
    bent = np.tanh((np.abs(sound[over]) - knee) / (ceiling - knee))
    result[over] = np.sign(sound[over]) * (knee + (ceiling - knee) * bent)
    return result
