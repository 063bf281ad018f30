"""The flags that start a sitting, in the terminal or on the board."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

from voicemind.cli.arguments import UsageError, add_rules, chosen_rules, legal_code
from voicemind.core.rules import PRESETS
from voicemind.settings import (
    Listening,
    Mode,
    Randomness,
    RecogniserName,
    SettingError,
    Settings,
    changed,
)

if TYPE_CHECKING:
    from voicemind.runtime.startup import Options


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
        help="sphinx, whisper, or online, which sends your voice to Google",
    )
    parser.add_argument(
        "--voice", metavar="NAME", help="system, recorded, google, or a voice's name"
    )
    parser.add_argument("--player", metavar="NAME", help="play as this player, who may be new")
    parser.add_argument(
        "--clock",
        nargs="?",
        const="1",
        metavar="TIMES",
        help="play against time, 1 to 10 times the usual",
    )
    parser.add_argument("--random-org", action="store_true", help="draw secrets from random.org")
    game = parser.add_mutually_exclusive_group()
    game.add_argument("-c", "--code", help="play against this secret, unranked")
    game.add_argument("--two-players", action="store_true", help="start a match")
    game.add_argument(
        "--open", metavar="SAVE", help="go on with a save, by number or name, or a file"
    )
    parser.add_argument("--log", type=Path, metavar="FILE", help="append events as JSON lines")
    add_rules(parser)


def game_options(arguments: argparse.Namespace, piped: bool) -> "Options":
    from voicemind.runtime.startup import Options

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


def _overrides(arguments: argparse.Namespace, piped: bool) -> dict[str, Any]:
    overrides: dict[str, Any] = {}
    if arguments.mode:
        overrides["mode"] = Mode(arguments.mode)
    elif piped:
        overrides = {"mode": Mode.READER, "reader_cues": False, "reader_microphone": False}
    flags = {
        "recogniser": arguments.recogniser,
        "voice": arguments.voice,
        "clock": arguments.clock and True,
        "clock_stretch": arguments.clock,
        "randomness": arguments.random_org and Randomness.RANDOM_ORG,
    }
    try:
        overrides |= {n: getattr(changed(Settings(), n, v), n) for n, v in flags.items() if v}
    except SettingError as error:
        raise UsageError(str(error)) from None
    if arguments.mic:
        overrides["reader_microphone"] = True
        if overrides.get("mode") is Mode.KEYBOARD:
            overrides |= {"mode": Mode.VOICE, "listening": Listening.PUSH_TO_TALK}
    return overrides


def _log(path: Path | None) -> TextIO | None:
    try:
        return path.open("a", encoding="utf-8") if path else None
    except OSError as error:
        raise UsageError(f"cannot write the log {str(path)!r}: {error.strerror}") from None
