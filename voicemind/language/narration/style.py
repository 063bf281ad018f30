"""Who is being spoken to, and how an event's fields become a message's arguments."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, TypeVar

from voicemind.core.daily import Date
from voicemind.core.rules import Notation, Rules
from voicemind.core.scoring import Feedback
from voicemind.dialogue.activities import HOLE
from voicemind.dialogue.events import Event
from voicemind.dialogue.ledger import Rival
from voicemind.dialogue.records import Day, Player
from voicemind.dialogue.situation import Situation
from voicemind.language.pack import Pack, Value, name_of
from voicemind.language.utterance import Digits, FreeText, Number, Utterance, joined
from voicemind.settings import Settings

Worder = TypeVar("Worder", bound=Callable[..., Utterance])
WORDERS: dict[Enum | type, Callable[[Any, "Style"], Utterance]] = {}
_DAYS_WITHOUT_A_YEAR = 300


def words_for(*events: Enum | type) -> Callable[[Worder], Worder]:
    """Marks the function that words these events, in place of their own messages."""

    def register(worder: Worder) -> Worder:
        WORDERS.update(dict.fromkeys(events, worder))
        return worder

    return register


@dataclass(frozen=True)
class Style:
    situation: Situation
    settings: Settings
    pack: Pack

    @property
    def rules(self) -> Rules:
        return self.situation.rules

    @property
    def brief(self) -> bool:
        return self.settings.brief

    @property
    def in_colours(self) -> bool:
        return self.rules.notation is Notation.COLOURS

    @property
    def hears(self) -> bool:
        return self.settings.listens and self.situation.microphone_works

    def under(self, rules: Rules) -> "Style":
        return replace(self, situation=replace(self.situation, rules=rules))

    def tell(self, event: Event) -> Utterance:
        """A question with no wording of its own has that of the one that it extends."""
        kinds: Iterable[Enum | type] = [event] if isinstance(event, Enum) else type(event).__mro__
        kind = next(each for each in kinds if each in WORDERS or name_of(each) in self.pack)
        return WORDERS[kind](event, self) if kind in WORDERS else self.words(name_of(kind), event)

    def message_of(self, event: Event, /, **given: object) -> Utterance:
        """The event's own message, with more arguments than its fields."""
        kind = event if isinstance(event, Enum) else type(event)
        return self.words(name_of(kind), event, **given)

    def words(self, message: str, about: object = None, /, **given: object) -> Utterance:
        """Each argument is one that is given, or else a field of `about`, or else in `CONTEXT`."""
        wanted = self.pack.message(message.partition(".")[0]).arguments
        known = _fields(about) | given
        arguments = {
            name: self._argument(name, known[name]) if name in known else CONTEXT[name](self)
            for name in wanted
        }
        return self.pack.words(message, **arguments)

    def text(self, message: str, /, **given: object) -> str:
        return self.words(message, **given).text

    def phrase(self, name: str, value: object) -> Utterance:
        """A value on its own, as a message would print an argument of this name."""
        return Utterance(self.pack.parts(self._argument(name, value)))

    def symbol(self, digit: str) -> Utterance:
        if digit == HOLE:
            return self.words("blank")
        is_colour = self.in_colours and digit in self.rules.digits
        return self.words(f"colour-{digit}") if is_colour else joined([Digits(digit)])

    def code(self, code: str) -> Utterance:
        by_name = self.in_colours or HOLE in code
        return joined(map(self.symbol, code), ", ") if by_name else joined([Digits(code)])

    def places(self, positions: Iterable[int]) -> list[Value]:
        """By ear, "5 is second" is far plainer than "position two is 5"."""
        return [self.words("nth", position=position) for position in sorted(positions)]

    def _argument(self, name: str, value: Any) -> Value:
        match name, value:
            case "code" | "guess" | "secret" | "pegs", str():
                return self.code(value)
            case "digit", str():
                return self.symbol(value)
            case "digits", _:
                return [self.symbol(digit) for digit in value]
            case "preset", str():
                known = f"game-{value}" in self.pack  # A newer version may have saved another.
                return self.words(f"game-{value}") if known else FreeText(value)
            case "name" | "text" | "path" | "heard", str():
                return FreeText(value)
            case _, Feedback():
                return self._score(value)
            case _, Player():
                return self.words("player", value, name=None if value.unnamed else value.name)
            case _, Rival():
                return self.words("rival", value, name=value.name or None)
            case _, Date():
                return self.words("date", value, month=self.pack.month(value.month))
            case _, Day():
                long_ago = value.days_ago > _DAYS_WITHOUT_A_YEAR
                year = Number(value.year, str(value.year)) if long_ago else None
                return self.words("day", value, month=self.pack.month(value.month), year=year)
            case _, tuple() | list():
                return [self._argument("", item) for item in value]
        argument: Value = value
        return argument

    def _score(self, feedback: Feedback) -> Utterance:
        if self.brief:
            return self.words("score-brief", feedback)
        all_placed = feedback.well_placed == self.rules.length
        return self.words("score-all-placed" if all_placed else "score-in-full", feedback)


