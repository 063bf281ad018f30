"""Write docs/commands.md from the command table. A test fails when it is out of date."""

from pathlib import Path

from sampling import manual_ways

from voicemind.dialogue.command_table import BY_TOPIC
from voicemind.dialogue.commands import Command
from voicemind.language.pack import dashed
from voicemind.language.reader.lexicon import HEARD, TYPED
from voicemind.language.reader.templates import Slot
from voicemind.language.utterance import capitalised
from voicemind.packs import load

PAGE = Path(__file__).resolve().parents[1] / "docs" / "commands.md"
_EXAMPLES_SHOWN = 4
_PLACEHOLDERS = {
    "code": "CODE",
    "text": "TEXT",
    "digit": "DIGIT",
    "digits": "DIGITS",
    "plural": "DIGIT-PLURAL",
    "figures": "NUMBER",
    "nth": "NTH",
    "place": "NTH",
    "word": "WORD",
    "preset": "PRESET",
    "level": "LEVEL",
    "strategy": "STRATEGY",
    "topic": "TOPIC",
    "heading": "HEADING",
    "repeats": "ALLOW-OR-NO",
}
_OPENING = """\
# Commands

Say a command, or type it and press Enter. Words in capitals stand for your own: N is a number, in
words or in figures, and NTH is a position, from "first" to "last". Only a guess costs an attempt,
and only a hint costs points. In the game, "help with" and a heading of this page reads that part, a
few commands at a time.

Each entry gives an example in bold, then what it does, then the ways to give it. "I" is the game.

This page is made from the command table by `scripts/make_manual.py`.
"""


def page() -> str:
    parts = [_OPENING]
    for topic, commands in BY_TOPIC.items():
        parts += [
            f"## {load().text(dashed(f'topic-{topic}')).capitalize()}\n",
            "".join(map(_entry, commands)),
        ]
    return "\n".join(parts)


def _entry(command: Command) -> str:
    message = dashed(f"command-{command.name}")
    sample, explained = capitalised(load().words(message)).text, load().text(f"{message}.help")
    entry = f"- **{sample}**: {explained} Say {_examples(command, HEARD)}."
    if typed := _examples(command, TYPED):
        entry += f" Or type {typed}."
    return entry + (f" Key: {command.key.value}.\n" if command.key else "\n")


def _examples(command: Command, tier: str) -> str:
    """The plainest form of each phrase, then fuller ones while there is room."""
    forms = [[" ".join(map(_word, way)) for way in ways] for ways in manual_ways(command, tier)]
    ordered = [ways[0] for ways in forms] + [way for ways in forms for way in ways[1:]]
    return ", ".join(f'"{form}"' for form in ordered[:_EXAMPLES_SHOWN])


def _word(part: str | Slot) -> str:
    if isinstance(part, Slot):
        return _PLACEHOLDERS.get(part.kind, "N")
    return "I" + part[1:] if part in ("i", "i'll") else part


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
