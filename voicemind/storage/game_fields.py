"""A game in progress as JSON, and back again through the core's own checks."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from voicemind.core.claims import Contains, Copies, OneOf, Placed, PlacedAmong, Statement
from voicemind.core.daily import DAILY_RULES, Date, daily_code, daily_key
from voicemind.core.game import Game
from voicemind.core.locks import numbered
from voicemind.core.rules import Rules
from voicemind.core.scoring import Feedback, Row
from voicemind.dialogue.records import (
    NOTE_LIMIT,
    Clock,
    Codemaking,
    Contest,
    Hint,
    Match,
    Play,
    PuzzleStart,
    Saved,
    is_fit,
)
from voicemind.dialogue.ways import AtLock, PastDaily, Race, Way
from voicemind.solver.results import Deduction, StrategyName

_BOUNDED = Meta(ge=0, le=1_000_000)  # More hints, seconds or guesses than any game has.
_Count = Annotated[int, _BOUNDED]


class _Among(Struct, tag_field="kind", tag="among"):
    digit: str
    positions: Annotated[tuple[int, ...], Meta(min_length=1, max_length=8)]


class _OneOf(Struct, tag_field="kind", tag="one of"):
    digits: Annotated[str, Meta(min_length=1, max_length=10)]
    position: int | None


class _Copies(Struct, tag_field="kind", tag="copies"):
    digit: str
    least: _Count
    most: _Count | None


# The tuple is a position if any, a digit, and whether that is there. The rest came with version 3.
_Claim = tuple[int | None, str, bool] | _Among | _OneOf | _Copies


class _Hint(Struct):
    rows: _Count
    claims: list[_Claim]
    guess: str
    codes: tuple[str, ...]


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
    misheard: tuple[_Count, ...] = ()
    names: tuple[str, str] | None = None
    hint_log: tuple[_Hint, ...] = ()
    daily: date | None = None
    puzzle: PuzzleStart | None = None
    usual_rules: Rules | None = None
    way: Way | None = None
    rungs_left: Annotated[int, Meta(ge=0, le=2)] = 0
    contest: Contest | None = None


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
            names=saved.match.names if saved.match and any(saved.match.names) else None,
            hint_log=tuple(
                _Hint(hint.rows, _claim_fields(hint.claims), hint.guess, hint.codes)
                for hint in saved.hint_log
            ),
            puzzle=saved.puzzle,
            daily=date(*saved.daily) if saved.daily else None,
            usual_rules=saved.usual_rules,
            way=saved.way,
            rungs_left=saved.rungs_left,
            contest=saved.contest,
        )
    return msgspec.json.decode(msgspec.json.encode(fields))


def from_fields(value: object) -> Saved:
    """The game that `to_fields` wrote. Anything else is a `ValueError` or fails validation."""
    fields = msgspec.convert(value, _Play | _Codemaking)
    _require(fields.key.isprintable())
    saved = _play(fields) if isinstance(fields, _Play) else _codemaking(fields)
    _require(to_fields(saved) == value)  # So that no field is dropped, or made up, unnoticed.
    return saved


def _claim_fields(claims: tuple[Statement, ...]) -> list[_Claim]:
    return list(map(_claim_field, claims))


def _claim_field(claim: Statement) -> _Claim:
    match claim:
        case Contains(digit, present):
            return None, digit, present
        case Placed(position, digit, present):
            return position, digit, present
        case PlacedAmong(digit, positions):
            return _Among(digit, positions)
        case OneOf(digits, position):
            return _OneOf(digits, position)
        case Copies(digit, least, most):
            return _Copies(digit, least, most)


def _claims(fields: list[_Claim], rules: Rules) -> tuple[Statement, ...]:
    return tuple(_claim(field, rules) for field in fields)


def _claim(field: _Claim, rules: Rules) -> Statement:
    def require_legal(digits: Iterable[str], *positions: int | None) -> None:
        _require(set(digits) <= set(rules.digits))
        _require(all(at is None or 1 <= at <= rules.length for at in positions))

    match field:
        case _Among(digit, positions):
            require_legal([digit], *positions)
            return PlacedAmong(digit, positions)
        case _OneOf(digits, position):
            require_legal(digits, position)
            return OneOf(digits, position)
        case _Copies(digit, least, most):
            require_legal([digit])
            _require(least <= (rules.length if most is None else most) <= rules.length)
            return Copies(digit, least, most)
    position, digit, present = field
    require_legal([digit], position)
    return Contains(digit, present) if position is None else Placed(position, digit, present)


def _facts(fields: list[_Claim], game: Game) -> tuple[Deduction, ...]:
    claims = _claims(fields, game.rules)
    facts = tuple(c for c in claims if isinstance(c, Deduction) and c.holds(game.secret))
    _require(facts == claims)
    return facts


def _hint(fields: _Hint, game: Game) -> Hint:
    hint = Hint(fields.rows, _facts(fields.claims, game), fields.guess, fields.codes)
    _require(hint.rows <= len(game.guesses) and bool(hint.claims or hint.guess or hint.codes))
    _require(not any(map(game.rules.flaw, filter(None, [hint.guess]))))
    _require(not any(map(game.rules.flaw, hint.codes)))
    return hint


def _play(fields: _Play) -> Play:
    rules, misheard = fields.rules, fields.misheard
    given = fields.puzzle.given if fields.puzzle else 0
    allowed = replace(rules, attempts=rules.attempts + given + len(misheard))
    game = Game(allowed, fields.secret, fields.guesses)
    _require(0 <= given <= len(game.guesses) - game.won)
    own_rows = range(given + 1, len(game.guesses) + 1)
    _require(list(misheard) == [row for row in own_rows if row in misheard])
    hinted = _facts(fields.hinted, game)
    _require(not fields.rungs_left or any(last.claims for last in fields.hint_log[-1:]))
    names = fields.names or ("", "")
    _require(all(is_fit(name) for name in names if name))
    return Play(
        *(fields.key, game, _claims(fields.notes, fields.rules), fields.hints, hinted),
        clock=Clock(*fields.clock) if fields.clock else None,
        ranked=fields.ranked,
        match=None if fields.match is None else Match(fields.match, names),
        conceded=fields.conceded,
        misheard=misheard,
        hint_log=tuple(_hint(hint, game) for hint in fields.hint_log),
        daily=_daily(fields),
        puzzle=fields.puzzle,
        usual_rules=fields.usual_rules,
        way=_way(fields, game),
        rungs_left=fields.rungs_left,
        contest=fields.contest,
    )


def _way(fields: _Play, game: Game) -> Way | None:
    way, rules = fields.way, fields.rules
    _require(way is None or not fields.ranked)
    match way:
        case Race(guesses=guesses):
            _require(not any(map(rules.flaw, guesses)) and game.secret not in guesses[:-1])
        case PastDaily(day):
            _require(1 <= day.month <= 12 and game.secret == daily_code(day))
        case AtLock(number):
            lock = numbered(number)
            _require(fields.puzzle is not None and fields.puzzle.given == lock.given)
            _require(rules == replace(lock.rules, attempts=rules.attempts))
    return way


def _daily(fields: _Play) -> Date | None:
    if fields.daily is None:
        return None
    day = Date(fields.daily.year, fields.daily.month, fields.daily.day)
    _require(
        (fields.key, fields.rules, fields.secret) == (daily_key(day), DAILY_RULES, daily_code(day))
    )
    return day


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
