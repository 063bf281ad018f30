"""The one place where an utterance is accepted, asked about or ignored. Nothing overrules it."""

from dataclasses import dataclass, field, replace
from enum import Enum

from voicemind.dialogue.command_table import is_taken
from voicemind.dialogue.commands import Cost
from voicemind.dialogue.intents import (
    STOP,
    YES,
    Certainty,
    Guess,
    Intent,
    Probably,
    Unusable,
    plain,
)
from voicemind.dialogue.levels import Level
from voicemind.dialogue.routes import ALL
from voicemind.dialogue.situation import Situation, Stage
from voicemind.dialogue.taught_voice import Take
from voicemind.hearing.levels import Levels
from voicemind.hearing.meanings import has_lone_ten, is_playable, is_stretched, is_unfinished
from voicemind.hearing.recogniser import UNSURE, Opinion
from voicemind.hearing.vocabulary import vocabulary

# The chance of being right that is needed to act without asking.
_NEEDED = {Cost.FREE: 0.7, Cost.UNDOABLE: 0.83, Cost.LASTING: 0.9}
_NEEDED_TO_PLAY = 0.94

# These are in seconds.
_HARMLESS_OVERLAP, _DAMAGING_OVERLAP = 0.07, 0.71
_SLOWEST_WORD, _SHORTEST_WORD, _LONGEST_CODE = 0.6, 0.15, 5.0


class Verdict(Enum):
    ACCEPT = "accept"
    CONFIRM = "confirm"
    IGNORE = "ignore"


@dataclass(frozen=True)
class Reading:
    verdict: Verdict = Verdict.IGNORE
    intent: Intent = Unusable.UNKNOWN
    text: str = ""  # An ignored reading has one only if it was a near miss.
    faint: bool = False  # A near miss in a voice that was too quiet, or whispered.
    fluent: bool = field(default=False, compare=False)  # These three are as in an `Opinion`.
    garbled: bool = field(default=False, compare=False)
    take: Take | None = field(default=None, compare=False)
    level: Level = field(default=Level.GOOD, compare=False)


@dataclass
class Overlap:
    """How the utterance met the game's own sound."""

    seconds: float = 0  # Of voice, while the game was sounding.
    interrupted: bool = False  # The game gave way to it.
    outlasted: bool = False  # It went on after the game's sound had died away.
    clipped: bool = False  # Part of it fell in the game's turn, and was not heard.
    new_echo: bool = False  # It matched what the game had played, as when headphones come off.


@dataclass(frozen=True)
class Circumstances:
    """What no recogniser knows. As they stand, they raise no doubt."""

    levels: Levels = field(default_factory=Levels)
    overlap: Overlap = field(default_factory=Overlap)
    seconds: float = 0  # The length of the speech, divided by the player's patience.
    whispered: bool = False
    before_question: bool = False  # It had ended when the open question was asked.


def decide(opinion: Opinion, around: Circumstances, situation: Situation) -> Reading:
    intent, levels = opinion.intent, around.levels
    if around.overlap.new_echo:
        return Reading()
    if not opinion.is_meant:
        return _ignored(opinion, opinion.near_miss, around, situation)
    if not is_taken(intent, situation):  # A code that was broken off.
        return _ignored(opinion, opinion.text, around, situation)
    if around.before_question and plain(intent) == YES:
        return Reading()
    needed = _NEEDED_TO_PLAY if is_playable(intent, situation) else _NEEDED[_cost(intent)]
    is_sure = opinion.chance >= needed
    if isinstance(intent, Take):
        # What was lately taken for the room's talk may have been this same player.
        if not (levels.may_be_player or opinion.garbled):
            return Reading()
    elif not _may_be_addressed(opinion, levels) and _is_weak(opinion, is_sure, situation):
        return _ignored(opinion, "", around, situation)
    elif _is_echo(opinion, is_sure, around):
        return Reading()
    elif _is_too_faint(opinion, is_sure, around, situation):
        return Reading(Verdict.IGNORE, intent, opinion.text, faint=True)
    is_sure = is_sure and not _may_be_misheard(opinion, around, situation)
    verdict = Verdict.ACCEPT if is_sure else Verdict.CONFIRM
    return Reading(
        verdict, intent, opinion.text, False, opinion.fluent, opinion.garbled, opinion.take
    )


def is_whole_code(opinion: Opinion, situation: Situation) -> bool:
    is_code = opinion.is_meant and isinstance(opinion.intent, Guess) and situation.takes_code
    return is_code and not is_unfinished(opinion.intent, situation)


