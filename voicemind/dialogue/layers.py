"""Who gets the player's input. Each layer in turn takes it, or passes it on by returning None."""

from collections.abc import Callable
from dataclasses import replace

from voicemind.dialogue.command_table import is_taken
from voicemind.dialogue.dispatch import handle
from voicemind.dialogue.events import Asking, Prompt
from voicemind.dialogue.features.friends import live, replies, telephone, together
from voicemind.dialogue.features.menus import choosing, menu, scanning
from voicemind.dialogue.features.play import codemaker, games
from voicemind.dialogue.features.settings import language, preferences
from voicemind.dialogue.features.starting import welcome
from voicemind.dialogue.features.talk import answers, doubts, recall
from voicemind.dialogue.features.voice import teaching_offer
from voicemind.dialogue.inputs import Input, Said, Source
from voicemind.dialogue.intents import Do, Guess, Intent, Unusable, plain
from voicemind.dialogue.situation import NumberFor, Stage
from voicemind.dialogue.state import State


def _unwanted_code(state: State, intent: Intent) -> State | None:
    """A spoken code, where none is wanted, gets the answer that a typed one does."""
    if not isinstance(intent, Guess) or state.situation.takes_code:
        return None
    if len(intent.code) >= NumberFor.CHALLENGE.length and state.rules.flaw(intent.code):
        return choosing.obey_past_menu(state, Do("play_challenge", number=intent.code))
    return _refuse(doubts.lapse(state), Unusable.NOT_NOW)


LAYERS: tuple[Callable[[State, Intent], State | None], ...] = (
    teaching_offer.layer,
    scanning.layer,
    preferences.layer,  # A setting on trial.
    answers.layer,  # The open question.
    codemaker.layer,
    telephone.layer,
    _unwanted_code,
    choosing.layer,  # The menu.
)

# After any input, each is given the states before and after it, and brings its own part up to date.
FOLLOW_UPS: tuple[Callable[[State, State, Input], State], ...] = (
    welcome.go_on_from_mode,
    games.save_draft,
    language.keep_if_played,
    live.keep_in_step,
    telephone.end_if_left,
    replies.finish_if_shared,
    together.say_what_must_wait,
    teaching_offer.count_mishearings,
    recall.remember,
    menu.refresh,
)


def hear(state: State, said: Said) -> State:
    """What no layer takes is a command for the activity."""
    intent, typed = plain(said.intent), said.source is Source.TYPED
    is_key = typed and menu.is_move(intent)  # With the menu closed, it opens it or does nothing.
    if not (is_key or is_taken(intent, state.situation if typed else state.situation_for_speech)):
        flaw = intent if isinstance(intent, Unusable) else Unusable.NOT_NOW
        # Speech that is not meant for the game is ignored without a word.
        return _refuse(doubts.lapse(state), flaw) if typed or flaw is Unusable.AMBIGUOUS else state
    hearing = replace(state.hearing, misses_in_a_row=0, level=said.level)
    state = scanning.notice(replace(state, said=said, hearing=hearing, quiet_seconds=0), intent)
    for layer in LAYERS:
        if after := layer(state, intent):
            return after
    return choosing.obey_past_menu(state, intent)


def _refuse(state: State, flaw: Unusable) -> State:
    """A question that is put again says what to do, so the refusal gives no other advice."""
    comes_again = state.question is not None and state.question.kind is not Asking.OFFER
    defers = flaw is Unusable.NOT_NOW and comes_again and state.stage is not Stage.WELCOME
    return handle(state, Prompt.NOT_AN_ANSWER if defers else flaw)
