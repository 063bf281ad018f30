"""A speaker of Arabic teaches the game through the microphone, and wins. No key is pressed."""

import contextlib
import re
from collections import Counter

import numpy as np
import pytest

from tests.support.hearing import install_whisper, quiet
from tests.support.live import live_game
from tests.support.shared import shared
from tests.support.soundcard import sound_card, wait_until
from voicemind.bench.corpus import read_manifest
from voicemind.storage.voice_file import read_voice

pytestmark = [pytest.mark.live, pytest.mark.long]

SPEAKER = "own-voice/arabic-1"
MOST_TURNS = 80


class Player:
    def __init__(self, card, game):
        self._card, self._game = card, game
        self._takes, self._others = (read_manifest(shared(SPEAKER) / f) for f in ("teach", "hear"))
        self._times = Counter()

    def take(self, word):
        takes = [clip for clip in self._takes if clip.expect == word]
        self._times[word] += 1
        return takes[self._times[word] % len(takes)].samples()

    def fresh(self, words):
        """From a recording that was not taught."""
        return next(clip for clip in self._others if clip.expect == words).samples()

    def say(self, *sounds, wait=15):
        """The game's answer, which is nothing if it took the sound for talk."""
        log = self._game.log
        before = len(log.said())
        self._card.say(np.concatenate([quiet(0.1), *sounds]))
        with contextlib.suppress(AssertionError):
            wait_until(lambda: log.said()[before:], timeout=wait)
        self._game.wait_for_turn()
        return " ".join(log.said()[before:])

    def answer(self, said):
        if asked := re.search(r"Say ([\d ]+|yes|no)\.$", said):
            return self.say(*map(self.take, asked[1].split()))
        assert said.endswith("?"), self._game.log.said()
        return self.say(self.fresh("yes"))


def test_the_game_is_taught_and_won_in_arabic(home):
    codes = [
        clip.expect for clip in read_manifest(shared(SPEAKER) / "hear") if clip.group == "code"
    ]
    install_whisper(home)
    (home / "settings.toml").write_text("rate = 450\n")
    flags = ("--mode", "voice", "--symbols", "10", "-c", codes[1])
    with sound_card() as card, live_game(*flags, env=card.env) as game:
        game.log.next("listening", timeout=90)
        card.wait_for_microphone()
        player = Player(card, game)
        assert any("make any sound" in player.say(player.fresh(code), wait=2) for code in codes)
        said = player.say(player.take("1"))
        for _ in range(MOST_TURNS):
            if said.endswith("Your guess?"):
                break
            said = player.answer(said)
        assert read_voice(1, str).is_usable and not game.log.events("feedback")
        for code in codes[:2]:
            if "Did you say" in (said := player.say(player.fresh(code))):
                said = player.answer(said)
        assert [event["guess"] for event in game.log.events("feedback")] == codes[:2]
        assert "You win" in said
