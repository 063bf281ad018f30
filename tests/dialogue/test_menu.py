"""The menu, by the keys of a terminal and by voice."""

import pytest

from tests.support.menus import choices, choose, press
from tests.support.sitting import Sitting
from voicemind.core.challenge import challenge_number
from voicemind.core.rules import PRESETS
from voicemind.dialogue.commands import Key
from voicemind.dialogue.intents import Do
from voicemind.frontends.keys import EditKey, Keystroke
from voicemind.frontends.view import View
from voicemind.packs import load

HOW_TO_MOVE = "Up and Down move, Enter chooses, and Escape goes back."


def test_the_keys_move_say_the_place_and_go_back():
    game = Sitting()
    assert press(game, Key.TAB) == f"Menu. Make a guess, one of eleven. {HOW_TO_MOVE}"
    assert press(game, Key.UP) == "Quit, eleven of eleven."
    assert press(game, "s") == "Saves, seven of eleven."
    assert press(game, "S") == "Settings, nine of eleven."
    assert press(game, "z") == "No choice starts with that."
    assert press(game, Key.RIGHT) == "Settings. Speech, one of five."
    assert press(game, Key.END) == "All settings, five of five."
    assert press(game, Key.ESCAPE) == "Menu. Settings, nine of eleven."
    assert press(game, Key.HOME, Key.ESCAPE) == "Menu closed. Your guess?"
    assert press(game, Key.UP) == "No guesses yet."
    assert press(game, EditKey.ENTER) == "Menu. Make a guess, one of eleven."


def test_the_menu_takes_a_player_s_own_words():
    game = Sitting()
    assert game.say("could you show me the menu").startswith("Menu. Make a guess")
    assert game.say("what else", "the next one please") == "Hint, three of eleven."
    assert game.say("the one before") == game.say("go down", "go back one")
    assert game.say("I'll take the seventh one") == "Saves. Save game, one of five."
    assert game.say("take me back") == "Menu. Saves, seven of eleven."
    assert game.say("yes, that one") == "Saves. Save game, one of five."
    assert game.say("get me out of the menu") == "Menu closed. Your guess?"


def test_a_costly_choice_in_own_words_is_asked_about():
    game = Sitting()
    assert game.say("menu", "the third one").startswith("Hint. Are you sure?")
    assert game.game.hints == 0


def test_with_the_menu_closed_the_same_words_are_about_rows():
    game = Sitting()
    game.type("1234", "5670")
    assert "Row one was 1 2 3 4" in game.say("the first one")


def test_by_voice_and_a_doubtful_choice_is_asked_about():
    game = Sitting()
    assert game.say("menu").endswith("Say next, previous, choose, or back.")
    assert game.say("next", "next") == "Hint, three of eleven."
    assert game.mumble("choose").startswith("Hint. Are you sure? No, one of")
    assert game.game.hints == 0
    game.say("no", "menu")
    assert game.say("choice one") == "Position one. 0."
    assert game.say("go back").startswith("Menu. Make a guess")
    assert game.say("saves") == "Saves. Save game, one of five."
    assert game.say("notes") == "There is no such choice. Save game, one of five."
    assert game.say("rules").startswith("The code is")
    assert game.say("next") == "No guesses yet."


def test_a_guess_is_made_digit_by_digit_and_only_send_plays_it():
    game = Sitting()
    assert choose(game, "Make a guess", "1", "2") == "Position three. 0."
    assert press(game, Key.LEFT) == "Position two. 2."
    assert press(game, "3", Key.RIGHT, Key.UP) == "7."
    assert choose(game, "2", "4") == "1 3 2 4. Send it, one of four."
    assert (game.state.activity.draft.pegs, game.game.rows) == ("1324", ())
    assert choose(game, "Send") == "1 3 2 4. Two well placed, two misplaced. Nine left."
    assert press(game, Key.TAB, Key.DOWN, Key.F2).startswith("1 3 2 4. Two well")


def test_a_code_that_is_only_tested_is_not_sent_by_the_next_enter():
    game = Sitting()
    game.type("5566")
    choose(game, "This game", "Coach", "Test a code", *"5123")
    assert press(game, EditKey.ENTER).startswith("No")
    assert len(game.game.rows) == 1


@pytest.mark.parametrize(
    ("preset", "start", "offered"),
    [("bulls", ["4"], list("012356789")), ("number", [], list("123456789"))],
)
def test_only_digits_that_keep_the_code_legal_are_offered(preset, start, offered):
    game = Sitting.ranked(preset)
    choose(game, "Make a guess", *start)
    assert choices(game) == offered


def test_a_question_is_a_menu_and_one_press_too_many_costs_nothing():
    game = Sitting()
    answer = choose(game, "This game", "Basics", "Give up")
    assert answer == "Give up, and hear the code? No, one of four."
    assert press(game, EditKey.ENTER) == "All right. Your guess?"
    game.type("give up")
    assert press(game, EditKey.ENTER) == "Give up, and hear the code? No, one of four."
    assert press(game, "y", EditKey.ENTER).endswith("Another game? Yes, one of fourteen.")


