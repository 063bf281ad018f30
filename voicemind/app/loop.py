"""The one event loop. Threads only put messages on its queue; all else happens here, in order."""

import secrets
import sys
import time
from collections.abc import Callable, Iterable
from queue import Empty, SimpleQueue
from typing import NamedTuple, TextIO

from voicemind.app import errands
from voicemind.app.dice import Dice
from voicemind.app.journal import Journal
from voicemind.app.problems import note_crash
from voicemind.app.senses import Senses
from voicemind.app.shelf import Shelf
from voicemind.app.thinker import Thinker
from voicemind.audio.reports import SoundReport
from voicemind.dialogue.effects import Act, Apply, Effect, Think
from voicemind.dialogue.events.base import Told
from voicemind.dialogue.events.talk import Crashed
from voicemind.dialogue.inputs import Input, Said, Signal, Source, Tick
from voicemind.dialogue.intents import Pick, Unusable
from voicemind.dialogue.machine import Dialogue, Launch
from voicemind.dialogue.notices import Trouble
from voicemind.dialogue.session import Chance, Output
from voicemind.dialogue.situation import Stage
from voicemind.frontends.console import Console
from voicemind.frontends.keys import Edit, Keystroke
from voicemind.frontends.view import Display, Line, Narrated, View
from voicemind.hearing.reports import EarReport, Heard
from voicemind.language.narration import narrate
from voicemind.language.understand import understand
from voicemind.language.utterance import Cue, Utterance
from voicemind.settings import Settings

_TICK_SECONDS = 0.1
_LONGEST_TICK = 1.0  # More than this between turns of the loop means that the computer slept.
_LAST_WORDS_SECONDS = 20
_CRASH_LIMIT = 10
INTERRUPTED = 130


class Stop(NamedTuple):
    """Leave with this exit status. Where nobody is left to hear it, the goodbye is not awaited."""

    status: int
    at_once: bool = True


class Crash(NamedTuple):
    error: BaseException


Message = Input | Line | Keystroke | Heard | EarReport | SoundReport | Stop | Crash


