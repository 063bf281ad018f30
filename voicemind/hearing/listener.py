"""The ears as the game sees them. Every method returns at once, and is safe from any thread."""

import logging
import queue
import threading
import time
from collections.abc import Callable
from pathlib import Path

from voicemind.audio.devices.microphone import Microphone
from voicemind.audio.samples import Samples
from voicemind.dialogue.situation import Situation
from voicemind.faults import Fault
from voicemind.hearing.barge_in import BargeInGate
from voicemind.hearing.canceller import Canceller
from voicemind.hearing.echo import EchoGuard
from voicemind.hearing.endpointer import Endpointer
from voicemind.hearing.engines import usable_engines
from voicemind.hearing.fallback import FallbackRecogniser
from voicemind.hearing.framing import Framer
from voicemind.hearing.recogniser import Recogniser
from voicemind.hearing.reports import Heard, VoiceReport
from voicemind.settings import Settings, VoiceKind

_log = logging.getLogger(__name__)
_DOZE_SECONDS = 0.1  # In a quiet room, waking for every block costs more than the work itself.
_BACKLOG = 6000  # Blocks of sound, about 30 seconds of them. Any more are dropped.


class Listener:
    """Each call becomes a job for one thread, so sound and news are taken in their true order."""

    _attention: BargeInGate

    def __init__(
        self,
        settings: Settings,
        situation: Situation,
        models: Path,
        report: Callable[[Heard | VoiceReport | Fault], None],
        online: Callable[[], Recogniser] | None = None,
    ) -> None:
        self._models, self._report, self._online = models, report, online
        self._jobs: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._heard_frames, self._played_frames = Framer(), Framer()
        self._microphone = Microphone(settings.microphone, self._recorded, self._on_microphone)
        self._recogniser: FallbackRecogniser | None = None
        self._choice: object = None
        self._closed = False
        self._thread = threading.Thread(
            target=self._work, args=(settings, situation), name="ears", daemon=True
        )
        self.apply(settings)

    def start(self) -> None:
        self._microphone.start()
        self._thread.start()

    def expect(self, situation: Situation) -> None:
        self._jobs.put(lambda: self._expect(situation))

    def played(self, samples: Samples, rate: int) -> None:
        if self._jobs.qsize() < _BACKLOG:
            self._jobs.put(lambda: self._take_played(samples, rate))

    def set_speaking(self, speaking: bool) -> None:
        self._jobs.put(lambda: setattr(self._attention.guard, "speaking", speaking))

    def listen_once(self) -> None:
        self._jobs.put(lambda: self._attention.listen_once())

    def apply(self, settings: Settings) -> None:
        self._microphone.name = settings.microphone
        self._jobs.put(lambda: self._apply(settings))

    def close(self) -> None:
        self._closed = True
        self._microphone.close()
        self._jobs.put(None)

    def _recorded(self, samples: Samples, rate: int) -> None:
        if self._jobs.qsize() < _BACKLOG:
            self._jobs.put(lambda: self._take_recorded(samples, rate))

    def _on_microphone(self, report: Fault) -> None:
        self._tell(report)
        if report is Fault.MICROPHONE_LOST:
            self._jobs.put(lambda: self._attention.drop())

    def _tell(self, report: Heard | VoiceReport | Fault) -> None:
        if not self._closed:
            self._report(report)

    def _work(self, settings: Settings, situation: Situation) -> None:
        try:
            ear = Endpointer(self._chosen(settings), situation)
            self._attention = BargeInGate(ear, EchoGuard(_canceller()), self._tell)
            self._take_jobs(ear)
        finally:
            if self._recogniser:
                self._recogniser.close()

    def _take_jobs(self, ear: Endpointer) -> None:
        while (job := self._jobs.get()) and not self._closed:
            try:
                job()
                if self._jobs.empty():
                    ear.read_ahead()
                    if not ear.finder.open and not self._attention.guard.speaking:
                        time.sleep(_DOZE_SECONDS)
            except Exception:  # Deafness would be worse than any one lost utterance.
                _log.info("listening failed", exc_info=True)
                self._tell(Fault.RECOGNISER_FAILED)
                self._attention.drop()

    def _take_recorded(self, samples: Samples, rate: int) -> None:
        for frame in self._heard_frames.frames(samples, rate):
            self._attention.hear(frame)

    def _take_played(self, samples: Samples, rate: int) -> None:
        for frame in self._played_frames.frames(samples, rate):
            self._attention.guard.played(frame)

    def _expect(self, situation: Situation) -> None:
        self._attention.ear.situation = situation
        self._attention.ear.recogniser.prepare(situation)

    def _apply(self, settings: Settings) -> None:
        attention = self._attention
        attention.ear.recogniser = self._chosen(settings)
        attention.guard.barge_in = settings.barge_in
        attention.guard.tapped = settings.voice != VoiceKind.SCREEN_READER.value
        if settings.push_to_talk != attention.push_to_talk:
            attention.push_to_talk = settings.push_to_talk
            attention.drop()
        attention.ear.recogniser.prepare(attention.ear.situation)

    def _chosen(self, settings: Settings) -> FallbackRecogniser:
        choice = (
            settings.recogniser,
            settings.model_folder,
            usable_engines(settings, self._models),
        )
        if self._recogniser is None or choice != self._choice:
            if self._recogniser:
                self._recogniser.close()
            self._choice = choice
            self._recogniser = FallbackRecogniser(settings, self._models, self._online, self._tell)
        return self._recogniser


def _canceller() -> Canceller | None:
    try:
        return Canceller()
    except (ImportError, OSError):
        _log.info("no echo canceller", exc_info=True)
        return None