def _fields(value: object) -> dict[str, object]:
    """Those of a record, and of the records within it. The outermost has a name that they share."""
    lists = ("__struct_fields__", "__dataclass_fields__", "_fields")
    own = {name: getattr(value, name) for each in lists for name in getattr(value, each, ())}
    return {name: field for inner in own.values() for name, field in _fields(inner).items()} | own


def _give(style: Style) -> str:
    if style.settings.scanning:
        return "choose"
    return "say" if style.hears and style.settings.speaks else "type"


def _ends(rules: Rules) -> tuple[int, int]:
    return int(rules.code_at(0)), int(rules.code_at(rules.code_count - 1))


def _notation(style: Style) -> Value:
    rules = style.rules
    smallest, largest = _ends(rules)
    unbroken = rules.notation is Notation.NUMBER and largest - smallest + 1 == rules.code_count
    return "range" if unbroken else rules.notation


def _example(style: Style) -> Value:
    digits, length = style.rules.digits, style.rules.length
    return style.code(((digits[1:] + digits[0]) * length)[:length])


def _example_score(style: Style) -> Value:
    """One and two if the rules allow it, or else the score of two digits swapped."""
    rules, symbols = style.rules, len(style.rules.digits)
    fewest_shared = 0 if rules.repeats else 2 * rules.length - symbols
    if symbols == 1 or rules.length == 1:
        score = Feedback(rules.length, 0)
    elif rules.length < 3 or fewest_shared > 3:
        score = Feedback(rules.length - 2, 2)
    else:
        score = Feedback(1, 2)
    return style.words("score-example", score)


# The arguments that any message may use. common.ftl explains them to translators.
CONTEXT: dict[str, Callable[[Style], Value]] = {
    "give": _give,
    "unit": lambda style: "colour" if style.in_colours else "digit",
    "stage": lambda style: style.situation.stage,
    "length": lambda style: style.rules.length,
    "attempts": lambda style: style.rules.attempts,
    "repeats": lambda style: style.rules.repeats,
    "symbols": lambda style: [style.symbol(digit) for digit in style.rules.digits],
    "lowest": lambda style: style.symbol(style.rules.digits[0]),
    "highest": lambda style: style.symbol(style.rules.digits[-1]),
    "example": _example,
    "example_score": _example_score,
    "notation": _notation,
    "smallest": lambda style: _ends(style.rules)[0],
    "largest": lambda style: _ends(style.rules)[1],
    "drafted": lambda style: style.situation.drafted,
    "brief": lambda style: style.brief,
    "hears": lambda style: style.hears,
    "scanning": lambda style: style.settings.scanning,
    "push_to_talk": lambda style: style.settings.push_to_talk,
    "by_voice": lambda style: style.situation.by_voice,
    "one_at_a_time": lambda style: style.situation.one_at_a_time,
    "in_match": lambda style: style.situation.in_match,
    "hidden": lambda style: style.situation.hidden,
}


def direction(change: int) -> str:
    return "up" if change > 0 else "down" if change else "none"
