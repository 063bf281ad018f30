"""What is known, and questions about it. One that needs new reasoning counts as a hint."""

from dataclasses import replace
from enum import auto

from voicemind.core.claims import Contains, OneOf, Placed, PlacedAmong, Statement
from voicemind.core.rules import Rules
from voicemind.dialogue.activities import Practising, Reasoning
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.board import review
from voicemind.dialogue.features.coaching import hints, ladder
from voicemind.dialogue.features.starting import practice
from voicemind.dialogue.intents import Certainty, Do
from voicemind.dialogue.questions import Question
from voicemind.dialogue.records import Hint
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.slots import Digit, Position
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
    for_stars: bool = False

    def yes(self, state: State) -> State:
        return _tell_paid(state, self.reply)


class PayForMore(Question, frozen=True):
    replies = ("guess", "hint", "suggest")  # The player did not ask for it, so they can play on.
    hint: Explanation
    costs: bool

    def yes(self, state: State) -> State:
        return ladder.climb(hints.charge_for_ladder(state, self.hint))  # The rows have been named.


routes = Routes()


@routes.command("what_i_know", Topic.QUESTIONS, Stage.PLAYING, Cost.FREE)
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
    if (
        more
        and not (in_lesson or state.play.lock)
        and isinstance(state.question, PayForMore | None)
    ):
        return state.ask(PayForMore(more, costs=state.play.ranked))
    return practice.used(state, practice.Notice.TRY_WHAT_I_KNOW)


@routes.command("ask_digit", Topic.COACH, Stage.PLAYING, Cost.FREE)
def ask_digit(state: State, digit: Digit) -> State:
    return _ask(state, requests.IsThere(digit), digit=digit)


@routes.command("ask_places", Topic.COACH, Stage.PLAYING, Cost.FREE)
def ask_places(state: State, digit: Digit) -> State:
    return _ask(state, requests.WhereCan(digit), digit=digit)


@routes.command("ask_position", Topic.COACH, Stage.PLAYING, Cost.FREE)
def ask_position(state: State, position: Position) -> State:
    return _ask(state, requests.WhatCould(position), position=position)


@routes.command("which_ones", Topic.COACH, Stage.PLAYING, Cost.FREE)
def which_ones(state: State) -> State:
    return _ask(state, requests.WhichOnes())


@routes.on(requests.Replied)
def replied(state: State, reply: requests.Replied) -> State:
    play, found = state.play, reply.finding
    # What is left of a list that was paid for can be had for nothing, by "could it be".
    paid_for = isinstance(found, Shortlist) and any(each.codes for each in play.hint_log)
    if reply.free or paid_for:
        return _tell_free(state, found)
    asked_outright = isinstance(state.said.intent, Do) and state.said.certainty is Certainty.SURE
    if asked_outright and not (play.ranked or play.lock):
        return _tell_paid(state, reply).tell(Notice.COUNTS_AS_A_HINT)
    if isinstance(found, Shortlist) or claims_of(reply.so_far, state.rules):
        state = state.tell(Found(reply.so_far, in_part=True))
    return state.ask(PayForAnswer(reply, for_stars=play.lock is not None))


def _ask(
    state: State, query: requests.Query, digit: str | None = None, position: int | None = None
) -> State:
    if refusal := review.out_of_range(state, digit or "", position):
        return state.tell(refusal)
    play = state.play
    return state.wait_for(requests.Ask(play.rules, play.rows, play.hinted, play.notes, query))


def _tell_free(state: State, found: Finding) -> State:
    play, claims = state.play, claims_of(found, state.rules)
    if claims:
        state = state.put(replace(state.scratch, why=Reasoning(Hint(len(play.rows), claims))))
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
