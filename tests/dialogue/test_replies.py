"""Challenges of one's own, reply numbers, and the score against each rival."""

import io
import json
from dataclasses import replace

import pytest

from tests.frontends.board.test_display import Board
from tests.support.events import Like
from tests.support.friends import Friend
from tests.support.menus import choose, switch_on
from voicemind.core.challenge import NumberFlaw
from voicemind.core.ideas import Idea
from voicemind.core.reply import Outcome
from voicemind.dialogue.achievements import Achievements
from voicemind.dialogue.events import Prompt
from voicemind.dialogue.features.board import drafts, review
from voicemind.dialogue.features.friends import dictation, replies, rivals, scores
from voicemind.dialogue.features.journey import weak_spots
from voicemind.dialogue.features.play import resuming
from voicemind.dialogue.intents import Do
from voicemind.dialogue.ledger import Ledger, Rival, Tally
from voicemind.dialogue.situation import NumberFor, Stage
from voicemind.runtime.event_log import EventLog

FRIEND = Rival(1)


def answered(sender, friend, secret, guesses):
    """The friend plays a challenge of the sender's. Returns the reply number."""
    sender.type(f"set a challenge {secret}")
    friend.type(f"play challenge {sender.number}")
    friend.win_in(guesses)
    return friend.number


def test_each_sets_a_challenge_and_both_keep_the_same_score(ann, tom):
    assert ann.type(f"reply {answered(ann, tom, '7712', 8)}").has(
        scores.TheirOutcome(FRIEND, Outcome(8))
    )
    ann.type("rename rival 1 to Tom")
    reply = answered(tom, ann, "0011", 6)
    assert (
        "Tom took eight guesses, you took six. You win the round. You lead one to zero."
        in ann.type("repeat")
    )
    settled = scores.Settled(FRIEND, Outcome(8), Outcome(6), Tally(0, 1, 0))
    assert tom.type(f"reply {reply}").has(settled)
    assert tom.persistence.store.standing(1).points == 0


def test_the_log_has_each_number_once_and_never_the_secret(ann):
    file = io.StringIO()
    ann.loop._runner._log = EventLog(file, pytest.fail)
    ann.type("set a challenge 7712", "repeat", "number again", "play challenge 150150")
    ann.type("give up", "yes")
    events = [json.loads(line) for line in file.getvalue().splitlines()]
    numbers = [(each["event"], each["number"]) for each in events if "number" in each]
    assert numbers == [("challenge", "184044"), ("reply", "7786692")]
    assert not any("7 7 1 2" in each.get("text", "") for each in events)


def test_a_spoken_secret_is_hidden_and_confirmed_and_leaves_the_game_alone(ann):
    ann.type("5566")
    game = ann.game
    ann.say("set a challenge")
    assert ann.state.situation.hidden
    assert ann.say("seven seven one two").events == [drafts.Notice.SECRET_TAKEN, drafts.UseSecret()]
    told = ann.say("yes")
    assert told.events[-1] == dictation.Dictated(NumberFor.CHALLENGE, "184044")
    assert told.lines[-1].utterance.rate < ann.settings.rate and "1 8 4, 0 4 4" in told
    assert (ann.game, ann.state.stage) == (game, Stage.PLAYING)


@pytest.mark.parametrize("code", ["9999", "77123"])
def test_an_illegal_secret_is_asked_for_again(ann, code):
    assert ann.type(f"set a challenge {code}").has(Like(review.Refused))
    assert ann.type("7712").has(dictation.Dictated(NumberFor.CHALLENGE, "184044"))


@pytest.mark.parametrize("line", ["don't set a challenge 7712", "how do I set a challenge"])
def test_a_refusal_or_a_question_sets_nothing(ann, line):
    assert ann.type(line) and (ann.ledger, ann.state.stage) == (Ledger(), Stage.PLAYING)


def test_a_reply_counts_once_even_after_a_restart_or_the_same_challenge_again(ann, tom, tmp_path):
    reply = answered(ann, tom, "7712", 3)
    ann.type(f"reply {reply}")
    ann = Friend(tmp_path / "ann")
    for line in ("rules", "set a challenge 7712"):
        ann.type(line)
        before = ann.ledger
        assert ann.type(f"reply {reply}").events == [replies.Notice.ALREADY_COUNTED]
        assert ann.ledger == before


