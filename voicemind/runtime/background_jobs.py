"""Slow jobs that run beside the loop: fetching the recogniser, and listing voices and devices."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

from voicemind.dialogue.events.talk import DownloadProgress
from voicemind.dialogue.inputs import GearFound, Input, Signal
from voicemind.dialogue.intents import DeviceKind, PickDevice
from voicemind.storage.folders import models_folder

_PROGRESS_STEP = 10  # Percent.
_PROGRESS_SECONDS = 30  # Any more often would talk over the game.


def fetch_model(post: Callable[[Input], None], cancelled: Callable[[], bool]) -> None:
    told_percent, told_at = 0, -float(_PROGRESS_SECONDS)

    def progress(share: float) -> None:
        nonlocal told_percent, told_at
        percent = int(share * 100) // _PROGRESS_STEP * _PROGRESS_STEP
        if told_percent < percent < 100 and time.monotonic() - told_at >= _PROGRESS_SECONDS:
            told_percent, told_at = percent, time.monotonic()
            post(DownloadProgress(percent))

    def run() -> None:
        outcome = Signal.MODEL_FAILED
        try:
            from voicemind.online import models

            with suppress(models.DownloadError):
                models.fetch_model(models_folder(), progress, cancelled)
                outcome = Signal.MODEL_FETCHED
        finally:
            post(outcome)

    threading.Thread(target=run, name="download", daemon=True).start()


def find_gear(pick: PickDevice, post: Callable[[Input], None]) -> None:
    def run() -> None:
        from voicemind.audio.devices.streams import input_names, output_names
        from voicemind.audio.voices.system_voice import system_voice_names

        listers = {
            DeviceKind.VOICE: system_voice_names,
            DeviceKind.MICROPHONE: input_names,
            DeviceKind.SPEAKER: output_names,
        }
        post(GearFound(pick, tuple(listers[pick.gear]())))

    threading.Thread(target=run, name="gear", daemon=True).start()
