"""How loud the other voices in the room are: a radio, music, or talk that is not for the game."""

from collections import deque

from voicemind.audio.activity import Frame
from voicemind.audio.frames import frame_count

_BLOCK = frame_count(0.5)

# Of the last so many blocks, so many must hold a voice.
_NOW = (7, 4)  # Long enough to outlast a pause between sentences, and little more.
_LATELY = (20, 5)


class Background:
    """Each level is the power that its louder syllables reach, or zero if it is not steady."""

    def __init__(self) -> None:
        self.now = self._steady = self._sentence = 0.0
        self._blocks_since_sentence = 0
        self._peaks: deque[float] = deque([0.0] * _LATELY[0], maxlen=_LATELY[0])
        self._peak, self._count = 0.0, 0

    @property
    def lately(self) -> float:
        is_recent = self._blocks_since_sentence < _LATELY[0]
        return self._steady or self._sentence * is_recent

    def add_sentence(self, peak: float) -> None:
        """Words that were not for the game count at once, since a radio may just have come on."""
        self._sentence, self._blocks_since_sentence = peak, 0

    def add(self, frame: Frame) -> None:
        if frame.masked:
            return
        self._peak = max(self._peak, frame.power * frame.voiced)
        self._count += 1
        if self._count == _BLOCK:
            self._peaks.append(self._peak)
            self._blocks_since_sentence += 1
            self.now, self._steady = self._level(*_NOW), self._level(*_LATELY)
            self._peak, self._count = 0.0, 0

    def _level(self, blocks: int, busy: int) -> float:
        return sorted(list(self._peaks)[-blocks:])[-busy]
