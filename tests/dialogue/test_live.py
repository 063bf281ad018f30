"""A race and a duel between two sittings. tests/online has the real relay."""

import pytest

from tests.frontends.board.test_display import Board
from tests.support.events import Like
from tests.support.friends import Friend, paired
from tests.support.menus import choose, press, switch_on
from voicemind.core.reply import Outcome
from voicemind.core.rules import PRESETS
from voicemind.core.scoring import score
from voicemind.dialogue.features.board.guessing import Scored
from voicemind.dialogue.features.friends import dictation, live, replies, rounds, scores, together
from voicemind.dialogue.features.play import games
from voicemind.dialogue.features.settings.preferences import SettingRefused
from voicemind.dialogue.intents import Do
from voicemind.dialogue.ledger import Rival, Tally
from voicemind.dialogue.situation import NumberFor, Stage
from voicemind.frontends.keys import EditKey
from voicemind.language.utterance import Cue, Sound
from voicemind.peer.link import PUBLIC_RELAY, Failure
from voicemind.peer.messages import Greeting, Hello, encode
from voicemind.settings import Setting

TOM = Rival(1, "Tom", "Tom")


@pytest.fixture
def racing(ann, tom):
    paired(ann, tom)
    assert ann.secret == tom.secret


def test_nothing_connects_until_this_player_agrees_to_this_relay(ann, monkeypatch, tmp_path):
    assert ann.type("host a race").has(Like(live.MayConnect))
    ann.type("no", "host a race", "maybe")
    assert ann.wire.opened == []
    ann.type("host a race", "yes", "cancel", "host a duel", "hang up")
    assert len(ann.wire.opened) == 2 and ann.state.company.live is None
    for line in ("set relay ws://127.0.0.1:1/v1", "live play off", "new player Zoë"):
        assert ann.type(line, "host a race").has(Like(live.MayConnect))
        ann.type("yes", "hang up")
    assert ann.wire.opened[-1].relay == "ws://127.0.0.1:1/v1"
    assert ann.type("set relay example.org").has(SettingRefused(Setting.RELAY))
    monkeypatch.delenv("VOICEMIND_RELAY")  # Only asked, and a sitting's link has no network.
    asked = Friend(tmp_path / "new").type("host a race")
    assert asked.has(Like(live.MayConnect, relay=PUBLIC_RELAY)) and "public Magic Wormhole" in asked


def test_a_race_tells_scores_but_no_guess_and_fewest_guesses_wins(ann, tom, racing):
    tom.type("7777")
    news = ann.news()
    assert news.events == [rounds.Scored(TOM, 1, score(tom.secret, "7777"))] and "7" not in news
    assert news.lines[0].utterance.parts[0] == Sound(Cue.FRIEND)
    assert ann.type("how is my friend doing").has(Like(together.Progress, guesses=1))
    assert tom.win_in(3).has(Like(rounds.StillPlaying))
    assert ann.news().events[-1] == rounds.FriendEnded(TOM, Outcome(3))
    settled = scores.Settled(TOM, Outcome(2), Outcome(3), Tally(1, 0, 0))
    assert ann.win_in(2).has(settled, rounds.Rematch(TOM, friend_is_ready=False))
    assert tom.news().has(Like(scores.Settled, tally=Tally(0, 1, 0)))
    assert ann.persistence.store.standing(1).games == 0
    first = ann.game.key
    assert tom.type("play again").has(Like(rounds.WaitingForFriend))
    assert ann.news().events == [rounds.Rematch(TOM, friend_is_ready=True)]
    ann.type("yes")
    tom.news()
    assert ann.game.key != first and ann.secret == tom.secret and not tom.game.rows


def test_in_a_duel_each_sets_the_others_code_by_the_hosts_rules(tmp_path, tom):
    ann = Friend(tmp_path / "ann", rules="colours")
    paired(ann, tom, "duel")
    assert tom.state.situation.hidden and tom.state.rules == PRESETS["colours"]
    assert ann.type("red red blue pink").has(Like(rounds.WaitingForFriend))
    assert tom.type("cancel").has(live.Notice.SECRET_CAN_WAIT)
    tom.say("set my code", "white white green green", "yes")
    ann.news()
    assert (ann.secret, tom.secret) == ("1122", "4437")
    assert tom.state.usual_rules == PRESETS["standard"]


def test_the_game_in_hand_goes_on_while_waiting_and_is_kept(ann, tom):
    ann.type("host a race", "yes")
    assert ann.type("7777").has(Like(Scored))
    assert ann.type(f"join {ann.number}").events == [live.Notice.OWN_INVITATION]
    assert paired(ann, tom)[0].has(rounds.Notice.OTHER_GAME_KEPT)
    assert [each.rows for each in ann.persistence.store.saves(1)] == [1]


