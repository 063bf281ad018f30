"""Speech through the player's screen reader or Speech Dispatcher, in its own voice and rate."""

import sys
import time

from voicemind.audio.voices import reader_worker
from voicemind.audio.workers import Worker
from voicemind.faults import Fault

_START_SECONDS = 10.0
_REPLY_SECONDS = 1.8
_BEGIN_SECONDS = 0.3  # For this long, a reader may still report that it is not speaking.


def reader_fault() -> Fault:
    """Prism reaches VoiceOver only through a window of its own process, and a worker has none."""
    return Fault.VOICEOVER_UNREACHABLE if sys.platform == "darwin" else Fault.READER_FAILED


class ScreenReader:
    """Every method raises `WorkerError` if the reader has gone."""

    def __init__(self) -> None:
        self._worker = Worker(reader_worker.__name__)
        self.name: str = self._worker.receive_message(_START_SECONDS)
        self._begun_by = self._likely_end = 0.0

    def speak(self, text: str, rate: int) -> None:
        """Queue text. `rate` only serves to guess when a reader that cannot tell has finished."""
        self._ask(text=text)
        now = time.monotonic()
        self._begun_by = now + _BEGIN_SECONDS
        self._likely_end = now + len(text.split()) * 60 / rate

    def speaking(self) -> bool:
        speaking = self._ask()
        if speaking is None:
            return time.monotonic() < self._likely_end
        return speaking or time.monotonic() < self._begun_by

    def stop(self) -> None:
        """Silence the reader, but only if the game has spoken: it cuts off other speech too."""
        if self._likely_end:
            self._begun_by = self._likely_end = 0.0
            self._ask(stop=True)

    def close(self) -> None:
        self._worker.close()

    def _ask(self, **request: object) -> bool | None:
        self._worker.send(request)
        speaking: bool | None = self._worker.receive_message(_REPLY_SECONDS)
        return speaking
