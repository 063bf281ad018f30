"""Whisper's parts, loaded once. Without its tuning it is an engine for any of its languages."""

from functools import lru_cache, partial
from pathlib import Path

from voicemind.audio.samples import Samples
from voicemind.hearing.engine import Grammar, Hypotheses
from voicemind.hearing.engines.whisper.network import Encoded, Network
from voicemind.hearing.engines.whisper.search import Tokens, VocabularySearch
from voicemind.hearing.engines.whisper.spotter import Spotter
from voicemind.hearing.engines.whisper.transcription import transcribe
from voicemind.hearing.engines.whisper.tuning import Tuning

_BEYOND_DOUBT = -0.7  # No other text can be as likely as one that scores more.


class WhisperModel:
    def __init__(self, folder: Path, tuning: Tuning | None) -> None:
        self.network = Network(folder, tuning.adapter if tuning else None)
        self.spotter = Spotter(tuning.spotter) if tuning else None
        self.tokens = Tokens(self.network.tokens)
        # Two, since each guess opens a question and closes it.
        self.search = lru_cache(maxsize=2)(partial(VocabularySearch, self.tokens))
        self._last_plain: tuple[Samples, Encoded] | None = None

    def prepare(self, grammar: Grammar) -> None:
        self.search(grammar)

    def hear(self, speech: Samples, grammar: Grammar) -> Hypotheses:
        tree, opening = (
            self.plain(speech).tree,
            self.tokens.opening(grammar.example, grammar.language),
        )
        held = self.search(grammar).run(tree, opening, None)
        if any(score > _BEYOND_DOUBT for _, score in held):
            return Hypotheses(held)
        return Hypotheses(held, transcribe(tree, self.tokens, opening))

    def plain(self, speech: Samples) -> Encoded:
        """Encode without the adapter, which makes all speech sound English. The last is cached."""
        if self._last_plain is None or self._last_plain[0] is not speech:
            self._last_plain = speech, self.network.listen(speech, with_adapter=False)
        return self._last_plain[1]
