"""What is known, hints and their reasons, and the review. The solver's tests prove the steps."""

from dataclasses import replace

import pytest

from tests.support.events import YOUR_GUESS, Like
from tests.support.sitting import Sitting
from voicemind.core.claims import Contains
from voicemind.core.game import Game
from voicemind.core.rules import Rules
from voicemind.core.scoring import Feedback, Row
from voicemind.dialogue.features.board import drafts, review
from voicemind.dialogue.features.coaching import coach, hints, knowing, ladder, reasons
from voicemind.dialogue.features.play import endings, games
from voicemind.dialogue.features.starting import practice
from voicemind.dialogue.features.talk import conversation, explaining
from voicemind.dialogue.inputs import Opened
from voicemind.dialogue.records import Play
from voicemind.solver.results import Candidates, Presence, Reason, Step

ROWS = ("0123", "4455", "1045")  # Against 2041, which they leave among a few codes.


def ranked(*guesses, secret="2041", **more):
    game = Sitting.ranked()
    game.feed(Opened(Play("ranked", Game(Rules(), secret, guesses), **more)))
    return game


def steps(game, word="why"):
    told = [game.say("why")]
    while told[-1].events[-1] == reasons.NextStep():
        told.append(game.say(word))
    return told


def test_what_is_known_comes_from_single_rows_hints_and_notes():
    game = Sitting("1234")
    assert game.type("what do I know so far?").events == [Like(knowing.Known, only_together=False)]
    assert game.type("5566", "seven is in", "five is in", "what do I know").events == [
        Like(knowing.Known, absent=("5", "6"), notes=(Contains("7"),), wrong_notes=(Contains("5"),))
    ]
    game.type("forget my notes", "1325", "hint")
    assert game.type("what do I know").events[0] == Like(
        knowing.Known, present=("1", "2", "3"), absent=("5", "6")
    )
    assert game.game.hints == 1


def test_what_one_row_shows_is_free_and_so_is_its_reason():
    game = ranked("5566")
    assert game.say("is there a five").events == [knowing.Found(Presence("5", present=False))]
    assert (
        Like(
            reasons.StepTold,
            steps=(Step(Reason.FOUND_ALL, (Contains("5", present=False),), (1,)),),
            board=(Row("5566", Feedback(0, 0)),),
            index=0,
        )
        in game.say("why").events
    )
    assert game.say("where can six go").events == [Like(knowing.Found, digit="6", in_part=False)]
    assert game.say("what could position one be").events == [
        knowing.Found(Candidates(1, ("0", "1", "2", "3", "4", "7")))
    ]
    assert game.say("seven is in", "is there a seven").events == [
        Like(knowing.Found, digit="7"),
        knowing.NotesRecalled((Contains("7"),)),
    ]
    assert game.say("which ones").events[-1] == knowing.Notice.TOO_MANY_TO_LIST
    assert game.game.hints == 0


def test_new_reasoning_is_a_hint_and_is_asked_about_first():
    game = ranked(*ROWS)
    assert game.say("is there a seven").events[-1] == Like(knowing.PayForAnswer)
    assert (game.say("no"), game.game.hints) == ("All right. Your guess?", 0)
    assert game.say("is there a seven", "yes").events == [
        knowing.Found(Presence("7", present=False))
    ]
    assert game.say("is there a seven").events == [knowing.Found(Presence("7", present=False))]
    assert game.say("last hint").events == [
        Like(hints.HintRecalled, claims=(Contains("7", present=False),))
    ]
    assert game.game.hints == 1
    assert game.type("2041").events[-2:] == [
        Like(endings.Won, points=120, hints=1, puzzle=False),
        games.AnotherGame(),
    ]


def test_the_last_few_codes_are_paid_for_once():
    game = ranked(*ROWS)
    assert Like(knowing.PayForAnswer) in game.say("which ones").events
    listed = game.say("yes")
    assert Like(knowing.Found) in listed.events
    again = Sitting.ranked()
    assert again.say("which ones") == listed
    assert again.say("last hint").endswith(listed)
    assert again.say("why").events[0] == reasons.Notice.ONLY_THOSE_FIT
    assert again.game.hints == 1


def test_the_cost_is_told_once_to_each_player_before_their_first_hint():
    game = ranked(*ROWS)
    assert game.say("hint").events == [Like(hints.PayForHint)]
    assert game.game.hints == 0
    assert game.say("hint").events[0] == Like(ladder.LookAt)
    assert Sitting.ranked("easy").say("hint").events[0] == Like(hints.Suggested)
    assert game.type("new player Ann", "suggest a guess").events[0] == Like(hints.PayForHint)
    assert game.type("yes").events[0] == Like(hints.Suggested)


def test_a_hint_and_its_reason_outlast_later_rows_and_a_restart():
    game = Sitting("2041")
    game.type(*ROWS)
    hint = game.say("hint", "hint", "hint").removesuffix(" Say why to hear the reason.")
    reason = steps(game)
    assert steps(game) == reason, "it starts again"
    assert game.type("7777", "why").events[0] == Like(
        explaining.ScoreExplained, number=4, guess="7777"
    )
    game = Sitting.ranked()
    assert game.say("last hint").split()[5:8] == hint.split()[:3]
    assert steps(game) == reason
    assert game.game.hints == 1


