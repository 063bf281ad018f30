"""Endpointing: decides from the pause, and from the words so far, when the player has finished."""

from dataclasses import replace

from voicemind.audio.samples import Samples
from voicemind.dialogue.command_table import is_taken
from voicemind.dialogue.intents import YES, Guess, Letters, Probably, plain
from voicemind.dialogue.situation import Situation, Stage
from voicemind.dialogue.taught_voice import Take
from voicemind.hearing.activity import Frame
from voicemind.hearing.meanings import is_broken_off, is_unfinished, may_grow
from voicemind.hearing.recogniser import NOTHING, Reading, Recogniser, Verdict
from voicemind.hearing.room_checks import adjusted_for_room, is_own_words, is_whole_code
from voicemind.hearing.unvoiced import UnvoicedFinder
from voicemind.hearing.utterances import TAIL_SECONDS, UtteranceFinder
from voicemind.hearing.vocabulary import is_opening

# The pause, in seconds, that ends each kind of utterance.
_AFTER_CODE = 0.24
_AFTER_COMMAND = 0.4  # Its words may be the start of a sentence, or of a longer command.
_AFTER_CODE_IN_TURNS = 0.6  # The player will not be heard once the read-back has begun.
_AFTER_DOUBT = 0.7
_AFTER_NOTHING = 1.0  # It may be a slow speaker's first digit, too short to make out alone.
_AFTER_PIECE = 1.2
_HESITATION = 0.3
_SLOWER_STILL = 0.4  # How much longer than their longest so far a player's next pause may be.
_BEFORE_SECOND_LOOK = 0.6

LONGEST_SECONDS = 15.0
_LONGEST_TALK = 7.0  # Speech that has made no sense for this many seconds is other talk.
_RAMBLING = 2.5  # After this long without sense, it is read only at a `_BEFORE_SECOND_LOOK` pause.
_STRETCH = 1.5  # Sound that has no pause is read again after this many seconds.
_SHORTEST_VOICE = 0.04


