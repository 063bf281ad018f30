"""What the dialogue knows of the packs on this computer."""

from typing import NamedTuple


class Language(NamedTuple):
    code: str
    name: str  # In itself.
    broken_at: tuple[str, int] | None = None  # The file and the line of its first fault.
