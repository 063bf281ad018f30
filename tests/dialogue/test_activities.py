"""One activity at a time, and a question that never vanishes."""

import pytest

from tests.support.events import YOUR_GUESS, Like
from tests.support.sitting import Sitting
from voicemind.core.rules import Rules
from voicemind.core.scoring import Feedback, Row
from voicemind.dialogue.events import Prompt
from voicemind.dialogue.features.board import drafts, guessing
from voicemind.dialogue.features.coaching import coach
from voicemind.dialogue.features.play import endings, games
from voicemind.dialogue.features.saves import naming, players
from voicemind.dialogue.features.starting import practice
from voicemind.dialogue.features.talk import doubts
from voicemind.dialogue.intents import Do
from voicemind.dialogue.records import Player
from voicemind.dialogue.situation import Stage
from voicemind.settings import Theme


@pytest.mark.parametrize("leaving", ["break my code", "two players", "play pegs", "new game"])
def test_a_code_meant_for_the_next_game_is_not_played_in_this_one(leaving):
    game = Sitting("7777")
    *lead_in, question = game.type("0123", leaving, "1234").events
    assert lead_in == [doubts.Notice.ANSWER_FIRST, Prompt.YES_OR_NO]
    assert isinstance(question.event, games.LeaveGame)
    assert len(game.game.rows) == 1


def test_nor_is_one_that_is_set_on_the_pegs():
    game = Sitting("7777")
    game.type("0123", "break my code")
    assert (
        game.click(*(Do("set_peg", digit=digit) for digit in "1234"), Do("send")).events[0]
        == doubts.Notice.ANSWER_FIRST
    )
    assert len(game.game.rows) == 1


def test_nor_is_one_that_follows_a_stray_noise():
    game = Sitting("7777")
    game.say("0 1 2 3", "two players")
    game.mumble("hint")
    game.say("1 2 3 4")
    assert len(game.game.rows) == 1


def test_a_yes_meant_for_a_trial_answers_no_earlier_question():
    game = Sitting()
    assert game.say("give up", "speaker three").events[0] == Prompt.WITHDRAWN
    game.say("yes")
    assert not game.game.over


def test_send_it_names_the_draft_when_it_is_put_again():
    game = Sitting("7777")
    answer = game.type("0011", "could it be 2345", "could it be 0000")
    assert answer.events[-4:] == [
        Like(coach.CouldNotBe, scored=Feedback(0, 0)),
        drafts.DraftTold("2345", drafts.DraftNews.WHOLE),
        Prompt.YES_OR_NO,
        Like(drafts.SendDraft),
    ]


def test_a_spoken_piece_does_not_outlast_a_detour():
    game = Sitting()
    assert game.say("one two", "practice", "skip", "three four").events[0] == Like(
        drafts.DraftTold, news=drafts.DraftNews.PIECE
    )


def test_nor_is_one_that_follows_a_doubtful_command():
    game = Sitting("7777")
    game.mumble("break my code")
    assert game.say("1 2 3 4").events[-1] == Like(doubts.ConfirmCommand, heard="break my code")
    assert game.game.rows == ()


@pytest.mark.parametrize("aside", ["history", "how many", "saves", "dark theme", "xyzzy", "99"])
def test_a_question_is_put_again_after_an_aside(aside):
    game = Sitting()
    answer = game.type("give up", aside)
    assert answer.events[-1] == endings.GiveUp() and answer.events.count(endings.GiveUp()) == 1
    assert game.type("yes").events[0] == Like(endings.Lost)


@pytest.mark.parametrize("move", ["7777", "rule out one", "practice", "save as", "online hearing"])
def test_a_question_is_withdrawn_aloud_by_a_move(move):
    game = Sitting()
    assert game.type("give up", move).events[0] == Prompt.WITHDRAWN
    game.type("yes")
    assert not game.game.over


@pytest.mark.parametrize("detour", ["set up again", "break my code", "two players"])
def test_an_activity_that_interrupts_practice_ends_it(detour):
    game = Sitting()
    assert game.type("0000", "practice", detour).events[0] == games.Notice.PRACTICE_ENDS
    assert game.type("skip", "1235").events[0] == guessing.Scored(
        Row("1235", Feedback(3, 0)), number=2
    )


def test_naming_a_player_returns_to_the_practice():
    game = Sitting()
    assert (
        practice.Explained("123", "145")
        in game.type("practice", "change my name", "Ann", "yes", "145").events
    )


@pytest.mark.parametrize("way", ["type", "say"])
@pytest.mark.parametrize(
    "refusal", ["no thanks", "no", "never mind", "No, thank you", "cancel that"]
)
def test_a_refusal_is_not_a_name(refusal, way):
    game = Sitting()
    assert getattr(game, way)("new player", refusal).events == [Prompt.NEVER_MIND, YOUR_GUESS]
    assert game.type("players").events == [players.PlayersListed((Player(1, "Player 1"),))]


def test_a_command_typed_for_a_name_is_asked_about():
    game = Sitting()
    assert game.type("new player", "list players").events == [
        Like(naming.UseAsName, name="list players")
    ]
    assert game.type("no").events == [
        Prompt.NEVER_MIND,
        Like(Prompt.YOUR_TURN, stage=Stage.SPELLING),
    ]
    assert game.type("Easy", "yes").events[0] == players.NowPlaying(Player(2, "Easy"))


@pytest.mark.parametrize("asking", ["break my code", "two players", "save as", "set up again"])
def test_the_text_size_and_theme_can_be_changed_at_any_time(asking):
    game = Sitting()
    game.type(asking)
    stage = game.state.stage
    game.type("larger text", "dark theme")
    assert (game.settings.text_size, game.settings.theme) == (125, Theme.DARK)
    assert game.state.stage is stage


@pytest.mark.parametrize("preset", ["number", "colours", "pegs"])
def test_a_line_that_gives_every_rule_gives_exactly_that_game(preset):
    game = Sitting.ranked(preset)
    game.type("4 digits 8 symbols 12 attempts allow repeats")
    assert game.game.rules == Rules(4, 8, 12)
