"""The commands that stand in for a board, a pencil and a friend: rows, drafts, notes and coach."""

from functools import partial

from voicemind.dialogue import intents
from voicemind.dialogue.intents import Do, Rework
from voicemind.language.commands.command import Command, Key
from voicemind.language.wording import say

_PUT = "(change|set) position {position} to {digit}"
_PUT_FOR = "change the {old} to a {digit}"
_SWAP = "swap [position|positions] {first} (and|with) {second}"
_SWAP_DIGITS = "swap (digits|colours) {digit} (and|with) {digits}"


def _rework(
    row: int | None = None,
    position: int | None = None,
    digit: str = "",
    digits: str = "",
    first: int | None = None,
    second: int = 0,
    old: str = "",
) -> Rework:
    if old:
        return Rework(row, intents.Put(0, digit, old))
    if position is not None:
        return Rework(row, intents.Put(position, digit))
    if first is not None:
        return Rework(row, intents.Swap(first, second))
    return Rework(row, intents.Swap(int(digit), int(digits), digits=True) if digits else None)


def _place(present: bool, digit: str, position: int = 0, nth: int | None = None) -> intents.Note:
    return intents.Note(digit, present, nth or position)


def _places(present: bool, digit: str, **nths: int) -> intents.NotePlaces:
    return intents.NotePlaces(digit, "".join(map(str, nths.values())), present)


def _one_of(position: int | None = None, **choices: str) -> intents.NoteOneOf:
    return intents.NoteOneOf("".join(choices.values()), position)


def _copies(copies: int = 1, plural: str = "", digit: str = "") -> intents.NoteCopies:
    return intents.NoteCopies(plural or digit, copies)


# fmt: off
ROWS = (
    Command("history", Do("history"),
            ("history", "read the board", "all rows", "my guesses"),
            say("history"),
            say("I read every guess so far, with its score. Each one is called a row."),
            typed=("board", "rows")),
    Command("row", intents.ReadRow, ("[read] row {row}",),
            say("row three"), say("I read your third guess and its score.")),
    Command("first_row", Do("first_row"), ("first row",),
            say("first row"), say("I read your first guess."),
            key=Key.HOME),
    Command("last_row", Do("last_row"), ("last row", "last guess"),
            say("last row"), say("I read your latest guess."),
            key=Key.END),
    Command("last_two_rows", Do("last_two_rows"), ("last two rows",),
            say("last two rows"), say("I read your two latest guesses."),
            typed=("[the] last (two|2) (rows|guesses)",)),
    Command("compare", intents.CompareRows,
            ("compare rows {row} and {other_row}", "compare [the] last two rows"),
            say("compare rows two and four"),
            say("I tell you what changed between them, and how the score moved."),
            typed=("compare [row|rows] {row} (and|with|to) [row] {other_row}", "compare [rows]")),
    Command("best_row", Do("best_row"), ("best row", "best guess"),
            say("best row"), say("I read the guess that scored most.")),
    Command("previous_row", Do("previous_row"), ("previous row", "previous"),
            say("previous row"), say("I go back one row and read it."),
            key=Key.UP),
    Command("next_row", Do("next_row"), ("next row", "next"),
            say("next row"), say("I go on one row and read it."),
            key=Key.DOWN),
    Command("previous_position", Do("previous_position"), ("previous position",),
            say("previous position"), say("I read the digit before, in the same row."),
            key=Key.LEFT),
    Command("next_position", Do("next_position"), ("next position",),
            say("next position"), say("I read the digit after, in the same row."),
            key=Key.RIGHT),
    Command("position", intents.ReadPosition,
            ("position {position}", "what (have i tried|did i try) (in|at) position {position}"),
            say("position two"), say("I tell you what you have tried in the second position.")),
    Command("digit", intents.FindDigit, ("where (did i try|have i tried) {digit}", "digit {digit}"),
            say("where did I try five"),
            say("I tell you which rows have a five, where, and their scores.")),
    Command("untried", Do("untried"),
            ("untried [digits]", "(which|what) [digits|colours] (haven't i|have i not) tried"),
            say("untried digits"), say("I name the digits that you have not used yet.")),
)

DRAFTS = (
    Command("reuse", _rework, ("reuse row {row}", f"reuse row {{row}} but ({_SWAP}|{_PUT})"),
            say("reuse row two"),
            say("I copy that row as a draft. A draft is a guess that you can change before you "
                "send it."),
            typed=(f"reuse row {{row}} but ({_SWAP_DIGITS}|{_PUT_FOR})",)),
    Command("same_again", lambda **edit: _rework(Rework.LAST, **edit),
            (f"same again [but ({_SWAP}|{_PUT})]",),
            say("same again"), say("I copy your last guess as a draft."),
            typed=(f"same again [but] ({_SWAP}|{_SWAP_DIGITS}|{_PUT}|{_PUT_FOR})",)),
    Command("swap", _rework, (_SWAP,),
            say("swap one and three"), say("The first and third digits change places."),
            typed=(_SWAP_DIGITS,)),
    Command("change", _rework, (_PUT,),
            say("change position two to five"), say("I make the second digit a five."),
            typed=(_PUT_FOR,)),
    Command("read_draft", Do("read_draft"), ("read it back", "my draft"),
            say("read it back"), say("I read your draft."),
            typed=("draft",)),
    Command("send", Do("send"), ("send [it]", "submit"),
            say("send it"), say("I play your draft as a guess.")),
    Command("delete", Do("delete"), ("delete", "backspace"),
            say("delete"), say("I take away the last digit of your draft.")),
    Command("clear", Do("clear"), ("clear [it]",),
            say("clear"), say("I throw the whole draft away.")),
)

