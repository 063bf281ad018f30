"""Players and their scores. Storage does the work, and its answers come back as inputs."""

from dataclasses import replace
from enum import auto

from voicemind.core.rules import preset_name
from voicemind.dialogue.activities import Playing
from voicemind.dialogue.effects import Autosave, DeletePlayer, Lookup
from voicemind.dialogue.events import FixedEvent, Question, Report
from voicemind.dialogue.features.play import games, resuming
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.features.talk import learning
from voicemind.dialogue.features.voice import kept_voice
from voicemind.dialogue.inputs import PlayerChosen
from voicemind.dialogue.intents import ChoosePlayer, ReadLeaderboard, RemovePlayer, SimpleIntent
from voicemind.dialogue.records import Player, Standing
from voicemind.dialogue.routes import Manner, Routes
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


@routes.on(ChoosePlayer)
def choose(state: State, intent: ChoosePlayer) -> State:
    """In a match, "player two" may well be said to the person beside you."""
    question = LeaveForPlayer(intent)
    return state.ask(question) if games.match_of(state.game) else question.yes(state)


@routes.on(PlayerChosen)
def chosen(state: State, found: PlayerChosen) -> State:
    state, fresh = games.dealt(preferences.undo_trial(state), state.usual_rules)
    state, game = kept_voice.take_on(state, found.voice), found.unfinished or fresh
    state = replace(state, agreed_to_hint_cost=found.agreed_to_hint_cost)
    state = state.enter(Playing(game)).do(Autosave(game)).tell(NowPlaying(found.player))
    return resuming.introduce(preferences.take_on(state, found.settings))


@routes.on(RemovePlayer, Manner.SELF_CONFIRMING)
def remove(state: State, intent: RemovePlayer) -> State:
    return state.do(intent)


@routes.on(SimpleIntent.PLAYERS, Manner.READ_ONLY)
def list_players(state: State) -> State:
    return state.do(Lookup.PLAYERS)


@routes.on(PlayersListed)
def players_listed(state: State, listed: PlayersListed) -> State:
    return learning.tell_list(state, listed.players, PlayersListed)


@routes.on(ReadLeaderboard, Manner.READ_ONLY)
def leaderboard(state: State, intent: ReadLeaderboard) -> State:
    return state.do(ReadLeaderboard(intent.preset or preset_name(state.usual_rules)))


@routes.on(SimpleIntent.MY_SCORES, Manner.READ_ONLY)
def my_scores(state: State) -> State:
    return state.do(Lookup.OWN_FIGURES)
