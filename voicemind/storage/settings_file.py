"""Each player's settings, in a TOML file that people also edit by hand.

The file is flat, and is read and changed a line at a time. A TOML parser would refuse all of it
for one slip, such as `True` for `true` or a missing quote, and the player would lose their voice.
"""

import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from voicemind.dialogue.causes import Cause
from voicemind.home import settings_folder
from voicemind.settings import Setting, Settings, canonical, changed, setting_named
from voicemind.storage.errors import StorageError, storage_errors
from voicemind.storage.files import make_folder, read_bounded, set_aside, write_atomically
from voicemind.storage.text import as_text

VERSION = 1
SIZE_LIMIT = 64_000
_LINE_LIMIT = 4_000
_NAME_LIMIT = 40
_NEW_FILE = f"""\
# VoiceMind's settings, one on each line. The command "voicemind settings" lists them all.
version = {VERSION}
"""
_QUOTES = "\"'\u2018\u2019\u201c\u201d"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_LINE = re.compile(r"[^\r\n]+")
_VALUE = re.compile(r"""(?:"(?:\\.|[^"\\])*+"|'[^']*+'|[^#])*+""")  # All before a comment.


class Loaded(NamedTuple):
    settings: Settings
    bad: tuple[Setting | str, ...] = ()  # Settings with a bad value, and names that are no setting.
    cause: Cause | None = None  # Why the file as a whole could not be read.


class _Entry(NamedTuple):
    """A line that is not a comment. `span` is where its value stands in the file, if it has one."""

    name: str
    value: str | None = None
    span: tuple[int, int] | None = None


def settings_path(player: int) -> Path:
    return settings_folder() / ("settings.toml" if player == 1 else f"settings-{player}.toml")


def load_settings(player: int) -> Loaded:
    try:
        text = _read(settings_path(player))
    except StorageError as error:
        return Loaded(Settings(), cause=error.cause)
    values, bad = {}, []
    for name, written, _ in _entries(text):
        setting = setting_named(name)
        if setting and written is not None and (value := setting.parse(written)) is not None:
            values[setting] = value
        elif not (name == "version" and written and written.isdecimal()):
            bad.append(setting or name)
    return Loaded(changed(Settings(), values), tuple(dict.fromkeys(bad)))


def save_setting(player: int, setting: Setting, settings: Settings) -> None:
    """Write one setting, and leave every other line as it is. A damaged file is set aside."""
    path = settings_path(player)
    try:
        text = _read(path)
    except StorageError as error:
        if error.cause is not Cause.DAMAGED:
            raise
        set_aside(path)
        text = _NEW_FILE
    # JSON writes a switch, a whole number and printable text just as TOML does.
    written = json.dumps(setting.of(settings), ensure_ascii=False)
    make_folder(path.parent)
    write_atomically(path, _with_value(text, setting.key, written).encode())


def copy_settings(source: int, target: int) -> None:
    """Copy all but the online services, since consent is each player's own to give."""
    write_path = settings_path(target)
    text, theirs = _read(settings_path(source)), load_settings(source).settings
    for setting in Setting:
        if setting.of(theirs) == setting.declared.consent:
            text = _with_value(text, setting.key, json.dumps(setting.of(Settings())))
    make_folder(write_path.parent)
    write_atomically(write_path, text.encode())


def remove_settings(player: int) -> None:
    with storage_errors():
        settings_path(player).unlink(missing_ok=True)


def _read(path: Path) -> str:
    try:
        with storage_errors():
            text = as_text(read_bounded(path, SIZE_LIMIT))
    except StorageError as error:
        if error.cause is not Cause.NOT_FOUND:
            raise
        return _NEW_FILE
    if _CONTROL.search(text):
        raise StorageError(Cause.DAMAGED)
    for name, value, _ in _entries(text):
        if name == "version" and value and value.isdecimal() and int(value) > VERSION:
            raise StorageError(Cause.NEWER_VERSION)
    return text if text.strip() else _NEW_FILE


def _with_value(text: str, name: str, written: str) -> str:
    spans = [entry.span for entry in _entries(text) if entry.name == name and entry.span]
    for start, end in reversed(spans):
        text = text[:start] + written + text[end:]
    if spans:
        return text
    newline = "\r\n" if "\r\n" in text else "\n"
    ending = "" if text.endswith(("\r", "\n")) else newline
    return f"{text}{ending}{name} = {written}{newline}"


def _entries(text: str) -> Iterator[_Entry]:
    for line in _LINE.finditer(text):
        key, equals, rest = line[0].partition("=")
        if not line[0].strip() or key.lstrip().startswith("#"):
            continue
        name = "".join(filter(str.isprintable, canonical(key.strip().strip(_QUOTES))))
        name = name[:_NAME_LIMIT] or "="
        if not equals or len(rest) > _LINE_LIMIT:
            yield _Entry(name)
            continue
        rest = rest.lstrip()
        written = match[0].rstrip() if (match := _VALUE.match(rest)) else ""
        start = line.end() - len(rest)
        yield _Entry(name, _meaning(written), (start, start + len(written)))


def _meaning(written: str) -> str | None:
    """A value as text: as TOML reads it or, failing that, as it was typed."""
    with suppress(ValueError, RecursionError):
        value = tomllib.loads(f"value = {written}")["value"]
        if isinstance(value, list | dict):
            return None
        if str(value).isprintable():  # Otherwise its backslashes were those of a Windows path.
            return str(value)
    return None if written.startswith(('"""', "'''", "[", "{")) else written.strip(_QUOTES)
