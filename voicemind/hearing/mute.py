"""Notices a microphone that is open but muted."""

from voicemind.audio.samples import Samples
from voicemind.hearing.activity import frame_count

_FLAT_FROM_THE_START = frame_count(12.0)
_FLAT_AFTER_HISS = frame_count(2.0)
_HISS_FRAMES = frame_count(15.0)


class MuteWatch:
    """Most microphones always hiss a little, so a flat line means a muted one.

    Some gate their own noise and are flat whenever nobody speaks. Such a one is let be once it has
    shown any life.
    """

    def __init__(self) -> None:
        self._flat = self._lively = 0
        self._limit: int | None = _FLAT_FROM_THE_START

    def notices(self, samples: Samples, speaking: bool) -> bool:
        if samples.min() != samples.max():
            self._flat, self._lively = 0, self._lively + 1
            self._limit = _FLAT_AFTER_HISS if self._lively >= _HISS_FRAMES else None
            return False
        self._lively = 0
        self._flat += not speaking
        if self._flat != self._limit:
            return False
        self._limit = None
        return True
