"""The journey, from the first lock to the last, and what a player has to show for it."""

import io
import json

import pytest

from tests.support.events import YOUR_GUESS, Like
from tests.support.menus import choose
from tests.support.sitting import Sitting
from voicemind.core.ideas import Idea
from voicemind.core.locks import LOCKS
from voicemind.dialogue.achievements import Achievements, Trophy
from voicemind.dialogue.features.coaching import guide, hints, knowing, reasons
from voicemind.dialogue.features.journey import locks, progress, trophies, weak_spots
from voicemind.dialogue.features.play import endings, games
from voicemind.dialogue.features.talk import explaining
from voicemind.dialogue.ways import AtLock, Purpose
from voicemind.runtime.event_log import EventLog
from voicemind.settings import Verbosity
from voicemind.solver.results import Reason


def miss(game):
    rules = game.game.rules
    codes = map(rules.code_at, range(rules.code_count))
    return game.type(next(c for c in codes if c not in (game.secret, *game.game.game.guesses)))


def fail(game):
    while not game.game.over:
        answer = miss(game)
    return answer


def stored():
    return Sitting.ranked().state.achievements


def test_the_whole_path_by_voice_with_each_idea_and_chapter_told_once():
    game = Sitting.ranked()
    game.say("journey")
    for lock in LOCKS:
        answer = game.say(" ".join(game.secret))
        assert Like(endings.LockOpened, number=lock.number, stars=3) in answer.events
        game.say(*["yes"] if lock != LOCKS[-1] else ["my progress"])
    told = [each.event for each in game.told]
    assert [each.idea for each in told if isinstance(each, locks.IdeaTold)] == list(Idea)
    assert [each.number for each in told if isinstance(each, locks.Story)] == [*range(1, 31)]
    assert locks.Notice.THE_END in told and progress.Stars(90, 90, 30) in told
    assert stored().trophies == {
        *(Trophy.FIRST_CHAPTER, Trophy.PERFECT_CHAPTER, Trophy.JOURNEY, Trophy.ALL_STARS)
    }
    assert game.say("journey").events == [locks.Notice.ALL_DONE]


@pytest.mark.parametrize(
    ("misses", "lines", "stars"),
    [(0, [], 3), (1, [], 2), (2, [], 1), (0, ["hint"] * 3, 2), (0, ["what do I know", "why"], 3)],
)
def test_stars_count_guesses_and_hints_and_are_logged(misses, lines, stars):
    game, file = Sitting.ranked(), io.StringIO()
    game.type("journey", *lines)
    for _ in range(misses):
        miss(game)
    log = EventLog(file, print)
    for line in game.type(game.secret).lines:
        log.record(line)
    events = {each["event"]: each for each in map(json.loads, file.getvalue().splitlines())}
    assert (events["level"]["number"], events["level"]["stars"]) == (1, stars)
    assert "won" in events and stored().stars == (stars,)


def test_a_replay_is_fresh_and_keeps_the_best_stars():
    game = Sitting.ranked()
    game.type("journey")
    first = game.secret
    assert Like(locks.Story) not in game.type(first, "play this lock again").events
    assert game.secret != first
    miss(game)
    game.type(game.secret)
    assert stored().stars == (3,)
    assert game.type("lock three").events == [locks.NotReached(2)]
    assert game.type("lock 0").events == [locks.NotReached(2)]


def test_after_two_failures_the_coach_goes_through_it_to_the_end():
    game = Sitting.ranked()
    game.type("journey")
    assert fail(game).events[-1] == locks.OfferAgain(AtLock(1))
    assert locks.IdeaTold(Idea.NONE) in game.type("try again").events
    game = Sitting.ranked()
    assert fail(game).events[-1] == locks.OfferTogether(AtLock(1, Purpose.TOGETHER))
    answers = []
    while not game.game.over or not answers:
        answers += game.say("yes").events
    assert Like(reasons.StepTold) in answers and Like(hints.Suggested) in answers
    assert Like(endings.LockOpened, stars=1) in answers
    assert stored() == Achievements((1,), misses=stored().misses)


def test_the_reasons_for_a_failed_lock_lead_back_to_another_try():
    game = Sitting.ranked()
    game.type("journey")
    fail(game)
    answer = game.type("why")
    while answer.events[-1] == reasons.NextStep():
        answer = game.type("yes")
    assert answer.events[-1] == locks.OfferAgain(AtLock(1))
    assert game.type("no", "I'm lost").events == [locks.OfferAgain(AtLock(1))]


def test_nothing_costs_a_star_unasked():
    game = Sitting.ranked()
    for _ in range(4):
        game.type("skip this chapter")
        game.type(game.secret)
    game.type("skip this chapter")
    assert game.type("why").events[0] == Like(explaining.ScoreExplained)
    assert game.type("which ones").events[-1] == Like(knowing.PayForAnswer, for_stars=True)
    game.type("no", "don't give me a hint", "what is a hint", "tell me the idea", "I'm lost")
    assert game.game.hints == 0


