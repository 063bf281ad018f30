"""Reads a sound file that a player names, within limits."""

from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicemind.audio.frames import RATE
from voicemind.audio.samples import Samples, mono

FORMATS = "WAV, FLAC, AIFF, Ogg, MP3, CAF or AU"
LONGEST_MINUTES = 10
_RATES = range(4_000, 384_001)
_BLOCK = 1 << 16
_UNKNOWN_LENGTH = 2**63 - 1  # As libsndfile gives it, for a FLAC file that was written to a pipe.


class RecordingError(Exception):
    """A file that cannot be heard. The message names the cause."""


class _SoundFile(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """`read` seeks after each block, which fails at the end of a file of unknown length."""
        return self.frames != _UNKNOWN_LENGTH and bool(super().seekable())


def read_recording(path: Path) -> Samples:
    """A sound file as mono sound at `RATE`."""
    try:
        with path.open("rb") as file, _SoundFile(file) as sound:
            return _decode(sound)
    except OSError as error:
        raise RecordingError((error.strerror or str(error)).lower()) from error
    except (soundfile.SoundFileError, TypeError) as error:  # A name ending in .raw is a TypeError.
        raise RecordingError(f"it is not a whole {FORMATS} file") from error


def _decode(sound: _SoundFile) -> Samples:
    rate = sound.samplerate
    if rate not in _RATES:
        raise RecordingError(f"its rate of {rate} Hz cannot hold speech")
    blocks, resampler, frames_read = [], soxr.ResampleStream(rate, RATE, 1), 0
    while len(block := sound.read(_BLOCK, dtype="float32", always_2d=True)):
        frames_read += len(block)
        if (sound.frames if sound.seekable() else frames_read) > LONGEST_MINUTES * 60 * rate:
            raise RecordingError(f"it is longer than {LONGEST_MINUTES} minutes")
        blocks.append(resampler.resample_chunk(mono(np.nan_to_num(block).clip(-4, 4))))
    if not blocks:
        raise RecordingError("it holds no sound")
    return np.concatenate([*blocks, resampler.resample_chunk(np.zeros(0, np.float32), last=True)])
