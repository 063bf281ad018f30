"""Reading the board, and the player's notes."""

from collections import Counter
from dataclasses import replace

from voicemind.core.scoring import Row
from voicemind.dialogue.features.board import notes, review
from voicemind.language.narration.claims import alone, as_noted
from voicemind.language.narration.style import Style, direction, words_for
from voicemind.language.utterance import FreeText, Utterance, joined

BRAILLE_CELLS = 40


def braille_row(number: int, row: Row, style: Style, left: int = 0) -> str:
    """The fullest form that fits. The code stays spaced, for a reader that speaks it too."""
    initials = style.text("colour-initials").split()
    pegs = FreeText(" ".join(initials[int(d) - 1] if style.in_colours else d for d in row.guess))
    messages = ["braille-with-attempts"] if left else []
    for message in (*messages, "braille-long", "braille-short", "braille-shortest"):
        text = style.words(message, row, number=number, pegs=pegs, left=left).text
        if len(text) <= BRAILLE_CELLS:
            break
    return text


@words_for(review.RowRead)
def row_read(event: review.RowRead, style: Style) -> Utterance:
    printed = braille_row(event.number, event.row, style) if style.settings.braille else None
    return replace(style.message_of(event), printed=printed)


@words_for(review.TriedWhere)
def tried_where(event: review.TriedWhere, style: Style) -> Utterance:
    lines = [style.message_of(event, count=len(event.rows))]
    for number, row in event.rows:
        positions = [at for at, digit in enumerate(row.guess, 1) if digit == event.digit]
        lines.append(style.words("review-tried-in-row", row, number=number, positions=positions))
    return joined(lines)


@words_for(review.Compared)
def compared(event: review.Compared, style: Style) -> Utterance:
    old, new = event.rows
    lines = [
        style.words("review-row-was", row, number=number)
        for number, row in zip(event.numbers, event.rows, strict=True)
    ]
    changed = [at + 1 for at, digit in enumerate(old.guess) if digit != new.guess[at]]
    was, now = Counter(old.guess), Counter(new.guess)
    gone, come = (list(map(style.symbol, digits.elements())) for digits in (was - now, now - was))
    every = len(changed) == len(old.guess)
    lines.append(style.words("review-changes", positions=changed, all=every, gone=gone, come=come))
    halves = ("review-well-placed-moved", "review-misplaced-moved")
    for message, before, after in zip(halves, old.feedback, new.feedback, strict=True):
        change = direction(after - before)
        lines.append(style.words(message, before=before, after=after, change=change))
    return joined(lines)


@words_for(notes.Noted, notes.NotesDropped)
def notes_changed(event: notes.Noted | notes.NotesDropped, style: Style) -> Utterance:
    one, *others = event.claims
    return style.message_of(
        event,
        count=len(event.claims),
        claims=as_noted(event.claims, style) if others else alone(one, style),
        replaced=as_noted(event.replaced, style) if isinstance(event, notes.Noted) else None,
    )


@words_for(notes.NotesRead)
def notes_read(event: notes.NotesRead, style: Style) -> Utterance:
    return style.message_of(event, claims=as_noted(event.claims, style))
