"""In each language, a newcomer is spoken to by eSpeak, answers in its voice, and wins."""

import os
from collections import Counter
from contextlib import suppress

import pytest

from tests.support.hearing import install_whisper, synthesised
from tests.support.languages import CODES, english_in, lines_of
from tests.support.live import COMMAND, live_game
from tests.support.soundcard import sound_card, wait_until

pytestmark = [pytest.mark.live, pytest.mark.long]

MOST_TURNS = 20
PLANNED = ("no", "voice", "no", "guess")
SPEEDS = (0, -12, 12, -24, 6)
# The first run takes no secret from a flag, so this one is dealt in place of a random one.
START = """
from voicemind.cli import launch
from voicemind.dialogue.features.play import games
deal = games.deal
games.deal = lambda seed, rules, secret=None: deal(seed, rules, "{}")
launch()
"""


@pytest.mark.parametrize("code", [code for code in CODES if "aloud" in lines_of(code)])
def test_the_first_run_and_a_win_by_voice(code, home):
    lines = lines_of(code)["aloud"]
    install_whisper(home)
    (home / "settings.toml").write_text("rate = 550\nbest_hearing_offered = true\n")
    ours, theirs = os.openpty()
    command = (COMMAND[0], "-c", START.format(lines["secret"]))
    with (
        sound_card() as card,
        live_game("--language", code, env=card.env, command=command, stdin=theirs) as game,
    ):
        game.log.next("listening", timeout=90)
        card.wait_for_microphone()
        game.wait_for_turn()
        asked, tries = {}, Counter()
        for _ in range(MOST_TURNS):
            if game.log.events("feedback"):
                break
            said = game.log.said()
            done = sum(e["name"] in ("no", "voice_mode") for e in game.log.events("command"))
            # As a person would: agree when asked back, and say it another way when not heard.
            is_asked_back = said[-1] != asked.setdefault(done, said[-1]) and said[-1][-1] == "?"
            words = lines["yes" if is_asked_back else PLANNED[done]]
            speed = lines["speed"] + SPEEDS[tries[words] % len(SPEEDS)]
            tries[words] += 1
            card.say(synthesised(words, lines["espeak"], speed))
            with suppress(AssertionError):
                wait_until(lambda before=said: game.log.said() != before, "an answer", 5)
            game.wait_for_turn()
        assert [event["guess"] for event in game.log.events("feedback")] == [lines["secret"]], (
            game.log.said()
        )
        assert english_in(game.log.said(), code) == set()
    os.close(ours)
    os.close(theirs)
