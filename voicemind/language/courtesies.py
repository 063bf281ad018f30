"""Words that may come before or after anything, and that add nothing to its meaning."""

from collections.abc import Sequence

from voicemind.language.patterns import run_end

NAMES = "alexa|siri|google|cortana|computer|voicemind|voice mind|mastermind|master mind"
OPENERS = f"""{NAMES}|(hey|hi|hello|ok|okay|dear) game|hey|hi|hello|yo|oi|ok|okay|so|well|now|then
    |right|alright|all right|righto|righty|and|but|anyway|actually|just|kindly|dear|look|fine
    |ooh|hm|mm|mmm|uhh|ummm|hmmm|eh|pls|plz|sorry|excuse me|(lets|let me) (see|think)|good|great"""
ENDINGS = f"""{NAMES}|thanks [a lot]|thank you [very much|so much|kindly]|thx|ta|cheers|pls|plz
    |mate|dear|love|buddy|man|dude|sir|[my] friend|then|now|for me|ok|okay|(would|will) you
    |if you (would|will|can|could|like|dont mind)|if (possible|thats ok|thats okay)"""

_LONGEST_ENDING = 8  # Words. It bounds the search in a long line.


def trimmed(words: Sequence[str], openers: str = OPENERS, endings: str = ENDINGS) -> Sequence[str]:
    start = run_end(openers, words)
    stops = range(max(start, len(words) - _LONGEST_ENDING), len(words) + 1)
    return words[start : next(at for at in stops if run_end(endings, words, at) == len(words))]
