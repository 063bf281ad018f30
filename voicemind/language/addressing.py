"""Whether words that were not understood were probably meant for the game all the same."""

from voicemind.language.codes import COLOURS
from voicemind.language.tokens import FILLERS, tokenise
from voicemind.language.utterance import SMALL_NUMBERS

_GAME_WORDS = (
    "answer attempt board clock clue code color colour computer correct digit game guess help hint "
    "mastermind misplaced note number peg placed play player position repeat row rule save score "
    "secret setting speak talking tries tried try turn understand voice"
)
_ASKING_WORDS = "am are can could did do does how is please tell what whats when where which why"
_TOPIC = frozenset(word + ending for word in _GAME_WORDS.split() for ending in ("", "s", "es"))
_SYMBOLS = frozenset({*SMALL_NUMBERS[:10], *COLOURS})
_OPENINGS = frozenset(_ASKING_WORDS.split())
_REPLIES = frozenset({"yes", "yeah", "no", "not", "thanks", "thank"})
_SELF = frozenset({"i", "me", "my"})
_NOISES = frozenset({"you", "the", "oh", "huh", "mm", "ha", "haha"})  # As a cough is written down.
_FEW_WORDS = 3
_SHORT_REQUEST = 7
_MOST_WORDS = 14


def seems_meant(text: str) -> bool:
    """True of a few bare words, of the game's subject, and of a request for oneself."""
    words = [token.word for token in tokenise(text) if token.word not in FILLERS]
    if set(words) <= _NOISES or len(words) > _MOST_WORDS:
        return False
    if all(len(word) == 1 and word.isalpha() for word in words):
        return False
    symbols = sum(word in _SYMBOLS or word.isdecimal() for word in words)
    asks = words[0] in _OPENINGS and not _SELF.isdisjoint(words) and len(words) <= _SHORT_REQUEST
    on_topic = not _TOPIC.isdisjoint(words) or symbols * _FEW_WORDS >= len(words)
    return len(words) < _FEW_WORDS or on_topic or asks


def seems_a_reply(text: str) -> bool:
    """True of a few words that begin or end as an answer does."""
    words = [token.word for token in tokenise(text)]
    return len(words) <= _SHORT_REQUEST and not _REPLIES.isdisjoint(words[:1] + words[-1:])
