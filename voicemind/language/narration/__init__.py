"""Event to utterance. Each module here words one group of events."""

from voicemind.dialogue.events import Told
from voicemind.language.narration import (
    board,
    challenges,
    coach,
    endings,
    explaining,
    faults,
    leaving,
    library,
    match,
    menus,
    mishearing,
    notes,
    notices,
    play,
    practice,
    preferences,
    talk,
    teaching,
)
from voicemind.language.narration.style import Style, Wordings
from voicemind.language.utterance import Utterance
from voicemind.language.wording import capitalised
from voicemind.settings import Settings

WORDINGS = Wordings()
for _module in (
    *(notices, board, challenges, endings, explaining, faults, library, match, mishearing, notes),
    *(coach, leaving, menus, play, practice, preferences, talk, teaching),
):
    WORDINGS |= _module.wordings


def narrate(told: Told, settings: Settings) -> Utterance:
    return capitalised(WORDINGS.word(told.event, Style(told.situation, settings, narrate)))
