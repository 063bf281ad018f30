"""Choosing what to play, and when to stop."""

from dataclasses import replace
from enum import auto
from functools import partial
from typing import TypedDict, Unpack

from voicemind.core.rules import PRESETS, Rules, RulesError, RulesLimit
from voicemind.dialogue.activities import EnteringSecret
from voicemind.dialogue.commands import Cost, Key, Topic, never
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.friends import live
from voicemind.dialogue.features.play import games, match, resuming
from voicemind.dialogue.features.talk import learning
from voicemind.dialogue.inputs import Signal
from voicemind.dialogue.questions import Question
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.slots import Attempts, Length, Preset, Symbols
from voicemind.dialogue.state import State


class Notice(FixedEvent):
    RULES = auto()
    GAMES = auto()
    OTHER_WAYS = auto()
    FAR_AWAY = auto()
    GOODBYE = auto()
    GOODBYE_KEPT = auto()


class AttemptsLeft(Report, frozen=True):
    attempts: int


class RulesRefused(Report, frozen=True):
    limit: RulesLimit


class Crashed(Report, frozen=True):
    """Something unforeseen went wrong. The details are in this file, if it could be written."""

    path: str | None


class Quit(Question, frozen=True):
    def yes(self, state: State) -> State:
        return leave(state)


class Changes(TypedDict, total=False):
    length: Length
    symbols: Symbols
    attempts: Attempts
    repeats: bool


routes = Routes()
routes.tells("rules", Topic.BASICS, Stage.AT_THE_BOARD, Notice.RULES)
routes.tells(
    "games", Topic.GAMES, Stage.AT_THE_BOARD, Notice.GAMES, Notice.OTHER_WAYS, Notice.FAR_AWAY
)
_starts = partial(routes.command, topic=Topic.GAMES, where=Stage.AT_THE_BOARD, cost=Cost.UNDOABLE)


@routes.command("attempts_left", Topic.BASICS, Stage.AT_THE_BOARD, Cost.FREE, key=Key.F3)
def attempts_left(state: State) -> State:
    state = state.tell(AttemptsLeft(state.situation.attempts - len(state.game.rows)))
    return state if state.game.over else games.tell_time(state)


@routes.command("new_game", Topic.BASICS, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def new_game(state: State) -> State:
    return games.leave_then(state, games.LeaveForNewGame(state.usual_rules))


@_starts("preset")
def play_preset(state: State, preset: Preset) -> State:
    return games.leave_then(state, games.LeaveForNewGame(PRESETS[preset]))


@_starts("attempts", asks=("attempts",))
@_starts("symbols", asks=("symbols",))
@_starts("length", asks=("length",))
def change_rules(state: State, **changes: Unpack[Changes]) -> State:
    # One who gives every rule must not inherit colours, or a ban on a leading zero, unseen.
    base = state.usual_rules if len(changes) < len(Changes.__annotations__) else Rules()
    try:
        rules = base.overlaid(**changes)
    except RulesError as error:
        return state.tell(RulesRefused(error.limit))
    return games.leave_then(state, games.LeaveForNewGame(rules))


_starts("no_repeats")(lambda state: change_rules(state, repeats=False))
_starts("repeats")(lambda state: change_rules(state, repeats=True))


@_starts("custom", offered=never)  # The menu has a choice for each rule.
def custom(state: State, **changes: Unpack[Changes]) -> State:
    return change_rules(state, **changes) if changes else learning.help_on(state, Topic.GAMES)


def _is_in_match(state: State) -> bool:
    return state.situation.in_match or state.situation.hidden


@routes.command(
    "one_player", Topic.GAMES, Stage.BOARD_OR_SECRET, Cost.UNDOABLE, offered=_is_in_match
)
def one_player(state: State) -> State:
    if state.company.together and not state.situation.in_match:
        return state.ask(live.HangUp())
    was_setting = isinstance(state.activity, EnteringSecret)
    state = state.enter(state.board)
    if games.match_of(state.game):
        return match.end(state)
    return resuming.introduce(state) if was_setting else match.match_score(state)


@routes.command("quit", Topic.BASICS, Stage.AWAKE, Cost.LASTING)
def quit_game(state: State) -> State:
    return state.ask(Quit()) if state.spoken or state.settings.scanning else leave(state)


@routes.on(Signal.END_OF_INPUT)
def leave(state: State) -> State:
    goodbye = Notice.GOODBYE_KEPT if games.worth_keeping(state.own.game) else Notice.GOODBYE
    state = games.save_clock(state).with_question(None).without_work()
    return replace(state, leaving=True).tell(goodbye)
