"""The end of a game in which the player is the breaker: won, lost or given up."""

from dataclasses import replace
from enum import Enum, auto

from voicemind.core.locks import numbered
from voicemind.dialogue.activities import Draft, GameScratch
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.effects import Finish
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.journey import locks, trophies, weak_spots
from voicemind.dialogue.features.play import daily, each_way, games, progression, puzzles, resuming
from voicemind.dialogue.inputs import GameCounted, Unearned
from voicemind.dialogue.questions import Question
from voicemind.dialogue.records import Match, Play
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import AtLock


class Ending(Enum):
    OUT_OF_ATTEMPTS = auto()
    OUT_OF_TIME = auto()
    GAVE_UP = auto()
    BEATEN = auto()  # An opponent found the code first.


class Notice(FixedEvent):
    SHOWN_BEFORE = auto()


class NotEarned(Report, frozen=True):
    why: Unearned
    daily: bool


class TurnRecounted(Report, frozen=True):
    """A match's turn costs what another copy of it makes it, and not what the board shows."""

    why: Unearned | None  # With none, the other copy only had more guesses.
    match: Match


class Won(Report, frozen=True):
    secret: str
    guesses: int
    points: int | None = None
    hints: int = 0
    match: Match | None = None  # As it stands after this turn.
    puzzle: bool = False


class LockOpened(Won, frozen=True, kw_only=True):
    number: int
    chapter: int
    stars: int


class Lost(Report, frozen=True):
    secret: str
    ending: Ending


class AllCopiesCounted(Report, frozen=True):
    """The points count more than is on the board, since an earlier copy was opened."""

    guesses: int
    hints: int
    by_others: bool


class PersonalBest(Report, frozen=True):
    preset: str


class WinsInARow(Report, frozen=True):
    wins: int


class GiveUp(Question, frozen=True):
    means_yes = ("give_up",)

    def yes(self, state: State) -> State:
        return concede(state, Ending.GAVE_UP)


routes = Routes()


@routes.command("give_up", Topic.BASICS, Stage.PLAYING, Cost.LASTING)
def give_up(state: State) -> State:
    return state.ask(GiveUp())


def concede(state: State, ending: Ending) -> State:
    return tell_end(settle(state, replace(state.play, conceded=True)), ending)


def settle(state: State, play: Play) -> State:
    """Store a game that has just ended. A match stays unfinished, for its next turn."""
    state = state.withdraw().put(Draft()).put(GameScratch())
    state = state.put(replace(state.activity, more=(), request=None))
    if play.match:
        cost = play.guesses_used if play.game.won else play.rules.attempts + 1
        played = replace(play.match, costs=(*play.match.costs, cost))
        return games.update(state, replace(play, match=played))
    ended = state.with_game(play)
    return ended if state.practising else ended.do(Finish(play, state.game))


def tell_end(state: State, ending: Ending) -> State:
    """Only storage knows points and streaks, so the rest waits until the game has been counted."""
    play = state.play
    if not play.game.won:
        state = state.tell(Lost(play.game.secret, ending))
    elif not play.counts:
        state = state.tell(_win_for_no_points(play))
    if puzzles.has_one_answer(play) and not (play.game.won or state.practising):
        state = state.tell(puzzles.Notice.WHY_HELPS)
    if state.practising:
        return resuming.after_the_end(state, was_finished=True)
    return state if play.counts else _look_back(state, GameCounted())


def _win_for_no_points(play: Play) -> Won:
    secret, guesses, way = play.game.secret, play.guesses_used, play.way
    if isinstance(way, AtLock) and (stars := locks.stars_for(play, way)):
        chapter = numbered(way.number).chapter
        return LockOpened(secret, guesses, number=way.number, chapter=chapter, stars=stars)
    return Won(secret, guesses, puzzle=bool(play.puzzle))


def _look_back(state: State, counted: GameCounted) -> State:
    """Note what the game has earned and shown, and offer what comes next."""
    play = state.play
    state = weak_spots.note_game(trophies.award(each_way.record(state), counted))
    if level := None if play.daily else progression.offer_after(counted.progress.run, play.rules):
        return state.ask(level)
    return weak_spots.offer(state) or resuming.after_the_end(state)


@routes.on(GameCounted)
def game_counted(state: State, counted: GameCounted) -> State:
    play = state.play
    if play.match:
        return resuming.after_the_end(_count_turn(state, play.match, counted))
    if play.way and play.game.won and counted.unearned:  # Another copy had given the code away.
        state = state.with_game(replace(play, hints=1))  # So a survival run counts it as helped.
        won = Won(play.game.secret, play.guesses_used)
        return resuming.after_the_end(state.tell(won, Notice.SHOWN_BEFORE))
    if play.game.won:
        state = state.tell(_win_for_no_points(play)) if play.way else _tell_win(state, counted)
    if counted.daily:
        state = state.tell(daily.DailyEnded(counted.daily))
    return _look_back(state, counted)


def _count_turn(state: State, match: Match, counted: GameCounted) -> State:
    play = state.play
    if play.game.won:
        state = state.tell(Won(play.game.secret, play.guesses_used, match=match))
    if counted.turn_cost is None or counted.turn_cost == match.costs[-1]:
        return state
    match = replace(match, costs=(*match.costs[:-1], counted.turn_cost))
    state = games.update(state, replace(play, match=match))
    return state.tell(TurnRecounted(counted.unearned, match))


def _tell_win(state: State, counted: GameCounted) -> State:
    play, result, progress = state.play, counted.result, counted.progress
    points = result.points if result else None
    state = state.tell(Won(play.game.secret, play.guesses_used, points, play.hints))
    if counted.unearned:
        state = state.tell(NotEarned(counted.unearned, daily=play.daily is not None))
    if result is None:
        return state
    if (result.guesses, result.hints) != (play.guesses_used, play.hints):
        state = state.tell(AllCopiesCounted(result.guesses, result.hints, counted.by_others))
    if progress.best:
        state = state.tell(PersonalBest(result.preset))
    return (
        state.tell(WinsInARow(progress.streak)) if progress.streak > 1 and not play.daily else state
    )
