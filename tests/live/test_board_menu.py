"""The board's menu in a real browser: by keys, mouse, gamepad and one switch."""

import pytest

from tests.frontends.board.rig import (
    announced,
    board_tab,
    chromium,
    enter,
    live_board,
    press,
    visit,
    wait_for_answer,
)

expect = pytest.importorskip("playwright.sync_api", reason="needs Playwright").expect
pytestmark = [pytest.mark.live, pytest.mark.xdist_group("board")]

ONE_DIGIT = ("--length", "1", "--symbols", "2")
BETWEEN_PRESSES = 900  # Milliseconds. A press that comes sooner is taken for a bounce.
# Chromium cannot be given a gamepad, so the page is shown one. Each push lasts for two polls.
GAMEPAD = """() => {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const pad = { index: 0, mapping: "standard", axes: [0, 0], buttons };
  let atRest = [0, 0];
  let polled = () => {};
  navigator.getGamepads = () => (setTimeout(polled), [null, pad]);
  const poll = () => new Promise((resolve) => (polled = resolve));
  window.push = async (input) => {
    if (Array.isArray(input)) pad.axes = input;
    else buttons[input].pressed = true;
    await poll().then(poll);
    pad.axes = atRest;
    for (const button of buttons) button.pressed = false;
    await poll().then(poll);
  };
  window.loseLayout = (axes) => {
    Object.assign(pad, { index: pad.index + 1, mapping: "" });
    return push((atRest = axes));
  };
  dispatchEvent(new Event("gamepadconnected"));
}"""
BOTTOM, RIGHT, PAD_UP, STICK_DOWN = 0, 1, 12, [0.7, 1]


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def is_at(tab, menu, choice):
    item = tab.get_by_role("menu", name=menu).get_by_role("menuitem", name=choice, exact=True)
    expect(item).to_be_focused()


def test_the_terminal_s_keys_and_the_menu_work_and_each_answer_is_announced_once(browser):
    with live_board("-c", "5273") as game, board_tab(browser, game.url) as tab:
        enter(tab, "1234", "Nine left.")
        for key, answer in {
            "ArrowUp": "Row one was 1 2 3 4.",
            "ArrowRight": "Position one has 1.",
            "F3": "Nine attempts left.",
            "F1": "Type a guess",
            "PageUp": "Nine attempts left.",
            "F4": "I would try",
        }.items():
            tab.keyboard.press(key)
            wait_for_answer(tab, answer)
        press(tab, "No", "Change it")

        visit(tab, "Saves")
        press(tab, "Menu")
        is_at(tab, "Menu", "Your draft")
        # Only inside an application does a screen reader pass on Escape and the arrows.
        for role in ("menu", "textbox"):
            expect(tab.get_by_role("application").get_by_role(role)).to_have_count(1)
        tab.locator("#menu").focus()
        is_at(tab, "Menu", "Your draft")
        tab.get_by_role("menuitem", name="Other games").dblclick()
        is_at(tab, "Other games", "Journey")
        tab.keyboard.press("Escape")
        is_at(tab, "Menu", "Other games")
        tab.keyboard.press("End")
        is_at(tab, "Menu", "Quit")
        # As a screen reader does. Enter must then choose what the player has heard.
        tab.get_by_role("menuitem", name="History").focus()
        tab.keyboard.press("Enter")
        wait_for_answer(tab, "Row one was")
        tab.keyboard.type("5273\n")
        expect(tab.locator("#announcer")).to_contain_text("You win")
        expect(tab.get_by_role("menu")).to_have_count(0)
        expect(tab.locator("#box")).to_be_focused()
        heard = " ".join(announced(tab))
        for words in ("Position one has", "Type a guess", "I would try", "You win"):
            assert heard.count(words) == 1, words
        assert "Other games" not in heard


def push_other_direction_pads(tab):
    """Down and up, as Windows and Linux report them for a gamepad with no standard layout."""
    for sticks, at_rest, down, up in (
        ([0] * 9, [9 / 7], [1 / 7], [-1]),
        ([0, 0, -1, 0, 0, -1], [0, 0], [0, 1], [0, -1]),
    ):
        tab.evaluate("(axes) => loseLayout(axes)", sticks + at_rest)
        for pushed, choice in ((down, "Make a guess"), (up, "Quit")):
            tab.evaluate("(input) => push(input)", sticks + pushed)
            is_at(tab, "Menu", choice)


def test_a_game_is_won_with_a_gamepad(browser):
    with live_board(*ONE_DIGIT, "-c", "1") as game, board_tab(browser, game.url) as tab:
        tab.evaluate(GAMEPAD)
        for pushed, menu, choice in (
            (BOTTOM, "Menu", "Make a guess"),
            (PAD_UP, "Menu", "Quit"),
            (STICK_DOWN, "Menu", "Make a guess"),
            (BOTTOM, "Position one", "0"),
            (RIGHT, "Menu", "Make a guess"),
            (BOTTOM, "Position one", "0"),
            (STICK_DOWN, "Position one", "1"),
            (BOTTOM, "1", "Send it"),
        ):
            tab.evaluate("(input) => push(input)", pushed)
            is_at(tab, menu, choice)
            if choice == "Quit":
                push_other_direction_pads(tab)
        tab.evaluate("(input) => push(input)", BOTTOM)
        wait_for_answer(tab, "You win")


def test_while_scanning_any_key_click_or_button_is_the_one_switch(browser, home):
    home.mkdir()
    (home / "settings.toml").write_text("scanning = true\nscan_seconds = 3\nrate = 550\n")
    with live_board(*ONE_DIGIT, "-c", "0") as game, board_tab(browser, game.url) as tab:
        tab.evaluate(GAMEPAD)
        tab.keyboard.down("x")
        is_at(tab, "Menu", "Make a guess")
        tab.wait_for_timeout(BETWEEN_PRESSES)
        tab.keyboard.down("x")  # It is held, and has begun to repeat.
        tab.keyboard.up("x")
        tab.get_by_role("link", name="Settings").click()
        is_at(tab, "Position one", "0")
        tab.wait_for_timeout(BETWEEN_PRESSES)
        tab.evaluate("(input) => push(input)", RIGHT)
        is_at(tab, "0", "Send it")
        tab.wait_for_timeout(BETWEEN_PRESSES)
        tab.keyboard.press("Space")
        wait_for_answer(tab, "Are you sure?")
        tab.wait_for_function("() => document.activeElement.textContent === 'Yes'")
        tab.mouse.click(5, 5, button="right")
        wait_for_answer(tab, "You win")
        assert tab.input_value("#box") == ""


def test_escape_withdraws_a_question_while_the_focus_is_on_a_button(browser):
    with live_board("-c", "5273") as game, board_tab(browser, game.url) as tab:
        enter(tab, "1234", "Nine left.")
        press(tab, "Give up", "Give up, and hear the code?")
        tab.get_by_role("button", name="Yes", exact=True).focus()
        tab.keyboard.press("Escape")
        wait_for_answer(tab, "Never mind my question.")
