"""Gives an input to its handler, and puts an open question again after an aside."""

from enum import Enum

from voicemind.dialogue.commands import Cost
from voicemind.dialogue.effects import ApplySettings, LogCommand
from voicemind.dialogue.events import Asked, Asking, Event, Told
from voicemind.dialogue.intents import Do, Intent, name_of
from voicemind.dialogue.routes import ALL
from voicemind.dialogue.state import State
from voicemind.settings import Setting


def carry_out(before: State, intent: Intent) -> State:
    """Run the intent's handler. Any doubt about what was meant is already settled."""
    command, state = ALL.commands[name_of(intent)], before
    if command.topic:
        state = state.do(LogCommand(command.name))
    if command.cost is not Cost.FREE:
        state = state.without_work()  # Any answer still awaited would be out of date.
    if isinstance(intent, Do):
        after = command.handler(state, **dict(intent.slots))
    else:
        after = command.handler(state, intent)
    return ask_again(before, after.in_passing(before) if command.in_passing else after)


def handle(before: State, news: object) -> State:
    """An input that is not the player's. An event that no feature handles is told, or asked."""
    route = ALL.news.get(news if isinstance(news, Enum) else type(news))
    if route is None:
        assert isinstance(news, Event)
        return ask_again(before, before.ask(news) if isinstance(news, Asked) else before.tell(news))
    after = route.handler(before) if isinstance(news, Enum) else route.handler(before, news)
    return ask_again(before, after.in_passing(before) if route.in_passing else after)


def ask_again(before: State, after: State) -> State:
    """A question that is still open is the last thing said, unless it is only an offer."""
    asked, added = after.asked, after.outputs[len(before.outputs) :]
    told = [each.event for each in added if isinstance(each, Told) and not each.in_passing]
    if asked is None or asked != before.asked or not told or asked in told or after.leaving:
        return after
    is_offer = isinstance(asked, Asked) and asked.kind is Asking.OFFER
    # A choice of mode is not asked for again once one is made, or while one is on trial.
    chosen = after.trial or any(
        isinstance(each, ApplySettings) and Setting.MODE in each.store for each in after.outputs
    )
    waits = is_offer or after.working or (chosen and not after.question)
    return after if waits else after.prompt()
