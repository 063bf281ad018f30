"""Steps the dialogue, and carries out what it returns: words to tell, and effects."""

from collections.abc import Callable, Iterable

from voicemind import packs
from voicemind.dialogue import effects
from voicemind.dialogue.effects import Act, ApplySettings, Effect
from voicemind.dialogue.events import Prompt, Told
from voicemind.dialogue.features.menus import menu, scanning
from voicemind.dialogue.inputs import (
    Answered,
    Input,
    Launch,
    ModelFolderChecked,
    SecretDrawn,
    SlipsFound,
    begins_answer,
)
from voicemind.dialogue.state import Output, State
from voicemind.dialogue.step import step
from voicemind.faults import Fault
from voicemind.frontends.view import Narrated
from voicemind.hearing.models import has_model
from voicemind.language.narration import narrate
from voicemind.language.pack import Pack
from voicemind.peer.link import LinkWork
from voicemind.runtime.audio_io import AudioIO
from voicemind.runtime.background_jobs import BackgroundJobs
from voicemind.runtime.event_log import EventLog
from voicemind.runtime.friend_link import usual_relay
from voicemind.runtime.persistence import Persistence
from voicemind.runtime.random_source import RandomSource
from voicemind.runtime.turns import TurnEvent
from voicemind.settings import Settings
from voicemind.solver.ideas import ideas_missed
from voicemind.solver.requests import SolverRequest
from voicemind.storage.folders import models_folder

_ASIDES = (menu.ChoiceRead, menu.Notice, scanning.Notice)


class EffectRunner:
    """For the loop's thread alone. It holds the one `State`, and only `step` replaces that."""

    def __init__(
        self,
        state: State,
        persistence: Persistence,
        audio: AudioIO,
        jobs: BackgroundJobs,
        log: EventLog,
        post: Callable[[Input], None],
        on_turn: Callable[[TurnEvent], None],
    ) -> None:
        self.state = state.with_company(usual_relay=usual_relay())
        self._persistence, self._audio, self._jobs, self._log = persistence, audio, jobs, log
        self._post, self._on_turn = post, on_turn
        self._random = RandomSource(lambda: post(Fault.RANDOM_ORG_FAILED))
        self._settings = state.settings  # As far as the outputs have been carried out.
        self._lines: list[Narrated] = []
        self._answering = False

    @property
    def pack(self) -> Pack:
        return packs.load(self._settings.language)

    def start(self, launch: Launch) -> None:
        try:
            self._do(ApplySettings(self._settings))
        finally:  # A game whose sound would not start is still played, in print.
            self.feed(launch)

    def feed(self, given: Input) -> None:
        self._answering &= not begins_answer(given)
        self.state, outputs = step(self.state, given)
        self._carry_out(outputs)

    def take_lines(self) -> list[Narrated]:
        """What has been told since the last call."""
        lines, self._lines = self._lines, []
        return lines

    def close(self) -> None:
        self._jobs.close()
        self._random.close()
        self._persistence.close()
        self._carry_out([])  # A last write may have failed.

    def _carry_out(self, outputs: Iterable[Output]) -> None:
        """One that fails does not stop the rest: a move is stored even if it cannot be worded."""
        errors: list[Exception] = []
        outcomes: list[Input | None] = []
        for output in outputs:
            try:
                if isinstance(output, Told):
                    self._tell(output)
                else:
                    outcomes.append(self._do(output))
            except Exception as error:
                errors.append(error)
        for outcome in [*filter(None, outcomes), *self._persistence.news()]:
            self.feed(outcome)
        if errors:
            raise errors[0]

    def _tell(self, told: Told) -> None:
        # These leave the last answer on show, since the player may still be working from it.
        aside = isinstance(told.event, _ASIDES) or told.event is Prompt.REMINDER
        words = narrate(told, self._settings, self.pack)
        line = Narrated(told, words, not (self._answering or aside))
        self._lines.append(line)
        self._answering = True
        self._on_turn(TurnEvent.GAME_SPOKE)
        try:
            self._audio.say(line.utterance)
        finally:
            self._log.record(line)

    def _do(self, effect: Effect) -> Input | None:
        match effect:
            case ApplySettings(settings, store):
                self._settings = settings
                self._audio.apply(settings, self.state.situation_for_speech)
                self._persistence.store_settings(settings, store)
                self._random.apply(settings)
            case _ if isinstance(effect, effects.ModelWork):
                return self._do_with_model(effect)
            case effects.DrawSecret(rules, guess):
                return SecretDrawn(rules.draw(self._random.below), guess)
            case effects.FindSlips(rules, rows, guesses, denied):
                return SlipsFound(ideas_missed(rules, rows, guesses, denied))
            case effects.LogCommand(name):
                self._log.write("command", name=name)
            case Act.LISTEN_ONCE:
                self._on_turn(TurnEvent.INVITED)
                self._audio.listen_once()
                self._log.write("listening")
            case Act.STOP_SOLVER:
                self._jobs.stop_solver()
            case effects.CheckVoice(voice):
                self._audio.check(voice, lambda found: self._post(Answered(effect, found)))
            case effects.FindDevices():
                self._jobs.find_devices(effect, self._settings.language)
            case _ if isinstance(effect, LinkWork):
                self._jobs.link.do(effect)
            case _ if isinstance(effect, SolverRequest):
                self._jobs.solve(effect)
            case _:
                self._persistence.do(effect)
        return None

    def _do_with_model(self, work: effects.ModelWork) -> Input | None:
        match work:
            case effects.CheckModelFolder(folder):
                return ModelFolderChecked(
                    folder, has_model(models_folder(), Settings(model_folder=folder))
                )
            case effects.FetchModel(model):
                self._jobs.fetch_model(model)
            case effects.ResumeModel(model):
                self._jobs.models[model].resume()
            case effects.RemoveModel(model):
                self._jobs.models[model].remove(self._settings)
        return None
