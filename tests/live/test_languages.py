"""In each language, a newcomer is spoken to by eSpeak, answers in its voice, and wins."""

import os

import numpy as np
import pytest

from tests.support.hearing import install_whisper, quiet
from tests.support.languages import CODES, SECRET, english_in, lines_of
from tests.support.live import COMMAND, live_game
from tests.support.soundcard import sound_card, wait_until
from voicemind.audio import samples
from voicemind.audio.frames import RATE
from voicemind.language.utterance import Utterance, Words
from voicemind.translating.speaking import spoken

pytestmark = [pytest.mark.live, pytest.mark.long]

MOST_TURNS = 8
# The first run takes no secret from a flag, so this one is dealt in place of a random one.
START = f"""
from voicemind.cli import launch
from voicemind.dialogue.features.play import games
deal = games.deal
games.deal = lambda seed, rules, secret=None: deal(seed, rules, "{SECRET}")
launch()
"""


@pytest.mark.parametrize("code", CODES)
def test_the_first_run_and_a_win_by_voice(code, home):
    lines = lines_of(code)
    install_whisper(home)
    (home / "settings.toml").write_text("rate = 550\nbest_hearing_offered = true\n")
    ours, theirs = os.openpty()
    command = (COMMAND[0], "-c", START)
    with (
        sound_card() as card,
        live_game("--language", code, env=card.env, command=command, stdin=theirs) as game,
    ):
        game.log.next("listening", timeout=90)
        card.wait_for_microphone()
        planned = ["no", "voice", "no", "guess"]
        for _ in range(MOST_TURNS):
            if game.log.events("feedback"):
                break
            before = len(game.log.said())
            last = [e["event"] for e in game.log.events() if e["event"] != "listening"][-2:]
            is_asked_back = "confirm" in last or not planned
            words = Utterance(
                (Words(lines["yes" if is_asked_back else planned.pop(0)]),), language=code
            )
            speech = samples.resampled(spoken(words), samples.RATE, RATE)
            card.say(np.concatenate([quiet(0.1), speech * 0.4 / np.abs(speech).max()]))
            wait_until(lambda at=before: game.log.said()[at:], f"an answer to {words.text}", 20)
            game.wait_for_turn()
        assert [event["guess"] for event in game.log.events("feedback")] == [SECRET], (
            game.log.said()
        )
        assert english_in(game.log.said(), code) == set()
    os.close(ours)
    os.close(theirs)
