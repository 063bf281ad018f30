"""What live listening adds to the ear: barge-in, push-to-talk and a muted microphone.

It counts time in frames and starts no thread, so a whole conversation can be stepped in a test.
"""

from collections import deque
from collections.abc import Callable

from voicemind.audio.samples import Samples
from voicemind.dialogue.intents import Guess
from voicemind.dialogue.situation import Stage
from voicemind.faults import Fault
from voicemind.hearing.activity import Frame, frame_count, silent_frame
from voicemind.hearing.echo import EchoGuard
from voicemind.hearing.endpointer import Endpointer
from voicemind.hearing.mute import MuteWatch
from voicemind.hearing.recogniser import NOTHING, Reading, Verdict
from voicemind.hearing.reports import Heard, VoiceReport

_INTERRUPTING_SECONDS = 0.08  # Of voice, before the game gives way.
_WAIT_FOR_SPEECH = frame_count(6.0)
_HELD_FRAMES = frame_count(1.0)
_RUNNING_ON_SECONDS = 0.1
_HARMLESS_FRAMES = frame_count(0.06)
_DAMAGED_FRAMES = frame_count(0.7)


class BargeInGate:
    def __init__(
        self,
        ear: Endpointer,
        guard: EchoGuard,
        report: Callable[[Heard | VoiceReport | Fault], None],
    ) -> None:
        self.ear = ear
        self.guard = guard
        self.push_to_talk = False
        self._report = report
        self._invited: int | None = None  # Frames left in which to start, after push-to-talk.
        self._mute = MuteWatch()
        self._held: deque[Frame] = deque(maxlen=_HELD_FRAMES)
        self._told_turns = False
        self._interrupted = False
        self._clipped = False
        self._outlasted = False  # The voice went on after the game's sound had died away.
        self._overlap = 0

    def listen_once(self) -> None:
        self._invited = _WAIT_FOR_SPEECH

    def drop(self) -> None:
        """The sound has broken off, so forget any utterance in progress."""
        self.ear.forget()
        self._mute = MuteWatch()
        self._conclude(NOTHING)

    def hear(self, samples: Samples) -> None:
        if self._mute.notices(samples, self.guard.speaking):
            self._report(Fault.MUTED)
        guarded = self.guard.heard(samples)
        if self.guard.gave_up and not self._told_turns and not self.push_to_talk:
            self._told_turns = True
            self._report(Fault.TAKING_TURNS)
        if self.push_to_talk and self._invited is None:
            self._held.clear()
        elif guarded.shut:
            self._hold_back(guarded.frame)
        else:
            self._release_held(guarded.frame)
            self._take(guarded.frame, guarded.overlapped)

    def _hold_back(self, frame: Frame) -> None:
        """During the game's turn the ear gets silence. What follows its last word is kept by."""
        if self.guard.speaking:
            self._held.clear()
        else:
            self._held.append(frame)
        self._clipped |= self.ear.finder.open and self.ear.finder.pause < _RUNNING_ON_SECONDS
        self._take(silent_frame(), overlapped=True)

    def _release_held(self, frame: Frame) -> None:
        """A voice that outlasts the game's turn is the player's, and it began in the held sound."""
        if self._held and frame.sounding and not self.ear.finder.open:
            for earlier in self._held:
                self.ear.finder.add(earlier)
            self._clipped = self.ear.finder.open
        self._held.clear()

    def _take(self, frame: Frame, overlapped: bool) -> None:
        if reading := self.ear.hear(frame):
            self._conclude(reading)
        elif self.ear.finder.open:
            self._overlap += overlapped and frame.voiced
            self._outlasted |= frame.voiced and not overlapped
            if frame.voiced and self._is_interrupting():
                self._interrupted = True
                self._report(VoiceReport.VOICE_STARTED)
        elif self._invited is not None and not overlapped:
            self._invited -= 1
            if not self._invited:
                self._conclude(NOTHING)

    def _is_interrupting(self) -> bool:
        return (
            self.guard.speaking
            and not self._interrupted
            and self.ear.finder.voiced_seconds >= _INTERRUPTING_SECONDS
            and self.ear.situation.stage is not Stage.ASLEEP
        )

    def _conclude(self, reading: Reading) -> None:
        if reading.verdict is not Verdict.IGNORE:
            # Cancelling can bite a piece out of a digit, and a score cannot be taken back.
            is_code = isinstance(reading.intent, Guess)
            bitten = is_code and self._interrupted and self._overlap > _HARMLESS_FRAMES
            damaged = self._clipped or bitten or self._overlap > _DAMAGED_FRAMES
            sure = reading.verdict is Verdict.ACCEPT and not damaged
            self._report(Heard(reading.intent, reading.text, sure))
        elif reading.text or self._invited is not None:
            self._report(VoiceReport.MISSED)
        elif self._interrupted:
            self._report(VoiceReport.IGNORED)
        if self._interrupted:
            self.guard.note_interruption(self._outlasted or reading.verdict is Verdict.ACCEPT)
        self._invited = None
        self._interrupted = self._clipped = self._outlasted = False
        self._overlap = 0
