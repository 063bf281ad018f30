"""The game view's cards for thinking: the coach with its hints so far, and the player's notes."""

from voicemind.dialogue.situation import Stage
from voicemind.frontends.board import pegs
from voicemind.frontends.board.nodes import Node, buttons, choice, element, form
from voicemind.frontends.view import View
from voicemind.language import page
from voicemind.language.narration.claims import alone
from voicemind.language.narration.coach import hint_in_words
from voicemind.language.narration.style import Style


def coach(view: View, style: Style) -> list[Node]:
    if view.situation.stage is not Stage.PLAYING:
        return []
    told = [element("li", page.sentence(hint_in_words(hint, style))) for hint in view.hints]
    kept = [element("h2", page.HINTS), element("ul", *told)] if told else []
    digits, positions = _choices(style)
    fields = (
        choice(page.ABOUT_PEG, "digit", digits),
        choice(page.ABOUT_PLACE, "position", positions),
    )
    asking = element(
        "details",
        element("summary", page.ASK_THE_COACH),
        form(fields, page.QUESTIONS),
        buttons(page.COACH_ACTIONS),
        id="coach",
    )
    return [element("div.card.notes", *kept, asking)]


def notes(view: View, style: Style) -> list[Node]:
    if view.situation.stage is not Stage.PLAYING:
        return []
    claims = [element("li", page.sentence(alone(claim, style))) for claim in view.notes]
    kept = [element("h2", page.NOTES), element("ul", *claims)] if claims else []
    digits, positions = _choices(style)
    fields = choice(page.PEG, "digits", digits), choice(page.POSITION, "position", positions)
    finer = (
        choice(page.OR_PEG, "other_digit", digits),
        choice(page.OR_POSITION, "other_position", positions),
        choice(page.COPIES, "copies", positions),
    )
    pencil = element(  # One form, since the finer notes need the first two fields as well.
        "form",
        *form(fields, page.NOTE_MAKERS).children,
        *form(finer, page.FINER_NOTE_MAKERS).children,
    )
    summary = element("summary", page.MAKE_A_NOTE)
    making = element("details", summary, pencil, buttons(page.NOTE_ACTIONS), id="pencil")
    return [element("div.card.notes", *kept, making)]


def _choices(style: Style) -> tuple[dict[str, str], dict[str, str]]:
    digits = {digit: pegs.peg_name(digit, style) for digit in style.rules.digits}
    return digits, {str(number): str(number) for number in range(1, style.rules.length + 1)}
