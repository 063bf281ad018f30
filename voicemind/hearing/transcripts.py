"""What a free transcript means. It may be anyone's talk, so most of them mean nothing."""

from dataclasses import replace

from voicemind.dialogue.intents import Certainty, Do, Intent, Probably, Unusable
from voicemind.dialogue.situation import Situation, Stage
from voicemind.hearing.recogniser import NOTHING, Reading, Verdict
from voicemind.language.addressing import seems_a_reply, seems_meant
from voicemind.language.understand import is_free_text, understand_speech
from voicemind.language.vocabulary import is_broken_off, late_correction, spoken_meaning


def transcript_meaning(text: str, situation: Situation) -> Intent:
    if not text:
        return Unusable.UNKNOWN
    if is_broken_off(text, situation) or late_correction(text, situation):
        return spoken_meaning(text, situation)
    intent = understand_speech(text, situation)
    # Any praise in the room reads as "keep it", which would end a trial that guards the player.
    if isinstance(intent, Probably) and intent.intent == Do("keep_it"):
        return replace(intent, certainty=Certainty.DOUBTFUL)
    return intent


def not_understood(text: str, situation: Situation) -> Reading:
    """A near miss if these words seem meant for the game, and otherwise nothing."""
    meant = seems_meant(text) or (situation.asking and seems_a_reply(text))
    if situation.stage is Stage.ASLEEP or is_free_text(text, situation) or not meant:
        return NOTHING
    return Reading(Verdict.IGNORE, Unusable.UNKNOWN, text)
