"""Event to utterance.

An event is worded by the pack's message of the same name, with its fields as the arguments. The
modules here have a function for each of the few events that need more than that.
"""

from dataclasses import replace

from voicemind.dialogue.events import Told
from voicemind.language.narration import (  # noqa: F401 (Importing one registers its functions.)
    board,
    coach,
    friends,
    games,
    guide,
    journey,
    library,
    menus,
    play,
    preferences,
    steps,
    talk,
)
from voicemind.language.narration.style import Style
from voicemind.language.pack import Pack
from voicemind.language.utterance import Utterance, capitalised
from voicemind.settings import Settings


def narrate(told: Told, settings: Settings, pack: Pack) -> Utterance:
    words = Style(told.situation, settings, pack).tell(told.event)
    return replace(capitalised(words), language=pack.code)
