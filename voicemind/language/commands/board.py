"""The commands that stand in for a board, a pencil and a friend: rows, drafts, notes and coach."""

from functools import partial

from voicemind.dialogue import intents
from voicemind.dialogue.intents import Rework, SimpleIntent
from voicemind.language.commands.command import Command, Key
from voicemind.language.wording import say

_PUT = "(change|set) position {position} to {digit}"
_SWAP = "swap [position|positions] {first} (and|with) {second}"
_SWAP_DIGITS = "swap (digits|colours) {digit} (and|with) {digits}"


def _rework(
    row: int | None = None,
    position: int | None = None,
    digit: str = "",
    digits: str = "",
    first: int | None = None,
    second: int = 0,
) -> Rework:
    if position is not None:
        return Rework(row, intents.Put(position, digit))
    if first is not None:
        return Rework(row, intents.Swap(first, second))
    return Rework(row, intents.Swap(int(digit), int(digits), digits=True) if digits else None)


# fmt: off
ROWS = (
    Command("history", SimpleIntent.HISTORY,
            ("history", "read the board", "all rows", "my guesses"),
            say("History reads every row."), typed=("board", "rows")),
    Command("row", intents.ReadRow, ("[read] row {row}",), say("Row three reads that row.")),
    Command("first_row", SimpleIntent.FIRST_ROW, ("first row",), say("First row reads the first."),
            key=Key.HOME),
    Command("last_row", SimpleIntent.LAST_ROW, ("last row", "last guess"),
            say("Last row reads the latest."), key=Key.END),
    Command("last_two_rows", SimpleIntent.LAST_TWO_ROWS, ("last two rows",),
            say("Last two rows reads both."), typed=("[the] last (two|2) (rows|guesses)",)),
    Command("best_row", SimpleIntent.BEST_ROW, ("best row", "best guess"),
            say("Best row reads the one that scored most.")),
    Command("previous_row", SimpleIntent.PREVIOUS_ROW, ("previous row", "previous"),
            say("Previous row steps back."), key=Key.UP),
    Command("next_row", SimpleIntent.NEXT_ROW, ("next row", "next"), say("Next row steps on."),
            key=Key.DOWN),
    Command("previous_position", SimpleIntent.PREVIOUS_POSITION, ("previous position",),
            say("Previous position moves left in that row."), key=Key.LEFT),
    Command("next_position", SimpleIntent.NEXT_POSITION, ("next position",),
            say("Next position moves right."), key=Key.RIGHT),
    Command("position", intents.ReadPosition,
            ("position {position}", "what (have i tried|did i try) (in|at) position {position}"),
            say("Position two gives what you have tried there.")),
    Command("digit", intents.FindDigit, ("where (did i try|have i tried) {digit}", "digit {digit}"),
            say("Where did I try five finds a digit.")),
    Command("untried", SimpleIntent.UNTRIED,
            ("untried [digits]", "(which|what) [digits|colours] (haven't i|have i not) tried"),
            say("Untried gives the digits you have not used.")),
)

DRAFTS = (
    Command("reuse", _rework, ("reuse row {row}", f"reuse row {{row}} but ({_SWAP}|{_PUT})"),
            say("Reuse row two makes it your draft.")),
    Command("same_again", lambda **edit: _rework(Rework.LAST, **edit),
            (f"same again [but ({_SWAP}|{_PUT})]",),
            say("Same again starts from your last row, and takes a change."),
            typed=(f"same again [but] ({_SWAP}|{_SWAP_DIGITS}|{_PUT})",)),
    Command("swap", _rework, (_SWAP,), say("Swap one and three swaps those positions."),
            typed=(_SWAP_DIGITS,)),
    Command("change", _rework, (_PUT,), say("Change position two to five changes one digit.")),
    Command("read_draft", SimpleIntent.READ_DRAFT, ("read it back", "my draft"),
            say("Read it back reads the draft."), typed=("draft",)),
    Command("send", SimpleIntent.SEND, ("send [it]", "submit"), say("Send submits it.")),
    Command("delete", SimpleIntent.DELETE, ("delete", "backspace"),
            say("Delete drops its last digit.")),
    Command("clear", SimpleIntent.CLEAR, ("clear [it]",), say("Clear drops all of it.")),
)

NOTES = (
    Command("rule_out", partial(intents.Note, present=False),
            ("rule out {digits}", "{digits} (is|are) (out|not in)"),
            say("Rule out seven notes a digit that is not in the code.")),
    Command("rule_in", intents.Note, ("{digits} (is|are) in [the code]",),
            say("Three is in notes one that is.")),
    Command("place", lambda position, digit: intents.Note(digit, True, position),
            ("position {position} is {digit}",), say("Position one is four notes its place.")),
    Command("unplace", lambda position, digit: intents.Note(digit, False, position),
            ("position {position} (is not|isn't) {digit}",),
            say("Position one is not four notes where it is not.")),
    Command("notes", SimpleIntent.NOTES, ("my notes", "read [my] notes"),
            say("My notes reads them."), typed=("notes",)),
    Command("undo", SimpleIntent.UNDO, ("undo [that|note]",),
            say("Undo takes back the last change to them.")),
    Command("clear_notes", SimpleIntent.CLEAR_NOTES, ("forget [my] notes",),
            say("Forget my notes drops them all."), typed=("clear [my] notes",)),
)

COACH = (
    Command("could_it_be", intents.CouldItBe, ("could it be {code}",),
            say("Could it be, then a code, checks it against the clues for free.")),
    Command("how_many", SimpleIntent.HOW_MANY, ("how many [codes] are left", "how many codes"),
            say("How many are left counts the codes still possible."),
            typed=("how many [codes] [left]",)),
    Command("hint", SimpleIntent.HINT, ("hint", "give me a hint", "another hint"),
            say("Hint gives a fact, then a stronger one, then a guess. Hints cost points."),
            key=Key.F4),
    Command("check_notes", SimpleIntent.CHECK_NOTES, ("check [my] notes",),
            say("Check my notes finds one that the clues contradict.")),
    Command("review", SimpleIntent.REVIEW, ("review [the game]",),
            say("Review, after a game, tells how it went.")),
)
# fmt: on
