"""An utterance is data, which a voice, a console and a page each render in their own way."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum

from voicemind.core.scoring import Feedback
from voicemind.settings import SOURCE_LANGUAGE


class Cue(Enum):
    LISTENING = "listening"
    HEARD = "heard"
    MISSED = "missed"  # Someone spoke to the game, and was not understood.
    ERROR = "error"
    WIN = "win"
    LOSS = "loss"
    EDGE = "edge"  # There is no further row or position that way.
    CLOCK = "clock"
    FRIEND = "friend"  # News from the other end of a live match.
    KEY = "key"  # A key of a secret, which must not be echoed.
    TROPHY = "trophy"
    THREE_STARS = "three-stars"
    # Each chapter of the journey has a sound for reaching a lock, and one for opening it.
    CHAPTER_1 = "chapter-1"
    CHAPTER_2 = "chapter-2"
    CHAPTER_3 = "chapter-3"
    CHAPTER_4 = "chapter-4"
    CHAPTER_5 = "chapter-5"
    OPENED_1 = "opened-1"
    OPENED_2 = "opened-2"
    OPENED_3 = "opened-3"
    OPENED_4 = "opened-4"
    OPENED_5 = "opened-5"


@dataclass(frozen=True)
class Words:
    """Fixed wording, with its own spaces and punctuation. The recorded voice has all of it."""

    text: str


@dataclass(frozen=True)
class Digits:
    """Digits that are read one by one."""

    code: str

    @property
    def text(self) -> str:
        return " ".join(self.code)


@dataclass(frozen=True)
class Number:
    """A whole number from zero up, and how it is printed: "seven", "Seven" or "1,296"."""

    value: int
    text: str
    form: str = ""  # Its gender or case, as CLDR names it: "cardinal-feminine".


@dataclass(frozen=True)
class FreeText:
    """Text from outside, such as a name or a device. The recorded voice spells it."""

    text: str


@dataclass(frozen=True)
class Sound:
    """A cue, or a score as notes. It plays in its turn or, if `under`, beneath what follows."""

    cue: Cue | Feedback
    under: bool = False

    @property
    def text(self) -> str:
        return ""


Part = Words | Digits | Number | FreeText | Sound


@dataclass(frozen=True)
class Utterance:
    """One line of output."""

    parts: tuple[Part, ...] = ()
    printed: str | None = None  # Printed in place of the words, for braille and for tones only.
    language: str = SOURCE_LANGUAGE
    rate: int | None = None  # Words a minute, in place of the player's setting.
    private: bool = False  # Holds a secret: never logged, kept, or sent to a service.
    brisk: bool = False  # Speed up bare numbers, which every voice says slower than its rate.

    @property
    def spoken(self) -> str:
        return "".join(part.text for part in self.parts).strip()

    @property
    def text(self) -> str:
        return self.spoken if self.printed is None else self.printed


def joined(pieces: Iterable[Utterance | Part], separator: str = " ") -> Utterance:
    """Whole sentences one after another, or items with punctuation between them."""
    parts: list[Part] = []
    for piece in pieces:
        more = piece.parts if isinstance(piece, Utterance) else (piece,)
        if any(part.text for part in parts) and any(part.text for part in more):
            parts.append(Words(separator))
        parts += more
    return Utterance(tuple(parts))


def capitalised(utterance: Utterance) -> Utterance:
    """Start each sentence with a capital, since a message cannot know what will open it."""
    parts: list[Part] = []
    opening = True
    for part in utterance.parts:
        text = part.text.strip()
        if isinstance(part, Words | Number):
            starts = r"^\w|(?<=[.?!] )\w" if opening else r"(?<=[.?!] )\w"
            part = replace(part, text=re.sub(starts, lambda first: first[0].upper(), part.text))
        if text:
            opening = isinstance(part, Words) and text[-1] in ".?!¿¡"
        parts.append(part)
    return replace(utterance, parts=tuple(parts))
