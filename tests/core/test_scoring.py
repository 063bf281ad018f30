import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicemind import score


def score_by_crossing_out(secret, guess):
    """The way a person scores, which shares nothing with the core's counting."""
    unmatched = [(s, g) for s, g in zip(secret, guess, strict=True) if s != g]
    spare = [s for s, _ in unmatched]
    misplaced = 0
    for _, digit in unmatched:
        if digit in spare:
            spare.remove(digit)
            misplaced += 1
    return len(secret) - len(unmatched), misplaced


@st.composite
def pairs(draw):
    length = draw(st.integers(1, 8))
    code = st.text("0123456789"[: draw(st.integers(1, 10))], min_size=length, max_size=length)
    return draw(code), draw(code)


@pytest.mark.parametrize(
    ("secret", "guess", "well_placed", "misplaced"),
    [
        ("543", "123", 1, 0),
        ("543", "345", 1, 2),
        ("123", "122", 2, 0),
        ("1234", "1122", 1, 1),
        ("1234", "1111", 1, 0),
        ("1123", "2321", 1, 2),
        ("0012", "1200", 0, 4),
    ],
)
def test_known_scores(secret, guess, well_placed, misplaced):
    feedback = score(secret, guess)
    assert (feedback.well_placed, feedback.misplaced) == feedback == (well_placed, misplaced)


@given(pairs())
def test_agrees_with_crossing_out_either_way_round(pair):
    assert score(*pair) == score_by_crossing_out(*pair) == score(*reversed(pair))


@pytest.mark.parametrize("guess", ["123", "12a4", "", "¹²³⁴"])
def test_refuses_what_is_not_a_code_of_the_same_length(guess):
    with pytest.raises(ValueError, match="digits"):
        score("1234", guess)


def test_a_code_is_not_a_number():
    with pytest.raises(TypeError, match="string"):
        score(1234, 1234)
