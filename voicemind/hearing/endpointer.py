"""Endpointing: decides from the pause, and from the words so far, when the player has finished."""

from dataclasses import replace

from voicemind.audio.activity import Frame
from voicemind.audio.samples import Samples
from voicemind.dialogue.intents import Do, Guess, Letters, Probably, plain
from voicemind.dialogue.situation import Situation, Stage
from voicemind.dialogue.taught_voice import Take
from voicemind.hearing.decide import (
    Circumstances,
    Overlap,
    Reading,
    Verdict,
    decide,
    is_own_words,
    is_whole_code,
)
from voicemind.hearing.meanings import is_broken_off, is_unfinished, may_grow
from voicemind.hearing.recogniser import Opinion, Recogniser
from voicemind.hearing.unvoiced import UnvoicedFinder
from voicemind.hearing.utterances import TAIL_SECONDS, UtteranceFinder
from voicemind.hearing.vocabulary import is_opening

# The pause, in seconds, that ends each kind of utterance.
_AFTER_CODE = 0.24
_AFTER_COMMAND = 0.4  # Its words may be the start of a sentence, or of a longer command.
_AFTER_DOUBT = 0.7
_AFTER_PIECE = 1.2
_HESITATION = 0.3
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
        self.overlap = Overlap()  # Kept up by whoever knows when the game is sounding.
        self.taking_turns = False
        self.patience = 1  # Stretches every pause and limit.
        self._known: tuple[int, Situation] | None = None  # What `_opinion` was made from.
        self._opinion = Opinion()
        # How long the speech was at that opinion, and when it first had that meaning.
        self._read_at = self._same_since = 0.0
        self._before_question: int | None = None  # Speech that had ended when one was asked.

    def expect(self, situation: Situation) -> None:
        if situation.asking and not self.situation.asking and self.finder.pause:
            self._before_question = self.finder.changes
        self.situation = situation
        self.recogniser.prepare(situation)

    def hear(self, frame: Frame) -> Reading | None:
        """The reading of an utterance that this frame ends, if it ends one."""
        self.finder.any_sound = self.situation.any_sound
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
            self._opinion = self._opinion.looked_again()
        return self.finish() if self.finder.pause >= self._closing_pause() * self.patience else None

    def read_ahead(self) -> None:
        """Read what has been said so far if the speaker has paused, in case that was all."""
        rambling = self.finder.speech_seconds > _RAMBLING and not self._made_sense()
        if self.finder.pause >= (_BEFORE_SECOND_LOOK if rambling else TAIL_SECONDS):
            self._read()

    def finish(self) -> Reading:
        """End the open utterance now."""
        self._read()
        finder, opinion = self.finder, self._opinion.looked_again()
        around = Circumstances(
            finder.levels,
            self.overlap,
            finder.speech_seconds / self.patience,
            before_question=finder.changes == self._before_question,
        )
        reading = decide(opinion, around, self.situation)
        if plain(reading.intent) == Do("hello"):
            reading = replace(reading, level=finder.level())
        # A new voice in a quiet room is asked once, and is the player's from then on.
        is_alone = reading.verdict is Verdict.CONFIRM and not around.levels.talk
        is_plain = opinion.is_likely or is_whole_code(opinion, self.situation)
        if reading.verdict is Verdict.ACCEPT or reading.garbled or (is_alone and is_plain):
            finder.learn_player()
        if reading.verdict is not Verdict.IGNORE:
            self.unvoiced.forget()  # So that a breathy word is not heard again as a whisper.
        elif reading.fluent and not reading.text:
            finder.background.add_sentence(finder.peak)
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
            if is_unchanged and is_whole_code(self._opinion, self.situation):
                return self.finish()
        is_talk = not self._made_sense() and self._read_at > _LONGEST_TALK * self.patience
        if is_talk or seconds > LONGEST_SECONDS * self.patience:
            self.forget(was_talk=True)
            return Reading()
        return None

    def _is_read(self) -> bool:
        return self._known == (self.finder.changes, self.situation)

    def _was_read(self) -> bool:
        """Whether the open utterance has been read at all, though it may have grown since."""
        return self._known is not None and self._known[0] > self.finder.changes_at_start

    def _made_sense(self) -> bool:
        """False if the open utterance has been read before, and nothing was found in it."""
        return not self._was_read() or self._opinion.is_meant or bool(self._opinion.near_miss)

    def _read(self) -> None:
        if not self._is_read():
            self.finder.separate()
        if self._is_read():
            return
        earlier = self._opinion.intent if self._was_read() and self._opinion.is_meant else None
        self._known, self._opinion = (self.finder.changes, self.situation), Opinion()
        if self.finder.voiced_seconds >= _SHORTEST_VOICE:
            self._opinion = self.recogniser.read(self.finder.speech(), self.situation)
        self._read_at = self.finder.speech_seconds
        if self._opinion.intent != earlier:
            self._same_since = self._read_at

    def _read_whispered(self, speech: Samples) -> Reading | None:
        """Read a sound with next to no voice in it, in case it was whispered."""
        situation = self.situation
        # With `any_sound`, it has already opened an ordinary utterance.
        if self.finder.background.lately or situation.stage is Stage.ASLEEP or situation.any_sound:
            return None
        if self.finder.open:
            self._read()
        scrap = self._opinion if self.finder.open else Opinion()  # What its few voiced frames made.
        if scrap.is_meant and not is_unfinished(scrap.intent, situation):
            return None
        opinion = self.recogniser.read(speech, situation)
        reading = decide(opinion, Circumstances(overlap=self.overlap, whispered=True), situation)
        adds_nothing = not opinion.is_meant or opinion.intent == scrap.intent
        if not reading.text or (adds_nothing and scrap.is_meant):
            return None
        self.forget()
        return reading

    def _closing_pause(self) -> float:
        situation, opinion = self.situation, self._opinion
        intent, text = opinion.intent, opinion.text
        if (
            not opinion.is_meant  # It may be a slow speaker's first digit, too short to make out.
            or is_unfinished(intent, situation)
            or isinstance(intent, Letters)
            or (isinstance(intent, Take) and len(intent.words) < situation.trial_words)
            or is_broken_off(text, situation)
            or is_opening(text, situation)
        ):
            return _AFTER_PIECE
        # A player who has already paused between digits may have more to say.
        if isinstance(intent, Guess) and self.finder.longest_pause >= _HESITATION:
            return min(self.finder.longest_pause + _AFTER_COMMAND, _AFTER_PIECE)
        is_sure = decide(opinion, Circumstances(), situation).verdict is Verdict.ACCEPT
        if not is_sure or isinstance(intent, Probably) or may_grow(text, situation):
            return _AFTER_DOUBT
        if isinstance(intent, Guess):  # In turns, the player is not heard during the read-back.
            return _AFTER_DOUBT if self.taking_turns else _AFTER_CODE
        # More may follow a player's own words, or a word in a voice that may be the radio's.
        is_known = self.finder.levels.knows_player or isinstance(intent, Take)
        return _AFTER_COMMAND if is_known and not is_own_words(opinion, situation) else _AFTER_DOUBT
