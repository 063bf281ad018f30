"""A recogniser that never raises: it reports a fault, and retries or uses a simpler engine."""

import logging
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from voicemind.audio.samples import Samples
from voicemind.dialogue.situation import Situation, Stage
from voicemind.dialogue.taught_voice import Findings, TaughtVoice
from voicemind.faults import Fault
from voicemind.hearing.engines import usable_engines
from voicemind.hearing.recogniser import Opinion, Recogniser, RecogniserError
from voicemind.hearing.recogniser_worker import RecogniserProcess
from voicemind.settings import RecogniserName, Settings

_log = logging.getLogger(__name__)
_FAILURES_AN_ENGINE = 2  # Then the next one down takes over.


class FallbackRecogniser:
    """Keeps retrying for ever, since a player with no hands could not start it again."""

    def __init__(
        self,
        settings: Settings,
        models: Path,
        online: Callable[[], Recogniser] | None,
        report: Callable[[Fault], None],
    ) -> None:
        self._models, self._source_folder, self._report = models, settings.model_folder, report
        self._online = online if settings.recogniser is RecogniserName.ONLINE else None
        self._online_works = True
        self.engine, *self._simpler = engines = usable_engines(settings, models)
        self.choice = (settings.recogniser, settings.model_folder, engines)  # All it depends on.
        self._process: RecogniserProcess | None = None
        self.voice = TaughtVoice()  # Any new worker has to learn it again.
        self._failures = 0
        self._all_failed = False  # The player has been told, so further failures are not reported.

    def prepare(self, situation: Situation) -> None:
        try:
            if process := self._loaded():
                process.learn(self.voice)
                process.prepare(situation)
        except RecogniserError:
            self._drop_failed()

    def check(self, voice: TaughtVoice) -> Findings:
        try:
            return process.check(voice) if (process := self._loaded()) else Findings()
        except RecogniserError:
            self._drop_failed()
            return Findings()

    def read(self, speech: Samples, situation: Situation) -> Opinion:
        private = situation.hidden or situation.stage in (Stage.ASLEEP, Stage.TEACHING)
        if self._online and not private:
            if self.voice.is_usable:  # No service knows the player's own words.
                opinion = self._read_offline(speech, situation)
                if opinion.is_meant:
                    return opinion
            try:
                opinion = self._online().read(speech, situation)
            except RecogniserError:
                if self._online_works:
                    self._report(Fault.ONLINE_FAILED)
                self._online_works = False
            else:
                self._online_works = True
                return opinion
        return self._read_offline(speech, situation)

    def close(self) -> None:
        if self._process:
            self._process.close()
        self._process = None

    def _read_offline(self, speech: Samples, situation: Situation) -> Opinion:
        for tries in range(1 if self._all_failed else _FAILURES_AN_ENGINE + 1):
            if not (process := self._loaded()):
                break
            try:
                process.learn(self.voice)
                opinion = process.read(speech, situation)
            except RecogniserError:
                self._drop_failed(tell=not tries)
            else:
                self._all_failed = False
                return self._with_safe_second_look(opinion, process)
        self._tell(Fault.NO_RECOGNISER)
        return Opinion()

    def _with_safe_second_look(self, opinion: Opinion, process: RecogniserProcess) -> Opinion:
        """If the second look fails, or its worker has been replaced, the first reading stands."""
        if not (second_look := opinion.second_look):
            return opinion

        def look_again() -> Opinion:
            try:
                if process is self._process:
                    return second_look()
            except RecogniserError:
                self._drop_failed()
            return replace(opinion, second_look=None)

        return replace(opinion, second_look=look_again)

    def _loaded(self) -> RecogniserProcess | None:
        while self._process is None:
            try:
                self._process = RecogniserProcess(self.engine, self._models, self._source_folder)
            except RecogniserError:
                _log.info("%s would not load", self.engine.value, exc_info=True)
                if not self._simpler:
                    self._tell(Fault.NO_RECOGNISER)
                    break
                self.engine = self._simpler.pop(0)
                self._tell(Fault.RECOGNISER_FAILED)
        return self._process

    def _drop_failed(self, tell: bool = True) -> None:
        _log.info("the recogniser failed", exc_info=True)
        if tell:
            self._tell(Fault.RECOGNISER_FAILED)
        self.close()
        self._failures += 1
        if self._failures >= _FAILURES_AN_ENGINE and self._simpler:
            self.engine, self._failures = self._simpler.pop(0), 0

    def _tell(self, fault: Fault) -> None:
        if not self._all_failed:
            self._report(fault)
        self._all_failed |= fault is Fault.NO_RECOGNISER
