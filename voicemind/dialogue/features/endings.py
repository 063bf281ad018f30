"""The end of a game in which the player is the breaker: won, lost or given up."""

from dataclasses import replace
from enum import Enum, auto

from voicemind.dialogue.activities import Draft, GameScratch
from voicemind.dialogue.effects import Finish
from voicemind.dialogue.events import FixedEvent, Question, Report
from voicemind.dialogue.features import games, resuming
from voicemind.dialogue.inputs import WinRanked
from voicemind.dialogue.intents import SimpleIntent
from voicemind.dialogue.records import Match, Play
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.state import State


class Ending(Enum):
    OUT_OF_ATTEMPTS = auto()
    OUT_OF_TIME = auto()
    GAVE_UP = auto()


class Notice(FixedEvent):
    FINISHED_BEFORE = auto()


class Won(Report, frozen=True):
    secret: str
    guesses: int
    points: int | None


class Lost(Report, frozen=True):
    secret: str
    ending: Ending


class AllCopiesCounted(Report, frozen=True):
    """The points count more than is on the board, since an earlier copy was opened."""

    guesses: int
    hints: int


class GiveUp(Question, frozen=True):
    def yes(self, state: State) -> State:
        return concede(state, Ending.GAVE_UP)


routes = Routes()


@routes.on(SimpleIntent.GIVE_UP, Manner.SELF_CONFIRMING)
def give_up(state: State) -> State:
    return state.ask(GiveUp())


def concede(state: State, ending: Ending) -> State:
    return tell_end(settle(state, replace(state.play, conceded=True)), ending)


def settle(state: State, play: Play) -> State:
    """Store a game that has just ended. A match stays unfinished, for its next turn."""
    state = state.with_activity(draft=Draft(), scratch=GameScratch(), more=(), request=None)
    if play.match:
        cost = len(play.rows) - len(play.misheard) if play.game.won else play.rules.attempts + 1
        return games.update(state, replace(play, match=Match((*play.match.costs, cost))))
    ended = state.with_activity(game=play)
    return ended if state.practising else ended.do(Finish(play, state.game))


def tell_end(state: State, ending: Ending) -> State:
    play, secret = state.play, state.play.game.secret
    if play.game.won and play.ranked:
        return state  # Only storage knows the points, so the win is told once it has been ranked.
    end = Won(secret, len(play.rows), None) if play.game.won else Lost(secret, ending)
    return resuming.after_the_end(state.tell(end))


@routes.on(WinRanked)
def win_ranked(state: State, ranked: WinRanked) -> State:
    play, result = state.play, ranked.result
    state = state.tell(Won(play.game.secret, len(play.rows), result.points if result else None))
    if result is None:
        state = state.tell(Notice.FINISHED_BEFORE)
    elif (result.guesses, result.hints) != (len(play.rows) - len(play.misheard), play.hints):
        state = state.tell(AllCopiesCounted(result.guesses, result.hints))
    return resuming.after_the_end(state)
