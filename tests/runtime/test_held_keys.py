"""A terminal's keys, with the times that a keyboard gives them. The test is the clock."""

import pytest

from tests.support.menus import choose, press
from tests.support.sitting import Sitting
from voicemind.dialogue.commands import Key
from voicemind.frontends.keys import EditKey, Keystroke


def strike(game, keys, gaps):
    """Each key after its gap, with the loop's own turns in between. Returns all that was said."""
    now, said = 100.0, []
    for key, gap in zip(keys, gaps, strict=True):
        turns, rest = divmod(gap, 0.125)
        said += [game.feed(None, 0.125) for _ in range(int(turns))]
        said.append(game.feed(Keystroke(key, at=(now := now + gap)), rest))
    return " ".join(filter(None, [*said, game.feed(None, 0.125)]))


def hold(game, key, delay, rate=30):
    return strike(game, [key] * (rate + 2), [0, delay, *[1 / rate] * rate])


@pytest.mark.parametrize(("delay", "rate"), [(0.25, 30), (0.5, 11), (0.66, 25), (1, 30)])
def test_a_held_enter_chooses_once(delay, rate):
    game = Sitting()
    press(game, Key.TAB)
    assert hold(game, EditKey.ENTER, delay, rate) == "Position one. 0."


def test_a_stream_with_no_delay_spends_no_attempt():
    game = Sitting()
    press(game, Key.TAB)
    strike(game, [EditKey.ENTER] * 60, [1 / 30] * 60)
    assert game.game.rows == ()


@pytest.mark.parametrize("key", [EditKey.ENTER, Key.SPACE, Key.DOWN, "1"])
def test_a_held_switch_is_one_press_after_the_longest_delay(key):
    game = Sitting(scanning=True, scan_seconds=3)
    assert game.wait(3) == "Make a guess."
    assert hold(game, key, delay=1) == "Position one. 0."


@pytest.mark.parametrize("gap", [0.13, 0.2, 0.5, 1])
def test_quick_presses_all_count(gap):
    game = Sitting()
    strike(game, [EditKey.ENTER] * 7, [gap] * 7)
    assert [row.guess for row in game.game.rows] == ["0000"]


@pytest.mark.parametrize(
    "gaps", [[0.05] * 5, [0.15] * 5, [0, 0.5, 0, 0, 0], [0] * 5, [0, 0.07, 0.3, 0.2, 0.02]]
)
def test_a_digit_that_is_typed_or_pasted_four_times_is_kept(gaps):
    assert strike(Sitting(), [*"7777", EditKey.ENTER], gaps).startswith("7 7 7 7. None")


def test_a_held_digit_is_typed_once_and_a_held_backspace_goes_on_deleting():
    game = Sitting()
    press(game, *"123456701234")
    hold(game, EditKey.BACKSPACE, delay=0.5)
    hold(game, "5", delay=0.5)
    assert press(game, *"566", EditKey.ENTER).startswith("5 5 6 6. None")


def test_a_held_arrow_goes_on_moving():
    game = Sitting()
    choose(game, "Make a guess")
    assert hold(game, Key.DOWN, delay=0.5, rate=10).count(".") == 12


def test_the_picker_takes_the_digits_of_any_keyboard():
    game = Sitting()
    choose(game, "Make a guess")
    assert press(game, "\N{EXTENDED ARABIC-INDIC DIGIT FIVE}") == "5."
