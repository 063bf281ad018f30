"""The page's labelled parts, in the words of the pack's page.ftl."""

from collections.abc import Hashable, Iterable, Mapping

from voicemind.dialogue.intents import Do
from voicemind.frontends.board.nodes import (
    Attribute,
    Control,
    Element,
    Node,
    buttons,
    element,
    field,
    form,
)
from voicemind.language.narration.games import player_number
from voicemind.language.narration.style import Style
from voicemind.language.pack import dashed
from voicemind.language.utterance import Utterance, capitalised


def titled(words: Utterance) -> str:
    return capitalised(words).text


class Page(Style):
    """A `label` is the name of a message, less its opening "page-"."""

    def label(self, label: str, /, **given: object) -> str:
        return self.text(f"page-{label}", **given)

    def player(self, name: str) -> str:
        number = player_number(name)
        return name if number is None else self.label("player-number", number=number)

    def control(
        self, command: str, fields: str = "", called: str = "", name: str = "", **slots: Hashable
    ) -> Control:
        """A command's button, in the command's words unless the pack has a button message for it.

        Its form fills the slots in `fields`. "a=b" fills the slot a from the form's field b.
        """
        own = dashed(f"button-{called or command}")
        message = own if own in self.pack else dashed(f"command-{command}")
        label = titled(self.words(message, name=name, **slots))
        return Control(label, Do(command, **slots), fields)

    def buttons(self, *commands: str) -> Element:
        return buttons(map(self.control, commands))

    def text_form(self, label: str, slot: str, commands: Iterable[str]) -> Element:
        box = field(self.label(label), slot, required="")
        return form([box], (self.control(command, slot) for command in commands))

    def section(self, label: str, *children: Node, **given: object) -> Element:
        return element("section.card.item", element("h2", self.label(label, **given)), *children)

    def details(self, label: str, *children: Node, **attributes: Attribute) -> Element:
        return element("details", element("summary", self.label(label)), *children, **attributes)

    def choice(
        self, label: str, name: str, options: Mapping[str, str], chosen: str = ""
    ) -> Element:
        """`options` gives the text for each value."""
        listed = (
            element("option", text, value=value, selected="" if value == chosen else None)
            for value, text in options.items()
        )
        caption = element("span", self.label(label))
        return element("label", caption, element("select", *listed, name=name))

    def number_choice(self, label: str, name: str, numbers: Iterable[int]) -> Element:
        return self.choice(label, name, {str(number): str(number) for number in numbers})
