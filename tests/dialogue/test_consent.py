"""Nothing goes without a plain command or a plain yes, and a question says what yes does."""

import csv

import pytest

from tests.support.events import Like
from tests.support.menus import choices, current, press
from tests.support.shared import shared
from tests.support.sitting import Sitting
from voicemind.core.claims import Contains
from voicemind.core.rules import PRESETS, Rules
from voicemind.dialogue.commands import Key
from voicemind.dialogue.events import Prompt
from voicemind.dialogue.features.board import drafts, notes, review
from voicemind.dialogue.features.coaching import coach, hints, reasons
from voicemind.dialogue.features.play import codemaker, games, match, puzzles
from voicemind.dialogue.features.play.endings import GiveUp
from voicemind.dialogue.features.saves import library, naming
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.features.talk import doubts
from voicemind.dialogue.features.talk.doubts import Doubt
from voicemind.dialogue.intents import Do, Probably
from voicemind.dialogue.situation import Stage
from voicemind.frontends.keys import EditKey

LEAD_UPS = {"playing": [], "give-up": ["give up"], "send": ["reuse row 2 but swap 3 and 4"]}


def begun(moment="playing"):
    game = Sitting("3162", mode="keyboard")
    game.type("0011", "4526", "rule out 7", "1 is in", *LEAD_UPS[moment])
    return game


def at_stake(game):
    return game.game, game.settings, game.persistence.player, game.state.leaving


def events(game, *lines):
    before = len(game.told)
    game.type(*lines)
    return [told.event for told in game.told[before:]]


@pytest.mark.parametrize(
    "line",
    [
        *("no, keep going", "continue", "go on", "yeah, no", "what happens if I say yes"),
        *("would that be right", "is that right", "yes if it fits", "yes but not now"),
    ],
)
@pytest.mark.parametrize("moment", ["give-up", "send"])
@pytest.mark.parametrize("way", ["type", "say"])
def test_a_refusal_a_question_or_a_condition_is_no_consent(way, moment, line):
    game = begun(moment)
    before = at_stake(game)
    getattr(game, way)(line)
    assert at_stake(game) == before


def test_a_loose_yes_gets_the_question_again_and_a_plain_one_is_taken():
    game = begun("give-up")
    game.click(Probably(Do("yes"), "yes", True))
    assert game.state.question == GiveUp() and not game.game.over
    game.type("yes")
    assert game.game.over


def test_go_on_is_a_yes_where_the_question_is_whether_to_go_on():
    game = Sitting()
    game.type("puzzle", "why")
    assert isinstance(events(game, "go on")[0], reasons.StepTold)


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("this is hard", games.LeaveForNewGame(PRESETS["easy"])),
        ("make it harder", games.LeaveForNewGame(PRESETS["hard"])),
        ("new game", games.LeaveForNewGame(PRESETS["standard"])),
        ("three digits", games.LeaveForNewGame(Rules(3))),
        ("daily code", Like(library.LeaveToOpen)),
        ("two players", Like(match.LeaveForMatch)),
        ("puzzle", Like(puzzles.LeaveForPuzzle)),
        ("you guess", Like(codemaker.LeaveToMakeCode)),
    ],
)
def test_the_question_before_leaving_names_what_comes_next(line, outcome):
    asked = begun().type(line)
    assert asked.events[-1] == outcome


def test_a_loose_reading_that_has_its_own_question_is_asked_about_once():
    game = begun()
    assert game.click(Probably(Do("harder"), "harder", True)).events[-1] == Like(
        doubts.DidYouMean, own_question=games.LeaveForNewGame(PRESETS["hard"])
    )
    game.type("yes")
    assert game.game.rules == PRESETS["hard"]


def test_a_declined_price_is_asked_again_until_it_is_agreed_to():
    game = Sitting.ranked("standard")
    for _ in range(2):
        assert events(game, "hint") == [hints.PayForHint(False)]
        game.type("no")
    assert game.game.hints == 0
    later = Sitting.ranked("standard")
    assert events(later, "hint") == [hints.PayForHint(False)]
    later.type("yes")
    agreed = Sitting.ranked("standard")
    agreed.type("hint")
    assert agreed.game.hints == 1


@pytest.mark.parametrize("between", ["history", "attempts left", "blorp zing", "help", "slower"])
def test_did_you_mean_lapses_at_the_next_line(between):
    game = begun()
    game.click(Probably(Do("clear_notes"), "forget my notes", True))
    assert Like(doubts.DidYouMean) not in game.type(between).events
    game.type("yes")
    assert len(game.game.notes) == 2


@pytest.mark.parametrize("moment", ["give-up", "send"])
@pytest.mark.parametrize("stop", [Key.ESCAPE, "stop"])
def test_escape_or_stop_withdraws_a_question_aloud(moment, stop):
    game = begun(moment)
    before = at_stake(game)
    game.type(stop) if stop == "stop" else press(game, stop)
    assert game.told[-1].event is Prompt.WITHDRAWN
    game.type("yes")
    assert at_stake(game) == before


def test_escape_gets_the_menu_back_from_a_puzzles_steps():
    game = Sitting()
    game.type("puzzle", "why")
    assert game.state.question == reasons.NextStep()
    press(game, Key.ESCAPE, EditKey.ENTER)
    assert "Make a guess" in choices(game)


