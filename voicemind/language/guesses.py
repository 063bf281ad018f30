"""The closed grammar of a line that gives a code: lead-ins, counted digits and corrections.

A whole line must fit it, so what it reads can be played without a question.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from voicemind.core.rules import Rules
from voicemind.dialogue.intents import Unusable
from voicemind.language.codes import read_code, read_number
from voicemind.language.courtesies import ENDINGS, OPENERS, trimmed
from voicemind.language.patterns import fits, run_end

CORRECTIONS = """no|nope|nah|wait|sorry|oops|whoops|actually|[or] rather|correction|i (mean|meant)
    |make (that|it)|(scratch|scrap|cancel|forget|not) (that|it)|(hang|hold) on|never mind|cancel
    |stop|my (bad|mistake)|thats (wrong|not right|not it)|start (again|over)
    |(no|sorry|wait) [the] last (one|digit|number) (is|should be)"""

_VERB = """(try|guess|play|enter|submit|pick|choose|say|use|do|take|send|input|type [in]
    |put [in|down]|go [with|for]|lock in|have a go (with|at)|plump for|make it|test)"""
# No question about a code is here, nor what is left of one when its first word is lost.
_LEAD_INS = f"""{OPENERS}|yes|yeah|yep|no|nope|wait|maybe|perhaps|probably|next [up]|this time
    |{_VERB} [the] [code|number|numbers|digits|combination|sequence|this]|lets|let (me|us)
    |(i|we) [will|shall|would|might|should]|ill|well|id|(like|love|want|wish|need) to|wanna|gonna
    |(im|i am|were|we are) [going to]|(guessing|trying|thinking|saying|picking|going (with|for))
    |(i|me) (think|reckon|bet|believe|said|meant|mean|want|got it|know|suppose)|(id|i would) like
    |(can|could|may|shall) (i|we) {_VERB}|(can|could|would|will) you {_VERB}|(how|what) about
    |how bout|why not|why dont (we|i) {_VERB}|its|it is|is it|it (must|has to) be
    |its (gotta|got to) be
    |[for] [my|the|our] [next|first|second|third|last|final|new|secret] (guess|answer|try|attempt)
        [is|will be|would be]
    |(my|the) [secret] (code|number|secret) (is|will be)|is the (code|answer|number)|here goes|heres
    |here is|give me|gimme|go on|go ahead|thats|me|not quite|(can|could|shall) (i|we) (have|give)
    |give"""
_ENDINGS = f"""{ENDINGS}|i (think|guess|reckon|suppose)|maybe|perhaps|this time|next|instead|go
    |enter
    |(send|submit|try) [it|that]|final answer
    |(is|thats|that is|as|for) my [next|final] (guess|answer|try)
    |(and|lets) see [what happens]|a (go|try|shot)|fingers crossed|it is|done
    |for (now|a change|a start|this one)"""
# An "a" between numerals is a slip of the finger.
_JOINING = re.compile(r"\b(?:(?<!\d )an?|an?(?= \D)|then|another|followed by|comma|dash) ")
_NUMERAL_PLURAL = re.compile(r"(?<=\d) s\b")  # "5s" comes as two words.
_ALL_ALIKE = "(just|only|nothing but)|all (the way|round)"  # What is left of "just fives".
_PAIRS = ("pair", "couple")
_FEWEST_AFTER_A_LEAD_IN = 3  # "I think seven" is the start of a note as likely as of a code.


class GivenCode(NamedTuple):
    digits: str  # With none, the code was taken back.
    certain: bool = True  # If not, a correction could be read in more than one way.


def read_guess(words: Sequence[str], rules: Rules, wanted: int) -> GivenCode | Unusable:
    if not any(_may_be_digits(word, rules) for word in words):
        return Unusable.UNKNOWN
    if fits(_ALL_ALIKE, [w for w in words if not plural_digit(w, rules)]) and len(words) < 6:
        words = ["all", *(word for word in words if plural_digit(word, rules))]
    parts = list(split_at_corrections(words[run_end(_LEAD_INS, words) :]))
    codes = []
    for part in parts:
        bare = trimmed(part, _LEAD_INS, _ENDINGS)
        code = read_counted(bare, rules, wanted) if bare else ""
        if isinstance(code, Unusable):
            return code
        # The "oh" of "oh no" is not a digit, where the code is whole without it.
        exclaims = part is not parts[-1] and part[-1:] == ["oh"] and len(code) > rules.length
        codes.append(code[:-1] if exclaims else code)
    given = [code for code in codes if code]
    if max(map(len, codes)) < min(wanted, _FEWEST_AFTER_A_LEAD_IN) and len(given) < 2:
        taken_back = given and not codes[-1] and len(given[0]) > 1
        return GivenCode("") if taken_back else Unusable.UNKNOWN
    if not codes[-1]:
        return GivenCode("")
    result = GivenCode(given[0])
    for code in given[1:]:
        result = _corrected(result, code, rules.length)
    return result


def split_at_corrections(words: Sequence[str], marks: str = CORRECTIONS) -> Iterator[list[str]]:
    """The stretches between words such as "no, wait". The last is empty if nothing follows."""
    start = at = 0
    while at < len(words):
        end = run_end(marks, words, at)
        if end > at:
            yield list(words[start:at])
            start = end
        at = max(end, at + 1)
    yield list(words[start:])


def read_counted(words: Sequence[str], rules: Rules, wanted: int) -> str | Unusable:
    """A code that may have counts in it: "all fives", "three ones and a two", "six twice"."""
    plain = read_code(words, rules, wanted)
    if plain is not Unusable.UNKNOWN:
        return plain
    spelled: list[str] = []
    for word in _JOINING.sub("", _NUMERAL_PLURAL.sub("s", " ".join(words))).split():
        if digit := plural_digit(word, rules) or (spelled[-1:] == ["all"] and _digit(word, rules)):
            count = _take_count(spelled, rules)
        elif word in ("twice", "times") and len(spelled) > (word == "times"):
            count = 2 if word == "twice" else _take_count(spelled, rules)
            digit = _digit(spelled.pop(), rules) if spelled else ""
        else:
            spelled.append(word)
            continue
        if not (digit and count):
            return Unusable.UNKNOWN
        spelled += digit * count
    return read_code(spelled, rules, wanted)


def _corrected(earlier: GivenCode, later: str, length: int) -> GivenCode:
    before = earlier.digits
    if len(later) >= length:
        return GivenCode(later)
    if len(later) == 1:
        return GivenCode(before[:-1] + later, earlier.certain)
    if len(before) + len(later) <= length:
        return GivenCode(later, certain=False)
    # These digits may replace the end, or be a new start that was itself broken off.
    return GivenCode(before[: length - len(later)] + later, certain=False)


def _take_count(spelled: list[str], rules: Rules) -> int:
    """Remove the count that these words end with, and return it. With none, zero."""
    if spelled[-1:] == ["of"]:
        spelled.pop()
    word = spelled.pop() if spelled else ""
    count = rules.length if word == "all" else 2 if word in _PAIRS else read_number([word]) or 0
    return count if count <= rules.length else 0


def plural_digit(word: str, rules: Rules) -> str:
    singulars = (word[:-1], word.removesuffix("es")) if word.endswith("s") else ()
    return next(filter(None, (_digit(singular, rules) for singular in singulars)), "")


def _digit(word: str, rules: Rules) -> str:
    code = read_code([word], rules, 1)
    return code if isinstance(code, str) and len(code) == 1 else ""


def _may_be_digits(word: str, rules: Rules) -> bool:
    return isinstance(read_code([word], rules, 1), str) or bool(plural_digit(word, rules))
