"""Players and their scores. Storage does the work, and its answers come back as inputs."""

from dataclasses import replace
from enum import auto

from voicemind.core.rules import preset_name
from voicemind.dialogue.activities import Playing
from voicemind.dialogue.causes import Cause
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.effects import (
    Autosave,
    ChoosePlayer,
    DeletePlayer,
    FindLeaders,
    FindPlayer,
    Lookup,
)
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.play import games, match, resuming
from voicemind.dialogue.features.saves import library
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.features.talk import learning
from voicemind.dialogue.features.voice import kept_voice
from voicemind.dialogue.inputs import PlayerChosen, PlayerFound
from voicemind.dialogue.questions import Question
from voicemind.dialogue.records import Player, Standing
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.slots import Preset, WhichPlayer
from voicemind.dialogue.state import State


class Notice(FixedEvent):
    THAT_IS_YOU = auto()


class PlayersListed(Report, frozen=True):
    players: tuple[Player, ...]


class NowPlaying(Report, frozen=True):
    player: Player


class PlayerRemoved(Report, frozen=True):
    player: Player


class Leaders(Report, frozen=True):
    preset: str
    standings: tuple[Standing, ...]


class OwnFigures(Report, frozen=True):
    standing: Standing
    daily_streak: int = 0


class LeaveForPlayer(games.LeaveGame, frozen=True):
    choice: ChoosePlayer

    def yes(self, state: State) -> State:
        return games.save_clock(state).do(self.choice)


class ConfirmRemovePlayer(Question, frozen=True):
    player: Player

    def yes(self, state: State) -> State:
        return state.do(DeletePlayer(self.player))


routes = Routes()


@routes.command("player", Topic.PLAYERS, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def choose(state: State, which: WhichPlayer) -> State:
    """In a match, "player two" may well be said to the person beside you."""
    question = LeaveForPlayer(ChoosePlayer(which))
    if state.company.together:
        return state.tell(games.Notice.ENDS_THE_MATCH).ask(question)
    return state.ask(question) if games.match_of(state.game) else question.yes(state)


@routes.on(PlayerChosen)
def chosen(state: State, found: PlayerChosen) -> State:
    state, fresh = games.dealt(preferences.undo_trial(state), state.usual_rules)
    state, game = kept_voice.take_on(state, found.voice), found.unfinished or fresh
    state = replace(
        state, agreed_to_hint_cost=found.agreed_to_hint_cost, achievements=found.achievements
    )
    state = state.enter(Playing(game)).do(Autosave(game)).tell(NowPlaying(found.player))
    return resuming.introduce(preferences.take_on(state, found.settings))


@routes.command("remove_player", Topic.PLAYERS, Stage.AT_THE_BOARD, Cost.LASTING)
def remove(state: State, which: WhichPlayer) -> State:
    return state.do(FindPlayer(which, to_remove=True))


@routes.on(PlayerFound)
def player_found(state: State, found: PlayerFound) -> State:
    player, request = found.player, found.request
    if player is None and (request.to_remove or isinstance(request.which, int)):
        return state.tell(library.StorageFailed(library.Stored.PLAYER, Cause.NOT_FOUND))
    if player is None or not request.to_remove:
        return match.opponent_found(state, found)
    if player.number == found.playing.number:
        return state.tell(Notice.THAT_IS_YOU)
    return state.ask(ConfirmRemovePlayer(player))


@routes.command("players", Topic.PLAYERS, Stage.AT_THE_BOARD, Cost.FREE)
def list_players(state: State) -> State:
    return state.do(Lookup.PLAYERS)


@routes.on(PlayersListed)
def players_listed(state: State, listed: PlayersListed) -> State:
    return learning.tell_list(state, listed.players, PlayersListed)


@routes.command("leaderboard", Topic.PLAYERS, Stage.AT_THE_BOARD, Cost.FREE)
def leaderboard(state: State, preset: Preset | None = None) -> State:
    return state.do(FindLeaders(preset or preset_name(state.usual_rules)))


@routes.command("my_scores", Topic.PLAYERS, Stage.AT_THE_BOARD, Cost.FREE)
def my_scores(state: State) -> State:
    return state.do(Lookup.OWN_FIGURES)
