"""PocketSphinx and its bundled model, which need no download.

`grammars` turns the automaton into finite-state grammars, and the `engine` decodes with them.
"""

from pathlib import Path

from voicemind.hearing.recogniser import Offline, Recogniser


def _load(_models: Path, _source_folder: str) -> Recogniser:
    from voicemind.hearing.engines.sphinx.engine import Sphinx
    from voicemind.hearing.weighing import WeighedEngine

    return WeighedEngine(Sphinx())


ENGINE = Offline(_load, rank=10)
