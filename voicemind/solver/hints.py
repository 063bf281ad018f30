"""Chooses the fact that a hint tells, and explains facts in steps."""

from collections.abc import Sequence

from voicemind.core.claims import Contains, Copies, Placed
from voicemind.solver.chains import Search, Support, chain_of
from voicemind.solver.facts import Facts, FactTable
from voicemind.solver.knowledge import Knowledge
from voicemind.solver.proofs import Prover
from voicemind.solver.results import Deduction, Explanation, Reason
from voicemind.solver.steps import steps_of

SHORT_CHAIN = 4
LONGEST_CHAIN = 16  # Nobody follows more by ear, so the rows are cited instead.
_MOST_CLAIMS = 4
_SLIGHT_FACT_HANDICAP = 2  # In steps: a slight fact is told only if it is much quicker to show.


def next_lesson(knowledge: Knowledge, walking: bool = False) -> Explanation | None:
    """The best fact that the player does not know, or None if the rows hold no more.

    With one code left, a slight fact is told only as a step in `walking` the whole way to it.
    """
    table, may_be_slight = knowledge.table, walking or knowledge.possible.count > 1
    worthy = (claim for claim in _unknown(knowledge) if may_be_slight or not _is_slight(claim))
    unknown = {claim: table.of([claim]) for claim in worthy}
    if not unknown:
        return None
    search = _search(knowledge)
    found: dict[Deduction, Support] = {}

    def rank(lesson: Deduction) -> tuple[bool, int, int, int]:
        length = chain_of(found[lesson]).bit_count()
        handicap = _SLIGHT_FACT_HANDICAP if _is_slight(lesson) else 0
        effort = sum(link.effort for link, _ in found[lesson])
        return length > SHORT_CHAIN, length + handicap, _kind(lesson), effort

    for length in search.lengths():
        for lesson, facts in unknown.items():
            if lesson not in found and not facts & ~search.shown:
                found[lesson] = search.support(facts)
        if found and min(map(rank, found))[:2] < (length >= SHORT_CHAIN, length + 1):
            break
    if not found:
        return cite_rows(knowledge, [min(unknown, key=_kind)])
    best = min(found, key=rank)
    ((link, _),) = found[best]
    shown = [claim for claim in table.claims(table.essence(link.shows)) if claim in unknown]
    told = _told_together(best, shown)
    return _with_steps(knowledge, told, ((link, table.of(told)),))


def fact_to_offer(knowledge: Knowledge) -> Explanation | None:
    """The next lesson or, if that is not worth a hint, the fact that tells most."""
    lesson = next_lesson(knowledge)
    if lesson is None or is_worth_a_hint(lesson):
        return lesson
    return explain(knowledge, [min(_unknown(knowledge), key=_kind)])


def is_worth_a_hint(lesson: Explanation) -> bool:
    """A slight fact that is hard to follow is a worse hint than a good guess."""
    return 0 < len(lesson.steps) <= SHORT_CHAIN or not _is_slight(lesson.claims[0])


def explain(knowledge: Knowledge, lessons: Sequence[Deduction]) -> Explanation:
    """Why these certain facts hold."""
    search, facts = _search(knowledge), knowledge.table.essence(knowledge.table.of(lessons))
    for _ in search.lengths():
        if not facts & ~search.shown:
            return _with_steps(knowledge, lessons, search.support(facts))
    return cite_rows(knowledge, lessons)


def most_telling(table: FactTable, new: Facts, known: Facts) -> tuple[Deduction, ...]:
    """A few of the new facts, all of the kind that tells most, to be said in one short clause."""
    worthy = (c for c in table.claims(table.essence(new)) if _is_worth_telling(table, known, c))
    # Where a digit cannot go matters only once it is known to be in.
    claims = [claim for claim in worthy if not _is_slight(claim) or table.copy(claim.digit) & known]
    if not claims:
        return ()
    best = min(claims, key=_kind)
    alike = [claim for claim in claims if _kind(claim) == _kind(best)]
    if isinstance(best, Contains):
        return tuple(alike[:_MOST_CLAIMS])
    return tuple(claim for claim in alike if claim.digit == best.digit or not _kind(best))[:2]


def _told_together(best: Deduction, shown: list[Deduction]) -> list[Deduction]:
    """What else the same step shows, so far as it is as useful and as easily said."""
    swapped: list[Deduction] = [claim for claim in shown if isinstance(claim, Contains)]
    if best in swapped and len(swapped) == 2:
        return swapped
    alike = [claim for claim in shown if _kind(claim) == _kind(best)]
    return alike[:_MOST_CLAIMS] if best in alike else [best]


def _unknown(knowledge: Knowledge) -> list[Deduction]:
    claims = knowledge.table.claims(knowledge.certain & ~knowledge.known)
    return [claim for claim in claims if _is_worth_telling(knowledge.table, knowledge.known, claim)]


def _is_worth_telling(table: FactTable, known: Facts, claim: Deduction) -> bool:
    """A ceiling on a digit's copies matters only once there are known to be that many."""
    if isinstance(claim, Copies) and claim.most:
        return bool(table.copy(claim.digit, claim.most) & known)
    return True


def _search(knowledge: Knowledge) -> Search:
    table, supposable = knowledge.table, knowledge.worth_supposing
    search = Search(table, knowledge.limits, supposable, knowledge.cancelled)
    search.grant(Reason.HINTED, (), knowledge.hinted)
    for number, glance in enumerate(knowledge.glances, 1):
        search.grant(Reason.GLANCE, (number,), glance)
    return search


def _with_steps(
    knowledge: Knowledge, lessons: Sequence[Deduction], support: Support
) -> Explanation:
    steps = steps_of(knowledge.table, support)
    if len(steps) > LONGEST_CHAIN:
        return cite_rows(knowledge, lessons)
    rows = sorted({row for step in steps for row in step.rows})
    return Explanation(tuple(lessons), steps, tuple(rows), knowledge.rows)


def cite_rows(knowledge: Knowledge, lessons: Sequence[Deduction]) -> Explanation:
    """The fallback explanation: no steps, only rows that prove the facts."""
    table, prover = knowledge.table, Prover(knowledge.rules, knowledge.rows, knowledge.cancelled)
    denials = table.claims(table.opposite(table.essence(table.of(lessons))))
    return Explanation(tuple(lessons), (), prover.disprove_each(denials), knowledge.rows)


def _kind(lesson: Deduction) -> int:
    """How much a fact of this kind tells. The lowest tells most."""
    match lesson:
        case Placed(present=True):
            return 0
        case Copies(least=least):
            return 1 if least else 4
        case Contains(present=present):
            return 2 if present else 3
        case _:
            return 5


def _is_slight(lesson: Deduction) -> bool:
    """Whether it only rules out a place, or one more copy."""
    return _kind(lesson) >= 4
