"""What an engine is: sound and a word grammar go in, and scored words come out.

An engine knows no command, and no language but the name of the one that it should listen for.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from voicemind.audio.samples import Samples
from voicemind.hearing.automaton import Automaton

Texts = Sequence[tuple[str, float]]  # Each with the natural log of its probability.


@dataclass(frozen=True, eq=False)
class Grammar:
    automaton: Automaton
    language: str
    spellings: Mapping[str, tuple[str, ...]]  # Other ways in which a model may write a word.
    example: str  # Some codes as they are written, for a model that takes a prompt.


@dataclass(frozen=True)
class Hypotheses:
    held: Texts = ()  # From a search that never leaves the grammar.
    free: Texts = ()  # From one of all that the model can write.


class Engine(Protocol):
    def prepare(self, grammar: Grammar) -> None:
        """Do now whatever would delay the first utterance."""

    def hear(self, speech: Samples, grammar: Grammar) -> Hypotheses:
        """The speech is at `frames.RATE`."""
