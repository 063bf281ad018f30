"""Real adults' voices, through a sound card, into the real command.

`voicemind bench live --clips FOLDER` measures how many are understood.
"""

import numpy as np
import pytest

from tests.faults.rig import talk_fast
from tests.support.hearing import install_whisper, quiet, spoken_clips
from tests.support.live import live_game
from tests.support.soundcard import sound_card

pytestmark = pytest.mark.live

FLAGS = ("--mode", "voice", "--recogniser", "whisper", "--symbols", "10", "--length", "5")


def test_each_speaker_is_answered_and_nothing_else_is_scored(home):
    # One clip for each code, since the game queries a guess that has been made before.
    by_code = {clip.expect: clip for clip in spoken_clips("adult") if len(clip.expect) == 5}
    install_whisper(home)
    talk_fast(home)
    with sound_card() as card, live_game(*FLAGS, "-c", "90909", env=card.env) as game:
        game.log.next("listening")
        card.wait_for_microphone()
        for code, clip in list(by_code.items())[:4]:
            earlier = len(game.log.events("feedback"))
            card.say(np.concatenate([quiet(0.5), clip.samples()]))
            game.log.next("say")
            game.log.next("listening")
            scored = [event["guess"] for event in game.log.events("feedback")[earlier:]]
            assert scored in ([], [code])
            for line in ("cancel", "clear", "rules"):
                game.type(line)
            game.log.next("say", containing="0 to 9")
            game.type("stop")
            game.log.next("listening")
        assert game.log.events("feedback")
