"""Choosing what to play, and when to stop."""

from dataclasses import replace
from enum import auto

from msgspec.structs import asdict

from voicemind.core.rules import PRESETS, Limit, RulesError
from voicemind.dialogue.activities import EnteringSecret
from voicemind.dialogue.events import FixedEvent, Question, Report
from voicemind.dialogue.features.play import games, match, resuming
from voicemind.dialogue.inputs import Signal
from voicemind.dialogue.intents import ChangeRules, SimpleIntent
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.state import State


class Notice(FixedEvent):
    RULES = auto()
    GAMES = auto()
    OTHER_WAYS = auto()
    GOODBYE = auto()
    GOODBYE_KEPT = auto()


class AttemptsLeft(Report, frozen=True):
    attempts: int


class RulesRefused(Report, frozen=True):
    limit: Limit


class Crashed(Report, frozen=True):
    """Something unforeseen went wrong. The details are in this file, if it could be written."""

    path: str | None


class Quit(Question, frozen=True):
    def yes(self, state: State) -> State:
        return leave(state)


routes = Routes()
routes.tells(SimpleIntent.RULES, Notice.RULES)


@routes.on(SimpleIntent.GAMES, Manner.READ_ONLY)
def list_games(state: State) -> State:
    return state.tell(Notice.GAMES, Notice.OTHER_WAYS)


@routes.on(SimpleIntent.ATTEMPTS_LEFT, Manner.READ_ONLY)
def attempts_left(state: State) -> State:
    state = state.tell(AttemptsLeft(state.situation.attempts - len(state.game.rows)))
    return state if state.game.over else games.tell_time(state)


@routes.on(SimpleIntent.NEW_GAME, Manner.SELF_CONFIRMING)
def new_game(state: State) -> State:
    return games.leave_then(state, games.LeaveForNewGame(state.usual_rules))


@routes.on(ChangeRules)
def change_rules(state: State, change: ChangeRules) -> State:
    given = asdict(change)
    preset = given.pop("preset")
    changes = {name: value for name, value in given.items() if value is not None}
    # One who gives every rule must not inherit colours, or a ban on a leading zero, unseen.
    base = PRESETS[preset or "standard"] if preset or changes == given else state.usual_rules
    try:
        return games.leave_then(state, games.LeaveForNewGame(base.overlaid(**changes)))
    except RulesError as error:
        return state.tell(RulesRefused(error.limit))


@routes.on(SimpleIntent.ONE_PLAYER)
def one_player(state: State) -> State:
    was_setting = isinstance(state.activity, EnteringSecret)
    state = state.enter(state.board)
    if games.match_of(state.game):
        return match.end(state)
    return resuming.introduce(state) if was_setting else match.match_score(state)


@routes.on(SimpleIntent.QUIT, Manner.SELF_CONFIRMING)
def quit_game(state: State) -> State:
    return state.ask(Quit()) if state.spoken or state.settings.scanning else leave(state)


@routes.on(Signal.END_OF_INPUT)
def leave(state: State) -> State:
    goodbye = Notice.GOODBYE_KEPT if games.worth_keeping(state.own.game) else Notice.GOODBYE
    state = games.save_clock(state).with_activity(question=None, request=None)
    return replace(state, leaving=True).tell(goodbye)
