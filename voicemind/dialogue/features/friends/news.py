"""News of a friend waits for a gap, so that it never cuts into what the player is giving."""

from dataclasses import replace
from typing import cast

from msgspec import Struct

from voicemind.dialogue.activities import EnteringSecret, Playing, SecretFor
from voicemind.dialogue.events import Asking, Event, Report
from voicemind.dialogue.inputs import Signal
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.state import State

IDLE_SECONDS = 10  # After this, pegs or a menu that were left standing hold nothing up.


class Step(Struct, frozen=True):
    """The base of what waits among the news, and decides what to say when its turn comes."""

    def told(self, state: State) -> State:
        raise NotImplementedError


class News(Step, Report, frozen=True):
    """The base of the events that do more than being told."""


class Aside(News, frozen=True):
    """The base of news that "repeat" passes over, since the player's own score matters more."""

    def told(self, state: State) -> State:
        return state.tell(self).in_passing(state)


routes = Routes()


def add(state: State, *news: Event | Step) -> State:
    """What is already waiting is not said twice."""
    return state.with_company(news=tuple(dict.fromkeys((*state.company.news, *news))))


def drop(state: State, *kinds: type) -> State:
    kept = (each for each in state.company.news if not isinstance(each, kinds))
    return state.with_company(news=tuple(kept))


def take_back(state: State, trouble: Event, all_clear: Event) -> State:
    """A trouble that ended before it was told is not told at all."""
    return drop(state, type(trouble)) if trouble in state.company.news else add(state, all_clear)


def is_due(state: State) -> bool:
    """Whether it may be told as soon as nobody is talking or typing."""
    activity, menu = state.activity, state.menu
    if not state.company.news or state.trial or state.working or menu.wanted:
        return False
    in_duel = isinstance(activity, EnteringSecret) and activity.purpose is SecretFor.DUEL
    asking = state.question is not None and state.question.kind is not Asking.OFFER
    if asking or not (in_duel or isinstance(activity, Playing)):
        return False
    scanning = state.settings.scanning and menu.level is not None
    idle = state.quiet_seconds >= IDLE_SECONDS and not (activity.draft.spoken and _is_piece(state))
    return (idle and not scanning) or not (activity.draft.pegs or menu.levels[1:])


@routes.on(Signal.GAP)
def tell_all(state: State) -> State:
    if state.settings.scanning:  # A press during the news must not pick the last choice read.
        state = state.put(replace(state.menu, levels=())).put(replace(state.scan, waited=0))
    waiting, state = state.company.news, state.with_company(news=())
    for each in waiting:
        state = each.told(state) if isinstance(each, Step) else state.tell(cast(Event, each))
    return state


def _is_piece(state: State) -> bool:
    return len(state.activity.draft.digits) < state.rules.length
