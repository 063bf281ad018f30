"""The closed grammar of a score: "one black, two white", "two right but in the wrong place"."""

from collections.abc import Sequence
from itertools import dropwhile

from voicemind.dialogue.intents import Do
from voicemind.language.codes import read_number
from voicemind.language.courtesies import ENDINGS, OPENERS, trimmed
from voicemind.language.guesses import split_at_corrections
from voicemind.language.patterns import fits, run_end
from voicemind.language.tokens import word_set

_LEAD_INS = f"""{OPENERS.replace("|right|", "|")}
    |(you|youve|you have|ive|i) [got|get|have|scored|score]
    |thats|that (is|was|gets|scores|gives) [you]|its|it (is|was)|there (is|are)|theres|only|i think
    |[the|your] score [is]|this time|nope|not (bad|quite)|(nice|good) try|ill give you|im afraid"""
_ENDINGS = f"""{ENDINGS}|(this|that) time|i think|im afraid|sorry|there
    |[and] (thats (it|all)|nothing else)"""
# A bare "no" is a count here, as in "one black, no white".
_CORRECTIONS = "[no] (wait|sorry|oops|actually|i mean|i meant|make that|hang on) [no]"
_NOTHING = """(none|nothing|zero|0|nil|nada|zilch|not (one|any|a single one))
        [of (them|those|these)] [is|are]
        [right|correct|matches|match|there|in it|in my code|in the code] [at all]
    |no (matches|match|hits|pegs|pins|points|score|luck) [at all]
    |[theyre|they are] all [of them] [are] wrong
    |(completely|totally|everything [is]|everythings) wrong"""
_WIN = """(thats|that is) (it|correct|the one|my (code|number)|the (code|answer))|you (win|won)
    |bingo
    |(you|youve|you have) (got|guessed|found|cracked|solved) (it|my code) [right]"""
_CHEERS = "yes|yeah|yep|wow|well done|congratulations|thats right|correct"

_PLACE = word_set("place places position positions spot spots slot order location")
_WELL = word_set("black blacks bull bulls exact exactly perfect well red reds green greens")
_MISPLACED = word_set("""white whites cow cows misplaced close near nearly almost yellow yellows
    elsewhere else partial swapped""")
_RIGHT = word_set("right correct correctly good hit hits")
_NOT = word_set("wrong wrongly not incorrect incorrectly badly out different bad mis")
_PLAIN = word_set("""and but with plus is are was were in the of them those it its that thats they
    theyre their a an peg pegs pin pins digit digits number numbers colour colours color colors ones
    other others more just only on at placed positioned somewhere also you have got there which
    match matches code my another""")
KNOWN = _PLACE | _WELL | _MISPLACED | _RIGHT | _NOT | _PLAIN
_COUNTS = {"no": 0, "none": 0, "nothing": 0, "both": 2}


def read_score(words: Sequence[str], length: int) -> Do | None:
    score: dict[str, int] = {}
    for part in split_at_corrections(trimmed(words, _LEAD_INS, _ENDINGS), _CORRECTIONS):
        counts = _counts(trimmed(part, _LEAD_INS, _ENDINGS), length)
        # "One black, sorry, two white" may add to the score, or replace it.
        if not counts or (len(score) == 1 and not set(score) <= set(counts)):
            return None
        score |= counts
    return Do("score", well_placed=score.get("well", 0), misplaced=score.get("misplaced", 0))


def is_win(words: Sequence[str]) -> bool:
    said = words[run_end(f"{OPENERS}|{_CHEERS}", words) :]
    return run_end(_WIN, said) > 0 and run_end(f"{_WIN}|{_CHEERS}|{ENDINGS}", said) == len(said)


def _counts(words: Sequence[str], length: int) -> dict[str, int] | None:
    if fits(_NOTHING, words):
        return {"well": 0, "misplaced": 0}
    numbers: list[int] = []
    labels: list[set[str]] = [set()]  # The words before the first number, and after each.
    for at, word in enumerate(words):
        if word == "all" and at + 1 < len(words) and read_number([words[at + 1]]):
            continue
        if (count := _count(words, at, length)) is not None:
            numbers.append(count)
            labels.append(set())
        elif word in KNOWN:
            labels[-1].add(word)
        else:
            return None
    if len(numbers) == 2 and set().union(*labels) <= {"and"}:
        return dict(zip(("well", "misplaced"), numbers, strict=True))
    label_first = bool(labels[0] - _PLAIN)  # As in "black one, white two".
    if label_first and labels[-1] - _PLAIN:
        return None
    kinds = [_kind(label) for label in (labels[:-1] if label_first else labels[1:])]
    if "" in kinds or len(set(kinds)) < len(kinds):
        return None
    return dict(zip(kinds, numbers, strict=True))


def _count(words: Sequence[str], at: int, length: int) -> int | None:
    word, following = words[at], "".join(words[at + 1 : at + 2])
    if word in ("a", "an"):
        return 1 if following in _WELL | _MISPLACED else None
    if word == "all":
        return length
    count = _COUNTS.get(word, read_number([word]))
    return count if count is not None and count < 10 else None


def _kind(label: set[str]) -> str:
    placed = label & {*_PLACE, "placed", "positioned"}
    if label & _NOT and not placed:
        return ""  # "Two wrong" does not say whether they are in the code.
    if label & _MISPLACED or label & _NOT:
        return "" if label & _WELL - {"well"} else "misplaced"
    if label & {"colour", "colours", "color", "colors"} and not placed and not label & _WELL:
        return ""  # Nor does "two right colours" say where they are.
    return "well" if placed or label & (_WELL | _RIGHT) else ""


def score_words(words: Sequence[str]) -> list[str]:
    """The words that can be part of a score, from its first number on."""
    kept = [word for word in words if word in KNOWN or _count([word], 0, 1) is not None]
    return list(dropwhile(lambda word: _count([word], 0, 1) is None, kept))
