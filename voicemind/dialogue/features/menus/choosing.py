"""The menu's layer: what input means while it is open, and carrying out a choice."""

from dataclasses import replace

from voicemind.dialogue.commands import Cost
from voicemind.dialogue.dispatch import carry_out
from voicemind.dialogue.events import Asking
from voicemind.dialogue.features.menus import menu
from voicemind.dialogue.features.talk import answers, doubts
from voicemind.dialogue.inputs import Said, Source
from voicemind.dialogue.intents import CANCEL, ENTER, NO, SWITCH, YES, Do, Intent, Probably
from voicemind.dialogue.menus import Label
from voicemind.dialogue.routes import ALL, Routes
from voicemind.dialogue.slots import Count
from voicemind.dialogue.state import State

_CHOOSE = Do("menu_choose")
_OPENERS = (Do("menu_up"), Do("menu_down"), _CHOOSE, SWITCH)
_PICKS = ("menu_choose", "menu_pick", "menu_named")

routes = Routes()


def layer(state: State, intent: Intent) -> State | None:
    if not (level := state.menu.level):
        return carry_out(state, Do("menu")) if intent in _OPENERS else None
    if intent == SWITCH and state.settings.scanning and not state.scan.steps:
        return menu.move(state, 0).in_passing(state)  # Nothing has been read since the last answer.
    if intent in (YES, NO) and not _is_about_the_question(state):
        return choose(state) if intent == YES else carry_out(state, Do("menu_down"))
    if intent in (ENTER, SWITCH):
        return choose(state)
    if intent == CANCEL:
        return carry_out(state, Do("menu_close"))
    if intent == Do("help"):
        label = level.choice.label
        about = [Label("help", label.value)] if label.name in ("command", "form") else []
        return menu.move(state, 0).tell(*about, menu.Notice.HOW_TO_MOVE).in_passing(state)
    # What the choice does is the answer, so these pass by the dispatcher, which would claim it.
    if isinstance(intent, Do) and intent.name in _PICKS:
        return ALL.commands[intent.name].handler(state, **dict(intent.slots))
    return None


def obey_past_menu(state: State, intent: Intent) -> State:
    """A command that is given outright closes the menu, unless it is only about the talk."""
    if not all(command.in_passing for command in ALL.behind(intent)):
        state = menu.close(state)
    return answers.layer(state, intent) or doubts.obey(state, intent)


@menu.move_command(routes, "menu_choose")
def choose(state: State) -> State:
    """A choice is its intent, and is as certain as the word that chose it."""
    choice, said = state.menu.levels[-1].choice, state.said
    after, intent = menu.close(state, in_use=True), choice.intent
    if intent is None:
        return menu.after_choice(state, after, choice, stays=False)
    if menu.is_move(intent):
        return carry_out(state, intent)
    if choice.page:  # It is only a step on the way.
        said = Said(intent, Source.SPOKEN if state.spoken else Source.TYPED)
    elif isinstance(said.intent, Probably):
        said = Said(replace(said.intent, intent=intent), said.source)
    else:
        said = Said(intent, said.source)
    after = replace(after, said=said)
    after = answers.layer(after, intent) or doubts.obey(after, intent, choice.label)
    (command,) = ALL.behind(intent)
    only_tells = command.cost is Cost.FREE and after.activity.draft == state.activity.draft
    is_setting = command.setting is not None or command.name == "set"
    return menu.after_choice(state, after, choice, stays=only_tells or is_setting)


@menu.move_command(routes, "menu_pick")
def pick(state: State, number: Count, menu_key: int | None = None) -> State:
    if pointed := menu.pointed(state, number, menu_key):
        return choose(pointed)
    return menu.point_at(state, number, menu_key).in_passing(state)


@menu.move_command(routes, "menu_named")
def pick_heading(state: State, heading: str) -> State:
    if not (level := state.menu.level):
        return state
    for number, choice in enumerate(level.choices, 1):
        if choice.page and heading in (choice.label.name, choice.label.value):
            return pick(state, number)
    return menu.move(state.tell(menu.Notice.NO_SUCH_CHOICE), 0).in_passing(state)


def _is_about_the_question(state: State) -> bool:
    """Otherwise yes and no are about the choice that was just read."""
    level, *below = state.menu.levels
    if below or not state.question:
        return False
    return state.question.kind is not Asking.OFFER or level.choice.intent in (YES, NO)
