"""A folder of data for each language, and the function that opens one."""

from functools import cache
from pathlib import Path

from voicemind.language.pack import Pack
from voicemind.language.utterance import SOURCE_LANGUAGE

FOLDER = Path(__file__).parent


def load(code: str = SOURCE_LANGUAGE) -> Pack:
    return _opened(code)


@cache
def _opened(code: str) -> Pack:
    return Pack(code, lambda name: (FOLDER / code / name).read_text("utf-8"))
