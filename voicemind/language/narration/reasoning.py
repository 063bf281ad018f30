"""Words for what the coach works out: hints and their steps, summaries, answers and reviews."""

from collections.abc import Sequence
from typing import assert_never

from voicemind.core.claims import Contains, Placed
from voicemind.core.scoring import Row, score
from voicemind.language.narration.reasoning_claims import clause, clauses
from voicemind.language.narration.reasoning_steps import step
from voicemind.language.narration.style import Style, amount, either, ordinals, rows_named
from voicemind.language.utterance import Utterance
from voicemind.language.wording import Value, joined, listed, say, sentences
from voicemind.solver.results import (
    Candidates,
    Deduction,
    Explanation,
    Finding,
    Overlooked,
    Places,
    Praise,
    Presence,
    Review,
    Sharper,
    Shortlist,
    Suggestion,
    Summary,
    WentWell,
)

__all__ = ["finding", "hint", "in_part", "no_chain", "review", "step", "summary"]


def hint(given: Explanation | Suggestion, style: Style) -> Utterance:
    if isinstance(given, Suggestion):
        return sentences(say("I would try {}.", style.code(given.guess)), _purpose(given, style))
    return say("{}.", _on_its_own(given.claims, style))


def no_chain(explanation: Explanation, style: Style) -> Utterance:
    rows = rows_named(explanation.rows) if explanation.rows else say("the rules")
    return say("I have no short way to explain that. It follows from {}.", rows)


def summary(known: Summary, style: Style) -> Utterance:
    """The part that is certain, without the notes."""
    counted = {claim.digit for claim in known.counts}
    claims: list[Deduction] = [
        *known.fixed,
        *(Contains(digit) for digit in known.present if digit not in counted),
        *(Contains(digit, False) for digit in known.absent),
        *known.counts,
        *known.ruled_out,
    ]
    if not claims and known.only_together:
        return say("No row on its own shows which {} is in or out.", style.unit)
    if not claims:
        return say("No {} is in or out for certain yet.", style.unit)
    return sentences(*(say("{}.", part) for part in clauses(claims, style)))


def finding(found: Finding, style: Style) -> Utterance:
    match found:
        case Presence(digit, None):
            return say("You cannot tell yet whether {} is in the code.", style.symbol(digit))
        case Presence(digit, present):
            fact = _on_its_own((Contains(digit, bool(present)),), style)
            return say("Yes, {}.", fact) if present else say("No, {}.", fact)
        case Places():
            return _places(found, style)
        case Candidates():
            return _candidates(found, style)
        case Shortlist(1, (code,)):
            return say("Only {} fits.", style.code(code))
        case Shortlist(count, codes):
            if codes:
                return say("{} codes fit: {}.", count, joined(map(style.code, codes), "; "))
            if count == 1:
                return say("Only one code fits.")
            return say("{} codes still fit.", count)
        case _:
            assert_never(found)


def in_part(found: Places | Candidates, style: Style) -> Utterance:
    """The rows prove more than this, so it must not say that anything "could" be."""
    if isinstance(found, Places):
        symbol = style.symbol(found.digit)
        if found.certain:
            return say("{} is {}.", symbol, listed(ordinals(found.certain)))
        barred = [at for at in range(1, style.rules.length + 1) if at not in found.possible]
        return say("{} is not {}.", symbol, either(ordinals(barred)))
    others = [digit for digit in style.rules.digits if digit not in found.digits]
    if len(others) < len(found.digits):
        return say("Position {} is not {}.", found.position, _any_of(others, style))
    return say("Position {} is {}.", found.position, _any_of(found.digits, style))


def review(found: Review, style: Style) -> Utterance:
    match found.would_help:
        case Overlooked() as slip:
            praised = found.went_well.praise is Praise.BEST_ROW and found.went_well.row == slip.row
            advice = _overlooked(slip, praised, found.board, style)
        case Sharper() as sharper:
            advice = _sharper(sharper, found.board, style)
        case None:
            advice = say("I can see nothing to mend.")
    return sentences(_went_well(found.went_well, style), advice)


def _on_its_own(claims: tuple[Deduction, ...], style: Style) -> Utterance:
    """Claims of one kind. Away from a chain, "in" and "out" need "the code" beside them."""
    first, symbols = claims[0], style.symbols(claim.digit for claim in claims)
    if not claims[1:] and isinstance(first, Contains | Placed):
        return style.claim(first)
    if all(claim == Contains(claim.digit) for claim in claims):
        return say("{} are in the code", symbols)
    if all(claim == Contains(claim.digit, False) for claim in claims):
        return say("{} are not in the code", symbols)
    return clause(claims, style)


