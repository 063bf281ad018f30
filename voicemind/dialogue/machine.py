"""The dialogue: one input in, and out come the events to tell and the effects to carry out."""

from dataclasses import dataclass, replace

from voicemind.core.rules import PRESETS, Rules
from voicemind.dialogue.effects import Finish, Keep
from voicemind.dialogue.events.base import Told
from voicemind.dialogue.events.library import PlayersListed, SavesListed
from voicemind.dialogue.events.play import ConfirmCommand, DraftNews, DraftTold
from voicemind.dialogue.events.talk import DownloadProgress
from voicemind.dialogue.features import (
    clock,
    coach,
    codemaker,
    conversation,
    drafts,
    ears,
    games,
    library,
    match,
    naming,
    notes,
    paging,
    practice,
    preferences,
    review,
    variants,
    welcome,
)
from voicemind.dialogue.inputs import (
    GearFound,
    Input,
    Opened,
    PlayerChosen,
    Said,
    Signal,
    Source,
    Thought,
    Tick,
)
from voicemind.dialogue.intents import Intent, SimpleIntent, Unusable
from voicemind.dialogue.notices import Notice
from voicemind.dialogue.records import Play, Saved
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.session import Chance, Ears, Output, Question, Session
from voicemind.dialogue.situation import Situation, Stage
from voicemind.faults import Fault
from voicemind.settings import RecogniserName, Settings

ROUTES = Routes()
for _feature in (
    *(clock, coach, codemaker, conversation, drafts, ears, library, match),
    *(naming, notes, practice, preferences, review, variants, welcome),
):
    ROUTES |= _feature.routes

_COMINGS_AND_GOINGS = (
    *(Fault.SPEAKER_LOST, Fault.MICROPHONE_LOST, Fault.MICROPHONE_BACK),
    *(Fault.NO_SPEAKER, Fault.VOICE_FAILED),
)


@dataclass(frozen=True)
class Launch:
    """How a sitting begins. With no rules and no secret, the unfinished game goes on."""

    rules: Rules | None = None
    secret: str | None = None
    unfinished: Saved | None = None
    first_run: bool = False
    model_megabytes: int | None = None
    opened: Saved | None = None
    match: bool = False


