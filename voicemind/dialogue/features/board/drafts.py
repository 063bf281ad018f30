"""The one draft, from pieces, pegs and edits of a row to a whole code that is sent."""

from dataclasses import replace
from enum import Enum, auto

from voicemind.dialogue.activities import (
    HOLE,
    Draft,
    EnteringChallenge,
    EnteringSecret,
    SpellingName,
    Teaching,
)
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import Asking, Event, FixedEvent, Prompt, Report
from voicemind.dialogue.features.board import guessing, review
from voicemind.dialogue.features.friends import dictation, own_secret
from voicemind.dialogue.features.play import challenges, codemaker, match
from voicemind.dialogue.features.saves import naming
from voicemind.dialogue.features.voice import kept_voice, listening, teaching
from voicemind.dialogue.inputs import Signal, Source
from voicemind.dialogue.intents import Certainty, Guess
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import NumberFor, Stage
from voicemind.dialogue.state import State

STALE_SECONDS = 30


class Notice(FixedEvent):
    NO_DRAFT = auto()
    SECRET_TAKEN = auto()
    SECRET_STANDS = auto()
    DRAFT_WAITS = auto()
    NOT_PLAYED = auto()
    SAY_IT_AGAIN = auto()


class DraftNews(Enum):
    PIECE = auto()  # More spoken digits are wanted.
    EMPTY_PEGS = auto()
    WHOLE = auto()  # Made from a row or by a hint.
    DROPPED = auto()
    CLEARED = auto()
    DELETED = auto()  # The code is the one digit that went.
    READ_BACK = auto()


class DraftTold(Report, frozen=True):
    code: str
    news: DraftNews


class SendDraft(guessing.AboutDraft, frozen=True):
    code: str

    def yes(self, state: State) -> State:
        return send(state)

    def no(self, state: State) -> State:
        return state.tell(Notice.DRAFT_WAITS)

    def lead_in(self) -> tuple[Event, ...]:
        """Another code may have been read out since, so "it" is named first."""
        return DraftTold(self.code, DraftNews.WHOLE), Prompt.YES_OR_NO


class ConfirmGuess(guessing.AboutDraft, frozen=True):
    code: str

    def yes(self, state: State) -> State:
        is_guess = state.stage is Stage.PLAYING  # The sound of a secret is never learnt from.
        return send(kept_voice.refine(state, self.code) if is_guess else state)

    def no(self, state: State) -> State:
        state = listening.count_failure(write(state, ""))
        return state if state.question else state.tell(Notice.SAY_IT_AGAIN)


class ReadBack(guessing.AboutDraft, frozen=True):
    """A sure spoken guess. Saying nothing until its end counts as a yes."""

    means_no = (*guessing.AboutDraft.means_no, "stop")
    code: str

    def yes(self, state: State) -> State:
        return send(state.put(replace(state.scratch, read_back=self.code)))

    def no(self, state: State) -> State:
        return state.tell(Notice.NOT_PLAYED)  # It stays the draft, so one digit can be changed.

    def lead_in(self) -> tuple[Event, ...]:
        return ()


class SecretReady(guessing.AboutDraft, frozen=True):
    kind = Asking.STANDING

    def yes(self, state: State) -> State:
        return _use_secret(state)

    def no(self, state: State) -> State:
        return clear(state)


class UseSecret(SecretReady, frozen=True):
    """It is for a friend far away, so no game starts here."""


routes = Routes()
_EDITING = Stage.GIVING_A_CODE | Stage.SPELLING


def _has_draft(state: State) -> bool:
    activity = state.activity
    return bool(activity.name if isinstance(activity, SpellingName) else activity.draft.pegs)


@routes.command(
    "guess", None, Stage.AWAKE, Cost.LASTING, needs=lambda situation: situation.takes_code
)
def take(state: State, guess: Guess) -> State:
    if isinstance(state.activity, EnteringChallenge):
        return dictation.take_digits(state, guess.code)
    state, rules = state.put(replace(state.hearing, latest_take=state.said.take)), state.rules
    if (
        state.situation.hidden and is_whole(state) and not _is_for_afar(state)
    ):  # It may be the other player's first guess.
        return state.tell(Notice.SECRET_STANDS).ask(SecretReady())
    is_piece = state.spoken and len(guess.code) < rules.length
    is_no_guess = state.stage is Stage.PLAYING and not is_piece and rules.flaw(guess.code)
    if is_no_guess and (kind := dictation.kind_of(guess.code)):
        if kind is NumberFor.CHALLENGE:
            return state.ask(challenges.IsThatAChallenge(guess.code))
        return state.ask(dictation.UseNumber(guess.code, kind))
    code = _with_piece(state, guess.code) if is_piece else guess.code
    if flaw := rules.flaw_in_start(code.replace(HOLE, "")) if is_piece else rules.flaw(code):
        state = state.tell(review.Refused(code.replace(HOLE, ""), flaw))
        return listening.count_failure(state) if state.spoken else state
    state, unsure = write(state, code), state.said.source is Source.UNSURE
    if not is_whole(state):
        return tell_unfinished(state)
    if state.situation.hidden and (state.spoken or not _is_for_afar(state)):
        ready = UseSecret() if _is_for_afar(state) else SecretReady()
        return state.tell(Notice.SECRET_TAKEN).ask(ready)
    if is_piece or unsure or (state.spoken and state.settings.confirm_always):
        state = state.put(replace(state.hearing, doubts=state.hearing.doubts + unsure))
        return state.ask(ConfirmGuess(code))
    if state.spoken and state.settings.speaks and guessing.would_spend_attempt(state, code):
        # The last attempt may give the code away, after which it could not be given back.
        return state.ask(
            ReadBack(code) if state.play.game.attempts_left > 1 else ConfirmGuess(code)
        )
    return send(state)


