"""The voice that the player chose, and the ones that take over when it fails."""

import logging
import threading
from collections.abc import Callable

from voicemind.audio.phrasing import Sentence
from voicemind.audio.samples import Samples, silence
from voicemind.audio.voices.no_voice import NoVoice
from voicemind.audio.voices.pacing import PacedVoice, numbers_in_time
from voicemind.audio.voices.recorded_voice import RecordedVoice
from voicemind.audio.voices.system_voice import SystemVoice
from voicemind.audio.voices.voice import Voice, VoiceError
from voicemind.faults import Fault
from voicemind.language.utterance import Digits
from voicemind.settings import SOURCE_LANGUAGE, VoiceKind

_log = logging.getLogger(__name__)
_REVIVALS = 3
_REVIVAL_SECONDS = 10  # Long enough for the fallback voice to have said why it is speaking.
_KINDS = {kind.value: kind for kind in VoiceKind}


def voice_kind(choice: str) -> VoiceKind:
    return _KINDS.get(choice.casefold(), VoiceKind.SYSTEM)


class _Candidate:
    """A voice that is started when first needed, and dropped at its first failure.

    The speech thread calls `speak`, and any may call `close`. A voice that had worked is restarted
    up to `revivals` times, on another thread, so that the fallback voice is never kept waiting.
    """

    def __init__(
        self, start: Callable[[], Voice], on_failure: Callable[[], None], revivals: int = 0
    ) -> None:
        self._start, self._on_failure, self._revivals = start, on_failure, revivals
        self._tried = self._worked = False
        self._closed = threading.Event()
        self.voice: PacedVoice | None = None

    def speak(self, sentence: Sentence, rate: int) -> Samples:
        try:
            if not (self._tried or self._closed.is_set()):
                self._tried = True
                self.voice = PacedVoice(self._start())
            if voice := self.voice:
                samples, self._worked = voice.speak(sentence, rate), True
                return samples
        except Exception:  # Whatever is wrong with this voice, the next must be heard.
            self._fail(rate)
        finally:
            if self._closed.is_set():
                self._drop()
        return silence(0)

    def close(self) -> None:
        self._closed.set()
        self._drop()

    def _drop(self) -> None:
        voice, self.voice = self.voice, None
        if voice:
            voice.close()

    def _fail(self, rate: int) -> None:
        if not self._closed.is_set():
            _log.info("a voice failed", exc_info=True)
            self._on_failure()
        self._drop()
        if self._worked and self._revivals:
            self._revivals -= 1
            threading.Thread(target=self._revive, args=(rate,), name="revival", daemon=True).start()

    def _revive(self, rate: int) -> None:
        if not self._closed.wait(_REVIVAL_SECONDS):
            trial = _Candidate(self._start, on_failure=lambda: None)
            trial.speak(Sentence((Digits("1"),)), rate)
            self.voice = trial.voice
        if self._closed.is_set():
            self._drop()


class Voices:
    """Tries the cloud if it was chosen, then the system's voice, then the recordings.

    The recorded voice has only the source language, so another has just its pack's few sentences.
    """

    def __init__(
        self,
        choice: str,
        report: Callable[[Fault], None],
        cloud: Callable[[], Voice] | None = None,
        language: str = SOURCE_LANGUAGE,
    ) -> None:
        self._choice, self._report, self._language = choice, report, language
        is_source = language == SOURCE_LANGUAGE
        failure = Fault.VOICE_FAILED if is_source else Fault.NO_VOICE
        self._cloud = _Candidate(cloud or _no_cloud, lambda: report(Fault.CLOUD_FAILED))
        self._system = _Candidate(self._start_system, lambda: report(failure), _REVIVALS)
        self._recorded = RecordedVoice() if is_source else NoVoice(language)
        self._damage_told = False
        if voice_kind(choice) is not VoiceKind.GOOGLE:
            self._cloud.close()
        if voice_kind(choice) is VoiceKind.RECORDED and is_source:
            self._system.close()

    @property
    def name(self) -> str:
        """The voice in use, once something has been spoken."""
        return (self._cloud.voice or self._system.voice or self._recorded).name

    def warm_up(self, sentence: Sentence, rate: int) -> None:
        """Render it now, so that it is ready. No recording is spent on it."""
        if self._language == SOURCE_LANGUAGE:
            self.speak(sentence, rate)
        elif not self._cloud.speak(sentence, rate).size:
            self._system.speak(sentence, rate)

    def speak(self, sentence: Sentence, rate: int) -> Samples:
        if sentence.language != self._language:  # It was queued before the language changed.
            return silence(0)
        return numbers_in_time(self._first_that_works(sentence, rate), sentence, rate)

    def close(self) -> None:
        self._cloud.close()
        self._system.close()

    def _first_that_works(self, sentence: Sentence, rate: int) -> Samples:
        for candidate in [self._system] if sentence.private else [self._cloud, self._system]:
            # An engine gives silence for a script that it does not know.
            if sentence.text and (samples := candidate.speak(sentence, rate)).size:
                return samples
        if isinstance(self._recorded, NoVoice) and self._system.voice:
            return silence(0)  # There is a voice, and it had nothing to say for this.
        try:
            return self._recorded.speak(sentence, rate)
        except VoiceError:
            if not self._damage_told:
                self._report(Fault.SOUNDS_DAMAGED)
            self._damage_told = True
            return silence(0)

    def _start_system(self) -> Voice:
        voice = SystemVoice(
            "" if self._choice.casefold() in _KINDS else self._choice, self._language
        )
        if not voice.found:
            self._report(Fault.VOICE_NOT_FOUND)
        return voice


def _no_cloud() -> Voice:
    raise VoiceError("no cloud voice was given")
