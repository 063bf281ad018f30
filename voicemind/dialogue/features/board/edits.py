"""Changing the draft in place: by peg, by swap or position, or starting from a row."""

from enum import auto
from functools import partial
from typing import Annotated, TypedDict, Unpack

from msgspec import Meta

from voicemind.core.rules import Flaw
from voicemind.dialogue.activities import HOLE
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import Event, FixedEvent, Report
from voicemind.dialogue.features.board import drafts, review
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.slots import Digit, Digits, Position, PositionOrDigit, RowNumber
from voicemind.dialogue.state import State


class Notice(FixedEvent):
    DRAFT_FULL = auto()


class NotInDraft(Report, frozen=True):
    digit: str


class Edit(TypedDict, total=False):
    """A digit for a position or in place of the `old` one, or two positions or digits to swap."""

    position: Position
    digit: Digit
    old: Digit
    first: PositionOrDigit
    second: PositionOrDigit
    other_digit: Digit


routes = Routes()
_edits = partial(routes.command, topic=Topic.DRAFTS, where=Stage.PLAYING, cost=Cost.FREE)


def _has_a_code(state: State) -> bool:
    return bool(state.game.rows or state.activity.draft.pegs)


@routes.command("set_peg", None, Stage.GIVING_A_CODE, Cost.FREE)
def set_peg(
    state: State, digit: Annotated[Digits, Meta(max_length=1)], position: Position | None = None
) -> State:
    """With no digit the peg is emptied, and with no position it is the first empty one.

    Nothing is told: the peg shows its own change, and a screen reader says it.
    """
    pegs = _pegs(state)
    if digit and digit not in list(state.rules.digits):
        return state.tell(review.Refused(digit, Flaw.RANGE))
    if digit and not position and HOLE not in pegs:
        return state.tell(Notice.DRAFT_FULL)
    first_empty = pegs.find(HOLE) + 1 or len(pegs)
    result = edited(pegs, Edit(position=position or first_empty, digit=digit or HOLE))
    return drafts.write(state, result) if isinstance(result, str) else state.tell(result)


@routes.command("turn_peg", None, Stage.GIVING_A_CODE, Cost.FREE)
def turn_peg(state: State, position: Position, step: int) -> State:
    if state.situation.hidden:
        return state  # Nobody could tell where a masked peg had got to.
    digits, peg = state.rules.digits, _pegs(state)[position - 1 :][:1]
    # From an empty peg, a step up gives the first digit and a step down the last.
    now = digits.index(peg) if peg.isdigit() else min(-step, 0)
    return set_peg(state, digits[(now + step) % len(digits)], position)


@_edits("reuse")
def reuse(state: State, row: RowNumber, **edit: Unpack[Edit]) -> State:
    if not 1 <= row <= len(state.game.rows):
        return state.tell(review.no_such_row(state))
    return _offer(state, state.game.rows[row - 1].guess, edit)


@_edits("same_again", offered=review.has_rows)
def same_again(state: State, **edit: Unpack[Edit]) -> State:
    return reuse(state, len(state.game.rows), **edit)


@_edits("change", offered=_has_a_code, asks=("position", "digit"))
@_edits("swap", offered=_has_a_code, asks=("first", "second"))
def change(state: State, **edit: Unpack[Edit]) -> State:
    """Edit the draft or, with none, the last row."""
    if state.activity.draft.pegs:
        return _offer(state, _pegs(state), edit)
    return same_again(state, **edit)


def edited(code: str, edit: Edit) -> str | Event:
    """The code after the edit, or why the edit cannot be made."""
    pegs, positions = list(code), range(1, len(code) + 1)
    match edit:
        case {"old": str(old), "digit": str(digit)}:
            return code.replace(old, digit) if old in pegs else NotInDraft(old)
        case {"position": int(position), "digit": str(digit)}:
            if position not in positions:
                return review.NoSuchPosition(position)
            pegs[position - 1] = digit
        case {"first": int(first), "second": int(second)}:
            if first in positions and second in positions:
                pegs[first - 1], pegs[second - 1] = pegs[second - 1], pegs[first - 1]
            elif {str(first), str(second)} <= set(pegs):  # They cannot be positions.
                return edited(code, Edit(digit=str(first), other_digit=str(second)))
            else:
                return review.NoSuchPosition(first if second in positions else second)
        case {"digit": str(one), "other_digit": str(other)}:
            if absent := [digit for digit in (one, other) if digit not in pegs]:
                return NotInDraft(absent[0])
            pegs = [{one: other, other: one}.get(digit, digit) for digit in pegs]
    return "".join(pegs)


def _offer(state: State, pegs: str, edit: Edit) -> State:
    code = edited(pegs, edit)
    if not isinstance(code, str):
        return state.tell(code)
    if HOLE not in code and (flaw := state.rules.flaw(code)):
        return state.tell(review.Refused(code, flaw))
    if not set(code) <= {*state.rules.digits, HOLE}:
        return state.tell(review.Refused(code.replace(HOLE, ""), Flaw.RANGE))
    if HOLE in code:
        return drafts.tell_unfinished(drafts.write(state, code))
    return drafts.offer(state, code, drafts.DraftTold(code, drafts.DraftNews.WHOLE))


def _pegs(state: State) -> str:
    return state.activity.draft.pegs.ljust(state.rules.length, HOLE)
