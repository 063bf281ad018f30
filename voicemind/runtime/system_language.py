"""The language in which a newcomer is first spoken to."""

import locale
import os
import re
import sys
from collections.abc import Collection
from dataclasses import replace

from voicemind.packs import folders
from voicemind.runtime.persistence import Persistence
from voicemind.settings import Setting, Settings
from voicemind.storage.settings_file import settings_path


def system_language() -> str | None:
    """The first of the system's languages that we have."""
    codes = (re.split("[-_.@]", tag)[0].lower() for tag in _preferred())
    return next((code for code in codes if code in folders()), None)


def in_system_language(
    settings: Settings, persistence: Persistence, overridden: Collection[Setting]
) -> Settings:
    """One who has played before, or has named a language, keeps theirs."""
    is_set_up = os.access(settings_path(persistence.player.number), os.F_OK)
    has_played = is_set_up or persistence.unfinished()
    code = system_language()
    if has_played or Setting.LANGUAGE in overridden or not code or code == settings.language:
        return settings
    settings = replace(settings, language=code)
    persistence.store_settings(settings, (Setting.LANGUAGE,))
    return settings


def _preferred() -> list[str]:
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    tags = next(filter(None, map(os.environ.get, names)), "").split(":")
    if sys.platform == "win32":
        import ctypes

        tags.append(
            locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
        )
    elif sys.platform == "darwin":
        from Foundation import NSLocale

        tags += map(str, NSLocale.preferredLanguages())
    return tags
