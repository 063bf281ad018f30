"""The dialogue's menu as an ARIA menu, and which keys the page is to pass on to the game."""

from string import ascii_letters
from typing import TypedDict

from voicemind.dialogue.intents import Do
from voicemind.dialogue.situation import Stage
from voicemind.frontends.board.messages import KEYS, encode
from voicemind.frontends.board.nodes import Element, Node, button, element
from voicemind.frontends.board.page import Page
from voicemind.frontends.menu_keys import is_switch, menu_intent
from voicemind.frontends.view import MenuView, View
from voicemind.language.understand import MODE_KEYS

_DIGITS = "0123456789"


class KeyState(TypedDict):
    digits: str  # Those that act at once, and so are not typed in the box.
    switch: bool  # Any key, click or button is the one switch.
    scanning: bool  # Without it, the switch is only on offer.
    not_switches: list[str]


def key_state(view: View) -> KeyState:
    if view.menu:
        digits = "".join(digit for digit in _DIGITS if menu_intent(digit, view))
    else:
        choosing = view.situation.stage is Stage.WELCOME and not view.situation.asking
        digits = "".join(MODE_KEYS) if choosing else ""
    named = KEYS | {letter: letter for letter in ascii_letters}
    spared = [name for name, key in named.items() if view.takes_switch and not is_switch(key, view)]
    return KeyState(
        digits=digits,
        switch=view.takes_switch,
        scanning=view.settings.scanning,
        not_switches=spared,
    )


def parts(view: View, page: Page, title_said: bool) -> dict[str, list[Node]]:
    control = page.control("menu_close" if view.menu else "menu")
    opener = button(
        control,
        page.control("menu").label,
        id="menu-button",
        aria_haspopup="menu",
        aria_expanded=view.menu is not None,
    )
    if not (menu := view.menu):
        return {"opener": [opener], "menu": []}
    name = page.label("your-answer") if title_said else menu.title
    return {
        "opener": [opener],
        "menu": _menu(menu, name, page, masked=menu.private and view.audible),
    }


def _menu(menu: MenuView, name: str, page: Page, masked: bool) -> list[Node]:
    """Each page of choices has its own id, so a screen reader enters it and says its title."""
    items = (_item(menu, number) for number in range(1, len(menu.choices) + 1))
    ways_out = (
        button(page.control(command), type="button", tabindex=-1)
        for command in ("menu_back", "menu_close")
    )
    selector = "div.masked" if masked else "div"
    return [
        element("p.title", name, aria_hidden=True),
        element(selector, *items, role="menu", aria_label=name, id=f"menu-{menu.key}"),
        element("div.buttons", *ways_out),
    ]


def _item(menu: MenuView, number: int) -> Element:
    choice = menu.choices[number - 1]
    return element(
        "div",
        choice.text,
        id=f"choice-{number}",
        role="menuitem" if choice.current is None else "menuitemradio",
        tabindex=0 if number == menu.number else -1,
        aria_checked=choice.current,
        aria_haspopup="menu" if choice.opens and menu.counted else None,
        aria_posinset=number,
        aria_setsize=len(menu.choices),
        data_intent=encode(Do("menu_pick", number=number, menu_key=menu.key)),
        data_point=encode(Do("point_at", number=number, menu_key=menu.key)),
    )