def test_a_bare_invitation_is_asked_about(ann, tom):
    ann.type("host a race", "yes")
    assert tom.type(ann.number).events == [dictation.UseNumber(ann.number, NumberFor.INVITE)]
    assert tom.type("yes").has(Like(live.MayConnect))
    assert tom.type("don't join") and (tom.state.question, tom.wire.opened) == (None, [])


@pytest.mark.parametrize("line", ["clock on", "guide me"])
def test_the_clock_and_the_guide_are_said_to_wait(ann, racing, line):
    assert ann.type(line).has(together.Notice.NOT_IN_THIS_GAME)
    assert ann.type("7777").events == [Like(Scored)]


def test_the_clock_does_not_run(tmp_path, tom):
    ann = Friend(tmp_path / "ann", clock=True)
    paired(ann, tom)
    ann.type("7777")
    ann.wait(900)
    assert not ann.game.over


@pytest.mark.parametrize(
    ("begin", "end"),
    [
        (lambda ann: ann.say("one two"), lambda ann: ann.say("three four", "yes")),
        (lambda ann: ann.mumble("one two three four"), lambda ann: ann.say("yes")),
        (lambda ann: press(ann, "1", "2"), lambda ann: press(ann, "3", "4", EditKey.ENTER)),
        (lambda ann: choose(ann, "Make a guess"), lambda ann: choose(ann, *"1234", "Send")),
    ],
    ids=["in pieces", "confirmed", "typed", "by the menu"],
)
def test_news_waits_until_a_guess_has_been_scored(ann, tom, racing, begin, end):
    begin(ann)
    tom.type("7777")
    assert not ann.wait(5)
    told = end(ann).events
    assert told.index(Like(Scored)) < told.index(Like(rounds.Scored))
    assert "Tom" not in ann.type("repeat")


def test_news_waits_for_speech_and_for_a_voice_but_not_for_a_television(ann, tom, racing):
    ann.audio.busy = True
    tom.type("7777")
    assert not ann.wait(20)
    ann.audio.busy, ann.audio.hears_a_voice = False, True
    assert not ann.wait(5)
    assert ann.wait(5).has(Like(rounds.Scored))


def test_a_greeting_is_heard_in_the_listeners_language(ann, tmp_path):
    hans = Friend(tmp_path / "hans", language="de")
    ann.type("host a race", "yes")
    hans.type(f"beitreten {ann.number}", "ja")
    ann.say("rules", "tell my friend good luck")
    assert hans.news().endswith("Dein Gegenüber sagt: viel Glück.")
    hans.type("Gruß senden danke")
    assert ann.news().has(rounds.Greeted(Rival(1), Greeting.THANKS))


def test_one_switch_and_the_board_can_greet(ann, tmp_path):
    tom = Friend(tmp_path / "tom")
    paired(ann, tom)
    assert Do("greet", which=Greeting.HELLO) in Board(ann).intents("actions")
    tom.type("scanning on")
    switch_on(tom, "Send a greeting", "Well done")
    assert ann.news().has(Like(rounds.Greeted, greeting=Greeting.WELL_DONE))
    ann.type("7777")
    assert tom.wait(30).has(Like(rounds.Scored))


@pytest.mark.parametrize(
    "lines",
    [["hang up"], ["new game", "yes"], ["new player Zoë"], ["one player", "yes"]],
    ids=str,
)
def test_whoever_leaves_both_keep_the_game_and_can_settle_it(ann, tom, racing, lines):
    secret = ann.secret
    assert ann.type("7777", *lines).has(live.HungUp(TOM))
    assert tom.news().has(Like(live.Failed, failure=Failure.FRIEND_LEFT), live.Notice.FINISH_ALONE)
    assert tom.win_in(3).has(Like(dictation.Dictated, kind=NumberFor.REPLY))
    ann.type("player one", *["open save one"] * (lines[0] == "new game"))
    assert ann.type(secret).has(replies.Notice.PASS_IT_ON)
    assert tom.type(f"reply {ann.number}").has(Like(scores.Settled, tally=Tally(0, 1, 0)))
    assert ann.type(f"reply {tom.number}").has(Like(scores.Settled, tally=Tally(1, 0, 0)))


def test_the_question_before_leaving_says_that_the_match_would_end(ann, racing):
    assert ann.type("daily code").has(games.Notice.ENDS_THE_MATCH)
    assert ann.type("no", "player one").has(games.Notice.ENDS_THE_MATCH)
    assert ann.type("no") and ann.state.company.live


def test_going_back_to_an_earlier_copy_leaves_the_match_and_saves_no_guess(ann, tom, racing):
    ann.type("save", "7777", "open save one")
    ann.type(*["yes"] * bool(ann.state.question), "rules")
    assert ann.state.company.live is None
    ann.type(ann.secret)
    assert ann.ledger.rounds[-1].mine.outcome == Outcome(2)