def is_own_words(opinion: Opinion, situation: Situation) -> bool:
    """Whether this is a command in none of the game's phrases."""
    is_phrase = vocabulary(situation).accepts(opinion.text.split())
    return not (is_phrase or isinstance(opinion.intent, Guess | Take))


def _cost(intent: Intent) -> Cost:
    """A yes may agree to anything. Digits that cannot be played are only read back."""
    if isinstance(intent := plain(intent), Guess):
        return Cost.UNDOABLE
    return Cost.LASTING if intent == YES else max(each.cost for each in ALL.behind(intent))


def _may_be_addressed(opinion: Opinion, levels: Levels) -> bool:
    """A player who has just chatted to someone is no louder than the room's talk."""
    return levels.may_be_player if opinion.chance >= UNSURE else levels.stands_out


def _is_weak(opinion: Opinion, is_sure: bool, situation: Situation) -> bool:
    """Too weak to answer, in a voice that is no nearer than the room's talk."""
    if isinstance(intent := opinion.intent, Guess):
        return is_unfinished(intent, situation)
    return not is_sure or (isinstance(intent, Probably) and not intent.fairly_sure)


def _is_echo(opinion: Opinion, is_sure: bool, around: Circumstances) -> bool:
    """The game says the names of its commands. A player's "stop" can be as short as its echo."""
    ended_with_the_game = around.overlap.seconds and not around.overlap.outlasted
    is_harmless = is_sure and _cost(opinion.intent) is Cost.FREE
    is_exact = isinstance(opinion.intent, Guess) or opinion.intent == YES
    return bool(ended_with_the_game) and not (is_harmless or is_exact)


def _is_too_faint(
    opinion: Opinion, is_sure: bool, around: Circumstances, situation: Situation
) -> bool:
    """Probably someone else. If it was the player after all, they are told to speak up."""
    levels = around.levels
    if not is_sure and (around.whispered or (levels.knows_player and not levels.may_be_player)):
        return True
    return levels.is_more_like_talk and not (is_sure and is_whole_code(opinion, situation))


def _may_be_misheard(opinion: Opinion, around: Circumstances, situation: Situation) -> bool:
    """Whether to ask, however sure the recogniser is."""
    intent, levels, overlap = opinion.intent, around.levels, around.overlap
    if overlap.clipped or overlap.seconds > _DAMAGING_OVERLAP:
        return True
    # Echo cancelling can remove part of a digit, and a scored guess is final.
    if (
        isinstance(intent, Guess | Take)
        and overlap.interrupted
        and overlap.seconds > _HARMLESS_OVERLAP
    ):
        return True
    if isinstance(intent, Take):
        return False
    if around.whispered:
        return True
    if is_stretched(opinion.text, situation) or has_lone_ten(opinion.text, situation):
        return True
    if is_whole_code(opinion, situation):
        return False
    # A radio says "yes" and "of course" too, but seldom a whole code.
    is_risky = _cost(intent) is Cost.LASTING or is_own_words(opinion, situation)
    if (is_risky or opinion.amid_talk) and not _fits(opinion.text, around.seconds):
        return True
    if (is_risky or intent == STOP) and _is_stranger(intent, levels, situation):
        return True
    return levels.may_be_talk and (is_risky or levels.knows_player or not levels.stands_out)


def _is_stranger(intent: Intent, levels: Levels, situation: Situation) -> bool:
    """A radio that has just come on is not yet known as talk, so only the voice can tell.

    Before the player has been heard at all, that matters where a word would settle a question,
    or where a "stop" is only a part of what was said.
    """
    if levels.knows_player:
        return levels.is_below_player
    if isinstance(intent, Probably):
        return intent.intent == STOP and intent.certainty < Certainty.LIKELY
    return intent in (YES, STOP) and bool(situation.question) and situation.stage != Stage.WELCOME


def _fits(text: str, seconds: float) -> bool:
    """Far fewer words than fit the time are a scrap of something longer."""
    return seconds <= _SLOWEST_WORD * (len(text.split()) + 1)


def _ignored(
    opinion: Opinion, near_miss: str, around: Circumstances, situation: Situation
) -> Reading:
    """A near miss gets a cue. Other speech may show a player whom the game cannot understand."""
    levels, nothing = around.levels, Reading(fluent=opinion.fluent)
    if near_miss and _fits(near_miss, around.seconds) and levels.stands_out:
        faint = levels.is_faint or around.whispered
        return replace(nothing, text=near_miss, faint=faint, garbled=opinion.garbled)
    is_wanted = situation.any_sound and levels.may_be_player
    is_odd = is_wanted or (opinion.garbled and not levels.is_faint)
    return replace(nothing, garbled=is_odd and _SHORTEST_WORD < around.seconds < _LONGEST_CODE)
