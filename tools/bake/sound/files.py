"""Writes effects as WAV and music as Ogg Vorbis, the same bytes every time."""
import subprocess
import wave
from pathlib import Path

import numpy as np

from .arrange import Recording
from .dsp import RATE, Samples

VORBIS_QUALITY = 2


def _pcm(samples: Samples) -> bytes:
    return np.round(samples.T * 32767).astype("<i2").tobytes()


def write_wav(path: Path, samples: Samples) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(_pcm(samples))


def write_ogg(path: Path, recording: Recording) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    command = ["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", f"--quality={VORBIS_QUALITY}", "--serial=1"]
    if recording.loop:
        command += [f"--comment=LOOPSTART={recording.loop.start}", f"--comment=LOOPLENGTH={len(recording.loop)}"]
    subprocess.run([*command, f"--output={path}", "-"], input=_pcm(recording.samples), check=True)
