"""PocketSphinx and its bundled model, which need no download.

`grammars` turns the vocabulary into finite-state grammars, and `recogniser` decodes with them.
"""

from pathlib import Path

from voicemind.hearing.recogniser import Offline, Recogniser


def _load(_models: Path, _source_folder: str) -> Recogniser:
    from voicemind.hearing.engines.sphinx.recogniser import Sphinx

    return Sphinx()


ENGINE = Offline(_load, rank=10)
