"""The one event loop. Threads only put messages on its queue; all else happens here, in order."""

import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from queue import Empty, SimpleQueue
from typing import NamedTuple, TextIO

from voicemind.audio.reports import SpeechReport
from voicemind.dialogue.events.talk import Crashed
from voicemind.dialogue.inputs import Input, Said, Signal, Source, Tick
from voicemind.dialogue.intents import Unusable
from voicemind.dialogue.machine import Launch
from voicemind.faults import Fault
from voicemind.frontends.console import Console
from voicemind.frontends.keys import Edit, Keystroke
from voicemind.frontends.view import Display, Line, View
from voicemind.hearing.reports import Heard, VoiceReport
from voicemind.language.understand import understand
from voicemind.language.utterance import Cue, Utterance
from voicemind.runtime.audio_io import AudioIO
from voicemind.runtime.effect_runner import EffectRunner
from voicemind.runtime.persistence import Persistence
from voicemind.runtime.problems import note_crash
from voicemind.settings import Settings

_TICK_SECONDS = 0.1
_LONGEST_TICK = 1.0  # More than this between turns of the loop was not the player's time.
_SHORTEST_BREAK = 10  # Seconds. No step of the loop takes so long, even on a slow computer.
_LAST_WORDS_SECONDS = 20
_CRASHES_IN_A_ROW = 3  # With no word from the player in between.
_SPEAKER_NEWS = (Fault.NO_SPEAKER, Fault.SPEAKER_LOST, Fault.SPEAKER_BACK)
INTERRUPTED = 130


class Stop(NamedTuple):
    """Leave with this exit status. Where nobody is left to hear it, the goodbye is not awaited."""

    status: int
    at_once: bool = True


class Crash(NamedTuple):
    """An unforeseen error has ended another thread."""

    error: BaseException


Message = Input | Line | Keystroke | Heard | VoiceReport | SpeechReport | Fault | Stop | Crash


