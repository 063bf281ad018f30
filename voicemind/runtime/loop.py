"""The one event loop. Threads only put messages on its queue; all else happens here, in order."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import NamedTuple, TextIO

from voicemind.audio.reports import SpeechReport
from voicemind.dialogue.command_table import is_taken
from voicemind.dialogue.commands import Key
from voicemind.dialogue.features.board.drafts import ReadBack
from voicemind.dialogue.features.friends import news
from voicemind.dialogue.features.play.variants import Crashed
from voicemind.dialogue.features.starting import welcome
from voicemind.dialogue.inputs import Input, Launch, Said, Signal, Source, Tick
from voicemind.dialogue.intents import STOP, SWITCH, Do, Intent
from voicemind.dialogue.state import State
from voicemind.faults import Fault
from voicemind.frontends.console import Console
from voicemind.frontends.held_keys import STREAM_SECONDS, HeldKeys
from voicemind.frontends.keys import EditKey, Keystroke
from voicemind.frontends.view import Line, Typing, View
from voicemind.hearing.reports import Heard, VoiceReport
from voicemind.language import key_echo
from voicemind.language.pack import Pack
from voicemind.language.understand import prepare, understand
from voicemind.language.utterance import Cue, Utterance
from voicemind.runtime.audio_io import AudioIO
from voicemind.runtime.background_jobs import BackgroundJobs
from voicemind.runtime.displays import Displays
from voicemind.runtime.effect_runner import EffectRunner
from voicemind.runtime.event_log import EventLog
from voicemind.runtime.inbox import Inbox
from voicemind.runtime.persistence import Persistence
from voicemind.runtime.problems import note_crash
from voicemind.runtime.turns import LONGEST_HOLD, Elapsed, Turn, TurnAction, TurnEvent, advance

INTERRUPTED = 130
_TICK_SECONDS = 0.1
_LONGEST_TICK = 1.0  # More than this between turns of the loop was not the player's time.
_SHORTEST_BREAK = 10  # Seconds. No turn of the loop takes so long, even on a slow computer.
_GOODBYE_SECONDS = 20
_CRASHES_IN_A_ROW = 3  # The game leaves after this many, with no input between them.
_BOUNCE_SECONDS = 0.8  # A switch that bounces sends its next press sooner than this.
_ENDINGS = (EditKey.END_OF_INPUT, EditKey.INTERRUPT, EditKey.HANG_UP)
_NOT_UNDERSTOOD = {
    VoiceReport.MISSED: Signal.MISSED,
    VoiceReport.TOO_FAINT: Signal.TOO_FAINT,
    VoiceReport.GARBLED: Signal.GARBLED,
}


class Stop(NamedTuple):
    """Leave with this exit status. Where nobody is left to hear it, the goodbye is not awaited."""

    status: int
    at_once: bool = True


class Crash(NamedTuple):
    """An unforeseen error has ended another thread."""

    error: BaseException


FromPlayer = Line | Keystroke | Typing | Heard | Said | Signal
Message = Input | FromPlayer | VoiceReport | SpeechReport | Stop | Crash


class Loop:
    """`post` may be called from any thread. All else is for the thread that calls `run`."""

    def __init__(
        self,
        state: State,
        persistence: Persistence,
        console: Console,
        log: TextIO | None = None,
        audio: Callable[[Callable[[Message], None]], AudioIO] = AudioIO,
        jobs: Callable[[Callable[[Message], None]], BackgroundJobs] = BackgroundJobs,
    ) -> None:
        self._queue: Inbox[Message] = Inbox()
        self.post: Callable[[Message], None] = self._queue.put
        self._console, self._audio = console, audio(self.post)
        self._log = EventLog(log, lambda: self.post(Fault.LOG_FAILED))
        self._jobs = jobs(self.post)
        self._runner = EffectRunner(
            state, persistence, self._audio, self._jobs, self._log, self.post, self._take_turn
        )
        self.displays = Displays(console, persistence, jobs(self.post))
        self._turn = Turn()
        self._prepared: Pack | None = None
        self._waiting: deque[FromPlayer] = deque()  # Given while an answer was being worked out.
        self._stop: Stop | None = None
        self._patience: float = _GOODBYE_SECONDS
        self._crashes = 0
        self._box_in_use = False  # Something is typed in the board's box.
        self._since_switch = _BOUNCE_SECONDS
        self._held_keys = HeldKeys()
        self._reading_seconds = 0.0  # Time left for a screen reader to finish the last answer.
        self._news_held = 0.0  # Seconds for which a voice has kept news of a friend waiting.
        self._audio.muted = lambda: welcome.is_left_to_reader(self.state)

    @property
    def state(self) -> State:
        return self._runner.state

    def run(self, launch: Launch) -> int:
        """Play until the player leaves, and return the exit status.

        It raises only an error that leaves the dialogue unable to tell of it.
        """
        with ExitStack() as closing:
            for close in (self._console.close, self._log.close, self._show, self._runner.close):
                closing.callback(close)
            closing.callback(self._audio.close)
            self.start(launch)
            # On Linux and macOS the monotonic clock sleeps with the computer, and the other not.
            ticked_at, awake_at = time.monotonic(), time.time()
            while not self.done:
                in_doubt = self._held_keys.in_doubt
                message = self.next_message(STREAM_SECONDS if in_doubt else _TICK_SECONDS)
                now, wall = time.monotonic(), time.time()
                self.step(message, now - ticked_at, slept=wall - awake_at >= _SHORTEST_BREAK)
                ticked_at, awake_at = now, wall
                if message is None:
                    self._prepare_reader()
        return self._stop.status if self._stop else 0

    def start(self, launch: Launch) -> None:
        self._guarded(self._runner.start, launch)
        self._guarded(self._settle)

    def next_message(self, seconds: float) -> Message | None:
        return self._queue.get(seconds)

    def step(self, message: Message | None, seconds: float, slept: bool = False) -> None:
        """One turn of the loop, `seconds` after the last. It reads no clock, and never waits."""
        if slept and not self._leaving:
            self._guarded(self._runner.feed, Fault.STOOD_STILL)
        self._guarded(self._tick, min(seconds, _LONGEST_TICK))
        for each in self._without_repeats(message, seconds) or [None]:
            self._guarded(self._take, each)
            self._catch_up()

    def _without_repeats(self, message: Message | None, seconds: float) -> Sequence[Message | None]:
        """A held key is one press. A key in doubt is let through once no repeat is waiting."""
        if isinstance(message, Keystroke):
            return self._held_keys.take(message, is_switch=self.state.settings.scanning)
        released = self._held_keys.wait(seconds) if self._queue.empty() else []
        return [*released, message] if message is not None else released

    def _catch_up(self) -> None:
        self._guarded(self._settle)
        while self._is_ready():
            self._guarded(self._take_from_player, self._waiting.popleft())
            self._guarded(self._settle)

    @property
    def done(self) -> bool:
        waiting = self._audio.busy or self._audio.opening or not self._queue.empty()
        return self._leaving and not (waiting and self._patience > 0)

    @property
    def _leaving(self) -> bool:
        return self.state.leaving or self._stop is not None

    @property
    def _typing(self) -> bool:
        return self._console.typing or self._box_in_use

    @property
    def _view(self) -> View:
        return View.of(self.state, self._audio.audible, self._runner.pack)

    def _is_ready(self) -> bool:
        """Whether the player's next input can be taken. Each waits for the last one's answer."""
        if not self._waiting or self._leaving:
            return False
        first = self._waiting[0]
        if isinstance(first, Line) and first.taken:  # Piped: news of a missing speaker comes first.
            return not self.state.working and self._audio.speaker_tried and self._queue.empty()
        typing = isinstance(first, Keystroke) and first.key is not EditKey.END_OF_INPUT
        return typing or not self.state.working

    def _guarded(self, action: Callable[..., None], *arguments: object) -> None:
        try:
            action(*arguments)
        except Exception as error:
            self._crashed(error)

    def _crashed(self, error: BaseException) -> None:
        """Every move is already stored, so the game can go on, unless this keeps happening."""
        self._crashes += 1
        if self._crashes > _CRASHES_IN_A_ROW:
            return
        path = note_crash(error)
        self._runner.feed(Signal.WORK_FAILED)
        if self._crashes == 1:
            self._runner.feed(Crashed(path))
        elif self._crashes == _CRASHES_IN_A_ROW:
            self._leave(Stop(1, at_once=False))

    def _leave(self, stop: Stop) -> None:
        was_leaving, self._stop = self._leaving, stop if stop.status else self._stop or stop
        if stop.at_once or was_leaving:
            self._patience = 0
        if not was_leaving:
            self._runner.feed(Signal.END_OF_INPUT)

    def _tick(self, seconds: float) -> None:
        self._take_turn(Elapsed(seconds / self.state.settings.patience, self._audio.busy))
        self._since_switch += seconds
        is_held = self._audio.hears_a_voice and self.state.company.news and not self._audio.busy
        self._news_held = self._news_held + seconds if is_held else 0
        if self._leaving:
            self._patience -= seconds
        elif self._reading_seconds > 0:
            self._reading_seconds -= seconds
        elif not (self._turn.owed or self.state.working or self._held_keys.in_doubt):
            self._runner.feed(Tick(seconds))

    def _take(self, message: Message | None) -> None:
        match message:
            case None | SpeechReport():
                pass
            case Crash(error):
                if not (self._crashes or self._leaving):
                    self._audio.restart(self.state.situation_for_speech)
                self._crashed(error)
            case Fault():
                self._audio.notice(message)
                self._runner.feed(message)
            case Stop():
                self._take_turn(TurnEvent.KEY_PRESSED)
                self._leave(message)
            case _ if self._leaving:
                if isinstance(message, Keystroke) and not message.pasted:
                    self._patience = 0
            case VoiceReport():
                started = message is VoiceReport.VOICE_STARTED
                self._take_turn(TurnEvent.VOICE_STARTED if started else TurnEvent.VOICE_PASSED)
                if signal := _NOT_UNDERSTOOD.get(message):
                    self._runner.feed(signal)
            case Keystroke() | Said() if self._is_switch(message):
                self._press_switch(message)
            case Line() | Keystroke() | Typing() | Heard() | Said() | Signal.END_OF_INPUT:
                take = self._take_from_player if self._is_stop(message) else self._waiting.append
                take(message)
            case _ if not self.displays.takes(message):
                self._runner.feed(message)

    def _is_switch(self, message: Keystroke | Said) -> bool:
        if isinstance(message, Said):
            return message.intent == SWITCH
        return message.key not in _ENDINGS and self._console.is_switch(message.key, self._view)

    def _press_switch(self, press: Keystroke | Said) -> None:
        """A press picks the choice that was just read, so it is taken now or not at all."""
        since, self._since_switch = self._since_switch, 0
        if since >= _BOUNCE_SECONDS and not self.state.working:
            self._take_from_player(press)

    def _is_stop(self, message: FromPlayer) -> bool:
        """A wish to stop goes ahead of what waits. A script's lines always keep their order."""
        match message:
            case Keystroke(key):
                return key in (Key.ESCAPE, EditKey.INTERRUPT, EditKey.HANG_UP)
            case Line(text, taken=None) if self.state.working:
                return self._read(text) == STOP
        return isinstance(message, Said | Heard) and message.intent == STOP

    def _prepare_reader(self) -> None:
        """The first sentence would wait for the templates, so they are loaded in an idle moment."""
        if (pack := self._runner.pack) is not self._prepared:
            self._prepared = pack
            self._jobs.start(lambda: prepare(pack))

    def _read(self, line: str) -> Intent:
        return understand(line, self.state.situation, self._runner.pack)[0]

    def _take_from_player(self, message: FromPlayer) -> None:
        match message:
            case Line(text, taken, pasted):
                if taken:
                    taken()
                self._answer(Said(self._read(text)), stop_speech=not pasted)
            case Keystroke():
                self._press(message)
            case Typing():
                self._type_in_box(message)
            case Heard() if is_taken(message.intent, self.state.situation_for_speech):
                source = Source.SPOKEN if message.sure else Source.UNSURE
                self._answer(
                    Said(message.intent, source, message.text, message.level, message.take)
                )
                self._audio.play(Cue.HEARD)
            case Heard():  # The game has moved on since it was understood.
                self._take_turn(TurnEvent.VOICE_PASSED)
            case Said(Do("set_peg" | "turn_peg")):  # A hint can be heard out while pegs are set.
                self._runner.feed(message)
            case Said():
                self._answer(message)
            case Signal():
                self._leave(Stop(0, at_once=False))

    def _answer(self, said: Said, stop_speech: bool = True) -> None:
        self._crashes, self._reading_seconds = 0, 0
        self._box_in_use &= said.source is not Source.TYPED
        self._take_turn(TurnEvent.PLAYER_ACTED if stop_speech else TurnEvent.GAME_SPOKE)
        self._runner.feed(said)

    def _press(self, stroke: Keystroke) -> None:
        """A pasted key was not pressed after the last answer began, so it does not cut that off."""
        if not stroke.pasted:
            self._take_turn(TurnEvent.KEY_PRESSED)
        if stroke.key in _ENDINGS:
            status = INTERRUPTED if stroke.key is EditKey.INTERRUPT else 0
            self._leave(Stop(status, at_once=stroke.key is EditKey.HANG_UP))
            return
        if self._is_switch(stroke):
            self._console.drop_line()
            self._waiting.appendleft(Said(SWITCH))
            return
        self._runner.feed(Signal.TYPING)
        press = self._console.press_on_empty_line if stroke.on_page else self._console.press
        meaning = press(stroke.key, self._view)
        if meaning == Said(Do("menu_choose")) and stroke.pasted:
            meaning = Line("")  # A blank line among pasted ones must not open the menu.
        if isinstance(meaning, Utterance):
            if not stroke.pasted and (self.state.settings.key_echo or not meaning.text):
                self._audio.say(meaning)
        elif meaning and self._is_stop(meaning):
            self._take_from_player(meaning)
        elif meaning:
            self._waiting.appendleft(
                meaning._replace(pasted=stroke.pasted) if isinstance(meaning, Line) else meaning
            )

    def _type_in_box(self, typing: Typing) -> None:
        self._box_in_use = typing.pending
        self._take_turn(TurnEvent.KEY_PRESSED)
        self._runner.feed(Signal.TYPING)
        if self.state.situation.hidden:
            self._audio.say(key_echo.CLICK)
        elif typing.text and self.state.settings.key_echo:
            echo = key_echo.deleted if typing.deleted else key_echo.typed
            self._audio.say(echo(typing.text, self._runner.pack))

    def _take_turn(self, event: TurnEvent | Elapsed) -> None:
        self._turn, action = advance(self._turn, event)
        if action is TurnAction.HAND_OVER:
            if self.state.expects_speech and not self._typing:
                self._audio.play(Cue.LISTENING)
            self._log.write("listening")
        elif action:
            self._audio.act(action)

    def _settle(self) -> None:
        """After each message: show what is new and, once all is said, hand the turn over."""
        self._audio.keep_in_step(self.state.situation_for_speech, self.state.voice)
        self._show()
        if self.state.working or self._leaving or self._audio.busy:
            return
        if self._is_gap() and news.is_due(self.state):
            self._runner.feed(Signal.GAP)
            self._settle()
        elif not isinstance(self.state.question, ReadBack) or self._typing:
            self._take_turn(TurnEvent.GAME_IDLE)
        elif not (self._turn.holding or self._waiting) and self._queue.empty():  # Nobody objects.
            self._runner.feed(Signal.READ_BACK_ENDED)
            self._settle()

    def _is_gap(self) -> bool:
        """Talk that never pauses, such as a television's, holds news back only for so long."""
        talking = self._audio.hears_a_voice and self._news_held < LONGEST_HOLD
        return not (talking or self._typing or self._turn.holding or self._waiting)

    def _show(self) -> None:
        lines, audio, settings = self._runner.take_lines(), self._audio, self.state.settings
        if settings.scanning and not audio.audible:  # Nothing says when a screen reader is done.
            words = sum(len(line.utterance.text.split()) for line in lines)
            self._reading_seconds += words * 60 / settings.rate
        self.displays.show(
            lines, self.state, replace(self._view, through_reader=audio.through_reader)
        )
