"""Guided play, the rungs of a hint, gentle mode, and being told where a game stands."""

import pytest

from tests.dialogue.test_coach import ROWS, ranked
from tests.support.events import YOUR_GUESS, Like
from tests.support.sitting import Sitting
from voicemind.core.claims import Contains
from voicemind.core.ideas import Idea
from voicemind.dialogue.features.coaching import guide, knowing, ladder, reasons, recap
from voicemind.dialogue.features.play import endings, resuming
from voicemind.frontends.view import View
from voicemind.packs import load
from voicemind.settings import Settings, Verbosity
from voicemind.solver.results import Verdict


def shown(game):
    return View.of(game.state, True, load()).hints


def test_three_rungs_cost_one_hint_and_outlast_a_restart():
    game = ranked(*ROWS)
    assert game.say("hint", "yes").events == [Like(ladder.LookAt), Like(ladder.NextRung)]
    game = Sitting.ranked()
    assert (game.say("hint").events, shown(game)) == ([Like(ladder.Quiz)], ())
    assert game.say("I don't know").events[0] == Like(ladder.FactTold)
    assert (game.game.hints, len(shown(game))) == (1, 1)
    assert game.type("2041").events[1] == Like(endings.Won, hints=1)


def test_why_skips_the_rest_of_the_ladder():
    game = ranked(*ROWS)
    assert game.say("hint", "yes", "why").events[0] == Like(reasons.StepTold)
    assert (game.game.rungs_left, game.game.hints) == (0, 1)


def test_the_guide_tells_then_asks_and_the_game_earns_no_points():
    game = ranked(secret="0011")
    out = (Contains("2", False), Contains("3", False))
    assert game.say("guide me", "2 2 3 3").events[2:] == [Like(guide.Remarked, claims=out)]
    assert game.say("4 4 5 5").events[2:] == [ladder.Quiz(Contains("4", False))]
    assert game.say("yes").events[:2] == [ladder.Notice.NOT_QUITE, Like(ladder.FactTold)]
    assert game.state.achievements.misses == (Idea.NONE,)
    assert game.say("why").events[0] == Like(reasons.StepTold)
    assert game.say("stop guiding", "6 6 7 7").events[2:] == []
    assert game.say("0 0 1 1").events[2] == Like(endings.Won, points=None)


def test_a_hint_answers_the_guide_s_question_for_nothing():
    game = ranked(secret="0011")
    assert game.type("guide me", "2233", "4455", "hint").events[0] == Like(ladder.FactTold)
    assert game.game.hints == 1, "all the guide's help counts as one"


def test_asking_for_the_guide_costs_nothing_until_it_speaks():
    game = ranked("2233", secret="0011")
    assert game.type("guide me", "don't guide me", "0011").events[1].values["points"]


def test_the_guide_keeps_out_of_a_match_and_asks_a_terse_player_nothing():
    game = Sitting(guided=True)
    assert len(game.type("two players", "0011", "yes", "2233").events) == 1
    game = Sitting("0011", guided=True, verbosity=Verbosity.TERSE)
    assert game.type("2233", "4455").events[1:] == [Like(guide.Remarked)]


def test_a_good_probe_is_praised_for_free():
    game = ranked()
    assert game.say("was that a good guess").events == [guide.Notice.NO_GUESS_YET]
    judged = game.type("0123", "1045", "was that a good guess")
    assert judged.events == [Like(guide.Judged, verdict=Verdict.GOOD_PROBE)]
    assert game.game.ranked and not game.game.hints


@pytest.mark.parametrize("line", ["where were we", "I'm lost"])
def test_one_who_is_lost_hears_the_last_row_what_is_known_and_a_next_step(line):
    game = ranked("0011", "2233", secret="1302")
    where = [Like(resuming.GameResumed), Like(knowing.Known), Like(recap.LookAgain), YOUR_GUESS]
    assert game.say(line).events == where == Sitting.ranked().greeting.events[1:]
    assert game.game.hints == 0
    terse = Sitting.ranked(verbosity=Verbosity.TERSE)
    assert Like(knowing.Known) not in terse.greeting.events
    assert terse.say(line).events == where


def test_gentle_mode_sets_four_things_at_once_and_is_undone():
    Sitting().say("gentle mode")
    game = Sitting()
    assert game.settings == Settings(
        rate=150, patience=3, verbosity=Verbosity.BEGINNER, guided=True
    )
    game.type("rate 120", "gentle mode")
    assert game.settings.rate == 120
    game.type("I don't want gentle mode any more")
    assert game.settings == Settings(rate=120)


@pytest.mark.parametrize(
    ("rows", "answer", "mark"),
    [
        (["2233", "4455"], "4 is out", ladder.Notice.RIGHT),
        (["2233", "4455"], "4 is in", ladder.Notice.NOT_QUITE),
    ],
)
def test_the_question_can_be_answered_in_a_sentence(rows, answer, mark):
    game = ranked(secret="0011")
    assert game.type("guide me", *rows, answer).events[0] == mark
    assert game.game.notes == ()


def test_so_can_one_about_a_position():
    game = Sitting("1256")
    game.type("1374", "1354", "hint", "hint")
    assert game.type("5 is not third").events[0] == ladder.Notice.NOT_QUITE
