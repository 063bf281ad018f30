"""Words a step of reasoning, as fully as will fit in fewer than 25 words."""

from collections.abc import Iterator, Sequence

from voicemind.core.claims import Copies
from voicemind.language.narration.reasoning_claims import BARE, IS, WERE, WOULD, clause
from voicemind.language.narration.reasoning_evidence import Evidence
from voicemind.language.narration.style import Style, rows_named
from voicemind.language.utterance import Utterance
from voicemind.language.wording import joined, say, sentences
from voicemind.solver.results import Deduction, Explanation, Reason

WORD_LIMIT = 25

# For a step whose claims are too many to name. The next step names those that it uses.
_THE_REST = {
    Reason.GLANCE: say("keep in mind what that rules out"),
    Reason.FOUND_ALL: say("its others are out"),
    Reason.FOUND_REST: say("its others are in"),
    Reason.PLACED_ALL: say("its others are not in place"),
    Reason.PLACED_REST: say("its others are in place"),
    Reason.ACROSS: say("all others are out"),
    Reason.CODE_FULL: say("all others are out"),
    Reason.OUTSIDE: say("all others are in"),
    Reason.CODE_REST: say("all others are in"),
}


def step(explanation: Explanation, index: int, style: Style) -> Utterance:
    """The step at this index, counting from zero."""
    for wording in _fullest_first(explanation, index, style):
        if len(wording.spoken.split()) < WORD_LIMIT:
            break
    return wording


def _fullest_first(explanation: Explanation, index: int, style: Style) -> Iterator[Utterance]:
    """The premises are dropped before what a row held is, since they have just been heard."""
    step, before = explanation.steps[index], explanation.steps[index - 1]
    claims = clause(step.claims, style, WOULD if step.supposed and not step.refutes else IS)
    if step.reason is Reason.HINTED:
        yield say("You already know that {}.", claims)
        yield say("Start from what the hints have told you.")
        return
    opens = index == 0 or before.refutes or not before.supposed
    supposed = [step.supposed] if step.supposed and opens else []
    for detail in (True, False):
        evidence = Evidence(step, explanation.board, style, detail)
        for given in (step.given, ()):
            if step.refutes:
                yield _refutation(supposed, given, evidence.broken(), claims, style)
            else:
                yield _argument(supposed, given, evidence, claims, style)
    if step.refutes:
        rows = rows_named(step.rows) if step.rows else say("the code")
        yield _refutation(supposed, (), say("{} would not fit", rows), claims, style)
    else:
        # "In" and "out" would be false of a digit's copies, or of claims that go both ways.
        signs = {None if isinstance(claim, Copies) else claim.present for claim in step.claims}
        alike = signs in ({True}, {False}) or step.reason is Reason.GLANCE
        rest = _THE_REST.get(step.reason) if alike else None
        yield _argument(supposed, (), evidence, rest or say("the rest follows"), style)


def _refutation(
    supposed: Sequence[Deduction],
    given: Sequence[Deduction],
    broken: Utterance,
    claims: Utterance,
    style: Style,
) -> Utterance:
    leads = [say("if {}", clause(supposed, style, WERE))] if supposed else []
    leads += [say("with {}", clause(given, style, BARE))] if given else []
    if leads:
        return say("{}, {}. So {}.", joined(leads, ", "), broken, claims)
    return say("Then {}. So {}.", broken, claims)


def _argument(
    supposed: Sequence[Deduction],
    given: Sequence[Deduction],
    evidence: Evidence,
    claims: Utterance,
    style: Style,
) -> Utterance:
    step, shown = evidence.step, evidence.shown()
    opening = say("Suppose {}.", clause(supposed, style)) if supposed else Utterance()
    premises = say("with {}", clause(given, style, BARE)) if given else None
    if not step.rows and given and not step.supposed:
        return say("{}. {}, so {}.", clause(given, style), shown, claims)
    if not step.rows:
        body = say("{}, {}", premises, shown) if premises else shown
        return sentences(opening, say("{}, so {}.", body, claims))
    if given and not step.supposed:
        ending = say("{}, so {}.", clause(given, style), claims)
    elif step.given:
        ending = say("{}, {}.", premises or say("with that"), claims)
    else:
        ending = say("So {}.", claims)
    return sentences(opening, say("{}.", shown), ending)
