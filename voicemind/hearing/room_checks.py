"""Checks a reading against what no recogniser knows: the room's talk, and the player's level."""

from dataclasses import replace

from voicemind.dialogue.command_table import is_taken
from voicemind.dialogue.intents import Do, Guess, Probably, plain
from voicemind.dialogue.situation import Situation
from voicemind.dialogue.taught_voice import Take
from voicemind.hearing.meanings import is_unfinished
from voicemind.hearing.recogniser import NOTHING, Reading, Verdict
from voicemind.hearing.utterances import UtteranceFinder
from voicemind.hearing.vocabulary import vocabulary

_SLOWEST_WORD = 0.6
_SHORTEST_WORD, _LONGEST_CODE = 0.15, 5.0


def adjusted_for_room(
    reading: Reading, finder: UtteranceFinder, situation: Situation, patience: int
) -> Reading:
    """The reading, given how faint the voice was and whether others are talking."""
    if reading.verdict is not Verdict.IGNORE and not is_taken(reading.intent, situation):
        reading = replace(reading, verdict=Verdict.IGNORE)  # A code that was broken off.
    if isinstance(reading.intent, Take) and reading.verdict is not Verdict.IGNORE:
        # What was lately taken for the room's talk may have been this same player.
        is_player = finder.may_be_player or reading.garbled
        return reading if is_player else NOTHING
    if not finder.stands_out and _is_weak(reading, situation):
        return _unread(reading, finder, situation, patience)
    is_word = reading.verdict is not Verdict.IGNORE and not is_whole_code(reading, situation)
    is_stray = reading.verdict is Verdict.CONFIRM and finder.is_not_the_player
    if is_stray or (is_word and finder.is_more_like_talk):
        # If it was the player after all, they are told to speak up.
        return Reading(Verdict.IGNORE, reading.intent, reading.text, faint=True)
    if is_word and finder.may_be_talk and is_own_words(reading, situation):
        reading = replace(reading, verdict=Verdict.CONFIRM)  # A radio says "of course" too.
    if plain(reading.intent) == Do("hello"):
        reading = replace(reading, level=finder.level())
    if reading.verdict is not Verdict.IGNORE:
        return reading
    # Far fewer words than fit the time are a scrap of something longer.
    slowest = _SLOWEST_WORD * patience * (len(reading.text.split()) + 1)
    if not reading.text or finder.speech_seconds > slowest:
        return _unread(reading, finder, situation, patience)
    return replace(reading, faint=finder.faint)


def is_whole_code(reading: Reading, situation: Situation) -> bool:
    if reading.verdict is Verdict.IGNORE or not isinstance(reading.intent, Guess):
        return False
    return situation.takes_code and not is_unfinished(reading.intent, situation)


def is_own_words(reading: Reading, situation: Situation) -> bool:
    """Whether this is a command in none of the game's phrases."""
    is_phrase = vocabulary(situation).accepts(reading.text.split())
    return not (is_phrase or isinstance(reading.intent, Guess))


def _unread(
    reading: Reading, finder: UtteranceFinder, situation: Situation, patience: int
) -> Reading:
    """Nothing for the game, though it may be a sign of a player whom it cannot understand."""
    is_short = _SHORTEST_WORD < finder.speech_seconds < _LONGEST_CODE * patience
    is_wanted = situation.any_sound and finder.may_be_player
    is_odd = is_wanted or (reading.garbled and not finder.faint)
    return replace(NOTHING, fluent=reading.fluent, garbled=is_short and is_odd)


def _is_weak(reading: Reading, situation: Situation) -> bool:
    """Whether this is too weak a reading to answer, in a voice no nearer than the room's talk."""
    intent = reading.intent
    if isinstance(intent, Guess) and reading.verdict is not Verdict.IGNORE:
        return is_unfinished(intent, situation)
    is_unsure = isinstance(intent, Probably) and not intent.fairly_sure
    return is_unsure or reading.verdict is not Verdict.ACCEPT
