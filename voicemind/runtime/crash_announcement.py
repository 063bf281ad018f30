"""Tells of an error that ends the game, for a player who cannot see the line that is printed."""

import time
from contextlib import closing, suppress
from dataclasses import replace

from voicemind.core.rules import Rules
from voicemind.dialogue.events import Told
from voicemind.dialogue.features.variants import Crashed, Notice
from voicemind.dialogue.situation import Situation
from voicemind.language.narration import narrate
from voicemind.settings import Settings, VoiceKind

_LONGEST_SECONDS = 15
_POLL_SECONDS = 0.05


def announce_crash(settings: Settings) -> None:
    """In the recorded voice, which depends on least. Sound itself may be what has failed."""
    with suppress(Exception):
        from voicemind.audio.announcer import Announcer

        settings = replace(settings, voice=VoiceKind.RECORDED)
        with closing(Announcer(settings, lambda report: None)) as announcer:
            for event in (Crashed(None), Notice.GOODBYE):
                announcer.say(narrate(Told(event, Situation(Rules())), settings))
            deadline = time.monotonic() + _LONGEST_SECONDS
            while announcer.busy and time.monotonic() < deadline:
                time.sleep(_POLL_SECONDS)
