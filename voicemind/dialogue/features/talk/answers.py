"""Answering the open question. Only a plain yes is consent."""

from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.dispatch import carry_out
from voicemind.dialogue.events import Asking
from voicemind.dialogue.features.talk import conversation, doubts
from voicemind.dialogue.inputs import Source
from voicemind.dialogue.intents import NO, YES, Intent, Probably, name_of
from voicemind.dialogue.questions import Question
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Situation, Stage
from voicemind.dialogue.state import State

routes = Routes()


def layer(state: State, intent: Intent) -> State | None:
    """An answer that is unclear, or that is given in another command's words."""
    question, said = state.question, state.said
    if question is None:
        return None
    if isinstance(said.intent, Probably) and intent in (YES, NO):
        # A loose no will do, unless no has consequences too.
        will_do = intent == NO and question.kind is not Asking.STANDING
        return carry_out(state, NO) if will_do else state.prompt()
    if state.menu.level:
        return None
    asked_once = isinstance(question, doubts.WasThatYes)
    if intent == YES and said.source is Source.UNSURE and not (asked_once or question.is_harmless):
        return state.with_question(None).ask(doubts.WasThatYes(YES, question))
    if (answer := question.answer_in(intent)) is not None and said.certainty >= Cost.UNDOABLE:
        return carry_out(state, YES if answer else NO)
    if name_of(intent) in question.means_yes and not isinstance(said.intent, Probably):
        return carry_out(state, YES)
    return carry_out(state, NO) if name_of(intent) in question.means_no else None


def _can_answer(situation: Situation) -> bool:
    return situation.asking or situation.in_menu


def _can_refuse(situation: Situation) -> bool:
    return _can_answer(situation) or situation.stage is Stage.SPELLING  # "No thanks" is no name.


def _is_asking(state: State) -> bool:
    return state.question is not None


@routes.command("yes", Topic.BASICS, Stage.AWAKE, Cost.FREE, needs=_can_answer, offered=_is_asking)
def yes(state: State) -> State:
    question = state.question
    assert isinstance(question, Question)
    return question.yes(state.with_question(None))


@routes.command("no", Topic.BASICS, Stage.AWAKE, Cost.FREE, needs=_can_refuse, offered=_is_asking)
def no(state: State) -> State:
    question = state.question
    if not isinstance(question, Question):
        return conversation.cancel(state)
    return question.no(state.with_question(None))
