"""What an engine is: sound and a word grammar go in, and scored words come out.

An engine knows no command, and no language but the name of the one that it should listen for.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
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
    frequent: frozenset[str] = frozenset()  # The words of codes, and the usual ones around them.
    example: str = ""  # Some codes as they are written, for a model that takes a prompt.
    listed: str = ""  # Likewise, for a second look. It may be a bare list of the symbols.
    tuning: str = ""  # What learnt from real speakers of this language: "own", "general" or none.


@dataclass(frozen=True)
class Hypotheses:
    held: Texts = ()  # From a search that never leaves the grammar, the best first.
    free: Texts = ()  # From one of all that the model can write, if that was made.
    spot: Callable[[str], float] | None = None  # A second model's score for any words.
    noise: float = 0  # The chance that this is a dog, a baby or music.
    shaky: bool = False  # The model is often sure and wrong about such sound or words.
    foreign: bool = False  # It is speech in another language than the grammar's.


Look = Callable[[Samples, Grammar], Hypotheses]  # One way to listen to speech at `frames.RATE`.
Round = Mapping[str, Look]  # Looks that are taken together, by name.


def best_first(texts: Iterable[tuple[str, float]]) -> Texts:
    return sorted(texts, key=lambda each: -each[1])


class Engine(Protocol):
    def prepare(self, grammar: Grammar) -> None:
        """Do now whatever would delay the first utterance."""

    def rounds(self, grammar: Grammar) -> Sequence[Round]:
        """Each is taken only if those before it leave doubt."""
