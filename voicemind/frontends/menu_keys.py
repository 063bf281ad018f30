"""What a key means to the menu, on a terminal and on the board alike."""

from voicemind.dialogue.intents import Intent, JumpTo, PointAt, SimpleIntent, is_taken
from voicemind.frontends.keys import Edit
from voicemind.frontends.view import MenuView, View
from voicemind.language.commands.command import Key

_MOVES: dict[object, Intent] = {Key.UP: SimpleIntent.MENU_UP, Key.DOWN: SimpleIntent.MENU_DOWN}
_WHILE_OPEN: dict[object, Intent] = {
    **_MOVES,
    Key.HOME: PointAt(1),
    Key.LEFT: SimpleIntent.MENU_BACK,
    Key.ESCAPE: SimpleIntent.MENU_BACK,
    Key.TAB: SimpleIntent.MENU_CLOSE,
}
_ANSWERING = (*_MOVES, Key.TAB, Key.ESCAPE)


def is_switch(key: Key | Edit | str, view: View) -> bool:
    """While scanning is only on offer, the keys that would answer or start a word still do."""
    types = isinstance(key, str) and (key.isalpha() or view.menu is not None)
    return view.takes_switch and (view.settings.scanning or not (types or key in _ANSWERING))


def menu_intent(key: Key | Edit | str, view: View) -> Intent | None:
    """For a key that is pressed on an empty line. None, if it is not the menu's."""
    if is_switch(key, view):
        return SimpleIntent.SWITCH
    if key is Edit.ENTER:
        return SimpleIntent.MENU_CHOOSE
    if view.menu:
        return _in_menu(key, view.menu, view)
    if key is Key.TAB or (key in _MOVES and not is_taken(SimpleIntent.NEXT_ROW, view.situation)):
        return SimpleIntent.MENU
    return None


def _in_menu(key: Key | Edit | str, menu: MenuView, view: View) -> Intent | None:
    if key is Key.END:
        return PointAt(len(menu.choices))
    if key is Key.RIGHT:
        opens = menu.choices[menu.number - 1].opens
        return SimpleIntent.MENU_CHOOSE if opens else PointAt(menu.number)
    if not isinstance(key, str):
        return _WHILE_OPEN.get(key)
    # Where no choice is a number, a digit starts a typed code. A secret's is never echoed.
    numbered = any(choice.text[:1].isdigit() for choice in menu.choices)
    if key.isdigit() and (view.situation.hidden or not numbered):
        return None
    return JumpTo(key)
