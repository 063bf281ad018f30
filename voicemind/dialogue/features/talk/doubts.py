"""Asking before acting on what may have been misheard, or only loosely understood."""

from voicemind.dialogue.events import Asking, Question
from voicemind.dialogue.inputs import Said, Source
from voicemind.dialogue.intents import (
    ChangeSetting,
    CouldItBe,
    Intent,
    NudgeSetting,
    PickDevice,
    Probably,
    Rework,
    SimpleIntent,
)
from voicemind.dialogue.menus import Choice, Label
from voicemind.dialogue.routes import Manner
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State

_COSTLY = (SimpleIntent.SEND, SimpleIntent.HINT, SimpleIntent.SUGGEST, SimpleIntent.CORRECT)
_HARMLESS = (SimpleIntent.HELLO, SimpleIntent.WAKE)


class ConfirmCommand(Question, frozen=True):
    """`step` handles a yes, since it carries out the intent as if it had been heard well."""

    intent: Intent
    heard: str
    interrupted: Question | None

    def no(self, state: State) -> State:
        return state.with_activity(question=self.interrupted).prompt()

    def precedes_a_code(self) -> bool:
        return self.intent in (SimpleIntent.WATCH, SimpleIntent.TWO_PLAYERS)


class DidYouMean(ConfirmCommand, frozen=True):
    own_question: Question | None = None  # The command would ask this, so one yes serves both.


class ConfirmPick(ConfirmCommand, frozen=True):
    """With one switch, a press that is a moment late picks the next choice."""

    choice: Label


class WasThatYes(Question, frozen=True):
    """`step` gives the answer to the question that this is about."""

    about: Question

    def is_answered_by(self, intent: object) -> bool:
        return self.about.is_answered_by(intent)

    def precedes_a_code(self) -> bool:
        return self.about.precedes_a_code()


def is_unclear_answer(state: State, said: Said) -> bool:
    """Only a plain yes is consent. A loose no will do, unless no has consequences too."""
    if not (state.question and isinstance(said.intent, Probably)):
        return False
    answer, both_act = said.intent.intent, state.question.kind is Asking.STANDING
    return answer is SimpleIntent.YES or (answer is SimpleIntent.NO and both_act)


def question_about(state: State, said: Said, manner: Manner) -> Question | None:
    """What to ask before acting, if anything. A doubtful yes is asked about only once."""
    given, asked, unsure = said.intent, state.question, said.source is Source.UNSURE
    if asked and given is SimpleIntent.YES:
        return WasThatYes(asked) if unsure and not isinstance(asked, WasThatYes) else None
    if not isinstance(given, Probably):
        return ConfirmCommand(given, said.text, asked) if unsure and manner is Manner.MOVE else None
    if asked and given.intent is SimpleIntent.NO:
        return None
    if given.fairly_sure and not unsure and _is_free(state, given.intent, manner):
        return None
    return DidYouMean(given.intent, given.phrase, asked)


def question_about_pick(state: State, choice: Choice) -> Question | None:
    """A secret or a name that is sent costs nothing."""
    at_stake = state.stage in (Stage.PLAYING, Stage.SCORING)
    if not (state.settings.scanning and at_stake and choice.intent in _COSTLY):
        return None
    assert choice.intent is not None
    return ConfirmPick(choice.intent, choice.label.text, state.question, choice.label)


def lapse(state: State) -> State:
    """Any input but its answer ends a doubt, and uncovers the question that it interrupted."""
    doubt = state.question
    if not isinstance(doubt, ConfirmCommand):
        return state
    return state.with_activity(question=doubt.interrupted)


def turns_on_a_service(intent: Intent) -> bool:
    if not (isinstance(intent, Probably) and isinstance(change := intent.intent, ChangeSetting)):
        return False
    consent = change.setting.declared.consent
    return consent is not None and change.setting.parse(change.value) == consent


def _is_free(state: State, intent: Intent, manner: Manner) -> bool:
    """It changes no game, note, setting or player, and gives no hint."""
    if intent is SimpleIntent.WHY:
        return state.stage is not Stage.PLAYING or state.play.puzzle is None
    if isinstance(intent, PickDevice):
        return intent.which is None
    if isinstance(intent, CouldItBe | Rework) or intent in _HARMLESS:
        return True
    return manner in (Manner.READ_ONLY, Manner.META) and not isinstance(intent, NudgeSetting)