def test_saves_and_players_are_picked_from_their_lists():
    game = Sitting()
    game.type("5566", "save as tea", "7777", "new player Ann")
    assert choose(game, "Players", "Switch player") == "Which player? Player one. One of one."
    press(game, EditKey.ENTER)
    assert choose(game, "Saves", "Open a save", "Save one: tea").startswith("This game will stay")
    assert "Row one was 5 5 6 6" in choose(game, "Yes")


def test_a_device_or_a_value_is_picked_and_the_menu_stays_for_another():
    game = Sitting()
    assert (
        choose(game, "Settings", "Speech", "Speaker") == "Speaker. Default, chosen, one of three."
    )
    assert choose(game, "USB") == "I use the speaker called USB headset."
    assert press(game, Key.UP, Key.DOWN) == "USB headset, chosen, three of three."
    press(game, Key.TAB)
    assert (
        choose(game, "Settings", "All settings", "Speech", "Speed of speech: 200")
        == "Speed of speech. 200, chosen."
    )
    press(game, Key.DOWN, EditKey.ENTER)
    assert (game.settings.rate, game.settings.speaker) == (225, "USB headset")
    assert press(game, Key.ESCAPE).startswith("Speech. Speed of speech: 225,")


def test_escape_stops_the_search_for_devices():
    game = Sitting()
    game.jobs.held = []
    choose(game, "Settings", "Speech", "Speaker")
    assert press(game, Key.ESCAPE).startswith("I stopped thinking.")


def test_a_name_and_a_challenge_number_can_be_given():
    game = Sitting()
    choose(game, "Saves", "Save as")
    assert choose(game, "Spell", "J", "O", "That is all") == "Saved as Jo, number one."
    choose(game, "Other games", "Challenges", "Play a challenge")
    choose(game, "Give the number", *challenge_number(PRESETS["standard"], "7654"))
    assert game.secret == "7654"


def test_scores_are_given_and_mended():
    game = Sitting()
    assert (
        choose(game, "Other games", "Code maker", "You guess").count("Give the score, one of") == 1
    )
    choose(game, "Give the score", "1", "0")
    choose(game, "Mend a score", "1", "0", "2")
    assert game.game.rows[0].feedback == (0, 2)


def test_a_match_is_played_and_its_secret_is_kept():
    game = Sitting()
    choose(game, "Other games", "Games", "Two players")
    start = len(game.utterances)
    assert choose(game, "Make the code aloud", *"7654").startswith("Your secret. Send it")
    assert not any(
        set(each.text) & set("7654") for each in game.utterances[start:] if not each.private
    )
    choose(game, "Send", "Yes")
    game.type("7654", "cancel")
    assert View.of(game.state, True, load()).next_turn
    assert game.type("") == "Say two players for the next turn, or one player to end the match."
    assert choose(game, "Next turn").startswith("Player two, give your secret")


def test_the_rest_of_a_long_answer_is_the_next_choice():
    game = Sitting()
    answer = choose(game, "Help", "Learning", "Help with a topic", "Rows")
    assert "more for the rest. More, " in answer
    assert "best row" in press(game, EditKey.ENTER)


def test_the_next_step_of_the_practice_comes_first():
    game = Sitting()
    game.type("practice", "145", "356", "221")
    choose(game, "History")
    assert press(game, EditKey.ENTER).startswith("Menu. What do I know, one of")


def test_help_explains_the_choice():
    game = Sitting()
    assert "Each hint costs" in press(game, Key.TAB, "h", Key.F1)


def test_one_who_types_with_the_menu_open_gets_what_they_typed():
    game = Sitting()
    assert press(game, EditKey.ENTER, *"5566", EditKey.ENTER).startswith("5 5 6 6.")
    keys = [Key.SPACE if key == " " else key for key in "rule out 7"]
    assert "7 is not in the code" in press(game, EditKey.ENTER, *keys, EditKey.ENTER)


def test_blank_lines_that_are_piped_or_pasted_do_not_open_it():
    game = Sitting()
    assert game.type("") == game.feed(Keystroke(EditKey.ENTER, pasted=True)) == "Your guess?"


def test_a_click_on_choices_that_have_gone_does_nothing():
    game = Sitting()
    game.click(Do("menu"))
    key = View.of(game.state, True, load()).menu.key
    assert game.click(Do("menu_pick", number=1, menu_key=key)) == "Position one. 0."
    assert game.click(Do("menu_pick", number=1, menu_key=key)) == ""
    assert game.click(Do("menu_pick", number=9)) == "There is no such choice."
    assert game.click(Do("menu_close"), Do("menu_back"), Do("menu_pick", number=1)) == ""


def test_choices_do_not_outlast_the_game_that_they_were_for():
    game = Sitting(clock=True)
    game.type("5566")
    choose(game, "Make a guess", "1")
    assert "Another game? Yes, one of" in game.wait(181)
    assert "Make a guess" not in choices(game)


def test_opening_it_holds_a_guess_that_is_being_read_back():
    game = Sitting()
    game.audio.busy = True
    game.say("five five six six")
    assert press(game, Key.TAB).startswith("Did you say 5 5 6 6? No,")
    game.audio.busy = False
    game.wait(2)
    assert game.game.rows == ()
