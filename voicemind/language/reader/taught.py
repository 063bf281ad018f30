"""Between the words for something that can be taught, and the id that it is kept under."""

import msgspec

from voicemind.core.rules import PRESETS
from voicemind.dialogue.command_table import intent_from
from voicemind.dialogue.intents import Guess
from voicemind.dialogue.taught_voice import COLOURS, DIGITS
from voicemind.language.reader.lexicon import Lexicon
from voicemind.language.reader.line import Words
from voicemind.language.reader.numbers import read_digit
from voicemind.language.reader.values import commands_in
from voicemind.language.reader.wording import phrase_of

_IN_DIGITS, _IN_COLOURS = PRESETS["standard"], PRESETS["colours"]


def id_of(words: Words, lexicon: Lexicon) -> str | None:
    """Of a digit, a colour or a command, however it was put."""
    if len(words) == 1 and (digit := read_digit(words[0], _IN_COLOURS, lexicon)):
        return read_digit(words[0], _IN_DIGITS, lexicon) or COLOURS[int(digit) - 1]
    for command in commands_in(words, lexicon.manual, _IN_DIGITS, lexicon):
        slots = msgspec.json.encode(dict(command.slots)).decode() if command.slots else ""
        return command.name + slots
    return None


def id_of_text(text: str, lexicon: Lexicon) -> str:
    """A text that means nothing now stays as it is, so that its recordings are not lost."""
    return id_of(lexicon.line(text).words, lexicon) or text


def text_of(word: str, lexicon: Lexicon) -> str:
    """What would be said for it. A word that is no longer a command stands for itself."""
    if word in DIGITS:
        return phrase_of(Guess(word), _IN_DIGITS, lexicon)
    if word in COLOURS:
        return phrase_of(Guess(str(COLOURS.index(word) + 1)), _IN_COLOURS, lexicon)
    name, brace, slots = word.partition("{")
    try:
        command = intent_from(name, msgspec.json.decode(brace + slots) if brace else {})
    except ValueError:
        return word
    return phrase_of(command, _IN_DIGITS, lexicon)
