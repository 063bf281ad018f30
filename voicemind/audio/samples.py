"""Sound as an array of samples, and the few things that are done to it."""

import io
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]  # Mono, from -1 to 1.

RATE = 24_000  # The sample rate of every voice and cue, until the mixer converts it.
LEVEL = 0.13  # The loudness that voices and cues share.
PEAK = 0.95
_FULL_SCALE = 32_767
_FRAME = RATE // 200
_SILENCE = 0.015  # A frame below this share of the loudest one's level is silent.
_SAME_SOUND = 0.5  # The correlation of two channels that carry one voice.

_PACKAGE = Path(__file__).resolve().parents[1]
SOUNDS = _PACKAGE / "sounds" if (_PACKAGE / "sounds").is_dir() else _PACKAGE.parent / "sounds"


class UnreadableSoundError(Exception):
    """The bytes are no sound file."""


def decoded(data: bytes) -> Samples:
    """The sound in a WAV, AIFF, FLAC or Ogg file."""
    import soundfile

    try:
        frames, rate = soundfile.read(io.BytesIO(data), dtype="float32", always_2d=True)
    except soundfile.SoundFileError as error:
        raise UnreadableSoundError(str(error)) from error
    return resampled(frames.mean(axis=1), rate, RATE)


def mono(block: Samples) -> Samples:
    """The mean of the columns, after turning over any channel that would cancel a loud one."""
    products = block.T @ block
    powers = products.diagonal()
    # Not simply the loudest, which may be another in the next block, and so turn the sound over.
    kept = np.argmax(powers >= powers.max() / 4)
    inverted = products[kept] < -_SAME_SOUND * np.sqrt(powers * powers[kept])
    return block @ (np.where(inverted, -1, 1) / len(powers)).astype(np.float32)


def to_pcm(samples: Samples) -> bytes:
    """As 16-bit integers, low byte first."""
    return bytes((samples.clip(-1, 1) * _FULL_SCALE).astype("<i2"))


def from_pcm(pcm: bytes | bytearray) -> Samples:
    return np.asarray(np.frombuffer(pcm, "<i2") / _FULL_SCALE, np.float32)


def resampled(samples: Samples, old: int, new: int) -> Samples:
    import soxr

    return samples if old == new else np.asarray(soxr.resample(samples, old, new), np.float32)


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def trimmed(samples: Samples) -> Samples:
    """Without silence at either end, and without a click."""
    levels = _frame_levels(samples)
    sounding = np.flatnonzero(levels > max(levels.max() * _SILENCE, 1e-4))
    if not sounding.size:
        return samples[:0]
    return faded(samples[max(sounding[0] - 1, 0) * _FRAME : (sounding[-1] + 2) * _FRAME])


def faded(samples: Samples) -> Samples:
    steps = np.arange(len(samples), dtype=np.float32)
    ramps: Samples = np.minimum(np.minimum(steps, steps[::-1]) / _FRAME, 1)
    return samples * ramps


def loudness(samples: Samples) -> float:
    """The root mean square of the parts within 20 dB of the loudest, so pauses do not count."""
    levels = _frame_levels(samples)
    return float(np.sqrt(np.mean(levels[levels >= levels.max() / 10] ** 2)))


def levelled(samples: Samples) -> Samples:
    """At the shared loudness, or as near as its peaks allow."""
    if not samples.any():
        return samples
    return samples * np.float32(min(LEVEL / loudness(samples), PEAK / abs(samples).max()))


def _frame_levels(samples: Samples) -> Samples:
    frames = np.pad(samples, (0, _FRAME - len(samples) % _FRAME)).reshape(-1, _FRAME)
    levels: Samples = np.sqrt(np.mean(frames**2, axis=1))
    return levels
