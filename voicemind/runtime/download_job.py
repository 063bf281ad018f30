"""One model's download beside the loop: its tries, what is told of them, and its removal."""

import threading
import time
from collections.abc import Callable
from itertools import chain, repeat

from voicemind.dialogue.features.voice.listening import DownloadProgress
from voicemind.dialogue.inputs import Input, ModelFailed, ModelFetched, ModelRemoved
from voicemind.faults import Fault
from voicemind.hearing.engines import ENGINES
from voicemind.hearing.models import MODELS
from voicemind.runtime import model_download
from voicemind.runtime.model_download import ModelChoice
from voicemind.settings import RecogniserName, Settings
from voicemind.storage.folders import models_folder

_PROGRESS_STEP = 10  # Percent.
_PROGRESS_SECONDS = 30  # Any more often would talk over the game.
_RETRY_SECONDS = (60, 300, 1200)  # Then it waits for the next start, or to be asked.
_REMOVAL_PAUSES = (0, 1, 2, 5)  # Seconds. The recogniser takes a moment to let go of its files.


class DownloadJob:
    def __init__(
        self,
        model: RecogniserName,
        post: Callable[[Input], None],
        start: Callable[[Callable[[], None]], None],
    ) -> None:
        self._model, self._post, self._start = model, post, start
        self._busy = threading.Lock()
        self._stopped, self._asked_for, self._try_now = (threading.Event() for _ in range(3))
        self._fault: Fault | None = None

    def fetch(self) -> None:
        """The player has asked, so it is tried at once, and whatever comes of it is told."""
        self._asked_for.set()
        self._try_now.set()
        self.resume()

    def resume(self) -> None:
        """Go on with a download that the player chose earlier. Only a change is told."""
        if self._busy.acquire(blocking=False):
            self._start(self._download)

    def stop(self) -> None:
        self._stopped.set()
        self._try_now.set()

    def remove(self, settings: Settings) -> None:
        def remove() -> None:
            with self._busy:
                self._stopped.clear()
                for pause in _REMOVAL_PAUSES:
                    time.sleep(pause)
                    if model_download.remove(self._model):
                        break
            stays = ENGINES[self._model].is_installed(models_folder(), settings)
            self._post(ModelRemoved(self._model, None if stays else MODELS[self._model].megabytes))

        self.stop()
        self._start(remove)

    def _download(self) -> None:
        try:
            for pause in chain(_RETRY_SECONDS, repeat(None)):
                if self._stopped.is_set() or self._try_model():
                    return
                self._try_now.wait(pause)
        except Exception:
            self._post(ModelFailed(self._model))
            raise
        finally:
            self._busy.release()

    def _try_model(self) -> bool:
        told_percent, told_at = 0, -float(_PROGRESS_SECONDS)

        def progress(share: float) -> None:
            nonlocal told_percent, told_at
            percent = int(share * 100) // _PROGRESS_STEP * _PROGRESS_STEP
            due = self._asked_for.is_set() and time.monotonic() - told_at >= _PROGRESS_SECONDS
            if due and told_percent < percent < 100:
                told_percent, told_at = percent, time.monotonic()
                self._post(DownloadProgress(percent))

        failure = model_download.try_download(progress, self._stopped.is_set, self._model)
        if not failure:
            self._post(ModelFetched(self._model))
            return True
        if self._stopped.is_set():
            return True
        fault, asked = failure[0], self._asked_for.is_set()
        self._asked_for.clear()
        self._try_now.clear()
        # The fault is kept in memory too, since the disk may be too full to record it.
        if asked or not (fault is self._fault or model_download.was_told(fault, self._model)):
            self._fault = fault
            model_download.remember(ModelChoice.WANTED, fault, self._model)
            self._post(fault)
        return False
