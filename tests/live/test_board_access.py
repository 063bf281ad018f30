"""Every view of the board, in every theme, held to WCAG 2.2 and to the board's own figures."""

from pathlib import Path

import pytest

from tests.frontends.board.rig import board_tab, chromium, enter, live_board, press, visit

pytestmark = [pytest.mark.live, pytest.mark.xdist_group("board-access")]

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
MENUS = ("Choose a game", "Saves", "Scores", "Settings", "How to play")
THEMES = ("light", "dark", "yellow-on-black")
AT_400_PERCENT = {"width": 320, "height": 256}  # What a window of 1280 by 1024 then holds.

# Only contrast depends on the theme. The enhanced rule is the one for 7 to 1.
VIOLATIONS = """async (themes) => {
  const found = [];
  const run = async (theme, options) => {
    document.documentElement.dataset.theme = theme;
    const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
    found.push(...violations.flatMap((v) => v.nodes.map((n) => `${theme} ${v.id}: ${n.html}`)));
  };
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const contrast = ["color-contrast", "color-contrast-enhanced", "link-in-text-block"];
  await run(themes[0], { runOnly: tags, rules: { "color-contrast": { enabled: false } } });
  for (const theme of themes) await run(theme, { runOnly: contrast });
  return found;
}"""
MISFITS = """async () => {
  // Codes are wrapped afresh in the frame after a change of size.
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  const root = document.documentElement;
  const targets = [...document.querySelectorAll("a, button, input, select, summary, .slot")];
  const small = targets.filter((target) => {
    const { width, height } = target.getBoundingClientRect();
    return target.checkVisibility() && Math.min(width, height) < 44;
  });
  const sideways = root.scrollWidth > root.clientWidth ? ["the page scrolls sideways"] : [];
  return [...sideways, ...small.map((target) => target.outerHTML)];
}"""
PEGS_ON_THE_FIRST_LINE = """async () => {
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  return ["#draft", ".latest", ".secret", ".history"].map((code) => {
    const tops = [...document.querySelectorAll(`${code} .peg`)].map((peg) => peg.offsetTop);
    return tops.filter((top) => top === tops[0]).length;
  });
}"""
OUT_OF_SIGHT = """() => [":focus", "#pinned:not(:empty), #answer-text"].filter((selector) =>
  ![...document.querySelectorAll(selector)].some((element) => {
    const { left, top } = element.getBoundingClientRect();
    return [20, 60].every((y) => element.contains(document.elementFromPoint(left + 40, top + y)));
  }))"""