class Endpointer:
    def __init__(self, recogniser: Recogniser, situation: Situation) -> None:
        self.recogniser = recogniser
        self.situation = situation
        self.finder = UtteranceFinder()
        self.unvoiced = UnvoicedFinder()
        self.taking_turns = False
        self.patience = 1  # Stretches every pause and limit.
        self._known: tuple[int, Situation] | None = None  # What `_reading` was made from.
        self._reading = NOTHING
        # How long the speech was at that reading, and when it first had that meaning.
        self._read_at = self._same_since = 0.0
        self._before_question: int | None = None  # Speech that had ended when one was asked.

    def expect(self, situation: Situation) -> None:
        if situation.asking and not self.situation.asking and self.finder.pause:
            self._before_question = self.finder.changes
        self.situation = situation
        self.recogniser.prepare(situation)

    def hear(self, frame: Frame) -> Reading | None:
        """The reading of an utterance that this frame ends, if it ends one."""
        if self.situation.any_sound and not frame.masked:
            frame = replace(frame, voiced=frame.sounding)
        self.finder.add(frame)
        if reading := self._without_a_pause():
            return reading
        if (speech := self.unvoiced.add(frame)) is not None and (
            faint := self._read_whispered(speech)
        ):
            return faint
        if self.finder.pause < _AFTER_CODE:
            return None
        self.read_ahead()
        if not self._is_read():
            return None
        if self.finder.pause >= _BEFORE_SECOND_LOOK:
            self._reading = _looked_again(self._reading)
        return self.finish() if self.finder.pause >= self._closing_pause() * self.patience else None

    def read_ahead(self) -> None:
        """Read what has been said so far if the speaker has paused, in case that was all."""
        rambling = self.finder.speech_seconds > _RAMBLING and not self._made_sense()
        if self.finder.pause >= (_BEFORE_SECOND_LOOK if rambling else TAIL_SECONDS):
            self._read()

    def finish(self) -> Reading:
        """End the open utterance now."""
        self._read()
        reading = self._completed(_looked_again(self._reading))
        reading = adjusted_for_room(reading, self.finder, self.situation, self.patience)
        is_yes = plain(reading.intent) == YES
        if is_yes and self.finder.changes == self._before_question:
            reading = NOTHING  # It was said before the question was asked.
        if reading.verdict is Verdict.ACCEPT or reading.garbled:
            self.finder.learn_player()
        if reading.verdict is not Verdict.IGNORE:
            self.unvoiced.forget()  # So that a breathy word is not heard again as a whisper.
        self.forget(was_talk=not (reading.text or reading.garbled))
        return reading

    def forget(self, was_talk: bool = False) -> None:
        self.finder.close(was_talk)
        self._known = None

    def _without_a_pause(self) -> Reading | None:
        """End an utterance in unbroken noise: a code is over once more sound leaves it the same."""
        seconds, stretch = self.finder.speech_seconds, _STRETCH * self.patience
        if self._was_read():
            if seconds > max(_RAMBLING, self._read_at + stretch):
                self._read()
            is_unchanged = self._read_at > self._same_since + stretch
            if is_unchanged and is_whole_code(self._reading, self.situation):
                return self.finish()
        is_talk = not self._made_sense() and self._read_at > _LONGEST_TALK * self.patience
        if is_talk or seconds > LONGEST_SECONDS * self.patience:
            self.forget(was_talk=True)
            return NOTHING
        return None

    def _completed(self, piece: Reading) -> Reading:
        """The whole code, if its first or last digits were too soft to stand out from the room."""
        if not (is_unfinished(piece.intent, self.situation) or may_grow(piece.text)):
            return piece
        if (sound := self.finder.with_margins()) is None:
            return piece
        wider = self.recogniser.read(sound, self.situation)
        if is_whole_code(wider, self.situation):
            wider = _looked_again(wider)
        is_better = is_whole_code(wider, self.situation) and wider.intent != piece.intent
        return wider if is_better else piece

    def _is_read(self) -> bool:
        return self._known == (self.finder.changes, self.situation)

    def _was_read(self) -> bool:
        """Whether the open utterance has been read at all, though it may have grown since."""
        return self._known is not None and self._known[0] > self.finder.changes_at_start

    def _made_sense(self) -> bool:
        """False if the open utterance has been read before, and nothing was found in it."""
        return not self._was_read() or bool(self._reading.text)

    def _read(self) -> None:
        if self._is_read():
            return
        earlier = self._reading.intent if self._was_read() else None
        self._known, self._reading = (self.finder.changes, self.situation), NOTHING
        if self.finder.voiced_seconds >= _SHORTEST_VOICE:
            self._reading = self.recogniser.read(self.finder.speech(), self.situation)
        self._read_at = self.finder.speech_seconds
        if self._reading.intent != earlier:
            self._same_since = self._read_at

    def _read_whispered(self, speech: Samples) -> Reading | None:
        """Read a sound with next to no voice in it, in case it was whispered. It is never sure."""
        if self.finder.background.lately or self.situation.stage is Stage.ASLEEP:
            return None
        if self.situation.any_sound:  # Any sound already opens an ordinary utterance.
            return None
        scrap = NOTHING  # What its few voiced frames came to.
        if self.finder.open:
            self._read()
            scrap = self._reading
        if scrap.verdict is not Verdict.IGNORE and not is_unfinished(scrap.intent, self.situation):
            return None
        reading = self.recogniser.read(speech, self.situation)
        adds_nothing = reading.verdict is Verdict.IGNORE or reading.intent == scrap.intent
        if not reading.text or (adds_nothing and scrap.verdict is not Verdict.IGNORE):
            return None
        self.forget()
        if isinstance(reading.intent, Take):
            return reading
        if reading.verdict is Verdict.ACCEPT and is_taken(reading.intent, self.situation):
            return Reading(Verdict.CONFIRM, reading.intent, reading.text)
        return Reading(Verdict.IGNORE, reading.intent, reading.text, faint=True)

    def _closing_pause(self) -> float:
        verdict, intent, text = self._reading.verdict, self._reading.intent, self._reading.text
        if is_unfinished(intent, self.situation) or isinstance(intent, Letters):
            return _AFTER_PIECE
        if isinstance(intent, Take) and len(intent.words) < self.situation.trial_words:
            return _AFTER_PIECE
        if is_broken_off(text, self.situation) or is_opening(text, self.situation):
            return _AFTER_PIECE
        if verdict is Verdict.IGNORE:
            return _AFTER_NOTHING
        # A player who has already paused between digits may have more to say.
        if isinstance(intent, Guess) and self.finder.longest_pause >= _HESITATION:
            return min(self.finder.longest_pause + _SLOWER_STILL, _AFTER_PIECE)
        if verdict is Verdict.CONFIRM or isinstance(intent, Probably) or may_grow(text):
            return _AFTER_DOUBT
        if not isinstance(intent, Guess):
            # A player's own words may be the first part of a longer sentence.
            return _AFTER_DOUBT if is_own_words(self._reading, self.situation) else _AFTER_COMMAND
        return _AFTER_CODE_IN_TURNS if self.taking_turns else _AFTER_CODE


def _looked_again(reading: Reading) -> Reading:
    return reading.second_look() if reading.second_look else reading
