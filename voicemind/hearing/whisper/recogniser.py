"""The stronger recogniser: Whisper's scores for what can be said, turned into a verdict."""

from pathlib import Path

from voicemind.audio.samples import Samples
from voicemind.dialogue.situation import Situation
from voicemind.hearing.models import model_path
from voicemind.hearing.recogniser import NOTHING, Reading, Verdict, favourite
from voicemind.hearing.whisper.network import Network
from voicemind.hearing.whisper.search import Search, Tokens
from voicemind.language.vocabulary import vocabulary

_PROMPT = " help. six two nine. yes. five zero eight one."


class Whisper:
    name = "whisper"

    def __init__(self, folder: Path) -> None:
        self._network = Network(folder)
        self._tokens = Tokens(self._network.tokens)
        self._search: Search | None = None

    def prepare(self, situation: Situation) -> None:
        self._search_for(situation)

    def read(self, speech: Samples, situation: Situation) -> Reading:
        tree = self._network.listen(speech)
        candidates = self._search_for(situation).run(tree, self._tokens.opening(_PROMPT))
        best = favourite(candidates, situation)
        if best is None or best.score < -9:
            return NOTHING
        sure = best.margin > 2 and best.score > -5
        return Reading(Verdict.ACCEPT if sure else Verdict.CONFIRM, best.text)

    def _search_for(self, situation: Situation) -> Search:
        automaton = vocabulary(situation)
        if self._search is None or self._search.automaton is not automaton:
            self._search = Search(self._tokens, automaton)
        return self._search


def load_whisper(models: Path, source_folder: str) -> Whisper:
    """A model in the player's own folder is converted the first time."""
    folder = model_path(models, source_folder)
    if source_folder and not folder.is_dir():
        from voicemind.hearing.whisper.conversion import install

        install(Path(source_folder).expanduser(), folder)
    return Whisper(folder)