PEG_COLOURS = """(pegs) => pegs.map((peg) => [
  getComputedStyle(peg.querySelector("svg")).fill,
  getComputedStyle(peg.querySelector(".face")).color,
])"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def tour(tab):
    """Stops at each view of the board, with something in it."""
    enter(tab, f"my name is {'W' * 60}", "You are")
    enter(tab, "clock on", "left")
    enter(tab, "rule out 9", "9")
    enter(tab, "01234567", "Nine left")
    enter(tab, "save as Monday", "Saved")
    enter(tab, "give up", "?")
    tab.get_by_text("Make a note", exact=True).click()
    tab.get_by_text("Ask the coach", exact=True).click()
    yield "a game with a question"
    press(tab, "Yes", "The code was")
    tab.wait_for_selector(".chart")
    tab.get_by_text("What was said", exact=True).click()
    yield "a finished game"
    tab.get_by_text("What was said", exact=True).click()
    for menu in MENUS:
        visit(tab, menu)
        yield menu
    visit(tab, "Game")
    enter(tab, "play colours", "colours")
    enter(tab, "you guess", "I guess")
    enter(tab, "1 and 1", "One well placed, one misplaced. I guess")
    yield "scoring, in colours"
    enter(tab, "two players", "?")
    press(tab, "Yes", "give your secret")
    yield "a secret"
    tab.press("#box", "Enter")
    tab.get_by_role("menu").wait_for()
    yield "the menu"


def misfits_at_320_pixels(tab):
    wide, found = tab.viewport_size, []
    tab.set_viewport_size(AT_400_PERCENT)
    for size in (0.75, 3, 1):
        tab.evaluate(f"document.documentElement.style.setProperty('--size', {size})")
        found += (f"at size {size}: {misfit}" for misfit in tab.evaluate(MISFITS))
    tab.set_viewport_size(wide)
    return found


def test_every_view_passes_axe_in_every_theme_and_fits_320_pixels_with_large_targets(browser):
    if not AXE.exists():
        pytest.skip("needs axe-core: npm install axe-core")
    with live_board("--preset", "expert") as game, board_tab(browser, game.url) as tab:
        tab.evaluate(AXE.read_text("utf-8"))
        found = {
            view: tab.evaluate(VIOLATIONS, list(THEMES)) + misfits_at_320_pixels(tab)
            for view in tour(tab)
        }
    assert not {view: faults for view, faults in found.items() if faults}


def test_at_400_percent_each_answer_is_in_view_with_the_control_that_was_used(browser):
    from playwright.sync_api import expect

    with (
        live_board("-c", "5273") as game,
        board_tab(browser, game.url, viewport=AT_400_PERCENT) as tab,
    ):
        enter(tab, "1234", "Nine left")
        for part in ("#box", "#answer-text"):
            expect(tab.locator(part)).to_be_in_viewport(ratio=0.99)
        tab.get_by_role("spinbutton").first.focus()
        tab.keyboard.type("4321\n")
        expect(tab.locator("#answer-text")).to_contain_text("Eight left")
        for part in ("#draft", "#answer-text"):
            expect(tab.locator(part)).to_be_in_viewport(ratio=0.99)
        tab.get_by_text("Make a note", exact=True).click()
        for digit in "06":
            tab.get_by_role("combobox", name="Peg", exact=True).select_option(digit)
            press(tab, "Not in the code", f"Noted: {digit}")
            for part in ("button:focus", "#answer-text"):
                expect(tab.locator(part)).to_be_in_viewport(ratio=0.99)


def test_at_300_percent_text_the_rows_of_expert_wrap_as_the_guess_does(browser):
    with live_board("--preset", "expert") as game, board_tab(browser, game.url) as tab:
        enter(tab, "01234567", "0 1 2 3")
        enter(tab, "set text size to 300", "300")
        for width in (1280, 1000, 800):
            tab.set_viewport_size({"width": width, "height": 720})
            guess, *others = tab.evaluate(PEGS_ON_THE_FIRST_LINE)
            assert guess < 8
            assert others == [guess] * 3


def test_at_300_percent_text_the_focus_and_every_answer_are_in_sight(browser):
    from playwright.sync_api import expect

    def is_seen(words):
        expect(tab.locator("#answer-text")).to_contain_text(words)
        assert tab.evaluate(OUT_OF_SIGHT) == []

    low = {"width": 1280, "height": 650}
    with live_board("-c", "5273") as game, board_tab(browser, game.url, viewport=low) as tab:
        enter(tab, "hard puzzle", "Only one code fits")
        tab.mouse.wheel(0, 400)
        tab.wait_for_function("() => scrollY >= 400")
        expect(tab.locator(".history tbody tr").first).to_be_in_viewport(ratio=0.99)
        enter(tab, "set text size to 300", "300")
        enter(tab, "history", "Row one")
        is_seen("Row one")
        for digit in "01234":
            press(tab, digit)
        is_seen("Every position is filled.")
        tab.get_by_role("button", name="Reuse row 2").focus()
        # It comes unasked, as the clock's warning does.
        tab.request.post(f"{game.url}say", data={"words": "rules"})
        is_seen("The code is")


def luminance(colour):
    channels = (int(channel) / 255 for channel in colour[4:-1].split(","))
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_pegs_differ_and_are_legible_and_the_system_s_wishes_are_kept(browser):
    with live_board("--preset", "bulls") as game, board_tab(browser, game.url) as tab:
        pegs = tab.locator(".palette .peg")
        colours = pegs.evaluate_all(PEG_COLOURS)  # axe cannot judge text that lies on a drawing.
        for pair in colours:
            darker, lighter = sorted(map(luminance, pair))
            assert (lighter + 0.05) / (darker + 0.05) >= 7, pair
        assert len({fill for fill, _ in colours}) == 10

        enter(tab, "0123", "0 1 2 3")
        motion = "getComputedStyle(document.querySelector('.history tbody tr')).animationName"
        assert tab.evaluate(motion) != "none"
        tab.emulate_media(forced_colors="active", reduced_motion="reduce")
        assert tab.evaluate(motion) == "none"
        assert {tuple(pair) for pair in pegs.evaluate_all(PEG_COLOURS)} == {
            ("rgb(255, 255, 255)", "rgb(0, 0, 0)")
        }
        # A label that could not be seen would look the same with its letters in another order.
        send = tab.locator("#send")
        as_it_is = send.screenshot()
        send.evaluate("(button) => { button.textContent = 'Sned' }")
        assert send.screenshot() != as_it_is
