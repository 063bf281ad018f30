"""The one function that changes the state."""

from dataclasses import replace

from voicemind.dialogue import layers, timers
from voicemind.dialogue.dispatch import handle
from voicemind.dialogue.effects import Act
from voicemind.dialogue.inputs import Answered, Input, Said, Tick
from voicemind.dialogue.state import Output, State


def step(before: State, given: Input) -> tuple[State, tuple[Output, ...]]:
    """The next state, and the events to tell and effects to carry out, in order."""
    match given:
        case Said():
            after = layers.hear(before, given)
        case Tick(seconds):
            after = timers.run(before, seconds)
        case Answered(request, answer) if request == before.activity.request:
            before = before.without_work()
            after = handle(before, answer)
        case Answered():  # Nothing waits for it any more.
            after = before
        case _:
            after = handle(before, given)
    if before.working and not after.working:
        after = after.do(Act.STOP_SOLVER)
    for follow_up in layers.FOLLOW_UPS:
        after = follow_up(before, after, given)
    return replace(after, outputs=()), after.outputs
