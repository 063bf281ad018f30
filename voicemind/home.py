"""Where the player's files live: in the platform's folders, or all in `VOICEMIND_HOME`."""

import os
from pathlib import Path

_APP = "voicemind"


def chosen_home() -> Path | None:
    home = os.environ.get("VOICEMIND_HOME")
    # Unlike Path.expanduser, this leaves a home that it cannot find as it was typed.
    return Path(os.path.expanduser(home)).absolute() if home else None  # noqa: PTH111


def settings_folder() -> Path:
    if home := chosen_home():
        return home
    from platformdirs import user_config_path

    return user_config_path(_APP, appauthor=False)


def data_folder() -> Path:
    if home := chosen_home():
        return home
    from platformdirs import user_data_path

    return user_data_path(_APP, appauthor=False)
