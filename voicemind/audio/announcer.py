"""All that the game needs of sound: say this, stop, play a cue. Nothing here waits for a device."""

import threading
from collections import deque
from collections.abc import Callable
from itertools import takewhile

from voicemind.audio.cues import cue_sound
from voicemind.audio.devices.speaker import Speaker, Tap
from voicemind.audio.mixer import Mixer, Role
from voicemind.audio.phrasing import USUAL_RATE, Sentence, Step, steps
from voicemind.audio.reports import SpeechReport
from voicemind.audio.samples import silence
from voicemind.audio.voices.fallback import Voices, voice_kind
from voicemind.audio.voices.screen_reader import ScreenReader
from voicemind.audio.voices.voice import Voice, VoiceError
from voicemind.core.scoring import Feedback
from voicemind.faults import Fault
from voicemind.language.utterance import Cue, Digits, Sound, Utterance
from voicemind.settings import Settings, VoiceKind

_AHEAD_SECONDS = 3.0  # Rendering further would be wasted when the player interrupts.
_POLL_SECONDS = 0.01
_DIGITS = tuple(Sentence((Digits(str(digit)),)) for digit in range(10))


class Announcer:
    """Safe from any thread. `report` is called from several, and should only queue its value."""

    def __init__(
        self,
        settings: Settings,
        report: Callable[[SpeechReport | Fault], None],
        speech: bool = True,
        cloud: Callable[[], Voice] | None = None,
    ) -> None:
        self._settings, self._report, self._speech, self._cloud = settings, report, speech, cloud
        self._changed = threading.Condition()
        self._pending: deque[Step] = deque()  # A step stays here until it has been handed on.
        self._busy = self._held = self._closed = self._hush_due = False
        self._stops = 0  # Tells the speech thread that what it has in hand is no longer wanted.
        self._voice_stale = speech
        self._voice_ready = threading.Event()

        # These belong to the speech thread.
        self._voices = Voices(VoiceKind.RECORDED.value, report)
        self._reader: ScreenReader | None = None
        self._unprepared: list[Sentence] = []
        self._pause = 0.0

        self._mixer = Mixer()
        self._mixer.set_volumes(settings.speech_volume, settings.cue_volume)
        self._speaker = Speaker(settings.speaker, self._mixer, self._on_speaker)
        self._speaker.start()
        self._thread = threading.Thread(target=self._run, name="speech", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        """True from `say` until the sound has left the speaker, and while it is held."""
        return self._busy

    def say(self, utterance: Utterance) -> None:
        """Queue it after what is playing, which goes on if it was held. `FINISHED` follows."""
        with self._changed:
            if self._inaudible():
                self._report(SpeechReport.FINISHED)
                return
            self._pending += (s for s in steps(utterance) if self._speech or isinstance(s, Sound))
            self._busy = True
            self.resume()

    def stop(self) -> None:
        with self._changed:
            self._pending.clear()
            self._mixer.stop()
            self._stops += 1
            self._held = False
            self._hush_reader()
            self._finish()

    def hold(self) -> None:
        """Fall silent, until `resume`, `say` or `stop`."""
        with self._changed:
            if self._busy:
                self._held = True
                self._mixer.hold()
                self._hush_reader()

    def resume(self) -> None:
        with self._changed:
            self._held = False
            self._mixer.resume()
            self._changed.notify()

    def play(self, cue: Cue | Feedback) -> None:
        """Sound a cue now, over anything else."""
        if not self._speaker.absent:
            self._mixer.play(cue_sound(cue))

    def apply(self, settings: Settings) -> None:
        with self._changed:
            if self._speech and settings.voice != self._settings.voice:
                self._voice_stale = True
                self._voice_ready.clear()
            self._settings = settings
            self._speaker.name = settings.speaker
            self._mixer.set_volumes(settings.speech_volume, settings.cue_volume)
            self._changed.notify()

    def tap(self, callback: Tap) -> None:
        """Be given `(samples, rate)` for each block, silent or not, as the speaker takes it."""
        self._speaker.taps.append(callback)

    @property
    def voice_name(self) -> str:
        """The voice in use, or "" without speech. Waits for it to start."""
        if not self._speech:
            return ""
        self._voice_ready.wait()
        return (self._reader or self._voices).name

    @property
    def speaker_open(self) -> bool:
        """Waits for the first attempt to open it."""
        self._speaker.tried.wait()
        return not self._speaker.absent

    def speaker_tried(self, seconds: float = 0) -> bool:
        """Whether the first attempt to open it has been made, and any trouble reported."""
        return self._speaker.tried.wait(seconds)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self.stop()
        self._speaker.close()
        self._thread.join(0.5)
        self._voices.close()

    def _inaudible(self) -> bool:
        by_reader = self._reader or (self._voice_stale and self._wants_reader())
        return self._closed or (self._speaker.absent and not by_reader)

    def _wants_reader(self) -> bool:
        return voice_kind(self._settings.voice) is VoiceKind.SCREEN_READER

    def _hush_reader(self) -> None:
        self._hush_due = self._reader is not None
        self._changed.notify()

    def _finish(self) -> None:
        if self._busy:
            self._busy = False
            self._report(SpeechReport.FINISHED)

    def _on_speaker(self, report: Fault) -> None:
        with self._changed:
            if self._speaker.absent:
                self._mixer.reset()
            if self._inaudible():
                self.stop()
        self._report(report)

    def _run(self) -> None:
        try:
            while self._wait_for_work():
                try:
                    self._work()
                except VoiceError:  # The other voices have stand-ins of their own.
                    self._close_reader()
                    self._report(Fault.READER_FAILED)
        finally:
            self._close_voice()
            self._voice_ready.set()
            with self._changed:
                self._closed = True
                self.stop()

    def _work(self) -> None:
        if self._hush_due:
            self._hush_due = False
            if self._reader:
                self._reader.stop()
        elif self._voice_stale:
            self._start_voice()
        elif self._busy:
            self._advance()
        elif self._unprepared:
            self._voices.speak(self._unprepared.pop(), self._settings.rate)

    def _wait_for_work(self) -> bool:
        with self._changed:
            while not (self._hush_due or self._closed):
                if self._voice_stale or self._busy or self._unprepared:
                    return True
                self._changed.wait()
            return self._hush_due

    def _start_voice(self) -> None:
        choice = self._settings.voice
        self._close_voice()
        self._voices = Voices(choice, self._report, self._cloud)
        if self._wants_reader():
            try:
                self._reader = ScreenReader()
            except VoiceError:
                self._report(Fault.READER_FAILED)
        self._unprepared = [] if self._reader else [*_DIGITS]
        if self._unprepared:
            self._voices.speak(self._unprepared.pop(), self._settings.rate)
        with self._changed:
            self._voice_stale = choice != self._settings.voice
            if not self._voice_stale:
                self._voice_ready.set()

    def _close_voice(self) -> None:
        self._voices.close()
        self._close_reader()

    def _close_reader(self) -> None:
        if self._reader:
            self._reader.close()
        self._reader = None

    def _advance(self) -> None:
        """Hand on the next step, or notice the end, or wait a moment."""
        with self._changed:
            if self._inaudible():
                self.stop()
                return
            if not self._pending and self._mixer.silent_for(self._speaker.latency):
                self._held = False
                self._mixer.resume()
                self._finish()
                return
            room = 0 if self._reader else _AHEAD_SECONDS
            if self._held or not self._pending or self._mixer.seconds_queued > room:
                self._changed.wait(_POLL_SECONDS)
                return
            step, stops = self._pending[0], self._stops
            if isinstance(step, Sound):
                self._pending.popleft()
                if not self._speaker.absent:
                    self._queue_pause()
                    self._mixer.queue(cue_sound(step.cue), Role.UNDER if step.under else Role.CUE)
                return
        if self._reader:
            self._read_out(self._reader, stops)
        else:
            self._render(step, stops)

    def _render(self, sentence: Sentence, stops: int) -> None:
        rate = sentence.rate or self._settings.rate
        samples = self._voices.speak(sentence, rate)
        with self._changed:
            if stops == self._stops:
                self._pending.popleft()
                self._queue_pause()
                self._mixer.queue(samples, Role.SPEECH)
                self._pause = sentence.pause * USUAL_RATE / rate

    def _queue_pause(self) -> None:
        """A pause goes before the next thing, so that the last one does not keep the game busy."""
        if self._pause and self._mixer.seconds_queued:
            self._mixer.queue(silence(self._pause), Role.SPEECH)
        self._pause = 0.0

    def _read_out(self, reader: ScreenReader, stops: int) -> None:
        """Give the reader all the sentences up to the next cue, and stay until it has said them."""
        with self._changed:
            run = list(takewhile(lambda step: isinstance(step, Sentence), self._pending))
            if stops != self._stops:
                return
        reader.speak(" ".join(step.text for step in run), self._settings.rate)
        while reader.speaking():
            with self._changed:
                if self._changed.wait_for(lambda: self._hush_due, 2 * _POLL_SECONDS):
                    return
        with self._changed:
            if stops == self._stops:
                for _ in run:
                    self._pending.popleft()
