"""The game view's cards for thinking: the coach with its hints so far, and the player's notes."""

from voicemind.dialogue.situation import Stage
from voicemind.frontends.board import pegs
from voicemind.frontends.board.nodes import Element, Node, element, form
from voicemind.frontends.board.page import Page, titled
from voicemind.frontends.view import View
from voicemind.language.narration.claims import alone
from voicemind.language.narration.coach import hint_in_words
from voicemind.language.utterance import Utterance


def coach(view: View, page: Page) -> list[Node]:
    if view.situation.stage is not Stage.PLAYING:
        return []
    fields = _peg("about-peg", "digit", page), _position("about-position", "position", page)
    questions = [page.control(name, "digit") for name in ("ask_digit", "ask_places", "digit")]
    asking = page.details(
        "ask-the-coach",
        form(fields, [*questions, page.control("ask_position", "position")]),
        page.buttons("compare", "which_ones", "suggest", "last_hint", "judge", "what_now"),
        page.buttons("guide_off" if view.settings.guided else "guide_on", "gentle_on"),
        id="coach",
    )
    return _card("hints", [hint_in_words(hint, page) for hint in view.hints], asking, page)


def notes(view: View, page: Page) -> list[Node]:
    if view.situation.stage is not Stage.PLAYING:
        return []
    plain = form(
        (_peg("peg", "digits", page), _position("position", "position", page)),
        (
            *(page.control(name, "digits") for name in ("rule_in", "rule_out")),
            *(page.control(name, "digit=digits position") for name in ("place", "unplace")),
        ),
    )
    finer = form(
        (
            _peg("or-peg", "other_digit", page),
            _position("or-position", "other_position", page),
            _position("copies", "copies", page),
        ),
        (
            page.control("one_of", "digits other_digit"),
            page.control("either_place", "digit=digits position other_position"),
            page.control("copies", "digit=digits copies"),
        ),
    )
    # One form, since the finer notes need the first two fields as well.
    pencil = element("form", *plain.children, *finer.children)
    actions = page.buttons("check_notes", "undo", "clear_notes")
    claims = [page.words("sentence", words=alone(claim, page)) for claim in view.notes]
    return _card("notes", claims, page.details("make-a-note", pencil, actions, id="pencil"), page)


def _card(heading: str, lines: list[Utterance], tools: Element, page: Page) -> list[Node]:
    items = (element("li", titled(line)) for line in lines)
    kept = [element("h2", page.label(heading)), element("ul", *items)] if lines else []
    return [element("div.card.notes", *kept, tools)]


def _peg(label: str, name: str, page: Page) -> Element:
    names = {digit: pegs.peg_name(digit, page) for digit in page.rules.digits}
    return page.choice(label, name, names)


def _position(label: str, name: str, page: Page) -> Element:
    return page.number_choice(label, name, range(1, page.rules.length + 1))
