"""Gives the dialogue its inputs, and carries out what it returns: words to tell, and effects."""

import secrets
import threading
from collections.abc import Callable, Iterable
from typing import TextIO

from voicemind.dialogue.effects import Act, Apply, Effect, Think
from voicemind.dialogue.events.base import Told
from voicemind.dialogue.inputs import Input
from voicemind.dialogue.intents import PickDevice
from voicemind.dialogue.machine import Dialogue, Launch
from voicemind.dialogue.session import Chance, Output
from voicemind.dialogue.situation import Stage
from voicemind.faults import Fault
from voicemind.frontends.view import Narrated
from voicemind.language.narration import narrate
from voicemind.language.utterance import Cue
from voicemind.runtime import background_jobs
from voicemind.runtime.audio_io import AudioIO
from voicemind.runtime.event_log import EventLog
from voicemind.runtime.persistence import Persistence
from voicemind.runtime.random_source import RandomSource
from voicemind.runtime.thinker import Thinker
from voicemind.settings import Settings


class EffectRunner:
    def __init__(
        self,
        shelf: Persistence,
        senses: AudioIO,
        settings: Settings,
        launch: Launch,
        log: TextIO | None,
        post: Callable[[Input], None],
    ) -> None:
        self._shelf, self._senses, self._settings, self._post = shelf, senses, settings, post
        self._journal = EventLog(log, lambda: post(Fault.LOG_FAILED))
        self._thinker = Thinker(post)
        self._dice = RandomSource(lambda: post(Fault.RANDOM_ORG_FAILED))
        self._lines: list[Narrated] = []
        self.dialogue = Dialogue(
            settings, Chance(self._dice.below, lambda: secrets.token_hex(8)), launch
        )
        self.turn_owed = False  # The player has yet to be told that it is their turn.
        self.leaving = threading.Event()

    def start(self) -> None:
        try:
            outputs = self.dialogue.start()
        except Exception:
            self._do(Apply(self._settings))  # Or there would be no voice to tell of it.
            raise
        self._carry_out([Apply(self._settings), *outputs])

    def feed(self, given: Input) -> None:
        self._carry_out(self.dialogue.handle(given))

    def take_lines(self) -> list[Narrated]:
        """What has been told since the last call."""
        lines, self._lines = self._lines, []
        return lines

    def hand_over(self, typing: bool) -> None:
        """Tell the player that it is their turn."""
        self.turn_owed = False
        awake = self.dialogue.situation(spoken=True).stage is not Stage.ASLEEP
        if self._settings.always_listens and awake and not typing:
            self._senses.play(Cue.LISTENING)
        self._journal.write("listening")

    def close(self) -> None:
        self.leaving.set()
        self._thinker.stop()
        self._dice.close()
        self._shelf.close()
        self._carry_out([])  # A last write may have failed.
        self._journal.close()

    def _carry_out(self, outputs: Iterable[Output]) -> None:
        """One that fails does not stop the rest: a move is stored even if it cannot be worded."""
        errors: list[Exception] = []
        for output in outputs:
            try:
                self._tell(output) if isinstance(output, Told) else self._do(output)
            except Exception as error:
                errors.append(error)
        for news in self._shelf.news():
            self.feed(news)
        if errors:
            raise errors[0]

    def _tell(self, told: Told) -> None:
        line = Narrated(told, narrate(told, self._settings))
        self._lines.append(line)
        self.turn_owed = True
        try:
            self._senses.say(line.utterance)
        finally:
            self._journal.record(line)

    def _do(self, effect: Effect) -> None:
        match effect:
            case Apply(settings, names):
                self._settings = settings
                self._senses.apply(settings, self.dialogue.situation(spoken=True))
                self._shelf.store_settings(settings, names)
                self._dice.apply(settings)
            case Think():
                self._thinker.start(effect)
            case Act.STOP_THINKING:
                self._thinker.stop()
            case Act.LISTEN_ONCE:
                self.turn_owed = False
                self._senses.listen_once()
                self._journal.write("listening")
            case Act.FETCH_MODEL:
                background_jobs.fetch_model(self._post, cancelled=self.leaving.is_set)
            case Act.LEAVE:
                self.leaving.set()
            case PickDevice():
                background_jobs.find_gear(effect, self._post)
            case _:
                self._shelf.do(effect)
