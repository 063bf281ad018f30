"""A room stepped frame by frame, in which the game's speaker leaks into the player's microphone."""

from collections import deque
from itertools import cycle

import numpy as np

from voicemind.audio.echo.canceller import Canceller
from voicemind.audio.echo.guard import EchoGuard
from voicemind.audio.frames import FRAME, FRAME_SECONDS, RATE, frame_count, whole_frames
from voicemind.audio.samples import Samples
from voicemind.bench.echo_path import Echo, EchoPath
from voicemind.dialogue.situation import Situation
from voicemind.faults import Fault
from voicemind.hearing.barge_in import BargeInGate
from voicemind.hearing.endpointer import Endpointer
from voicemind.hearing.recogniser import Recogniser
from voicemind.hearing.reports import Heard, VoiceReport

HearingReport = Heard | VoiceReport | Fault
_SILENCE = np.zeros(FRAME, np.float32)


class SteppedRoom:
    def __init__(
        self, echo: Echo, recogniser: Recogniser, situation: Situation, radio: Samples | None = None
    ) -> None:
        self.reports: list[tuple[float, HearingReport]] = []
        self.now, self.recogniser = 0.0, recogniser
        self.hiss = 3e-4  # The level of the microphone's own noise.
        self.path, self.guard = EchoPath(echo), EchoGuard(Canceller())
        self._gate = BargeInGate(Endpointer(recogniser, situation), self.guard, self._report)
        self._radio = cycle([_SILENCE] if radio is None else whole_frames(radio))
        self._random = np.random.default_rng(1)
        self._player: deque[Samples] = deque()
        self._late = np.zeros(0, np.float32)

    def player_says(self, speech: Samples, after: float) -> float:
        """Queue the player's speech. Returns the time at which it will begin."""
        self._player = deque([*[_SILENCE] * frame_count(after), *whole_frames(speech)])
        return self.now + after

    def game_says(self, speech: Samples, cue: bool = False) -> None:
        """Play the game's speech, until it ends or is talked over."""
        earlier = len(self.reports)
        self.guard.speaking = not cue
        for frame in whole_frames(speech):
            if any(report is VoiceReport.VOICE_STARTED for _, report in self.reports[earlier:]):
                break
            self._step(frame)
        self.guard.speaking = False

    def wait(self, seconds: float) -> None:
        """Play silence until that long after the player has finished."""
        for _ in range(len(self._player) + frame_count(seconds)):
            self._step(_SILENCE)

    def rest(self, seconds: float) -> None:
        """The speaker rests, and then starts afresh with a delay up to 20 ms longer."""
        for _ in range(frame_count(seconds)):
            self._step(None)
        self._late = np.zeros(self._random.integers(FRAME), np.float32)

    def stutter(self, seconds: float) -> None:
        """A stream drops out, so the echo comes that much later from now on."""
        self._late = np.pad(self._late, (0, round(seconds * RATE)))

    def _step(self, played: Samples | None) -> None:
        if played is not None:
            self.guard.played(played)
        late = np.concatenate([self._late, _SILENCE if played is None else played])
        self._late = late[FRAME:]
        player = self._player.popleft() if self._player else _SILENCE
        hiss = self._random.normal(0, self.hiss, FRAME).astype(np.float32)
        self._gate.hear(self.path.carry(late[:FRAME]) + player + next(self._radio) + hiss)
        self.now += FRAME_SECONDS

    def _report(self, report: HearingReport) -> None:
        self.reports.append((self.now, report))
