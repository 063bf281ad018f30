import itertools

import pytest

from tests.support.sitting import Sitting
from voicemind.core.claims import Contains, Placed
from voicemind.core.rules import Notation, Rules
from voicemind.dialogue.features.notes import clash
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
        ("last row", "Row three was 0 0 5 0. None well placed, none misplaced."),
        ("row nine", "No such row. The board has three rows."),
        ("what have I tried in position two", "In position two you tried 5, 3 and 0."),
        ("position five", "There is no position five. The last is four."),
        ("where did I try six", "You tried 6 in row one, positions three and four."),
        ("where did I try four", "You have not tried 4."),
        ("which digits haven't I tried", "Untried: 4 and 7."),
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


def test_notes_are_grouped_replaced_and_undone(game):
    game.say("rule out five and six", "three is in", "position one is four", "six is in")
    assert game.say("my notes") == "In: 3 and 6. Out: 5. Position one is 4."
    assert game.say("undo") == "Undone. In: 3. Out: 5 and 6. Position one is 4."
    assert game.say("check my notes") == "No clue contradicts any of your notes."
    game.say("position two is six")
    assert game.say("check my notes") == "Your note that position two is 6 is wrong: see row one."


def test_two_claims_clash_just_when_no_code_has_both():
    codes = ["".join(code) for code in itertools.product("012", repeat=3)]
    claims = [Contains(digit, present) for digit in "01" for present in (True, False)]
    claims += [Placed(at, claim.digit, claim.present) for at in (1, 2) for claim in claims]
    for one, other in itertools.product(claims, repeat=2):
        assert clash(one, other) != any(one.holds(code) and other.holds(code) for code in codes)


def test_a_slip_gets_one_warning(game):
    assert game.type("1325") == "1 3 2 5 was row two. Send it anyway?"
    game.type("rule out seven")
    assert "against your note that 7 is not in the code" in game.type("7777")
    assert len(game.game.rows) == 3
    assert game.type("7777").startswith("7 7 7 7. None")


def test_hints_climb_a_ladder_and_the_top_rung_is_paid_for_once(game):
    gentle, strong, suggestion = (game.say("hint") for _ in range(3))
    assert "in the code: see row" in gentle
    assert ": see row" in strong
    assert suggestion.startswith("I would try")
    assert game.say("hint") == suggestion
    assert (game.game.hints, len(game.game.rows)) == (3, 3)


def test_the_coach_says_the_same_whatever_the_secret():
    def advice(secret):
        sitting = Sitting(secret)
        sitting.type("5566", "1325")
        return [sitting.say(words) for words in ("how many are left", "hint", "hint", "hint")]

    assert advice("1234") == advice("1237")


def test_stop_cancels_thinking(game):
    game.jobs.held = []
    game.say("hint")
    assert game.say("stop") == "I stopped thinking."
    game.jobs.release()
    assert (game.feed(None), game.game.hints) == ("", 0)


def test_review_is_three_sentences_with_more_on_request(game):
    review = game.type("1234", "review")
    assert review.startswith("Row by row, 4,096 codes to choose from went down to 1,296; ")
    assert review.endswith("The code was first certain after row four.")
    assert review.count(". ") == 2
    assert game.type("more").startswith("Row one was 5 5 6 6, which left 1,296 codes.")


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
