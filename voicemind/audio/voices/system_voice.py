"""The system's own voices: SAPI on Windows, the macOS synthesiser, and eSpeak elsewhere."""

import math
import time
from contextlib import closing, suppress
from tempfile import TemporaryDirectory

from voicemind.audio.names import best_match
from voicemind.audio.samples import Samples, UnreadableSoundError, decoded
from voicemind.audio.voices import voice_worker
from voicemind.audio.voices.voice import VoiceError
from voicemind.audio.workers import Worker, WorkerError
from voicemind.packs import load
from voicemind.settings import SOURCE_LANGUAGE

_START_SECONDS = 10.0  # On Windows, the first start ever generates COM wrappers.
_RENDER_SECONDS = 1.5
_SLACK = 5  # How many times slower than its best a voice may be, before it counts as hung.


class SystemVoice:
    """The language's voice whose name contains `name`, or else the default one."""

    def __init__(self, name: str = "", language: str = SOURCE_LANGUAGE) -> None:
        self._folder: TemporaryDirectory[str] | None = None
        self._worker = Worker(voice_worker.__name__)
        self.choices: list[str] = self._worker.ask(load(language).about["tag"], _START_SECONDS)
        if not self.choices:
            self.close()
            raise VoiceError(f"the system has no voice for {language}")
        self.found = best_match(name, self.choices)
        self.name = self.found or self.choices[0]
        self._best_pace = math.inf  # Seconds a character.

    def patience(self, text: str) -> float:
        """The seconds to wait for this text, in proportion to how fast the voice has been."""
        if self._best_pace == math.inf:
            return _START_SECONDS  # A voice loads its data when it first speaks.
        return max(_RENDER_SECONDS, _SLACK * self._best_pace * len(text))

    def render(self, text: str, rate: int) -> Samples:
        start = time.monotonic()
        try:
            # Ours to delete, since a killed worker cannot. A virus scanner may still hold the file.
            self._folder = TemporaryDirectory(prefix="voicemind-", ignore_cleanup_errors=True)
            with self._folder as folder:
                sound = self._worker.ask((text, self.name, rate, folder), self.patience(text))
            self._best_pace = min(self._best_pace, (time.monotonic() - start) / (len(text) + 1))
            return decoded(sound)
        except (OSError, WorkerError, UnreadableSoundError) as error:
            raise VoiceError(str(error)) from error

    def close(self) -> None:
        self._worker.close()
        if self._folder:  # The process may end before the thread in `render` gets to it.
            self._folder.cleanup()


def system_voice_names(language: str = SOURCE_LANGUAGE) -> list[str]:
    with suppress(VoiceError, WorkerError), closing(SystemVoice(language=language)) as voice:
        return voice.choices
    return []