@routes.on(Signal.READ_BACK_ENDED)
def read_back_ended(state: State) -> State:
    question = state.question
    return question.yes(state.with_question(None)) if isinstance(question, ReadBack) else state


@routes.command("send", Topic.DRAFTS, _EDITING, Cost.LASTING, offered=_has_draft)
def send(state: State) -> State:
    activity, code = state.activity, state.activity.draft.pegs
    if isinstance(activity, SpellingName):
        return naming.finish(state, activity)
    if not is_whole(state):
        return tell_unfinished(state)
    # Pegs are set one by one, and may break the rules on the way.
    if flaw := state.rules.flaw(code):
        return state.tell(review.Refused(code, flaw))
    if not isinstance(activity, EnteringSecret):
        return guessing.submit(state, code)
    if not state.situation.hidden:
        return codemaker.start(state, code)
    is_ready = state.question == SecretReady() or _is_for_afar(state)
    return _use_secret(state) if is_ready else state.ask(SecretReady())


@routes.command(
    "delete",
    Topic.DRAFTS,
    _EDITING | Stage.CHALLENGE | Stage.TEACHING,
    Cost.UNDOABLE,
    offered=_has_draft,
)
def delete(state: State) -> State:
    activity = state.activity
    if isinstance(activity, SpellingName):
        return naming.respell(state, activity.name[:-1])
    if isinstance(activity, Teaching):
        return teaching.take_back(state)
    if len(activity.draft.digits) <= 1:
        return clear(state)
    pegs = activity.draft.pegs
    return tell_unfinished(write(state, pegs[:-1]).tell(DraftTold(pegs[-1], DraftNews.DELETED)))


@routes.command(
    "clear", Topic.DRAFTS, _EDITING | Stage.CHALLENGE, Cost.UNDOABLE, offered=_has_draft
)
def clear(state: State) -> State:
    if isinstance(state.activity, SpellingName):
        return naming.respell(state, "")
    if isinstance(state.activity, EnteringChallenge):
        return dictation.take_digits(state, "")
    pegs = state.activity.draft.pegs
    return write(state, "").tell(DraftTold(pegs, DraftNews.CLEARED) if pegs else Notice.NO_DRAFT)


@routes.command("read_draft", Topic.DRAFTS, _EDITING, Cost.FREE, offered=_has_draft)
def read_draft(state: State) -> State:
    pegs = state.activity.draft.pegs
    if isinstance(state.activity, SpellingName):
        return naming.respell(state, state.activity.name)
    if pegs and state.situation.hidden and state.said.certainty < Certainty.SURE:
        return state.tell(listening.Notice.MISSED)  # A secret is not said aloud on a doubt.
    return state.tell(DraftTold(pegs, DraftNews.READ_BACK) if pegs else Notice.NO_DRAFT)


def write(state: State, pegs: str) -> State:
    """Any question may be about the draft, so a change withdraws it."""
    draft = Draft(pegs.rstrip(HOLE), spoken=state.spoken and bool(pegs))
    return (state if draft.pegs == state.activity.draft.pegs else state.withdraw()).put(draft)


def is_whole(state: State) -> bool:
    return len(state.activity.draft.digits) == state.rules.length


def offer(state: State, code: str, read_back: Event) -> State:
    """Leave a whole code as the draft, to send or change."""
    return write(state, code).tell(read_back).ask(SendDraft(code))


def tell_unfinished(state: State) -> State:
    pegs = state.activity.draft.pegs
    news = DraftNews.PIECE if state.spoken and HOLE not in pegs else DraftNews.EMPTY_PEGS
    return state.tell(DraftTold(pegs, news) if pegs else Notice.NO_DRAFT)


def drop_stale_piece(state: State, seconds: float) -> State:
    """Drop a spoken piece that has waited so long that the player has surely forgotten it."""
    draft = state.activity.draft
    if draft.spoken and not is_whole(state) and state.quiet_seconds >= STALE_SECONDS:
        return write(state.tell(DraftTold(draft.pegs, DraftNews.DROPPED)), "")
    return state


def _is_for_afar(state: State) -> bool:
    """Nobody takes over the keyboard after such a secret, so a typed one needs no yes."""
    return isinstance(state.activity, EnteringSecret) and state.activity.purpose is not None


def _use_secret(state: State) -> State:
    return own_secret.use(state) if _is_for_afar(state) else match.start_turn(state)


def _with_piece(state: State, piece: str) -> str:
    """The digits fill the empty pegs, in order. After a whole draft, they begin another."""
    pegs = "" if is_whole(state) else state.activity.draft.pegs
    for digit in piece:
        pegs = pegs.replace(HOLE, digit, 1) if HOLE in pegs else pegs + digit
    return pegs
