"""The menu, by the keys of a terminal and by voice."""

import pytest

from tests.support.events import YOUR_GUESS, Like
from tests.support.menus import choices, choose, press
from tests.support.sitting import Sitting
from voicemind.core.challenge import challenge_number
from voicemind.core.claims import Contains
from voicemind.core.rules import PRESETS
from voicemind.core.scoring import Feedback, Row
from voicemind.dialogue.commands import Key, Topic
from voicemind.dialogue.events import Prompt, Told
from voicemind.dialogue.features.board import drafts, guessing, notes, review
from voicemind.dialogue.features.coaching import coach
from voicemind.dialogue.features.menus import menu
from voicemind.dialogue.features.play import endings, games, match, resuming, variants
from voicemind.dialogue.features.saves import library
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.features.talk import conversation, doubts, learning, recall
from voicemind.dialogue.intents import Do
from voicemind.dialogue.menus import Label
from voicemind.dialogue.records import Match, Player
from voicemind.dialogue.situation import Situation, Stage
from voicemind.frontends.keys import EditKey, Keystroke
from voicemind.frontends.view import View
from voicemind.packs import load
from voicemind.settings import Group, Setting

SAVES_OPENED = Like(
    menu.ChoiceRead, title=Label("section", "saves"), label=Label("command", "save"), place=(1, 5)
)


def test_the_keys_move_say_the_place_and_go_back():
    game = Sitting()
    assert press(game, Key.TAB).events == [
        Like(menu.ChoiceRead, title=Label("menu"), label=Label("make_a_guess"), place=(1, 11)),
        menu.Notice.HOW_TO_MOVE,
    ]
    assert press(game, Key.UP).events == [
        Like(menu.ChoiceRead, label=Label("command", "quit"), place=(11, 11))
    ]
    assert press(game, "s").events == [
        Like(menu.ChoiceRead, label=Label("section", "saves"), place=(7, 11))
    ]
    assert press(game, "S").events == [
        Like(menu.ChoiceRead, label=Label("section", "settings"), place=(9, 11))
    ]
    assert press(game, "z").events == [menu.Notice.NO_SUCH_LETTER]
    assert press(game, Key.RIGHT).events == [
        Like(
            menu.ChoiceRead,
            title=Label("section", "settings"),
            label=Label("topic", Topic.SPEECH),
            place=(1, 5),
        )
    ]
    assert press(game, Key.END).events == [
        Like(menu.ChoiceRead, label=Label("form", "set"), place=(5, 5))
    ]
    assert press(game, Key.ESCAPE).events == [
        Like(
            menu.ChoiceRead, title=Label("menu"), label=Label("section", "settings"), place=(9, 11)
        )
    ]
    assert press(game, Key.HOME, Key.ESCAPE).events == [menu.Notice.CLOSED, YOUR_GUESS]
    assert press(game, Key.UP).events == [review.Notice.NO_ROWS]
    assert press(game, EditKey.ENTER).events == [
        Like(menu.ChoiceRead, title=Label("menu"), label=Label("make_a_guess"), place=(1, 11))
    ]


def test_the_menu_takes_a_player_s_own_words():
    game = Sitting()
    assert game.say("could you show me the menu").events[0] == Like(
        menu.ChoiceRead, title=Label("menu"), label=Label("make_a_guess")
    )
    assert game.say("what else", "the next one please").events == [
        Like(menu.ChoiceRead, label=Label("command", "hint"), place=(3, 11))
    ]
    assert game.say("the one before") == game.say("go down", "go back one")
    assert game.say("I'll take the seventh one").events == [SAVES_OPENED]
    assert game.say("take me back").events == [
        Like(menu.ChoiceRead, title=Label("menu"), label=Label("section", "saves"), place=(7, 11))
    ]
    assert game.say("yes, that one").events == [SAVES_OPENED]
    assert game.say("get me out of the menu").events == [menu.Notice.CLOSED, YOUR_GUESS]


def test_a_costly_choice_in_own_words_is_asked_about():
    game = Sitting()
    assert game.say("menu", "the third one").events[0] == Like(
        doubts.ConfirmPick, choice=Label("command", "hint")
    )
    assert game.game.hints == 0


def test_with_the_menu_closed_the_same_words_are_about_rows():
    game = Sitting()
    game.type("1234", "5670")
    assert Like(review.RowRead, number=1, guess="1234") in game.say("the first one").events


