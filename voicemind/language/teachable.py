"""The words that a player can teach, and the id that each is kept under."""

from collections.abc import Sequence

from voicemind.core.rules import PRESETS
from voicemind.dialogue import taught_voice
from voicemind.dialogue.commands import Topic
from voicemind.dialogue.features.voice.teaching import teachable
from voicemind.dialogue.intents import Do
from voicemind.language.codes import COLOURS, read_code
from voicemind.language.exact import command_in
from voicemind.language.utterance import SMALL_NUMBERS
from voicemind.packs import load


def text_of(word: str) -> str:
    """What would be typed for it."""
    if word in taught_voice.COLOURS:
        return COLOURS[taught_voice.COLOURS.index(word)]
    name = f"command-{word.replace('_', '-')}"
    return load().text(name).lower() if name in load() else word


def spoken_forms() -> list[str]:
    commands = (text_of(word) for topic in Topic for word in teachable(topic))
    return [*COLOURS, *SMALL_NUMBERS[:10], *commands]


def word_in(words: Sequence[str]) -> str | None:
    """The one name for a digit, a colour or a command, however it was put."""
    if isinstance(code := read_code(words, PRESETS["colours"], 1), str) and len(code) == 1:
        return code if read_code(words, PRESETS["standard"], 1) == code else f"colour_{code}"
    if not isinstance(command := command_in(text := " ".join(words)), Do):
        return None
    return text if command.slots else command.name
