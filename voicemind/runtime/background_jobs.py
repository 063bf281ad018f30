"""Slow work that runs beside the loop: the solver, listing devices, and the model's download."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import chain, repeat
from random import Random

from voicemind.dialogue.effects import FindDevices
from voicemind.dialogue.features.voice.listening import DownloadProgress
from voicemind.dialogue.inputs import Answered, DevicesFound, Input, Signal
from voicemind.faults import Fault
from voicemind.runtime import model_download
from voicemind.runtime.model_download import ModelChoice
from voicemind.settings import Setting
from voicemind.solver.requests import SolverRequest
from voicemind.solver.results import CancelledError

_PROGRESS_STEP = 10  # Percent.
_PROGRESS_SECONDS = 30  # Any more often would talk over the game.
_RETRY_SECONDS = (60, 300, 1200)  # Then it waits for the next start, or to be asked.


class BackgroundJobs:
    """The loop's thread starts each job. The job's own thread does nothing but work and `post`."""

    def __init__(self, post: Callable[[Input], None], seed: int | None = None) -> None:
        self._post, self._random = post, Random(seed)
        self._solver_stopped = threading.Event()
        self._closed = threading.Event()
        self._downloading = threading.Lock()
        self._model_asked_for, self._try_model_now = threading.Event(), threading.Event()
        self._model_fault: Fault | None = None

    def solve(self, request: SolverRequest) -> None:
        self.stop_solver()
        self._solver_stopped = stopped = threading.Event()

        def solve() -> None:
            from voicemind.solver.answers import answer
            from voicemind.storage.openings import load_openings

            with suppress(CancelledError):
                found = answer(request, self._random, load_openings(), stopped.is_set)
                self._post(Answered(request, found))

        self.start(solve)

    def stop_solver(self) -> None:
        self._solver_stopped.set()

    def find_devices(self, request: FindDevices) -> None:
        def find_devices() -> None:
            names = tuple(self.device_names(request.setting))
            self._post(Answered(request, DevicesFound(request, names)))

        self.start(find_devices)

    def fetch_model(self) -> None:
        """The player has asked, so it is tried at once, and whatever comes of it is told."""
        self._model_asked_for.set()
        self._try_model_now.set()
        self.resume_model()

    def resume_model(self) -> None:
        """Go on with a download that the player chose earlier. Only a change is told."""
        if self._downloading.acquire(blocking=False):
            self.start(self._download)

    def close(self) -> None:
        self._closed.set()
        self._try_model_now.set()
        self.stop_solver()

    def _download(self) -> None:
        try:
            for pause in chain(_RETRY_SECONDS, repeat(None)):
                if self._closed.is_set() or self._try_model():
                    return
                self._try_model_now.wait(pause)
        except Exception:
            self._post(Signal.MODEL_FAILED)
            raise
        finally:
            self._downloading.release()

    def _try_model(self) -> bool:
        told_percent, told_at = 0, -float(_PROGRESS_SECONDS)

        def progress(share: float) -> None:
            nonlocal told_percent, told_at
            percent = int(share * 100) // _PROGRESS_STEP * _PROGRESS_STEP
            due = self._model_asked_for.is_set() and time.monotonic() - told_at >= _PROGRESS_SECONDS
            if due and told_percent < percent < 100:
                told_percent, told_at = percent, time.monotonic()
                self._post(DownloadProgress(percent))

        if not (failure := model_download.try_download(progress, self._closed.is_set)):
            self._post(Signal.MODEL_FETCHED)
            return True
        if self._closed.is_set():
            return True
        fault, asked = failure[0], self._model_asked_for.is_set()
        self._model_asked_for.clear()
        self._try_model_now.clear()
        # The fault is kept in memory too, since the disk may be too full to record it.
        if asked or not (fault is self._model_fault or model_download.was_told(fault)):
            self._model_fault = fault
            model_download.remember(ModelChoice.WANTED, told=fault)
            self._post(fault)
        return False

    def start(self, job: Callable[[], None]) -> None:
        threading.Thread(target=job, name=job.__name__, daemon=True).start()

    @staticmethod
    def device_names(kind: Setting) -> list[str]:
        from voicemind.audio.devices.streams import input_names, output_names
        from voicemind.audio.voices.system_voice import system_voice_names

        if kind is Setting.VOICE:
            return system_voice_names()
        return input_names() if kind is Setting.MICROPHONE else output_names()
