"""Hints, answers to questions about the code, and the look back at a game."""

from voicemind.core.claims import Contains
from voicemind.core.scoring import Feedback, Row, score
from voicemind.dialogue.features.coaching import coach, hints, knowing
from voicemind.dialogue.records import Hint
from voicemind.language.narration.claims import alone, as_noted, by_kind, together
from voicemind.language.narration.style import Style, words_for
from voicemind.language.pack import name_of
from voicemind.language.utterance import Utterance, joined
from voicemind.solver.results import (
    Candidates,
    Deduction,
    Overlooked,
    Places,
    Praise,
    Presence,
    Sharper,
    Shortlist,
)

_MOST_NAMED = 4


@words_for(hints.Suggested)
def suggested(event: hints.Suggested, style: Style) -> Utterance:
    hint = event.hint
    if hint.codes == 1:
        return style.words("hint-try-only", hint)
    tested = hint.settles or hint.untried
    if 0 < len(tested) <= _MOST_NAMED:
        return style.words("hint-try-to-test", hint, digits=tested)
    return style.words("hint-try-to-sort", hint)


@words_for(hints.GuessExplained)
def guess_explained(event: hints.GuessExplained, style: Style) -> Utterance:
    settles = [style.words("hint-settles", digits=event.hint.settles)] * bool(event.hint.settles)
    return joined([style.message_of(event), *settles])


def hint_in_words(hint: Hint, style: Style) -> Utterance:
    if hint.codes:
        return _codes(Shortlist(len(hint.codes), hint.codes), style)
    if hint.guess:
        return style.words("hint-try", hint)
    one, *others = hint.claims
    fact = as_noted(hint.claims, style) if others else alone(one, style)
    return style.words("sentence", words=fact)


@words_for(hints.HintRecalled)
def hint_recalled(event: hints.HintRecalled, style: Style) -> Utterance:
    """A fact stays true, but a guess or a list was for the rows of its time."""
    hint = event.hint
    opening = style.message_of(event, after=hint.rows if hint.guess or hint.codes else 0)
    return joined([opening, hint_in_words(hint, style)])


@words_for(coach.NoteRefuted)
def note_refuted(event: coach.NoteRefuted, style: Style) -> Utterance:
    return style.message_of(event, note=alone(event.note, style))


@words_for(coach.CouldNotBe)
def could_not_be(event: coach.CouldNotBe, style: Style) -> Utterance:
    return style.message_of(event, **_difference(event.would_score, event.scored))


def _difference(would: Feedback, did: Feedback) -> dict[str, object]:
    if would.well_placed != did.well_placed:
        return {"differs": "well-placed", "would": would.well_placed, "did": did.well_placed}
    return {"differs": "misplaced", "would": would.misplaced, "did": did.misplaced}


@words_for(knowing.Known)
def known(event: knowing.Known, style: Style) -> Utterance:
    summary = event.summary
    counted = {claim.digit for claim in summary.counts}
    claims: list[Deduction] = [
        *summary.fixed,
        *(Contains(digit) for digit in summary.present if digit not in counted),
        *(Contains(digit, False) for digit in summary.absent),
        *summary.counts,
        *summary.ruled_out,
    ]
    lines = [style.words("sentence", words=clause) for clause in by_kind(claims, style)]
    lines = lines or [style.words("knowing-nothing-known", summary)]
    if summary.notes:
        lines.append(style.tell(knowing.NotesRecalled(summary.notes)))
    if wrong := summary.wrong_notes:
        lines.append(style.words("knowing-wrong-notes", claims=as_noted(wrong, style)))
    return joined(lines)


@words_for(knowing.NotesRecalled)
def notes_recalled(event: knowing.NotesRecalled, style: Style) -> Utterance:
    return style.message_of(event, claims=as_noted(event.claims, style))


@words_for(knowing.PayForAnswer)
def pay_for_answer(event: knowing.PayForAnswer, style: Style) -> Utterance:
    if event.for_stars:
        return style.words("knowing-pay-in-stars")
    if isinstance(event.reply.finding, Shortlist):
        return style.message_of(event, offer="which")
    begun = knowing.claims_of(event.reply.so_far, style.rules)
    return style.message_of(event, offer="more" if begun else "all")


@words_for(knowing.Found)
def found(event: knowing.Found, style: Style) -> Utterance:
    """An answer `in_part` must not say that anything "could" be, since the rows prove more."""
    match finding := event.finding:
        case Presence():
            return style.words("found-presence", finding)
        case Shortlist():
            return _codes(finding, style)
        case Places():
            answer = _places(finding, event.in_part, style)
        case Candidates():
            answer = _candidates(finding, event.in_part, style)
    return joined([style.words("knowing-so-far"), answer]) if event.in_part else answer


def _codes(shortlist: Shortlist, style: Style) -> Utterance:
    return style.words(
        "found-codes", shortlist, codes=joined(map(style.code, shortlist.codes), "; ")
    )


def _places(found: Places, in_part: bool, style: Style) -> Utterance:
    barred = set(range(1, style.rules.length + 1)) - set(found.possible)
    if in_part and not found.certain:
        return style.words("found-not-at", found, places=style.places(barred))
    if not found.possible:
        return style.words("found-nowhere", found)
    if not (barred or found.certain):
        return style.words("found-anywhere", found)
    unsure = [] if in_part else style.places(set(found.possible) - set(found.certain))
    return style.words("found-places", found, certain=style.places(found.certain), unsure=unsure)


def _candidates(found: Candidates, in_part: bool, style: Style) -> Utterance:
    others = [digit for digit in style.rules.digits if digit not in found.digits]
    if len(found.digits) > max(len(others), 1):
        return style.words("found-none-of", found, digits=others, certain=in_part)
    return style.words("found-one-of", found, certain=in_part or len(found.digits) == 1)


@words_for(coach.Reviewed)
def reviewed(event: coach.Reviewed, style: Style) -> Utterance:
    good, board = event.review.went_well, event.review.board
    shown = together(good.claims, style)
    praise = style.words(name_of(good.praise), good, earlier=good.row - 1, claims=shown)
    match event.review.would_help:
        case Overlooked() as slip:
            praised = good.praise is Praise.BEST_ROW and good.row == slip.row
            advice = _overlooked(slip, praised, board, style)
        case Sharper() as sharper:
            tested = len(set(board[sharper.row - 1].guess))
            wider = tested < len(set(sharper.suggestion.guess))
            message = "advice-test-more" if wider else "advice-sharper"
            advice = style.words(message, sharper, count=tested)
        case None:
            advice = style.words("advice-none")
    return joined([praise, advice])


def _overlooked(slip: Overlooked, praised: bool, board: tuple[Row, ...], style: Style) -> Utterance:
    guess, earlier = board[slip.row - 1].guess, board[slip.earlier - 1]
    if guess == earlier.guess:
        return style.words("advice-repeated", slip)
    if slip.claim:
        why = style.words("advice-overlooked", slip, claims=together([slip.claim], style))
    else:
        scores = _difference(score(guess, earlier.guess), earlier.feedback)
        why = style.words("advice-check-first", slip, **scores)
    return joined([style.words("advice-could-not-win", slip, guess=guess, praised=praised), why])
