"""Play on a laptop's speaker, which leaks into its microphone.

These hold what must always be so. `voicemind bench live` measures how often a guess is understood.
"""

import numpy as np
import pytest

from tests.support.hearing import install_whisper, recorded, synthesised
from tests.support.live import live_game
from tests.support.soundcard import AUDIBLE, sound_card

pytestmark = pytest.mark.live

FLAGS = ("--mode", "voice", "--recogniser", "whisper", "-t", "99", "-c", "7777")
LONGER_THAN_A_PAUSE = 1.5  # Seconds. The game leaves well under one between its sentences.


@pytest.fixture
def card():
    with sound_card(echo=-10) as card:
        yield card


@pytest.fixture
def game(card, home):
    install_whisper(home)
    with live_game(*FLAGS, env=card.env) as game:
        game.log.next("listening")
        card.wait_for_microphone()
        yield game


def longest_gap(speaker, since):
    """In seconds, between two sounds or after the last one."""
    sounding = np.append(abs(speaker.samples(since)) > AUDIBLE, True)
    return np.diff(np.flatnonzero(sounding)).max(initial=0) / speaker.rate


def test_a_voice_stops_the_game_before_it_has_finished(card, game):
    chatter = synthesised("I wonder whether anybody remembered to bring the washing in")
    with card.recording() as speaker:
        game.type("how to play")
        game.log.next("say", containing="I pick a secret code")
        since, turns = speaker.seconds, len(game.log.events("listening"))
        speaker.wait_for_sound(since)
        while longest_gap(speaker, since) < LONGER_THAN_A_PAUSE:
            card.say(chatter)
            assert len(game.log.events("listening")) == turns, "it talked on to the end"


def test_the_game_never_hears_itself_and_scores_nothing_that_was_not_said(card, game):
    spoken_over = {"0123": "5602", "4567": "1325", "2460": "7314"}
    game.type("3516")
    game.log.next("feedback")
    game.log.next("listening")
    said = game.log.said()
    with card.recording() as speaker:
        speaker.wait_for_quiet(LONGER_THAN_A_PAUSE)
        assert game.log.said() == said, "it answered its own voice"
        assert not game.log.events("confirm")
        for typed, spoken in spoken_over.items():
            game.type(typed)
            game.log.next("say", containing=" ".join(typed))
            card.say(recorded(spoken, 190))
            game.wait_for_turn()
            game.type("cancel")
    assert game.leave()[0] == 0
    scored = [event["guess"] for event in game.log.events("feedback")]
    not_spoken = [guess for guess in scored if guess not in spoken_over.values()]
    assert not_spoken == ["3516", *spoken_over]
