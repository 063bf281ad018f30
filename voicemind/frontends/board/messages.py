"""What a page may send: typed words, a control's intent, a key, and news of typing in its box."""

import json

import msgspec

from voicemind.dialogue.command_table import intent_from
from voicemind.dialogue.commands import Key
from voicemind.dialogue.inputs import Said
from voicemind.dialogue.intents import Do
from voicemind.frontends.keys import EditKey, Keystroke
from voicemind.frontends.view import Line, Typing
from voicemind.language.reader.line import LINE_LIMIT

_ARROWS = (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT)
BODY_LIMIT = 1_000_000  # Bytes.
KEYS: dict[str, Key | EditKey] = {  # By a browser's names for them.
    **{"Arrow" * (key in _ARROWS) + key.value.replace(" ", ""): key for key in Key},
    " ": Key.SPACE,
    "Enter": EditKey.ENTER,
}

FromPage = Line | Said | Keystroke | Typing


class MessageError(ValueError):
    """A body that is not a message."""


def encode(intent: Do) -> str:
    """The intent as JSON, which a control holds and sends back."""
    return msgspec.json.encode({"type": intent.name, **dict(intent.slots)}).decode()


def parse_message(body: bytes) -> FromPage:
    if len(body) > BODY_LIMIT:
        raise MessageError(f"the body is over {BODY_LIMIT} bytes")
    try:
        message = json.loads(body.decode())
    except (ValueError, RecursionError):
        raise MessageError("the body is not JSON in UTF-8") from None
    match message:
        case {"words": str(words)} if len(message) == 1:
            return Line(_text(words))
        case {"intent": str() | dict() as intent} if len(message) == 1:
            named = {"type": intent} if isinstance(intent, str) else intent
            try:  # Unlike json, msgspec refuses half of a surrogate pair.
                slots = msgspec.json.decode(json.dumps(named))
                return Said(intent_from(slots.pop("type", None), slots))
            except (ValueError, RecursionError, msgspec.DecodeError) as error:
                raise MessageError(f"that is no intent: {error}") from None
        case {"key": str(name)} if len(message) == 1:
            if name in KEYS or (len(name) == 1 and name.isprintable()):
                return Keystroke(KEYS.get(name, name), on_page=True)
            raise MessageError("that is no key of the game")
        case {"typed": str(text), "deleted": bool(deleted), "pending": bool(pending)}:
            return Typing(_text(text), deleted, pending)
    raise MessageError('the body must be {"words": text}, {"intent": intent} or {"key": name}')


def _text(given: str) -> str:
    """The text, cut just past the limit so that a long line is still refused.

    JSON can escape half of a surrogate pair, which nothing further on could write.
    """
    return given[: LINE_LIMIT + 1].encode(errors="replace").decode()
