"""All that the game needs of sound: a `SpeechQueue`, with a thread for the work that blocks."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue

from voicemind.audio.cues import cue_sound
from voicemind.audio.devices.bluetooth import headset_of
from voicemind.audio.devices.messages import Description
from voicemind.audio.devices.speaker import Speaker
from voicemind.audio.devices.streams import Tap
from voicemind.audio.mixer import Mixer
from voicemind.audio.phrasing import Sentence, segments
from voicemind.audio.reports import SpeechReport
from voicemind.audio.samples import Samples
from voicemind.audio.speech_queue import Job, SpeechQueue
from voicemind.audio.voices.fallback import Voices, voice_kind
from voicemind.audio.voices.screen_reader import ScreenReader, reader_fault
from voicemind.audio.voices.voice import Voice
from voicemind.audio.workers import WorkerError
from voicemind.core.scoring import Feedback
from voicemind.faults import Fault
from voicemind.language.utterance import Cue, Digits, Sound, Utterance
from voicemind.packs import load
from voicemind.settings import Settings, VoiceKind

_ASK_READER_SECONDS = 0.02  # Prism has no callback for the end of speech.
_FIRST_SEARCH_SECONDS, _LAST_SEARCH_SECONDS = 2.0, 30.0  # Between looks for a reader that has gone.


class Announcer:
    """Any thread may call it, and any may call `report`, which should only queue its value.

    One lock guards the mixer and the queue, which the speaker's threads step. Only the speech
    thread, in `_run` and below, waits for a voice or the screen reader, and never under the lock.
    """

    def __init__(
        self,
        settings: Settings,
        report: Callable[[SpeechReport | Fault], None],
        speech: bool = True,
        cloud: Callable[[], Voice] | None = None,
    ) -> None:
        self._settings, self._report, self._speech, self._cloud = settings, report, speech, cloud
        self._lock = threading.RLock()
        self._tasks: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._hushed, self._voice_ready = threading.Event(), threading.Event()
        self._voices = Voices(VoiceKind.RECORDED.value, report)
        self._reader: ScreenReader | None = None
        self._search_over = threading.Event()
        self._reader_on_trial = False  # It has come back, but has not yet said anything.
        self._unrendered_digits: list[Sentence] = []
        self._mixer = Mixer()
        self._mixer.set_volumes(settings.speech_volume, settings.cue_volume)
        self._speaker = Speaker(settings.speaker, self._fill, self._on_speaker)
        finished = partial(report, SpeechReport.FINISHED)
        self._queue = SpeechQueue(self._mixer, self._speaker, self._start_job, self._hush, finished)
        if speech:
            self._choose_voice(settings.voice)
        self._speaker.start()
        self._thread = threading.Thread(target=self._run, name="speech", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        """True from `say` until the sound has left the speaker, and while it is held."""
        return self._queue.busy

    def say(self, utterance: Utterance) -> None:
        """Queue it after what is playing, which goes on if it was held. `FINISHED` follows."""
        with self._lock:
            self._queue.say(s for s in segments(utterance) if self._speech or isinstance(s, Sound))
        self.wake()

    def stop(self) -> None:
        self._locked(self._queue.stop)

    def hold(self) -> None:
        """Fall silent, until `resume`, `say` or `stop`."""
        self._locked(self._queue.hold)

    def resume(self) -> None:
        self._locked(self._queue.resume)

    def play(self, cue: Cue | Feedback) -> None:
        """Sound a cue now, over anything else."""
        if not self._speaker.absent:
            self._locked(partial(self._mixer.play, cue_sound(cue)))

    def apply(self, settings: Settings) -> None:
        with self._lock:
            before, self._settings = self._settings, settings
            self._speaker.name = settings.speaker
            self._mixer.set_volumes(settings.speech_volume, settings.cue_volume)
            if self._speech and (settings.voice, settings.language) != (
                before.voice,
                before.language,
            ):
                self._choose_voice(settings.voice)

    def tap(self, callback: Tap) -> None:
        """Be given `(samples, rate)` for each block as the speaker takes it, until it rests."""
        self._speaker.taps.append(callback)

    def wake(self) -> None:
        """Start a resting speaker ahead of an answer, since that takes a moment."""
        self._speaker.wake()

    def pair_with(self, microphone: str) -> None:
        """Name the open microphone, or none, since a Bluetooth one may silence the speaker."""
        self._speaker.headset = headset_of(microphone)

    @property
    def device(self) -> Description | None:
        return self._speaker.device

    @property
    def voice_name(self) -> str:
        """The voice in use, or "" without speech. Waits for it to start."""
        started = self._speech and self._voice_ready.wait()
        return (self._reader or self._voices).name if started else ""

    @property
    def speaker_open(self) -> bool:
        """Whether the speaker is open. Waits for the first attempt to open it."""
        return self._speaker.tried.wait() and not self._speaker.absent

    def speaker_tried(self, seconds: float = 0) -> bool:
        """Whether the first attempt to open the speaker is over, and any trouble reported."""
        return self._speaker.tried.wait(seconds)

    def close(self) -> None:
        self._locked(self._queue.close)
        self._tasks.put(None)
        self._speaker.close()
        self._thread.join(0.5)
        self._voices.close()

    def _locked(self, action: Callable[[], None]) -> None:
        with self._lock:
            action()
            if not self._mixer.idle_for(0):
                self._speaker.wake()

    def _fill(self, frames: int, rate: int) -> Samples | None:
        with self._lock:
            idle = self._mixer.idle_for(self._speaker.latency)
            block = None if idle else self._mixer.fill(frames, rate)
            self._queue.step()
            return block

    def _on_speaker(self, fault: Fault) -> None:
        self._locked(self._queue.step)
        self._report(fault)

    def _choose_voice(self, choice: str) -> None:
        self._voice_ready.clear()
        self._hush()
        self._tasks.put(partial(self._start_voice, choice))
        self._queue.change_voice(voice_kind(choice) is VoiceKind.SCREEN_READER)

    def _start_job(self, job: Job) -> None:
        self._tasks.put(partial(self._speak, job))

    def _hush(self) -> None:
        if reader := self._reader:
            self._hushed.set()
            self._tasks.put(lambda: reader.stop() if reader is self._reader else None)

    def _run(self) -> None:
        try:
            while task := self._tasks.get():
                try:
                    task()
                except WorkerError:  # Only the reader raises it: other voices have fallbacks.
                    self._lose_reader()
                    self._locked(partial(self._queue.change_voice, is_reader=False))
                while self._unrendered_digits and self._tasks.empty():  # So key echo is instant.
                    self._voices.warm_up(self._unrendered_digits.pop(), self._settings.rate)
        finally:
            self._locked(self._queue.close)
            self._voices.close()
            self._close_reader()
            self._voice_ready.set()

    def _start_voice(self, choice: str) -> None:
        if choice != self._settings.voice:
            return
        self._voices.close()
        self._close_reader()
        language = load(self._settings.language).code
        self._voices = Voices(choice, self._report, self._cloud, language)
        if voice_kind(choice) is VoiceKind.SCREEN_READER:
            try:
                self._reader = ScreenReader()
            except WorkerError:
                self._lose_reader()
        digits = "" if self._reader else "0123456789"
        self._unrendered_digits = [
            Sentence((Digits(digit),), language=language) for digit in digits
        ]
        if digits:  # A voice starts, or fails, when it first speaks.
            self._voices.warm_up(self._unrendered_digits.pop(), self._settings.rate)
        with self._lock:
            if choice == self._settings.voice:
                self._queue.change_voice(self._reader is not None)
                self._voice_ready.set()

    def _lose_reader(self) -> None:
        """Look for the screen reader again, as it may be restarting, unless it cannot speak."""
        hopeless = self._reader_on_trial or reader_fault() is Fault.VOICEOVER_UNREACHABLE
        self._close_reader()
        self._report(reader_fault())
        if not hopeless:
            over = self._search_over = threading.Event()
            threading.Thread(target=self._search, args=[over], name="reader", daemon=True).start()

    def _search(self, over: threading.Event) -> None:
        """Look for the screen reader. Runs on its own thread, so the fallback voice never waits."""
        seconds = _FIRST_SEARCH_SECONDS
        while not over.wait(seconds):
            with suppress(WorkerError):
                self._tasks.put(partial(self._take_back, ScreenReader(), over))
                return
            seconds = min(seconds * 1.5, _LAST_SEARCH_SECONDS)

    def _take_back(self, reader: ScreenReader, over: threading.Event) -> None:
        if over.is_set():  # Another voice has been chosen meanwhile.
            reader.close()
            return
        self._reader, self._reader_on_trial = reader, True
        self._locked(partial(self._queue.change_voice, is_reader=True))
        self._report(Fault.READER_BACK)

    def _close_reader(self) -> None:
        self._search_over.set()
        self._reader_on_trial = False
        if self._reader:
            self._reader.close()
        self._reader = None

    def _speak(self, job: Job) -> None:
        with self._lock:
            if job is not self._queue.job:
                return
            self._hushed.clear()
        if reader := self._reader:
            reader.speak(" ".join(sentence.text for sentence in job), self._settings.rate)
            self._reader_on_trial = False
            while reader.speaking() and not self._hushed.wait(_ASK_READER_SECONDS):
                pass
            self._locked(partial(self._queue.done, job))
        else:
            rate = job[0].rate or self._settings.rate
            samples = self._voices.speak(job[0], rate)
            self._locked(partial(self._queue.done, job, samples, rate))
