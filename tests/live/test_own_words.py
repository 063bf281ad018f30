"""A new player who has not read the manual, from the first run to a win, by voice alone."""

import contextlib
import os

import pytest

from tests.support.hearing import install_whisper, synthesised
from tests.support.live import live_game
from tests.support.soundcard import sound_card, wait_until
from voicemind.core.game import Game
from voicemind.core.rules import Rules
from voicemind.dialogue.records import Play
from voicemind.language.reader.values import commands_in
from voicemind.packs import load
from voicemind.storage.store import Store

pytestmark = [pytest.mark.live, pytest.mark.long]

AGREE = "yes please, go ahead"
TRIES = 3
# What the player says, and a part of the answer that shows that it was understood.
TALK = (
    ("no, I am not", "by voice or keyboard"),
    ("I want to use my voice", "practice game?"),
    ("no, not today", "Your guess?"),
    ("let's try five six zero two please", "one misplaced"),
    ("how about one three two four, no wait, five", "two misplaced"),
    ("what was my last guess", "1 3 2 5"),
    ("how many guesses have I got left", "Eight attempts left"),
    ("I think it's one two three four", "You win"),
)


@pytest.fixture
def terminal():
    """The first-run questions are asked only of someone at a terminal."""
    ends = os.openpty()
    yield ends[1]
    for end in ends:
        os.close(end)


def install(home):
    """The stronger recogniser, fast speech, and a known secret that nobody has guessed at."""
    install_whisper(home)
    (home / "settings.toml").write_text("rate = 400\n")
    with contextlib.closing(Store.open()) as store:
        store.keep(store.current_player().number, Play("first", Game(Rules(), "1234")))


def answer_to(words, card, game):
    """All that the game says in reply, which is nothing if it took the words for room talk."""
    before = len(game.log.said())
    card.say(synthesised(words))
    with contextlib.suppress(AssertionError):
        wait_until(lambda: game.log.said()[before:], timeout=15)
    game.wait_for_turn()
    return " ".join(game.log.said()[before:])


def get_across(words, expected, card, game):
    """As a person would: agree when asked if that was meant, and say it again if not heard."""
    for _ in range(TRIES):
        answer = answer_to(words, card, game)
        if "Did you" in answer or "Was that" in answer:
            answer = answer_to(AGREE, card, game)
        if expected in answer:
            return
    pytest.fail(f"{words!r} was not understood. The game said {game.log.said()}")


def test_no_phrase_here_is_from_the_manual():
    lexicon = load().lexicon
    for words in (AGREE, *dict(TALK)):
        assert commands_in(lexicon.line(words).words, lexicon.manual, Rules(), lexicon) == []


def test_a_whole_game_in_the_player_s_own_words(home, terminal):
    install(home)
    with sound_card() as card, live_game(env=card.env, stdin=terminal) as game:
        game.log.next("listening", timeout=90)
        card.wait_for_microphone()
        for words, expected in TALK:
            get_across(words, expected, card, game)
        assert [event["guess"] for event in game.log.events("feedback")] == ["5602", "1325", "1234"]
