"""How much of a score is spoken. A transcript shows only what is printed."""

import pytest

from tests.support.sitting import Sitting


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


def test_a_very_long_guess_is_counted_and_not_read_back():
    assert Sitting().type("1" * 900) == "That is 900 digits. I need four."
