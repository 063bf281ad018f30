"""Measures the leak: the echo that outlives the `EchoRemover`, beside what was played.

Only a voice well above the leak is the player's. A radio raises the measure as echo would, so it
does not stop the game either. Cancelling is trusted while what is left is faint, or no more than
the room makes by itself.
"""

from collections import deque
from typing import NamedTuple

import numpy as np

from voicemind.audio.frames import frame_count

_JUDGED_FRAMES = frame_count(4.0)
_PROOF_FRAMES = frame_count(1.0)
_ROOM_FRAMES = frame_count(10.0)

# These are ratios of power.
_MARGIN, _MARGIN_IN_MID_WORD = 8.0, 2.0  # Over the leak that nine frames in ten stay under.
_OVER_OTHER_TALK = 5.0
_FAINT_REMAINS = 0.002  # At least this share of the echo is always taken to be left.
_WELL_CANCELLED, _BADLY_CANCELLED = 0.03, 0.1
_AS_THE_ROOM = 4.0
_FAINTEST_HISS = 1e-8


class Powers(NamedTuple):
    """One frame's power at each step of removing the echo."""

    heard: float
    subtracted: float
    muted: float
    played: float  # The power of the sound whose echo may be arriving, or dying away.


class Leak:
    def __init__(self) -> None:
        self._judged: deque[Powers] = deque(maxlen=_JUDGED_FRAMES)
        self._room: deque[float] = deque(maxlen=_ROOM_FRAMES)
        self._usual = Powers(0, 0, 0, 1)  # The usual leak, for each unit of power played.
        self._other_talk = 0.0
        self.trusted = self.only_hiss = False

    @property
    def measured(self) -> bool:
        return bool(self._judged)

    @property
    def knows_room(self) -> bool:
        return bool(self._room)

    def room(self, share: float) -> float:
        """The power that this share of frames stay under while the game is silent."""
        return _quantile(np.array(self._room or [0])[:, None], share)[0]

    def add_room(self, power: float) -> None:
        self._room.append(power)

    def forget(self) -> None:
        self.trusted = self.only_hiss = False
        self._judged.clear()

    def add(self, powers: Powers, echo_found: bool) -> None:
        left = np.minimum(powers[:-1], powers.heard)  # The canceller adds a hiss to silence.
        if self.trusted:  # A player who talks over the game should not pass for a much worse leak.
            usual = np.array(self._usual[:-1]) * powers.played
            left = np.minimum(left, _MARGIN * usual + _FAINTEST_HISS)
        self._judged.append(Powers._make([*left, powers.played]))
        judged = np.array(self._judged)
        played = judged[:, -1:]
        self._usual = Powers(*_quantile(judged / played, 0.9))
        # Where the game is at its softest, what is left is mostly the room's.
        softer = judged[played[:, 0] <= _quantile(played, 0.4)[0]]
        self._other_talk = Powers(*_quantile(softer, 0.85)).subtracted
        if len(judged) >= _PROOF_FRAMES:
            self._weigh(judged[-2 * _PROOF_FRAMES :], echo_found)

    def may_be_voice(self, powers: Powers, rung: float, aligned: bool) -> bool:
        """The lower bar, for a voice in mid-word. `rung` is a power too old to be subtracted."""
        usual = self._usual.subtracted if aligned else self._usual.heard
        unknown = self._usual.heard * _FAINT_REMAINS * max(powers.played, rung)
        return powers.subtracted > _MARGIN_IN_MID_WORD * max(usual * powers.played, unknown)

    def is_clear_of_talk(self, powers: Powers) -> bool:
        return powers.subtracted > _OVER_OTHER_TALK * self._other_talk

    def is_clear_of_echo(self, powers: Powers, muting: bool) -> bool:
        """The higher bar, which a voice must pass to begin."""
        left = powers.muted if muting else powers.subtracted
        usual = self._usual.muted if muting else self._usual.subtracted
        return left > _MARGIN * max(usual, self._usual.heard * _FAINT_REMAINS) * powers.played

    def _weigh(self, latest: np.ndarray, echo_found: bool) -> None:
        heard, _, left, _ = _quantile(latest, 0.8)
        hiss, room = max(_quantile(latest, 0.1)[0], _FAINTEST_HISS), self.room(0.8)
        self.only_hiss = heard <= _AS_THE_ROOM * hiss
        if not echo_found:  # The canceller mutes by guesswork then, which will not last.
            left, room = heard, max(room, hiss)
        allowed = _BADLY_CANCELLED if self.trusted else _WELL_CANCELLED
        self.trusted = left <= max(allowed * heard, _AS_THE_ROOM * room)


def _quantile(rows: np.ndarray, share: float) -> list[float]:
    """The quantile of each column. NumPy's own is several times slower."""
    return [float(each) for each in np.sort(rows, axis=0)[int(share * len(rows))]]
