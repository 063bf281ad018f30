"""The labels that a command gives the classifier, each with the table's own ways to say it."""

from collections.abc import Iterator
from itertools import product

from voicemind.language.commands import Command
from voicemind.language.patterns import Slot, expand, parse
from voicemind.language.slots import NAMED, TEXT, WORD


def labels_of(command: Command) -> dict[str, list[str]]:
    """There is one for each set of slots and each named value: "play easy", "row {row}"."""
    if command.name.startswith("menu_"):  # Elsewhere, its words are those of other commands.
        return {}
    labels: dict[object, str] = {}
    ways: dict[str, list[str]] = {}
    for phrase in command.phrases + command.typed:
        for key, way in _ways(phrase):
            if phrase in command.phrases:  # Only a spoken phrase is sure to have recordings.
                labels.setdefault(key, way)
            if key in labels:
                ways.setdefault(labels[key], []).append(way)
    return ways


def _ways(phrase: str) -> Iterator[tuple[object, str]]:
    for way in expand(parse(phrase)):
        slots = [part.name for part in way if isinstance(part, Slot)]
        if TEXT in slots or WORD in slots:
            continue
        named = [name for name in slots if name in NAMED]
        template = " ".join(f"{{{part.name}}}" if isinstance(part, Slot) else part for part in way)
        for forms in product(*(NAMED[name] for name in named)):
            chosen = dict(zip(named, forms, strict=True))
            # "Four is first" is one more way to say "position one is four".
            plain = ("position" if name == "nth" else name for name in slots)
            key = frozenset(NAMED[name][chosen[name]] if name in chosen else name for name in plain)
            yield key, template.format(**{name: f"{{{name}}}" for name in slots} | chosen)
