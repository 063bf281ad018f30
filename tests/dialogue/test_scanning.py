"""Playing with one switch."""

import pytest

from tests.support.events import Like
from tests.support.menus import press, switch_on
from tests.support.sitting import Sitting
from voicemind.core.scoring import Feedback, Row
from voicemind.dialogue.commands import Key
from voicemind.dialogue.features.board import drafts, guessing
from voicemind.dialogue.features.menus import menu, scanning
from voicemind.dialogue.features.play import endings
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.features.starting import welcome
from voicemind.dialogue.features.talk import doubts
from voicemind.dialogue.intents import Do
from voicemind.dialogue.menus import Label
from voicemind.frontends.keys import EditKey

OFFER = "press it now"


@pytest.mark.parametrize("key", [Key.SPACE, EditKey.ENTER, "1"])
def test_a_game_is_won_with_a_single_key_from_the_first_run(key):
    game = Sitting.ranked(first_run=True)
    switch_on(game, OFFER, "Keep it", "No", "By switch", "Keep it", "No", key=key)
    wrong = "0000" if game.secret != "0000" else "1111"
    assert (
        Like(guessing.Scored, number=1, explain=False)
        in switch_on(game, "Make a guess", *wrong, "Send it", "Yes", key=key).events
    )
    assert (
        Like(endings.Won, puzzle=False)
        in switch_on(game, "Make a guess", *game.secret, "Send it", "Yes", key=key).events
    )
    switch_on(game, "Quit", "Yes", key=key)
    assert game.state.leaving and Sitting.ranked().settings.scanning


def test_choices_come_at_the_player_s_pace_and_then_it_rests():
    game = Sitting(scanning=True, scan_seconds=3)
    assert [game.wait(1) for _ in range(6)] == ["", "", "Make a guess.", "", "", "What do I know."]
    game.audio.busy = True
    game.wait(3)
    assert game.wait(20).events == []  # The pause starts once the choice has been said.
    game.audio.busy = False
    rest = game.wait(200)
    assert rest.count("Quit.") == 3 and rest.events[-1] == scanning.Notice.RESTING
    assert press(game, "x").events == [
        Like(menu.ChoiceRead, title=Label("menu"), label=Label("make_a_guess"))
    ]


def test_a_screen_reader_is_given_time_to_read_an_answer():
    game = Sitting(scanning=True, mode="reader")
    game.audio.audible = False
    game.type("how to play")
    assert game.wait(15).events == []
    assert game.wait(10).events[0] == Like(menu.ChoiceRead, label=Label("make_a_guess"))


def test_a_bounce_or_a_held_switch_is_one_press():
    game = Sitting(scanning=True)
    switch_on(game, "Make a guess")
    game.audio.calls.clear()
    for _ in range(3):
        game.feed(None, 0.5)
        assert game.click(Do("switch")).events == []
    assert (game.audio.calls, game.state.activity.draft.pegs) == ([], "")


@pytest.mark.parametrize(
    ("path", "read"),
    [
        (
            ["Hint", "Yes"],
            [
                Like(
                    menu.ChoiceRead,
                    title=Label("event", drafts.SendDraft("0123")),
                    label=Label("command", "no"),
                )
            ],
        ),
        (["What do I know"], [Like(menu.ChoiceRead, label=Label("command", "what_i_know"))]),
    ],
)
def test_a_press_during_an_answer_picks_nothing(path, read):
    game = Sitting(scanning=True)
    switch_on(game, *path)
    game.wait(1)
    assert press(game, "x").events == read


@pytest.mark.parametrize("choice", ["Scanning off", "Reader mode"])
def test_a_change_that_would_lock_the_player_out_undoes_itself(choice):
    game = Sitting(scanning=True)
    before = game.settings
    switch_on(game, *["Settings", "Display"] * (choice == "Reader mode"), choice)
    assert game.settings != before
    assert preferences.Notice.TRIAL_UNDONE in game.wait(20).events
    assert game.settings == before


