"""Claims about the code. They are the only clauses that are put into other sentences."""

from collections.abc import Iterator, Sequence
from typing import Literal

from voicemind.core.claims import Contains, Copies, OneOf, Placed, PlacedAmong, Statement
from voicemind.language.narration.style import Style
from voicemind.language.utterance import Utterance, joined

Mood = Literal["is", "were", "would", "with"]


def alone(claim: Statement, style: Style) -> Utterance:
    """With no other beside it, "in" and "out" need "the code" to be understood."""
    match claim:
        case Contains():
            return style.words("claim-contains", claim, digits=claim.digit)
        case Placed():
            return style.words("claim-placed", claim)
        case PlacedAmong():
            return style.words("claim-placed-among", claim, places=style.places(claim.positions))
        case OneOf():
            return style.words("claim-one-of", claim)
        case Copies(_, least, None):
            return style.words("claim-copies", claim, bound="at-least", times=least)
        case Copies(_, least, most):
            bound = "exactly" if least == most else "between" if least else "at-most"
            return style.words("claim-copies", claim, bound=bound, times=most)


def as_noted(claims: Sequence[Statement], style: Style) -> Utterance:
    """Those that group are grouped, since seven digits ruled out should not be seven clauses."""
    fixed = [claim for claim in claims if isinstance(claim, Placed) and claim.present]
    finer = [claim for claim in claims if not isinstance(claim, Contains | Placed)]
    plain = [claim for claim in claims if isinstance(claim, Contains | Placed)]
    grouped = sorted((claim for claim in plain if claim not in fixed), key=lambda c: c.digit)
    clauses = [
        *(alone(claim, style) for claim in sorted(fixed, key=lambda claim: claim.position)),
        *by_kind(grouped, style),
        *(alone(claim, style) for claim in finer),
    ]
    return _in_one_breath(clauses, style)


def together(claims: Sequence[Statement], style: Style, mood: Mood = "is") -> Utterance:
    match claims:
        case [Contains(digit, True), *others] if others and all(
            isinstance(claim, Placed) and claim == Placed(claim.position, digit, False)
            for claim in others
        ):
            places = style.places(_positions(others, present=False)[digit])
            return style.words("claims-in-but-not-at", mood=mood, digits=digit, places=places)
    return _in_one_breath(list(by_kind(claims, style, mood)), style)


def by_kind(claims: Sequence[Statement], style: Style, mood: Mood = "is") -> Iterator[Utterance]:
    """A clause for each kind of deduction, or for each digit where they differ by digit."""
    fixed = [
        style.words(
            "claims-also-at" if index else "claims-at",
            mood=mood,
            digit=digit,
            places=style.places(positions),
        )
        for index, (digit, positions) in enumerate(_positions(claims, present=True).items())
    ]
    if fixed:
        yield style.phrase("claims", fixed)
    for present, message in ((True, "claims-in"), (False, "claims-out")):
        if digits := [c.digit for c in claims if isinstance(c, Contains) and c.present == present]:
            yield style.words(message, mood=mood, digits=digits)
    for claim in claims:
        match claim:
            case Copies(_, least, None):
                yield style.words("claims-at-least", claim, mood=mood, times=least)
            case Copies(_, 0, int(most)):
                yield style.words("claims-fewer", claim, mood=mood, times=most + 1)
            case Copies(_, least):
                yield style.words("claims-just", claim, mood=mood, times=least)
    barred = _positions(claims, present=False)
    for positions in dict.fromkeys(barred.values()):
        digits = [digit for digit in barred if barred[digit] == positions]
        yield style.words("claims-not-at", mood=mood, digits=digits, places=style.places(positions))


def _positions(claims: Sequence[Statement], present: bool) -> dict[str, frozenset[int]]:
    positions: dict[str, frozenset[int]] = {}
    for claim in claims:
        if isinstance(claim, Placed) and claim.present == present:
            positions[claim.digit] = positions.get(claim.digit, frozenset()) | {claim.position}
    return positions


def _in_one_breath(clauses: list[Utterance], style: Style) -> Utterance:
    if len(clauses) < 2:
        return joined(clauses)
    others = joined(clauses[:-1], "; ")
    return style.words("claims-joined", count=len(clauses), others=others, last=clauses[-1])
