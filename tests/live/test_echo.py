"""Play on a small Bluetooth speaker in a reverberant room."""

import pytest

from tests.support.hearing import install_whisper, recorded
from tests.support.live import live_game
from tests.support.soundcard import sound_card
from voicemind.bench.echo_path import Echo, made_up_room

pytestmark = pytest.mark.live


def test_the_game_does_not_take_its_late_echo_for_a_guess_and_then_hears_one(home):
    install_whisper(home)
    flags = ("--mode", "voice", "--recogniser", "whisper", "-c", "7777")
    echo = Echo(-10, 0.4, made_up_room(), small_speaker=True)
    with sound_card(echo) as card, live_game(*flags, env=card.env) as game:
        game.log.next("listening")
        card.wait_for_microphone()
        with card.recording("mic_feed") as microphone:
            game.type("3516")
            game.log.next("feedback")
            game.log.next("listening")
            microphone.wait_for_sound()
        card.say(recorded("1325"))
        assert game.log.next("feedback", "confirm")["guess"] == "1325"
        assert game.leave()[0] == 0
