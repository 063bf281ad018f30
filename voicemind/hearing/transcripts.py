"""What a free transcript means. It may be anyone's talk, so most of them mean nothing."""

from dataclasses import replace

from voicemind.dialogue.intents import Certainty, Do, Intent, Probably, Unusable
from voicemind.dialogue.situation import Situation, Stage
from voicemind.hearing.meanings import lexicon_of, spoken_meaning
from voicemind.language.reader.lexicon import Lexicon
from voicemind.language.reader.values import commands_with_text

_FEW_WORDS = 3
_SHORT_REQUEST = 7
_MOST_WORDS = 14


def transcript_meaning(text: str, situation: Situation) -> Intent:
    intent = spoken_meaning(text, situation, Certainty.DOUBTFUL) if text else Unusable.UNKNOWN
    if isinstance(intent, Probably) and not intent.fairly_sure and _ends_freely(text, situation):
        return Unusable.UNKNOWN
    if isinstance(intent, Probably) and intent.intent == Do("thanks"):
        return Unusable.UNKNOWN  # People in a room thank each other, and the game can let it pass.
    # Any praise in the room reads as "keep it", which would end a trial that guards the player.
    if isinstance(intent, Probably) and intent.intent == Do("keep_it"):
        return replace(intent, certainty=Certainty.DOUBTFUL)
    return intent


def near_miss(text: str, situation: Situation, sounds_meant: bool = False) -> str:
    """These words, if they seem meant for the game though they mean nothing to it."""
    lexicon = lexicon_of(situation)
    is_reply = situation.asking and _seems_a_reply(text, lexicon)
    meant = is_reply or seems_meant(text, lexicon, sounds_meant)
    is_awake = situation.stage is not Stage.ASLEEP
    return text if meant and is_awake and not _ends_freely(text, situation) else ""


def _ends_freely(text: str, situation: Situation) -> bool:
    """Any talk fits a typed command that ends in a name, if it happens to start like one."""
    lexicon = lexicon_of(situation)
    return any(commands_with_text(lexicon.line(text), situation.rules, lexicon))


def seems_meant(text: str, lexicon: Lexicon, sounds_meant: bool = False) -> bool:
    """True of a few bare words, the game's subject, a request for oneself, or one misheard."""
    line, lists = lexicon.line(text), lexicon.words
    words = line.words
    if set(words) <= {*lists["noises"]} or len(words) > _MOST_WORDS:
        return False
    if all(len(word) == 1 and word.isalpha() for word in words):
        return False
    named = {*lexicon.tables["colours"], *(lexicon.spell(digit)[0] for digit in range(10))}
    symbols = sum(word in named or word.isdecimal() for word in words)
    is_short = len(words) <= _SHORT_REQUEST
    asks = is_short and words[0] in lists["asking"] and not {*lists["myself"]}.isdisjoint(words)
    on_topic = lexicon.is_about_the_game(line) or symbols * _FEW_WORDS >= len(words)
    return len(words) < _FEW_WORDS or on_topic or asks or sounds_meant


def _seems_a_reply(text: str, lexicon: Lexicon) -> bool:
    """True of a few words that begin or end as an answer does."""
    words, replying = lexicon.line(text).words, {*lexicon.words["replying"]}
    return len(words) <= _SHORT_REQUEST and not replying.isdisjoint(words[:1] + words[-1:])
