"""The board, played in a real browser."""

import os
import re

import pytest

from tests.frontends.board.rig import (
    NO_SOUND,
    announced,
    board_tab,
    chromium,
    enter,
    live_board,
    press,
    visit,
    wait_for_answer,
)
from tests.support.hearing import recorded, saved
from tests.support.shared import shared
from tests.support.soundcard import sound_card

expect = pytest.importorskip("playwright.sync_api", reason="needs Playwright").expect
pytestmark = [pytest.mark.live, pytest.mark.xdist_group("board")]

FIRST_RESULT = "1 2 3 4. One well placed, one misplaced. Nine left."


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def game():
    with live_board("-c", "5273") as game:
        yield game


@pytest.fixture
def tab(browser, game):
    with board_tab(browser, game.url) as tab:
        yield tab


def shows_draft(tab, names):
    pegs = tab.locator("#draft").get_by_role("spinbutton")
    expect(pegs).to_have_count(len(names))
    for peg, name in zip(pegs.all(), names, strict=True):
        expect(peg).to_have_attribute("aria-valuetext", name)


def rows(tab):
    return tab.get_by_role("table", name="Guesses so far").locator("tbody").get_by_role("row")


def focused(tab):
    return tab.evaluate("(e = document.activeElement).ariaLabel || e.id || e.textContent")


def test_a_game_is_won_by_mouse(tab, game):
    press(tab, "Send", "There is no draft.")
    for clicks, peg in enumerate(tab.get_by_role("spinbutton").all(), 2):
        peg.click(click_count=clicks)
    tab.get_by_role("button", name="Send").dblclick()
    expect(tab.locator("#answer-text")).to_have_text(FIRST_RESULT)
    expect(rows(tab).get_by_role("cell", name="1 well placed, 1 misplaced")).to_be_visible()
    assert [rows(tab).locator(f".pin.{kind}").count() for kind in ("black", "white")] == [1, 1]

    press(tab, "Reuse row 1", "Draft: 1 2 3 4.")
    shows_draft(tab, list("1234"))
    press(tab, "Clear", "leared")
    for digit in "5273":
        press(tab, digit)
    press(tab, "Could it be?", "5 2 7 3")
    press(tab, "Send", "You win, in two guesses!")
    expect(tab.locator(".secret")).to_contain_text("5 2 7 3")
    expect(tab.locator(".chart tbody tr").last).to_have_text("Row 21")
    assert [event["guess"] for event in game.log.events("feedback")] == ["1234", "5273"]

    press(tab, "Yes", "New game.")
    enter(tab, "quit", "The game has closed. Start it again, then use its new window or its new")
    assert game.leave()[::2] == (0, "")


def test_a_game_is_won_by_keyboard_alone_and_focus_is_never_lost(tab):
    def keys(*names):
        for name in names:
            tab.keyboard.press(name)

    keys(*["Shift+Tab"] * 4, "Home", *"1934")
    wait_for_answer(tab, "no peg with that number")
    shows_draft(tab, ["1", "3", "4", "empty"])
    keys("Backspace", "ArrowLeft", "ArrowDown", "ArrowRight", *"34", "Enter")
    wait_for_answer(tab, FIRST_RESULT)
    shows_draft(tab, ["empty"] * 4)
    assert focused(tab) == "Position 1"

    keys(*"hint", "Enter")
    expect(tab.locator("#answer-text")).not_to_contain_text(FIRST_RESULT)
    keys(*["Tab"] * 7, "Enter")
    expect(tab.get_by_role("button", name="Yes")).to_be_focused()
    keys("Tab", "Enter")
    expect(tab.get_by_role("button", name="Give up")).to_be_focused()

    keys(*["Shift+Tab"] * 11, "Home", *"5272", "ArrowUp", "Enter")
    wait_for_answer(tab, "You win")
    assert focused(tab) == "box"
    expect(tab.locator("#announcer")).to_contain_text("You win")  # It waits for the focus to rest.
    assert announced(tab).count(FIRST_RESULT) == 1