def test_two_stars_on_its_last_lock_skip_a_chapter_and_one_does_not():
    game = Sitting.ranked()
    game.type("test out")
    for _ in range(3):
        miss(game)
    assert game.type(game.secret).has(locks.Notice.TEST_FAILED, locks.OfferLock(AtLock(1)))
    assert stored().stars == ()
    game.type("skip this chapter")
    assert game.type(game.secret).events[-1] == locks.OfferLock(AtLock(7))
    assert stored().stars == (0, 0, 0, 0, 0, 3)
    assert Like(locks.LockNamed, number=4) in game.type("lock four").events


def test_the_story_can_be_skipped_and_terse_stays_terse():
    game = Sitting.ranked()
    again = game.say("journey", "skip the story")
    assert Like(locks.LockSet) in again.events and Like(locks.Story) not in again.events
    game = Sitting.ranked(verbosity=Verbosity.TERSE, story=True)
    answer = game.type(game.secret, "yes")
    assert Like(locks.Story) not in answer.events and len(answer.split()) < 40


def test_a_lock_outlasts_a_restart_and_leads_back_to_the_usual_rules():
    game = Sitting.ranked("hard")
    game.type("journey")
    miss(game)
    again = Sitting.ranked()
    assert again.game == game.game and again.greeting.events[-1] == YOUR_GUESS
    assert again.type("new game", "yes").events[0] == Like(games.GameStarted)
    assert again.game.rules.length == 5


def test_each_player_has_their_own_stars_and_two_windows_lose_none():
    game, other = Sitting.ranked(), Sitting.ranked()
    game.type("journey")
    game.type(game.secret)
    other.type("test out")
    other.type(other.secret)
    assert stored().stars == (3, 0, 0, 0, 0, 3)
    assert game.type("new player Ann", "my progress").events[0] == progress.Stars(0, 90, 0)
    assert game.type("player one", "my progress").events[0] == progress.Stars(6, 90, 2)


def test_the_menu_alone_reaches_a_lock():
    game = Sitting.ranked()
    assert Like(locks.LockSet) in choose(game, "Other games", "Journey", "Journey").events


def test_the_idea_missed_most_is_offered_once_as_a_puzzle():
    game = Sitting("0132")
    offers = []
    for _ in range(weak_spots.MISSES_BEFORE_OFFER + 2):
        game = Sitting("0132")
        offers.append(game.type("5567", "0123", "1205", "0132").events[-1])
    drill = weak_spots.OfferDrill(AtLock(2, Purpose.DRILL))
    assert [at for at, each in enumerate(offers, 1) if each == drill] == [6]
    assert locks.IdeaTold(Idea.NONE) in game.type("train my weak spot").events
    assert game.type(game.secret).events[1] == Like(endings.Won, puzzle=True)
    assert stored().stars == ()


def test_progress_tells_whether_the_player_has_improved():
    game = Sitting.ranked("easy")
    assert game.type("my progress").events[-1] == progress.Notice.TOO_FEW_GAMES
    for misses in (6,) * 5 + (2,) * 5:
        for _ in range(misses):
            miss(game)
        answer = game.type(game.secret)
        game.type("play easy")
    assert trophies.TrophyWon(Trophy.TEN_WINS) in answer.events
    assert game.type("am I getting better").endswith(
        "about three guesses a game lately, down from seven."
    )
    listed = game.type("my trophies").events[1]
    assert listed == progress.TrophiesListed((Trophy.TEN_WINS,), held=True)


@pytest.mark.parametrize(("help_", "won"), [([], {Trophy.HARD}), (["hint", "yes", "clear"], set())])
def test_a_feat_of_reasoning_takes_no_help(help_, won):
    game = Sitting.ranked("hard")
    game.type(*help_, game.secret)
    assert stored().trophies == won


def test_one_who_is_lost_hears_the_idea_and_the_rows_but_not_the_story_again():
    told = Sitting.ranked().say("journey", "I don't know").events
    assert told[:2] == [Like(locks.LockNamed), locks.IdeaTold(Idea.NONE)]
    assert told[-2:] == [locks.Notice.HINT_HELPS, YOUR_GUESS]


def test_a_slip_at_a_lock_is_traced_to_its_row():
    game = Sitting.ranked()
    game.type("journey")
    assert game.type(game.game.rows[0].guess[::-1]).events[1:] == [guide.RuledOut(1)]


def test_going_through_it_starts_from_the_idea_and_takes_an_unsure_go_on():
    game = Sitting.ranked()
    game.type("journey")
    game.type(game.secret, "yes")
    for _ in range(2):
        fail(game)
        first = game.type("yes").events[-2]
    assert first.values["steps"][0].reason is Reason.FOUND_ALL
    assert game.mumble("go on").events[0] == Like(reasons.StepTold)


@pytest.mark.parametrize("way", ["journey", "race the mouse", "survival"])
def test_a_save_from_before_the_code_was_shown_earns_nothing(way):
    game = Sitting.ranked()
    game.type(way, "save", "give up", "yes", "open save one")
    assert endings.Notice.SHOWN_BEFORE in game.type(game.secret).events
    game.type("give up", "yes")
    earned = stored()
    assert (earned.stars, earned.trophies, earned.best_run) == ((), frozenset(), 0)