def wait_together(seconds, *friends):
    return [answer for _ in range(seconds) for friend in friends if (answer := friend.wait(1))]


@pytest.mark.parametrize("seat", [0, 1], ids=["host", "guest"])
def test_a_dead_network_is_told_within_seconds_in_the_middle_of_a_game(ann, tom, racing, seat):
    here, gone = (ann, tom)[:: -1 if seat else 1]
    assert not any(each.has(Like(live.NoAnswer)) for each in wait_together(40, ann, tom))
    here.wire.held, gone.wire.held = [], []
    assert here.wait(15).has(Like(live.NoAnswer))
    assert here.type("7777").has(Like(Scored))
    gone.wire.mend()
    gone.news()
    here.wire.mend()
    assert here.news().has(Like(live.AnswersAgain))
    assert here.type("repeat").startswith("7 7 7 7")


def test_one_who_waits_for_a_silent_friend_is_given_the_reply_number(ann, tom, racing):
    ann.win_in(2)
    assert ann.wait(15).has(live.NoAnswer(TOM), rounds.Notice.SETTLE_BY_NUMBER)
    tom.news()
    assert ann.news().events == [live.AnswersAgain(TOM)]


def test_a_match_that_is_left_standing_sends_less_and_less(ann, tom, racing):
    counts = []
    for _ in range(3):
        before = len(tom.wire.received)
        wait_together(120, ann, tom)
        counts.append(len(tom.wire.received) - before)
    assert 18 >= counts[0] > counts[1] > counts[2], "the relay keeps each ping"


def test_a_silence_that_ends_before_it_is_told_is_not_told(ann, tom, racing):
    ann.mumble("one two three four")
    ann.wait(15)
    tom.news()
    assert Like(live.NoAnswer) not in ann.say("rules", "yes").events
    assert ann.state.company.news == ()


def test_a_break_is_told_and_one_who_finishes_during_it_gets_a_reply_number(ann, tom, racing):
    ann.wire.cut()
    assert ann.news().events == [live.CutOff()]
    tom.win_in(3)
    assert ann.win_in(2).has(rounds.Notice.SETTLE_BY_NUMBER)
    ann.wire.mend()
    assert ann.news().has(Like(scores.Settled, tally=Tally(1, 0, 0)))
    assert tom.type("rules", f"reply {ann.number}").has(replies.Notice.ALREADY_COUNTED)


def test_a_friend_who_leaves_while_a_secret_is_given_ends_that_too(ann, tom):
    paired(ann, tom, "duel")
    tom.type("hang up")
    assert ann.news().has(Like(live.Failed)) and ann.state.stage is Stage.PLAYING


@pytest.mark.parametrize(
    ("name", "called"),
    [
        ("<b>{ $x }</b>", "<b>{ $x }</b>"),
        ("\x1b[2J", "your friend"),
        ("a\nb", "your friend"),
        ("\u202eTom", "Tom"),
    ],
)
def test_a_name_stays_text(ann, tom, name, called):
    ann.type("host a race", "yes")
    ann.wire.held = []
    tom.type(f"join {ann.number}", "yes")
    ann.wire.report(encode(Hello(1, name, None)))
    assert ann.news() == f"You are connected to {called}."


def test_a_rival_is_known_again_after_being_renamed(ann, tom, racing):
    ann.type("rename rival 1 to Grandson", "hang up", "new rival Jo")
    tom.news()
    assert paired(ann, tom)[0].has(live.Joined(Rival(1, "Grandson", "Tom")))


def test_nonsense_ends_the_match_and_keeps_the_game(ann, racing):
    ann.wire.report(b'{"type": "moves", "round": 1, "guesses": ["99"]}')
    assert ann.news().has(Like(live.Failed, failure=Failure.NONSENSE), live.Notice.FINISH_ALONE)
    assert ann.type("7777").has(Like(Scored))


def test_a_game_that_ends_while_the_news_waits_is_not_said_to_be_kept(ann, tom, racing):
    ann.mumble(ann.secret)
    tom.type("hang up")
    told = ann.say("rules", "yes").events
    assert Like(live.Failed) in told and live.Notice.FINISH_ALONE not in told


def test_a_friend_who_is_playing_live_owes_no_reply(ann, racing):
    assert ann.type("rivals") == "Rival one, Tom. No round is finished yet."


def test_a_game_of_ones_own_that_has_the_duels_code_does_not_settle_the_duel(ann, tom):
    paired(ann, tom, "duel")
    ann.type("0011", "give up")
    tom.type(ann.secret)
    ann.news()
    assert ann.type("yes").has(Like(rounds.Begins))
    assert ann.ledger.rounds[0].mine.outcome is None


def test_going_offline_puts_an_open_question_once(ann, racing):
    told = ann.type("give up", "live play off").events
    assert live.Notice.OFFLINE in told and told.count(ann.state.question) == 1
