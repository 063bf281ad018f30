"""Loads the recogniser that the settings ask for, and stands another in when it fails."""

import logging
from collections.abc import Callable
from pathlib import Path

from voicemind.audio.samples import Samples
from voicemind.dialogue.situation import Situation, Stage
from voicemind.hearing.models import has_model
from voicemind.hearing.recogniser import NOTHING, Reading, Recogniser, RecogniserError
from voicemind.hearing.reports import EarReport
from voicemind.settings import RecogniserName, Settings

_log = logging.getLogger(__name__)
_FAILURES_BEFORE_SPHINX = 2


def offline_name(settings: Settings, models: Path) -> RecogniserName:
    """The best recogniser on this computer that the settings allow."""
    if settings.recogniser is not RecogniserName.SPHINX and has_model(models, settings):
        return RecogniserName.WHISPER
    return RecogniserName.SPHINX


def load_recogniser(settings: Settings, models: Path) -> Recogniser:
    """The offline recogniser that the settings ask for. Raises `RecogniserError`."""
    name = offline_name(settings, models)
    try:
        if name is RecogniserName.WHISPER:
            from voicemind.hearing.whisper.recogniser import load_whisper

            return load_whisper(models, settings.model_folder)
        from voicemind.hearing.sphinx import Sphinx

        return Sphinx()
    except Exception as error:  # ONNX Runtime's errors share no narrower base.
        raise RecogniserError(f"{name.value} would not load: {error}") from error


class Dependable:
    """A recogniser that never raises: it reports what went wrong and does the next best thing."""

    def __init__(
        self,
        settings: Settings,
        models: Path,
        online: Callable[[], Recogniser] | None,
        report: Callable[[EarReport], None],
    ) -> None:
        self._settings, self._models, self._report = settings, models, report
        self._failures = 0
        self._online = online() if online and settings.recogniser is RecogniserName.ONLINE else None
        self._online_works = True
        self._offline = self._load()
        self.name = self._current_name()

    def prepare(self, situation: Situation) -> None:
        try:
            if self._offline:
                self._offline.prepare(situation)
        except Exception:
            self._report(EarReport.RECOGNISER_FAILED)
            self._restart()

    def read(self, speech: Samples, situation: Situation) -> Reading:
        private = situation.hidden or situation.stage is Stage.ASLEEP
        if self._online and not private:
            try:
                reading = self._online.read(speech, situation)
            except RecogniserError:
                if self._online_works:
                    self._report(EarReport.ONLINE_FAILED)
                self._online_works = False
            else:
                self._online_works = True
                return reading
        for tries in range(_FAILURES_BEFORE_SPHINX + 1):
            try:
                return self._offline.read(speech, situation) if self._offline else NOTHING
            except Exception:
                if not tries:
                    self._report(EarReport.RECOGNISER_FAILED)
                self._restart()
        self._offline = None
        self._report(EarReport.NO_RECOGNISER)
        return NOTHING

    def _restart(self) -> None:
        _log.info("the recogniser failed", exc_info=True)
        self._failures += 1
        self._offline = None  # Two models would not fit in memory.
        self._offline = self._load()
        self.name = self._current_name()

    def _load(self) -> Recogniser | None:
        basic = Settings(recogniser=RecogniserName.SPHINX)
        wants_whisper = offline_name(self._settings, self._models) is RecogniserName.WHISPER
        if wants_whisper and self._failures < _FAILURES_BEFORE_SPHINX:
            try:
                return load_recogniser(self._settings, self._models)
            except RecogniserError:
                _log.info("Whisper would not load", exc_info=True)
                self._report(EarReport.RECOGNISER_FAILED)
        try:
            return load_recogniser(basic, self._models)
        except RecogniserError:
            _log.info("Sphinx would not load", exc_info=True)
            self._report(EarReport.NO_RECOGNISER)
            return None

    def _current_name(self) -> str:
        recogniser = self._online or self._offline
        return recogniser.name if recogniser else ""
