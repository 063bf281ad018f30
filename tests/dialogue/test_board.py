import pytest

from tests.support.sitting import Sitting
from voicemind.core.rules import Notation, Rules
from voicemind.faults import Fault
from voicemind.language.utterance import Cue, Sound


@pytest.fixture
def game():
    sitting = Sitting("1234")
    sitting.type("5566", "1325", "0050")
    return sitting


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("row two", "Row two was 1 3 2 5. One well placed, two misplaced."),
        ("best row", "Row two was 1 3 2 5. One well placed, two misplaced."),
        ("worst row", "Row one was 5 5 6 6. None well placed, none misplaced."),
        ("last row", "Row three was 0 0 5 0. None well placed, none misplaced."),
        ("row nine", "No such row. The board has three rows."),
        ("what have I tried in position two", "In position two you tried 5, 3 and 0."),
        ("position five", "There is no position five. The last is four."),
        (
            "where did I try five",
            "You tried 5 in three rows. Row one, positions one and two: none well placed, none "
            "misplaced. Row two, position four: one well placed, two misplaced. Row three, "
            "position three: none well placed, none misplaced.",
        ),
        (
            "compare rows one and two",
            "Row one was 5 5 6 6. Row two was 1 3 2 5. Every position changed. You took out 5, 6 "
            "and 6, and put in 1, 3 and 2. Well placed went up from none to one. Misplaced went up "
            "from none to two.",
        ),
        ("compare rows two and two", "I need two different rows to compare."),
        ("compare rows two and five", "No such row. The board has three rows."),
        ("what turn is it", "Seven attempts left. This is guess four."),
        ("where did I try four", "You have not tried 4."),
        ("which digits haven't I tried", "You have not tried 4 or 7."),
        ("reuse row two", "Draft: 1 3 2 5. Send it?"),
        ("same again but swap one and three", "Draft: 5 0 0 0. Send it?"),
        ("swap zero and five", "Draft: 5 5 0 5. Send it?"),
        ("change position two to seven", "Draft: 0 7 5 0. Send it?"),
        ("change position two to nine", "9 is out of range. Use 0 to 7."),
        ("how many are left", "33 codes still possible."),
        ("could it be 1 2 3 7", "Yes, 1 2 3 7 fits every clue. Send it?"),
        (
            "could it be 5 2 3 4",
            "No, not 5 2 3 4. Row one would have scored one well placed, but it scored none.",
        ),
    ],
)
def test_asking_costs_no_attempt_and_no_points(game, asked, answer):
    assert game.say(asked) == answer
    assert (len(game.game.rows), game.game.hints) == (3, 0)


def test_stepping_has_a_cue_at_each_edge(game):
    def step(words):
        text = game.type(words)
        return text.split(" was")[0], Sound(Cue.EDGE) in game.utterances[-1].parts

    assert [step("previous row") for _ in range(4)] == [
        ("Row three", False),
        ("Row two", False),
        ("Row one", False),
        ("Top. Row one", True),
    ]
    assert [step("next position") for _ in range(5)][-2:] == [
        ("Position four has 6.", False),
        ("Edge. Position four has 6.", True),
    ]


def test_edits_build_on_the_draft_until_it_is_sent(game):
    game.say("reuse row two", "swap two and three", "change position four to four")
    assert "You win" in game.say("send")


@pytest.mark.parametrize(
    ("guess", "change"),
    [
        ("1324", "Only position four changed, from 5 to 4. Well placed went up from one to two."),
        ("1235", "Positions two and three changed, but only the order is new."),
    ],
)
def test_the_last_two_rows_are_compared(guess, change):
    assert change in Sitting("1234").type("1325", guess, "compare last two rows")


def test_a_slip_gets_one_warning(game):
    assert game.type("1325") == "1 3 2 5 was row two. Send it anyway?"
    game.type("rule out seven")
    assert "against your note that 7 is not in the code" in game.type("7777")
    assert len(game.game.rows) == 3
    assert game.type("7777").startswith("7 7 7 7. None")


def test_stepping_through_what_was_said(game):
    last = game.type("repeat")
    assert last.startswith("0 0 5 0.")
    assert game.type("earlier").startswith("1 3 2 5.")
    assert game.type("spell it").startswith("Position one has 1. Position two has 3.")
    assert game.type("later") == last
    assert game.type("later") == "Nothing later."


def test_one_reminder_which_does_not_hide_the_result(game):
    assert game.wait(600) == "Take your time. Say help if you need me."
    assert game.say("repeat").startswith("0 0 5 0.")


@pytest.mark.parametrize(
    "rules", [Rules(attempts=99), Rules(8, 10, 99), Rules(8, 7, 99, True, 1, Notation.COLOURS)]
)
def test_braille_rows_fit_forty_cells(rules):
    game = Sitting(rules.code_at(0), rules, braille=True)
    start = len(game.utterances)
    game.type(*(rules.code_at(rules.code_count * 6 // 7 - n) for n in range(12)), "history")
    lines = [utterance.text for utterance in game.utterances[start:]]
    assert len(lines) == 24
    assert max(map(len, lines)) <= 40


def test_a_result_is_said_again_when_the_sound_comes_back(game):
    for trouble in (Fault.SPEAKER_LOST, Fault.MICROPHONE_LOST, Fault.MICROPHONE_BACK):
        game.feed(trouble)
    assert game.feed(Fault.SPEAKER_BACK).startswith("The speaker is back. 0 0 5 0.")


def test_a_result_is_said_again_after_each_break(game):
    told = game.feed(Fault.STOOD_STILL)
    assert told.startswith("VoiceMind is back after a break. 0 0 5 0.")
    assert game.feed(Fault.STOOD_STILL) == told
