"""Slow work that runs beside the loop: the solver, listing devices, downloads and a friend."""

import threading
from collections.abc import Callable
from contextlib import suppress
from random import Random

from voicemind.dialogue.effects import FindDevices
from voicemind.dialogue.inputs import Answered, DevicesFound, Input
from voicemind.hearing.models import MODELS
from voicemind.runtime.download_job import DownloadJob
from voicemind.runtime.friend_link import FriendLink
from voicemind.settings import RecogniserName, Setting
from voicemind.solver.requests import SolverRequest
from voicemind.solver.results import CancelledError


class BackgroundJobs:
    """The loop's thread starts each job. The job's own thread does nothing but work and `post`."""

    def __init__(self, post: Callable[[Input], None], seed: int | None = None) -> None:
        self._post, self._random = post, Random(seed)
        self._solver_stopped = threading.Event()
        self.models = {name: DownloadJob(name, post, self.start) for name in MODELS}
        self.link = FriendLink(post)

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

    def find_devices(self, request: FindDevices, language: str) -> None:
        def find_devices() -> None:
            names = tuple(self.device_names(request.setting, language))
            self._post(Answered(request, DevicesFound(request, names)))

        self.start(find_devices)

    def fetch_model(self, name: RecogniserName) -> None:
        self.models[name].fetch()

    def close(self) -> None:
        for download in self.models.values():
            download.stop()
        self.stop_solver()
        self.link.close()

    def start(self, job: Callable[[], None]) -> None:
        threading.Thread(target=job, name=job.__name__, daemon=True).start()

    @staticmethod
    def device_names(kind: Setting, language: str) -> list[str]:
        from voicemind.audio.devices.streams import input_names, output_names
        from voicemind.audio.voices.system_voice import system_voice_names

        if kind is Setting.VOICE:
            return system_voice_names(language)
        return input_names() if kind is Setting.MICROPHONE else output_names()
