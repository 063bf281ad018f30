"""The base of the yes or no questions. Each is plain data, and is the event that asks it."""

from voicemind.dialogue.events import Asked, Asking, Prompt
from voicemind.dialogue.state import State


class Question(Asked, frozen=True):
    """Each answer is given a state in which the question is already closed."""

    def yes(self, state: State) -> State:
        raise NotImplementedError

    def no(self, state: State) -> State:
        return state.tell(Prompt.NEVER_MIND).prompt()


class NextPart(Question, frozen=True):
    """The base of the offers to tell the next part of an explanation."""

    kind = Asking.OFFER
    means_yes = ("enter", "menu_choose", "more", "next_row")
    is_harmless = True
