"""Words for the player's notes."""

from collections.abc import Sequence

from voicemind.core.claims import Contains, Placed, Statement
from voicemind.dialogue.features.board import notes
from voicemind.language.narration.style import Style, Wordings, error, nths
from voicemind.language.utterance import Utterance
from voicemind.language.wording import joined, say, sentences

wordings = Wordings()
wordings[notes.Notice.TOO_MANY] = error(
    say("I can hold a hundred notes, and no more. Undo one, or forget them all.")
)


def in_one_breath(claims: Sequence[Statement], style: Style) -> Utterance:
    """Grouped, since seven digits ruled out should not be seven clauses."""
    plain = [claim for claim in claims if isinstance(claim, Contains)]
    placed = sorted((c for c in claims if isinstance(c, Placed)), key=lambda c: c.position)
    clauses = [style.claim(claim) for claim in placed if claim.present]
    for present, where in ((True, say("in")), (False, say("out"))):
        if digits := sorted({claim.digit for claim in plain if claim.present is present}):
            verb = say("are") if digits[1:] else say("is")
            clauses.append(say("{} {} {}", style.symbols(digits), verb, where))
    for digit in sorted({claim.digit for claim in placed if not claim.present}):
        barred = (c.position for c in placed if c.digit == digit and not c.present)
        clauses.append(say("{} is not {}", style.symbol(digit), nths(barred)))
    clauses += [style.claim(c) for c in claims if not isinstance(c, Contains | Placed)]
    if len(clauses) < 2:
        return joined(clauses)
    if len(clauses) == 2:
        return say("{}, and {}", *clauses)
    # A clause may end with a digit and the next begin with one, so they need a clear pause.
    return say("{}; and {}", joined(clauses[:-1], "; "), clauses[-1])


@wordings.of(notes.Noted)
def noted(event: notes.Noted, style: Style) -> Utterance:
    one, *others = event.claims
    new = say("Noted: {}.", in_one_breath(event.claims, style) if others else style.claim(one))
    if not event.replaced:
        return new
    return say("{} That replaces your note that {}.", new, in_one_breath(event.replaced, style))


@wordings.of(notes.NotesDropped)
def notes_dropped(event: notes.NotesDropped, style: Style) -> Utterance:
    if event.claims[1:]:
        return say("I threw away your notes that {}.", in_one_breath(event.claims, style))
    return say("I threw away your note that {}.", style.claim(event.claims[0]))


@wordings.of(notes.Notice.UNDO_HELPS)
def undo_helps(style: Style) -> Utterance:
    return say("If that was a mistake, {} undo.", style.give)


@wordings.of(notes.NotesRead)
def notes_read(event: notes.NotesRead, style: Style) -> Utterance:
    undone = [say("Undone.")] if event.undone else []
    if not event.claims:
        return sentences(*undone, say("You have no notes."))
    return sentences(*undone, say("Your notes say that {}.", in_one_breath(event.claims, style)))


@wordings.of(notes.Notice.TOO_MANY_COPIES)
def too_many_copies(style: Style) -> Utterance:
    return error(say("The code is only {} long.", style.units(style.rules.length)))
