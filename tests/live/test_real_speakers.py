"""Real adults' voices, through a sound card, into the real command."""

import os

import pytest

from tests.support.hearing import recorded, saved, spoken_clips
from tests.support.live import live_game
from tests.support.soundcard import sound_card

pytestmark = pytest.mark.live

CLIPS = int(os.environ.get("VOICEMIND_LIVE_CLIPS", 10))
FLAGS = ("--mode", "voice", "--recogniser", "sphinx", "--symbols", "10", "-t", "99")


def outcome(game, card, clip, yes):
    """What was scored for a clip, by a player who says yes only to the right question."""
    card.speak(clip.path)
    try:
        event = game.log.next("feedback", "confirm", "listening", timeout=15)
        if event["event"] == "confirm" and event["guess"] == clip.expect:
            game.log.next("listening")
            card.speak(yes)
            event = game.log.next("feedback", "listening", timeout=15)
    except AssertionError:
        return None
    for line in ("cancel", "clear", "rules"):
        game.type(line)
    game.log.next("say", containing="0 to 9")
    game.type("stop")
    game.log.next("listening")
    return event["guess"] if event["event"] == "feedback" else None


@pytest.mark.timeout(60 + 20 * CLIPS)
def test_most_are_scored_right_and_none_wrongly(tmp_path):
    # One clip for each code, since the game queries a guess that has been made before.
    by_code = {clip.expect: clip for clip in spoken_clips("adult") if len(clip.expect) == 5}
    clips = list(by_code.values())[:CLIPS]
    yes = saved(tmp_path / "yes.wav", recorded("yes"))
    with (
        sound_card() as card,
        live_game(*FLAGS, "--length", "5", "-c", "90909", env=card.env) as game,
    ):
        game.log.next("listening")
        scored = [outcome(game, card, clip, yes) for clip in clips]
        assert len(game.log.events("feedback")) == sum(map(bool, scored))
        asked = len(game.log.events("confirm"))
    pairs = zip(scored, clips, strict=True)
    wrong = [(clip.path.name, guess) for guess, clip in pairs if guess not in (None, clip.expect)]
    print(f"{sum(map(bool, scored))} of {len(clips)} scored, with {asked} questions")
    assert wrong == []
    assert sum(map(bool, scored)) >= 0.8 * len(clips)
