"""Hearing as the game sees it: a microphone in, and reports out."""

import logging
import queue
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from operator import is_not
from pathlib import Path

from voicemind.audio.devices.messages import Description
from voicemind.audio.devices.microphone import Microphone
from voicemind.audio.echo.canceller import Canceller
from voicemind.audio.echo.guard import EchoGuard
from voicemind.audio.frames import frame_count
from voicemind.audio.framing import Framer
from voicemind.audio.samples import Samples
from voicemind.dialogue.situation import Situation
from voicemind.dialogue.taught_voice import Findings, TaughtVoice
from voicemind.faults import Fault
from voicemind.hearing.barge_in import BargeInGate
from voicemind.hearing.endpointer import Endpointer
from voicemind.hearing.fallback import FallbackRecogniser
from voicemind.hearing.recogniser import Recogniser
from voicemind.hearing.reports import Heard, VoiceReport
from voicemind.settings import Settings, VoiceKind

_log = logging.getLogger(__name__)
_FRAMES_BEFORE_REST = frame_count(1.5)
_UNPAIRED_FRAMES = frame_count(1.0)
_BACKLOG = 1500  # Blocks of sound, about 30 seconds of them. Any more are dropped.


class Listener:
    """Any thread may call its methods, which return at once.

    Each call, and each block from the microphone, becomes a job for the listener's own thread, so
    all are taken in order. That thread calls `report`, and so does the microphone's for its faults.
    """

    def __init__(
        self,
        settings: Settings,
        situation: Situation,
        models: Path,
        report: Callable[[Heard | VoiceReport | Fault], None],
        online: Callable[[], Recogniser] | None = None,
        on_voice: Callable[[], None] = lambda: None,
    ) -> None:
        self._on_voice = on_voice
        self._report, self._closed = report, False
        self._jobs: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._choose = partial(FallbackRecogniser, models=models, online=online, report=self._tell)
        self._recogniser = self._choose(settings)
        self._endpointer, self._echo = Endpointer(self._recogniser, situation), EchoGuard(None)
        self._gate = BargeInGate(self._endpointer, self._echo, self._on_gate)
        self._unpaired: deque[Samples] = deque(
            maxlen=_UNPAIRED_FRAMES
        )  # Played, but not yet heard.
        self._frames: list[Samples] = []  # The microphone's latest block, cut into frames.
        self._playback, self._recording = Framer(self._unpaired.append), Framer(self._frames.append)
        self._quiet_frames = 0
        self._on_open: Callable[[], None] | None = None
        self._devices: tuple[Description | None, ...] = (None, None)
        self._microphone = Microphone(settings.microphone, self._recorded, self._on_microphone)
        self._microphone.released = settings.push_to_talk
        self.apply(settings)

    def start(self) -> None:
        self._microphone.start()
        threading.Thread(target=self._work, name="listener", daemon=True).start()

    def expect(self, situation: Situation) -> None:
        self._jobs.put(lambda: self._endpointer.expect(situation))

    def learn(self, voice: TaughtVoice) -> None:
        def learn() -> None:
            self._recogniser.voice = voice
            self._recogniser.prepare(self._endpointer.situation)

        self._jobs.put(learn)

    def check(self, voice: TaughtVoice, answer: Callable[[Findings], None]) -> None:
        def check() -> None:
            findings = Findings()
            try:
                findings = self._recogniser.check(voice)
            finally:  # The lesson waits for an answer.
                answer(findings)

        self._jobs.put(check)

    def played(self, samples: Samples, rate: int) -> None:
        """Only the speaker's thread calls this. The frames wait for the microphone's next block."""
        self._playback.add(samples, rate)

    def set_speaker(self, speaker: Description | None) -> None:
        """Call it often. Any stream that is opened afresh has another echo."""
        devices = (speaker, self._microphone.device)
        if all(devices) and any(map(is_not, devices, self._devices)):
            self._devices = devices
            self._unpaired.clear()
            latency = sum(device.latency for device in devices if device)
            self._jobs.put(lambda: self._echo.start_over(latency))

    def set_speaking(self, speaking: bool) -> None:
        self._jobs.put(lambda: setattr(self._echo, "speaking", speaking))

    def listen_once(self, on_open: Callable[[], None]) -> None:
        """`on_open` is called once sound is coming in, so nothing said after it can be lost."""
        self._jobs.put(lambda: self._listen_once(on_open))

    @property
    def open_microphone(self) -> str:
        """The microphone's name, or "" while it is closed."""
        device = self._microphone.device
        return device.name if device and not self._microphone.released else ""

    def apply(self, settings: Settings) -> None:
        self._microphone.name = settings.microphone
        self._jobs.put(lambda: self._apply(settings))

    def close(self) -> None:
        self._closed = True
        self._microphone.close()
        self._jobs.put(None)

    def _recorded(self, samples: Samples, rate: int) -> None:
        played: deque[Samples] = deque()
        with suppress(IndexError):  # Another thread may clear it at any time.
            while True:
                played.append(self._unpaired.popleft())
        if self._jobs.qsize() < _BACKLOG:
            self._jobs.put(lambda: self._hear(samples, rate, played))

    def _hear(self, samples: Samples, rate: int, played: deque[Samples]) -> None:
        """Pair heard and played frames from the end, since the last of each are simultaneous."""
        if self._microphone.released:
            return
        if on_open := self._on_open:
            self._on_open = None
            on_open()
        self._frames.clear()
        self._recording.add(samples, rate)
        heard = self._frames
        for number, frame in enumerate(heard):
            while len(played) >= len(heard) - number:
                self._echo.played(played.popleft())
            self._gate.hear(frame)
        for frame in played:
            self._echo.played(frame)
        if self._endpointer.finder.open:
            self._on_voice()
        quiet = not self._endpointer.finder.open and not self._echo.speaking
        self._quiet_frames = self._quiet_frames + len(heard) if quiet else 0
        self._microphone.set_resting(self._quiet_frames > _FRAMES_BEFORE_REST)

    def _listen_once(self, on_open: Callable[[], None]) -> None:
        if self._microphone.absent:
            self._tell(Fault.NO_MICROPHONE)
            return
        if self._microphone.released:
            self._unpaired.clear()
            self._echo.remover.alignment.resume()
        self._on_open, self._quiet_frames = on_open, 0
        self._microphone.set_resting(False)
        self._microphone.set_released(False)
        self._gate.listen_once()

    def _on_gate(self, report: Heard | VoiceReport | Fault) -> None:
        if report is not VoiceReport.VOICE_STARTED and not isinstance(report, Fault):
            self._on_open = None
            self._microphone.set_released(self._gate.push_to_talk)  # That press is over.
        self._tell(report)

    def _on_microphone(self, fault: Fault) -> None:
        self._tell(fault)
        if fault in (Fault.MICROPHONE_LOST, Fault.MICROPHONE_CHANGED):
            self._jobs.put(self._gate.drop)

    def _tell(self, report: Heard | VoiceReport | Fault) -> None:
        if not self._closed:
            self._report(report)

    def _work(self) -> None:
        try:
            self._echo.remover.canceller = Canceller()
        except (ImportError, OSError):
            _log.info("no echo canceller", exc_info=True)
        try:
            while (job := self._jobs.get()) and not self._closed:
                self._do(job)
        finally:
            self._recogniser.close()

    def _do(self, job: Callable[[], None]) -> None:
        try:
            job()
            if self._jobs.empty():
                self._endpointer.read_ahead()
        except Exception:  # Losing one utterance is better than losing the thread.
            _log.info("listening failed", exc_info=True)
            self._tell(Fault.RECOGNISER_FAILED)
            self._gate.drop()

    def _apply(self, settings: Settings) -> None:
        if (chosen := self._choose(settings)).choice != self._recogniser.choice:
            chosen.voice = self._recogniser.voice
            self._recogniser.close()
            self._recogniser = self._endpointer.recogniser = chosen
        self._endpointer.patience = settings.patience
        self._echo.barge_in = settings.barge_in
        self._echo.has_reference = settings.voice != VoiceKind.SCREEN_READER.value
        if settings.push_to_talk != self._gate.push_to_talk:
            self._gate.push_to_talk = settings.push_to_talk
            self._gate.drop()
            self._microphone.set_released(settings.push_to_talk)
            self._echo.remover.alignment.resume()
        self._recogniser.prepare(self._endpointer.situation)
