"""Weighs Whisper's free transcripts against its reading in the closed vocabulary."""

from collections.abc import Sequence
from dataclasses import replace

from voicemind.dialogue.intents import Guess, Probably, Unusable
from voicemind.dialogue.situation import Situation
from voicemind.hearing.engines.whisper.looks import Look
from voicemind.hearing.recogniser import NOTHING, Reading, Verdict
from voicemind.hearing.transcripts import not_understood, plain, transcript_meaning
from voicemind.language.addressing import seems_meant
from voicemind.language.vocabulary import is_bare_code

_OVERRULING_LEAD = 1.5  # Of a transcript over the best in the vocabulary.
_LOOSE_LEAD = 3.2  # The same, for one that was read loosely. It may be the phrase, misheard.
_NEARLY_AS_GOOD = 1.5  # A transcript this far behind the best is a rival to it.

# A long sentence scores less than a word, however clear it is.
_SURE_SCORE, _WORDS_SCORE, _EACH_WORD = -1.5, -4.0, -0.5

# What Whisper writes for noise. These count only if it is nearly certain of them.
_PHANTOMS = ("thanks", "thank you", "thanks for watching", "you", "bye", "bye bye", "okay", "yeah")
_CERTAIN_SCORE = -1.2
_CLEAR_SCORE = -2.2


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
    needed = _LOOSE_LEAD if isinstance(free.intent, Probably) else _OVERRULING_LEAD
    leads = score > look[closed.intent].score + needed
    if free.verdict is Verdict.IGNORE:
        # Such as the "yes" of "yes I know you". A code is often written down as other words.
        more = len(text.split()) > len(closed.text.split()) + 1
        return free if leads and more and not isinstance(closed.intent, Guess) else closed
    if plain(free.intent) != closed.intent:
        return free if leads else closed
    agreed = is_settled(free) and not isinstance(closed.intent, Guess)
    return free if agreed and closed.verdict is Verdict.CONFIRM else closed


def retold(transcripts: Sequence[tuple[str, float]], situation: Situation) -> Reading:
    """The reading of prompted transcripts. The prompt may have made it up, so it is never sure."""
    reading = _read(transcripts, situation) if transcripts else NOTHING
    return replace(reading, verdict=Verdict.CONFIRM) if is_settled(reading) else NOTHING


def is_settled(reading: Reading) -> bool:
    in_doubt = isinstance(reading.intent, Probably) and not reading.intent.fairly_sure
    return reading.verdict is Verdict.ACCEPT and not in_doubt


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
    if (
        isinstance(intent, Probably)
        and dict(transcripts)[text] < _CLEAR_SCORE
        and not seems_meant(text)
    ):
        return not_understood(best, situation)  # Misheard talk is often loosely like a command.
    unrivalled = all(plain(other) == plain(intent) for other in meant.values())
    sure = text == best and score > _SURE_SCORE and unrivalled
    return Reading(Verdict.ACCEPT if sure else Verdict.CONFIRM, intent, text)
