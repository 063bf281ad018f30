"""The announcer and the listener together: opened as the settings need them, and kept in step."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from voicemind.audio.reports import SpeechReport
from voicemind.dialogue.situation import Situation
from voicemind.dialogue.taught_voice import Findings, TaughtVoice
from voicemind.faults import Fault
from voicemind.hearing.reports import Heard, VoiceReport
from voicemind.home import data_folder
from voicemind.language.utterance import Cue, Sound, Utterance
from voicemind.runtime.problems import keep_problems_in_file
from voicemind.runtime.turns import TurnAction
from voicemind.settings import Settings, VoiceKind
from voicemind.storage.folders import models_folder

if TYPE_CHECKING:
    from voicemind.audio.announcer import Announcer
    from voicemind.audio.voices.voice import Voice
    from voicemind.hearing.listener import Listener
    from voicemind.hearing.recogniser import Recogniser

_OPENING_SECONDS = 1.5
_RECOGNISING_SECONDS = 1.5


class AudioIO:
    """The loop's thread calls every public method. Audio threads `post`, or call each other.

    With neither needed, as in plain reader mode, nothing is imported and nothing opened.
    """

    def __init__(self, post: Callable[[Heard | VoiceReport | SpeechReport | Fault], None]) -> None:
        self._post = post
        self._settings = Settings()
        self._announcer: Announcer | None = None
        self._has_speech = False
        self._listener: Listener | None = None
        self._situation: Situation | None = None
        self._voice = TaughtVoice()
        self._speaking = False
        self._opened_by = self._voice_passed_by = 0.0
        self._speaker_works = self._reader_works = True
        self.muted: Callable[[], bool] = lambda: False  # While true, the game only prints.

    @property
    def busy(self) -> bool:
        return self._announcer is not None and self._announcer.busy

    @property
    def opening(self) -> bool:
        """Whether the microphone or the speaker may yet turn out to be missing."""
        return time.monotonic() < self._opened_by or not self.speaker_tried

    @property
    def hears_a_voice(self) -> bool:
        """Whether someone is speaking, or has just spoken words that may yet be understood."""
        return time.monotonic() < self._voice_passed_by

    @property
    def speaker_tried(self) -> bool:
        return self._announcer is None or self._announcer.speaker_tried()

    @property
    def audible(self) -> bool:
        return self._settings.speaks and self._speaker_works and not self.muted()

    @property
    def through_reader(self) -> bool:
        chosen = self._settings.voice == VoiceKind.SCREEN_READER
        return chosen and self._reader_works and self.audible

    def apply(self, settings: Settings, situation: Situation) -> None:
        self._reader_works |= settings.voice != self._settings.voice
        self._settings = settings
        if settings.speaks or settings.reader_cues or settings.listens:
            keep_problems_in_file()
            self._apply_to_voice(settings)
        if not settings.listens:
            self._close_listener()
        elif self._listener:
            self._listener.apply(settings)
        else:
            self._open_listener(settings, situation)

    def say(self, utterance: Utterance) -> None:
        if not self._settings.speaks or self.muted():
            cues = (part for part in utterance.parts if isinstance(part, Sound))
            parts = tuple(Sound(sound.cue) for sound in cues if self._settings.reader_cues)
            utterance = replace(utterance, parts=parts)
        if self._announcer and utterance.parts:
            self._announcer.say(utterance)

    def play(self, cue: Cue) -> None:
        if announcer := self._announcer:
            announcer.play(cue)

    def act(self, action: TurnAction) -> None:
        if announcer := self._announcer:
            {
                TurnAction.STOP_SPEECH: announcer.stop,
                TurnAction.HOLD_SPEECH: announcer.hold,
                TurnAction.RESUME_SPEECH: announcer.resume,
            }[action]()

    def notice(self, fault: Fault) -> None:
        if fault in (Fault.READER_FAILED, Fault.READER_BACK):
            self._reader_works = fault is Fault.READER_BACK
        if fault in (Fault.NO_SPEAKER, Fault.SPEAKER_LOST, Fault.SPEAKER_BACK):
            self._speaker_works = fault is Fault.SPEAKER_BACK

    def restart(self, situation: Situation) -> None:
        """Reopen the announcer and the listener, since one of their threads may have died."""
        self.close()
        self._speaker_works = self._reader_works = True
        self.apply(self._settings, situation)

    def listen_once(self) -> None:
        if self._listener:
            self._listener.listen_once(self._invite)

    def check(self, voice: TaughtVoice, answer: Callable[[Findings], None]) -> None:
        if self._listener:
            self._listener.check(voice, answer)
        else:
            answer(Findings())

    def keep_in_step(self, situation: Situation, voice: TaughtVoice) -> None:
        """Tell the listener what may be said now, in which voice, and whether the game talks."""
        self._pair_devices()
        if not self._listener:
            return
        self._listener.set_speaker(self._announcer.device if self._announcer else None)
        if self.busy != self._speaking:
            self._speaking = self.busy
            self._listener.set_speaking(self._speaking)
        if situation != self._situation:
            self._situation = situation
            self._listener.expect(situation)
        if voice != self._voice:
            self._voice = voice
            self._listener.learn(voice)

    def close(self) -> None:
        self._close_listener()
        if self._announcer:
            self._announcer.close()
        self._announcer = None

    def _apply_to_voice(self, settings: Settings) -> None:
        if self._announcer and (self._has_speech or not settings.speaks):
            self._announcer.apply(settings)
            return
        from voicemind.audio.announcer import Announcer

        if self._announcer:
            self._announcer.close()
        self._has_speech = settings.speaks
        self._announcer = Announcer(
            settings, self._post, settings.speaks, lambda: cloud_voice(self._settings.language)
        )
        self._announcer.tap(
            lambda *block: listener.played(*block) if (listener := self._listener) else None
        )

    def _open_listener(self, settings: Settings, situation: Situation) -> None:
        from voicemind.hearing.listener import Listener

        self._situation, self._voice, self._speaking = situation, TaughtVoice(), False
        self._listener = Listener(
            settings, situation, models_folder(), self._post, _online_recogniser, self._on_voice
        )
        self._listener.start()
        self._opened_by = time.monotonic() + _OPENING_SECONDS

    def _invite(self) -> None:
        self._pair_devices()
        self.play(Cue.LISTENING)

    def _pair_devices(self) -> None:
        if announcer := self._announcer:
            announcer.pair_with(listener.open_microphone if (listener := self._listener) else "")

    def _on_voice(self) -> None:
        self._voice_passed_by = time.monotonic() + _RECOGNISING_SECONDS
        if announcer := self._announcer:
            announcer.wake()

    def _close_listener(self) -> None:
        listener, self._listener = self._listener, None
        if listener:
            listener.close()


def cloud_voice(language: str) -> "Voice":
    from voicemind.online.cloud_voice import CloudVoice

    return CloudVoice(data_folder() / "speech-cache", language=language)


def _online_recogniser() -> "Recogniser":
    from voicemind.online.recogniser import OnlineRecogniser

    return OnlineRecogniser()
