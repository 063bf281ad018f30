"""Tells a held key from presses by timing alone, since a terminal reports no release.

A held key comes once, again after a delay, and then in a stream that is faster than a finger. Its
first repeat looks like a second press, so that waits a moment, to see whether a stream follows.
"""

from voicemind.dialogue.commands import Key
from voicemind.frontends.keys import EditKey, Keystroke

STREAM_SECONDS = 0.12  # A held key repeats faster than this, and a finger presses more slowly.
_LONGEST_DELAY = 1.2  # The slowest repeat delay of Windows is a second.
_LONGEST_FLURRY = 4  # Keys that may follow a press at a stream's pace, if no delay came first.
_REPEATING = (
    *(Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.PAGE_UP, Key.PAGE_DOWN),
    *(EditKey.BACKSPACE, EditKey.DELETE, EditKey.DELETE_WORD),
)


class HeldKeys:
    """Each method returns the keys that are now known to be presses, in order."""

    def __init__(self) -> None:
        self._last = Keystroke(EditKey.OTHER)
        self._in_doubt: list[Keystroke] = []
        self._waited = 0.0
        self._held = False
        self._flurry = 0

    @property
    def in_doubt(self) -> bool:
        return bool(self._in_doubt)

    def take(self, stroke: Keystroke, is_switch: bool) -> list[Keystroke]:
        """The keys that move and delete go on repeating, unless the key is the switch."""
        last, self._last = self._last, stroke
        repeats = stroke.key in _REPEATING and not is_switch
        if stroke.at is None or last.at is None or stroke.key != last.key or repeats:
            return self._press(stroke)
        gap = stroke.at - last.at
        if gap > _LONGEST_DELAY:
            return self._press(stroke)
        if stroke.key is Key.F4:  # Each press costs a hint, so even a slow repeat is dropped.
            return []
        if gap >= STREAM_SECONDS:
            earlier = self._release()
            self._in_doubt, self._waited, self._held, self._flurry = [stroke], 0, False, 0
            return earlier
        if gap:  # Keys that are read in one piece were pasted.
            self._flurry += not isinstance(stroke.key, str)
            self._held |= self.in_doubt or self._flurry > _LONGEST_FLURRY
        earlier = self._release()
        return [] if self._held else [*earlier, stroke]

    def wait(self, seconds: float) -> list[Keystroke]:
        """No key has come for this much longer."""
        self._waited += seconds
        return self._release() if self._waited >= STREAM_SECONDS else []

    def _press(self, stroke: Keystroke) -> list[Keystroke]:
        self._held, self._flurry = False, 0
        return [*self._release(), stroke]

    def _release(self) -> list[Keystroke]:
        released, self._in_doubt = self._in_doubt, []
        return released
