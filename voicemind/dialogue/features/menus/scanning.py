"""Playing with one switch: the menu is read in turn, and a press picks what was just read.

One who has only a switch could not ask for this. So it is offered to a player who is silent at a
question of setting up, or in the menu, and has so far done nothing that a switch could not.
"""

from dataclasses import replace
from enum import auto

from voicemind.dialogue.activities import SettingUp
from voicemind.dialogue.commands import Cost
from voicemind.dialogue.dispatch import carry_out
from voicemind.dialogue.events import FixedEvent
from voicemind.dialogue.features.menus import menu
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.intents import SWITCH, Intent, name_of
from voicemind.dialogue.menus import ReadOut
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State
from voicemind.settings import Setting

ROUNDS = 3
OFFER_AFTER_SECONDS = 20
OFFER_SECONDS = 8
_OF_ONE_KEY = ("enter", "menu_choose", "listen", "switch", "jump")


class Notice(FixedEvent):
    OFFER = auto()
    RESTING = auto()


routes = Routes()


def is_offered(state: State) -> bool:
    return state.scan.offer_seconds > 0


def is_reading(state: State) -> bool:
    return state.settings.scanning and not state.scan.resting


def notice(state: State, intent: Intent) -> State:
    """Whatever the player does starts the pause afresh. All but a press ends any offer."""
    scan = replace(state.scan, waited=0, resting=False)
    if intent != SWITCH:
        scan = replace(scan, offer_seconds=0)
    return state.put(scan if name_of(intent) in _OF_ONE_KEY else replace(scan, offers_left=0))


def layer(state: State, intent: Intent) -> State | None:
    """A press takes up the offer of scanning. Any other press is the menu's."""
    return carry_out(state, SWITCH) if intent == SWITCH and is_offered(state) else None


@routes.command("switch", None, Stage.AWAKE, Cost.FREE)
def take_offer(state: State) -> State:
    state = menu.close(state, in_use=True).put(replace(state.scan, offer_seconds=0))
    return preferences.request(state, Setting.SCANNING, True, trial=True)


def read_on(state: State, seconds: float) -> State:
    if not state.settings.scanning:
        return _offer(state, seconds)
    scan, level = state.scan, state.menu.level
    # In a lesson, the choices would be read over the player's takes.
    if scan.resting or state.situation.wants_take:
        return state
    # Whatever has just been said, a whole pause follows it.
    waited = 0 if state.told else scan.waited + seconds
    if waited < state.settings.scan_seconds:
        return state.put(replace(scan, waited=waited))
    if level is None:
        return menu.open_top(state, ReadOut.CHOICE)
    if scan.steps >= ROUNDS * len(level.choices) and not state.trial:
        return menu.close(state).put(replace(scan, resting=True)).tell(Notice.RESTING)
    return menu.move(state.put(replace(scan, waited=0)), min(scan.steps, 1))


def _offer(state: State, seconds: float) -> State:
    scan = state.scan
    if is_offered(state):
        return state.put(replace(scan, offer_seconds=max(scan.offer_seconds - seconds, 0)))
    stuck = state.menu.level is not None or isinstance(state.activity, SettingUp)
    if not (stuck and scan.offers_left):
        return state
    waited = min(scan.waited + seconds, state.quiet_seconds)
    if waited < OFFER_AFTER_SECONDS:
        return state.put(replace(scan, waited=waited))
    state = state.put(
        replace(scan, waited=0, offer_seconds=OFFER_SECONDS, offers_left=scan.offers_left - 1)
    )
    return state.tell(Notice.OFFER)
