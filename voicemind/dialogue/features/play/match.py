"""Two players, who take turns to set the code and to break it."""

from dataclasses import replace
from enum import auto
from random import Random

from voicemind.dialogue.activities import EnteringSecret
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.dispatch import carry_out
from voicemind.dialogue.effects import FindPlayer, Finish, Lookup
from voicemind.dialogue.events import Asking, FixedEvent, Prompt, Report
from voicemind.dialogue.features.play import games
from voicemind.dialogue.inputs import MatchPlayers, PlayerFound
from voicemind.dialogue.intents import Do
from voicemind.dialogue.questions import Question
from voicemind.dialogue.records import Match, is_fit
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.slots import WhichPlayer
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import Race


class Notice(FixedEvent):
    OVERHEARD = auto()
    NO_MATCH = auto()
    MATCH_OVER = auto()
    BAD_NAME = auto()
    NOT_YOURSELF = auto()


class AskSecret(Report, frozen=True):
    match: Match


class TurnStarted(Report, frozen=True):
    match: Match


class TurnResumed(Report, frozen=True):
    match: Match


class MatchScore(Report, frozen=True):
    match: Match


class Opponents(Report, frozen=True):
    match: Match


class MatchEnded(Report, frozen=True):
    match: Match


class LeaveForMatch(games.LeaveGame, frozen=True):
    names: tuple[str, str] | None = None

    def yes(self, state: State) -> State:
        return begin(state, self.names)


class SwapRoles(Question, frozen=True):
    kind = Asking.STANDING
    replies = ("two_players", "one_player")

    def yes(self, state: State) -> State:
        return two_players(state)

    def no(self, state: State) -> State:
        return end(state)


routes = Routes()


@routes.command("two_players", Topic.GAMES, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def two_players(state: State) -> State:
    if state.game.over and (match := games.match_of(state.game)):
        return _ask_for_secret(state, match)
    return games.leave_then(state, LeaveForMatch())


@routes.command(
    "match_score",
    Topic.GAMES,
    Stage.AT_THE_BOARD,
    Cost.FREE,
    offered=lambda state: games.match_of(state.game),
)
def match_score(state: State) -> State:
    match = games.match_of(state.game)
    has_rival = games.contest_of(state.game) or isinstance(games.way_of(state.game), Race)
    if (has_rival or state.company.together) and not match:
        return carry_out(state, Do("friend_status"))
    return state.tell(MatchScore(match) if match else Notice.NO_MATCH)


@routes.command("opponent", Topic.GAMES, Stage.BOARD_OR_SECRET, Cost.UNDOABLE)
def choose_opponent(state: State, which: WhichPlayer) -> State:
    if isinstance(which, str) and not is_fit(which):
        return state.tell(Notice.BAD_NAME)
    return state.do(FindPlayer(which, to_remove=False))


def opponent_found(state: State, found: PlayerFound) -> State:
    """A name that no player has is a guest's."""
    if found.player and found.player.number == found.playing.number:
        return state.tell(Notice.NOT_YOURSELF)
    name = found.player.name if found.player else str(found.request.which).strip()
    return _named(state, (found.playing.name, name))


@routes.on(MatchPlayers)
def players_found(state: State, found: MatchPlayers) -> State:
    """The opponent is taken for granted only where there is just one other player."""
    if len(found.others) == 1:
        return _named(state, (found.playing.name, found.others[0].name))
    return _named(state, ("" if found.playing.unnamed else found.playing.name, ""))


def begin(state: State, names: tuple[str, str] | None = None) -> State:
    state = games.at_own_game(state).tell(Notice.OVERHEARD)
    state = state.enter(EnteringSecret(state.own, Match()))
    return _named(state, names) if names else state.do(Lookup.MATCH_PLAYERS)


def _named(state: State, names: tuple[str, str]) -> State:
    """Until the first code is set, these are the match's names. After that, another match's."""
    entering = state.activity
    if not (isinstance(entering, EnteringSecret) and entering.match and not entering.match.costs):
        return games.leave_then(state.enter(state.board), LeaveForMatch(names))
    match = Match(names=names)
    return _ask_for_secret(state.tell(Opponents(match)) if any(names) else state, match)


def start_turn(state: State) -> State:
    """Begin the next turn, with the draft as its secret."""
    entering, last_turn = state.activity, state.game
    assert isinstance(entering, EnteringSecret) and entering.match
    match = entering.match
    state, play = games.dealt(state, state.rules, entering.draft.pegs)
    # A turn's key follows from the last one's, so storage knows a turn that is played again.
    key = f"{Random(last_turn.key).getrandbits(64):016x}" if match.costs else play.key
    state = games.switch_to(state, replace(play, key=key, match=match))
    if match.costs:
        state = state.do(Finish(last_turn, last_turn))
    return games.tell_turn(state.tell(TurnStarted(match)))


def end(state: State) -> State:
    """Stop keeping score. What is left is an ordinary game, finished or not."""
    match = state.play.match
    assert match
    state = games.update(state, replace(state.play, match=None))
    if state.game.over:
        state = state.do(Finish(state.game, state.game))
    return state.tell(Notice.MATCH_OVER, MatchEnded(match), Prompt.YOUR_TURN)


def _ask_for_secret(state: State, match: Match) -> State:
    return state.enter(EnteringSecret(state.own.interrupted(), match)).tell(AskSecret(match))
