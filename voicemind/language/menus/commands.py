"""How a row of the command table becomes a choice, and when it is worth offering."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from voicemind.dialogue.activities import Interruption
from voicemind.dialogue.features.play.games import match_of
from voicemind.dialogue.intents import DEVICE_SETTINGS, ChangeSetting, PickDevice, is_menu_move
from voicemind.dialogue.menus import Choice
from voicemind.dialogue.state import State
from voicemind.language.commands import BY_NAME, COMMANDS
from voicemind.language.commands.command import Command
from voicemind.language.menus import forms, settings
from voicemind.language.menus.names import name_of
from voicemind.language.menus.parts import Context, Kind, choice, page
from voicemind.language.narration.menus import label
from voicemind.language.wording import say

# Each command that the menu does not offer, and why.
LEFT_OUT = {
    "stop": "Any key stops the voice, and so does any move in the menu.",
    "wait": "It holds a guess that is being read back. So does opening the menu.",
    "hello": "It checks the microphone, so it has to be said aloud.",
    "custom": "It takes all four rules on one line. The menu has a choice for each.",
    **dict.fromkeys(
        ("menu", *(each.name for each in COMMANDS if is_menu_move(each.example))),
        "It works the menu itself.",
    ),
}

_PAGES = {
    "could_it_be": choice(say("test a code"), opens=page(Kind.PEG, 1, True)),
    "reveal": choice(say("check against my code"), opens=page(Kind.REVEAL)),
    "set": choice(say("all settings"), opens=page(Kind.GROUPS)),
}

_WHEN: dict[str, Callable[[State], object]] = {
    "history first_row last_row best_row previous_row next_row previous_position next_position "
    "position digit same_again why_that_score": lambda state: state.game.rows,
    "last_two_rows": lambda state: state.game.rows[1:],
    "swap change": lambda state: state.game.rows or state.activity.draft.pegs,
    "read_draft send delete clear": lambda state: (
        state.activity.draft.pegs or getattr(state.activity, "name", "")
    ),
    "misheard": lambda state: state.scratch.last_row_spoken,
    "more": lambda state: state.activity.more,
    "cancel": lambda state: state.question or isinstance(state.activity, Interruption),
    "the_code": lambda state: state.game.over,
    "time_left more_time": lambda state: state.clock,
    "pause": lambda state: state.clock and not state.clock.paused,
    "resume": lambda state: state.clock and state.clock.paused,
    "match_score": lambda state: match_of(state.game),
    "one_player": lambda state: match_of(state.game) or state.situation.hidden,
    "sleep listen": lambda state: state.settings.listens and not state.hearing.asleep,
    "wake": lambda state: state.hearing.asleep,
    "learn_voice": lambda state: state.settings.listens,
    "learn_word": lambda state: state.settings.listens and state.voice.is_usable,
    "keep_it": lambda state: state.trial,
    "yes no": lambda state: state.question,
}
WORTH_OFFERING = {name: when for names, when in _WHEN.items() for name in names.split()}


def offered(context: Context, commands: Iterable[Command]) -> list[Choice]:
    found = ((each, _choice(context, each)) for each in commands if _fits(context, each))
    return [replace(made, help=label(command.help)) for command, made in found]


def named(context: Context, *names: str) -> list[Choice]:
    return offered(context, (BY_NAME[name] for name in names))


def _fits(context: Context, command: Command) -> bool:
    name = command.name
    if name in LEFT_OUT or not context.takes(command.example):
        return False
    if name in WORTH_OFFERING and not WORTH_OFFERING[name](context.state):
        return False
    return name not in forms.FORMS or forms.can_be_filled(context, name)


def _choice(context: Context, command: Command) -> Choice:
    name, example = command.name, command.example
    if name in _PAGES:
        return _PAGES[name]
    if name in forms.FORMS:
        return choice(forms.FORMS[name].label, opens=page(Kind.FORM, name))
    if isinstance(example, PickDevice):
        return settings.opener(
            DEVICE_SETTINGS[example.kind], name_of(DEVICE_SETTINGS[example.kind])
        )
    if not isinstance(example, ChangeSetting):
        return choice(command.sample, example)
    if callable(command.intent):
        return settings.opener(example.setting, name_of(example.setting))
    in_use = example.setting.of(context.state.settings) == example.value
    return choice(command.sample, example, current=in_use)
