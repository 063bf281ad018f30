"""A telephone match, in which each microphone hears both people."""

import pytest

from tests.support.events import Like
from voicemind.dialogue.features.board.guessing import Scored
from voicemind.dialogue.features.friends import dictation, replies, scores, telephone
from voicemind.dialogue.ledger import Tally
from voicemind.dialogue.situation import NumberFor, Stage

TALK = ["one two three four", "three", "yes", "one eight four", "seven seven", "five five six six"]


@pytest.fixture
def calling(ann, tom):
    ann.say("telephone match", "yes", "seven seven one two", "yes")
    tom.say("telephone match", "no")


def test_a_whole_round_takes_turns_and_both_ends_agree(ann, tom, calling):
    ann.say(ann.number)  # She reads it out, and both games hear her.
    tom.say(ann.number, "zero zero one one", "send it", "seven seven one two", "send it")
    assert tom.state.question == telephone.ReadyToSet()
    assert not tom.say(tom.number)
    assert ann.say("reply", tom.number[:3], tom.number[3:]).has(telephone.Notice.FRIEND_SETS)
    tom.say("yes", "zero one two three", "yes")
    ann.say("play a challenge", tom.number[:3], tom.number[3:], "zero one two three")
    assert ann.say("send it").has(Like(scores.Settled, tally=Tally(1, 0, 0)))
    assert tom.say(ann.number).has(Like(scores.Settled, tally=Tally(0, 1, 0)))
    assert ann.say("yes").has(telephone.Notice.GIVE_A_SECRET)


def test_talk_is_ignored_while_a_number_is_awaited(ann, tom, calling):
    for friend in (ann, tom):
        before = friend.state.activity
        assert [friend.say(words) for words in TALK] == [""] * len(TALK)
        assert friend.state.activity == before
    again = dictation.Dictated(NumberFor.CHALLENGE, "184044", again=True)
    assert ann.say("say the number again").events == [again]
    assert "reply" in ann.say("help")


def test_no_talk_is_played_as_a_guess_but_a_typed_guess_is(ann, tom, calling):
    tom.say(ann.number, *TALK, "yes", "one two", "three four", "yes")
    tom.wait(40)
    assert tom.game.rows == ()
    assert tom.say("send it").has(Like(Scored, guess="5566"))
    assert tom.type("0011").has(Like(Scored, guess="0011"))


def test_a_wrong_reply_leaves_the_match_waiting_for_the_right_one(ann, calling):
    assert ann.say("reply", "7786692").has(
        replies.Notice.NO_SUCH_CHALLENGE, telephone.Notice.FRIEND_BREAKS
    )
    assert ann.say("1883726").has(Like(scores.TheirOutcome), telephone.Notice.FRIEND_SETS)


def test_an_old_challenge_is_not_paired_with_the_calls_first(ann):
    ann.type("play challenge 150150", "0011", "telephone match", "yes", "7712")
    assert ann.type("1883726").has(Like(scores.TheirOutcome))


@pytest.mark.parametrize("lines", [["hang up"], ["cancel"], ["184044", "new game"]])
def test_after_the_match_a_spoken_guess_is_played_again(tom, calling, lines):
    assert tom.say(*lines).has(telephone.Notice.ENDED)
    assert tom.state.stage is Stage.PLAYING
    assert tom.say("five five six six").has(Like(Scored))


def test_an_invitation_that_is_read_out_costs_no_guess(ann):
    ann.say("host a race", "yes")
    ann.say(ann.number[:4], ann.number[4:], ann.number)
    assert ann.game.rows == ()


def test_both_ends_agree_though_one_starts_again_halfway_through_a_round(ann, tom, calling):
    tom.type(ann.number, "0011", "7712", "hang up")
    ann.type(tom.number)
    tom.type("telephone match", "yes", "0123")
    assert ann.type(tom.number, "0123").has(Like(scores.Settled, tally=Tally(1, 0, 0)))
    assert tom.type(ann.number).has(Like(scores.Settled, tally=Tally(0, 1, 0)))


def test_a_code_that_was_never_played_is_not_paired_with_the_next_calls_first(ann, calling):
    ann.type("hang up", "telephone match", "no", "150150", "0011")
    assert [each.outcomes or each.theirs is None for each in ann.ledger.rounds] == [False, True]


def test_before_a_first_round_the_score_is_not_that_there_is_no_rival(ann, tom, calling):
    assert tom.type(ann.number, "who is winning").endswith("No round is finished yet.")
