"""The one message that a page may send: the words that the player typed or clicked."""

import json

from voicemind.language.understand import LINE_LIMIT

BODY_LIMIT = 1_000_000  # Bytes.


class MessageError(ValueError):
    """A body that is not a message."""


def parse_message(body: bytes) -> str:
    """The words in `{"words": "..."}`. Of too long a line there is just enough to be refused."""
    if len(body) > BODY_LIMIT:
        raise MessageError(f"the body is over {BODY_LIMIT} bytes")
    try:
        message = json.loads(body.decode())
    except (ValueError, RecursionError):
        raise MessageError("the body is not JSON in UTF-8") from None
    match message:
        case {"words": str(words)} if len(message) == 1:
            # JSON can escape half of a surrogate pair, which nothing further on could write.
            return words[: LINE_LIMIT + 1].encode(errors="replace").decode()
    raise MessageError('the body must be {"words": text}')
