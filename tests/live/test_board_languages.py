"""The board in each language, in a real browser."""

import pytest

from tests.frontends.board.rig import board_tab, chromium, enter, live_board
from tests.support.languages import TRANSLATIONS, english_in
from voicemind.packs import load

expect = pytest.importorskip("playwright.sync_api", reason="needs Playwright").expect
pytestmark = [pytest.mark.live, pytest.mark.xdist_group("board")]


def test_the_page_follows_each_change_of_language_in_mid_game():
    with (
        live_board("-c", "5273") as game,
        chromium() as browser,
        board_tab(browser, game.url) as tab,
    ):
        for number, code in enumerate(TRANSLATIONS, 1):
            pack = load(code)
            enter(tab, pack.about["name"], answer := pack.text("told-language"))
            expect(tab.locator("html")).to_have_attribute("lang", pack.text("frame-language"))
            tab.wait_for_selector("nav a[aria-current]")
            # The page that goes must leave the answer for the new one to announce.
            tab.wait_for_function("(words) => announced.join().includes(words)", arg=answer)
            enter(tab, pack.text("command-keep-it"), pack.text("preferences-kept"))
            enter(tab, f"{number}000", f"{number} 0 0 0")
            assert english_in([tab.title(), tab.inner_text("body")], code) == set()
            names = tab.get_by_role("button").all_inner_texts()
            assert names.count(pack.text("frame-enter")) == 1
