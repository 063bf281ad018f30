import pytest

from tests.support.sitting import Sitting
from voicemind.core.rules import PRESETS, Rules
from voicemind.dialogue.inputs import Signal
from voicemind.faults import Fault
from voicemind.settings import Mode, Randomness


def test_a_game_from_greeting_to_win():
    game = Sitting("1123")
    assert game.greeting == (
        "Welcome to VoiceMind. Find my code: four digits from 0 to 7, repeats allowed, "
        "in ten attempts. Your guess?"
    )
    assert game.say("2 3 2 1") == "2 3 2 1. One well placed, two misplaced. Nine left."
    assert game.type("1123") == "1 1 2 3. Four well placed. You win, in two guesses! Another game?"
    assert game.say("yes") == "New game. Your guess?"
    assert game.game.rows == ()


def test_a_loss_reveals_the_secret():
    game = Sitting(rules=Rules(attempts=1))
    assert game.type("0000").endswith("No attempts left. The code was 1 2 3 4. Another game?")
    assert "This game is over" in game.type("1234")


def test_giving_up_and_leaving_a_begun_game_are_confirmed():
    game = Sitting()
    game.type("0000")
    assert (
        game.type("new game")
        == "This game will stay in your saves. Leave it, and start a new game?"
    )
    assert game.type("no", "give up") == "Give up, and hear the code?"
    assert game.type("yes") == "The code was 1 2 3 4. Another game?"


def test_only_a_spoken_quit_is_confirmed():
    spoken, typed = Sitting(), Sitting()
    assert spoken.say("quit") == "Do you want to quit?"
    assert not spoken.state.leaving
    assert spoken.say("yes") == typed.type("quit") == "Goodbye."
    assert spoken.state.leaving and typed.state.leaving


@pytest.mark.parametrize(
    ("rules", "line", "answer"),
    [
        ("standard", "123", "That is three digits, 1 2 3. I need four."),
        ("standard", "1", "That is one digit, 1. I need four."),
        ("standard", "1" * 900, "That is 900 digits. I need four."),
        ("standard", "1239", "9 is out of range. Use 0 to 7."),
        ("standard", "12a4", "Part of that is not a digit. Give four digits, or type help."),
        ("standard", "x" * 1001, "That line is too long. The limit is a thousand characters."),
        ("bulls", "1231", "1 is repeated, and this game has no repeats."),
        ("number", "012", "A number cannot start with zero."),
        ("colours", "rgbp", "P could be purple or pink. Type P U, or P I."),
    ],
)
def test_a_bad_guess_names_its_cause_and_costs_nothing(rules, line, answer):
    game = Sitting.ranked(rules)
    assert game.type(line) == answer
    assert (game.game.rows, game.state.activity.draft.pegs) == ((), "")


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("way", ["type", "say"])
def test_every_preset_is_won_by_following_hints(preset, way):
    game = Sitting.ranked()
    give = getattr(game, way)
    give(f"play {preset}")
    assert game.game.rules == PRESETS[preset]
    while not game.game.over:
        while not give("hint").endswith("Send it?"):
            pass
        give("yes")
    assert game.game.game.won


def test_colours_and_numbers_are_said_in_their_own_way():
    assert Sitting("4337", "colours").say("red blue pink pink").startswith("Red, blue, pink, pink.")
    assert "You win" in Sitting("543", "number").say("five hundred forty three")


def test_custom_rules_by_voice():
    game = Sitting()
    answer = game.say("five digits", "no repeats", "twelve attempts")
    assert "five digits from 0 to 7, no repeats, in twelve attempts" in answer
    assert game.say("four symbols").startswith("With no repeats, that code needs more symbols.")
    assert game.game.rules == Rules(5, 8, 12, repeats=False)


def test_an_unsure_guess_is_confirmed_and_the_right_code_replaces_it():
    game = Sitting()
    assert game.mumble("1 2 3 5") == "Did you say 1 2 3 5?"
    assert (
        game.say("attempts left")
        == "Ten attempts left. This is guess one. Say yes or no. Did you say 1 2 3 5?"
    )
    assert game.say("no 1 2 3 6").startswith("1 2 3 6. Three well placed")
    assert game.game.game.guesses == ("1236",)


def test_an_unsure_yes_or_command_is_confirmed():
    game = Sitting()
    game.mumble("1 2 3 5")
    assert game.mumble("yes") == "Was that a yes?"
    assert game.mumble("yes").startswith("1 2 3 5.")
    assert game.mumble("hint") == "Did you say hint?"
    game.say("no")
    assert game.game.hints == 0


