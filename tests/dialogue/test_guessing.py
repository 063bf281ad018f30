import pytest

from tests.support.events import YOUR_GUESS, Like
from tests.support.sitting import Sitting
from voicemind.core.rules import PRESETS, Flaw, Rules, RulesLimit
from voicemind.core.scoring import Feedback, Row
from voicemind.dialogue.events import Prompt
from voicemind.dialogue.features.board import drafts, guessing, review
from voicemind.dialogue.features.play import endings, games, variants
from voicemind.dialogue.features.starting import launch
from voicemind.dialogue.features.talk import conversation, doubts, learning
from voicemind.dialogue.features.voice import listening
from voicemind.dialogue.inputs import ModelFailed, ModelFetched, Signal
from voicemind.dialogue.intents import Unusable
from voicemind.faults import Fault
from voicemind.settings import Mode, Randomness, RecogniserName


def test_a_game_from_greeting_to_win():
    game = Sitting("1123")
    assert game.greeting.events == [
        launch.Notice.WELCOME,
        games.GameStarted(same_rules=False),
        YOUR_GUESS,
    ]
    assert game.say("2 3 2 1").events == [
        drafts.ReadBack("2321"),
        Like(guessing.Scored, feedback=Feedback(1, 2), number=1, explain=False, was_read_back=True),
    ]
    assert game.type("1123").events == [
        Like(guessing.Scored, row=Row("1123", Feedback(4, 0)), was_read_back=False),
        Like(endings.Won, guesses=2, puzzle=False),
        games.AnotherGame(),
    ]
    assert game.say("yes").events == [games.GameStarted(same_rules=True), YOUR_GUESS]
    assert game.game.rows == ()


def test_a_loss_reveals_the_secret():
    game = Sitting(rules=Rules(attempts=1))
    assert game.type("0000").events[-2:] == [
        Like(
            endings.Lost,
            secret="1234",
            ending=endings.Ending.OUT_OF_ATTEMPTS,
            rules=Rules(attempts=1),
        ),
        games.AnotherGame(),
    ]
    assert Unusable.NOT_NOW in game.type("1234").events


def test_giving_up_and_leaving_a_begun_game_are_confirmed():
    game = Sitting()
    game.type("0000")
    assert game.type("new game").events == [games.LeaveForNewGame(PRESETS["standard"])]
    assert game.type("no", "give up").events == [endings.GiveUp()]
    assert game.type("yes").events == [
        endings.Lost("1234", endings.Ending.GAVE_UP),
        games.AnotherGame(),
    ]


def test_only_a_spoken_quit_is_confirmed():
    spoken, typed = Sitting(), Sitting()
    assert spoken.say("quit").events == [variants.Quit()]
    assert not spoken.state.leaving
    assert spoken.say("yes").events == typed.type("quit").events == [variants.Notice.GOODBYE]
    assert spoken.state.leaving and typed.state.leaving


@pytest.mark.parametrize(
    ("rules", "line", "answer"),
    [
        ("standard", "123", [review.Refused("123", Flaw.LENGTH)]),
        ("standard", "1", [review.Refused("1", Flaw.LENGTH)]),
        ("standard", "1" * 900, [review.Refused("1" * 900, Flaw.LENGTH)]),
        ("standard", "1239", [review.Refused("1239", Flaw.RANGE)]),
        ("standard", "12a4", [Like(Unusable.STRAY, rules=PRESETS["standard"])]),
        ("standard", "x" * 1001, [Unusable.TOO_LONG]),
        ("bulls", "1231", [review.Refused("1231", Flaw.REPEAT)]),
        ("number", "012", [Like(review.Refused, flaw=Flaw.LEADING_ZERO)]),
        ("colours", "rgbp", [Unusable.PURPLE_OR_PINK]),
    ],
)
def test_a_bad_guess_names_its_cause_and_costs_nothing(rules, line, answer):
    game = Sitting.ranked(rules)
    assert game.type(line).events == answer
    assert (game.game.rows, game.state.activity.draft.pegs) == ((), "")


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("way", ["type", "say"])
def test_every_preset_is_won_by_following_hints(preset, way):
    game = Sitting.ranked()
    give = getattr(game, way)
    give(f"play {preset}")
    assert game.game.rules == PRESETS[preset]
    while not game.game.over:
        while give("hint").events[-1] != Like(drafts.SendDraft):
            pass
        give("yes")
    assert game.game.game.won


def test_colours_and_numbers_are_said_in_their_own_way():
    assert Sitting("4337", "colours").say("red blue pink pink").events[0] == Like(
        drafts.ReadBack, code="4377", rules=PRESETS["colours"]
    )
    assert (
        Like(endings.Won, puzzle=False)
        in Sitting("543", "number").say("five hundred forty three").events
    )


def test_custom_rules_by_voice():
    game = Sitting()
    answer = game.say("five digits", "no repeats", "twelve attempts")
    assert (
        Like(games.GameStarted, same_rules=False, rules=Rules(5, attempts=12, repeats=False))
        in answer.events
    )
    assert game.say("four symbols").events[0] == variants.RulesRefused(RulesLimit.TOO_FEW_SYMBOLS)
    assert game.game.rules == Rules(5, 8, 12, repeats=False)


