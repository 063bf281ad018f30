"""The reader with the English pack, and every way in the manual to give a command."""

from voicemind.dialogue.command_table import COMMANDS
from voicemind.dialogue.intents import Certainty, Unusable, name_of
from voicemind.hearing.vocabulary import Vocabulary
from voicemind.language.reader.lexicon import HEARD, TYPED
from voicemind.language.understand import understand
from voicemind.packs import load
from voicemind.translating.sampling import manual_ways

WORDED = [command for command in COMMANDS.values() if command.topic]


def read(text, situation):
    return understand(text, situation, load())[0]


def read_surely(text, situation):
    return understand(text, situation, load(), least=Certainty.SURE)[0]


def command_name(text, situation):
    intent = read_surely(text, situation)
    return None if isinstance(intent, Unusable) else name_of(intent)


def wordings(command, rules, choose=lambda forms: forms[min(2, len(forms) - 1)], typed=True):
    words = Vocabulary(load(), rules)

    def filled(part):
        if isinstance(part, str):
            return part
        if part.kind == "code":
            return " ".join(words.spelled(map(int, rules.code_at(rules.code_count // 3))))
        free = {"text": "Zoë", "figures": "137252"}
        return free.get(part.kind) or choose(words.forms(part, command))

    templates = manual_ways(command, HEARD, *[TYPED] * typed)
    return [" ".join(map(filled, way)) for ways in templates for way in ways]