def test_yes_picks_the_menus_choice_and_no_moves_on():
    game = Sitting()
    game.type("0000", "menu", "no")
    assert current(game) == "History"
    assert game.type("yes").events[0] == Like(review.RowRead, number=1, guess="0000")


def test_yes_to_a_choice_below_an_offer_does_not_take_the_offer():
    game = Sitting("1234")
    game.type("0000", "1234")
    ended = game.game
    press(game, Key.TAB, "r")
    assert current(game) == "Review"
    game.type("yes")
    assert game.game == ended


def test_turning_scanning_off_says_which_keys_keep_it():
    game = Sitting(mode="keyboard", scanning=True)
    assert (
        Like(preferences.OnTrial, scanning=False, enter_keeps=False)
        in game.type("scanning off").events
    )
    press(game, EditKey.ENTER, Key.DOWN, EditKey.ENTER)
    game.wait(30)
    assert not game.settings.scanning


def test_a_deletion_says_what_went():
    game = begun("send")
    assert drafts.DraftTold("2", drafts.DraftNews.DELETED) in events(game, "delete")
    assert events(game, "clear") == [drafts.DraftTold("456", drafts.DraftNews.CLEARED)]
    assert notes.NotesDropped((Contains("1"),)) in events(game, "undo")
    assert game.type("forget my notes").events[0] == notes.NotesDropped(
        (Contains("7", present=False),)
    )


def test_could_it_be_alone_checks_the_draft_and_gives_nothing_away():
    game = Sitting()
    game.type("puzzle")
    assert events(game, "Could it be?") == [drafts.Notice.NO_DRAFT]
    game.type("reuse row 1")
    assert game.type("could it be").events[0] == Like(coach.CouldNotBe) and not game.game.hints


@pytest.mark.parametrize("lead_up", ["new player", "change my name"])
@pytest.mark.parametrize("line", ["what", "I do not know what to put here", "Jo"])
def test_a_name_is_read_back_and_asked_about(lead_up, line):
    game = Sitting()
    game.type(lead_up)
    assert line in game.type(line) and isinstance(game.state.question, naming.UseAsName)
    assert game.persistence.player.unnamed
    game.type("no", "Sam", "yes")
    assert game.persistence.player.name == "Sam"


@pytest.mark.parametrize("between", [[], ["stop"]])
def test_a_second_code_does_not_replace_the_secret(between):
    game = Sitting()
    game.type("two players", "1234", *between)
    assert events(game, "5670") == [drafts.Notice.SECRET_STANDS, drafts.SecretReady()]
    game.type("yes")
    assert game.secret == "1234" and not game.game.rows


def test_the_secret_can_be_changed_after_a_no():
    game = Sitting()
    game.type("two players", "1234", "no", "5670", "yes")
    assert game.secret == "5670"


def test_no_tricky_line_changes_anything_wrongly_and_the_clear_ones_are_done():
    text = shared("tricky.tsv").read_text(encoding="utf-8")
    table = (line for line in text.splitlines() if not line.startswith("#"))
    wrong, done = [], []
    for row in csv.DictReader(table, delimiter="\t"):
        game, meant = begun(row["moment"]), begun(row["moment"])
        before, asked = at_stake(game), game.state.question
        game.type(row["text"])
        is_clear = row["means"] not in "!?"
        if is_clear:
            meant.type(*row["means"].split(" / "))
        is_offer = game.state.question not in (None, asked)
        if is_offer and (
            row["means"] == "!" or (is_clear and isinstance(game.state.question, Doubt))
        ):
            game.type("yes")
        as_meant = {*game.game.notes} == {*meant.game.notes} and game.settings == meant.settings
        as_meant = as_meant and game.game.rows == meant.game.rows
        done += [as_meant] * is_clear
        if at_stake(game) != before and not (is_clear and as_meant):
            wrong.append(row["text"])
        game.type("set rate 200", "set speech volume 80", "clock off")
    assert wrong == []
    assert sum(done) >= 0.85 * len(done)


@pytest.mark.parametrize("line", ["yes?", "ok?", "send?", "rule out 5?", "no, yes", "give up?"])
@pytest.mark.parametrize("moment", ["give-up", "send"])
def test_a_question_mark_or_a_mixed_answer_is_no_consent(moment, line):
    game = begun(moment)
    before = at_stake(game)
    game.type(line)
    assert at_stake(game) == before


def test_a_sentence_is_not_taken_for_a_name():
    game = begun()
    before = at_stake(game)
    game.type("my name is not important")
    assert at_stake(game) == before


def test_a_command_in_place_of_an_answer_gives_up_the_naming():
    game = begun()
    game.type("new player", "Ann", "rule out 5")
    assert Contains("5", False) in game.game.notes and game.persistence.player.number == 1


def test_repeat_gives_the_time_as_it_is_now():
    game = Sitting(clock=True)
    game.type("0000", "time left")
    game.wait(30)
    assert game.type("repeat") == game.type("time left")


def test_stop_at_a_name_says_that_the_name_is_still_awaited():
    game = Sitting()
    assert game.type("new player", "Ann").events == [Like(naming.UseAsName, name="Ann")]
    assert game.type("stop").events == [
        Prompt.WITHDRAWN,
        Like(Prompt.YOUR_TURN, stage=Stage.SPELLING),
    ]