def test_a_reply_to_another_challenge_or_player_is_refused(ann, tom):
    reply = answered(ann, tom, "7712", 3)
    ann.type("new player Zoë", "set a challenge 7713")
    assert ann.type(f"reply {reply}").events == [replies.Notice.NO_SUCH_CHALLENGE]
    assert ann.type("player one", f"reply {reply}").has(Like(scores.TheirOutcome))


def test_playing_a_challenge_again_gives_the_first_reply(ann, tom):
    reply = answered(ann, tom, "7712", 5)
    assert tom.type(f"play challenge {ann.number}", "7712").has(replies.Notice.FIRST_RESULT_STANDS)
    assert tom.number == reply


def test_guesses_since_a_save_count_too(ann, tom):
    ann.type("set a challenge 7712")
    tom.type(f"play challenge {ann.number}", "save", "0011", "2233", "open save one", "yes", "7712")
    assert ann.type(f"reply {tom.number}").has(scores.TheirOutcome(FRIEND, Outcome(3)))


@pytest.mark.parametrize("away", [["new game", "yes"], ["journey", "yes"], ["practice"]], ids=str)
def test_a_challenge_that_was_left_goes_on_from_where_it_was(ann, tom, away):
    ann.type("set a challenge 7712")
    tom.type(f"play challenge {ann.number}", "save", "0011", "2233", *away)
    assert tom.type(f"play challenge {ann.number}").has(Like(resuming.GameResumed))
    assert tom.game.game.guesses == ("0011", "2233")
    tom.type("7712")
    assert ann.type(f"reply {tom.number}").has(scores.TheirOutcome(FRIEND, Outcome(3)))


def test_guesses_in_a_removed_save_count_too_but_not_another_players(ann, tom):
    ann.type("set a challenge 7712")
    play = f"play challenge {ann.number}"
    tom.type(play, "0011", "2233", "new game", "yes", "remove save one", "yes")
    tom.type("new player Zoë", play, "4455", "player one", play)
    assert tom.game.rows == ()
    tom.type("7712")
    assert ann.type(f"reply {tom.number}").has(scores.TheirOutcome(FRIEND, Outcome(3)))


def test_hints_and_giving_up_are_told(ann, tom):
    ann.type("set a challenge 7712")
    tom.type(f"play challenge {ann.number}", "0011", "hint", "give up", "yes")
    assert ann.type(f"reply {tom.number}").startswith("Your friend gave up, with one hint.")


@pytest.mark.parametrize("reply_first", [True, False])
def test_both_break_one_code_in_either_order(ann, tom, reply_first):
    ann.type("challenge")
    tom.type(f"play challenge {ann.number}")
    tom.win_in(4)
    steps = [lambda: ann.type(f"reply {tom.number}"), lambda: ann.win_in(2)]
    *_, last = (step() for step in steps[:: 1 if reply_first else -1])
    assert last.has(scores.Settled(FRIEND, Outcome(2), Outcome(4), Tally(1, 0, 0)))
    ann.type("my reply number")
    assert tom.type(f"reply {ann.number}").has(Like(scores.Settled, tally=Tally(0, 1, 0)))


def test_ones_own_reply_is_asked_about(ann, tom):
    reply = answered(ann, tom, "7712", 3)
    assert tom.type(f"reply {reply}").events == [replies.SameAsOwn(reply)]
    assert tom.type("yes").has(Like(scores.Settled, tally=Tally(0, 0, 1)))


def test_a_reply_may_come_in_pieces_and_a_slip_costs_no_guess(ann, tom):
    reply = answered(ann, tom, "7712", 3)
    slip = reply[:-1] + str((int(reply[-1]) + 1) % 10)
    assert ann.say("reply", slip[:3]).events == [dictation.SoFar(slip[:3])]
    assert ann.say(slip[3:]).has(Like(dictation.Refused, flaw=NumberFlaw.WRONG_DIGIT))
    assert ann.say("193639").has(dictation.UseNumber("193639", NumberFor.CHALLENGE))
    assert ann.say(reply[:3], reply[3:]).has(Like(scores.TheirOutcome))
    assert ann.game.rows == ()


def test_a_bare_reply_number_is_asked_about(ann, tom):
    reply = answered(ann, tom, "7712", 3)
    assert ann.type(reply).events == [dictation.UseNumber(reply, NumberFor.REPLY)]
    assert ann.type("yes").has(Like(scores.TheirOutcome))


