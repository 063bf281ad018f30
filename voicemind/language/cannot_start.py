"""What is said when the game's own window cannot be had, so that there is nowhere to print."""

from voicemind.language.utterance import FreeText, Utterance
from voicemind.language.wording import say

NO_WINDOW = say(
    "I could not open my window. Install Edge or Chrome, or start VoiceMind in a terminal."
)
NO_ANSWER = say(
    "VoiceMind is already running, but it does not answer. Restart the computer. Your game is kept."
)
FLAGS_UNUSED = say(
    "VoiceMind is already running, so I did not use your options. "
    "To use them, quit the game and start it again."
)


def because(complaint: str) -> Utterance:
    return say("VoiceMind could not start. {}", FreeText(complaint))
