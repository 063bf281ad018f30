"""A row of the board that fits one braille line."""

from voicemind.core.scoring import Row
from voicemind.language.codes import COLOUR_INITIALS
from voicemind.language.narration.style import Style

CELLS = 40


def braille_row(number: int, row: Row, style: Style, attempts_left: int = 0) -> str:
    """The fullest form that fits. The code stays spaced, for a reader that speaks it too."""
    code = " ".join(COLOUR_INITIALS[int(d) - 1] if style.in_colours else d for d in row.guess)
    well, misplaced = row.feedback
    left = f", {attempts_left} left" if attempts_left else ""
    forms = (
        f"{code}: {well} well, {misplaced} misplaced{left}" if left else "",
        f"Row {number}: {code}, {well} well, {misplaced} misplaced",
        f"{number}: {code}, {well} well {misplaced} misplaced",
        f"{number}: {code}, {well} and {misplaced}",
    )
    return next(form for form in forms if 0 < len(form) <= CELLS)
