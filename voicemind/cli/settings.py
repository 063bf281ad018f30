"""List the current player's settings, show one, or set one."""

import argparse
from contextlib import closing

from voicemind.cli.arguments import FailureError, UsageError, setting_value
from voicemind.cli.printing import REASONS, print_lines, warn
from voicemind.hearing.models import has_model
from voicemind.settings import Setting, Settings, VoiceKind, changed, setting_named
from voicemind.storage.errors import StorageError
from voicemind.storage.folders import models_folder
from voicemind.storage.settings_file import load_settings, save_setting, settings_path
from voicemind.storage.store import Store


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="*", metavar="NAME [VALUE]", help="such as: rate 300")


def run(arguments: argparse.Namespace) -> int:
    setting, text = _setting_and_text(arguments.name)
    with closing(Store.open()) as store:
        player = store.current_player()
    for cause in store.troubles():
        warn(f"the database of players could not be used: {REASONS[cause]}")
    path = settings_path(player.number)
    settings = _load(player.number, replacing=None if text is None else setting)
    if setting is None:
        print_lines([f"Settings for {player.name}, kept in {path}"])
        print_lines(_line(settings, each) for each in Setting)
    elif text is None:
        print_lines([_line(settings, setting), f"It can be {setting.allowed}."])
    else:
        settings = changed(settings, {setting: setting_value(setting, text)})
        try:
            save_setting(player.number, setting, settings)
        except StorageError as error:
            raise FailureError(f"{path} was not written: {REASONS[error.cause]}") from None
        print_lines([_line(settings, setting)])
        if _is_missing(setting, settings):  # It is still stored: it may be about to be installed.
            warn(f"{text!r} was not found on this computer, so the game will do without it")
    return 0


def _setting_and_text(words: list[str]) -> tuple[Setting | None, str | None]:
    """A name or a value of several words needs no quotes: `key echo off`, `voice Ava Premium`."""
    if not words:
        return None, None
    for length in (2, 1):
        if len(words) >= length and (setting := setting_named(" ".join(words[:length]))):
            return setting, " ".join(words[length:]) if words[length:] else None
    raise UsageError(f'no setting is {words[0][:40]!r}; "voicemind settings" lists them')


def _is_missing(setting: Setting, settings: Settings) -> bool:
    if setting is Setting.VOICE and not isinstance(settings.voice, VoiceKind):
        from voicemind.audio.names import best_match
        from voicemind.audio.voices.system_voice import system_voice_names

        return best_match(settings.voice, system_voice_names(settings.language)) is None
    named = setting is Setting.MODEL_FOLDER and bool(settings.model_folder)
    return named and not has_model(models_folder(), settings)


def _load(player: int, replacing: Setting | None) -> Settings:
    settings, bad, cause = load_settings(player)
    path = settings_path(player)
    if cause:
        warn(f"{path} could not be read, so the defaults are used: {REASONS[cause]}")
    for each in bad:
        if isinstance(each, str):
            warn(f"{each!r} in {path} is not a setting with a value, and is ignored")
        elif each is not replacing:
            warn(f"{each.key} in {path} must be {each.allowed}, so its default is used")
    return settings


def _line(settings: Settings, setting: Setting) -> str:
    return f"{setting.key}: {setting.shown(settings) or 'not set'}"
