"""The journey: choosing a lock, meeting it, and what follows when it opens or stays shut."""

from dataclasses import replace
from enum import auto
from random import Random
from typing import Annotated

from msgspec.structs import replace as replace_fields

from voicemind.core.ideas import Idea
from voicemind.core.locks import CHAPTERS, LOCKS, draw, numbered
from voicemind.dialogue.achievements import Achievements
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.effects import FindPatterns
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.board import review
from voicemind.dialogue.features.play import games, puzzles
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.inputs import PatternsFound
from voicemind.dialogue.records import Play, PuzzleStart
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.slots import Slot, labelled
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import AtLock, Purpose
from voicemind.settings import Setting
from voicemind.solver.results import PuzzleLevel

FAILURES_BEFORE_OFFER = 2
STARS_TO_TEST_OUT = 2
_OPEN_LOCKS = Slot(
    lambda state, picked: labelled("figure", range(1, state.achievements.furthest + 1)),
    range(1, len(LOCKS) + 1),
)


class Notice(FixedEvent):
    ABOUT = auto()
    TEST_BEGINS = auto()
    TEST_PASSED = auto()
    TEST_FAILED = auto()
    TOGETHER = auto()
    HINT_HELPS = auto()
    THE_END = auto()
    ALL_DONE = auto()
    NOT_AT_A_LOCK = auto()


class ChapterBegins(Report, frozen=True):
    chapter: int


class LockNamed(Report, frozen=True):
    number: int
    chapter: int


class Story(Report, frozen=True):
    number: int


class IdeaTold(Report, frozen=True):
    idea: Idea


class LockSet(Report, frozen=True):
    par: int
    for_stars: bool


class NotReached(Report, frozen=True):
    furthest: int


class LeaveForLock(games.LeaveGame, frozen=True):
    at: AtLock

    def yes(self, state: State) -> State:
        return state.do(FindPatterns(self.at))


class OfferLock(games.AnotherGame, frozen=True):
    at: AtLock

    def yes(self, state: State) -> State:
        return state.do(FindPatterns(self.at))


class OfferAgain(OfferLock, frozen=True):
    means_yes = games.SameAgain.means_yes


class OfferTogether(OfferLock, frozen=True):
    def no(self, state: State) -> State:
        return state.ask(OfferAgain(AtLock(self.at.number)))


routes = Routes()