def test_always_confirm_holds_for_speech_alone():
    game = Sitting(confirm_always=True)
    assert game.say("0 0 0 0") == "Did you say 0 0 0 0?"
    assert game.type("1111").startswith("1 1 1 1.")


def test_a_code_in_pieces_is_mended_joined_and_confirmed():
    game = Sitting()
    assert (
        game.say("one two", "seven") == "I heard three digits, 1 2 7. Say one more, or say clear."
    )
    assert game.say("five six").endswith("I still have your first three digits.")
    assert game.say("delete", "three four") == "Did you say 1 2 3 4?"
    assert "You win" in game.say("yes")


def test_a_stale_piece_is_dropped_aloud():
    game = Sitting()
    game.say("one two")
    assert game.wait(29) == ""
    assert game.wait(1) == "I dropped the unfinished 1 2."
    assert game.say("three four").startswith("I heard two digits, 3 4.")


def test_two_failures_bring_an_offer_of_one_digit_at_a_time():
    game = Sitting()
    game.mumble("1 1 1 1")
    assert game.say("no") == "Say it again."
    assert game.feed(Signal.MISSED) == "I did not catch that. Shall we try one digit at a time?"
    assert game.say("yes", "one", "two") == "1 2. Next?"
    assert game.say("three", "four") == "Did you say 1 2 3 4?"


def test_a_run_of_doubts_brings_one_offer_of_the_stronger_recogniser():
    game = Sitting(megabytes=290)
    answers = []
    for digit in "012345":
        game.mumble(digit * 4)
        answers.append(game.say("yes"))
    assert ["290 megabytes" in answer for answer in answers] == [0, 0, 0, 1, 0, 0]
    assert game.say("better hearing", "yes").startswith("Downloading.")
    assert "download failed" in game.feed(Signal.MODEL_FAILED)
    game.say("better hearing", "yes")
    assert "from now on" in game.feed(Signal.MODEL_FETCHED)
    assert game.jobs.downloads == 2


def test_chatter_gets_no_answer_and_sleep_closes_only_the_ears():
    game = Sitting()
    assert game.say("I want to go for a walk") == ""
    game.say("go to sleep")
    assert game.say("0 0 0 0") == game.say("quit") == ""
    assert game.feed(Fault.STOOD_STILL) == ""
    assert game.type("1111").startswith("1 1 1 1.")
    assert game.say("wake up") == "Awake. Your guess?"


@pytest.mark.parametrize(
    ("verbosity", "spoken"),
    [
        ("terse", "1 3 2 7. One and two."),
        ("tones only", "1 3 2 7."),
        (
            "beginner",
            "1 3 2 7. One well placed, so in the right position. "
            "Two misplaced, so in the code but somewhere else. Nine attempts left.",
        ),
    ],
)
def test_verbosity(verbosity, spoken):
    game = Sitting()
    game.say(verbosity, "1 3 2 7")
    assert " ".join(each.spoken for each in game.utterances[-2:]).strip() == spoken


def test_neither_an_empty_line_nor_a_late_yes_spends_an_attempt():
    game = Sitting()
    game.mumble("0 0 0 0")
    assert game.type("") == "Say yes or no. Did you say 0 0 0 0?"
    assert game.wait(30) == "I heard no answer, so I did nothing. Your guess?"
    assert (game.say("yes"), game.game.rows) == ("", ())


def test_a_question_waits_for_a_player_who_types():
    game = Sitting(mode=Mode.READER)
    game.type("give up")
    game.wait(60)
    assert game.type("yes").startswith("The code was")


def test_an_online_secret_is_drawn_as_late_as_it_can_be():
    game = Sitting.ranked("expert", randomness=Randomness.RANDOM_ORG)
    dealt = game.secret
    game.type("00000000")
    drawn = game.secret
    game.type("11111111")
    assert dealt != drawn == game.secret


def test_sounds_are_learnt_in_one_go_or_one_at_a_time_beside_a_screen_reader():
    assert Sitting().say("learn sounds").endswith("You win. You lose.")
    game = Sitting(mode=Mode.READER)
    assert game.type("learn sounds").startswith("The cues are off.")
    assert game.type("sounds on", "learn sounds", "more").startswith("I heard you. Type more")
