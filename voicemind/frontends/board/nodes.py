"""The page as a tree of plain data. The browser builds it node by node, so text stays text."""

from collections.abc import Iterable
from typing import NamedTuple

from voicemind.dialogue.intents import Do
from voicemind.frontends.board.messages import encode


class Element(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: list["Element | str"]


class Control(NamedTuple):
    """A button, and what it means. Its form fills the slots that are named in `fields`."""

    label: str
    intent: Do
    fields: str = ""


Node = Element | str
Attribute = str | int | bool | None


def element(selector: str, *children: Node, **attributes: Attribute) -> Element:
    """`element("p.note", text, aria_hidden=True)`. An attribute that is None is left out."""
    tag, *classes = selector.split(".")
    named = {
        name.strip("_").replace("_", "-"): str(value).lower()
        if isinstance(value, bool)
        else str(value)
        for name, value in attributes.items()
        if value is not None
    }
    return Element(tag, named | ({"class": " ".join(classes)} if classes else {}), list(children))


def unseen(text: str) -> Element:
    """Words for a screen reader, where the eye has a picture."""
    return element("span.unseen", text)


def button(control: Control, *face: Node, **attributes: Attribute) -> Element:
    """A button that shows its control's label, unless it is given another face."""
    intent, fields = encode(control.intent), control.fields or None
    return element(
        "button", *face or [control.label], data_intent=intent, data_fields=fields, **attributes
    )


def buttons(controls: Iterable[Control]) -> Element:
    return element("div.buttons", *map(button, controls))


def form(fields: Iterable[Element], controls: Iterable[Control]) -> Element:
    return element("form", element("div.fields", *fields), buttons(controls))


def setting_form(field: Element, controls: Iterable[Control]) -> Element:
    """Its field shows a value in use, and goes back to that once the player has left it."""
    return element("form.setting", *form([field], controls).children)


def field(label: str, name: str, **attributes: Attribute) -> Element:
    box = element("input", name=name, autocomplete="off", **attributes)
    return element("label", element("span", label), box)


def number_field(label: str, name: str, allowed: range, value: int) -> Element:
    return field(
        label, name, type="number", min=allowed[0], max=allowed[-1], value=value, required=""
    )


def bar(figure: str, share: float) -> Element:
    """A figure with its bar, so that a table of them is a chart and its own text equivalent."""
    drawn = element("svg", element("rect", width=f"{share:.1%}", height="100%"), aria_hidden=True)
    return element("span.bar", element("span", figure), drawn)


def table(
    selector: str, caption: Element, headings: Iterable[str], rows: Iterable[Iterable[Node]]
) -> Element:
    """Each row's first cell is its heading. The roles outlast a narrow layout's restyling."""
    head = (element("th", text, scope="col", role="columnheader") for text in headings)
    body = (
        element(
            "tr",
            element("th", first, scope="row", role="rowheader"),
            *(element("td", cell, role="cell") for cell in rest),
            role="row",
        )
        for first, *rest in rows
    )
    return element(
        selector,
        caption,
        element("thead", element("tr", *head, role="row"), role="rowgroup"),
        element("tbody", *body, role="rowgroup"),
        role="table",
    )
