"""Where the player's files live: in the platform's folders, or all in `VOICEMIND_HOME`."""

import os
from pathlib import Path

_APP = "voicemind"
_SAVE_SUFFIX = ".voicemind"


def settings_folder() -> Path:
    if home := _home():
        return home
    from platformdirs import user_config_path

    return user_config_path(_APP, appauthor=False)


def data_folder() -> Path:
    if home := _home():
        return home
    from platformdirs import user_data_path

    return user_data_path(_APP, appauthor=False)


def models_folder() -> Path:
    return data_folder() / "models"


def game_path(text: str) -> Path:
    """A path as it was typed. A bare name, which can be spelled aloud, is a file in Documents."""
    text = text.strip("\"'")  # As Windows copies a path.
    path = Path(os.path.expanduser(text))  # noqa: PTH111  Path's own raises for an unknown user.
    if path.suffix or path.name != text:
        return path.absolute()
    from platformdirs import user_documents_path

    documents = user_documents_path()
    at_home = _home() or not documents.is_dir()
    return (data_folder() if at_home else documents) / (text.lower() + _SAVE_SUFFIX)


def _home() -> Path | None:
    home = os.environ.get("VOICEMIND_HOME")
    # Unlike Path.expanduser, this leaves a home that it cannot find as it was typed.
    return Path(os.path.expanduser(home)).absolute() if home else None  # noqa: PTH111
