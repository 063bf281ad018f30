"""The pages that give a code, a challenge number or a name, one digit or letter at a time."""

from string import ascii_uppercase, digits

from voicemind.core.challenge import digits_missing
from voicemind.dialogue.activities import HOLE
from voicemind.dialogue.intents import Do, Letters
from voicemind.dialogue.menus import Choice, Label, MenuLevel, Page
from voicemind.dialogue.records import NAME_LIMIT
from voicemind.dialogue.routes import ALL
from voicemind.dialogue.situation import NumberFor
from voicemind.dialogue.state import State


def peg(state: State, position: int, testing: bool = False) -> MenuLevel:
    """Each digit that is chosen goes into the one draft, so the board shows it."""
    pegs, hidden = state.activity.draft.pegs, state.situation.hidden
    is_last = position == state.rules.length
    following = Page("draft", (testing,)) if is_last else Page("peg", (position + 1, testing))
    offered = _next_digits(state, pegs[: position - 1].replace(HOLE, ""))
    choices = (
        Choice(Label("symbol", digit), Do("set_peg", digit=digit, position=position), following)
        for digit in offered
    )
    held = pegs[position - 1 : position]
    index = offered.index(held) if held in offered and not hidden else 0
    return MenuLevel(Label("position", position), tuple(choices), False, index, private=hidden)


def draft(state: State, testing: bool = False) -> MenuLevel:
    """A code that was made only to be tested does not lead with sending it."""
    send = Choice(Label("command", "send"), Do("send"))
    test = Choice(Label("test_draft"), Do("could_it_be"))
    change = Choice(Label("change_draft"), page=Page("peg", (1, testing)))
    choices = [test, change, send] if testing else [send, change, test]
    choices.append(Choice(Label("command", "clear"), Do("clear")))
    situation = state.situation
    taken = (each for each in choices if not each.intent or ALL.takes(each.intent, situation))
    title = Label("your_secret") if situation.hidden else Label("code", state.activity.draft.pegs)
    return MenuLevel(title, tuple(taken))


def reveal(state: State, start: str = "") -> MenuLevel:
    """While the player scores there is no draft, so the code is gathered in the pages' names."""
    is_last = len(start) + 1 == state.rules.length
    choices = (
        Choice(Label("symbol", digit), Do("reveal", code=start + digit))
        if is_last
        else Choice(Label("symbol", digit), page=Page("reveal", (start + digit,)))
        for digit in _next_digits(state, start)
    )
    return MenuLevel(Label("position", len(start) + 1), tuple(choices), counted=False)


def challenge(state: State, start: str = "") -> MenuLevel:
    kind = state.situation.number_for
    varies = kind is NumberFor.CHALLENGE  # Its first digits say how long it is.
    choices = (
        Choice(Label("digit", digit), page=Page("challenge", (start + digit,)))
        if (digits_missing(start + digit) if varies else len(start) + 1 < kind.length)
        else Choice(Label("digit", digit), Do(kind.command, number=start + digit))
        for digit in digits
    )
    title = Label("number_so_far", start) if start else Label("first_digit")
    return MenuLevel(title, tuple(choices), counted=False)


def name(state: State, start: str = "") -> MenuLevel:
    letters = [*ascii_uppercase, *" " * bool(start), *digits] if len(start) < NAME_LIMIT else []
    choices = (
        Choice(
            Label("space") if letter == " " else Label("letter", letter),
            page=Page("name", (start + letter,)),
        )
        for letter in letters
    )
    if not start:
        return MenuLevel(Label("first_letter"), tuple(choices), counted=False)
    done = Choice(Label("that_is_all"), Letters(start.lower(), start.strip().title()))
    return MenuLevel(Label("name_so_far", start), (done, *choices), counted=False)


def _next_digits(state: State, start: str) -> list[str]:
    """The digits that keep the code legal, or all if pegs set by hand have broken the rules."""
    legal = [digit for digit in state.rules.digits if not state.rules.flaw_in_start(start + digit)]
    return legal or list(state.rules.digits)
