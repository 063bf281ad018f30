"""Slow work that runs beside the loop: the solver, listing devices, and the model's download."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from random import Random

from voicemind.dialogue.features.listening import DownloadProgress
from voicemind.dialogue.inputs import Answered, DevicesFound, Input, Signal
from voicemind.dialogue.intents import DeviceKind, PickDevice
from voicemind.solver.requests import SolverRequest
from voicemind.solver.results import CancelledError
from voicemind.storage.folders import models_folder

_PROGRESS_STEP = 10  # Percent.
_PROGRESS_SECONDS = 30  # Any more often would talk over the game.


class BackgroundJobs:
    """The loop's thread starts each job. The job's own thread does nothing but work and `post`."""

    def __init__(self, post: Callable[[Input], None], seed: int | None = None) -> None:
        self._post, self._random = post, Random(seed)
        self._solver_stopped = threading.Event()
        self._closed = threading.Event()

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

    def find_devices(self, request: PickDevice) -> None:
        def find_devices() -> None:
            names = tuple(self.device_names(request.kind))
            self._post(Answered(request, DevicesFound(request, names)))

        self.start(find_devices)

    def fetch_model(self) -> None:
        told_percent, told_at = 0, -float(_PROGRESS_SECONDS)

        def progress(share: float) -> None:
            nonlocal told_percent, told_at
            percent = int(share * 100) // _PROGRESS_STEP * _PROGRESS_STEP
            if told_percent < percent < 100 and time.monotonic() - told_at >= _PROGRESS_SECONDS:
                told_percent, told_at = percent, time.monotonic()
                self._post(DownloadProgress(percent))

        def fetch_model() -> None:
            outcome = Signal.MODEL_FAILED
            try:
                from voicemind.online import models

                with suppress(models.DownloadError):
                    models.fetch_model(models_folder(), progress, self._closed.is_set)
                    outcome = Signal.MODEL_FETCHED
            finally:
                self._post(outcome)

        self.start(fetch_model)

    def close(self) -> None:
        self._closed.set()
        self.stop_solver()

    def start(self, job: Callable[[], None]) -> None:
        threading.Thread(target=job, name=job.__name__, daemon=True).start()

    @staticmethod
    def device_names(kind: DeviceKind) -> list[str]:
        from voicemind.audio.devices.streams import input_names, output_names
        from voicemind.audio.voices.system_voice import system_voice_names

        if kind is DeviceKind.VOICE:
            return system_voice_names()
        return input_names() if kind is DeviceKind.MICROPHONE else output_names()