class Dialogue:
    def __init__(self, settings: Settings, chance: Chance, launch: Launch) -> None:
        game = None if launch.rules or launch.secret or launch.match else launch.unfinished
        rules = launch.rules or PRESETS["standard"]
        game = game or games.deal(rules, settings, chance, launch.secret)
        if settings.clock and isinstance(game, Play) and not (game.clock or game.over):
            game = replace(game, clock=games.full_clock(game.rules, settings))
        self._session = Session(settings, chance, game, Ears(launch.model_megabytes))
        self._launch = launch
        self._answering = False

    @property
    def settings(self) -> Settings:
        return self._session.settings

    @property
    def game(self) -> Saved:
        """The game in hand, secret and all. A front end shows only what the player may know."""
        return self._session.game

    @property
    def draft(self) -> str:
        return self._session.desk.draft

    @property
    def working(self) -> bool:
        """The answer to the last input is still being worked out."""
        return self._session.thinking is not None or self._session.finding_gear

    @property
    def asked(self) -> Told | None:
        """The question that is open."""
        waiting = self._session.question or self._session.opening
        return Told(waiting.asked, self._session.situation) if waiting else None

    def situation(self, spoken: bool = False) -> Situation:
        """What the game waits for. Sleep closes its ears, and leaves the keyboard alone."""
        situation = self._session.situation
        asleep = spoken and self._session.ears.asleep
        return replace(situation, stage=Stage.ASLEEP, asking=False) if asleep else situation

    def start(self) -> list[Output]:
        session, left = self._session, self._launch.unfinished
        if left and left.key != session.game.key and not games.worth_keeping(left):
            session.do(Finish(left.key))
        session.do(Keep(session.game))
        session.tell(Notice.WELCOME)
        recogniser = session.settings.recogniser if session.settings.listens else None
        if recogniser is RecogniserName.ONLINE:
            session.tell(Notice.HEARING_IS_ONLINE)
        if self._launch.first_run:
            welcome.begin(session)
        elif self._launch.opened:
            library.take_up(session, self._launch.opened)
        elif self._launch.match:
            match.begin(session)
        else:
            games.introduce(session)
            if recogniser is RecogniserName.WHISPER and not session.question:
                ears.offer_model(session, session.prompt)
        return self._flush()

    def handle(self, given: Input) -> list[Output]:
        session = self._session
        self._answering &= not isinstance(given, Said | Tick | Signal)
        match given:
            case Said():
                return self._hear(given)
            case Tick(seconds):
                self._tick(seconds)
            case Signal():
                self._signal(given)
            case Thought(task, solution):
                if session.thinking and session.thinking[0] is task:
                    then, session.thinking = session.thinking[1], None
                    then(solution)
            case Opened():
                library.opened(session, given)
            case PlayerChosen():
                library.player_chosen(session, given)
            case GearFound():
                preferences.gear_found(session, given)
            case SavesListed(entries):
                paging.tell_pages(session, entries, SavesListed)
            case PlayersListed(players):
                paging.tell_pages(session, players, PlayersListed)
            case Fault.STOOD_STILL if session.ears.asleep:
                pass  # The player asked for quiet, and may open the lid anywhere.
            case Fault.SPEAKER_BACK | Fault.STOOD_STILL:
                session.tell(given)
                conversation.repeat(session)  # It may have been cut off, missed or forgotten.
                return self._flush(remember=False)
            case _:
                session.tell(given)
        return self._flush()

    def _hear(self, said: Said) -> list[Output]:
        session, intent = self._session, said.intent
        if isinstance(intent, Unusable):
            # Speech that is not meant for the game is ignored without a word.
            if said.source is Source.TYPED or intent is Unusable.AMBIGUOUS:
                session.tell(intent)
            return self._flush()
        session.source, session.quiet_seconds = said.source, 0
        if intent is SimpleIntent.ENTER:
            intent = conversation.enter_means(session) or intent
        question = session.question
        if intent in (SimpleIntent.YES, SimpleIntent.NO):
            assert question
            session.question = None
            conversation.answer(session, question, intent is SimpleIntent.YES)
            return self._flush()
        manner = ROUTES.to(intent).manner
        if manner is Manner.MOVE and said.source is Source.UNSURE:
            self._confirm(intent, said.text, question)
        else:
            self._carry_out(intent, question)
        return self._flush(remember=manner is not Manner.META)

    def _confirm(self, intent: Intent, heard: str, question: Question | None) -> None:
        session = self._session

        def never_mind() -> None:
            session.question = question
            session.prompt()

        session.ask(ConfirmCommand(heard), lambda: self._carry_out(intent, question), never_mind)

    def _carry_out(self, intent: Intent, question: Question | None) -> None:
        session, route = self._session, ROUTES.to(intent)
        if route.manner in (Manner.MOVE, Manner.CAREFUL):
            session.question = None
            session.stop_thinking()
        if isinstance(intent, SimpleIntent):
            route.handler(session)
        else:
            route.handler(session, intent)
        if route.manner is Manner.ASIDE and question and question.insistent:
            session.prompt()

    def _tick(self, seconds: float) -> None:
        session = self._session
        session.quiet_seconds += seconds
        clock.tick(session, seconds)
        preferences.tick(session, seconds)
        drafts.tick(session)
        welcome.tick(session)
        conversation.tick(session)

    def _signal(self, signal: Signal) -> None:
        session = self._session
        match signal:
            case Signal.MISSED:
                if not session.ears.asleep:
                    session.tell(Notice.MISSED)
                    ears.failed(session)
            case Signal.TYPING:
                session.quiet_seconds = 0
            case Signal.WORK_FAILED:
                session.stop_thinking()
                session.finding_gear = False
            case Signal.MODEL_FETCHED | Signal.MODEL_FAILED:
                ears.fetch_ended(session, fetched=signal is Signal.MODEL_FETCHED)
            case Signal.END_OF_INPUT:
                variants.leave(session)

    def _flush(self, remember: bool = True) -> list[Output]:
        """Hand over the outputs, and keep what was told for "repeat" and "earlier"."""
        session = self._session
        outputs, session.outbox = session.outbox, []
        told = tuple(out for out in outputs if isinstance(out, Told) and _worth_recalling(out))
        if remember and told:
            # Work that an input asked for ends as part of the same answer.
            earlier = session.answers.pop() if self._answering else ()
            session.answers.append(earlier + told)
            session.answers_back, self._answering = 0, True
        return outputs


def _worth_recalling(told: Told) -> bool:
    """Not a secret, and not a passing remark that would come between "repeat" and a result."""
    match told.event:
        case DraftTold(news=DraftNews.READ_BACK):
            return not told.situation.hidden
        case DownloadProgress() | Notice.REMINDER:
            return False
    return told.event not in _COMINGS_AND_GOINGS
