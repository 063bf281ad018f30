"""Endpointing: decides from the pause, and from the words so far, when the player has finished."""

from voicemind.dialogue.intents import Guess, Letters
from voicemind.dialogue.situation import Situation
from voicemind.hearing.activity import Frame
from voicemind.hearing.recogniser import NOTHING, Reading, Recogniser, Verdict
from voicemind.hearing.utterances import LONGEST_SECONDS, TAIL_SECONDS, UtteranceFinder
from voicemind.language.vocabulary import is_unfinished

# The pause, in seconds, that ends each kind of utterance.
_AFTER_CODE = 0.24
_AFTER_COMMAND = 0.4  # Its words may be the start of a sentence, or of a longer command.
_AFTER_DOUBT = 0.7
_AFTER_NOTHING = 1.0  # It may be a slow speaker's first digit, too short to make out alone.
_AFTER_PIECE = 1.2
_HESITATION = 0.3
_BEFORE_SECOND_LOOK = 0.6

_SHORTEST_VOICE = 0.04


class Endpointer:
    def __init__(self, recogniser: Recogniser, situation: Situation) -> None:
        self.recogniser = recogniser
        self.situation = situation
        self.finder = UtteranceFinder()
        self._known: tuple[int, Situation] | None = None  # What `_reading` was made from.
        self._reading = NOTHING

    def expect(self, situation: Situation) -> None:
        self.situation = situation
        self.recogniser.prepare(situation)

    def hear(self, frame: Frame) -> Reading | None:
        """The reading of an utterance that this frame ends, if it ends one."""
        self.finder.add(frame)
        if self.finder.seconds > LONGEST_SECONDS:
            self.forget()
            return NOTHING
        if self.finder.pause < _AFTER_CODE:
            return None
        self.read_ahead()
        if self.finder.pause >= _BEFORE_SECOND_LOOK:
            self._look_again()
        return self.finish() if self.finder.pause >= self._closing_pause() else None

    def read_ahead(self) -> None:
        """Read what has been said so far if the speaker has paused, in case that was all."""
        if self.finder.pause >= TAIL_SECONDS:
            self._read()

    def finish(self) -> Reading:
        """End the open utterance now."""
        self._read()
        self._look_again()
        self.forget()
        return self._reading

    def forget(self) -> None:
        self.finder.close()
        self._known = None

    def _read(self) -> None:
        if (moment := (self.finder.speech_end, self.situation)) == self._known:
            return
        self._known, self._reading = moment, NOTHING
        if self.finder.voiced_seconds >= _SHORTEST_VOICE:
            self._reading = self.recogniser.read(self.finder.speech(), self.situation)

    def _look_again(self) -> None:
        if self._reading.second_look:
            self._reading = self._reading.second_look()

    def _closing_pause(self) -> float:
        verdict, intent = self._reading.verdict, self._reading.intent
        if is_unfinished(intent, self.situation) or isinstance(intent, Letters):
            return _AFTER_PIECE
        if verdict is Verdict.IGNORE:
            return _AFTER_NOTHING
        if verdict is Verdict.CONFIRM:
            return _AFTER_DOUBT
        if not isinstance(intent, Guess):
            return _AFTER_COMMAND
        # A player who has already paused between digits may have more to say.
        return _AFTER_DOUBT if self.finder.longest_pause >= _HESITATION else _AFTER_CODE
