"""Giving a game to a friend as a number, and playing the game of such a number."""

from dataclasses import replace
from enum import auto

from voicemind.core.challenge import challenge_number, challenged_game
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.effects import FindChallenge
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.friends import dictation, scores
from voicemind.dialogue.features.play import dodging, games, resuming
from voicemind.dialogue.inputs import ChallengeFound
from voicemind.dialogue.records import Contest, Play
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import NumberFor, Stage
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import Dodging


class Notice(FixedEvent):
    THIS_GAME = auto()
    NO_CODE = auto()
    NOT_A_PUZZLE = auto()
    NOT_DRAWN_YET = auto()


class NumberTold(Report, frozen=True):
    number: str


class LeaveForChallenge(games.LeaveGame, frozen=True):
    number: str

    def yes(self, state: State) -> State:
        return state.do(FindChallenge(self.number))


class IsThatAChallenge(LeaveForChallenge, frozen=True):
    """A bare number that cannot be a guess, and has a challenge's check digit."""

    replies = ("guess",)

    def precedes_a_code(self) -> bool:
        return False  # It may well have been a slip for a guess.


routes = Routes()


@routes.command("challenge", Topic.CHALLENGES, Stage.AT_THE_BOARD, Cost.FREE)
def challenge(state: State) -> State:
    game = state.game
    secret = game.game.secret if isinstance(game, Play) else game.secret
    if secret is None:
        return state.tell(Notice.NO_CODE)
    if games.puzzle_of(game):
        return state.tell(Notice.NOT_A_PUZZLE)
    if isinstance(games.way_of(game), Dodging):
        return state.tell(dodging.Notice.NO_NUMBER)
    if games.secret_may_change(state) and not game.over:
        return state.tell(Notice.NOT_DRAWN_YET)
    number = challenge_number(game.rules, secret)
    outcome = scores.outcome_of(game) if isinstance(game, Play) else None
    work = scores.Shared(number, outcome, playing=isinstance(game, Play))
    state = state if games.contest_of(game) else state.do(work)  # A friend's game has its round.
    return dictation.remember(state, NumberFor.CHALLENGE, number).tell(NumberTold(number))


@routes.command(
    "play_challenge", Topic.CHALLENGES, Stage.AT_THE_BOARD | Stage.CHALLENGE, Cost.UNDOABLE
)
def play_challenge(state: State, number: str = "") -> State:
    state, number = dictation.gather(state, NumberFor.CHALLENGE, number)
    if not number:
        return state
    play = state.game
    if isinstance(play, Play) and not play.over and play.challenge == number:
        return state.tell(Notice.THIS_GAME).prompt()
    return games.leave_then(state, LeaveForChallenge(number))


@routes.on(ChallengeFound)
def challenge_found(state: State, found: ChallengeFound) -> State:
    """One that was left unfinished goes on from where it was."""
    game = challenged_game(found.number)
    assert game
    state, play = games.dealt(state, game.rules, game.secret)
    play = replace(found.begun or play, usual_rules=state.usual_rules, contest=Contest.CHALLENGE)
    return resuming.introduce(games.switch_to(state, play))
