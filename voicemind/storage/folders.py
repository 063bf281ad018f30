"""Where models are kept, and which file a name for an export or an import means."""

import os
from collections.abc import Callable
from pathlib import Path

from voicemind.dialogue.causes import Cause
from voicemind.home import chosen_home, data_folder
from voicemind.storage.errors import StorageError

SAVE_SUFFIX = ".voicemind"


def models_folder() -> Path:
    return data_folder() / "models"


def export_path(text: str) -> Path:
    """A path as it was typed. A bare name, which can be spelled aloud, is a file in Documents."""
    path = _typed_path(text)
    if path.name != text.strip("\"'") or path.suffix[1:].isalpha():  # "v1.2" has no ending.
        return path.absolute()
    return _documents() / (path.name.lower() + SAVE_SUFFIX)


def import_path(
    text: str, exported: list[Path], needs_path: Callable[[Path], bool] = lambda _: False
) -> Path:
    """The file that a name means, with or without its ending, wherever it was `exported` from."""
    typed, exact = _typed_path(text), export_path(text)
    names = (str(typed).lower(), str(typed).lower() + SAVE_SUFFIX)
    remembered = [path for path in exported if names[0] in (path.name.lower(), path.stem.lower())]
    is_path = exact == typed.absolute()
    places = [exact, *remembered] if is_path else [*remembered, exact]
    places += [typed, Path(f"{typed}{SAVE_SUFFIX}"), *(_documents() / name for name in names)]
    found = [place.absolute() for place in filter(os.path.isfile, places)]
    for file in found:
        if (is_path and file.parent == exact.parent) or not needs_path(file):
            return file
    if found:
        raise StorageError(Cause.NOT_FOUND)
    return exact.absolute()


def _typed_path(text: str) -> Path:
    # Windows copies a path in quotes. Path's own expanduser raises for an unknown user.
    return Path(os.path.expanduser(text.strip("\"'")))  # noqa: PTH111


def _documents() -> Path:
    from platformdirs import user_documents_path

    documents = user_documents_path()
    return data_folder() if chosen_home() or not documents.is_dir() else documents