@routes.command("journey", Topic.JOURNEY, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def journey(state: State) -> State:
    game = state.own.game
    if (at := _at(state)) and at.purpose is not Purpose.DRILL and not game.over:
        return introduce(games.at_own_game(state), at, in_full=True)
    number = _next_lock(state.achievements)
    return go_to(state, AtLock(number)) if number else state.tell(Notice.ALL_DONE)


@routes.command("lock", Topic.JOURNEY, Stage.AT_THE_BOARD, Cost.UNDOABLE, asks=("number",))
def play_lock(state: State, number: Annotated[int, _OPEN_LOCKS] | None = None) -> State:
    """With no number, the lock on show again."""
    if number is None:
        return go_to(state, at) if (at := _at(state)) else journey(state)
    if not 1 <= number <= state.achievements.furthest:
        return state.tell(NotReached(state.achievements.furthest))
    return go_to(state, AtLock(number))


@routes.command("test_out", Topic.JOURNEY, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def test_out(state: State) -> State:
    next_up = numbered(state.achievements.furthest)
    last = CHAPTERS[next_up.chapter - 1][-1]
    return go_to(state, AtLock(last.number, Purpose.JOURNEY if last == next_up else Purpose.TEST))


@routes.command("idea", Topic.JOURNEY, Stage.AT_THE_BOARD, Cost.FREE, offered=lambda s: _at(s))
def tell_idea(state: State) -> State:
    at = _at(state)
    return state.tell(IdeaTold(numbered(at.number).idea) if at else Notice.NOT_AT_A_LOCK)


@routes.command(
    "story_off",
    Topic.JOURNEY,
    Stage.AT_THE_BOARD,
    Cost.UNDOABLE,
    setting=Setting.STORY,
    value=False,
)
def story_off(state: State) -> State:
    """One who cuts into the story has not heard the lock yet."""
    state, at = preferences.request(state, Setting.STORY, False), _at(state)
    untouched = at and state.stage is Stage.PLAYING and not games.worth_keeping(state.game)
    return introduce(state, at) if at and untouched and not state.practising else state


def go_to(state: State, at: AtLock) -> State:
    return games.leave_then(state, LeaveForLock(at))


@routes.on(PatternsFound)
def patterns_found(state: State, found: PatternsFound) -> State:
    lock, last = numbered(found.at.number), state.own.game
    unlike = last.game.secret if isinstance(last, Play) else ""
    game = draw(lock, found.patterns, Random(state.seed), unlike)
    state, play = games.dealt_for(state, found.at, lock.rules, game.secret)
    play = replace(play, game=game, puzzle=PuzzleStart(PuzzleLevel.EASY, lock.given))
    return introduce(games.switch_to(state, play), found.at)


def introduce(state: State, at: AtLock, in_full: bool = False) -> State:
    """The story is told until the lock has been tried, and the idea whenever it may be wanted."""
    lock, earned, settings = numbered(at.number), state.achievements, state.settings
    is_drill, has_failed = at.purpose is Purpose.DRILL, at.number in earned.failures
    is_known = earned.stars_at(at.number) or has_failed or games.worth_keeping(state.game)
    is_new = not (is_known or in_full)
    if is_new and at.purpose is Purpose.JOURNEY:
        state = state.tell(*[Notice.ABOUT] * (at.number == 1 and not settings.brief))
        state = state.tell(*[ChapterBegins(lock.chapter)] * lock.opens_chapter)
    state = state.tell(*[Notice.TEST_BEGINS] * (at.purpose is Purpose.TEST))
    state = state if is_drill else state.tell(LockNamed(at.number, lock.chapter))
    if is_new and settings.story and not (settings.brief or is_drill):
        state = state.tell(Story(at.number))
    if in_full or has_failed or lock.opens_chapter or at.purpose is not Purpose.JOURNEY:
        state = state.tell(IdeaTold(lock.idea))
    for_stars = at.purpose in (Purpose.JOURNEY, Purpose.TEST)
    state = review.history(state.tell(LockSet(lock.par, for_stars)))
    if at.purpose is Purpose.TOGETHER:
        return puzzles.walk_on(state.tell(Notice.TOGETHER))
    is_lost = in_full and not state.settings.brief
    return games.tell_turn(state.tell(*[Notice.HINT_HELPS] * is_lost))


def stars_for(play: Play, at: AtLock) -> int:
    """None for a drill, or for a test that was not passed."""
    if not play.game.won or at.purpose is Purpose.DRILL:
        return 0
    stars = numbered(at.number).stars(play.guesses_used, play.hints)
    if at.purpose is Purpose.TOGETHER:
        return 1
    return 0 if at.purpose is Purpose.TEST and stars < STARS_TO_TEST_OUT else stars


def record(state: State, at: AtLock) -> State:
    earned, stars = state.achievements, stars_for(state.play, at)
    if at.purpose is Purpose.TEST:
        state = state.tell(Notice.TEST_PASSED if stars else Notice.TEST_FAILED)
    if stars:
        is_the_end = at.number == len(LOCKS) and not earned.stars_at(at.number)
        opened = Achievements((0,) * (at.number - 1) + (stars,))
        earned = replace_fields(earned.with_best_of(opened), failures=())
        return state.with_achievements(earned).tell(*[Notice.THE_END] * is_the_end)
    if at.purpose in (Purpose.TEST, Purpose.DRILL):
        return state
    failures = (*earned.failures, at.number)[-FAILURES_BEFORE_OFFER:]
    return state.with_achievements(replace_fields(earned, failures=failures))


def offer_after(state: State, at: AtLock) -> games.AnotherGame:
    earned = state.achievements
    if at.purpose is Purpose.DRILL:
        return OfferAgain(at)
    if not state.play.game.won and at.purpose is not Purpose.TEST:
        is_stuck = earned.failures.count(at.number) >= FAILURES_BEFORE_OFFER
        together = OfferTogether(AtLock(at.number, Purpose.TOGETHER))
        return together if is_stuck else OfferAgain(AtLock(at.number))
    goes_on = len(earned.stars) < len(LOCKS)
    return OfferLock(AtLock(earned.furthest)) if goes_on else games.AnotherGame()


def _next_lock(earned: Achievements) -> int | None:
    """The furthest or, once that is the last, the first that has stars still to win."""
    if len(earned.stars) < len(LOCKS):
        return earned.furthest
    return next((number for number, stars in enumerate(earned.stars, 1) if stars < 3), None)


def _at(state: State) -> AtLock | None:
    way = games.way_of(state.own.game)
    return way if isinstance(way, AtLock) else None
