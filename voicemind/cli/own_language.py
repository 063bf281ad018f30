"""The pack for what the command line says outside a game."""

from contextlib import closing, suppress

from voicemind.language.pack import Pack
from voicemind.packs import load
from voicemind.storage.settings_file import load_settings
from voicemind.storage.store import Store


def own_pack(flag: str | None = None) -> Pack:
    """The flag's, or the current player's. Storage itself may be what has failed."""
    if flag:
        return load(flag)
    with suppress(Exception), closing(Store.open()) as store:
        return load(load_settings(store.current_player().number).settings.language)
    return load()