NOTES = (
    Command("rule_out", partial(intents.Note, present=False),
            ("rule out {digits}", "{digits} (is|are) (out|not in)"),
            say("rule out seven"), say("I make a note that the code has no seven.")),
    Command("rule_in", intents.Note, ("{digits} (is|are) in [the code]",),
            say("three is in"), say("I make a note that the code has a three.")),
    Command("place", partial(_place, True), ("position {position} is {digit}", "{digit} is {nth}"),
            say("position one is four"), say("I make a note that the code starts with four.")),
    Command("unplace", partial(_place, False),
            ("position {position} (is not|isn't) {digit}", "{digit} is not {nth}"),
            say("position one is not four"),
            say("I make a note that the code does not start with four.")),
    Command("either_place", partial(_places, True), ("{digit} is {nth} or {other_nth}",),
            say("three is first or second"),
            say("I make a note that a three is in one of those positions."),
            typed=("{digit} is [either] {nth} [or] {other_nth} or {third_nth}",
                   "{digit} is either {nth} or {other_nth}")),
    Command("neither_place", partial(_places, False), ("{digit} is not {nth} or {other_nth}",),
            say("three is not third or fourth"),
            say("I make a note that neither of those positions has a three."),
            typed=("{digit} (is not|isn't|is neither) {nth} (or|nor) {other_nth}",
                   "{digit} (is not|isn't) {nth} [or] {other_nth} or {third_nth}")),
    Command("one_of", _one_of,
            ("one of {digit} or {other_digit} [is in]",
             "position {position} is {digit} or {other_digit}"),
            say("one of two or three"),
            say("I make a note that the code has at least one of those."),
            typed=("(one of|either) {digits} or {other_digit} [is in [the code]]",
                   "{digits} or {other_digit} is in [the code]",
                   "position {position} is [either] {digits} or {other_digit}")),
    Command("copies", _copies, ("there are {copies} {plural}", "there is only one {digit}"),
            say("there are two fives"), say("I make a note that the code has just that many."),
            typed=("there are [exactly|only|just] {copies} ({plural}|{digit})",
                   "there is (exactly|just) one {digit}")),
    Command("notes", Do("notes"), ("my notes", "read [my] notes"),
            say("my notes"), say("I read your notes."),
            typed=("notes",)),
    Command("undo", Do("undo"), ("undo [that|note]",),
            say("undo"), say("I take back the last change to your notes.")),
    Command("clear_notes", Do("clear_notes"), ("forget [my] notes",),
            say("forget my notes"), say("I throw all your notes away."),
            typed=("clear [my] notes",)),
)

COACH = (
    Command("could_it_be", intents.CouldItBe, ("could it be {code}",),
            say("could it be one two three four"),
            say("I tell you if that code fits your clues. It does not use up a guess."),
            typed=("could it be [that|this]",)),
    Command("how_many", Do("how_many"), ("how many [codes] are left", "how many codes"),
            say("how many are left"), say("I count the codes that still fit your clues."),
            typed=("how many [codes] [left]",)),
    Command("hint", Do("hint"), ("hint", "give me a hint", "another hint"),
            say("hint"),
            say("I tell you something that you could work out or, failing that, a guess to try. "
                "Each hint costs a fifth of your points."),
            key=Key.F4),
    Command("why", Do("why"), ("why", "why is that", "next step"),
            say("why"), say("I give the reason for a hint, one step at a time. It is free.")),
    Command("last_hint", Do("last_hint"), ("last hint", "repeat the hint"),
            say("last hint"), say("I say it again, for free.")),
    Command("suggest", Do("suggest"), ("suggest a guess",),
            say("suggest a guess"), say("I give you a good one to try. It counts as a hint.")),
    Command("ask_digit", intents.AskDigit, ("is there a {digit}",),
            say("is there a five"),
            say("I tell you, if the clues show it. Anything that I must work out counts as a "
                "hint."),
            typed=("is there [an|any] {digit}", "is {digit} in the code")),
    Command("ask_places", intents.AskPlaces, ("where can {digit} go",),
            say("where can three go"), say("I name the positions that are still open to it."),
            typed=("where (can|could|does) [a|an|the] {digit} (go|be)",)),
    Command("ask_position", intents.AskPosition, ("what could position {position} be",),
            say("what could position one be"), say("I name what could still go there."),
            typed=("what (can|could) (go|be) (in|at) position {position}",
                   "what can position {position} be")),
    Command("which_ones", Do("which_ones"), ("which ones", "which codes are left"),
            say("which ones"), say("I read the codes that still fit, if there are ten or fewer."),
            typed=("which [ones] are (left|possible)",)),
    Command("check_notes", Do("check_notes"), ("check [my] notes",),
            say("check my notes"), say("I tell you if the clues show that a note is wrong.")),
    Command("review", Do("review"), ("review [the game]",),
            say("review"),
            say("After a game, I tell you what went well, and what would have helped.")),
)
# fmt: on
