"""Pegs and pins. Each peg has a number and a shape as well as a colour, and pins have words."""

from voicemind.core.scoring import Feedback
from voicemind.frontends.board.nodes import Element, element, unseen
from voicemind.frontends.board.page import Page


def _peg(look: str, face: str, colour: str = "") -> Element:
    shape = element("svg", element("use", href=f"#shape-{look}"), viewBox="0 0 100 100")
    named = [element("span.colour", colour)] if colour else []
    return element(
        "span.peg", shape, element("span.face", face), *named, data_look=look, aria_hidden=True
    )


HOLE = _peg("hole", "")
COVERED = _peg("covered", "?")


def peg(digit: str, page: Page) -> Element:
    return _peg(digit, digit, page.symbol(digit).text if page.in_colours else "")


def peg_name(digit: str, page: Page) -> str:
    return f"{digit} {page.symbol(digit).text}" if page.in_colours else digit


def code(digits: str, page: Page) -> Element:
    pegs = (peg(digit, page) for digit in digits)
    return element("span.code", *pegs, unseen(page.code(digits).text))


def pin(kind: str) -> Element:
    return element(f"span.pin.{kind}")


def tray(*pins: Element) -> Element:
    return element("span.tray", *pins, aria_hidden=True, data_pins=len(pins))


def score(feedback: Feedback, page: Page) -> Element:
    (well, misplaced), length = feedback, page.rules.length
    kinds = ["black"] * well + ["white"] * misplaced + ["none"] * (length - well - misplaced)
    words = element(
        "span.words",
        element("span", page.label("well-placed-count", well_placed=well)),
        " ",
        element("span", page.label("misplaced-count", misplaced=misplaced)),
    )
    return element("span.score", tray(*map(pin, kinds)), words)
