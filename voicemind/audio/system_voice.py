"""The system's own voices: SAPI on Windows, the macOS synthesiser, and eSpeak elsewhere."""

from voicemind.audio import voice_worker
from voicemind.audio.names import best_match
from voicemind.audio.samples import Samples, UnreadableSoundError, decoded
from voicemind.audio.voice import VoiceError, VoiceNotFoundError
from voicemind.audio.workers import Worker, WorkerError

_START_SECONDS = 10.0  # On Windows, the first start ever generates COM wrappers.
_RENDER_SECONDS = 1.5
_SECONDS_A_CHARACTER = 0.005


class SystemVoice:
    """The English voice whose name contains `name`, or the default one for ""."""

    def __init__(self, name: str = "") -> None:
        try:
            self._worker = Worker(voice_worker.__name__)
            self.choices: list[str] = self._worker.receive_message(_START_SECONDS)["voices"]
        except WorkerError as error:
            raise VoiceError(str(error)) from error
        found = best_match(name, self.choices)
        if found is None:
            self.close()
            if self.choices:
                raise VoiceNotFoundError(f"no voice is called {name!r}")
            raise VoiceError("the system has no English voice")
        self.name = found
        self._patience = _START_SECONDS  # A voice loads its data when it first speaks.

    def render(self, text: str, rate: int) -> Samples:
        try:
            self._worker.send_message(text=text, voice=self.name, rate=rate)
            self._worker.receive_message(self._patience + len(text) * _SECONDS_A_CHARACTER)
            self._patience = _RENDER_SECONDS
            return decoded(self._worker.receive(_RENDER_SECONDS))
        except (WorkerError, UnreadableSoundError) as error:
            raise VoiceError(str(error)) from error

    def close(self) -> None:
        self._worker.close()


def system_voice_names() -> list[str]:
    try:
        voice = SystemVoice()
    except VoiceError:
        return []
    voice.close()
    return voice.choices
