from hypothesis import given
from hypothesis import strategies as st

from voicemind.core.challenge import challenge_number, challenged_game
from voicemind.core.reply import Outcome, is_reply, replied_outcome, reply_number
from voicemind.core.rules import PRESETS, Rules
from voicemind.peer.invitation import drawn, is_invitation

RULES = st.sampled_from([*PRESETS.values(), Rules(1, 1, 1), Rules(8, 10, 99)])


@st.composite
def replies(draw):
    rules = draw(RULES)
    secret = rules.code_at(draw(st.integers(0, rules.code_count - 1)))
    effort = draw(st.integers(1, rules.attempts)), draw(st.integers(0, 12))
    outcome = Outcome.of(draw(st.booleans()), *effort, gave_up=draw(st.booleans()))
    return challenge_number(rules, secret), outcome


def test_the_format_never_changes():
    assert reply_number("184044", Outcome(2, 1)) == "1883726"
    assert reply_number("150150", Outcome(0, 0, gave_up=True)) == "7786692"


@given(replies())
def test_a_reply_is_read_as_it_was_made_and_is_no_challenge(made):
    challenge, outcome = made
    reply = reply_number(challenge, outcome)
    assert replied_outcome(challenge, reply) == outcome
    assert len(reply) == 7 and challenged_game(reply) is None


@given(replies(), st.integers(0, 9 * 10**6 - 1))
def test_a_wrong_digit_or_a_swap_is_noticed_in_a_reply_and_in_an_invitation(made, draw):
    for number, is_sound in (
        (reply_number(*made), is_reply),
        (drawn(lambda _: draw), is_invitation),
    ):
        places = range(len(number))
        slips = {number[:at] + digit + number[at + 1 :] for at in places for digit in "0123456789"}
        slips |= {number[:at] + number[at : at + 2][::-1] + number[at + 2 :] for at in places}
        assert set(filter(is_sound, slips)) == {number}


def test_no_two_standard_challenges_share_a_reply():
    rules = PRESETS["standard"]
    challenges = [challenge_number(rules, rules.code_at(at)) for at in range(rules.code_count)]
    for outcome in (Outcome(0, 0, gave_up=True), Outcome(10, 9)):
        reply = reply_number("193639", outcome)
        assert [each for each in challenges if replied_outcome(each, reply)] == ["193639"]


def test_fewer_guesses_win_and_then_fewer_hints():
    order = [Outcome(3, 9), Outcome(4), Outcome(4, 1), Outcome(0, 2)]
    assert all(a.beats(b) == (i < j) for i, a in enumerate(order) for j, b in enumerate(order))
    assert not Outcome(0).beats(Outcome(0, 1, gave_up=True))
