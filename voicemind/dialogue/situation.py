"""What the game is waiting for. The parser and the recognisers may know this, and no more."""

from dataclasses import dataclass, field
from enum import Enum, Flag, auto

from voicemind.core import challenge, reply
from voicemind.core.rules import Rules
from voicemind.peer import invitation
from voicemind.settings import SOURCE_LANGUAGE


class Stage(Flag):
    """The game is at one stage. A command applies at several, so they can be joined."""

    WELCOME = auto()  # A first-run question. No digits are taken.
    PLAYING = auto()
    OVER = auto()
    SECRET = auto()  # A player is giving a code for someone else to break.
    WATCHING = auto()  # The computer breaks a code that it was given.
    SCORING = auto()  # The computer breaks a code that the player keeps in their head.
    CHALLENGE = auto()  # A friend's number is being given. The rules are those of such a number.
    SPELLING = auto()  # A name is being spelled.
    TEACHING = auto()  # The player is teaching the game their voice.
    ASLEEP = auto()  # Only "wake up" is heard.

    AT_THE_BOARD = PLAYING | OVER | WATCHING | SCORING
    BOARD_OR_SECRET = AT_THE_BOARD | SECRET
    GIVING_A_CODE = PLAYING | SECRET
    TALKING = BOARD_OR_SECRET | WELCOME | CHALLENGE  # No name or take is being given.
    AWAKE = TALKING | SPELLING | TEACHING


class NumberFor(Enum):
    """Each kind of number that friends pass on: the command that takes it, and its usual length."""

    CHALLENGE = "play_challenge", challenge.USUAL_LENGTH
    REPLY = "reply", reply.LENGTH
    INVITE = "join", invitation.LENGTH

    def __init__(self, command: str, length: int) -> None:
        self.command, self.length = command, length


@dataclass(frozen=True)
class Situation:
    rules: Rules
    stage: Stage = Stage.PLAYING
    asking: bool = False  # A yes or no question is open.
    drafted: int = 0  # Digits already given of a code that comes in pieces.
    one_at_a_time: bool = False  # The player gives a single digit an utterance.
    hidden: bool = False  # What is given is a secret: it is not shown, echoed or kept.
    # The open question's class. It is not compared, since what is listened for stays the same.
    question: type | None = field(default=None, compare=False, kw_only=True)
    free_rows: int = 0  # Rows that cost no attempt: misheard ones, and a puzzle's own.
    in_menu: bool = False
    any_sound: bool = False  # A sound with no voice in it, such as a click, may be a word.
    trial_words: int = 0  # How many words the trial at the end of a lesson is waiting for.
    live: bool = False  # A match over the network is on, or being set up.
    refuses_code: bool = False  # A code is listened for, only to say why it cannot be played.
    language: str = SOURCE_LANGUAGE
    # These change only the wording.
    by_voice: bool = field(default=False, compare=False)  # The latest input was spoken.
    microphone_works: bool = field(default=True, compare=False)
    in_match: bool = field(default=False, compare=False)
    number_for: NumberFor = field(default=NumberFor.CHALLENGE, compare=False)
    on_telephone: bool = field(default=False, compare=False)

    @property
    def attempts(self) -> int:
        return self.rules.attempts + self.free_rows

    @property
    def takes_code(self) -> bool:
        return self.refuses_code or self.stage in (Stage.PLAYING, Stage.SECRET, Stage.CHALLENGE)

    @property
    def wants_take(self) -> bool:
        return self.stage is Stage.TEACHING and not (self.asking or self.in_menu)
