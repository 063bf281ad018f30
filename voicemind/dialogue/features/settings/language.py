"""Choosing a language, and telling what cannot be had in it."""

from dataclasses import replace
from enum import auto
from typing import Annotated

from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.features.voice import listening
from voicemind.dialogue.inputs import Input, Said
from voicemind.dialogue.menus import Label
from voicemind.dialogue.records import Play
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.slots import Slot
from voicemind.dialogue.state import State
from voicemind.settings import SOURCE_LANGUAGE, RecogniserName, Setting

_Which = Annotated[
    str,
    Slot(lambda state, _: {each.code: Label("language", each.name) for each in state.languages}),
]


class Notice(FixedEvent):
    NEEDS_BETTER_HEARING = auto()


class Listed(Report, frozen=True):
    names: tuple[str, ...]
    lacking: bool = False  # Another was asked for.


class Offered(Report, frozen=True):
    names: tuple[str, ...]


class PackBroken(Report, frozen=True):
    name: str
    path: str
    line: int


routes = Routes()


@routes.command(
    "language",
    Topic.SPEECH,
    preferences.where(Setting.LANGUAGE),
    Cost.UNDOABLE,
    asks=("which",),
)
def choose(state: State, which: _Which | None = None) -> State:
    """`which` is a code, or a language's own name."""
    wanted = (which or "").casefold()
    codes = (each.code for each in state.languages if wanted in (each.code, each.name.casefold()))
    if not (code := next(codes, None)):
        return state.tell(Listed(tuple(each.name for each in state.languages), bool(which)))
    return warn(_try_out(state, code))


def _try_out(state: State, code: str) -> State:
    """A second change takes over the trial of the first, which still falls back to the same."""
    first = state.trial
    if not first or first.setting is not Setting.LANGUAGE:
        return preferences.request(state, Setting.LANGUAGE, code, trial=True)
    if code == first.before:  # This one is known to work, so it needs no trial.
        state = preferences.store(state, Setting.LANGUAGE, code)
        return state.tell(preferences.SettingTold(Setting.LANGUAGE, code)).prompt()
    state = preferences.request(replace(state, trial=None), Setting.LANGUAGE, code, trial=True)
    return replace(state, trial=state.trial and replace(state.trial, before=first.before))


def keep_if_played(before: State, after: State, given: Input) -> State:
    """One who plays a guess in the language on trial can use it, and would not expect it to go."""
    if not (isinstance(given, Said) and after.trial and after.trial.setting is Setting.LANGUAGE):
        return after
    old, new = before.game, after.game
    played = (
        isinstance(old, Play) and isinstance(new, Play) and new.rows[:-1] == old.rows != new.rows
    )
    return preferences.store(after, Setting.LANGUAGE, after.settings.language) if played else after


def offer_others(state: State) -> State:
    others = tuple(each.name for each in state.languages if each.code != state.settings.language)
    return state.tell(Offered(others)) if others else state


def warn(state: State) -> State:
    """Tell of a fault in the pack, and that the basic recogniser cannot hear its language."""
    for each in state.languages:
        if each.code == state.settings.language and each.broken_at:
            state = state.tell(PackBroken(each.name, *each.broken_at))
    is_unheard = (
        state.settings.language != SOURCE_LANGUAGE
        and listening.model_to_offer(state)
        and not state.hearing.has_best_model
    )
    return (
        state.tell(Notice.NEEDS_BETTER_HEARING) if is_unheard and state.settings.listens else state
    )


def offer_hearing(state: State) -> State:
    """Whisper is needed at all. Parakeet hears other languages better, and is offered once."""
    chosen = state.settings.recogniser
    if state.hearing.lacks(chosen) or state.hearing.has_best_model:
        return listening.offer_model(state, chosen)
    if state.hearing.lacks(RecogniserName.WHISPER):
        return listening.offer_model(state, RecogniserName.WHISPER)
    is_due = chosen is RecogniserName.AUTO and not state.settings.best_hearing_offered
    return listening.offer_model(state, RecogniserName.PARAKEET) if is_due else state
