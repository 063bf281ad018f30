"""Notices a microphone that is open but muted."""

from voicemind.audio.frames import frame_count
from voicemind.audio.samples import Samples

_FLAT_FROM_THE_START = frame_count(12.0)
_FLAT_AFTER_HISS = frame_count(2.0)
_HISS_FRAMES = frame_count(15.0)


class MuteDetector:
    """Most microphones always hiss a little, so a flat line means a muted one.

    Some gate their own noise and are flat whenever nobody speaks. So after any sound, a flat line
    counts only if it follows a long, unbroken hiss.
    """

    def __init__(self) -> None:
        self._flat = self._hissing = 0
        self._limit: int | None = _FLAT_FROM_THE_START

    def notices(self, samples: Samples, speaking: bool) -> bool:
        if samples.min() != samples.max():
            self._flat, self._hissing = 0, self._hissing + 1
            self._limit = _FLAT_AFTER_HISS if self._hissing >= _HISS_FRAMES else None
            return False
        self._hissing = 0
        self._flat += not speaking
        if self._flat != self._limit:
            return False
        self._limit = None
        return True
