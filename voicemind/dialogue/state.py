"""All that the dialogue knows, as one frozen value. Each method returns the next one."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from msgspec.structs import replace as replace_fields

from voicemind.core.difficulty import seconds_allowed
from voicemind.core.rules import Rules
from voicemind.dialogue.achievements import Achievements
from voicemind.dialogue.activities import (
    Activity,
    Draft,
    EnteringChallenge,
    EnteringSecret,
    GameScratch,
    Interruption,
    Playing,
    Practising,
    SettingUp,
    SpellingName,
    Stepwise,
    Teaching,
)
from voicemind.dialogue.company import Company
from voicemind.dialogue.effects import Effect, Request, StoreAchievements
from voicemind.dialogue.events import Asked, Asking, Event, Prompt, Told
from voicemind.dialogue.inputs import Said, Source
from voicemind.dialogue.intents import ENTER, name_of, plain
from voicemind.dialogue.languages import Language
from voicemind.dialogue.levels import Level
from voicemind.dialogue.menus import Lists, Menu, Scan
from voicemind.dialogue.records import Clock, Codemaking, Contest, Play, Saved, usual_rules_of
from voicemind.dialogue.situation import NumberFor, Situation, Stage
from voicemind.dialogue.taught_voice import Take, TaughtVoice
from voicemind.settings import RecogniserName, Setting, Settings, SettingValue
from voicemind.solver.results import StrategyName

Output = Told | Effect


@dataclass(frozen=True)
class PendingSetting:
    """A spoken change on trial, which undoes itself unless it is kept."""

    setting: Setting
    before: SettingValue
    seconds_left: float

    @property
    def ends_scanning(self) -> bool:
        """Whether it turns scanning off. Enter may be the only switch, so it cannot keep that."""
        return self.setting is Setting.SCANNING and bool(self.before)


@dataclass(frozen=True)
class Hearing:
    """How well the player is being heard, and what has been tried about it."""

    model_megabytes: int | None = None  # The size of the stronger recogniser, until it is here.
    has_best_model: bool = False
    model_is_bundled: bool = False  # Whisper's came with the game.
    fetching: frozenset[RecogniserName] = frozenset()
    removing: frozenset[RecogniserName] = frozenset()
    offered_model: bool = False
    failures_in_a_row: int = 0
    doubts: int = 0
    misses_in_a_row: int = 0
    tips_given: frozenset[Event] = frozenset()
    one_at_a_time: bool = False
    asleep: bool = False
    microphone_works: bool = True
    level: Level = Level.GOOD  # How well the last thing said reached the microphone.
    latest_take: Take | None = None  # The sound of the last code that was given.
    mishearings: int = 0  # In a row, counting those that the player was not told of.

    def lacks(self, model: RecogniserName) -> bool:
        if model in self.removing:
            return True
        if model is RecogniserName.PARAKEET:
            return not self.has_best_model
        return model is RecogniserName.WHISPER and self.model_megabytes is not None

    lessons_offered: int = 0
    any_sound: bool = False
    voice_is_stored: bool = True


@dataclass(frozen=True)
class Recall:
    """What has been said, for "repeat" and "earlier"."""

    answers: tuple[tuple[Told, ...], ...] = ()
    steps_back: int = 0
    still_answering: bool = False  # What comes of an input's effects joins its answer.


@dataclass(frozen=True)
class State:
    settings: Settings
    activity: Activity
    seed: int = field(repr=False)  # Secrets and keys are drawn from it.
    hearing: Hearing = Hearing()
    voice: TaughtVoice = field(default=TaughtVoice(), repr=False)
    recall: Recall = field(default=Recall(), repr=False)
    trial: PendingSetting | None = None
    menu: Menu = field(default=Menu(), repr=False)
    scan: Scan = field(default=Scan(), repr=False)
    devices: tuple[tuple[Setting, tuple[str, ...]], ...] = ()  # As they were last found.
    strategy: StrategyName = StrategyName.BEST
    lists: Lists = field(default=Lists(), repr=False)
    said: Said = field(default=Said(ENTER), repr=False, compare=False)  # The latest input.
    agreed_to_hint_cost: bool = False
    quiet_seconds: float = 0.0
    reminded_of: frozenset[Event] = frozenset()
    leaving: bool = False
    outputs: tuple[Output, ...] = ()  # Gathered during one `step`, which hands them over.
    languages: tuple[Language, ...] = ()
    achievements: Achievements = field(default=Achievements(), repr=False)
    company: Company = field(default=Company(), repr=False)

    @property
    def board(self) -> Playing:
        """The activity whose game is on show."""
        return self.activity if isinstance(self.activity, Playing) else self.activity.returns_to

    @property
    def own(self) -> Playing:
        """The activity with the player's own game, which a practice game does not replace."""
        return self.board.returns_to if isinstance(self.board, Practising) else self.board

    @property
    def practising(self) -> bool:
        return isinstance(self.board, Practising)

    @property
    def game(self) -> Saved:
        return self.board.game

    @property
    def play(self) -> Play:
        """The game, for the intents that are taken only while the player is the breaker."""
        assert isinstance(self.game, Play)
        return self.game

    @property
    def rules(self) -> Rules:
        if isinstance(self.activity, EnteringSecret):
            return self.activity.rules or self.usual_rules
        return self.game.rules

    @property
    def usual_rules(self) -> Rules:
        """The rules for the next game."""
        return usual_rules_of(self.own.game)

    @property
    def scratch(self) -> GameScratch:
        return self.board.scratch

    @property
    def clock(self) -> Clock | None:
        """The setting alone says whether a game is timed, so the two cannot disagree."""
        if not self.settings.clock or self.practising or not isinstance(self.game, Play):
            return None
        if self.game.contest is Contest.LIVE:  # A slow speaker must lose nothing by it.
            return None
        return self.game.clock or Clock(seconds_allowed(self.rules) * self.settings.clock_stretch)

    @property
    def question(self) -> Asked | None:
        return self.activity.question

    @property
    def asked(self) -> Event | None:
        """The open question or, failing that, the step of setting up or of a lesson."""
        return self.question or (
            self.activity.step if isinstance(self.activity, Stepwise) else None
        )

    @property
    def working(self) -> bool:
        """The answer to the last input is still being worked out."""
        return self.activity.request is not None

    @property
    def spoken(self) -> bool:
        return self.said.source is not Source.TYPED

    @property
    def expects_speech(self) -> bool:
        in_menu_by_hand = self.menu.level is not None and not self.spoken
        return self.settings.always_listens and not (self.hearing.asleep or in_menu_by_hand)

    @property
    def told(self) -> list[Event]:
        """The events told so far in the step under way."""
        return [each.event for each in self.outputs if isinstance(each, Told)]

    @property
    def stage(self) -> Stage:
        match self.activity:
            case SettingUp():
                return Stage.WELCOME
            case SpellingName():
                return Stage.SPELLING
            case Teaching():
                return Stage.TEACHING
            case EnteringChallenge():
                return Stage.CHALLENGE
            case EnteringSecret():
                return Stage.SECRET
            case Playing(game) if game.over:
                return Stage.OVER
            case Playing(Codemaking(secret=secret)):
                return Stage.SCORING if secret is None else Stage.WATCHING
        return Stage.PLAYING

    @property
    def situation(self) -> Situation:
        rules, drafted = self.rules, len(self.activity.draft.digits)
        activity, kind = self.activity, NumberFor.CHALLENGE
        if isinstance(activity, EnteringChallenge):
            kind = activity.kind
            rules, drafted = Rules(kind.length, symbols=10), len(activity.digits) % kind.length
        return Situation(
            rules,
            self.stage,
            asking=self.question is not None,
            question=type(self.question) if self.question else None,
            drafted=0 if drafted == rules.length else drafted,
            one_at_a_time=self.hearing.one_at_a_time,
            hidden=isinstance(activity, EnteringSecret)
            and bool(activity.match or activity.purpose),
            free_rows=self.game.free_rows
            if isinstance(self.game, Play) and rules == self.game.rules
            else 0,
            in_menu=self.menu.level is not None,
            any_sound=self.hearing.any_sound or self.voice.has_unvoiced_word,
            trial_words=self.activity.trial_words if isinstance(self.activity, Teaching) else 0,
            language=self.settings.language,
            by_voice=self.spoken,
            microphone_works=self.hearing.microphone_works,
            in_match=isinstance(self.game, Play) and self.game.match is not None,
            live=self.company.live is not None,
            number_for=kind,
            on_telephone=self.company.call is not None,
        )

    @property
    def situation_for_speech(self) -> Situation:
        """Sleep shuts out speech, and leaves the keyboard alone."""
        if self.hearing.asleep:
            return replace(self.situation, stage=Stage.ASLEEP, asking=False)
        return replace(self.situation, refuses_code=self.stage in Stage.OVER | Stage.WATCHING)

    def put(self, part: Activity | Draft | GameScratch | Hearing | Menu | Scan) -> Self:
        """The state with this part in place of the one of its kind."""
        match part:
            case Hearing():
                return replace(self, hearing=part)
            case Menu():
                return replace(self, menu=part)
            case Scan():
                return replace(self, scan=part)
            case Draft():
                return self.put(replace(self.activity, draft=part))
            case GameScratch():
                assert isinstance(self.activity, Playing)
                return self.put(replace(self.activity, scratch=part))
        return replace(self, activity=part)

    def with_game(self, game: Saved) -> Self:
        assert isinstance(self.activity, Playing)
        return self.put(replace(self.activity, game=game))

    def with_achievements(self, new: Achievements) -> Self:
        changed = replace(self, achievements=new)
        return self if new == self.achievements else changed.do(StoreAchievements(new))

    def with_company(self, **changes: Any) -> Self:
        return replace(self, company=replace(self.company, **changes))

    def with_live(self, **changes: Any) -> Self:
        assert self.company.live
        return self.with_company(live=replace(self.company.live, **changes))

    def enter(self, activity: Activity) -> Self:
        """Leave this activity for another."""
        return self if activity is self.activity else self.withdraw().put(activity)

    def go_back(self) -> Self:
        """Return to the activity that this one interrupted."""
        assert isinstance(self.activity, Interruption)
        return self.enter(self.activity.returns_to)

    def tell(self, *events: Event) -> Self:
        situation = self.situation
        return replace(self, outputs=(*self.outputs, *(Told(each, situation) for each in events)))

    def tell_first(self, *events: Event) -> Self:
        """Ahead of all else that this step tells."""
        outputs, told = self.outputs, (Told(each, self.situation) for each in events)
        at = next((at for at, each in enumerate(outputs) if isinstance(each, Told)), len(outputs))
        return replace(self, outputs=(*outputs[:at], *told, *outputs[at:]))

    def tell_once(self, tip: Event) -> Self:
        """Once in a sitting."""
        if tip in self.reminded_of:
            return self
        return replace(self, reminded_of=self.reminded_of | {tip}).tell(tip)

    def tell_pages(self, pages: Sequence[tuple[Event, ...]]) -> Self:
        """Tell the first, and keep the rest for "more"."""
        return self.put(replace(self.activity, more=tuple(pages[1:]))).tell(*pages[0])

    def in_passing(self, before: "State") -> Self:
        """What has been told since that state is not kept for "repeat"."""
        marked = (
            replace_fields(each, in_passing=True) if isinstance(each, Told) else each
            for each in self.outputs[len(before.outputs) :]
        )
        return replace(self, outputs=(*self.outputs[: len(before.outputs)], *marked))

    def do(self, effect: Effect) -> Self:
        return replace(self, outputs=(*self.outputs, effect))

    def wait_for(self, request: Request) -> Self:
        return self.put(replace(self.activity, request=request)).do(request)

    def without_work(self) -> Self:
        return self.put(replace(self.activity, request=None))

    def ask(self, question: Asked) -> Self:
        state = self if question == self.question else self.withdraw()
        return state.with_question(question).tell(question)

    def with_question(self, question: Asked | None) -> Self:
        """Set or close the question, without telling the player."""
        return self.put(replace(self.activity, question=question))

    def withdraw(self) -> Self:
        """Close the open question, since what it is about is changing. That is said first."""
        question, state = self.question, self.with_question(None)
        if question is None or question.kind is Asking.OFFER:
            return state
        comes_back = isinstance(self.activity, Stepwise) and question == self.activity.step
        if comes_back or name_of(plain(self.said.intent)) in question.replies:
            return state
        return state.tell_first(Prompt.WITHDRAWN)

    def prompt(self) -> Self:
        """Say what the game is waiting for."""
        asked = self.asked or Prompt.YOUR_TURN
        return (
            self.tell(*asked.lead_in()).ask(asked) if isinstance(asked, Asked) else self.tell(asked)
        )
