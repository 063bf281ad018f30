"""Two players, who take turns to set the code and to break it."""

from dataclasses import replace
from enum import auto

from voicemind.dialogue.activities import EnteringSecret
from voicemind.dialogue.effects import Finish
from voicemind.dialogue.events import Asking, FixedEvent, Prompt, Question, Report
from voicemind.dialogue.features import games
from voicemind.dialogue.intents import SimpleIntent
from voicemind.dialogue.records import Match
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.state import State


class Notice(FixedEvent):
    OVERHEARD = auto()
    NO_MATCH = auto()
    MATCH_OVER = auto()


class AskSecret(Report, frozen=True):
    setter: int


class TurnStarted(Report, frozen=True):
    breaker: int


class MatchScore(Report, frozen=True):
    points: tuple[int, int]


class LeaveForMatch(games.LeaveGame, frozen=True):
    def yes(self, state: State) -> State:
        return begin(state)


class SwapRoles(Question, frozen=True):
    kind = Asking.STANDING

    def yes(self, state: State) -> State:
        return two_players(state)

    def no(self, state: State) -> State:
        return end(state)

    def is_answered_by(self, intent: object) -> bool:
        return intent in (SimpleIntent.TWO_PLAYERS, SimpleIntent.ONE_PLAYER)


routes = Routes()


@routes.on(SimpleIntent.TWO_PLAYERS)
def two_players(state: State) -> State:
    if state.game.over and (match := games.match_of(state.game)):
        return _ask_for_secret(state, match)
    return games.leave_then(state, LeaveForMatch())


@routes.on(SimpleIntent.MATCH_SCORE, Manner.READ_ONLY)
def match_score(state: State) -> State:
    match = games.match_of(state.game)
    return state.tell(MatchScore(match.points) if match else Notice.NO_MATCH)


def begin(state: State) -> State:
    return _ask_for_secret(games.at_own_game(state).tell(Notice.OVERHEARD), Match())


def start_turn(state: State) -> State:
    """The secret is the draft."""
    entering, last_turn = state.activity, state.game
    assert isinstance(entering, EnteringSecret) and entering.match
    match = entering.match
    state, play = games.dealt(state, state.rules, entering.draft.pegs)
    state = games.switch_to(state, replace(play, match=match))
    if match.costs:
        state = state.do(Finish(last_turn, last_turn))
    return games.tell_turn(state.tell(TurnStarted(breaker=3 - match.setter)))


def end(state: State) -> State:
    """Stop keeping score. What is left is an ordinary game, finished or not."""
    state = games.update(state, replace(state.play, match=None))
    if state.game.over:
        state = state.do(Finish(state.game, state.game))
    return state.tell(Notice.MATCH_OVER, Prompt.YOUR_TURN)


def _ask_for_secret(state: State, match: Match) -> State:
    return state.enter(EnteringSecret(state.own.interrupted(), match)).tell(AskSecret(match.setter))
