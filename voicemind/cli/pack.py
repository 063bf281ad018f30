"""Translate the game: start a language's pack, check it, train it or record its few sentences."""

import argparse
import re
from pathlib import Path

from voicemind import packs
from voicemind.cli.arguments import FailureError, UsageError, language_code
from voicemind.cli.printing import print_lines
from voicemind.language.pack import ABOUT_FILE, FILES
from voicemind.settings import Settings


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=("new", "check", "train", "record"))
    parser.add_argument("code", help="the language's code of two or three letters")
    parser.add_argument("--quiet", action="store_true", help="check without the sample game")


def run(arguments: argparse.Namespace) -> int:
    from voicemind.audio.samples import UnreadableSoundError
    from voicemind.audio.voices.voice import VoiceError
    from voicemind.audio.workers import WorkerError

    try:
        if arguments.action == "new":
            print_lines([f"The new pack is in {_start(arguments.code.lower())}"])
            return 0
        code = language_code(arguments.code)
        if arguments.action == "check":
            return _check(code, arguments.quiet)
        (_train if arguments.action == "train" else _record)(code)
    except (OSError, VoiceError, WorkerError, UnreadableSoundError) as error:
        raise FailureError(str(error)) from error
    print_lines([f"Written to {packs.folders()[code]}"])
    return 0


def _start(code: str) -> Path:
    from babel import Locale

    from voicemind.language.pack_gaps import has_numbers
    from voicemind.language.reader.lexicon import SENTENCE_FILES

    folder = packs.own_folder() / code
    if not (code.isalpha() and has_numbers(code)):
        raise UsageError(f"{code!r} is not the code of a language whose numbers can be spelled")
    if code in packs.folders() or folder.exists():
        raise UsageError(f"there is already a pack in {packs.folders().get(code, folder)}")
    source = packs.load()
    texts = {
        name: source.read(name) for name in (*FILES, "words.toml", *SENTENCE_FILES, ABOUT_FILE)
    }
    texts["words.toml"] = re.sub(r"(?m)^whisper_tuning = .*\n", "", texts["words.toml"])
    texts[ABOUT_FILE] = texts[ABOUT_FILE].partition("# Only")[0]
    name = Locale.parse(code).get_display_name() or code
    for key, value in {"name": name.capitalize(), "tag": code, "cloud_voice": ""}.items():
        texts[ABOUT_FILE] = re.sub(f"(?m)^{key} = .*", f'{key} = "{value}"', texts[ABOUT_FILE])
    folder.mkdir(parents=True)
    for file, text in texts.items():
        (folder / file).write_text(text, "utf-8")
    packs.forget()
    return folder


def _check(code: str, quiet: bool) -> int:
    from voicemind.runtime.crash_announcement import announce
    from voicemind.translating.checks import problems
    from voicemind.translating.speaking import sample_game

    found = problems(code)
    print_lines([*found, f"Problems: {len(found)}."])
    if not quiet:
        lines = [*sample_game(packs.load(code))]
        print_lines(["A sample game:", *(line.text for line in lines)])
        announce(*lines, settings=Settings(language=code), seconds=120)
    return int(bool(found))


def _train(code: str) -> None:
    import msgspec

    from voicemind.language.reader import classifier
    from voicemind.translating.training import model_of

    encoded = msgspec.json.encode(model_of(packs.load(code).lexicon))
    (packs.folders()[code] / classifier.FILE).write_bytes(encoded + b"\n")


def _record(code: str) -> None:
    from voicemind.translating.speaking import record

    record(packs.load(code), packs.folders()[code])
