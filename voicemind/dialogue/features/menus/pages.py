"""Makes each page of the menu, from the commands, the settings and the moment."""

from collections.abc import Callable

from msgspec.structs import replace

from voicemind.dialogue.features.menus import command_pages, digit_pages, setting_pages, top_page
from voicemind.dialogue.intents import Do
from voicemind.dialogue.menus import Choice, Label, MenuLevel, Page
from voicemind.dialogue.state import State

# By a page's kind. Each is given the state, and then the page's values.
_BUILDERS: dict[str, Callable[..., MenuLevel]] = {
    "top": top_page.top,
    "others": top_page.others,
    "section": top_page.section,
    "topic": command_pages.topic,
    "form": command_pages.form,
    "peg": digit_pages.peg,
    "draft": digit_pages.draft,
    "reveal": digit_pages.reveal,
    "challenge": digit_pages.challenge,
    "name": digit_pages.name,
    "groups": setting_pages.groups,
    "group": setting_pages.group,
    "values": setting_pages.values,
}
_BACK = Choice(Label("back"), Do("menu_back"))


def build(state: State, page: Page) -> MenuLevel:
    level = _BUILDERS[page.kind](state, *page.values)
    needs_back = not level.choices or (state.settings.scanning and page != Page())
    return replace(level, page=page, choices=(*level.choices, *[_BACK] * needs_back))
