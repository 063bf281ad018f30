"""Tells of an error that ends the game, for a player who cannot see the line that is printed."""

import time
from contextlib import closing, suppress
from dataclasses import replace

from voicemind.core.rules import Rules
from voicemind.dialogue.events import Told
from voicemind.dialogue.features.play.variants import Crashed, Notice
from voicemind.dialogue.situation import Situation
from voicemind.language.narration import narrate
from voicemind.language.utterance import Utterance
from voicemind.packs import load
from voicemind.settings import Settings, VoiceKind

_LONGEST_SECONDS = 20
_POLL_SECONDS = 0.05


def announce_crash(settings: Settings) -> None:
    """Say that the game crashed, in the recorded voice, which is least likely to fail too."""
    with suppress(Exception):
        told = (Told(event, Situation(Rules())) for event in (Crashed(None), Notice.GOODBYE))
        lines = (narrate(each, settings, load(settings.language)) for each in told)
        announce(*lines, settings=replace(settings, voice=VoiceKind.RECORDED))


def announce(
    *lines: Utterance, settings: Settings | None = None, seconds: float = _LONGEST_SECONDS
) -> None:
    """Returns once they are said, or cannot be: sound itself may be what has failed."""
    with suppress(Exception):
        from voicemind.audio.announcer import Announcer

        with closing(
            Announcer(settings or Settings(language=lines[0].language), lambda report: None)
        ) as announcer:
            for line in lines:
                announcer.say(line)
            deadline = time.monotonic() + seconds
            while announcer.busy and time.monotonic() < deadline:
                time.sleep(_POLL_SECONDS)
