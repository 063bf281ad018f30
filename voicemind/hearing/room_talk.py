"""Tells when people are talking in the room, so that scraps of their talk get no answer."""

from collections import deque

from voicemind.hearing.activity import frame_count

_MEMORY = frame_count(10.0)
_STEADY_SECONDS = 2.5  # Of talk that was not for the game, within that memory.


class RoomTalk:
    def __init__(self) -> None:
        self._now = 0
        self._talk: deque[tuple[int, float]] = deque()  # When each ended, and its seconds.

    @property
    def steady(self) -> bool:
        return sum(seconds for _, seconds in self._talk) >= _STEADY_SECONDS

    def tick(self) -> None:
        """A frame has passed."""
        self._now += 1
        if self._talk and self._now - self._talk[0][0] > _MEMORY:
            self._talk.popleft()

    def overheard(self, seconds: float) -> None:
        self._talk.append((self._now, seconds))
