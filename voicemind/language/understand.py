"""Text to intent: an exact reading if there is one, and otherwise a loose one."""

from voicemind.dialogue.intents import Do, Intent, Probably, Unusable
from voicemind.dialogue.situation import Situation, Stage
from voicemind.language.exact import (
    LINE_LIMIT,
    MODE_KEYS,
    command_name,
    is_free_text,
    understand_exactly,
)
from voicemind.language.replies import read_reply
from voicemind.language.tokens import FILLERS, tokenise

__all__ = [
    "LINE_LIMIT",
    "MODE_KEYS",
    "command_name",
    "is_free_text",
    "understand",
    "understand_exactly",
    "understand_speech",
]


def understand(text: str, situation: Situation) -> Intent:
    """For a typed line, which is surely meant for the game."""
    return _or_loosely(understand_exactly(text, situation), text, situation, spoken=False)


def understand_speech(text: str, situation: Situation) -> Intent:
    """For freely transcribed speech, which may be meant for someone else in the room."""
    intent = understand_exactly(text, situation)
    if intent is Unusable.STRAY or is_free_text(text, situation):
        intent = Unusable.UNKNOWN
    return _or_loosely(intent, text, situation, spoken=True)


def _or_loosely(exact: Intent, text: str, situation: Situation, spoken: bool) -> Intent:
    # "Set the volume louder" fits "set", though it names no setting.
    missed = exact in (Unusable.UNKNOWN, Unusable.NOT_NOW) or bool(
        isinstance(exact, Do) and exact.get("unknown")
    )
    # Saying "give up" to the question about giving up would only raise it again.
    if situation.asking and situation.question and (missed or exact == Do("give_up")):
        words = [token.word for token in tokenise(text) if token.word not in FILLERS]
        if reply := read_reply(words, situation.question):
            return reply
    if not missed or situation.stage in (Stage.SPELLING, Stage.ASLEEP):
        return exact
    # Imported here, so that a game of exact phrases never loads the model.
    from voicemind.language.loose.reading import read_loosely

    loose = read_loosely(text, situation, spoken)
    # A phrase of another stage may mean something else at this one, as "continue" does.
    sure = isinstance(loose, Probably) and loose.fairly_sure
    return loose if sure or exact is Unusable.UNKNOWN else exact
