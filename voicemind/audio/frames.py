"""The rate and the frames in which sound from the microphone is handled."""

from voicemind.audio.samples import Samples

RATE = 16_000
FRAME = 320
FRAME_SECONDS = FRAME / RATE


def frame_count(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


def whole_frames(samples: Samples) -> Samples:
    """A row for each frame. What is left over is dropped."""
    return samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
