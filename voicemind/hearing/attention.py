"""What live listening adds to the ear: barge-in, push-to-talk and a muted microphone.

It counts time in frames and starts no thread, so a whole conversation can be stepped in a test.
"""

from collections.abc import Callable

from voicemind.audio.samples import Samples
from voicemind.dialogue.situation import Stage
from voicemind.hearing.activity import frame_count
from voicemind.hearing.ear import Ear
from voicemind.hearing.echo import EchoGuard, Guarded
from voicemind.hearing.recogniser import NOTHING, Reading, Verdict
from voicemind.hearing.reports import EarReport, Heard

_INTERRUPTING_SECONDS = 0.08  # Of voice, before the game gives way.
_WAIT_FOR_SPEECH = frame_count(6.0)
_MUTED_FRAMES = frame_count(20.0)
_SOON_AFTER_TURN = frame_count(0.12)
_DAMAGED_FRAMES = frame_count(0.6)


class Attention:
    def __init__(
        self, ear: Ear, guard: EchoGuard, report: Callable[[Heard | EarReport], None]
    ) -> None:
        self.ear = ear
        self.guard = guard
        self.push_to_talk = False
        self._report = report
        self._invited: int | None = None  # Frames left in which to start, after push-to-talk.
        self._silent_frames: int | None = 0  # None once the microphone has shown life.
        self._since_shut = _SOON_AFTER_TURN
        self._told_turns = False
        self._interrupted = False
        self._clipped = False
        self._overlap = 0

    def listen_once(self) -> None:
        if not self.ear.finder.open or self.push_to_talk:
            self._invited = _WAIT_FOR_SPEECH

    def drop(self) -> None:
        """The sound has broken off, so forget any utterance in progress."""
        self.ear.forget()
        self._silent_frames = 0
        self._conclude(NOTHING)

    def hear(self, samples: Samples) -> None:
        self._watch_for_mute(samples)
        guarded = self.guard.heard(samples)
        if self.guard.gave_up and not self._told_turns and not self.push_to_talk:
            self._told_turns = True
            self._report(EarReport.TAKING_TURNS)
        self._since_shut = 0 if guarded.shut else self._since_shut + 1
        if self.push_to_talk and self._invited is None:
            return
        was_open = self.ear.finder.open
        if reading := self.ear.hear(guarded.frame):
            self._conclude(reading)
        elif self.ear.finder.open:
            self._follow(guarded, was_open)
        elif self._invited is not None and not guarded.overlapped:
            self._invited -= 1
            if not self._invited:
                self._conclude(NOTHING)

    def _follow(self, guarded: Guarded, was_open: bool) -> None:
        # Speech that starts as the game's turn ends, or runs into it, may have lost a word.
        cut_in = guarded.shut and self.ear.finder.pause < 0.1
        self._clipped |= cut_in or (not was_open and self._since_shut < _SOON_AFTER_TURN)
        self._overlap += guarded.overlapped and guarded.frame.voiced
        if (
            self.guard.speaking
            and guarded.frame.voiced
            and not self._interrupted
            and self.ear.finder.voiced_seconds >= _INTERRUPTING_SECONDS
            and self.ear.situation.stage is not Stage.ASLEEP
        ):
            self._interrupted = True
            self._report(EarReport.VOICE_STARTED)

    def _conclude(self, reading: Reading) -> None:
        if reading.verdict is not Verdict.IGNORE:
            damaged = self._clipped or self._overlap > _DAMAGED_FRAMES
            self._report(Heard(reading.text, reading.verdict is Verdict.ACCEPT and not damaged))
        elif reading.text or self._invited is not None:
            self._report(EarReport.MISSED)
        elif self._interrupted:
            self._report(EarReport.IGNORED)
        self._invited = None
        self._interrupted = self._clipped = False
        self._overlap = 0

    def _watch_for_mute(self, samples: Samples) -> None:
        """A live microphone always hisses a little, so a flat line means a muted one."""
        if samples.min() != samples.max():
            self._silent_frames = 0
        elif self._silent_frames is not None:
            self._silent_frames += 1
            if self._silent_frames >= _MUTED_FRAMES:
                self._silent_frames = None
                self._report(EarReport.MUTED)
