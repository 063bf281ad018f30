"""Changing the draft in place: by peg, by swap or position, or starting from a row."""

from enum import auto

from voicemind.core.rules import Flaw
from voicemind.dialogue.activities import HOLE
from voicemind.dialogue.events import Event, FixedEvent, Report
from voicemind.dialogue.features.board import drafts, review
from voicemind.dialogue.intents import Put, Rework, SetPeg, Swap, TurnPeg
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.state import State


class Notice(FixedEvent):
    DRAFT_FULL = auto()


class NotInDraft(Report, frozen=True):
    digit: str


routes = Routes()


@routes.on(SetPeg, Manner.SELF_CONFIRMING)
def set_peg(state: State, intent: SetPeg) -> State:
    """Nothing is told: the peg shows its own change, and a screen reader says it."""
    pegs = _pegs(state)
    if intent.digit and intent.digit not in list(state.rules.digits):
        return state.tell(review.Refused(intent.digit, Flaw.RANGE))
    if intent.digit and not intent.position and HOLE not in pegs:
        return state.tell(Notice.DRAFT_FULL)
    first_empty = pegs.find(HOLE) + 1 or len(pegs)
    edited = _edited(pegs, Put(intent.position or first_empty, intent.digit or HOLE))
    return drafts.write(state, edited) if isinstance(edited, str) else state.tell(edited)


@routes.on(TurnPeg, Manner.SELF_CONFIRMING)
def turn_peg(state: State, intent: TurnPeg) -> State:
    if state.situation.hidden:
        return state  # Nobody could tell where a masked peg had got to.
    digits, peg = state.rules.digits, _pegs(state)[intent.position - 1 :][:1]
    # From an empty peg, a step up gives the first digit and a step down the last.
    now = digits.index(peg) if peg.isdigit() else min(-intent.step, 0)
    return set_peg(state, SetPeg(digits[(now + intent.step) % len(digits)], intent.position))


@routes.on(Rework, Manner.SELF_CONFIRMING)
def rework(state: State, intent: Rework) -> State:
    pegs, rows = _pegs(state), state.game.rows
    if intent.row is not None or not state.activity.draft.pegs:
        number = len(rows) if intent.row in (None, Rework.LAST) else intent.row or 0
        if not 1 <= number <= len(rows):
            return state.tell(review.no_such_row(state))
        pegs = rows[number - 1].guess
    edited = _edited(pegs, intent.edit)
    if not isinstance(edited, str):
        return state.tell(edited)
    if HOLE not in edited and (flaw := state.rules.flaw(edited)):
        return state.tell(review.Refused(edited, flaw))
    if not set(edited) <= {*state.rules.digits, HOLE}:
        return state.tell(review.Refused(edited.replace(HOLE, ""), Flaw.RANGE))
    if HOLE in edited:
        return drafts.tell_unfinished(drafts.write(state, edited))
    return drafts.offer(state, edited, drafts.DraftTold(edited, drafts.DraftNews.WHOLE))


def _pegs(state: State) -> str:
    return state.activity.draft.pegs.ljust(state.rules.length, HOLE)


def _edited(code: str, edit: Swap | Put | None) -> str | Event:
    """The code after the edit, or why the edit cannot be made."""
    pegs, positions = list(code), range(1, len(code) + 1)
    match edit:
        case Put(_, digit, old) if old:
            return code.replace(old, digit) if old in pegs else NotInDraft(old)
        case Put(position, digit) if position in positions:
            pegs[position - 1] = digit
        case Put(position):
            return review.NoSuchPosition(position)
        case Swap(first, second, False) if first in positions and second in positions:
            pegs[first - 1], pegs[second - 1] = pegs[second - 1], pegs[first - 1]
        case Swap(first, second, by_digit):
            partner = {str(first): str(second), str(second): str(first)}
            if absent := [digit for digit in partner if digit not in pegs]:
                beyond = first if second in positions else second
                return NotInDraft(absent[0]) if by_digit else review.NoSuchPosition(beyond)
            pegs = [partner.get(digit, digit) for digit in pegs]
    return "".join(pegs)
