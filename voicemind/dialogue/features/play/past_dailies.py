"""The daily code of an earlier day, for no points."""

from enum import auto
from typing import Annotated

from voicemind.core.daily import DAILY_RULES, Date, daily_code
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.effects import FindDay, Lookup
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.play import games
from voicemind.dialogue.inputs import DayFound
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.slots import number_in
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import PastDaily

_FIRST_YEAR = 2000  # An earlier one is likelier to be a slip, or a year in two figures.


class Notice(FixedEvent):
    NO_SUCH_DAY = auto()
    NOT_YET = auto()


class DayNamed(Report, frozen=True):
    date: Date


class LeaveForDay(games.LeaveGame, frozen=True):
    date: Date

    def yes(self, state: State) -> State:
        way, secret = PastDaily(self.date), daily_code(self.date)
        return games.start_way(state, way, DayNamed(self.date), DAILY_RULES, secret)


routes = Routes()


@routes.command("yesterday", Topic.CHALLENGES, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def days_back(state: State, days: Annotated[int, number_in(range(1, 31))] = 1) -> State:
    return state.do(FindDay(days))


@routes.command("dated_code", Topic.CHALLENGES, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def on_date(
    state: State,
    month: Annotated[int, number_in(range(1, 13))],
    day: Annotated[int, number_in(range(1, 32))],
    year: Annotated[int, number_in(range(_FIRST_YEAR, 2100))] | None = None,
) -> State:
    return state.do(FindDay(day, month, year))


@routes.on(DayFound)
def day_found(state: State, found: DayFound) -> State:
    day, today = found.day, found.today
    if day is None or day.year < _FIRST_YEAR:
        return state.tell(Notice.NO_SUCH_DAY)
    if day >= today:
        return state.do(Lookup.DAILY_GAME) if day == today else state.tell(Notice.NOT_YET)
    return games.leave_then(state, LeaveForDay(day))