def test_rivals_are_listed_with_what_waits_and_can_be_renamed_and_removed(ann):
    assert ann.type("rivals").events == [rivals.Notice.NONE_YET]
    ann.type("new rival Tom", "set a challenge 7712", "new rival <b>{ $x }")
    assert ann.type("rivals") == (
        "Rival one, Tom. No round is finished yet. Rival two, <b>{ $x }. No round is finished yet. "
        "Tom has yet to reply to challenge 1 8 4, 0 4 4."
    )
    assert ann.type("rename rival 2 to tom").events == [scores.Notice.NAME_TAKEN]
    ann.type("rename Tom to Tom Lee")
    ann.say("rename rival two", "j o", "send")
    assert ann.ledger.rivals == (Rival(1, "Tom Lee"), Rival(2, "Jo"))
    ann.type("remove rival tom lee", "no")
    assert len(ann.ledger.rivals) == 2
    ann.type("remove rival tom lee", "yes")
    assert (ann.ledger.rivals, ann.ledger.rounds) == ((Rival(2, "Jo"),), ())
    assert ann.type("remove rival one").events == [rivals.Notice.NO_SUCH_RIVAL]


def test_a_reply_from_someone_else_is_moved_without_the_other_half_of_its_round(ann, tom):
    answered(tom, ann, "0011", 6)
    ann.type(f"reply {answered(ann, tom, '7712', 8)}")
    assert ann.type("that reply was from Zoë").has(rivals.Moved(Rival(2, "Zoë"), Tally(0, 0, 0)))
    assert ann.type("that was rival one").has(rivals.Moved(FRIEND, Tally(1, 0, 0)))


def test_two_windows_keep_each_others_challenges(ann, tmp_path):
    other = Friend(tmp_path / "ann")
    ann.type("set a challenge 7712")
    other.type("set a challenge 0011")
    assert [each.theirs.challenge for each in ann.ledger.rounds] == ["184044", "150150"]


def test_removing_a_player_forgets_their_rivals(ann):
    ann.type("new player Zoë", "new rival Tom", "player one", "remove player two", "yes")
    assert ann.persistence.store.ledger(2) == Ledger()


def test_by_the_menu_and_by_one_switch(ann, tmp_path):
    secret = ["Make the code", *"7712", "Send"]
    choose(ann, "Other games", "Challenges", "Set a challenge")
    assert choose(ann, *secret).has(dictation.Dictated(NumberFor.CHALLENGE, "184044"))
    ann = Friend(tmp_path / "ann", scanning=True)
    told = switch_on(ann, "Other games", "Challenges", "Reply", "Give the number", *"1883726")
    assert told.has(scores.TheirOutcome(FRIEND, Outcome(2, 1)))


def test_the_board_lists_rivals_as_text_with_their_buttons(ann):
    board = Board(ann).type("new rival <i>Tom")
    assert "Rival one, <i>Tom." in board.text("scores")
    wanted = {Do("remove_rival", which=1), Do("set_challenge"), Do("telephone_match")}
    assert wanted <= set(board.intents("scores", "games"))


def test_the_offer_of_a_drill_does_not_take_the_place_of_a_reply_number(ann, tom):
    ann.type("set a challenge 7712")
    slips = Achievements(misses=(Idea.NONE,) * weak_spots.MISSES_BEFORE_OFFER)
    tom.loop._runner.state = replace(tom.state, achievements=slips)
    ended = tom.type(f"play challenge {ann.number}", "7712").events
    assert Like(dictation.Dictated, kind=NumberFor.REPLY) in ended


def test_a_challenge_is_named_on_coming_back_and_hearing_its_number_sends_nothing(tom, tmp_path):
    tom.type("play challenge 184044", "0011", "challenge")
    assert tom.ledger.rounds == ()
    assert Friend(tmp_path / "tom").greeting.has(resuming.Notice.CHALLENGE)


def test_asking_after_a_friend_puts_an_open_question_once(ann):
    told = ann.type("give up", "how is my friend doing").events
    assert told.count(ann.state.question) == 1


def test_a_name_that_is_passed_over_is_said_to_be(ann):
    told = ann.type("new rival", "Tom", "rivals")
    assert told.events == [Prompt.WITHDRAWN, rivals.Notice.NONE_YET]


def test_coming_back_to_a_finished_challenge_is_not_playing_it_again(ann, tom):
    reply = answered(ann, tom, "7712", 3)
    told = tom.type("practice", "cancel")
    assert told.has(replies.Notice.PASS_IT_ON, dictation.Dictated(NumberFor.REPLY, reply))
    assert not told.has(replies.Notice.FIRST_RESULT_STANDS)
