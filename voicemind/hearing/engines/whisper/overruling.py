"""Weighs Whisper's free transcripts against its reading in the closed vocabulary."""

from collections.abc import Sequence

from voicemind.dialogue.intents import Guess, Probably, Unusable
from voicemind.dialogue.situation import Situation
from voicemind.hearing.engines.whisper.looks import Look
from voicemind.hearing.recogniser import NOTHING, Reading, Verdict
from voicemind.hearing.transcripts import not_understood, plain, transcript_meaning
from voicemind.language.vocabulary import is_bare_code

_OVERRULING_LEAD = 1.5  # Of a transcript over the best in the vocabulary.
_NEARLY_AS_GOOD = 1.5  # A transcript this far behind the best is a rival to it.

# A long sentence scores less than a word, however clear it is.
_SURE_SCORE, _WORDS_SCORE, _EACH_WORD = -1.5, -4.0, -0.5

# What Whisper writes for noise. These count only if it is nearly certain of them.
_PHANTOMS = ("thanks", "thank you", "thanks for watching", "you", "bye", "bye bye", "okay", "yeah")
_CERTAIN_SCORE = -1.2


def weighed(
    closed: Reading, look: Look, transcripts: Sequence[tuple[str, float]], situation: Situation
) -> Reading:
    """The better of the two. `look` is what the closed reading was made from."""
    if not transcripts:
        return closed
    text, score = transcripts[0]
    free = _read(transcripts, situation)
    if closed.verdict is Verdict.IGNORE:
        return free
    leads = score > look[closed.intent].score + _OVERRULING_LEAD
    if free.verdict is Verdict.IGNORE:
        # Such as the "yes" of "yes I know you". A code is often written down as other words.
        more = len(text.split()) > len(closed.text.split()) + 1
        return free if leads and more and not isinstance(closed.intent, Guess) else closed
    if plain(free.intent) != closed.intent:
        return free if leads else closed
    agreed = free.verdict is Verdict.ACCEPT and not isinstance(closed.intent, Guess)
    return free if agreed and closed.verdict is Verdict.CONFIRM and _is_firm(free) else closed


def _read(transcripts: Sequence[tuple[str, float]], situation: Situation) -> Reading:
    best, score = transcripts[0]
    if best in _PHANTOMS and score < _CERTAIN_SCORE:
        return NOTHING
    score -= _EACH_WORD * len(best.split())
    if not best or score < _WORDS_SCORE:
        return NOTHING
    near = (text for text, each in transcripts if each > transcripts[0][1] - _NEARLY_AS_GOOD)
    # The closed search reads bare digits better, since it cannot take "three" for "free".
    read = {t: transcript_meaning(t, situation) for t in near if not is_bare_code(t, situation)}
    meant = {text: intent for text, intent in read.items() if not isinstance(intent, Unusable)}
    if not meant:
        return not_understood(best, situation)
    text, intent = next(iter(meant.items()))
    unrivalled = all(plain(other) == plain(intent) for other in meant.values())
    sure = text == best and score > _SURE_SCORE and unrivalled
    return Reading(Verdict.ACCEPT if sure else Verdict.CONFIRM, intent, text)


def _is_firm(reading: Reading) -> bool:
    return not isinstance(reading.intent, Probably) or reading.intent.fairly_sure
