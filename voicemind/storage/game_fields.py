"""A game in progress as JSON, and back again through the core's own checks."""

from dataclasses import replace
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from voicemind.core.claims import Claim, Contains, Placed
from voicemind.core.game import Game
from voicemind.core.rules import Rules
from voicemind.core.scoring import Feedback, Row
from voicemind.dialogue.records import NOTE_LIMIT, Clock, Codemaking, Match, Play, Saved
from voicemind.solver.results import StrategyName

_BOUNDED = Meta(ge=0, le=1_000_000)  # Of hints, seconds and a turn's cost: more than any game has.
_Count = Annotated[int, _BOUNDED]
_Claim = tuple[int | None, str, bool]  # Its position if any, its digit, and whether that is there.


class _Fields(Struct, tag_field="kind"):
    key: Annotated[str, Meta(min_length=1, max_length=200)]
    rules: Rules


class _Play(_Fields, tag="play", omit_defaults=True):
    secret: str
    guesses: tuple[str, ...]
    notes: Annotated[list[_Claim], Meta(max_length=NOTE_LIMIT)]
    hints: _Count
    hinted: list[_Claim]
    clock: tuple[Annotated[float, _BOUNDED], bool] | None
    ranked: bool
    match: tuple[_Count, ...] | None
    conceded: bool
    misheard: tuple[_Count, ...] = ()  # Since version 2.


class _Codemaking(_Fields, tag="codemaking"):
    strategy: StrategyName
    secret: str | None
    rows: list[tuple[str, _Count, _Count]]
    pending: str | None


def to_fields(saved: Saved) -> Any:
    """Plain lists and dictionaries, as they are read from JSON."""
    if isinstance(saved, Codemaking):
        rows = [(row.guess, *row.feedback) for row in saved.rows]
        fields: _Fields = _Codemaking(
            saved.key, saved.rules, saved.strategy, saved.secret, rows, saved.pending
        )
    else:
        game, clock = saved.game, saved.clock
        fields = _Play(
            *(saved.key, saved.rules, game.secret, game.guesses),
            *(_claim_fields(saved.notes), saved.hints, _claim_fields(saved.hinted)),
            clock=(float(clock.seconds_left), clock.paused) if clock else None,
            ranked=saved.ranked,
            match=saved.match.costs if saved.match else None,
            conceded=saved.conceded,
            misheard=saved.misheard,
        )
    return msgspec.json.decode(msgspec.json.encode(fields))


def from_fields(value: object) -> Saved:
    """The game that `to_fields` wrote. Anything else is a `ValueError` or fails validation."""
    fields = msgspec.convert(value, _Play | _Codemaking)
    _require(fields.key.isprintable())
    saved = _play(fields) if isinstance(fields, _Play) else _codemaking(fields)
    _require(to_fields(saved) == value)  # So that no field is dropped, or made up, unnoticed.
    return saved


def _claim_fields(claims: tuple[Claim, ...]) -> list[_Claim]:
    return [(c.position if isinstance(c, Placed) else None, c.digit, c.present) for c in claims]


def _claims(fields: list[_Claim], rules: Rules) -> tuple[Claim, ...]:
    for at, digit, _ in fields:
        _require(digit in list(rules.digits) and (at is None or 1 <= at <= rules.length))
    return tuple(
        Contains(d, there) if at is None else Placed(at, d, there) for at, d, there in fields
    )


def _play(fields: _Play) -> Play:
    hinted = _claims(fields.hinted, fields.rules)
    rules, misheard = fields.rules, fields.misheard
    game = Game(
        replace(rules, attempts=rules.attempts + len(misheard)), fields.secret, fields.guesses
    )
    _require(list(misheard) == [row for row in range(1, len(game.guesses) + 1) if row in misheard])
    _require(all(fact.holds(game.secret) for fact in hinted))
    return Play(
        *(fields.key, game, _claims(fields.notes, fields.rules), fields.hints, hinted),
        clock=Clock(*fields.clock) if fields.clock else None,
        ranked=fields.ranked,
        match=None if fields.match is None else Match(fields.match),
        conceded=fields.conceded,
        misheard=misheard,
    )


def _codemaking(fields: _Codemaking) -> Codemaking:
    rules, secret = fields.rules, fields.secret
    rows = tuple(Row(guess, Feedback(well, misplaced)) for guess, well, misplaced in fields.rows)
    codes = (secret, fields.pending, *(row.guess for row in rows))
    _require(not any(rules.flaw(code) for code in codes if code is not None))
    _require(len(rows) <= rules.attempts and all(sum(row.feedback) <= rules.length for row in rows))
    _require(secret is None or all(row.allows(secret) for row in rows))
    return Codemaking(fields.key, rules, fields.strategy, secret, rows, fields.pending)


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("not a game that these rules allow")
