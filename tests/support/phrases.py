"""Every way to give a command, with its slots filled."""

from voicemind.language.patterns import Slot, expand, parse
from voicemind.language.slots import CODE, TEXT, spoken_forms


def wordings(phrase, rules, choose=lambda forms: forms[min(2, len(forms) - 1)]):
    def filled(part):
        if not isinstance(part, Slot):
            return part
        if part.name == CODE:
            return " ".join(rules.code_at(rules.code_count // 3))
        return "Zoë" if part.name == TEXT else choose(spoken_forms(part.name, rules))

    return [" ".join(map(filled, way)) for way in expand(parse(phrase))]
