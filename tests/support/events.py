"""Comparing events, so that a test names only the values that it is about."""

from unittest.mock import ANY

from voicemind.dialogue.events import Prompt
from voicemind.dialogue.features.menus.menu import ChoiceRead
from voicemind.dialogue.records import Day
from voicemind.dialogue.situation import Stage


class Like:
    """An event of this kind. A value may be its own, a record's within it, or its situation's."""

    def __init__(self, kind, /, **values):
        self.kind, self.values = kind, values

    def __repr__(self):
        return f"Like({self.kind}, {self.values})"


class Happened:
    """An event that was told. It equals that event, and any `Like` that fits it."""

    def __init__(self, told):
        self.event, self.situation = told.event, told.situation

    @property
    def values(self):
        values = _fields(self.situation) | _fields(self.event)
        if isinstance(self.event, ChoiceRead):
            level = self.event.level
            values |= {
                "label": level.choice.label,
                "chosen": level.choice.current,
                "place": (level.index + 1, len(level.choices)) if level.counted else None,
                "title": level.title if self.event.titled else None,
            }
        return values

    def __eq__(self, other):
        if not isinstance(other, Like):
            return self.event == (other.event if isinstance(other, Happened) else other)
        if other.kind not in (self.event, type(self.event)):
            return False
        return all(self.values.get(name, ...) == value for name, value in other.values.items())

    def __repr__(self):
        return repr(self.event)


def _fields(record):
    """Its own, and those of the records within it. The outermost has a name that they share."""
    lists = ("__struct_fields__", "__dataclass_fields__", "_fields")
    own = {name: getattr(record, name) for each in lists for name in getattr(record, each, ())}
    return {name: value for inner in own.values() for name, value in _fields(inner).items()} | own


YOUR_GUESS = Like(Prompt.YOUR_TURN, stage=Stage.PLAYING)
TODAY = Day(ANY, ANY, ANY, days_ago=0)
