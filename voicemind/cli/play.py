"""Mastermind for people who play by ear. With no command, it starts or goes on with a game."""

import argparse

from voicemind import __version__
from voicemind.cli import SUBCOMMANDS
from voicemind.cli.game_flags import add_game_flags, game_options, play


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_flags(parser)
    parser.add_argument("--version", action="version", version=f"VoiceMind {__version__}")
    parser.epilog = f"Other commands, each with its own --help: {', '.join(SUBCOMMANDS)}."


def run(arguments: argparse.Namespace) -> int:
    from voicemind.runtime.startup import at_terminal

    return play(game_options(arguments, piped=not at_terminal()))
