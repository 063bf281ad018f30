"""Commands as choices. One that has slots opens a page for each slot in turn."""

from collections.abc import Hashable, Iterable

from voicemind.dialogue.commands import Command, Topic
from voicemind.dialogue.features.menus import setting_pages
from voicemind.dialogue.intents import Do
from voicemind.dialogue.menus import Choice, Label, MenuLevel, Page
from voicemind.dialogue.routes import ALL
from voicemind.dialogue.slots import slot_in
from voicemind.dialogue.state import State


def offered(state: State, commands: Iterable[Command]) -> tuple[Choice, ...]:
    situation = state.situation
    fitting = (each for each in commands if each.applies(situation) and each.offered(state))
    return tuple(filter(None, (_choice(state, command) for command in fitting)))


def named(state: State, *names: str) -> tuple[Choice, ...]:
    return offered(state, (ALL.commands[name] for name in names))


def topic(state: State, which: Topic) -> MenuLevel:
    return MenuLevel(Label("topic", which), offered(state, ALL.of(which)))


def form(state: State, name: str, *values: Hashable) -> MenuLevel:
    """The page for the next slot, after these values have been picked."""
    command = ALL.commands[name]
    asked = command.asks or command.required
    picked = dict(zip(asked, values, strict=False))
    wanted, *rest = asked[len(values) :]
    slot = slot_in(command.slots[wanted])
    options = slot.options(state, picked)
    choices = (
        Choice(label, page=Page("form", (name, *values, value)))
        if rest
        else Choice(label, Do(name, **picked, **{wanted: value}))
        for value, label in options.items()
    )
    counted = all(label.name not in ("figure", "symbol") for label in options.values())
    return MenuLevel(Label("slot", slot.title or wanted), tuple(choices), counted)


def _choice(state: State, command: Command) -> Choice | None:
    name, setting = command.name, command.setting
    if command.page:
        return Choice(Label("form", name), page=command.page)
    if setting and command.slots:
        return setting_pages.opener(setting, Label("setting", setting))
    if command.asks or command.required:
        form = Choice(Label("form", name), page=Page("form", (name,)))
        return form if _can_be_filled(state, command) else None
    in_use = setting.of(state.settings) == command.value if setting else None
    return Choice(
        Label("command", name), Do(name), current=None if command.value is None else in_use
    )


def _can_be_filled(state: State, command: Command) -> bool:
    picked: dict[str, Hashable] = {}
    for name in command.asks or command.required:
        if not (options := slot_in(command.slots[name]).options(state, picked)):
            return False
        picked[name] = next(iter(options))
    return True
