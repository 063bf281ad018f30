"""The ideas that a person reasons by, in the order in which the journey teaches them."""

from enum import Enum


class Idea(Enum):
    NONE = "none"  # A score of none.
    PLACES = "places"  # Where a digit cannot go.
    CHANGE = "change"  # Changing one thing.
    COUNTING = "counting"  # Counting across rows.
    REPEATS = "repeats"

    @property
    def and_earlier(self) -> frozenset["Idea"]:
        ideas = list(Idea)
        return frozenset(ideas[: ideas.index(self) + 1])
