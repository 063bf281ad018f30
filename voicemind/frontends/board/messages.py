"""The two messages that a page may send: words that the player typed, and a control's intent."""

import json
from typing import Any, Union

import msgspec

from voicemind.dialogue.inputs import Said
from voicemind.dialogue.intents import INTENT_TYPES, SimpleIntent
from voicemind.frontends.view import Line
from voicemind.language.understand import LINE_LIMIT

_ANY_INTENT: Any = Union[SimpleIntent, *INTENT_TYPES]
BODY_LIMIT = 1_000_000  # Bytes.


class MessageError(ValueError):
    """A body that is not a message."""


def parse_message(body: bytes) -> Line | Said:
    """`{"words": ...}` or `{"intent": ...}`. Of too long a line, enough is kept to refuse it."""
    if len(body) > BODY_LIMIT:
        raise MessageError(f"the body is over {BODY_LIMIT} bytes")
    try:
        message = json.loads(body.decode())
    except (ValueError, RecursionError):
        raise MessageError("the body is not JSON in UTF-8") from None
    match message:
        case {"words": str(words)} if len(message) == 1:
            # JSON can escape half of a surrogate pair, which nothing further on could write.
            return Line(words[: LINE_LIMIT + 1].encode(errors="replace").decode())
        case {"intent": intent} if len(message) == 1:
            try:  # Not strict, since a form gives its numbers as text.
                return Said(msgspec.json.decode(json.dumps(intent), type=_ANY_INTENT, strict=False))
            except (msgspec.DecodeError, RecursionError) as error:
                raise MessageError(f"that is no intent: {error}") from None
    raise MessageError('the body must be {"words": text} or {"intent": intent}')
