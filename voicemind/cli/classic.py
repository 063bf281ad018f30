"""Play the plain terminal game: silent, and fit for scripts."""

import argparse
import secrets
from dataclasses import replace

from voicemind.cli.arguments import UsageError, legal_code
from voicemind.cli.printing import print_lines
from voicemind.core.game import Game
from voicemind.core.rules import RulesError
from voicemind.frontends.classic import GUESS_RULES, SECRET_RULES, play
from voicemind.frontends.pipe import input_lines


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-c", "--code", help="the secret: four digits, each 0 to 9")
    parser.add_argument(
        "-t",
        "--attempts",
        type=int,
        default=GUESS_RULES.attempts,
        metavar="N",
        help="rounds, 1 to 99 (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> int:
    try:
        rules = replace(GUESS_RULES, attempts=arguments.attempts)
    except RulesError as error:
        raise UsageError(str(error)) from None
    if arguments.code is None:
        secret = SECRET_RULES.draw(secrets.randbelow)
    else:
        secret = legal_code(arguments.code, rules)
    print_lines(play(Game(rules, secret), input_lines()))
    return 0
