"""Playing with one switch: the menu is read in turn, and a press picks what was just read.

One who has only a switch could not ask for this. So it is offered to a player who is silent at a
question of setting up, or in the menu, and has so far done nothing that a switch could not.
"""

from dataclasses import replace
from enum import auto
from typing import Any

from voicemind.dialogue.activities import SettingUp
from voicemind.dialogue.events import FixedEvent
from voicemind.dialogue.features.menus import menu
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.intents import Intent, JumpTo, SimpleIntent
from voicemind.dialogue.menus import Telling
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.state import State
from voicemind.settings import Setting

ROUNDS = 3
OFFER_AFTER_SECONDS = 20
OFFER_SECONDS = 8
_S = SimpleIntent
_OF_ONE_KEY = (_S.ENTER, _S.MENU_CHOOSE, _S.LISTEN, _S.SWITCH)


class Notice(FixedEvent):
    OFFER = auto()
    RESTING = auto()


routes = Routes()


def is_offered(state: State) -> bool:
    return state.scan.offer_seconds > 0


def is_reading(state: State) -> bool:
    return state.settings.scanning and not state.scan.resting


def is_held(state: State) -> bool:
    """The menu does not open by itself. A press still opens it, so there is always a way out."""
    waits = state.activity.holds_scanning and not (state.question or state.trial)
    return state.settings.scanning and waits


def notice(state: State, intent: Intent) -> State:
    """Whatever the player does starts the pause afresh, and ends any offer."""
    one_key = intent in _OF_ONE_KEY or isinstance(intent, JumpTo)
    offers_left = state.scan.offers_left if one_key else 0
    return _with(state, waited=0, resting=False, offer_seconds=0, offers_left=offers_left)


@routes.on(_S.SWITCH)
def take_offer(state: State) -> State:
    """Any other press has become a move in the menu by now."""
    return preferences.request(menu.close(state, in_use=True), Setting.SCANNING, True, trial=True)


def tick(state: State, seconds: float) -> State:
    if not state.settings.scanning:
        return _offer(state, seconds)
    scan, level = state.scan, state.menu.level
    # In a lesson, the choices would be read over the player's takes.
    if scan.resting or (level is None and is_held(state)) or state.situation.wants_take:
        return state
    # Whatever has just been said, a whole pause follows it.
    waited = 0 if state.has_told else scan.waited + seconds
    if waited < state.settings.scan_seconds:
        return _with(state, waited=waited)
    if level is None:
        return menu.open_top(state, Telling.CHOICE)
    if scan.steps >= ROUNDS * len(level.choices) and not state.trial:
        if is_held(state):
            return menu.close_aloud(state)
        return _with(menu.close(state), resting=True).tell(Notice.RESTING)
    return menu.move(_with(state, waited=0), min(scan.steps, 1))


def _offer(state: State, seconds: float) -> State:
    scan = state.scan
    if is_offered(state):
        return _with(state, offer_seconds=max(scan.offer_seconds - seconds, 0))
    stuck = state.menu.level is not None or isinstance(state.activity, SettingUp)
    if not (stuck and scan.offers_left):
        return state
    waited = min(scan.waited + seconds, state.quiet_seconds)
    if waited < OFFER_AFTER_SECONDS:
        return _with(state, waited=waited)
    state = _with(state, waited=0, offer_seconds=OFFER_SECONDS, offers_left=scan.offers_left - 1)
    return state.tell(Notice.OFFER)


def _with(state: State, **changes: Any) -> State:
    return replace(state, scan=replace(state.scan, **changes))
