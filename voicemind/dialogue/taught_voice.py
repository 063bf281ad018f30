"""A player's own way of saying each word, as recordings, which suit any model of hearing."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

# A word is known by an id, in any language: a digit, one of the colours, or a command's name. Any
# slots of the command follow its name, in JSON.
DIGITS = tuple("0123456789")
COLOURS = tuple(f"colour_{digit}" for digit in "1234567")
BASIC_WORDS = (*DIGITS, "yes", "no")

TAKES_A_WORD = 3
FEWEST_TAKES = 2  # With fewer, a word is not listened for.
MOST_TAKES = 5  # The most takes kept of a word that is taught from files.
MOST_WORDS = 40
MOST_GUESSES = 12
LONGEST_TAKE_SECONDS = 4
LONGEST_GUESS_SECONDS = 8
BYTES_A_SECOND = 32_000


class Take(Struct, frozen=True):
    """One word or, for a guess that the player confirmed, its digits."""

    words: tuple[str, ...]  # Fresh from the microphone, they are what the taught voice heard.
    sound: bytes  # Mono, 16,000 samples a second, each of 16 bits with the low byte first.
    voiced: bool = True  # Not so for a click, a hiss or a whisper.

    def __repr__(self) -> str:
        return f"Take({self.words}, {self.seconds:.1f} s)"

    @property
    def seconds(self) -> float:
        return len(self.sound) / BYTES_A_SECOND


class TaughtVoice(Struct, frozen=True):
    takes: tuple[Take, ...] = ()
    guesses: tuple[Take, ...] = ()
    refines: bool | None = None  # Whether confirmed guesses may be kept. None until it is asked.
    unfinished: tuple[Take, ...] = ()  # The takes of a lesson that was paused.

    @property
    def words(self) -> tuple[str, ...]:
        """The words with enough takes to be listened for."""
        named = dict.fromkeys(take.words[0] for take in self.takes)
        return tuple(word for word in named if self.count(word) >= FEWEST_TAKES)

    @property
    def is_usable(self) -> bool:
        """Whether every digit is taught. A missing one would be heard as the nearest other."""
        return set(DIGITS) <= set(self.words)

    @property
    def has_unvoiced_word(self) -> bool:
        unvoiced = [take.words for take in self.takes if not take.voiced]
        return any(unvoiced.count(words) >= FEWEST_TAKES for words in unvoiced)

    def count(self, word: str) -> int:
        return sum(take.words == (word,) for take in self.takes)

    def with_takes(self, takes: tuple[Take, ...]) -> Self:
        """Add takes, which replace any earlier ones of the same words."""
        taught = {take.words for take in takes}
        kept = (take for take in self.takes if take.words not in taught)
        guesses = (each for each in self.guesses if not taught & {(w,) for w in each.words})
        return replace(self, takes=(*kept, *takes), guesses=tuple(guesses))

    def with_guess(self, guess: Take) -> Self:
        return replace(self, guesses=(*self.guesses, guess)[-MOST_GUESSES:])


class Findings(Struct, frozen=True):
    """What is wrong with the takes of a voice."""

    odd: tuple[int, ...] = ()  # The indexes of takes that are unlike the others of their word.
    alike: tuple[tuple[str, str], ...] = ()  # Words that could not be told apart.


def without_odd(takes: Sequence[Take], odd: Sequence[Take]) -> tuple[Take, ...]:
    """Drop the odd takes, but leave each word enough to be listened for."""
    kept = list(takes)
    for each in odd:
        if each in kept and sum(other.words == each.words for other in kept) > FEWEST_TAKES:
            kept.remove(each)
    return tuple(kept)
