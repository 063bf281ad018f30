"""A folder of data for each language, and the functions that find and open them."""

from functools import cache
from glob import glob
from pathlib import Path

from voicemind.dialogue.languages import Language
from voicemind.home import data_folder
from voicemind.language.pack import ABOUT_FILE, Pack
from voicemind.settings import SOURCE_LANGUAGE

FOLDER = Path(__file__).parent
_SIZE_LIMIT = 8_000_000


def load(code: str = SOURCE_LANGUAGE) -> Pack:
    """A language that is not here is the source language."""
    return _opened(code)


def own_folder() -> Path:
    return data_folder() / "packs"


@cache
def folders() -> dict[str, Path]:
    """By code. A player's own pack stands in for ours, unless that is the source."""
    # Unlike `Path.glob`, this passes over a folder that cannot be read.
    found = (
        (root / name).parent
        for root in (FOLDER, own_folder())
        for name in glob(f"*/{ABOUT_FILE}", root_dir=root)  # noqa: PTH207
    )
    named = {
        folder.name.lower(): folder for folder in sorted(found, key=lambda f: f.parent != FOLDER)
    }
    return dict(sorted((named | {SOURCE_LANGUAGE: FOLDER / SOURCE_LANGUAGE}).items()))


def languages() -> tuple[Language, ...]:
    return tuple(
        Language(code, load(code).about["name"], load(code).broken_at) for code in folders()
    )


def as_it_is(code: str) -> Pack:
    """With no gap filled. A file that cannot be read is empty."""
    folder = folders()[code]

    def read(name: str) -> str:
        try:
            with (folder / name).open(encoding="utf-8-sig", errors="replace") as file:
                return file.read(_SIZE_LIMIT)
        except OSError:
            return ""

    return Pack(code, read, lambda: {each.code: each.name for each in languages()})


def forget() -> None:
    """Look for the packs afresh."""
    folders.cache_clear()
    _opened.cache_clear()


@cache
def _opened(code: str) -> Pack:
    if code not in folders():
        return _opened(SOURCE_LANGUAGE)
    if folders()[code].parent == FOLDER:  # The tests have checked it, so the start need not.
        return as_it_is(code)
    from voicemind.language.pack_gaps import filled

    return filled(as_it_is(code), load())
