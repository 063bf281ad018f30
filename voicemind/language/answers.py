"""The closed grammar of an answer to a question: "go on then", "not yet", "yes I am"."""

from collections.abc import Sequence

from voicemind.dialogue.intents import Do
from voicemind.language.courtesies import ENDINGS, OPENERS, trimmed
from voicemind.language.patterns import fits, run_end
from voicemind.settings import Mode

YES = """yes|yeah|yea|yep|yup|yeh|ya|yah|aye|ok|okay|okey dokey|alright|all right|right|correct
    |sure [thing]|for sure|of course|certainly|definitely|absolutely|exactly|indeed|affirmative|fine
    |very well|go (on then|ahead|for it)|[lets] do (it|that)|lets go|why not|uh huh|mhm|mm hmm
    |yes do
    |(thats|that is|its|it is) (right|correct|it|fine|ok|okay|good|the one|what i (said|meant))
    |i (am|do|did|would|will)|it (is|was)|(sounds|that sounds) (good|great|fine|right)|you bet
    |you got it|spot on|perfect|by all means|(id|i would) (like|love) (that|to)|confirm|confirmed
    |i (think|guess|suppose) so|(im|i am) sure|no problem|gladly|agreed|do"""
NO = """no|nope|nah|naw|negative|no way|never|wrong|incorrect|(certainly|definitely|absolutely) not
    |not (yet|now|really|today|quite|at all|right now|just (now|yet)|this time|that [one])
    |not for (now|me)
    |of course not|(thats|that is|its|it is) (wrong|incorrect|not [right|it|correct])|(im|i am) not
    |i (dont|do not|didnt|did not|wouldnt) [think so|want (to|that|it)]|it (isnt|wasnt)
    |[maybe] later
    |(id|i would) rather not|(dont|do not) [do (it|that)|bother]
    |(maybe|perhaps) (not|another time|next time)
    |better not|not at the moment|no need"""
_AFTER_NO = "(im|i am) (fine|good|ok|okay|alright)|(its|thats) (fine|ok|okay|alright)"
_EITHER = f"oh|{OPENERS}|{ENDINGS}"
_BEFORE_A_MODE = f"""{OPENERS}|i|id|ill|would|will|want|like|prefer|rather|choose|to|lets|play|use
    |using|by|with|through|on|my|your|the|a|own"""
_MODES = {
    Mode.VOICE: "voice|(talk|talking|speak|speaking) [to you]",
    Mode.KEYBOARD: "(keyboard|type|typing) [(with|and) (my|your) speech]|speech and keyboard",
    Mode.READER: "[keyboard (with|and) [my|your|a|the]] ([screen] reader|nvda|jaws|voiceover|orca)",
}


def read_answer(words: Sequence[str]) -> Do | None:
    """A line that has both a yes and a no in it is neither."""
    start = run_end(f"oh|{OPENERS}", words)
    refuses = run_end(NO, words, start) > start
    if refuses and run_end(f"{NO}|{_AFTER_NO}|{_EITHER}", words, start) == len(words):
        return Do("no")
    # "Okay" and "right" open many lines, and are a yes only where nothing else is said.
    for at in range(min(start + 1, len(words))):
        end = run_end(YES, words, at)
        if end > at and not trimmed(words[end:], f"{YES}|{ENDINGS}|good|great"):
            return Do("yes")
    return None


def read_mode(words: Sequence[str]) -> Mode | None:
    """The answer to how the player wants to play, such as "with your screen reader"."""
    choice = trimmed(words, _BEFORE_A_MODE, f"{ENDINGS}|mode|one|option")
    return next((mode for mode, phrases in _MODES.items() if fits(phrases, choice)), None)
