"""Keeps the game from hearing its own voice.

The `EchoRemover` takes out what it can, and a voice counts only if it stands above the `Leak` that
is left. Barge-in is allowed only while cancelling is seen to work. Otherwise they take turns.
"""

import math
from collections import deque
from dataclasses import dataclass, replace

import numpy as np

from voicemind.audio.activity import SILENT_FRAME, Frame, VoiceDetector
from voicemind.audio.echo.canceller import Canceller
from voicemind.audio.echo.leak import Leak, Powers
from voicemind.audio.echo.remover import AUDIBLE, EchoRemover
from voicemind.audio.echo.room_filter import PARTS
from voicemind.audio.frames import FRAME, frame_count
from voicemind.audio.samples import Samples

_REACH_FRAMES = frame_count(1.0)  # How long after a sound its echo may still be heard.
_UNKNOWN_DELAY = 0.5  # Seconds beyond the streams' own latency. Bluetooth takes up to 0.4.
_OVERLAP_FRAMES = frame_count(0.2)  # After the echo of the last sound has arrived.
_CUE_OVERLAP_FRAMES = frame_count(0.06)
_READER_FRAMES = frame_count(0.3)
_DYING_AWAY = 0.82  # The share of its power that an echo keeps each frame, in a lecture hall.
_WORD_GAP_FRAMES = frame_count(0.3)

_MEASURABLE = 0.05  # The leak is measured in frames above this share of the loudest lately played.
_FAINTEST_NOTE = 0.002  # A frequency below this share of a cue's strongest is not one of its notes.
_BESIDE_NOTES = 0.05  # The share of a cue's echo that may lie outside its notes.
_CUE_FRAMES = frame_count(1.3)
_STOPPING_FRAMES = frame_count(0.4)  # Speech that was cut off plays on a little, and is no cue.
_FALSE_ALARMS_TO_DOUBT = 3
_GIVE_UP_FRAMES = frame_count(8.0)


@dataclass(frozen=True)
class Guarded:
    frame: Frame
    overlapped: bool = False  # The game was sounding, so the frame may be damaged.
    games_turn: bool = False  # No barge-in, since a voice in the frame may be the game's own.
    new_echo: bool = False  # An echo has just been found, where there was thought to be none.
    beyond_echo: bool = False  # The game has been quiet for longer than any echo takes.


