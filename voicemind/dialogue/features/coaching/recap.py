"""The end of saying where a game stands: what is known, and a next step. All of it is free."""

from enum import auto

from voicemind.dialogue.events import Event, FixedEvent, Report
from voicemind.dialogue.features.coaching import knowing
from voicemind.dialogue.features.play import games
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.state import State
from voicemind.solver.requests import Recapped

_MOST_DIGITS_NAMED = 4


class Notice(FixedEvent):
    ONE_FITS = auto()
    TRY_WHAT_FITS = auto()


class LookAgain(Report, frozen=True):
    rows: tuple[int, ...]


class TryUntried(Report, frozen=True):
    digits: str


routes = Routes()


@routes.on(Recapped)
def recapped(state: State, answer: Recapped) -> State:
    state = state.tell(knowing.Known(answer.summary), *[Notice.ONE_FITS] * (answer.count == 1))
    state = state.tell(_next_step(state, answer))
    return state.prompt() if state.asked else games.tell_turn(state)


def _next_step(state: State, answer: Recapped) -> Event:
    if answer.more and answer.more.rows:
        return LookAgain(answer.more.rows)
    if answer.count == 1:
        return Notice.TRY_WHAT_FITS
    summary = answer.summary
    settled = {*summary.absent, *summary.present, *(each.digit for each in summary.fixed)}
    untried = set(state.rules.digits).difference(settled, *(row.guess for row in state.game.rows))
    digits = "".join(sorted(untried))[: min(_MOST_DIGITS_NAMED, state.rules.length)]
    return TryUntried(digits) if digits else Notice.TRY_WHAT_FITS