def test_by_voice_and_a_doubtful_choice_is_asked_about():
    game = Sitting()
    assert game.say("menu").events[-1] == menu.Notice.HOW_TO_MOVE
    assert game.say("next", "next").events == [
        Like(menu.ChoiceRead, label=Label("command", "hint"), place=(3, 11))
    ]
    assert game.mumble("choose").events[:2] == [
        Like(doubts.ConfirmPick, choice=Label("command", "hint")),
        Like(menu.ChoiceRead, label=Label("command", "no")),
    ]
    assert game.game.hints == 0
    game.say("no", "menu")
    assert game.say("choice one").events == [
        Like(menu.ChoiceRead, title=Label("position", 1), label=Label("symbol", "0"))
    ]
    assert game.say("go back").events[0] == Like(
        menu.ChoiceRead, title=Label("menu"), label=Label("make_a_guess")
    )
    assert game.say("saves").events == [SAVES_OPENED]
    assert game.say("notes").events == [
        menu.Notice.NO_SUCH_CHOICE,
        Like(menu.ChoiceRead, label=Label("command", "save"), place=(1, 5)),
    ]
    assert game.say("rules").events[0] == variants.Notice.RULES
    assert game.say("next").events == [review.Notice.NO_ROWS]


def test_a_guess_is_made_digit_by_digit_and_only_send_plays_it():
    game = Sitting()
    assert choose(game, "Make a guess", "1", "2").events == [
        Like(menu.ChoiceRead, title=Label("position", 3), label=Label("symbol", "0"))
    ]
    assert press(game, Key.LEFT).events == [
        Like(menu.ChoiceRead, title=Label("position", 2), label=Label("symbol", "2"))
    ]
    assert press(game, "3", Key.RIGHT, Key.UP).events == [Like(menu.ChoiceRead)]
    assert choose(game, "2", "4").events == [
        Like(
            menu.ChoiceRead,
            title=Label("code", "1324"),
            label=Label("command", "send"),
            place=(1, 4),
        )
    ]
    assert (game.state.activity.draft.pegs, game.game.rows) == ("1324", ())
    assert choose(game, "Send").events == [guessing.Scored(Row("1324", Feedback(2, 2)), number=1)]
    assert press(game, Key.TAB, Key.DOWN, Key.F2).events[0] == recall.Again(
        Told(guessing.Scored(Row("1324", Feedback(2, 2)), number=1), Situation(PRESETS["standard"]))
    )


def test_a_code_that_is_only_tested_is_not_sent_by_the_next_enter():
    game = Sitting()
    game.type("5566")
    choose(game, "This game", "Coach", "Test a code", *"5123")
    assert press(game, EditKey.ENTER).events[0] == Like(coach.CouldNotBe)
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
    assert answer.events == [
        endings.GiveUp(),
        Like(menu.ChoiceRead, label=Label("command", "no"), place=(1, 4)),
    ]
    assert press(game, EditKey.ENTER).events == [Prompt.NEVER_MIND, YOUR_GUESS]
    game.type("give up")
    assert press(game, EditKey.ENTER).events == [
        Like(
            menu.ChoiceRead,
            title=Label("event", endings.GiveUp()),
            label=Label("command", "no"),
            place=(1, 4),
        )
    ]
    assert press(game, "y", EditKey.ENTER).events[-2:] == [
        games.AnotherGame(),
        Like(menu.ChoiceRead, label=Label("command", "yes"), place=(1, 15)),
    ]


def test_saves_and_players_are_picked_from_their_lists():
    game = Sitting()
    game.type("5566", "save as tea", "7777", "new player Ann")
    assert choose(game, "Players", "Switch player").events == [
        Like(
            menu.ChoiceRead,
            title=Label("slot", "player"),
            label=Label("player", Player(1, "Player 1")),
            place=(1, 1),
        )
    ]
    press(game, EditKey.ENTER)
    assert choose(game, "Saves", "Open a save", "Save one: tea").events[0] == Like(
        library.LeaveToOpen
    )
    assert resuming.GameResumed((Row("5566", Feedback(0, 0)),)) in choose(game, "Yes").events


def test_a_device_or_a_value_is_picked_and_the_menu_stays_for_another():
    game = Sitting()
    assert choose(game, "Settings", "Speech", "Speaker").events == [
        Like(
            menu.ChoiceRead,
            title=Label("setting", Setting.SPEAKER),
            label=Label("value", (Setting.SPEAKER, "")),
            chosen=True,
            place=(1, 3),
        )
    ]
    assert choose(game, "USB").events == [preferences.SettingTold(Setting.SPEAKER, "USB headset")]
    assert press(game, Key.UP, Key.DOWN).events == [
        Like(
            menu.ChoiceRead,
            label=Label("value", (Setting.SPEAKER, "USB headset")),
            chosen=True,
            place=(3, 3),
        )
    ]
    press(game, Key.TAB)
    assert choose(game, "Settings", "All settings", "Speech", "Speed of speech: 200").events == [
        Like(
            menu.ChoiceRead,
            title=Label("setting", Setting.RATE),
            label=Label("figure", 200),
            chosen=True,
        )
    ]
    press(game, Key.DOWN, EditKey.ENTER)
    assert (game.settings.rate, game.settings.speaker) == (225, "USB headset")
    assert press(game, Key.ESCAPE).events[0] == Like(
        menu.ChoiceRead,
        title=Label("group", Group.SPEECH),
        label=Label("setting_and_value", (Setting.RATE, 225)),
    )


