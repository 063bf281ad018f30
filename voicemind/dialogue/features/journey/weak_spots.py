"""Noticing which idea a player misses most, and setting a puzzle on it."""

from enum import auto
from statistics import mode

from msgspec.structs import replace

from voicemind.core.ideas import Idea
from voicemind.core.locks import CHAPTERS
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.effects import FindSlips
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.journey import locks
from voicemind.dialogue.features.play import games
from voicemind.dialogue.inputs import SlipsFound
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import AtLock, Purpose

MISSES_BEFORE_OFFER = 5
_MISSES_KEPT = 20
_ROWS_CHECKED = 10  # The next input waits for this.


class Notice(FixedEvent):
    NONE_NOTICED = auto()


class MissedMost(Report, frozen=True):
    idea: Idea


class OfferDrill(locks.OfferLock, frozen=True):
    def no(self, state: State) -> State:
        return state.ask(games.AnotherGame())


routes = Routes()


@routes.command("weak_spot", Topic.JOURNEY, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def drill(state: State) -> State:
    if not (misses := state.achievements.misses):
        return state.tell(Notice.NONE_NOTICED)
    return locks.go_to(state.tell(MissedMost(mode(misses))), _drill_on(mode(misses)))


def note_game(state: State) -> State:
    play = state.play
    rows = range(play.given, min(len(play.rows), _ROWS_CHECKED))
    return state.do(
        FindSlips(play.rules, play.rows, tuple(at for at in rows if at + 1 not in play.misheard))
    )


@routes.on(SlipsFound)
def slips_found(state: State, found: SlipsFound) -> State:
    misses = (*state.achievements.misses, *found.ideas)[-_MISSES_KEPT:]
    return state.with_achievements(replace(state.achievements, misses=misses))


def offer(state: State) -> State | None:
    """The count starts again whatever the answer, so the offer is never a nag."""
    misses, play = state.achievements.misses, state.play
    has_own_ending = play.way or play.match or play.contest
    if state.settings.brief or has_own_ending or not misses:
        return None
    if misses.count(idea := mode(misses)) < MISSES_BEFORE_OFFER:
        return None
    state = state.with_achievements(replace(state.achievements, misses=(idea,)))
    return state.tell(MissedMost(idea)).ask(OfferDrill(_drill_on(idea)))


def _drill_on(idea: Idea) -> AtLock:
    """A chapter's second lock is small, and not trivial."""
    return AtLock(CHAPTERS[list(Idea).index(idea)][1].number, Purpose.DRILL)