class EchoGuard:
    def __init__(self, canceller: Canceller | None) -> None:
        self.barge_in = True
        self.speaking = False
        self.has_reference = True  # False if a screen reader speaks, as its sound is not known.
        self.remover = EchoRemover(canceller)
        self._detector = VoiceDetector()
        self._latency = 0.0
        self._since_played = self._since_echo = self._since_speech = self._since_voice = math.inf
        self._echo_power = self._loudest = 0.0  # As played, and not as heard.
        self._earlier_powers = deque([0.0], maxlen=PARTS)  # A room rings on past its filter's end.
        self._leak = Leak()
        self._untrusted_frames = self._false_alarms = self._since_found = 0

    @property
    def taking_turns(self) -> bool:
        return not (self.barge_in and self._leak.trusted and self._can_cancel)

    @property
    def gave_up(self) -> bool:
        """Whether cancelling is absent, or has gone untrusted for too long."""
        allowed = _GIVE_UP_FRAMES if self._can_cancel else 0
        return self.barge_in and self._untrusted_frames > allowed

    def start_over(self, latency: float) -> None:
        """Begin again for another speaker or microphone. `latency` is that of both streams."""
        self._latency = latency
        self.remover.start_over(latency)
        self._distrust_cancelling()

    def played(self, samples: Samples) -> None:
        self.remover.alignment.add_played(samples)
        if np.abs(samples).max() > AUDIBLE:
            self._since_played = 0

    def heard(self, samples: Samples) -> Guarded:
        self.remover.alignment.add_heard(samples)
        self._since_found = self._since_found + 1 if self.remover.found else -1
        self._since_played += 1
        self._since_echo += 1
        self._since_voice += 1
        self._since_speech = 0 if self.speaking else self._since_speech + 1
        if min(self._since_played, self._since_echo) > _REACH_FRAMES:
            self._echo_power = 0
            frame = self._detector.classify(samples, not self._reader_sounds)
            self._leak.add_room(_power(samples))
        else:
            frame = self._players_part(samples)
        ringing = _OVERLAP_FRAMES if self._spoke_lately else _CUE_OVERLAP_FRAMES
        overlapped = self._since_played <= _OVERLAP_FRAMES or self._since_echo <= ringing
        overlapped |= self._reader_sounds or self._echo_may_be_late
        if not self.taking_turns:
            self._untrusted_frames = 0
        elif overlapped and self.speaking and (self._leak.knows_room or not self._can_cancel):
            self._untrusted_frames += 1  # Until the room has been heard alone, it may be a radio.
        new_echo = 0 <= self._since_found <= _OVERLAP_FRAMES
        beyond_echo = self._since_played > _REACH_FRAMES
        return Guarded(frame, overlapped, overlapped and self.taking_turns, new_echo, beyond_echo)

    def note_interruption(self, outlasted: bool) -> None:
        """Count false barge-ins: a voice that always stops with the game is probably its echo."""
        self._false_alarms = 0 if outlasted else self._false_alarms + 1
        if self._false_alarms >= _FALSE_ALARMS_TO_DOUBT:
            self._distrust_cancelling()

    @property
    def _can_cancel(self) -> bool:
        return self.has_reference and self.remover.canceller is not None

    @property
    def _reader_sounds(self) -> bool:
        return not self.has_reference and self._since_speech <= _READER_FRAMES

    @property
    def _longest_delay(self) -> int:
        return frame_count(self._latency + _UNKNOWN_DELAY)

    @property
    def _spoke_lately(self) -> bool:
        """Whether the game's speech may still be echoing. If not, any echo is of a cue."""
        return self.has_reference and self._since_speech <= self._longest_delay

    @property
    def _echo_may_be_late(self) -> bool:
        """While the echo's delay is lost, the last of the game's speech may still be on its way."""
        return self.remover.found and not self.remover.alignment.confirmed and self._spoke_lately

    def _players_part(self, samples: Samples) -> Frame:
        had_echo = self.remover.found
        removed = self.remover.remove(samples)
        if self.remover.found != had_echo:
            self._distrust_cancelling()
        self._follow_played()
        sounding = self._since_echo <= _OVERLAP_FRAMES
        # The canceller colours the sound even when there is nothing to cancel.
        left = removed.muted if sounding else removed.subtracted
        powers = Powers._make([*map(_power, (samples, *removed)), self._echo_power])
        stands_out = self._stands_out(powers, removed.subtracted, sounding)
        frame = self._detector.classify(removed.subtracted if stands_out else left, not sounding)
        if stands_out and frame.voiced and sounding and self.remover.realign():
            stands_out, self._since_voice = False, math.inf
        # What follows the game's last word is its echo only if there is known to be one.
        is_echo = self._spoke_lately if self.remover.found else self.speaking and self.has_reference
        # The player's voice is not measured as leak, or each interruption would hinder the next.
        talked_over = self._leak.trusted and (stands_out or self._since_voice <= _WORD_GAP_FRAMES)
        loud_enough = self._echo_power > _MEASURABLE * self._loudest
        if sounding and is_echo and loud_enough and not talked_over:
            self._leak.add(powers, self.remover.found)
        elif not sounding:
            self._leak.add_room(powers.subtracted)
        if stands_out:
            self._since_voice = 0 if frame.voiced else self._since_voice
            return frame
        if sounding and self._spoke_lately and self.taking_turns:
            return SILENT_FRAME
        return replace(frame, samples=removed.subtracted, voiced=False, sounding=False)

    def _follow_played(self) -> None:
        """Keep the power of what was played whose echo may now be arriving, or still ringing."""
        alignment = self.remover.alignment
        if self.remover.found:
            spread = 1 if alignment.confirmed else frame_count(0.06)
            played = alignment.played((2 * spread + 1) * FRAME, beyond=spread * FRAME)
        else:
            wary = self._spoke_lately and not self._leak.only_hiss
            unknown = self._longest_delay if wary else frame_count(self._latency)
            played = alignment.played((unknown + 1) * FRAME)
        power = float(played.reshape(-1, FRAME).var(axis=1).max())
        self._echo_power = max(power, self._echo_power * _DYING_AWAY)
        self._earlier_powers.append(self._echo_power)
        if power > AUDIBLE**2:
            self._since_echo = 0
            self._loudest = max(power, self._loudest * 0.99)

    def _stands_out(self, powers: Powers, left: Samples, sounding: bool) -> bool:
        """Whether there is more in the frame than the game's echo is known to leave."""
        leak, found = self._leak, self.remover.found
        if not ((found and leak.measured) or self._spoke_lately) and self._is_cue(left):
            return False
        if not leak.measured:
            return not (sounding and self._spoke_lately)
        aligned = self.remover.alignment.confirmed or not found
        if not leak.may_be_voice(powers, self._earlier_powers[0], aligned):
            return False
        if leak.trusted and self._since_voice <= _WORD_GAP_FRAMES:
            return True
        if self.speaking and not leak.is_clear_of_talk(powers):
            return False
        return leak.is_clear_of_echo(powers, muting=sounding)

    def _is_cue(self, samples: Samples) -> bool:
        """Whether the frame holds only a cue's notes, which stay the same in any room."""
        after_speech = self._since_speech - _STOPPING_FRAMES if self.has_reference else math.inf
        frames = int(min(_CUE_FRAMES, after_speech))
        share = _share_beside(samples, self.remover.alignment.played(frames * FRAME))
        return (share - _BESIDE_NOTES) * _power(samples) < 2 * self._leak.room(0.2)

    def _distrust_cancelling(self) -> None:
        self._false_alarms = 0
        self._leak.forget()


def _share_beside(samples: Samples, cue: Samples) -> float:
    """How much of a frame's power is not in the notes of a cue."""
    window = np.hanning(FRAME)
    played = (abs(np.fft.rfft(cue.reshape(-1, FRAME) * window)) ** 2).sum(axis=0)
    heard = abs(np.fft.rfft(samples * window)) ** 2
    return float(heard[played <= played.max() * _FAINTEST_NOTE].sum() / (heard.sum() + 1e-20))


def _power(samples: Samples) -> float:
    return float(samples @ samples) / FRAME
