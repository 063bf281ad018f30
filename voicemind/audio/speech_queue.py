"""What is to be heard next, and when it is over. It has no thread, lock or clock, and never waits.

1. `say` adds an utterance's sentences and cues to the queue.
2. `step` hands on what comes first, if the mixer has room. A cue goes straight to the mixer, and a
   sentence goes out as a `Job`, one job at a time.
3. `done` takes the job's sound to the mixer. A screen reader has said it aloud, and brings none.
4. Once the queue is empty and its last sound has left the speaker, `step` calls `finished`.

Time passes only as the speaker takes blocks from the mixer, so call `step` after each block.
Sentences stay queued until their job is done: one that is withdrawn, by `hold` or by a change of
voice, is simply given out again.
"""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile
from typing import cast

from voicemind.audio.cues import cue_sound
from voicemind.audio.devices.speaker import Speaker
from voicemind.audio.mixer import Mixer, Role
from voicemind.audio.phrasing import USUAL_RATE, Segment, Sentence
from voicemind.audio.samples import Samples, silence
from voicemind.language.utterance import Sound

_AHEAD_SECONDS = 3.0  # Rendering further would be wasted when the player interrupts.
Job = list[Sentence]  # One to render, or all up to the next cue for a screen reader.


class _State(Enum):
    IDLE = auto()
    SPEAKING = auto()
    HELD = auto()
    CLOSED = auto()


@dataclass
class SpeechQueue:
    mixer: Mixer
    speaker: Speaker
    start: Callable[[Job], None]  # Begins the job elsewhere, and returns at once.
    hush: Callable[[], None]  # Silences the screen reader.
    finished: Callable[[], None]

    def __post_init__(self) -> None:
        self.job: Job | None = None  # Started, and neither done nor withdrawn.
        self._state = _State.IDLE
        self._segments: deque[Segment] = deque()
        self._through_reader = False
        self._pause = 0.0

    @property
    def busy(self) -> bool:
        return self._state in (_State.SPEAKING, _State.HELD)

    def say(self, segments: Iterable[Segment]) -> None:
        if self._state is _State.CLOSED:
            self.finished()
            return
        self._segments += segments
        self._state = _State.SPEAKING
        self.resume()

    def stop(self) -> None:
        self._segments.clear()
        self._withdraw_job()
        self._finish()

    def hold(self) -> None:
        if self.busy:
            self._state = _State.HELD
            self.mixer.hold()
            self._withdraw_job()

    def resume(self) -> None:
        if self.busy:
            self._state = _State.SPEAKING
            self.mixer.resume()
            self.step()

    def change_voice(self, is_reader: bool) -> None:
        self._through_reader = is_reader
        self._withdraw_job()
        self.step()

    def close(self) -> None:
        self.stop()
        self._state = _State.CLOSED

    def step(self) -> None:
        if self.speaker.absent:
            self.mixer.reset()
            if not self._through_reader:
                self.stop()
        # A screen reader is heard at once, so it must wait for the cue before it to end.
        room = 0 if self._through_reader else _AHEAD_SECONDS
        while self._state is _State.SPEAKING and self._segments and not self.job:
            if self.mixer.seconds_queued > room:
                return
            self._hand_on(self._segments[0])
        if self.busy and not self._segments and self.mixer.silent_for(self.speaker.latency):
            self._finish()

    def done(self, job: Job, samples: Samples | None = None, rate: int = USUAL_RATE) -> None:
        if job is self.job:
            self.job = None
            for _ in job:
                self._segments.popleft()
            if samples is not None:
                self._play(samples, Role.SPEECH)
                self._pause = job[-1].pause * USUAL_RATE / rate
            self.step()

    def _hand_on(self, segment: Segment) -> None:
        if isinstance(segment, Sound):
            self._segments.popleft()
            if not self.speaker.absent:
                self._play(cue_sound(segment.cue), Role.UNDER if segment.under else Role.CUE)
        else:
            run = takewhile(lambda later: isinstance(later, Sentence), self._segments)
            self.job = cast(Job, list(run)) if self._through_reader else [segment]
            self.start(self.job)

    def _play(self, samples: Samples, role: Role) -> None:
        # A sentence's pause waits for what follows, so that the last does not keep the game busy.
        if self._pause and self.mixer.seconds_queued:
            self.mixer.queue(silence(self._pause), Role.SPEECH)
        self._pause = 0.0
        self.mixer.queue(samples, role)

    def _withdraw_job(self) -> None:
        self.job = None
        self.hush()

    def _finish(self) -> None:
        self.mixer.stop()
        if self.busy:
            self._state = _State.IDLE
            self.finished()
