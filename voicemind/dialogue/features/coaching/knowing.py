"""What is known, and questions about it. One that needs new reasoning counts as a hint."""

from enum import auto

from voicemind.core.claims import Contains, OneOf, Placed, PlacedAmong, Statement
from voicemind.core.rules import Rules
from voicemind.dialogue.activities import Practising, Reasoning
from voicemind.dialogue.events import FixedEvent, Question, Report
from voicemind.dialogue.features.board import review
from voicemind.dialogue.features.coaching import hints
from voicemind.dialogue.features.starting import practice
from voicemind.dialogue.intents import AskDigit, AskPlaces, AskPosition, Guess, SimpleIntent
from voicemind.dialogue.records import Hint
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.state import State
from voicemind.solver import requests
from voicemind.solver.results import (
    Candidates,
    Deduction,
    Explanation,
    Finding,
    Places,
    Presence,
    Shortlist,
    Summary,
)


class Notice(FixedEvent):
    COUNTS_AS_A_HINT = auto()
    TOO_MANY_TO_LIST = auto()


class Known(Report, frozen=True):
    summary: Summary


class RowsHoldMore(Report, frozen=True):
    rows: tuple[int, ...]  # With none, it follows from the hints.


class Found(Report, frozen=True):
    finding: Finding
    in_part: bool = False  # The rows show more than this.


class NotesRecalled(Report, frozen=True):
    claims: tuple[Statement, ...]


class PayForAnswer(Question, frozen=True):
    reply: requests.Replied

    def yes(self, state: State) -> State:
        return _tell_paid(state, self.reply)


class PayForMore(Question, frozen=True):
    hint: Explanation
    costs: bool

    def yes(self, state: State) -> State:
        return hints.take(state, self.hint)

    def is_answered_by(self, intent: object) -> bool:
        """The player did not ask for a hint, so they can just play on."""
        return isinstance(intent, Guess) or intent in (SimpleIntent.HINT, SimpleIntent.SUGGEST)


routes = Routes()


@routes.on(SimpleIntent.WHAT_I_KNOW, Manner.READ_ONLY)
def what_i_know(state: State) -> State:
    play = state.play
    return state.wait_for(requests.Summarise(play.rules, play.rows, play.hinted, play.notes))


@routes.on(requests.Summarised)
def summarised(state: State, answer: requests.Summarised) -> State:
    state, more = state.tell(Known(answer.summary)), answer.more
    if more:
        state = state.tell(RowsHoldMore(more.rows))
    # The offer pushes aside no other question, and no step of the practice.
    in_lesson = isinstance(state.activity, Practising) and state.activity.tools_left
    if more and not in_lesson and isinstance(state.question, PayForMore | None):
        return state.ask(PayForMore(more, costs=state.play.ranked))
    return practice.used(state, practice.Notice.TRY_WHAT_I_KNOW)


@routes.on(AskDigit, Manner.READ_ONLY)
def ask_digit(state: State, intent: AskDigit) -> State:
    return _ask(state, requests.IsThere(intent.digit), digit=intent.digit)


@routes.on(AskPlaces, Manner.READ_ONLY)
def ask_places(state: State, intent: AskPlaces) -> State:
    return _ask(state, requests.WhereCan(intent.digit), digit=intent.digit)


@routes.on(AskPosition, Manner.READ_ONLY)
def ask_position(state: State, intent: AskPosition) -> State:
    return _ask(state, requests.WhatCould(intent.position), position=intent.position)


@routes.on(SimpleIntent.WHICH_ONES, Manner.READ_ONLY)
def which_ones(state: State) -> State:
    return _ask(state, requests.WhichOnes())


@routes.on(requests.Replied)
def replied(state: State, reply: requests.Replied) -> State:
    play, found = state.play, reply.finding
    # What is left of a list that was paid for can be had for nothing, by "could it be".
    paid_for = isinstance(found, Shortlist) and any(each.codes for each in play.hint_log)
    if reply.free or paid_for:
        return _tell_free(state, found)
    if not (play.ranked or state.loose):
        return _tell_paid(state, reply).tell(Notice.COUNTS_AS_A_HINT)
    if isinstance(found, Shortlist) or claims_of(reply.so_far, state.rules):
        state = state.tell(Found(reply.so_far, in_part=True))
    return state.ask(PayForAnswer(reply))


def _ask(
    state: State, topic: requests.Topic, digit: str | None = None, position: int | None = None
) -> State:
    if digit is not None and len(digit) != 1:
        return state.prompt()
    if refusal := review.out_of_range(state, digit or "", position):
        return state.tell(refusal)
    play = state.play
    return state.wait_for(requests.Ask(play.rules, play.rows, play.hinted, play.notes, topic))


def _tell_free(state: State, found: Finding) -> State:
    play, claims = state.play, claims_of(found, state.rules)
    state = state.with_scratch(why=Reasoning(Hint(len(play.rows), claims))) if claims else state
    state = state.tell(Found(found))
    if isinstance(found, Shortlist):
        return state if found.codes else state.tell(Notice.TOO_MANY_TO_LIST)
    settled = any(isinstance(c, Contains) or (isinstance(c, Placed) and c.present) for c in claims)
    noted = tuple(note for note in play.notes if note not in claims and _bears_on(note, found))
    return state.tell(NotesRecalled(noted)) if noted and not settled else state


def _tell_paid(state: State, reply: requests.Replied) -> State:
    codes = reply.finding.codes if isinstance(reply.finding, Shortlist) else ()
    claims = reply.learned or claims_of(reply.finding, state.rules)
    told = Hint(len(state.game.rows), claims, codes=codes)
    return hints.charge(state, told).tell(Found(reply.finding))


def _bears_on(note: Statement, found: Presence | Places | Candidates) -> bool:
    if isinstance(found, Candidates):
        positions = note.positions if isinstance(note, PlacedAmong) else ()
        return found.position in positions or (
            isinstance(note, Placed | OneOf) and note.position == found.position
        )
    return found.digit in (note.digits if isinstance(note, OneOf) else note.digit)


def claims_of(found: Finding, rules: Rules) -> tuple[Deduction, ...]:
    """What an answer says for certain."""
    match found:
        case Presence(digit, bool(present)):
            return (Contains(digit, present),)
        case Places(digit, ()):
            return (Contains(digit, False),)
        case Places(digit, possible, certain):
            barred = (at for at in range(1, rules.length + 1) if at not in possible)
            return tuple(Placed(at, digit, at in certain) for at in certain or barred)
        case Candidates(position, (digit,)):
            return (Placed(position, digit),)
        case Candidates(position, digits):
            return tuple(Placed(position, d, False) for d in rules.digits if d not in digits)
    return ()