def test_a_reload_a_second_tab_and_a_break_lose_nothing(tab, game, browser):
    enter(tab, "1234", FIRST_RESULT)
    press(tab, "5")
    shows_draft(tab, ["5", "empty", "empty", "empty"])
    tab.fill("#box", "could it")
    sockets, offline = [], []

    def relay(socket):
        if offline:
            socket.close(code=4000)
        else:
            sockets.append(socket)
            socket.connect_to_server()

    tab.route_web_socket(re.compile("live"), relay)
    tab.reload()
    wait_for_answer(tab, FIRST_RESULT)
    shows_draft(tab, ["5", "empty", "empty", "empty"])
    assert (tab.input_value("#box"), announced(tab)) == ("could it", [])

    offline.append(True)
    sockets[0].close(code=4000)
    wait_for_answer(tab, "cannot reach the game")
    wait_for_answer(tab, "open its new address")
    tab.fill("#box", "7777")
    tab.press("#box", "Enter")
    expect(tab.locator("#box")).to_have_value("7777")
    with board_tab(browser, game.url) as second:
        expect(rows(second)).to_have_count(1)
        enter(second, "0000", "Eight left.")
        offline.clear()
        wait_for_answer(tab, "0 0 0 0.")
        assert sum("0 0 0 0." in words for words in announced(tab)) == 1
        tab.press("#box", "Enter")
        expect(rows(second)).to_have_count(3)


def test_names_are_text_and_the_menus_act_on_the_game(tab):
    name = "<img src=x onerror=alert(1)> {name} $&"
    enter(tab, "1234", FIRST_RESULT)
    tab.get_by_text("Make a note", exact=True).click()
    press(tab, "Not in the code")
    expect(tab.locator(".notes li")).to_have_text(["0 is not in the code."])

    visit(tab, "Saves")
    tab.get_by_role("textbox", name="Name").fill(name)
    press(tab, "Save under this name", f"Saved as {name}")
    visit(tab, "Choose a game")
    tab.get_by_role("spinbutton", name="Length").fill("2")
    tab.get_by_role("combobox", name="Repeats").select_option("None")
    press(tab, "Play by these rules")
    press(tab, "Yes", "two digits from 0 to 7, no repeats")
    shows_draft(tab, ["empty"] * 2)
    assert focused(tab) == "box"

    visit(tab, "Saves")
    expect(tab.locator("#save-1")).to_contain_text(name)
    press(tab, "Remove save 2")
    press(tab, "Yes", "Save two is removed.")
    expect(tab.locator("#answer")).to_be_visible()
    assert focused(tab) == "Saves"
    press(tab, f"Open {name}", "Row one was 1 2 3 4")
    visit(tab, "Scores")
    tab.get_by_role("textbox", name="Name", exact=True).fill(name)
    press(tab, "Change my name", name)
    expect(tab.get_by_role("button", name=name, pressed=True)).to_be_visible()
    assert tab.locator("main img").count() == 0

    visit(tab, "Settings")
    tab.get_by_role("spinbutton", name="Text size").fill("250")
    press(tab, "Dark", "The board is dark.")
    expect(tab.get_by_role("spinbutton", name="Text size")).to_have_value("100")  # It was not sent.
    press(tab, "Larger text", "Larger text, at 125 percent.")
    expect(tab.get_by_role("spinbutton", name="Text size")).to_have_value("125")
    expect(tab.locator("html")).to_have_css("font-size", "22.5px")
    expect(tab.locator("html")).to_have_css("color-scheme", "dark")


def test_a_second_player_s_secret_is_masked_and_the_computer_can_be_scored(tab):
    enter(tab, "two players", "give your secret")
    expect(tab.locator("#box")).to_have_attribute("type", "password")
    for digit in "6420":
        press(tab, digit)
    shows_draft(tab, ["hidden"] * 4)
    press(tab, "Send", "Ready to start?")
    enter(tab, "read it back", "Your secret is 6 4 2 0.")
    expect(tab.locator("#announcer")).to_contain_text("6 4 2 0")
    tab.get_by_role("spinbutton", name="Position 4").press("Delete")
    expect(tab.locator("body")).not_to_contain_text("6 4 2 0")
    press(tab, "0")
    press(tab, "Send", "Ready to start?")
    enter(tab, "read it back", "Your secret is 6 4 2 0.")
    tab.fill("#box", "64")
    press(tab, "Yes", "Player two, find the code")
    assert "6 4 2 0" not in tab.text_content("body")
    shows_draft(tab, ["empty"] * 4)
    assert tab.input_value("#box") == ""
    enter(tab, "6420", "Player two found it")

    enter(tab, "cancel", "next turn")
    press(tab, "Next turn", "Player two, give your secret")
    press(tab, "Cancel", "next turn")
    press(tab, "End the match", "new game")
    enter(tab, "you guess", "I guess")
    tab.get_by_role("combobox", name="Misplaced").select_option("2")
    press(tab, "Send the score", "None well placed, two misplaced.")
    expect(rows(tab)).to_have_count(1)
    wait_for_answer(tab, "I guess")
    expect(tab.get_by_role("combobox", name="Misplaced", exact=True)).to_have_value("0")
    tab.get_by_text("Mend a score", exact=True).click()
    tab.get_by_role("combobox", name="Really well placed").select_option("1")
    press(tab, "Mend it", "One well placed, none misplaced. I guess")
    press(tab, "Correct", "I broke your code in two guesses.")


