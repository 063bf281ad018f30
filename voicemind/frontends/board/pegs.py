"""Pegs and pins. Each peg has a number and a shape as well as a colour, and pins have words."""

from voicemind.core.scoring import Feedback
from voicemind.frontends.board.nodes import Element, element, unseen
from voicemind.language import page
from voicemind.language.narration.style import Style


def _peg(look: str, face: str, colour: str = "") -> Element:
    shape = element("svg", element("use", href=f"#shape-{look}"), viewBox="0 0 100 100")
    named = [element("span.colour", colour)] if colour else []
    return element(
        "span.peg", shape, element("span.face", face), *named, data_look=look, aria_hidden=True
    )


HOLE = _peg("hole", "")
COVERED = _peg("covered", "?")


def peg(digit: str, style: Style) -> Element:
    return _peg(digit, digit, page.printed(style.symbol(digit)) if style.in_colours else "")


def peg_name(digit: str, style: Style) -> str:
    return f"{digit} {page.printed(style.symbol(digit))}" if style.in_colours else digit


def code(digits: str, style: Style) -> Element:
    pegs = (peg(digit, style) for digit in digits)
    return element("span.code", *pegs, unseen(page.printed(style.code(digits))))


def pin(kind: str) -> Element:
    return element(f"span.pin.{kind}")


def tray(*pins: Element) -> Element:
    return element("span.tray", *pins, aria_hidden=True, data_pins=len(pins))


def score(feedback: Feedback, length: int) -> Element:
    well, misplaced = feedback
    kinds = ["black"] * well + ["white"] * misplaced + ["none"] * (length - well - misplaced)
    words = element(
        "span.words",
        element("span", f"{page.well_placed(well)},"),
        " ",
        element("span", page.misplaced(misplaced)),
    )
    return element("span.score", tray(*map(pin, kinds)), words)
