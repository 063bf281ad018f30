"""Finding a device or a voice from part of its name."""

from collections.abc import Iterable


def best_match(wanted: str, names: Iterable[str]) -> str | None:
    """The name itself in any letter case, or else the first that contains it."""
    wanted = wanted.strip().casefold()
    matches = [name for name in names if wanted in name.casefold()]
    return min(matches, key=lambda name: name.casefold() != wanted, default=None)