def test_an_unsure_guess_is_confirmed_and_the_right_code_replaces_it():
    game = Sitting()
    assert game.mumble("1 2 3 5").events == [drafts.ConfirmGuess("1235")]
    assert game.say("attempts left").events == [
        variants.AttemptsLeft(attempts=10),
        Prompt.YES_OR_NO,
        drafts.ConfirmGuess("1235"),
    ]
    assert game.say("no 1 2 3 6").events[:2] == [
        drafts.ReadBack("1236"),
        Like(guessing.Scored, feedback=Feedback(3, 0)),
    ]
    assert game.game.game.guesses == ("1236",)


def test_an_unsure_yes_or_command_is_confirmed():
    game = Sitting()
    game.mumble("1 2 3 5")
    assert game.mumble("yes").events == [Like(doubts.WasThatYes)]
    assert game.mumble("yes").events[0] == Like(guessing.Scored, guess="1235", was_read_back=False)
    assert game.mumble("hint").events == [Like(doubts.ConfirmCommand, heard="hint")]
    game.say("no")
    assert game.game.hints == 0


def test_always_confirm_holds_for_speech_alone():
    game = Sitting(confirm_always=True)
    assert game.say("0 0 0 0").events == [drafts.ConfirmGuess("0000")]
    assert game.type("1111").events[0] == Like(guessing.Scored, guess="1111", was_read_back=False)


def test_a_code_in_pieces_is_mended_joined_and_confirmed():
    game = Sitting()
    assert game.say("one two", "seven").events == [drafts.DraftTold("127", drafts.DraftNews.PIECE)]
    assert game.say("five six").events[-1] == Like(review.Refused, drafted=3)
    assert game.say("delete", "three four").events == [drafts.ConfirmGuess("1234")]
    assert Like(endings.Won, puzzle=False) in game.say("yes").events


def test_a_stale_piece_is_dropped_aloud():
    game = Sitting()
    game.say("one two")
    assert game.wait(29).events == []
    assert game.wait(1).events == [drafts.DraftTold("12", drafts.DraftNews.DROPPED)]
    assert game.say("three four").events[0] == drafts.DraftTold("34", drafts.DraftNews.PIECE)


def test_two_failures_bring_an_offer_of_one_digit_at_a_time():
    game = Sitting()
    game.mumble("1 1 1 1")
    assert game.say("no").events == [drafts.Notice.SAY_IT_AGAIN]
    assert game.feed(Signal.MISSED).events == [
        listening.Notice.MISSED_SOFTLY,
        listening.OfferOneAtATime(),
    ]
    assert game.say("yes", "one", "two").events == [
        Like(drafts.DraftTold, code="12", news=drafts.DraftNews.PIECE, one_at_a_time=True)
    ]
    assert game.say("three", "four").events == [drafts.ConfirmGuess("1234")]


def test_a_run_of_doubts_brings_one_offer_of_the_stronger_recogniser():
    game = Sitting(megabytes=290)
    answers = []
    for digit in "012345":
        game.mumble(digit * 4)
        answers.append(game.say("yes"))
    assert [answer.has(listening.OfferModel(megabytes=290)) for answer in answers] == [
        0,
        0,
        0,
        1,
        0,
        0,
    ]
    assert game.say("better hearing", "yes").events[0] == listening.Notice.DOWNLOAD_STARTED
    assert (
        listening.DownloadFailed(RecogniserName.WHISPER)
        in game.feed(ModelFailed(RecogniserName.WHISPER)).events
    )
    game.say("better hearing", "yes")
    assert (
        listening.DownloadDone(RecogniserName.WHISPER)
        in game.feed(ModelFetched(RecogniserName.WHISPER)).events
    )
    assert game.jobs.downloads == 2


def test_chatter_gets_no_answer_and_sleep_closes_only_the_ears():
    game = Sitting()
    assert game.say("I want to go for a walk").events == []
    game.say("go to sleep")
    assert game.say("0 0 0 0") == game.say("quit") == ""
    assert game.feed(Fault.STOOD_STILL).events == []
    assert game.type("1111").events[0] == Like(guessing.Scored, guess="1111", was_read_back=False)
    assert game.say("wake up").events == [listening.Notice.AWAKE, YOUR_GUESS]


def test_neither_an_empty_line_nor_a_late_yes_spends_an_attempt():
    game = Sitting()
    game.mumble("0 0 0 0")
    assert game.type("").events == [Prompt.YES_OR_NO, drafts.ConfirmGuess("0000")]
    assert game.wait(30).events == [conversation.Notice.LAPSED, YOUR_GUESS]
    assert (game.say("yes"), game.game.rows) == ("", ())


def test_a_question_waits_for_a_player_who_types():
    game = Sitting(mode=Mode.READER)
    game.type("give up")
    game.wait(60)
    assert game.type("yes").events[0] == Like(endings.Lost)


def test_an_online_secret_is_drawn_as_late_as_it_can_be():
    game = Sitting.ranked("expert", randomness=Randomness.RANDOM_ORG)
    dealt = game.secret
    game.type("00000000")
    drawn = game.secret
    game.type("11111111")
    assert dealt != drawn == game.secret


def test_sounds_are_learnt_in_one_go_or_one_at_a_time_beside_a_screen_reader():
    assert Sitting().say("learn sounds").events[-2:] == [
        learning.CueMeaning.WIN,
        learning.CueMeaning.LOSS,
    ]
    game = Sitting(mode=Mode.READER)
    assert game.type("learn sounds").events[0] == learning.Notice.CUES_ARE_OFF
    assert game.type("sounds on", "learn sounds", "more").events[:2] == [
        learning.CueMeaning.HEARD,
        Prompt.MORE_ON_REQUEST,
    ]
