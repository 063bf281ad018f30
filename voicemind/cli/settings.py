"""List the current player's settings, show one, or set one."""

import argparse
from contextlib import closing

from voicemind.cli.arguments import FailureError, UsageError
from voicemind.cli.printing import REASONS, print_lines, warn
from voicemind.settings import NAMES, SettingError, Settings, allowed, canonical, changed, shown
from voicemind.storage.errors import StorageError
from voicemind.storage.settings_file import load_settings, save_setting, settings_path
from voicemind.storage.store import Store


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="*", metavar="NAME [VALUE]", help="such as: rate 300")


def run(arguments: argparse.Namespace) -> int:
    name, value = _name_and_value(arguments.name)
    with closing(Store.open()) as store:
        player = store.current_player()
    for cause in store.troubles():
        warn(f"the database of players could not be used: {REASONS[cause]}")
    path = settings_path(player.number)
    settings = _load(player.number, replacing=None if value is None else name)
    if name is None:
        print_lines([f"Settings for {player.name}, kept in {path}"])
        print_lines(_line(settings, each) for each in NAMES)
    elif value is None:
        print_lines([_line(settings, name), f"It can be {allowed(name)}."])
    else:
        try:
            settings = changed(settings, name, value)
            save_setting(player.number, name, settings)
        except SettingError as error:
            raise UsageError(str(error)) from None
        except StorageError as error:
            raise FailureError(f"{path} was not written: {REASONS[error.cause]}") from None
        print_lines([_line(settings, name)])
    return 0


def _name_and_value(words: list[str]) -> tuple[str | None, str | None]:
    """A name or a value of several words needs no quotes: `key echo off`, `voice Ava Premium`."""
    if not words:
        return None, None
    for length in (2, 1):
        if len(words) >= length and (name := canonical(" ".join(words[:length]))) in NAMES:
            return name, " ".join(words[length:]) if words[length:] else None
    raise UsageError(f'no setting is {words[0][:40]!r}; "voicemind settings" lists them')


def _load(player: int, replacing: str | None) -> Settings:
    settings, bad, cause = load_settings(player)
    path = settings_path(player)
    if cause:
        warn(f"{path} could not be read, so the defaults are used: {REASONS[cause]}")
    for name in bad:
        if name not in NAMES:
            warn(f"{name!r} in {path} is not a setting with a value, and is ignored")
        elif name != replacing:
            warn(f"{name} in {path} must be {allowed(name)}, so its default is used")
    return settings


def _line(settings: Settings, name: str) -> str:
    return f"{name}: {shown(settings, name) or 'not set'}"
