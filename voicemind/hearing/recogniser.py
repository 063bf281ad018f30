"""What a recogniser is: it gives its opinion of an utterance, for `decide` to act on."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from voicemind.dialogue.intents import Intent, Unusable
from voicemind.dialogue.situation import Situation
from voicemind.dialogue.taught_voice import Take
from voicemind.settings import Settings

if TYPE_CHECKING:  # The start reads the table of engines, and must not wait for NumPy.
    from voicemind.audio.samples import Samples

SURE, UNSURE = 1.0, 0.5  # The chances given by a recogniser that has nothing finer.
_LIKELY_MEANT, _LIKELY_RIGHT = 0.25, 0.83


class RecogniserError(Exception):
    """A recogniser could not be loaded, or could not answer."""


@dataclass(frozen=True)
class Opinion:
    intent: Intent = Unusable.UNKNOWN  # The likeliest meaning, if it was for the game.
    text: str = ""
    chance: float = 0  # That this is what was said.
    meant: float = 1  # The chance that anything at all was said to the game.
    near_miss: str = ""  # Words that seem to be for the game, though they mean nothing to it.
    amid_talk: bool = False  # A free transcript has several more words than this meaning.
    # A slower opinion that may settle the doubt, for when the player seems to have finished.
    second_look: "Callable[[], Opinion] | None" = field(default=None, compare=False)
    fluent: bool = field(default=False, compare=False)  # It was plain talk, for the game or not.
    garbled: bool = field(default=False, compare=False)  # It was speech, but not plain talk.
    take: Take | None = field(default=None, compare=False)  # The sound, if it may be learnt from.

    @property
    def is_meant(self) -> bool:
        return self.meant >= _LIKELY_MEANT and not isinstance(self.intent, Unusable)

    @property
    def is_likely(self) -> bool:
        return self.is_meant and self.chance >= _LIKELY_RIGHT

    def looked_again(self) -> "Opinion":
        return self.second_look() if self.second_look else self


class Recogniser(Protocol):
    def prepare(self, situation: Situation) -> None:
        """Do now whatever would delay the first reading in this situation."""

    def read(self, speech: "Samples", situation: Situation) -> Opinion:
        """What was said in this speech, which is at `frames.RATE`."""


@dataclass(frozen=True)
class Offline:
    """An offline recogniser's row in the table of `engines`."""

    load: Callable[[Path, str], Recogniser]  # From the models folder and `Settings.model_folder`.
    rank: int  # The highest that is installed is the default. Lower ones stand in if it fails.
    is_installed: Callable[[Path, Settings], bool] = lambda _models, _settings: True
