"""What a key means to the menu, on a terminal and on the board alike."""

from voicemind.dialogue.command_table import is_taken
from voicemind.dialogue.commands import Key
from voicemind.dialogue.intents import SWITCH, Do, Intent
from voicemind.frontends.keys import EditKey
from voicemind.frontends.view import MenuView, View
from voicemind.language.reader.line import plain

_MOVES: dict[object, Intent] = {Key.UP: Do("menu_up"), Key.DOWN: Do("menu_down")}
_WHILE_OPEN: dict[object, Intent] = {
    **_MOVES,
    Key.HOME: Do("point_at", number=1),
    Key.LEFT: Do("menu_back"),
    Key.ESCAPE: Do("menu_back"),
    Key.TAB: Do("menu_close"),
}
_ANSWERING = (*_MOVES, Key.TAB, Key.ESCAPE)


def is_switch(key: Key | EditKey | str, view: View) -> bool:
    """While scanning is only on offer, the keys that would answer or start a word still do."""
    types = isinstance(key, str) and (key.isalpha() or view.menu is not None)
    return view.takes_switch and (view.settings.scanning or not (types or key in _ANSWERING))


def menu_intent(key: Key | EditKey | str, view: View) -> Intent | None:
    """What a key on an empty line means to the menu, or None if it is not the menu's."""
    if is_switch(key, view):
        return SWITCH
    if key is EditKey.ENTER:
        return Do("menu_choose")
    if view.menu and not (key is Key.ESCAPE and view.working):  # Then it stops the work.
        return _in_menu(key, view.menu, view)
    if key is Key.TAB or (key in _MOVES and not is_taken(Do("next_row"), view.situation)):
        return Do("menu")
    return None


def _in_menu(key: Key | EditKey | str, menu: MenuView, view: View) -> Intent | None:
    if key is Key.END:
        return Do("point_at", number=len(menu.choices))
    if key is Key.RIGHT:
        opens = menu.choices[menu.number - 1].opens
        return Do("menu_choose") if opens else Do("point_at", number=menu.number)
    if not isinstance(key, str):
        return _WHILE_OPEN.get(key)
    # Where no choice is a number, a digit starts a typed code. A secret's is never echoed.
    numbered = any(choice.text[:1].isdigit() for choice in menu.choices)
    if key.isdigit() and (view.situation.hidden or not numbered):
        return None
    return jump_to(key, menu)


def jump_to(letter: str, menu: MenuView) -> Do:
    """The jump to the next choice that starts with this letter, if there is one."""
    numbers = [*range(menu.number + 1, len(menu.choices) + 1), *range(1, menu.number + 1)]
    fitting = (n for n in numbers if menu.choices[n - 1].text.casefold().startswith(plain(letter)))
    return Do("jump", number=next(fitting, None))