class Loop:
    def __init__(
        self, shelf: Shelf, settings: Settings, launch: Launch, log: TextIO | None, terminal: bool
    ) -> None:
        self._queue: SimpleQueue[Message] = SimpleQueue()
        self.post: Callable[[Message], None] = self._queue.put
        self.shelf, self._settings = shelf, settings
        self._journal = Journal(log, lambda: self.post(Trouble.LOG_FAILED))
        self._senses = Senses(self.post)
        self._thinker = Thinker(self.post)
        self._dice = Dice(lambda: self.post(Trouble.RANDOM_ORG_FAILED))
        self._console = Console(sys.stdout, terminal, lambda: self.post(Stop(0)))
        self.displays: list[Display] = [self._console]
        chance = Chance(self._dice.below, lambda: secrets.token_hex(8))
        self._dialogue = Dialogue(settings, chance, launch)

        self._lines: list[Narrated] = []
        self._view: View | None = None
        self._unanswered: list[Callable[[], None]] = []
        self._turn_owed = False  # The player has yet to be told that it is their turn.
        self._ticked_at = time.monotonic()
        self._leave_by: float | None = None
        self._status = self._crashes = 0

    def run(self) -> int:
        """Play until the player leaves. Returns the exit status."""
        try:
            self._guarded(self._open)
            while not self._done():
                self._guarded(self._turn)
        finally:
            self._close()
        return self._status

    def _open(self) -> None:
        outputs = self._dialogue.start()
        self._carry_out([Apply(self._settings), *outputs])
        self._settle()

    def _done(self) -> bool:
        if self._leave_by is None:
            return False
        return not (self._senses.busy or self._senses.opening) or time.monotonic() >= self._leave_by

    def _close(self) -> None:
        self._thinker.stop()
        self._dice.close()
        self._senses.close()
        self.shelf.close()
        self._carry_out([])  # A last write may have failed.
        self._show()
        self._console.close()
        self._journal.close()

    def _guarded(self, step: Callable[[], None]) -> None:
        try:
            step()
        except Exception as error:
            self._crashed(error)

    def _crashed(self, error: BaseException) -> None:
        """Every move is already stored, so the game can go on, unless this keeps happening."""
        self._crashes += 1
        self._feed(Crashed(note_crash(error)))
        if self._crashes >= _CRASH_LIMIT:
            self._status, self._leave_by = 1, 0
        self._settle()

    def _turn(self) -> None:
        try:
            message = self._queue.get(timeout=_TICK_SECONDS)
        except Empty:
            message = None
        self._tick()
        if self._leave_by is not None:
            if isinstance(message, Stop | Keystroke):
                self._leave_by = 0
            elif (
                isinstance(message, EarReport | SoundReport) and message.name in Trouble.__members__
            ):
                self._report(message)
        elif message is not None:
            self._take(message)
        self._settle()

    def _tick(self) -> None:
        now = time.monotonic()
        seconds, self._ticked_at = min(now - self._ticked_at, _LONGEST_TICK), now
        if not (self._turn_owed or self._dialogue.working or self._leave_by is not None):
            self._feed(Tick(seconds))

    def _take(self, message: Message) -> None:
        match message:
            case Line(text, taken):
                self._unanswered += [taken] if taken else []
                self._answer(Said(understand(text, self._dialogue.situation()), Source.TYPED, text))
            case Keystroke():
                self._press(message)
            case Heard():
                self._hear(message)
            case EarReport() | SoundReport():
                self._report(message)
            case Stop(status, at_once):
                self._senses.stop()
                self._feed(Signal.END_OF_INPUT)
                self._status, self._leave_by = status, 0 if at_once else self._leave_by
            case Crash(error):
                self._feed(Signal.WORK_FAILED)
                self._crashed(error)
            case _:
                self._feed(message)

    def _answer(self, said: Said) -> None:
        self._senses.stop()
        self._turn_owed = True
        self._feed(said)

    def _press(self, stroke: Keystroke) -> None:
        self._senses.stop()
        if stroke.key in (Edit.END_OF_INPUT, Edit.INTERRUPT, Edit.HANG_UP):
            status = INTERRUPTED if stroke.key is Edit.INTERRUPT else 0
            self._take(Stop(status, at_once=stroke.key is Edit.HANG_UP))
            return
        self._feed(Signal.TYPING)
        meaning = self._console.press(stroke.key, View.of(self._dialogue, self._senses.audible))
        if isinstance(meaning, Line):
            self._take(meaning)
        elif isinstance(meaning, Utterance) and (self._settings.key_echo or not meaning.text):
            self._senses.say(meaning)

    def _hear(self, heard: Heard) -> None:
        intent = understand(heard.text, self._dialogue.situation(spoken=True))
        if isinstance(intent, Unusable) and intent is not Unusable.AMBIGUOUS:
            self._senses.hold(False)
            return
        self._answer(Said(intent, Source.SPOKEN if heard.sure else Source.UNSURE, heard.text))
        self._senses.play(Cue.HEARD)

    def _report(self, report: EarReport | SoundReport) -> None:
        if report in (EarReport.VOICE_STARTED, EarReport.IGNORED):
            self._senses.hold(report is EarReport.VOICE_STARTED)
        elif report is EarReport.MISSED:
            self._senses.hold(False)
            self._feed(Signal.MISSED)
        elif report is not SoundReport.FINISHED:
            if report in (
                SoundReport.NO_SPEAKER,
                SoundReport.SPEAKER_LOST,
                SoundReport.SPEAKER_BACK,
            ):
                self._senses.speaker_works = report is SoundReport.SPEAKER_BACK
            self._feed(Trouble[report.name])

    def _feed(self, given: Input) -> None:
        self._carry_out(self._dialogue.handle(given))

    def _carry_out(self, outputs: Iterable[Output]) -> None:
        for output in outputs:
            if isinstance(output, Told):
                line = Narrated(output, narrate(output, self._settings))
                self._senses.say(line.utterance)
                self._journal.record(line)
                self._lines.append(line)
                self._turn_owed = True
            else:
                self._do(output)
        for news in self.shelf.news():
            self._feed(news)

    def _do(self, effect: Effect) -> None:
        match effect:
            case Apply(settings, names):
                self._settings = settings
                self.shelf.store_settings(settings, names)
                self._dice.apply(settings)
                self._senses.apply(settings, self._dialogue.situation(spoken=True))
            case Think():
                self._thinker.start(effect)
            case Act.STOP_THINKING:
                self._thinker.stop()
            case Act.LISTEN_ONCE:
                self._turn_owed = False
                self._senses.listen_once()
                self._journal.write("listening")
            case Act.FETCH_MODEL:
                errands.fetch_model(self.post, cancelled=lambda: self._leave_by is not None)
            case Act.LEAVE:
                self._leave_by = time.monotonic() + _LAST_WORDS_SECONDS
            case Pick():
                errands.find_gear(effect, self.post)
            case _:
                self.shelf.do(effect)

    def _settle(self) -> None:
        """After each message: show what is new and, once all is said, hand the turn over."""
        situation = self._dialogue.situation(spoken=True)
        self._senses.keep_in_step(situation)
        self._show()
        if self._dialogue.working or self._leave_by is not None:
            return
        while self._unanswered:
            self._unanswered.pop()()
        if self._turn_owed and not self._senses.busy:
            self._turn_owed = False
            open_ears = self._settings.listens and not self._settings.push_to_talk
            if open_ears and situation.stage is not Stage.ASLEEP and not self._console.typing:
                self._senses.play(Cue.LISTENING)
            self._journal.write("listening")

    def _show(self) -> None:
        lines, self._lines = self._lines, []
        view = View.of(self._dialogue, self._senses.audible)
        if lines or view != self._view:
            self._view = view
            for display in self.displays:
                display.show(lines, view)