def test_with_no_sound_device_it_plays_and_the_live_region_speaks(browser):
    with (
        live_board("-c", "5273", mode=None, env=os.environ | NO_SOUND) as game,
        board_tab(browser, game.url) as tab,
    ):
        game.log.next("say", containing="speaker")
        enter(tab, "1234", FIRST_RESULT)
        assert sum(FIRST_RESULT in words for words in announced(tab)) == 1


def test_a_spoken_guess_is_shown_and_a_clicked_one_is_spoken_but_not_announced(browser):
    clip = shared("voices/adult/cen3-mfaa-b.flac")  # "Five six three one."
    with (
        sound_card() as card,
        card.recording() as speaker,
        live_board("-c", "5273", mode="voice", env=card.env) as game,
        board_tab(browser, game.url) as tab,
    ):
        game.log.next("listening")
        card.speak(clip)
        if game.log.next("confirm", "feedback")["event"] == "confirm":
            press(tab, "Yes")
        expect(rows(tab).get_by_role("cell", name="5 6 3 1")).to_be_visible()

        tab.keyboard.press("Escape")
        speaker.wait_for_quiet()
        for digit in "1234":
            press(tab, digit)
        before = speaker.seconds
        press(tab, "Send", "Eight left.")
        speaker.wait_for_sound(since=before)
        assert announced(tab) == []


def scored(game):
    return [event["guess"] for event in game.log.events("feedback")]


def test_pegs_and_words_edit_the_one_draft(tab, game):
    enter(tab, "1234", FIRST_RESULT)
    for _ in range(2):
        press(tab, "Reuse row 1", "Draft: 1 2 3 4. Send it?")
        shows_draft(tab, list("1234"))
        tab.get_by_role("spinbutton", name="Position 4").click()
        wait_for_answer(tab, "Never mind my question.")
        expect(tab.get_by_role("button", name="Yes")).to_have_count(0)
    enter(tab, "read it back", "Draft: 1 2 3 5.")
    enter(tab, "swap one and two", "Draft: 2 1 3 5.")
    shows_draft(tab, list("2135"))
    enter(tab, "clear", "I cleared 2 1 3 5.")
    shows_draft(tab, ["empty"] * 4)
    for digit in "7007":
        press(tab, digit)
    enter(tab, "send", "Eight left.")
    assert scored(game) == ["1234", "7007"]


def test_a_spoken_yes_never_sends_a_draft_that_a_peg_has_changed(browser, tmp_path):
    yes = saved(tmp_path / "yes.wav", recorded("yes"))
    with (
        sound_card() as card,
        live_board("-c", "5273", mode="voice", env=card.env) as game,
        board_tab(browser, game.url) as tab,
    ):

        def say_yes_after(words):
            game.log.next("say", containing=words)
            for key in ("x", "Backspace"):  # It stops the speech. Escape would withdraw a question.
                tab.press("#box", key)
            game.log.next("listening")
            card.speak(yes)

        enter(tab, "could it be 1234", "Send it?")
        tab.get_by_role("spinbutton", name="Position 4").click()
        say_yes_after("Never mind my question.")
        press(tab, "Could it be?", "1 2 3 5 fits every clue. Send it?")
        assert scored(game) == []
        say_yes_after("1 2 3 5 fits")
        if game.log.next("say")["text"] == "Was that a yes?":
            press(tab, "Yes")
        wait_for_answer(tab, "Nine left.")
        assert scored(game) == ["1235"]


def test_a_double_click_acts_once(tab, game):
    def double_click(name, answer):
        tab.get_by_role("button", name=name, exact=True).dblclick()
        wait_for_answer(tab, answer)  # It moves the page, and so the next button.

    enter(tab, "1234", FIRST_RESULT)
    enter(tab, "0066", "Eight left.")
    for digit in "06":
        enter(tab, f"rule out {digit}", f"Noted: {digit}")
    tab.get_by_text("Make a note", exact=True).click()
    double_click("Hint", "I would try")
    double_click("Undo", "I threw away")
    visit(tab, "Saves")
    tab.get_by_role("textbox", name="Name").fill("tea")
    double_click("Save", "Saved as number one.")
    double_click("Save under this name", "Saved as tea")
    visit(tab, "Game")
    enter(tab, "rules", "The code is")
    said = " ".join(game.log.said())
    assert [said.count(words) for words in ("I would try", "I threw away", "Saved as")] == [1, 1, 2]


