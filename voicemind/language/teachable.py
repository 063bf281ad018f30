"""The words that a player can teach. Each is kept as the text that would be typed for it."""

from collections.abc import Sequence
from functools import cache

from voicemind.core.rules import PRESETS
from voicemind.dialogue.commands import Topic
from voicemind.dialogue.taught_voice import DIGITS
from voicemind.language.codes import COLOURS, read_code
from voicemind.language.commands import BY_TOPIC
from voicemind.language.exact import command_in
from voicemind.language.utterance import SMALL_NUMBERS, Digits, FreeText, Utterance
from voicemind.language.wording import Value

_COLOURS = PRESETS["colours"]


@cache
def commands_of(topic: Topic) -> dict[str, Utterance]:
    """Those that are whole as they stand. One such as "row two" can be taught by typing it."""
    whole = (each for each in BY_TOPIC[topic] if not callable(each.intent))
    return {each.sample.text.lower(): each.sample for each in whole}


def spoken_forms() -> list[str]:
    commands = (word for topic in Topic for word in commands_of(topic))
    return [*COLOURS, *SMALL_NUMBERS[: len(DIGITS)], *commands]


def word_in(words: Sequence[str]) -> str | None:
    """The one name for a digit, a colour or a command, however it was put."""
    if isinstance(code := read_code(words, _COLOURS, 1), str) and len(code) == 1:
        return code if read_code(words, PRESETS["standard"], 1) == code else COLOURS[int(code) - 1]
    if not (command := command_in(text := " ".join(words))):
        return None
    return text if callable(command.intent) else command.sample.text.lower()


def in_words(word: str) -> Value:
    known = (commands_of(topic).get(word) for topic in Topic)
    return Digits(word) if word in DIGITS else next(filter(None, known), FreeText(word))
