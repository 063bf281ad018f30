"""Hear sound files as the game would hear a player."""

import argparse
import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from voicemind.cli.arguments import add_rules, chosen_rules
from voicemind.cli.printing import print_lines, warn
from voicemind.cli.recognisers import OFFLINE, named_recogniser
from voicemind.core.rules import Rules
from voicemind.dialogue.intents import Guess
from voicemind.dialogue.situation import Situation
from voicemind.hearing.recogniser import Reading, Verdict
from voicemind.hearing.recordings import FORMATS, RecordingError, hear_recording, read_recording
from voicemind.language.understand import command_name


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    guess: str | None = None
    command: str | None = None
    flaw: str | None = None  # Why the digits that were heard are no guess.


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=FORMATS)
    parser.add_argument(
        "--recogniser", choices=OFFLINE, help="whisper fetches its model if it is not here yet"
    )
    parser.add_argument("--json", action="store_true", help="print a JSON object for each file")
    add_rules(parser)


def run(arguments: argparse.Namespace) -> int:
    situation = Situation(chosen_rules(arguments) or Rules(), asking=True)
    recogniser = named_recogniser(arguments.recogniser)
    recogniser.prepare(situation)
    status = 0
    for name in arguments.files:
        try:
            samples = read_recording(Path(name))
        except RecordingError as error:
            status = 1
            if arguments.json:
                print_lines([_json(name, Outcome(Verdict.IGNORE), 0, error=str(error))])
            warn(f"cannot hear {name}: {error}")
            continue
        start = time.perf_counter()
        result = outcome(hear_recording(samples, recogniser, situation), situation)
        seconds = time.perf_counter() - start
        line = _json(name, result, seconds) if arguments.json else f"{name}: {_words(result)}"
        print_lines([line])
    return status


def outcome(readings: Sequence[Reading], situation: Situation) -> Outcome:
    """What a file's utterances come to. Pieces of a code are joined, and so must be confirmed."""
    meant = [reading for reading in readings if reading.verdict is not Verdict.IGNORE]
    if not meant:
        return Outcome(Verdict.IGNORE)
    pieces = [reading.intent.code for reading in meant if isinstance(reading.intent, Guess)]
    if not pieces:
        return Outcome(meant[0].verdict, command=command_name(meant[0].text, situation))
    code = "".join(pieces)
    try:
        situation.rules.require(code)
    except ValueError as error:
        return Outcome(Verdict.IGNORE, flaw=f"heard {' '.join(code)}, but {error}")
    return Outcome(meant[0].verdict if len(meant) == 1 else Verdict.CONFIRM, guess=code)


def _json(name: str, result: Outcome, seconds: float, error: str | None = None) -> str:
    fields = {
        "file": name,
        "verdict": result.verdict.value,
        "guess": result.guess,
        "command": result.command,
        "seconds": round(seconds, 3),
    }
    remarks = {"flaw": result.flaw, "error": error}
    return json.dumps(fields | {key: value for key, value in remarks.items() if value})


def _words(result: Outcome) -> str:
    if result.guess:
        return f"{result.verdict.value} the guess {' '.join(result.guess)}"
    if result.command:
        return f"{result.verdict.value} the command {result.command.replace('_', ' ')}"
    return result.flaw or "ignore"
