"""Telling a player their stars, their trophies and whether they have improved."""

from dataclasses import replace
from enum import auto

from voicemind.dialogue.achievements import MOST_STARS, Achievements, Trend, Trophy
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.effects import FindProgress
from voicemind.dialogue.events import Event, FixedEvent, Report
from voicemind.dialogue.features.talk.learning import PAGE, paged
from voicemind.dialogue.inputs import ProgressFound
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State


class Notice(FixedEvent):
    TOO_FEW_GAMES = auto()


class Stars(Report, frozen=True):
    stars: int
    most: int
    opened: int


class TrophyCount(Report, frozen=True):
    count: int
    most: int


class BestRun(Report, frozen=True):
    count: int


class TrendTold(Report, frozen=True):
    trend: Trend


class TrophiesListed(Report, frozen=True):
    trophies: tuple[Trophy, ...]
    held: bool


routes = Routes()


def summary(earned: Achievements, trend: Trend | None) -> list[Event]:
    return [
        Stars(sum(earned.stars), MOST_STARS, sum(map(bool, earned.stars))),
        TrophyCount(len(earned.trophies), len(Trophy)),
        *[BestRun(earned.best_run)] * bool(earned.best_run),
        TrendTold(trend) if trend and trend.blocks[1:] else Notice.TOO_FEW_GAMES,
    ]


@routes.command("progress", Topic.JOURNEY, Stage.AT_THE_BOARD, Cost.FREE)
def progress(state: State) -> State:
    return state.do(FindProgress())


@routes.on(ProgressFound)
def progress_found(state: State, found: ProgressFound) -> State:
    """Another window may have earned more."""
    earned = state.achievements.with_best_of(found.achievements)
    state = replace(state, achievements=earned).tell(*summary(earned, found.trend))
    return state.put(replace(state.activity, more=_pages(earned)))


@routes.command("trophies", Topic.JOURNEY, Stage.AT_THE_BOARD, Cost.FREE)
def trophies(state: State) -> State:
    earned = state.achievements
    return state.tell(TrophyCount(len(earned.trophies), len(Trophy))).tell_pages(_pages(earned))


def _pages(earned: Achievements) -> tuple[tuple[Event, ...], ...]:
    """Those that are held, and then those still to win."""
    lists = []
    for held in (True, False):
        each = tuple(trophy for trophy in Trophy if (trophy in earned.trophies) == held)
        lists += [TrophiesListed(each[at : at + PAGE], held) for at in range(0, len(each), PAGE)]
    return paged(lists)
