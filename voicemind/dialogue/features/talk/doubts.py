"""Asking before acting on what may have been misheard, or only loosely understood."""

from dataclasses import replace
from enum import auto

from voicemind.dialogue.commands import Cost
from voicemind.dialogue.dispatch import carry_out, handle
from voicemind.dialogue.effects import LogCommand
from voicemind.dialogue.events import Asked, FixedEvent, Told
from voicemind.dialogue.inputs import Said, Source
from voicemind.dialogue.intents import (
    CANCEL,
    NO,
    YES,
    Certainty,
    Do,
    Intent,
    Probably,
    Several,
    Unusable,
    name_of,
)
from voicemind.dialogue.menus import Label
from voicemind.dialogue.questions import Question
from voicemind.dialogue.routes import ALL
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State

_GIVING_A_CODE = ("guess", "set_peg", "turn_peg", "send")


class Notice(FixedEvent):
    ANSWER_FIRST = auto()
    ONE_AT_A_TIME = auto()


class Doubt(Question, frozen=True):
    """Whether this was meant. Any input but its answer ends it, without a word."""

    intent: Intent
    interrupted: Asked | None

    def yes(self, state: State) -> State:
        said = Said(self.intent, state.said.source)
        return _carry_out(replace(state, said=said).with_question(self.interrupted), self.intent)

    def no(self, state: State) -> State:
        return state.with_question(self.interrupted).prompt()


class ConfirmCommand(Doubt, frozen=True):
    heard: str

    def precedes_a_code(self) -> bool:
        return name_of(self.intent) in ("watch", "two_players")


class DidYouMean(Doubt, frozen=True):
    phrase: str
    own_question: Question | None = None  # The command would ask this, so one yes serves both.

    def yes(self, state: State) -> State:
        if self.own_question is None:
            return super().yes(state)
        return self.own_question.yes(state.do(LogCommand(name_of(self.intent))))


class ConfirmPick(Doubt, frozen=True):
    """With one switch, a press that is a moment late picks the next choice."""

    choice: Label


class WasThatYes(Doubt, frozen=True):
    def no(self, state: State) -> State:
        return carry_out(state.with_question(self.interrupted), NO)


def obey(state: State, intent: Intent, choice: Label | None = None) -> State:
    """Carry out the player's latest input, if it is certain enough for what it costs."""
    commands, said = ALL.behind(intent), state.said
    stays = intent in (YES, NO, CANCEL) or all(command.in_passing for command in commands)
    gives_code = name_of(intent) in _GIVING_A_CODE
    if not (stays or (gives_code and _precedes_a_code(state))):
        state = lapse(state)
    if gives_code and _precedes_a_code(state):
        return handle(state, Notice.ANSWER_FIRST)
    cost = max(command.cost for command in commands)
    at_stake = cost is Cost.LASTING and state.stage in Stage.PLAYING | Stage.SCORING
    may_be_late = choice is not None and state.settings.scanning and at_stake
    # A code, a letter or a take that was not heard well is read back by its own handler.
    confirms_itself = not isinstance(said.intent, Do | Several | Probably)
    if confirms_itself or (said.certainty >= cost and not may_be_late):
        return _carry_out(state, intent)
    return confirm(state, intent, choice)


def confirm(state: State, intent: Intent, choice: Label | None = None) -> State:
    state, said = lapse(state), state.said
    own, interrupted = _own_question(state, intent), state.question
    if isinstance(said.intent, Probably) and choice is None:
        if not said.intent.phrase:  # A refusal, say, gives nothing to ask about.
            return handle(state, Unusable.UNKNOWN)
        if said.certainty < Certainty.LIKELY and _turns_on_a_service(intent):
            return handle(state, Unusable.UNKNOWN) if not state.spoken else state
        doubt: Doubt = DidYouMean(intent, interrupted, said.intent.phrase, own)
    elif own:
        return _carry_out(state, intent)
    elif choice:
        doubt = ConfirmPick(intent, interrupted, choice)
    else:
        doubt = ConfirmCommand(intent, interrupted, said.text)
    return state.with_question(None).ask(doubt)


def lapse(state: State) -> State:
    """End any doubt, and uncover the question that it interrupted."""
    while isinstance(state.question, Doubt):
        state = state.with_question(state.question.interrupted)
    return state


def _carry_out(state: State, intent: Intent) -> State:
    """Of several commands, one that asks or has to wait is the last that is carried out."""
    if not isinstance(intent, Several):
        return carry_out(state, intent)
    for command in intent.commands[:-1]:
        after = carry_out(state, command)
        waits = after.working or after.question not in (None, state.question)
        if waits or after.stage is not state.stage or after.leaving:
            return carry_out(state.tell(Notice.ONE_AT_A_TIME), command)
        state = after
    return carry_out(state, intent.commands[-1])


def _own_question(state: State, intent: Intent) -> Question | None:
    """The question, if asking it is all that this intent would do."""
    # A command is tried as if well heard. One that confirms itself would come back here for ever.
    is_unsure_command = isinstance(intent, Do) and state.said.source is Source.UNSURE
    plainly = Said(intent, Source.SPOKEN if is_unsure_command else state.said.source)
    tried = _carry_out(replace(state.with_question(None), outputs=(), said=plainly), intent)
    asked = tried.question
    has_effects = not all(isinstance(each, Told | LogCommand) for each in tried.outputs)
    only_asks = tried.told == [asked] and tried.activity.draft == state.activity.draft
    only_asks &= tried.stage is state.stage  # Setting up's first question needs it to have begun.
    return asked if only_asks and not has_effects and isinstance(asked, Question) else None


def _precedes_a_code(state: State) -> bool:
    return state.question is not None and state.question.precedes_a_code()


def _turns_on_a_service(intent: Intent) -> bool:
    changes = ((each.setting, each.value) for each in ALL.behind(intent))
    return any(
        setting and value and value == setting.declared.consent for setting, value in changes
    )
