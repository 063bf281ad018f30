"""Hear sound files as the game would hear a player."""

import argparse
import json
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from voicemind.audio.sound_file import FORMATS, RecordingError, read_recording
from voicemind.cli.arguments import add_language, add_rules, chosen_rules
from voicemind.cli.printing import print_lines, warn
from voicemind.cli.recognisers import OFFLINE, named_recogniser, stored_voice
from voicemind.core.rules import Rules
from voicemind.dialogue.features.board.edits import Edit, edited
from voicemind.dialogue.intents import CANCEL, NO, STOP, WAIT, Do, Guess, Probably, name_of, plain
from voicemind.dialogue.situation import Situation
from voicemind.hearing.decide import Reading, Verdict
from voicemind.hearing.recordings import hear_recording
from voicemind.hearing.taught.recogniser import TaughtRecogniser
from voicemind.runtime.persistence import Persistence
from voicemind.settings import SOURCE_LANGUAGE

_OBJECTIONS = (NO, CANCEL, STOP, WAIT, Do("clear"), Do("misheard"))


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    guess: str | None = None
    command: str | None = None
    flaw: str | None = None  # Why the digits that were heard are no guess.


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=FORMATS)
    parser.add_argument(
        "--recogniser", choices=OFFLINE, help="its model is fetched if it is not here yet"
    )
    parser.add_argument("--json", action="store_true", help="print a JSON object for each file")
    add_language(parser)
    add_rules(parser)


def run(arguments: argparse.Namespace) -> int:
    rules = chosen_rules(arguments) or Rules()
    with closing(Persistence({})) as persistence:
        voice, patience = stored_voice(persistence), persistence.settings().patience
    situation = Situation(
        rules,
        asking=True,
        any_sound=voice.has_unvoiced_word,
        language=arguments.language or SOURCE_LANGUAGE,
    )
    recogniser = TaughtRecogniser(named_recogniser(arguments.recogniser))
    recogniser.learn(voice)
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
        readings = hear_recording(samples, recogniser, situation, patience=patience)
        result = outcome(readings, situation)
        seconds = time.perf_counter() - start
        line = _json(name, result, seconds) if arguments.json else f"{name}: {_words(result)}"
        print_lines([line])
    return status


def outcome(readings: Sequence[Reading], situation: Situation) -> Outcome:
    """What the game would end up playing, if each utterance came during the last one's read-back.

    A whole code replaces the one before, and a "no" withdraws it. Pieces of a code are joined, and
    so must be confirmed.
    """
    code, verdict, command = "", Verdict.IGNORE, None
    for reading in readings:
        intent = plain(reading.intent)
        if reading.verdict is Verdict.IGNORE:
            continue
        if isinstance(intent, Guess):
            joined = bool(code) and len(intent.code) != situation.rules.length
            code = code + intent.code if joined else intent.code
            verdict = Verdict.CONFIRM if joined else verdict_on(reading)
        elif code and isinstance(intent, Do) and intent.name in ("swap", "change"):
            result = edited(code, cast(Edit, dict(intent.slots)))
            code, verdict = result if isinstance(result, str) else code, Verdict.CONFIRM
        elif command is None or (code and intent in _OBJECTIONS):
            code = "" if intent in _OBJECTIONS else code
            command = Outcome(verdict_on(reading), command=name_of(intent))
    if not code:
        return command or Outcome(Verdict.IGNORE)
    try:
        situation.rules.require(code)
    except ValueError as error:
        return Outcome(Verdict.IGNORE, flaw=f"heard {' '.join(code)}, but {error}")
    return Outcome(verdict, guess=code)


def verdict_on(reading: Reading) -> Verdict:
    """The game asks about a loose reading unless it is fairly sure, and always if it is a code."""
    loose = reading.intent
    asked = isinstance(loose, Probably) and (
        not loose.fairly_sure or isinstance(loose.intent, Guess)
    )
    return Verdict.CONFIRM if asked else reading.verdict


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
