"""The flags that start a sitting, in the terminal or on the board."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from voicemind.cli.arguments import (
    UsageError,
    add_language,
    add_rules,
    chosen_rules,
    legal_code,
    setting_value,
)
from voicemind.cli.printing import REASONS
from voicemind.core.rules import PRESETS
from voicemind.settings import Listening, Mode, Randomness, RecogniserName, Setting, SettingValue

if TYPE_CHECKING:
    from voicemind.runtime.startup import Board, Options


def add_game_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mode",
        choices=[mode.value for mode in Mode],
        metavar="MODE",
        help="voice speaks and listens, keyboard only speaks, reader prints for a screen reader",
    )
    parser.add_argument("--mic", action="store_true", help="add the microphone, with push-to-talk")
    parser.add_argument(
        "--recogniser",
        choices=[name.value for name in RecogniserName],
        metavar="NAME",
        help="sphinx, whisper, parakeet, or online, which sends your voice to Google",
    )
    parser.add_argument(
        "--voice", metavar="NAME", help="system, recorded, google, or a voice's name"
    )
    add_language(parser)
    parser.add_argument("--player", metavar="NAME", help="play as this player, who may be new")
    parser.add_argument(
        "--clock",
        nargs="?",
        const="1",
        metavar="TIMES",
        help="play against time, 1 to 10 times the usual",
    )
    parser.add_argument("--random-org", action="store_true", help="draw secrets from random.org")
    parser.add_argument("--relay", metavar="URL", help="the server for live play with a friend")
    game = parser.add_mutually_exclusive_group()
    game.add_argument("-c", "--code", help="play against this secret, unranked")
    game.add_argument("--two-players", action="store_true", help="start a match")
    game.add_argument(
        "--open", metavar="SAVE", help="go on with a save, by number or name, or a file"
    )
    parser.add_argument("--log", type=Path, metavar="FILE", help="append events as JSON lines")
    add_rules(parser)


def game_options(arguments: argparse.Namespace, piped: bool) -> "Options":
    from voicemind.dialogue.records import is_fit
    from voicemind.runtime.startup import Options

    if arguments.player is not None and not is_fit(arguments.player):
        raise UsageError("--player needs a name of 1 to 60 printable characters")
    rules, secret = chosen_rules(arguments), arguments.code
    if secret is not None:
        legal_code(secret, rules or PRESETS["standard"])
    at_once = piped or arguments.mode or rules or secret or arguments.open or arguments.two_players
    return Options(
        _overrides(arguments, piped),
        rules,
        secret,
        _log(arguments.log),
        may_welcome=not at_once,
        player=arguments.player,
        open=arguments.open,
        match=arguments.two_players,
    )


def play(options: "Options", board: "Board | None" = None) -> int:
    from voicemind.runtime.startup import FlagError, run_game

    try:
        return run_game(options, board)
    except FlagError as error:
        raise UsageError(f"{error.flag} {error.value!r}: {REASONS[error.cause]}") from None


def _overrides(arguments: argparse.Namespace, piped: bool) -> dict[Setting, SettingValue]:
    flags = {
        Setting.MODE: arguments.mode,
        Setting.RECOGNISER: arguments.recogniser,
        Setting.VOICE: arguments.voice,
        Setting.LANGUAGE: arguments.language,
        Setting.CLOCK: arguments.clock and True,
        Setting.CLOCK_STRETCH: arguments.clock,
        Setting.RANDOMNESS: arguments.random_org and Randomness.RANDOM_ORG,
        Setting.READER_MICROPHONE: arguments.mic,
        Setting.RELAY: arguments.relay,
    }
    overrides: dict[Setting, SettingValue] = {}
    if piped and not arguments.mode:
        overrides = {
            Setting.MODE: Mode.READER,
            Setting.READER_CUES: False,
            Setting.READER_MICROPHONE: False,
        }
    overrides |= {setting: setting_value(setting, flag) for setting, flag in flags.items() if flag}
    if arguments.mic and overrides.get(Setting.MODE) is Mode.KEYBOARD:
        overrides |= {Setting.MODE: Mode.VOICE, Setting.LISTENING: Listening.PUSH_TO_TALK}
    return overrides


def _log(path: Path | None) -> TextIO | None:
    try:
        return path.open("a", encoding="utf-8") if path else None
    except OSError as error:
        raise UsageError(f"cannot write the log {str(path)!r}: {error.strerror}") from None