class Loop:
    def __init__(
        self,
        shelf: Persistence,
        settings: Settings,
        launch: Launch,
        log: TextIO | None,
        terminal: bool,
    ) -> None:
        self._queue: SimpleQueue[Message] = SimpleQueue()
        self.post: Callable[[Message], None] = self._queue.put
        self.shelf = shelf
        self._senses = AudioIO(self.post)
        self._performer = EffectRunner(shelf, self._senses, settings, launch, log, self.post)
        self._dialogue, self._feed = self._performer.dialogue, self._performer.feed
        self._console = Console(sys.stdout, terminal, lambda: self.post(Stop(0)))
        self.displays: list[Display] = [self._console]

        self._view: View | None = None
        self._unanswered: list[Callable[[], None]] = []
        self._ticked_at, self._awake_at = time.monotonic(), time.time()
        self._patience: float = _LAST_WORDS_SECONDS
        self._status = self._crashes = 0

    def run(self) -> int:
        """Play until the player leaves, and return the exit status.

        It raises only an error that leaves the dialogue unable to tell of it.
        """
        with ExitStack() as closing:
            for close in (self._console.close, self._show, self._performer.close):
                closing.callback(close)
            closing.callback(self._senses.close)
            self._guarded(self._performer.start)
            self._guarded(self._settle)
            self._awake_at = time.time()  # A slow start is no break.
            while not self._done():
                message = self._next_message()
                self._guarded(self._notice_break)
                self._guarded(self._tick)
                self._guarded(self._take, message)
                self._guarded(self._settle)
        return self._status

    @property
    def _leaving(self) -> bool:
        return self._performer.leaving.is_set()

    def _done(self) -> bool:
        waiting = self._senses.busy or self._senses.opening or not self._queue.empty()
        return self._leaving and not (waiting and self._patience > 0)

    def _next_message(self) -> Message | None:
        try:
            return self._queue.get(timeout=_TICK_SECONDS)
        except Empty:
            return None

    def _guarded(self, step: Callable[..., None], *arguments: object) -> None:
        try:
            step(*arguments)
        except Exception as error:
            self._crashed(error)

    def _crashed(self, error: BaseException) -> None:
        """Every move is already stored, so the game can go on, unless this keeps happening."""
        self._crashes += 1
        if self._crashes > _CRASHES_IN_A_ROW:
            return
        path = note_crash(error)
        self._feed(Signal.WORK_FAILED)
        if self._crashes == 1:
            self._feed(Crashed(path))
        elif self._crashes == _CRASHES_IN_A_ROW:
            self._leave(Stop(1, at_once=False))

    def _leave(self, stop: Stop) -> None:
        self._status = stop.status
        if stop.at_once:
            self._patience = 0
        if not self._leaving:
            self._performer.leaving.set()
            self._feed(Signal.END_OF_INPUT)

    def _notice_break(self) -> None:
        """By the wall clock: on Linux and macOS, the monotonic one sleeps with the computer."""
        before, self._awake_at = self._awake_at, time.time()
        if self._awake_at - before >= _SHORTEST_BREAK and not self._leaving:
            self._feed(Fault.STOOD_STILL)

    def _tick(self) -> None:
        now = time.monotonic()
        seconds, self._ticked_at = min(now - self._ticked_at, _LONGEST_TICK), now
        self._senses.tick(seconds)
        if self._leaving:
            self._patience -= seconds
        elif not (self._performer.turn_owed or self._dialogue.working):
            self._feed(Tick(seconds))

    def _take(self, message: Message | None) -> None:
        match message:
            case VoiceReport() | SpeechReport() | Fault():
                self._report(message)
            case Crash(error):
                if not (self._crashes or self._leaving):
                    self._senses.restart(self._dialogue.situation(spoken=True))
                self._crashed(error)
            case Stop(status) if self._leaving:
                self._leave(Stop(status or self._status))
            case Keystroke() if self._leaving:
                self._patience = 0
            case None:
                pass
            case _ if self._leaving:
                pass
            case Line(_, taken) if taken and not self._senses.speaker_tried():
                self._senses.speaker_tried(_TICK_SECONDS)
                self.post(message)  # A piped line waits behind any news of a missing speaker.
            case Line(text, taken):
                self._crashes = 0
                self._unanswered += [taken] if taken else []
                self._answer(Said(understand(text, self._dialogue.situation()), Source.TYPED, text))
            case Keystroke():
                self._press(message)
            case Heard():
                self._hear(message)
            case Stop():
                self._senses.stop()
                self._leave(message)
            case Signal.END_OF_INPUT:
                self._leave(Stop(0, at_once=False))
            case _:
                self._feed(message)

    def _answer(self, said: Said) -> None:
        self._senses.stop()
        self._performer.turn_owed = True
        self._feed(said)

    def _press(self, stroke: Keystroke) -> None:
        self._senses.stop()
        if stroke.key in (Edit.END_OF_INPUT, Edit.INTERRUPT, Edit.HANG_UP):
            status = INTERRUPTED if stroke.key is Edit.INTERRUPT else 0
            self._leave(Stop(status, at_once=stroke.key is Edit.HANG_UP))
            return
        self._feed(Signal.TYPING)
        meaning = self._console.press(stroke.key, View.of(self._dialogue, self._senses.audible))
        if isinstance(meaning, Line):
            self._take(meaning)
        elif isinstance(meaning, Utterance) and (
            self._dialogue.settings.key_echo or not meaning.text
        ):
            self._senses.say(meaning)

    def _hear(self, heard: Heard) -> None:
        self._crashes = 0
        intent = heard.intent
        if isinstance(intent, Unusable) and intent is not Unusable.AMBIGUOUS:
            self._senses.hold(False)
            return
        self._answer(Said(intent, Source.SPOKEN if heard.sure else Source.UNSURE, heard.text))
        self._senses.play(Cue.HEARD)

    def _report(self, report: VoiceReport | SpeechReport | Fault) -> None:
        if report in _SPEAKER_NEWS:
            self._senses.speaker_works = report is Fault.SPEAKER_BACK
        if isinstance(report, Fault):
            self._feed(report)
        elif isinstance(report, VoiceReport) and not self._leaving:
            self._senses.hold(report is VoiceReport.VOICE_STARTED)
            if report is VoiceReport.MISSED:
                self._feed(Signal.MISSED)

    def _settle(self) -> None:
        """After each message: show what is new and, once all is said, hand the turn over."""
        try:
            self._senses.keep_in_step(self._dialogue.situation(spoken=True))
            self._show()
        finally:
            while self._unanswered and not (self._dialogue.working or self._leaving):
                self._unanswered.pop()()
        occupied = self._dialogue.working or self._leaving or self._senses.busy
        if self._performer.turn_owed and not occupied:
            self._performer.hand_over(self._console.typing)

    def _show(self) -> None:
        lines = self._performer.take_lines()
        view = View.of(self._dialogue, self._senses.audible)
        if lines or view != self._view:
            self._view = view
            for display in self.displays:
                display.show(lines, view)
