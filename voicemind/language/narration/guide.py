"""The rungs of a hint, and what the guide says of a row."""

from voicemind.core.claims import Contains, Copies, Placed
from voicemind.dialogue.features.board import review
from voicemind.dialogue.features.coaching import guide, ladder
from voicemind.language.narration.claims import alone, together
from voicemind.language.narration.style import Style, words_for
from voicemind.language.utterance import Utterance, joined
from voicemind.solver.results import Verdict

_MOST_ROWS_READ = 2
_LARGEST_EXACT = 999  # A larger number takes long to say, and tells no more.


@words_for(ladder.LookAt)
def look_at(event: ladder.LookAt, style: Style) -> Utterance:
    """One who has no board to look at hears the rows, if they are few."""
    few = () if style.brief or event.rows[_MOST_ROWS_READ:] else event.rows
    rows = (style.tell(review.RowRead(number, event.board[number - 1])) for number in few)
    return joined([style.message_of(event), *rows])


@words_for(ladder.Quiz)
def quiz(event: ladder.Quiz, style: Style) -> Utterance:
    match claim := event.claim:
        case Contains():
            return style.words("ladder-quiz-in", claim)
        case Placed(position):
            return style.words("ladder-quiz-at", claim, places=style.places([position]))
        case Copies(_, least, most):
            return style.words("ladder-quiz-copies", claim, times=least or (most or 0) + 1)


@words_for(ladder.FactTold)
def fact_told(event: ladder.FactTold, style: Style) -> Utterance:
    first, claims = event.claims[0], event.claims
    if isinstance(first, Contains) and all(c == Contains(c.digit, first.present) for c in claims):
        fact = style.words("claim-contains", first, digits=[c.digit for c in claims])
    else:
        fact = (
            together(claims, style)
            if claims[1:] or isinstance(first, Copies)
            else alone(first, style)
        )
    return style.words("sentence", words=fact)


@words_for(guide.Remarked)
def remarked(event: guide.Remarked, style: Style) -> Utterance:
    remark = event.remark
    if remark.claims:
        return style.words("guide-proved", claims=together(remark.claims, style))
    if remark.found:
        return style.words("guide-found", count=remark.found)
    if remark.after == remark.before:
        return style.tell(guide.RuledOut(remark.against))
    about = remark.after > _LARGEST_EXACT
    after = round(remark.after, 1 - len(str(remark.after))) if about else remark.after
    return style.message_of(event, about=about, after=after)


@words_for(guide.Judged)
def judged(event: guide.Judged, style: Style) -> Utterance:
    found = event.judgement
    narrowed = found.verdict is not Verdict.WON and found.after < found.before and not style.brief
    return joined([style.message_of(event), *[style.words("guide-narrowed", found)] * narrowed])
