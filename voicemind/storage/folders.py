"""Where the settings and the data live: the platform's folders, or `VOICEMIND_HOME` for both."""

import os
from pathlib import Path

_APP = "voicemind"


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


def _home() -> Path | None:
    home = os.environ.get("VOICEMIND_HOME")
    # Unlike Path.expanduser, this leaves a home that it cannot find as it was typed.
    return Path(os.path.expanduser(home)).absolute() if home else None  # noqa: PTH111