def test_escape_stops_the_search_for_devices():
    game = Sitting()
    game.jobs.held = []
    choose(game, "Settings", "Speech", "Speaker")
    assert press(game, Key.ESCAPE).events[0] == conversation.Notice.STOPPED_THINKING


def test_a_name_and_a_challenge_number_can_be_given():
    game = Sitting()
    choose(game, "Saves", "Save as")
    assert choose(game, "Spell", "J", "O", "That is all").events == [
        Like(library.GameSaved, number=1, name="Jo")
    ]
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
    assert choose(game, "Make the code aloud", *"7654").events[0] == Like(
        menu.ChoiceRead, title=Label("your_secret"), label=Label("command", "send")
    )
    assert not any(
        set(each.text) & set("7654") for each in game.utterances[start:] if not each.private
    )
    choose(game, "Send", "Yes")
    game.type("7654", "cancel")
    assert View.of(game.state, True, load()).next_turn
    assert game.type("").events == [Like(Prompt.YOUR_TURN, stage=Stage.OVER, in_match=True)]
    assert choose(game, "Next turn").events[0] == match.AskSecret(Match((1,)))


def test_the_rest_of_a_long_answer_is_the_next_choice():
    game = Sitting()
    answer = choose(game, "Help", "Learning", "Help with a topic", "Rows")
    assert answer.has(Prompt.MORE_ON_REQUEST, Like(menu.ChoiceRead, label=Label("command", "more")))
    assert learning.HelpEntry("best_row") in press(game, EditKey.ENTER).events


def test_the_next_step_of_the_practice_comes_first():
    game = Sitting()
    game.type("practice", "145", "356", "221")
    choose(game, "History")
    assert press(game, EditKey.ENTER).events[0] == Like(
        menu.ChoiceRead, title=Label("menu"), label=Label("command", "what_i_know")
    )


def test_help_explains_the_choice():
    game = Sitting()
    assert Label("help", "hint") in press(game, Key.TAB, "h", Key.F1).events


def test_one_who_types_with_the_menu_open_gets_what_they_typed():
    game = Sitting()
    assert press(game, EditKey.ENTER, *"5566", EditKey.ENTER).events[0] == Like(
        guessing.Scored, guess="5566", was_read_back=False
    )
    keys = [Key.SPACE if key == " " else key for key in "rule out 7"]
    assert (
        Like(notes.Noted, claims=(Contains("7", present=False),))
        in press(game, EditKey.ENTER, *keys, EditKey.ENTER).events
    )


def test_blank_lines_that_are_piped_or_pasted_do_not_open_it():
    game = Sitting()
    assert game.type("").events == [YOUR_GUESS]
    assert game.feed(Keystroke(EditKey.ENTER, pasted=True)).events == [YOUR_GUESS]


def test_a_click_on_choices_that_have_gone_does_nothing():
    game = Sitting()
    game.click(Do("menu"))
    key = View.of(game.state, True, load()).menu.key
    assert game.click(Do("menu_pick", number=1, menu_key=key)).events == [
        Like(menu.ChoiceRead, title=Label("position", 1), label=Label("symbol", "0"))
    ]
    assert game.click(Do("menu_pick", number=1, menu_key=key)).events == []
    assert game.click(Do("menu_pick", number=9)).events == [menu.Notice.NO_SUCH_CHOICE]
    assert game.click(Do("menu_close"), Do("menu_back"), Do("menu_pick", number=1)).events == []


def test_choices_do_not_outlast_the_game_that_they_were_for():
    game = Sitting(clock=True)
    game.type("5566")
    choose(game, "Make a guess", "1")
    assert game.wait(181).has(
        games.AnotherGame(), Like(menu.ChoiceRead, label=Label("command", "yes"))
    )
    assert "Make a guess" not in choices(game)


def test_opening_it_holds_a_guess_that_is_being_read_back():
    game = Sitting()
    game.audio.busy = True
    game.say("five five six six")
    assert press(game, Key.TAB).events[0] == Like(
        menu.ChoiceRead,
        title=Label("event", drafts.ConfirmGuess("5566")),
        label=Label("command", "no"),
    )
    game.audio.busy = False
    game.wait(2)
    assert game.game.rows == ()
