"""Parakeet as a recogniser, with Whisper beside it wherever that is installed."""

from pathlib import Path

from voicemind.audio.samples import Samples
from voicemind.dialogue.situation import Situation
from voicemind.hearing.engines.parakeet.engine import Parakeet
from voicemind.hearing.engines.whisper.tuned import Whisper
from voicemind.hearing.models import model_path, parakeet_path
from voicemind.hearing.recogniser import Opinion
from voicemind.hearing.taught.features import Rows, features_of
from voicemind.hearing.weighing import WeighedEngine


class ParakeetRecogniser(WeighedEngine):
    def __init__(self, models: Path, source_folder: str) -> None:
        super().__init__(Parakeet(parakeet_path(models)), "parakeet")
        folder = model_path(models, source_folder)
        self._whisper = Whisper(folder) if folder.is_dir() else None

    def features(self, speech: Samples) -> Rows:
        """For a taught voice. Parakeet's own rows are too far apart to tell short words by."""
        return features_of(self._whisper)(speech)

    def another_opinion(self, speech: Samples, situation: Situation) -> Opinion | None:
        """The two models go wrong on different voices."""
        return self._whisper.read(speech, situation) if self._whisper else None
