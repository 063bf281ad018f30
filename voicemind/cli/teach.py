"""Teach the game the current player's voice, from recordings. They are kept on this computer."""

import argparse
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from voicemind.cli.arguments import FailureError
from voicemind.cli.lesson_folder import read_lesson
from voicemind.cli.own_language import own_pack
from voicemind.cli.printing import REASONS, counted, print_lines, warn
from voicemind.cli.recognisers import OFFLINE, named_recogniser, stored_voice
from voicemind.dialogue.taught_voice import (
    DIGITS,
    FEWEST_TAKES,
    MOST_WORDS,
    Take,
    TaughtVoice,
    without_odd,
)
from voicemind.hearing.taught.recogniser import TaughtRecogniser
from voicemind.language.reader.taught import text_of
from voicemind.runtime.persistence import Persistence
from voicemind.storage.errors import StorageError
from voicemind.storage.voice_file import voice_path, write_voice


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, help="holds the files and a manifest.tsv, with columns file and expect"
    )
    parser.add_argument("--recogniser", choices=OFFLINE, help="the one that checks the takes")


def run(arguments: argparse.Namespace) -> int:
    refused: list[str] = []

    def refuse(name: str, cause: str) -> None:
        refused.append(name)
        warn(f"did not use {name}: {cause}")

    names = {take: name for name, take in read_lesson(arguments.folder, refuse)}
    with closing(Persistence({})) as persistence:
        player, known = persistence.player, stored_voice(persistence)
    takes = _of_words_with_enough(list(names))
    for take in (each for each in names if each not in takes):
        refuse(names[take], f"{_text(take.words[0])} needs at least {FEWEST_TAKES} takes")
    _require_whole(known, takes)

    every = known.with_takes(takes)
    findings = TaughtRecogniser(named_recogniser(arguments.recogniser)).check(every)
    kept = without_odd(takes, [every.takes[index] for index in findings.odd])
    for take in (each for each in takes if each not in kept):
        warn(f"left out {names[take]}: it is unlike the other takes of {_text(take.words[0])}")
    for first, second in (map(_text, pair) for pair in findings.alike):
        warn(f"{first} and {second} sound alike, so the game may have to ask which was meant")

    try:
        write_voice(player.number, replace(known.with_takes(kept), unfinished=()))
    except StorageError as error:
        path = voice_path(player.number)
        raise FailureError(f"cannot write {path}: {REASONS[error.cause]}") from error
    words = counted(len({take.words for take in kept}), "word", "words")
    print_lines(
        [
            f"Learnt {words} from {len(kept)} takes, for {player.name}.",
            "The recordings are kept on this computer. To delete them, tell the game: "
            "forget my voice.",
        ]
    )
    return 1 if refused else 0


def _of_words_with_enough(takes: Sequence[Take]) -> tuple[Take, ...]:
    enough = TaughtVoice(tuple(takes)).words
    return tuple(take for take in takes if take.words[0] in enough)


def _require_whole(known: TaughtVoice, takes: tuple[Take, ...]) -> None:
    words = known.with_takes(takes).words
    if not takes:
        raise FailureError("nothing was learnt, as no word has enough good takes")
    if missing := [digit for digit in DIGITS if digit not in words]:
        need = f"each digit needs {FEWEST_TAKES} good takes, and these lack them"
        raise FailureError(f"nothing was learnt, as {need}: {', '.join(missing)}")
    if len(words) > MOST_WORDS:
        raise FailureError(f"nothing was learnt, as only {MOST_WORDS} words are kept")


def _text(word: str) -> str:
    return word if word.isdecimal() else text_of(word, own_pack().lexicon)