@pytest.mark.parametrize("word", ["why", "yes", "go on", "more", "next step", "next"])
def test_each_step_waits_and_can_be_repeated(word):
    game = Sitting("2041")
    game.type(*ROWS, "where can two go")
    first = game.say("why")
    assert first.events[-1] == reasons.NextStep() and game.say("repeat") == first
    assert game.say("row one").events[0] == Like(review.RowRead, number=1, guess="0123")
    assert (second := game.say(word)) not in (first, "")
    assert (
        Like(
            reasons.StepTold,
            board=(
                Row("0123", Feedback(0, 3)),
                Row("4455", Feedback(0, 1)),
                Row("1045", Feedback(2, 1)),
            ),
            index=1,
        )
        in second.events
    )
    assert (game.game.hints, len(game.game.rows)) == (1, 3)


def test_a_guess_is_suggested_once_for_the_same_rows():
    game = Sitting("1234")
    suggestion = game.say("5566", "hint").events[1:]
    assert suggestion[0].values["guess"] == game.state.activity.draft.pegs
    assert suggestion[1:] == [Like(drafts.SendDraft)]
    assert [game.say(words).events for words in ("hint", "suggest a guess")] == [suggestion] * 2
    assert game.say("why").events[0] == Like(hints.GuessExplained, codes=1296)
    again = Sitting.ranked()
    assert (again.say("hint").events, again.game.hints) == (suggestion, 1)


def test_a_hint_from_the_first_release_is_repeated_and_explained():
    game = ranked("5566", hints=1, hinted=(Contains("5", False),))
    assert game.say("last hint").events == [
        Like(hints.HintRecalled, claims=(Contains("5", present=False),), guess="")
    ]
    assert (
        Like(
            reasons.StepTold,
            steps=(Step(Reason.FOUND_ALL, (Contains("5", present=False),), (1,)),),
            board=(Row("5566", Feedback(0, 0)),),
            index=0,
        )
        in game.say("why").events
    )


def test_a_hint_of_several_facts_is_one_hint_in_an_earlier_copy_too():
    game = ranked("5566", "1325", secret="1234")
    assert game.type("save", "hint", "yes", "hint", "hint").events[0] == Like(
        ladder.FactTold, claims=(Contains("1"), Contains("2"), Contains("3"))
    )
    assert (
        Like(endings.AllCopiesCounted, guesses=3, hints=1)
        in game.type("open save one", "yes", "1234").events
    )


def test_the_coach_says_the_same_whatever_the_secret():
    def advice(secret):
        sitting = Sitting(secret)
        sitting.type("5566", "1325")
        asked = ("how many are left", "hint", "why", "where can two go", "hint", "suggest a guess")
        return list(map(sitting.say, asked))

    assert advice("1234") == advice("1237")


def test_stop_cancels_thinking():
    game = Sitting("1234")
    game.jobs.held = []
    game.say("hint")
    assert game.say("stop").events == [conversation.Notice.STOPPED_THINKING]
    game.jobs.release()
    assert (game.feed(None), game.game.hints) == ("", 0)


def test_review_names_a_guess_that_a_row_had_ruled_out():
    game = Sitting("1234")
    assert (
        Like(coach.Reviewed, earlier=1, claim=Contains("5", present=False))
        in game.type("5566", "1325", "1234", "review").events
    )
    assert game.type("more").events[0] == coach.Narrowed(number=1, guess="5566", count=1296)


def test_the_computer_s_own_game_is_reviewed_row_by_row():
    game = Sitting.ranked(replace(Rules(), attempts=1))
    assert Like(coach.Narrowed) in game.say("you guess", "none", "review").events


def test_the_practice_shows_a_repeat_and_has_each_tool_tried():
    game = Sitting("1234")
    assert game.say("practice", "1 4 5", "3 5 6").events[-1] == Like(
        practice.TryThis, code="221", rules=Rules(3, 6, lowest=1)
    )
    lesson = game.say("2 2 1")
    assert (
        Like(practice.Explained) in lesson.events
        and lesson.events[-1] == practice.Notice.TRY_HISTORY
    )
    assert game.say("what do I do now").events[-1] == practice.Notice.TRY_HISTORY
    assert game.say("history").events[-1] == practice.Notice.TRY_WHAT_I_KNOW
    assert game.say("what do I know").events[-1] == practice.Notice.TRY_COULD_IT_BE
    assert game.say("could it be 3 5").events[-2:] == [practice.Notice.TOOLS_ARE_FREE, YOUR_GUESS]
    assert games.Notice.PRACTICE_ENDS in game.say(game.secret).events


def test_an_unsure_why_in_a_puzzle_is_asked_about_before_it_costs_a_hint():
    game = Sitting()
    game.type("puzzle")
    game.mumble("why")
    assert (type(game.state.question).__name__, game.game.hints) == ("ConfirmCommand", 0)
    game.say("yes")
    assert game.game.hints == 1