@pytest.mark.parametrize(
    ("lines", "path", "asked_about"),
    [
        (["5566"], ["Make a guess", *"7777", "Send it"], "send"),
        (["5566"], ["Hint"], "hint"),
        (
            ["5566", "reuse row one", "change position one to 7", "no"],
            ["Your draft", "Send it"],
            "send",
        ),
        (["you guess"], ["Correct"], "correct"),
    ],
)
@pytest.mark.parametrize("then", ["No", "Repeat"])
def test_a_slip_costs_nothing_even_if_the_press_to_mend_it_is_late(lines, path, asked_about, then):
    game = Sitting(scanning=True)
    game.type(*lines)
    before = game.game
    assert switch_on(game, *path).events == [
        Like(doubts.ConfirmPick, choice=Label("command", asked_about))
    ]
    draft = game.state.activity.draft
    assert game.wait(6).events == [
        Like(menu.ChoiceRead, label=Label("command", "no")),
        Like(menu.ChoiceRead, label=Label("command", "repeat")),
        Like(menu.ChoiceRead, label=Label("command", "yes")),
    ]
    switch_on(game, then)
    assert (game.game, game.state.activity.draft) == (before, draft)


def test_at_the_slowest_pace_a_question_waits_for_its_yes():
    game = Sitting(scanning=True, scan_seconds=10, mode="voice")
    game.type("give up")
    assert game.wait(75).count("Yes.") == 2
    press(game, "x")
    assert game.game.over


@pytest.mark.parametrize("line", ["rate 550", "set speech volume 10", "set voice USB"])
def test_speech_that_may_not_be_followed_undoes_itself(line):
    game = Sitting(scanning=True)
    before = game.settings
    game.type(line)
    assert game.settings != before
    game.wait(16)
    assert game.settings == before
    game.type(line)
    switch_on(game, "Keep it")
    game.wait(16)
    assert game.settings != before


def test_only_a_second_key_keeps_scanning_off():
    game = Sitting(scanning=True, mode="keyboard")
    assert "Enter within" not in switch_on(game, "Scanning off", key=EditKey.ENTER)
    press(game, EditKey.ENTER)
    assert game.settings.scanning
    game.type("scanning off")
    press(game, EditKey.ENTER, EditKey.ENTER)
    assert game.settings.scanning
    switch_on(game, "Scanning off")
    press(game, Key.DOWN, EditKey.ENTER)
    game.wait(16)
    assert not game.settings.scanning


def test_scanning_follows_the_switch_to_another_player():
    game = Sitting()
    game.type("new player Ann", "scanning on")
    switch_on(game, "Players", "Switch player", "Player one")
    assert game.settings.scanning and Sitting().settings.scanning


def test_the_clock_waits_while_the_choices_are_read():
    game = Sitting(scanning=True, clock=True)
    game.type("5566")
    game.wait(30)
    assert game.state.clock.seconds_left == 180


def test_it_is_offered_only_to_one_who_may_have_nothing_else():
    game = Sitting(first_run=True)
    assert game.wait(200).count(OFFER) == 3
    game = Sitting(first_run=True)
    game.type("no")
    assert scanning.Notice.OFFER not in game.wait(60).events
    game = Sitting()
    assert scanning.Notice.OFFER not in game.wait(60).events
    press(game, EditKey.ENTER)
    assert scanning.Notice.OFFER in game.wait(21).events


def test_an_answer_or_a_stray_key_at_the_offer_does_not_leave_it_on():
    game = Sitting(first_run=True)
    assert scanning.Notice.OFFER in game.wait(21).events
    assert press(game, "n", EditKey.ENTER).events[0] == welcome.Notice.ASK_MODE
    game = Sitting(first_run=True)
    switch_on(game, OFFER)
    game.wait(16)
    assert not game.settings.scanning


@pytest.mark.parametrize(("before", "after"), [("", "help"), ("he", "lp"), ("help", "")])
def test_words_that_are_typed_at_the_offer_are_kept(before, after):
    game = Sitting(first_run=True)
    helped = game.type("help")
    game = Sitting(first_run=True)
    press(game, *before, EditKey.OTHER)
    assert scanning.Notice.OFFER in game.wait(21).events
    assert press(game, *after, EditKey.ENTER) == helped
    assert not game.settings.scanning


def test_a_guess_that_is_typed_at_the_menu_s_offer_is_played():
    game = Sitting()
    press(game, EditKey.ENTER)
    assert scanning.Notice.OFFER in game.wait(21).events
    assert press(game, *"5566", EditKey.ENTER).events[0] == Like(
        guessing.Scored, row=Row("5566", Feedback(0, 0)), was_read_back=False
    )


def test_a_switch_that_acts_as_a_letter_takes_the_next_offer():
    game = Sitting(first_run=True)
    switch_on(game, OFFER)
    assert scanning.Notice.OFFER in game.wait(21).events
    press(game, "x")
    switch_on(game, "Keep it")
    game.wait(16)
    assert game.settings.scanning and not game.console.typing
