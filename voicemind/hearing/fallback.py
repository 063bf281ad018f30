"""A recogniser that never raises: it reports what went wrong, and does the next best thing."""

import logging
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from voicemind.audio.samples import Samples
from voicemind.dialogue.situation import Situation, Stage
from voicemind.faults import Fault
from voicemind.hearing.choice import offline_name
from voicemind.hearing.recogniser import NOTHING, Reading, Recogniser, RecogniserError
from voicemind.hearing.recogniser_process import RecogniserProcess
from voicemind.settings import RecogniserName, Settings

_log = logging.getLogger(__name__)

_FAILURES_BEFORE_SPHINX = 2


class FallbackRecogniser:
    """It never gives up, since a player with no hands could not start it again."""

    def __init__(
        self,
        settings: Settings,
        models: Path,
        online: Callable[[], Recogniser] | None,
        report: Callable[[Fault], None],
    ) -> None:
        self._models, self._source_folder, self._report = models, settings.model_folder, report
        self._online = online() if online and settings.recogniser is RecogniserName.ONLINE else None
        self._online_works = True
        self._offline_name = offline_name(settings, models)
        self._offline: RecogniserProcess | None = None
        self._failures = 0
        self._deaf = False  # The player knows, so further failures go untold.

    @property
    def name(self) -> str:
        return self._online.name if self._online else self._offline_name.value

    def prepare(self, situation: Situation) -> None:
        try:
            if offline := self._loaded():
                offline.prepare(situation)
        except RecogniserError:
            self._drop_failed()

    def read(self, speech: Samples, situation: Situation) -> Reading:
        private = situation.hidden or situation.stage is Stage.ASLEEP
        if self._online and not private:
            try:
                reading = self._online.read(speech, situation)
            except RecogniserError:
                if self._online_works:
                    self._report(Fault.ONLINE_FAILED)
                self._online_works = False
            else:
                self._online_works = True
                return reading
        return self._read_offline(speech, situation)

    def close(self) -> None:
        offline, self._offline = self._offline, None
        if offline:
            offline.close()

    def _read_offline(self, speech: Samples, situation: Situation) -> Reading:
        for tries in range(1 if self._deaf else _FAILURES_BEFORE_SPHINX + 1):
            if not (offline := self._loaded()):
                break
            try:
                reading = offline.read(speech, situation)
            except RecogniserError:
                self._drop_failed(tell=not tries)
            else:
                self._deaf = False
                return self._with_safe_second_look(reading, offline)
        self._go_deaf()
        return NOTHING

    def _with_safe_second_look(self, reading: Reading, reader: RecogniserProcess) -> Reading:
        """If the second look cannot be had, the first one stands."""
        if not (second_look := reading.second_look):
            return reading

        def look_again() -> Reading:
            try:
                if reader is self._offline:
                    return second_look()
            except RecogniserError:
                self._drop_failed()
            return replace(reading, second_look=None)

        return replace(reading, second_look=look_again)

    def _loaded(self) -> RecogniserProcess | None:
        while self._offline is None:
            try:
                self._offline = RecogniserProcess(
                    self._offline_name, self._models, self._source_folder
                )
            except RecogniserError:
                _log.info("%s would not load", self._offline_name.value, exc_info=True)
                if self._offline_name is RecogniserName.SPHINX:
                    self._go_deaf()
                    break
                self._offline_name = RecogniserName.SPHINX
                self._tell(Fault.RECOGNISER_FAILED)
        return self._offline

    def _drop_failed(self, tell: bool = True) -> None:
        _log.info("the recogniser failed", exc_info=True)
        if tell:
            self._tell(Fault.RECOGNISER_FAILED)
        self.close()
        self._failures += 1
        if self._failures >= _FAILURES_BEFORE_SPHINX:
            self._offline_name = RecogniserName.SPHINX

    def _go_deaf(self) -> None:
        self._tell(Fault.NO_RECOGNISER)
        self._deaf = True

    def _tell(self, report: Fault) -> None:
        if not self._deaf:
            self._report(report)
