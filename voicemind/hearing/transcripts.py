"""What a free transcript means. It may be anyone's talk, so most of them mean nothing."""

from dataclasses import replace

from voicemind.dialogue.intents import Certainty, Do, Intent, Probably, Unusable
from voicemind.dialogue.situation import Situation, Stage
from voicemind.hearing.meanings import spoken_meaning
from voicemind.hearing.recogniser import NOTHING, Reading, Verdict
from voicemind.hearing.vocabulary import colours, spelled
from voicemind.language.reader.values import commands_with_text
from voicemind.packs import load

_FEW_WORDS = 3
_SHORT_REQUEST = 7
_MOST_WORDS = 14


def transcript_meaning(text: str, situation: Situation) -> Intent:
    intent = spoken_meaning(text, situation, Certainty.DOUBTFUL) if text else Unusable.UNKNOWN
    if isinstance(intent, Probably) and intent.intent == Do("thanks"):
        return Unusable.UNKNOWN  # People in a room thank each other, and the game can let it pass.
    # Any praise in the room reads as "keep it", which would end a trial that guards the player.
    if isinstance(intent, Probably) and intent.intent == Do("keep_it"):
        return replace(intent, certainty=Certainty.DOUBTFUL)
    return intent


def not_understood(text: str, situation: Situation) -> Reading:
    """A near miss if these words seem meant for the game, and otherwise nothing."""
    lexicon = load().lexicon
    names_something = any(commands_with_text(lexicon.line(text), situation.rules, lexicon))
    meant = seems_meant(text) or (situation.asking and _seems_a_reply(text))
    if situation.stage is Stage.ASLEEP or names_something or not meant:
        return NOTHING
    return Reading(Verdict.IGNORE, Unusable.UNKNOWN, text)


def seems_meant(text: str) -> bool:
    """True of a few bare words, of the game's subject, and of a request for oneself."""
    words, lists = load().lexicon.line(text).words, load().lexicon.words
    if set(words) <= {*lists["noises"]} or len(words) > _MOST_WORDS:
        return False
    if all(len(word) == 1 and word.isalpha() for word in words):
        return False
    symbols = sum(word in (*spelled(range(10)), *colours()) or word.isdecimal() for word in words)
    is_short = len(words) <= _SHORT_REQUEST
    asks = is_short and words[0] in lists["asking"] and not {*lists["myself"]}.isdisjoint(words)
    singulars = {word.removesuffix(end) for word in words for end in ("", *lists["plural_endings"])}
    on_topic = not singulars.isdisjoint(lists["about_the_game"]) or symbols * _FEW_WORDS >= len(
        words
    )
    return len(words) < _FEW_WORDS or on_topic or asks


def _seems_a_reply(text: str) -> bool:
    """True of a few words that begin or end as an answer does."""
    words, replying = load().lexicon.line(text).words, {*load().lexicon.words["replying"]}
    return len(words) <= _SHORT_REQUEST and not replying.isdisjoint(words[:1] + words[-1:])