def test_enter_in_the_file_box_imports(tab, game):
    enter(tab, "1234", FIRST_RESULT)
    enter(tab, "export mine", "Written to")
    enter(tab, "0000", "Eight left.")
    visit(tab, "Saves")
    tab.get_by_role("textbox", name="File").fill("mine")
    tab.keyboard.press("Enter")
    wait_for_answer(tab, "This game will stay")
    press(tab, "Yes", "Nine left.")


def test_finer_notes_a_hint_s_reason_and_a_challenge_by_their_controls(tab):
    enter(tab, "1234", FIRST_RESULT)
    tab.get_by_text("Make a note", exact=True).click()
    for name, value in (("Peg", "3"), ("Position", "2"), ("Or this position", "4")):
        tab.get_by_role("combobox", name=name, exact=True).select_option(value)
    press(tab, "At either position", "Noted: 3 is second or fourth.")
    visit(tab, "Choose a game")
    for length in ("04", "4.0"):
        tab.get_by_role("spinbutton", name="Length").fill(length)
        press(tab, "Play by these rules", "This game will stay")
        press(tab, "No", "Your guess?")
    number = tab.get_by_role("textbox", name="A friend's number")
    for printed in ("1 9 3, 6 3 9", "It took me 5 guesses to crack VoiceMind challenge 193 639."):
        number.fill(printed)
        press(tab, "Play this challenge", "This game will stay")
        press(tab, "No", "Your guess?")
    number.fill("193 639")
    press(tab, "Play this challenge", "This game will stay")
    press(tab, "Yes", "Here is your challenge.")
    enter(tab, "0011", "Nine left.")
    tab.get_by_text("Ask the coach", exact=True).click()
    press(tab, "Is it in the code?", "No, 0 is not in the code.")
    press(tab, "Why?", "Row one was 0 0 1 1")


def test_a_failed_send_says_so_and_keeps_the_words_and_the_time_shows_in_every_view(tab, game):
    tab.route("**/say", lambda route: route.abort())
    enter(tab, "clock on", "That did not reach the game. Please try it again.")
    expect(tab.locator("#box")).to_have_value("clock on")
    tab.unroute("**/say")
    tab.route("**/say", lambda route: route.fulfill(status=400))
    enter(tab, "clock on", "The game cannot use what you typed there.")
    tab.unroute("**/say")
    tab.press("#box", "Enter")
    wait_for_answer(tab, "You play against the clock.")
    for view in tab.locator("nav a").all_inner_texts():
        visit(tab, view)
        expect(tab.get_by_text("Time left", exact=True).filter(visible=True)).to_have_count(1)


def test_held_and_hasty_keys_and_a_second_enter_do_only_what_was_meant(tab, game):
    def hold(key):
        for _ in range(4):
            tab.keyboard.down(key)
        tab.keyboard.up(key)

    hold("Enter")
    expect(tab.get_by_role("menuitem", name="Make a guess")).to_be_focused()
    hold("Enter")
    expect(tab.get_by_role("menuitem", name="0")).to_be_focused()
    hold("ArrowDown")
    press(tab, "Close the menu")
    tab.get_by_role("spinbutton").first.focus()
    hold("1")
    tab.keyboard.press("2")
    shows_draft(tab, ["1", "2", "empty", "empty"])
    tab.keyboard.type("34")
    shows_draft(tab, list("1234"))
    tab.evaluate("""() => [1, 2, 3].forEach(() => document.activeElement.dispatchEvent(
      new KeyboardEvent("keydown", { key: "Backspace", bubbles: true })))""")
    shows_draft(tab, ["1", "empty", "empty", "empty"])

    tab.fill("#box", "1 2 3 4")
    press(tab, "Send", FIRST_RESULT)
    tab.fill("#box", "1567")
    press(tab, "Could it be?", "1 5 6 7")
    enter(tab, "could it be 5273", "Send it?")
    press(tab, "Codes left", "odes")
    assert focused(tab) == "Codes left"
    press(tab, "Yes", "You win")
    assert focused(tab) == "Codes left"  # Not the Yes of "Another game?".
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(tab, "Share", "It took me two guesses")
    assert focused(tab) == "Share"
    press(tab, "Copy", "Copied.")
    assert tab.evaluate("navigator.clipboard.readText()") == game.log.said()[-1]
    assert scored(game) == ["1234", "5273"]
