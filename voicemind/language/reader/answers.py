"""A yes or a no: in everyday words, or in the question's own, such as "replace it"."""

from voicemind.dialogue.intents import NO, YES, Do
from voicemind.language.pack import name_of
from voicemind.language.reader.lexicon import Lexicon
from voicemind.language.reader.line import Line
from voicemind.language.reader.requests import Mood, openings
from voicemind.language.reader.templates import reach, stops


def read_answer(line: Line, question: type | None, lexicon: Lexicon) -> Do | None:
    """A line that has both a yes and a no in it is neither."""
    words, phrases = line.words, lexicon.phrases
    starts = reach(words, 0, phrases("short_openers"))
    for answer, others in ((NO, "after_no"), (YES, "after_yes")):
        own = phrases(answer.name)
        ends = (end for start in starts for end in own.ends(words, start))
        after = own, phrases(others), phrases("endings")
        if any(reach(words, end, *after)[-1] == len(words) for end in ends):
            return answer
    return _in_own_words(line, question, lexicon) if question else None


def _in_own_words(line: Line, question: type, lexicon: Lexicon) -> Do | None:
    """The words for a question hold for those that derive from it too."""
    names = [name for name in map(name_of, question.__mro__) if name in lexicon.tables["replies"]]
    if not names:
        return None
    words, agrees, refuses = (
        line.words,
        *(lexicon.phrases("replies", names[0], a) for a in ("yes", "no")),
    )
    ends = stops(words, lexicon.phrases("endings"))
    for start in reach(words, 0, lexicon.phrases("yes")):
        for first, mood in openings(line, lexicon, start).items():
            cores = [words[first:end] for end in ends if end > first]
            if any(map(agrees.fit, cores)) and mood in (Mood.OPENERS, Mood.REQUESTS, Mood.REFUSALS):
                # "No, I want to quit" is no answer to go by.
                contradicts = any(lexicon.phrases("denials").ends(words, 0))
                return NO if mood is Mood.REFUSALS else None if contradicts else YES
            if any(map(refuses.fit, cores)) and mood <= Mood.DENIALS and not start:
                return NO
    return None
