"""A game in progress as plain JSON values, and back again through the core's own checks."""

from typing import Any, TypeVar

from voicemind.core.claims import Claim, Contains, Placed
from voicemind.core.game import Game
from voicemind.core.rules import Notation, Rules
from voicemind.core.scoring import Feedback, Row
from voicemind.dialogue.records import NOTE_LIMIT, Clock, Codemaking, Match, Play, Saved
from voicemind.solver.results import StrategyName

Fields = dict[str, Any]
T = TypeVar("T")

_KEY_LIMIT = 200
_COUNT_LIMIT = 1_000_000  # Of hints, seconds and a turn's cost: more than any game reaches.


def to_fields(saved: Saved) -> Fields:
    rules = saved.rules
    shared = {
        "key": saved.key,
        "rules": {
            "length": rules.length,
            "symbols": rules.symbols,
            "attempts": rules.attempts,
            "repeats": rules.repeats,
            "lowest": rules.lowest,
            "notation": rules.notation.value,
        },
    }
    if isinstance(saved, Codemaking):
        return shared | {
            "kind": "codemaking",
            "strategy": saved.strategy.value,
            "secret": saved.secret,
            "rows": [[row.guess, *row.feedback] for row in saved.rows],
            "pending": saved.pending,
        }
    clock = saved.clock
    return shared | {
        "kind": "play",
        "secret": saved.game.secret,
        "guesses": list(saved.game.guesses),
        "notes": [_claim_fields(claim) for claim in saved.notes],
        "hints": saved.hints,
        "hinted": [_claim_fields(claim) for claim in saved.hinted],
        "clock": [max(0.0, float(clock.seconds_left)), clock.paused] if clock else None,
        "ranked": saved.ranked,
        "match": list(saved.match.costs) if saved.match else None,
        "conceded": saved.conceded,
    }


def _claim_fields(claim: Claim) -> list[object]:
    return [claim.position if isinstance(claim, Placed) else None, claim.digit, claim.present]


def from_fields(value: object) -> Saved:
    """The game that `to_fields` wrote. Anything else is a `ValueError` or a `KeyError`."""
    fields = _typed(value, dict)
    key = _typed(fields["key"], str)
    _require(0 < len(key) <= _KEY_LIMIT and key.isprintable())
    rules = _rules(_typed(fields["rules"], dict))
    read = {"play": _play, "codemaking": _codemaking}[_typed(fields["kind"], str)]
    saved = read(key, rules, fields)
    _require(to_fields(saved) == fields)  # So that no unknown field is silently dropped.
    return saved


def _rules(fields: Fields) -> Rules:
    return Rules(
        length=_typed(fields["length"], int),
        symbols=_typed(fields["symbols"], int),
        attempts=_typed(fields["attempts"], int),
        repeats=_typed(fields["repeats"], bool),
        lowest=_typed(fields["lowest"], int),
        notation=Notation(fields["notation"]),
    )


def _play(key: str, rules: Rules, fields: Fields) -> Saved:
    guesses = tuple(_code(guess, rules) for guess in _typed(fields["guesses"], list))
    game = Game(rules, _code(fields["secret"], rules), guesses)
    notes = tuple(_claim(claim, rules) for claim in _typed(fields["notes"], list))
    hinted = tuple(_claim(claim, rules) for claim in _typed(fields["hinted"], list))
    _require(len(notes) <= NOTE_LIMIT and all(fact.holds(game.secret) for fact in hinted))
    costs = fields["match"]
    return Play(
        key=key,
        game=game,
        notes=notes,
        hints=_count(fields["hints"]),
        hinted=hinted,
        clock=None if fields["clock"] is None else _clock(fields["clock"]),
        ranked=_typed(fields["ranked"], bool),
        match=None if costs is None else Match(tuple(map(_count, _typed(costs, list)))),
        conceded=_typed(fields["conceded"], bool),
    )


def _codemaking(key: str, rules: Rules, fields: Fields) -> Saved:
    secret = None if fields["secret"] is None else _code(fields["secret"], rules)
    rows = tuple(_row(row, rules) for row in _typed(fields["rows"], list))
    _require(len(rows) <= rules.attempts)
    _require(secret is None or all(row.allows(secret) for row in rows))
    pending = None if fields["pending"] is None else _code(fields["pending"], rules)
    return Codemaking(key, rules, StrategyName(fields["strategy"]), secret, rows, pending)


def _row(value: object, rules: Rules) -> Row:
    guess, well_placed, misplaced = _typed(value, list)
    feedback = Feedback(_count(well_placed), _count(misplaced))
    _require(sum(feedback) <= rules.length)
    return Row(_code(guess, rules), feedback)


def _claim(value: object, rules: Rules) -> Claim:
    position, digit, present = _typed(value, list)
    _require(digit in list(rules.digits))
    if position is None:
        return Contains(digit, _typed(present, bool))
    _require(1 <= _typed(position, int) <= rules.length)
    return Placed(position, digit, _typed(present, bool))


def _clock(value: object) -> Clock:
    seconds_left, paused = _typed(value, list)
    _require(0 <= _typed(seconds_left, float) <= _COUNT_LIMIT)
    return Clock(seconds_left, _typed(paused, bool))


def _code(value: object, rules: Rules) -> str:
    code = _typed(value, str)
    rules.require(code)
    return code


def _count(value: object) -> int:
    count = _typed(value, int)
    _require(0 <= count <= _COUNT_LIMIT)
    return count


def _typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:  # Not isinstance, to which a switch is a number.
        raise ValueError(f"not {kind.__name__}")
    return value


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("not a game that these rules allow")