def _purpose(suggestion: Suggestion, style: Style) -> Utterance:
    if suggestion.codes == 1:
        return say("It is the only code that fits.")
    if suggestion.at_worst == 1:
        if suggestion.could_win:
            return say("If that is not the code, its score will tell you what is.")
        return say("It cannot win, but its score will tell you the code.")
    if digits := suggestion.settles:
        verb = say("are") if digits[1:] else say("is")
        return say("It will show whether {} {} in.", style.symbols(digits), verb)
    worst = say("At worst it leaves {} codes out of {}.", _at_worst(suggestion), suggestion.codes)
    if suggestion.untried:
        return sentences(say("It tests {}.", style.symbols(suggestion.untried)), worst)
    return worst


def _at_worst(suggestion: Suggestion) -> Value:
    return say("about {}", suggestion.at_worst) if suggestion.estimated else suggestion.at_worst


def _places(places: Places, style: Style) -> Utterance:
    symbol = style.symbol(places.digit)
    unsure = either(ordinals([at for at in places.possible if at not in places.certain]))
    if not places.possible:
        return say("Nowhere: {} is not in the code.", symbol)
    if places.certain:
        fixed = say("{} is {}.", symbol, listed(ordinals(places.certain)))
        return sentences(fixed, say("It could also be {}.", unsure)) if unsure.parts else fixed
    if len(places.possible) == style.rules.length:
        return say("{} could still go anywhere.", symbol)
    return say("{} can only go {}.", symbol, unsure)


def _candidates(candidates: Candidates, style: Style) -> Utterance:
    position, digits = candidates.position, candidates.digits
    others = [digit for digit in style.rules.digits if digit not in digits]
    if len(digits) == 1:
        return say("{}.", style.claim(Placed(position, digits[0])))
    if not others:
        return say("Position {} could still be anything.", position)
    if len(others) < len(digits):
        return say("Position {} could be anything but {}.", position, _any_of(others, style))
    return say("Position {} could be {}.", position, _any_of(digits, style))


def _any_of(digits: Sequence[str], style: Style) -> Utterance:
    return either([style.symbol(digit) for digit in digits])


def _went_well(good: WentWell, style: Style) -> Utterance:
    match good.praise:
        case Praise.FIRST_TRY:
            return say("You found the code at the first try.")
        case Praise.ALL_FITTED:
            return say("Well done: every guess fitted the rows before it, so each could have won.")
        case Praise.POUNCED:
            return say(
                "After row {} only one code fitted, and you went straight to it.", good.row - 1
            )
        case Praise.BEST_ROW if good.claims:
            shown = clause(good.claims, style)
            return say("Row {} was your best guess. It showed that {}.", good.row, shown)
        case Praise.BEST_ROW:
            return say("Row {} was your best guess: it narrowed things down most.", good.row)
        case Praise.KEPT_ON:
            return say("You had a go, and that is how it starts.")
        case _:
            assert_never(good.praise)


def _overlooked(slip: Overlooked, praised: bool, board: tuple[Row, ...], style: Style) -> Utterance:
    guess, earlier = board[slip.row - 1].guess, board[slip.earlier - 1]
    if guess == earlier.guess:
        return say(
            "Row {} was the same as row {}. {} history to hear what you have tried.",
            *(slip.row, slip.earlier, style.give),
        )
    lost = say("Row {} was {}, which could not win.", slip.row, style.code(guess))
    if praised:
        lost = say("Even so, {} could not win.", style.code(guess))
    if slip.claim:
        shown = say("Row {} had shown that {}.", slip.earlier, clause([slip.claim], style))
        return sentences(lost, shown, say("Before you guess, ask: what do I know?"))
    would, did = score(guess, earlier.guess), earlier.feedback
    if would.well_placed != did.well_placed:
        scores = say("{} well placed, not {}", amount(would.well_placed), amount(did.well_placed))
    else:
        scores = say("{} misplaced, not {}", amount(would.misplaced), amount(did.misplaced))
    shown = say("If it were the code, row {} would have had {}.", slip.earlier, scores)
    return sentences(lost, shown, say("To check a guess first, {} could it be.", style.give))


def _sharper(sharper: Sharper, board: tuple[Row, ...], style: Style) -> Utterance:
    row, better = sharper.row, sharper.suggestion
    guess, tested = style.code(better.guess), len(set(board[row - 1].guess))
    if tested < len(set(better.guess)):
        return say(
            "Row {} tested only {}. A guess like {} tests more at once, so it tells you more.",
            *(row, style.units(tested), guess),
        )
    left = say("{} at most", _at_worst(better)) if better.at_worst > 1 else say("just one")
    return say(
        "Row {} left {} codes to choose from. Trying {} there would have left {}.",
        *(row, sharper.left, guess, left),
    )
