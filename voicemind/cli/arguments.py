"""What the subcommands share: one-line errors, and the flags for rules and strategy."""

import argparse
from typing import NoReturn

from voicemind.core.rules import PRESETS, Rules, RulesError
from voicemind.language.utterance import Utterance
from voicemind.settings import Setting, SettingValue
from voicemind.solver.results import StrategyName


class UsageError(Exception):
    """A wrong call. It is told in one line, and the exit status is 2."""


class FailureError(Exception):
    """A command could not do its job. It is told in one line, and the exit status is 1."""


class SpokenError(FailureError):
    """A failure with words of its own, which the recorded voice can say too."""

    def __init__(self, words: Utterance) -> None:
        super().__init__(words.text)
        self.words = words


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def add_rules(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("rules", "Laid over the preset, or over standard.")
    group.add_argument("--preset", choices=PRESETS, metavar="NAME", help=", ".join(PRESETS))
    group.add_argument("--length", type=int, metavar="N", help="digits in the code, 1 to 8")
    group.add_argument("--symbols", type=int, metavar="N", help="use the digits 0 to N-1")
    group.add_argument("-t", "--attempts", type=int, metavar="N", help="attempts, 1 to 99")
    group.add_argument(
        "--repeats", action=argparse.BooleanOptionalAction, help="whether a digit may repeat"
    )


def chosen_rules(arguments: argparse.Namespace) -> Rules | None:
    """The rules that the flags ask for, or None if no RULES flag was given."""
    flags = {
        name: getattr(arguments, name) for name in ("length", "symbols", "attempts", "repeats")
    }
    changes = {name: value for name, value in flags.items() if value is not None}
    if arguments.preset is None and not changes:
        return None
    try:
        return PRESETS[arguments.preset or "standard"].overlaid(**changes)
    except RulesError as error:
        raise UsageError(f"impossible rules: {error}") from None


def add_language(parser: argparse.ArgumentParser, default: str | None = None) -> None:
    parser.add_argument(
        "--language", type=language_code, default=default, metavar="CODE", help="a pack's code"
    )


def language_code(text: str) -> str:
    from voicemind.packs import folders

    if text.lower() not in folders():
        raise UsageError(f"the language must be one of {', '.join(folders())}")
    return text.lower()


def add_strategy(parser: argparse.ArgumentParser) -> None:
    names = [strategy.value for strategy in StrategyName]
    parser.add_argument("--strategy", choices=names, metavar="NAME", help=", ".join(names))


def chosen_strategy(arguments: argparse.Namespace) -> StrategyName:
    return StrategyName(arguments.strategy or StrategyName.BEST)


def legal_code(code: str, rules: Rules) -> str:
    """A code from the command line, checked against the rules."""
    try:
        rules.require(code)
    except ValueError as error:
        raise UsageError(str(error)) from None
    return code


def setting_value(setting: Setting, given: SettingValue) -> SettingValue:
    if (value := setting.parse(given)) is None:
        raise UsageError(f"{setting.key} must be {setting.allowed}")
    return language_code(str(value)) if setting is Setting.LANGUAGE else value
