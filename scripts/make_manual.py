"""Write each language's list of commands from the table. A test fails when one is out of date."""

from pathlib import Path

from voicemind.dialogue.command_table import BY_TOPIC
from voicemind.dialogue.commands import Command
from voicemind.language.pack import dashed
from voicemind.language.reader.lexicon import HEARD, TYPED
from voicemind.language.reader.templates import Slot
from voicemind.language.utterance import capitalised
from voicemind.packs import folders, load
from voicemind.settings import SOURCE_LANGUAGE
from voicemind.translating.sampling import manual_ways

PAGE = Path(__file__).resolve().parents[1] / "docs" / "commands.md"
_OTHERS_SHOWN = 2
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
    "setting": "SETTING",
    "level": "LEVEL",
    "strategy": "STRATEGY",
    "topic": "TOPIC",
    "heading": "HEADING",
    "language": "LANGUAGE",
    "repeats": "ALLOW-OR-NO",
}
_OPENING = """\
# Every command

Each entry gives an example to say or type, then what the game does. "I" is the game. Your own
words work too.

Words in capitals stand for your own. N is a number, NTH is a position from "first" to "last", and
TEXT is a name or a path. In the game, "help with" and one of these headings reads that part.

<!-- Made by scripts/make_manual.py. -->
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
    entry = f"- **{sample}**: {explained}"
    if others := _other_phrases(command, sample):
        entry += f" Also {others}."
    if typed := _typed_forms(command):
        entry += f" Or type {typed}."
    return entry + (f" Key: {command.key.value}.\n" if command.key else "\n")


def _other_phrases(command: Command, sample: str) -> str:
    """The plainest form of each spoken phrase, but for the one that the sample shows."""
    templates = manual_ways(command, HEARD)
    shown = f'"{sample}"'.lower()
    others = [ways for ways in templates if all(_quoted(way).lower() != shown for way in ways)]
    # A sample with a value in it matches no form, and stands for the first template.
    others = others[1:] if len(others) == len(templates) else others
    return ", ".join(_quoted(ways[0]) for ways in others[:_OTHERS_SHOWN])


def _typed_forms(command: Command) -> str:
    """Shortcuts of one word, and the first form that takes a value which cannot be said."""
    spoken = {part for ways in manual_ways(command, HEARD) for way in ways for part in way}
    forms = [way for ways in manual_ways(command, TYPED) for way in ways]
    shortcuts = [way for way in forms if len(way) == 1]
    with_value = [way for way in forms if any(isinstance(p, Slot) for p in {*way} - spoken)]
    return ", ".join(map(_quoted, shortcuts[:_OTHERS_SHOWN] + with_value[:1]))


def _quoted(way: tuple[str | Slot, ...]) -> str:
    return f'"{" ".join(map(_word, way))}"'


def _word(part: str | Slot) -> str:
    if isinstance(part, Slot):
        return _PLACEHOLDERS.get(part.kind, "N")
    return "I" + part[1:] if part in ("i", "i'll") else part


def path_for(code: str) -> Path:
    return PAGE.parent / code / PAGE.name


def page_in(code: str) -> str:
    """With no word but the pack's: each command's example, and what it does."""
    pack = load(code)
    parts = [f"# VoiceMind: {pack.about['name']}\n\n<!-- Made by scripts/make_manual.py. -->\n"]
    for topic, commands in BY_TOPIC.items():
        names = (dashed(f"command-{each.name}") for each in commands)
        parts += [
            f"## {capitalised(pack.words(dashed(f'topic-{topic}'))).text}\n",
            "".join(
                f"- **{capitalised(pack.words(n)).text}**: {pack.text(n + '.help')}\n"
                for n in names
            ),
        ]
    return "\n".join(parts)


if __name__ == "__main__":
    for other in folders().keys() - {SOURCE_LANGUAGE}:
        path_for(other).parent.mkdir(exist_ok=True)
        path_for(other).write_text(page_in(other), encoding="utf-8", newline="\n")
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
