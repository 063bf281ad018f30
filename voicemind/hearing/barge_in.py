"""What live listening adds to endpointing: barge-in, push-to-talk and mute detection.

It counts time in frames and starts no thread, so a whole conversation can be stepped in a test.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from voicemind.audio.activity import SILENT_FRAME, Frame
from voicemind.audio.devices.mute import MuteDetector
from voicemind.audio.echo.guard import EchoGuard
from voicemind.audio.frames import FRAME_SECONDS, frame_count
from voicemind.audio.samples import Samples
from voicemind.dialogue.intents import Guess
from voicemind.dialogue.situation import Stage
from voicemind.faults import Fault
from voicemind.hearing.decide import Overlap, Reading, Verdict
from voicemind.hearing.endpointer import Endpointer
from voicemind.hearing.meanings import is_unfinished
from voicemind.hearing.reports import Heard, VoiceReport

_INTERRUPTING_SECONDS = 0.08  # The game gives way after this much voice.
_WAIT_FOR_SPEECH = frame_count(6.0)
_HELD_FRAMES = frame_count(1.0)
_BEFORE_READ_BACK = frame_count(1.0)  # The longest that the game takes to start a read-back.
_MID_WORD_SECONDS = 0.1  # After a shorter pause, the player is still speaking.
_RINGING = 0.01  # Below this share of a voice's peak power, it may be only the room that rings on.


class BargeInGate:
    def __init__(
        self,
        endpointer: Endpointer,
        echo: EchoGuard,
        report: Callable[[Heard | VoiceReport | Fault], None],
    ) -> None:
        self.endpointer, self.echo, self._report = endpointer, echo, report
        self._finder = endpointer.finder
        self.push_to_talk = False
        self._frames_to_start: int | None = None  # Counts down after push-to-talk.
        self._mute = MuteDetector()
        self._held: deque[Frame] = deque(maxlen=_HELD_FRAMES)
        self._reported_turns = False
        self._after_talk = False  # The last utterance was plain talk, and not for the game.
        self._frames_to_object = 0  # Counts down from the end of a code until its read-back.

    def listen_once(self) -> None:
        self._frames_to_start = _WAIT_FOR_SPEECH * self.endpointer.patience

    def drop(self) -> None:
        """The sound has broken off, so forget any utterance in progress."""
        self.endpointer.forget()
        self.endpointer.unvoiced.forget()
        self._mute = MuteDetector()
        self._conclude(Reading())

    def hear(self, samples: Samples) -> None:
        if self._mute.notices(samples, self.echo.speaking):
            self._report(Fault.MUTED)
        guarded = self.echo.heard(samples)
        self.endpointer.taking_turns = self.echo.taking_turns or self.push_to_talk
        self._frames_to_object = 0 if guarded.overlapped else max(self._frames_to_object - 1, 0)
        overlap = self.endpointer.overlap
        overlap.new_echo |= guarded.new_echo and self._finder.open
        if guarded.beyond_echo and guarded.frame.voiced:  # So the likeness was by chance.
            overlap.new_echo = False
        if guarded.overlapped:  # What is left of the game's voice sounds like whispering.
            self.endpointer.unvoiced.forget()
        if self.echo.gave_up and not self._reported_turns and not self.push_to_talk:
            self._reported_turns = True
            self._report(Fault.TAKING_TURNS)
        if self.push_to_talk and self._frames_to_start is None:
            self._held.clear()
        elif guarded.games_turn:
            self._hold_back(guarded.frame)
        else:
            self._release_held(guarded.frame)
            self._take(guarded.frame, guarded.overlapped)

    def _hold_back(self, frame: Frame) -> None:
        """In the game's turn, pass on silence. Keep the frames after its last word."""
        if self.echo.speaking:
            self._held.clear()
        else:
            self._held.append(frame)
        if self._finder.open and self._finder.pause < _MID_WORD_SECONDS:
            self.endpointer.overlap.clipped = True
        self._take(SILENT_FRAME, overlapped=True)

    def _release_held(self, frame: Frame) -> None:
        """If a voice goes on after the game's turn it is the player's, so restore its start."""
        if self._held and frame.sounding and not self._finder.open:
            for earlier in self._held:
                self._finder.add(earlier)
            self.endpointer.overlap.clipped = self._finder.open
        self._held.clear()

    def _take(self, frame: Frame, overlapped: bool) -> None:
        if reading := self.endpointer.hear(replace(frame, masked=overlapped)):
            self._conclude(reading)
        elif self._finder.open:
            overlap = self.endpointer.overlap
            overlap.seconds += FRAME_SECONDS * (overlapped and frame.voiced)
            is_strong = frame.power > self._finder.peak * _RINGING
            overlap.outlasted |= frame.voiced and is_strong and not overlapped
            if frame.voiced and not overlap.interrupted and self._is_interrupting():
                overlap.interrupted = True
                self._report(VoiceReport.VOICE_STARTED)
        elif self._frames_to_start is not None and not overlapped:
            self._frames_to_start -= 1
            if not self._frames_to_start:
                self._conclude(Reading())

    def _is_interrupting(self) -> bool:
        if not self._finder.levels.may_be_player:  # A radio must not keep pausing the game.
            return False
        if self._frames_to_object:
            return True
        awake = self.endpointer.situation.stage is not Stage.ASLEEP
        return awake and self.echo.speaking and self._finder.voiced_seconds >= _INTERRUPTING_SECONDS

    def _conclude(self, reading: Reading) -> None:
        overlap, sure = self.endpointer.overlap, reading.verdict is Verdict.ACCEPT
        if reading.verdict is not Verdict.IGNORE:
            is_code = isinstance(reading.intent, Guess)
            self._report(Heard(reading.intent, reading.text, sure, reading.level, reading.take))
            if is_code and sure and not is_unfinished(reading.intent, self.endpointer.situation):
                self._frames_to_object = _BEFORE_READ_BACK
        elif reading.faint:
            self._report(VoiceReport.TOO_FAINT)
        elif reading.text or self._frames_to_start is not None:
            self._report(VoiceReport.MISSED)
        elif reading.garbled and not self._after_talk:
            self._report(VoiceReport.GARBLED)
        elif overlap.interrupted:
            self._report(VoiceReport.IGNORED)
        self._after_talk = reading.verdict is Verdict.IGNORE and reading.fluent
        if overlap.interrupted:
            self.echo.note_interruption(overlap.outlasted or sure)
        self._frames_to_start = None
        self.endpointer.overlap = Overlap()
