"""What heard words mean, and whether more may follow them."""

from dataclasses import replace
from functools import lru_cache

from voicemind.dialogue.intents import NO, Certainty, Do, Guess, Intent, Unusable, plain
from voicemind.dialogue.situation import Situation
from voicemind.language.reader.lexicon import Lexicon
from voicemind.language.understand import late_correction, understand
from voicemind.packs import load


def spoken_meaning(text: str, situation: Situation, least: Certainty = Certainty.SURE) -> Intent:
    """A text of the vocabulary has a sure meaning, or none. A code that is broken off is a "no"."""
    intent = _understood(text, situation, situation.question, least)
    return NO if intent is Unusable.BROKEN_OFF else intent


@lru_cache(maxsize=2048)
def _understood(text: str, situation: Situation, question: type | None, least: Certainty) -> Intent:
    """The question is part of the key, since situations are equal whatever is being asked."""
    return understand(text, situation, load(situation.language), spoken=True, least=least)[0]


def lexicon_of(situation: Situation) -> Lexicon:
    return load(situation.language).lexicon


def listened_for(name: str, lexicon: Lexicon) -> tuple[str, ...]:
    return tuple(filter(None, lexicon.tables["listening"][name].split(", ")))


def is_broken_off(text: str, situation: Situation) -> bool:
    """Whether this is a code, or the start of one, that its speaker then took back."""
    if not has_break(text, situation):
        return False
    return _understood(text, situation, None, Certainty.SURE) is Unusable.BROKEN_OFF


def is_late_correction(text: str, situation: Situation) -> bool:
    lexicon = lexicon_of(situation)
    return isinstance(late_correction(lexicon.line(text), situation, lexicon), Do)


def has_break(text: str, situation: Situation) -> bool:
    """Whether a word such as "no" or "sorry" comes after the first."""
    lexicon = lexicon_of(situation)
    breaks = {lexicon.line(phrase).words[-1] for phrase in listened_for("breaks", lexicon)}
    return not breaks.isdisjoint(lexicon.line(text).words[1:])


def may_grow(text: str, situation: Situation) -> bool:
    """Whether one more word could change this code and keep its length: "thirty", "three"."""
    round_numbers = (*range(20, 101, 10), 1000)
    return text.endswith(tuple(lexicon_of(situation).spell(each)[-1] for each in round_numbers))


def is_playable(intent: Intent, situation: Situation) -> bool:
    """Whether it would cost an attempt. A piece of a code, or one against the rules, does not."""
    code = plain(intent)
    return isinstance(code, Guess) and situation.rules.flaw(code.code) is None


def is_unfinished(intent: Intent, situation: Situation) -> bool:
    """Whether this is the start of a code, so that more may follow."""
    return (
        isinstance(intent, Guess)
        and len(intent.code) < situation.rules.length
        and len(intent.code) != digits_wanted(situation)
    )


def is_stretched(text: str, situation: Situation) -> bool:
    """Whether this fills the code only by taking "forty five" for 4 0 5. It may just be short."""
    shortest = replace(situation, drafted=situation.rules.length)
    meaning = spoken_meaning(text, situation)
    return isinstance(meaning, Guess) and spoken_meaning(text, shortest) != meaning


def has_lone_ten(text: str, situation: Situation) -> bool:
    """Whether this is single digits and one round ten. "Zero sixty zero" was likely "six two"."""
    if not isinstance(guess := spoken_meaning(text, situation), Guess):
        return False
    spell, words = lexicon_of(situation).spell, text.split()
    singles = sum(map(words.count, {spell(digit)[0] for digit in range(10)}))
    tens = sum(map(words.count, {spell(ten)[0] for ten in range(20, 100, 10)}))
    return tens == 1 and singles > 1 and len(guess.code) == singles + 2


def digits_wanted(situation: Situation) -> int:
    return 1 if situation.one_at_a_time else situation.rules.length - situation.drafted
