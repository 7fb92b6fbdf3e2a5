"""Measures the baked music as decoded, or a capture of the game's output. scripts/measure-sound runs it."""
import re
import subprocess
import sys
from pathlib import Path

import numpy as np

from ..paths import ASSETS
from .dsp import RATE, Samples, loudness

QUIETEST_RMS, LOUDEST_RMS = -28, -14
JOIN_WINDOW = RATE // 100
# Two unrelated encodings of the same bar differ by about -20 dB, and different bars by 0 dB or more.
WORST_MISMATCH = -10


def stereo(pcm: bytes) -> Samples:
    return np.frombuffer(pcm[:len(pcm) // 4 * 4], "<i2").reshape(-1, 2).T / 32768


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-6)))


def report(name: str, sound: Samples) -> bool:
    """Prints the levels, and says whether they are within bounds."""
    clipped = int((np.abs(sound) >= 32767 / 32768).sum())
    rms = decibels(np.sqrt(np.mean(sound ** 2)))
    print(f"{name:14} {sound.shape[1] / RATE:5.1f} s  peak {decibels(np.abs(sound).max()):5.1f} dBFS  {clipped} clipped"
          f"  RMS {rms:5.1f} dBFS  loudness {loudness(sound):5.1f}")
    return clipped == 0 and QUIETEST_RMS <= rms <= LOUDEST_RMS


def report_join(sound: Samples, start: int, length: int) -> bool:
    """A clean join steps no further than the music does by itself, and lands on what the file would play next."""
    landing, following = (sound[:, at:at + JOIN_WINDOW] for at in (start, start + length))
    mismatch = decibels((landing - following).std() / following.std())
    step = np.abs(sound[:, start] - sound[:, start + length - 1]).max()
    nearby = np.abs(np.diff(sound[:, start - JOIN_WINDOW:start + JOIN_WINDOW])).max()
    print(f"{'  loop':14} {length / RATE:5.1f} s  step at the join {step:.4f}, largest within 10 ms {nearby:.4f},"
          f" mismatch {mismatch:.0f} dB")
    return bool(step <= nearby) and mismatch < WORST_MISMATCH


def measure_piece(path: Path) -> bool:
    sound = stereo(subprocess.run(["oggdec", "--quiet", "--raw", "--output=-", str(path)],
                                  stdout=subprocess.PIPE, check=True).stdout)
    loop = [int(value) for value in re.findall(rb"LOOP(?:START|LENGTH)=(\d+)", path.read_bytes())]
    return all([report(path.name, sound), not loop or report_join(sound, *loop)])


def measure_capture(path: Path) -> bool:
    try:
        sound = stereo(path.read_bytes())
    except OSError as error:
        sys.exit(f"{path}: error: {error.strerror}")
    heard = np.flatnonzero(sound.any(axis=0))
    if not len(heard):
        sys.exit(f"{path}: error: the capture holds no sound")
    return report(path.name, sound[:, heard[0]:heard[-1] + 1])


if __name__ == "__main__":
    passed = ([measure_capture(Path(name)) for name in sys.argv[1:]]
              or [measure_piece(path) for path in sorted((ASSETS / "music").glob("*.ogg"))])
    if not all(passed):
        sys.exit(f"error: something clips, clicks, or lies outside {QUIETEST_RMS} to {LOUDEST_RMS} dBFS RMS")
