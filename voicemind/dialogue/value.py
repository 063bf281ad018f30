"""Frozen dataclasses that cost nothing until they are used.

The dialogue has over a hundred small types, and a sitting meets few of them. Having `dataclass`
compile them all on import would be half of the game's start.
"""

from dataclasses import dataclass, field, is_dataclass
from typing import Self, dataclass_transform

# The last of these is what marks a dataclass as made.
_GENERATED = (
    *("__init__", "__repr__", "__eq__", "__hash__", "__setattr__", "__delattr__"),
    *("__match_args__", "__dataclass_params__", "__dataclass_fields__"),
)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value:
    def __new__(cls, *values: object, **named: object) -> Self:
        if not is_dataclass(cls):
            # Made on a twin, so that no harm is done if two threads get here at once.
            fields = cls.__annotations__
            defaults = {name: vars(cls)[name] for name in fields if name in vars(cls)}
            twin = type(cls.__name__, (), {"__annotations__": fields, **defaults})
            made: type = dataclass(frozen=True)(twin)
            for name in _GENERATED:
                setattr(cls, name, getattr(made, name))
        return super().__new__(cls)
