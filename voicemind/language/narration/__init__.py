"""Event to utterance. Each module here words one group of events."""

from voicemind.dialogue.events import Told
from voicemind.language.narration import (
    board,
    explaining,
    faults,
    library,
    mishearing,
    notices,
    play,
    preferences,
    talk,
)
from voicemind.language.narration.style import Style, Wordings
from voicemind.language.utterance import Utterance
from voicemind.language.wording import capitalised
from voicemind.settings import Settings

WORDINGS = Wordings()
for _module in (board, explaining, library, mishearing, notices, play, preferences, talk, faults):
    WORDINGS |= _module.wordings


def narrate(told: Told, settings: Settings) -> Utterance:
    return capitalised(WORDINGS.word(told.event, Style(told.situation, settings, narrate)))
