"""The `--log` file: one flushed JSON object a line, for scripts and bug reports."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

from voicemind.dialogue.features.board.drafts import ConfirmGuess
from voicemind.dialogue.features.board.guessing import Scored
from voicemind.dialogue.features.friends.dictation import Dictated
from voicemind.dialogue.features.play.challenges import NumberTold
from voicemind.dialogue.features.play.daily import GameShared
from voicemind.dialogue.features.play.endings import LockOpened, Lost, Won
from voicemind.frontends.view import Narrated

VERSION = 1


class EventLog:
    def __init__(self, file: TextIO | None, on_failure: Callable[[], None]) -> None:
        self._file, self._on_failure = file, on_failure
        self.write("start", version=VERSION)

    def write(self, event: str, **fields: object) -> None:
        if not self._file:
            return
        try:
            self._file.write(json.dumps({"event": event, "time": time.time(), **fields}) + "\n")
            self._file.flush()
        except OSError:
            self.close()
            self._on_failure()

    def record(self, line: Narrated) -> None:
        match line.told.event:
            case ConfirmGuess(code):
                self.write("confirm", guess=code)
            case Scored((guess, feedback), row):
                left = line.told.situation.attempts - row
                self.write("feedback", guess=guess, **feedback._asdict(), attempts_left=left)
            case Dictated(kind, number, again=False):
                self.write(kind.name.lower(), number=number)
            case NumberTold(number) | GameShared(challenge=number):
                self.write("challenge", number=number)
            case Won(secret):
                self.write("won", secret=secret)
            case Lost(secret):
                self.write("lost", secret=secret)
        if isinstance(opened := line.told.event, LockOpened):
            self.write("level", number=opened.number, stars=opened.stars)
        if line.utterance.text and not line.utterance.private:
            self.write("say", text=line.utterance.text)

    def close(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):
                file.close()
