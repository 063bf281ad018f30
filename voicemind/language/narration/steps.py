"""A step of the coach's reasoning, as fully as will fit in fewer than 25 words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from voicemind.core.claims import Copies, Placed
from voicemind.core.scoring import Feedback, Row
from voicemind.dialogue.features.coaching.reasons import StepTold
from voicemind.language.narration.claims import Mood, together
from voicemind.language.narration.style import Style, direction, words_for
from voicemind.language.pack import selector
from voicemind.language.utterance import Utterance, joined
from voicemind.solver.results import Deduction, Explanation, Reason, Step

WORD_LIMIT = 25
_ABOUT_PLACES = (Reason.PLACED_ALL, Reason.PLACED_REST, Reason.PLACED_CHANGE)
_WITH_A_REST = (
    *(Reason.FOUND_ALL, Reason.FOUND_REST, Reason.PLACED_ALL, Reason.PLACED_REST),
    *(Reason.ACROSS, Reason.OUTSIDE, Reason.CODE_FULL, Reason.CODE_REST),
)


@words_for(StepTold)
def step_told(event: StepTold, style: Style) -> Utterance:
    for wording in _fullest_first(event.explanation, event.index, style):
        if len(wording.spoken.split()) < WORD_LIMIT:
            break
    return wording


def _fullest_first(explanation: Explanation, index: int, style: Style) -> Iterator[Utterance]:
    step, before = explanation.steps[index], explanation.steps[index - 1]
    rows = [explanation.board[number - 1] for number in sorted(step.rows)]
    opens = index == 0 or before.refutes or not before.supposed
    supposed = [step.supposed] if step.supposed and opens else []
    if step.reason is Reason.HINTED:
        for claims in _fewer(step.claims):
            yield style.words("step-hinted", claims=together(claims, style, _mood(step)))
    else:
        yield from (_refutations if step.refutes else _arguments)(step, rows, supposed, style)


def _refutations(
    step: Step, rows: list[Row], supposed: Sequence[Deduction], style: Style
) -> Iterator[Utterance]:
    """The premises are dropped before what a row held is, since they have just been heard."""
    so = style.words("step-so", claims=together(step.claims, style))
    if_so = together(supposed, style, "were")
    for detail in (True, False):
        facts = _facts(step, rows, detail, style)
        for given in (step.given, ()):
            facts |= {"supposed": if_so, "given": together(given, style, "with")}
            yield joined([style.words(f"broken-{selector(step.reason)}", step, **facts), so])
    yield joined([style.words("broken-in-short", step, **facts), so])


def _arguments(
    step: Step, rows: list[Row], supposed: Sequence[Deduction], style: Style
) -> Iterator[Utterance]:
    mood = _mood(step)
    claims = together(step.claims, style, mood)
    opening = [style.words("step-suppose", claims=together(supposed, style))] if supposed else []
    so = style.words("step-with-that" if step.given and rows else "step-so", claims=claims)
    for detail in (True, False):
        shown = style.words(_evidence(step, rows, style), step, **_facts(step, rows, detail, style))
        if step.given and rows:
            given = together(step.given, style, "with" if step.supposed else "is")
            ending = style.words("step-given-so", mood=mood, given=given, claims=claims)
            yield joined([*opening, shown, ending])
        elif step.given:
            given = style.words("sentence", words=together(step.given, style, mood))
            yield joined([*opening, given, shown, so])
        yield joined([*opening, shown, so])
    # "In" and "out" would be false of a digit's copies, or of claims that go both ways.
    signs = {None if isinstance(claim, Copies) else claim.present for claim in step.claims}
    if signs in ({True}, {False}) and step.reason in _WITH_A_REST:
        yield joined([*opening, shown, style.words("step-the-rest", step)])
    for fewer in _fewer(step.claims):
        yield joined([*opening, shown, style.words("step-so", claims=together(fewer, style, mood))])


def _fewer(claims: Sequence[Deduction]) -> Iterator[Sequence[Deduction]]:
    """A later step names any that it uses, so those that there is no room for can be left out."""
    return (claims[:count] for count in range(len(claims), 0, -1))


def _mood(step: Step) -> Mood:
    return "would" if step.supposed else "is"


def _evidence(step: Step, rows: list[Row], style: Style) -> str:
    """The message for what the rows show. *Found* is well placed and misplaced together."""
    if step.reason is Reason.OUTSIDE:
        return "shown-missed"
    if step.reason not in (Reason.FOUND_REST, Reason.ACROSS):
        return f"shown-{selector(step.reason)}"
    missed = style.rules.length - _found(rows)
    if missed < 0:
        return "shown-found-each"
    if missed == 0 and style.rules.length > 1 and not _shared(rows):
        return "shown-found-whole"
    nearly_all = missed > 0 and step.reason is Reason.ACROSS and not _shared(rows)
    return "shown-missed-only" if nearly_all else "shown-found"


def _facts(step: Step, rows: list[Row], detail: bool, style: Style) -> dict[str, object]:
    """With `detail`, they include what the rows held, for a listener with no board to look at."""
    found, by_places = _found(rows), step.reason in _ABOUT_PLACES
    count = sum(row.feedback.well_placed for row in rows) if by_places else found
    missed, claim = style.rules.length - found, step.claims[0]
    facts: dict[str, object] = {
        **(rows[0].feedback if rows else Feedback(0, 0))._asdict(),
        "guess": rows[0].guess if detail and len(rows) == 1 else None,
        "count": count,
        "more": count + 1,
        "fewer": max(count - 1, 0),
        "missed": missed,
        "first": min(step.rows, default=0),
        "second": max(step.rows, default=0),
        "found_first": _found(rows[:1]),
        "found_second": _found(rows[1:]),
        "shared": [style.symbol(digit) for digit in _shared(rows) if detail],
        "placed": isinstance(claim, Placed) and claim.present,
    }
    if step.reason in (Reason.FOUND_CHANGE, Reason.PLACED_CHANGE):
        earlier, later = rows
        before, after = (row.feedback.well_placed if by_places else _found([row]) for row in rows)
        pairs = enumerate(zip(earlier.guess, later.guess, strict=True), 1)
        facts |= {
            "change": direction(after - before),
            "count": abs(after - before),
            "changed": [position for position, (was, now) in pairs if detail and was != now],
            "come": _only_in(later, earlier, style) if detail else [],
            "gone": _only_in(earlier, later, style),
        }
    return facts


def _found(rows: list[Row]) -> int:
    return sum(sum(row.feedback) for row in rows)


def _shared(rows: list[Row]) -> list[str]:
    return sorted((Counter(rows[0].guess) & Counter(rows[1].guess)).elements()) if rows[1:] else []


def _only_in(row: Row, other: Row, style: Style) -> list[Utterance]:
    only = Counter(row.guess) - Counter(other.guess)
    fresh = Counter(digit for digit in only if digit not in other.guess)
    extra = [style.words("step-extra", digit=digit) for digit in (only - fresh).elements()]
    return [*map(style.symbol, fresh), *extra]
