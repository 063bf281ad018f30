"""Strategy trees: the best guess found ahead of time for each position of a board."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from voicemind.core.rules import Rules
from voicemind.core.scoring import DIGITS, Feedback, Row


@dataclass(frozen=True)
class Tree:
    """A guess, in digits from zero, and what follows each feedback that leaves over two codes."""

    guess: str
    replies: Mapping[Feedback, "Tree"] = field(default_factory=dict)

    def guess_after(self, rules: Rules, rows: Sequence[Row]) -> str | None:
        """The next guess in the digits of `rules`, or None if the rows have left the tree."""
        to_rules = str.maketrans(DIGITS[: rules.symbols], rules.digits)
        node = self
        for row in rows:
            if row.guess != node.guess.translate(to_rules) or row.feedback not in node.replies:
                return None
            node = node.replies[row.feedback]
        return node.guess.translate(to_rules)


Openings = Callable[[Rules], Tree | None]
