"""The base of the yes or no questions. Each is plain data, and is the event that asks it."""

from voicemind.dialogue.events import Asked, Prompt
from voicemind.dialogue.state import State


class Question(Asked, frozen=True):
    """Each answer is given a state in which the question is already closed."""

    def yes(self, state: State) -> State:
        raise NotImplementedError

    def no(self, state: State) -> State:
        return state.tell(Prompt.NEVER_MIND).prompt()
