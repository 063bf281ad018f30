import pytest

from tests.solver.boards import every_claim, fitting, legal_codes, rows_for
from tests.solver.coached import (
    SMALL,
    allowed_by,
    ask,
    assert_sound,
    hints_in_turn,
    name_of,
    positions,
    proved,
    says,
)
from voicemind.core.claims import Contains, Copies, Placed, PlacedAmong
from voicemind.core.rules import PRESETS, Rules
from voicemind.core.scoring import score
from voicemind.solver import requests
from voicemind.solver.hints import next_lesson
from voicemind.solver.knowledge import Knowledge
from voicemind.solver.results import CancelledError, Reason, Step, Suggestion

STANDARD, EXPERT = PRESETS["standard"], PRESETS["expert"]


@pytest.mark.parametrize("rules", SMALL[:-1], ids=name_of)
def test_every_hint_is_new_and_each_of_its_steps_follows_from_what_it_names(rules):
    told = 0
    for rows in positions(rules, 12):
        alone = [allowed_by(rules, row) for row in rows]
        for hinted, hint in hints_in_turn(rules, rows, most=4):
            assert_sound(rules, rows, hinted, hint)
            assert not set(hint.claims) & set(hinted)
            assert not any(proved(claim, codes) for claim in hint.claims for codes in alone)
            told += 1
    assert told or rules.length == 1


@pytest.mark.parametrize("rules", SMALL, ids=name_of)
def test_any_certain_fact_can_be_explained(rules):
    for rows in positions(rules, 3):
        possible = fitting(rules, rows)
        claims = tuple(claim for claim in every_claim(rules) if proved(claim, possible))[-3:]
        explanation = ask(requests.Explain(rules, rows, (), claims)).explanation
        assert explanation.claims == claims
        assert_sound(rules, rows, (), explanation)


@pytest.mark.parametrize("rules", SMALL, ids=name_of)
def test_facts_run_out_only_when_single_rows_and_hints_say_all_that_is_certain(rules):
    for rows in positions(rules, 3):
        hinted = []
        while lesson := next_lesson(Knowledge(rules, rows, hinted)):
            hinted += lesson.claims
        claims, possible = every_claim(rules), fitting(rules, rows)
        knowledge = Knowledge(rules, rows, hinted)
        known = knowledge.table.claims(knowledge.free)
        believed = [code for code in legal_codes(rules) if all(c.holds(code) for c in known)]
        assert [proved(c, believed) for c in claims] == [proved(c, possible) for c in claims]


def test_counting_across_rows():
    rows = tuple(rows_for("0134", ["1200", "4553"]))
    hint = ask(requests.FindHint(STANDARD, rows, (), ())).hint
    out = (Contains("6", False), Contains("7", False))
    assert hint.claims == out
    assert hint.steps == (Step(Reason.ACROSS, out, rows=(1, 2)),)


def test_two_rows_that_differ_in_one_place():
    rows = tuple(rows_for("0145", ["0263", "0243"]))
    hint = ask(requests.FindHint(STANDARD, rows, (), ())).hint
    assert hint.claims == (Placed(3, "4"),)
    assert [step.reason for step in hint.steps] == [Reason.PLACED_CHANGE]


def test_a_right_note_is_not_told_again_and_nothing_rests_on_it():
    rows, notes = tuple(rows_for("0145", ["0263", "0243"])), (Placed(3, "4"),)
    hint = ask(requests.FindHint(STANDARD, rows, (), notes)).hint
    assert Placed(3, "4") not in hint.claims
    assert_sound(STANDARD, rows, (), hint)


@pytest.mark.parametrize(
    "notes",
    [
        (Contains("4", False),),
        (Placed(3, "6"), Placed(3, "7")),
        (PlacedAmong("4", (1, 3)), Copies("4", 9, None)),
    ],
)
def test_wrong_or_vague_notes_hide_no_fact(notes):
    rows = tuple(rows_for("0145", ["0263", "0243"]))
    assert ask(requests.FindHint(STANDARD, rows, (), notes)).hint.claims == (Placed(3, "4"),)


def test_a_hint_is_explained_again_from_its_claims_alone():
    rows = tuple(rows_for("0145", ["2367", "0212", "5014"]))
    for hinted, hint in hints_in_turn(STANDARD, rows):
        request = requests.Explain(STANDARD, rows, hinted + hint.claims, hint.claims)
        assert 0 < len(ask(request).explanation.steps) <= len(hint.steps)


def test_with_no_chain_the_rows_are_cited():
    rules = PRESETS["hard"]
    rows = tuple(rows_for("66712", ["46231", "74256", "73561"]))
    explanation = ask(requests.Explain(rules, rows, (), (Contains("6"),))).explanation
    assert (explanation.steps, explanation.rows) == ((), (1, 2, 3))


@pytest.mark.parametrize("played", [0, 1])
def test_one_row_gives_a_guess_and_not_a_restatement(played):
    rows = tuple(rows_for("0145", ["7766"][:played]))
    assert isinstance(ask(requests.FindHint(STANDARD, rows, (), ())).hint, Suggestion)


@pytest.mark.parametrize("rules", SMALL, ids=name_of)
def test_a_suggestion_says_truly_what_it_would_find_out(rules):
    for rows in positions(rules, 4):
        hint, possible = ask(requests.Suggest(rules, rows)).hint, fitting(rules, rows)
        parts = {}
        for code in possible:
            parts.setdefault(score(code, hint.guess), []).append(code)
        doubted = [d for d in rules.digits if len({d in code for code in possible}) == 2]
        settled = [d for d in doubted if all(len({d in c for c in p}) == 1 for p in parts.values())]
        assert (hint.codes, hint.at_worst) == (len(possible), max(map(len, parts.values())))
        assert (hint.could_win, list(hint.settles)) == (hint.guess in possible, settled)


def test_hints_are_true_on_the_largest_board_with_the_most_rows():
    guesses = [EXPERT.code_at(index * 987_653 + 11) for index in range(99)]
    rules = Rules(8, 10, attempts=99)
    hint = ask(requests.FindHint(rules, tuple(rows_for("31415926", guesses)), (), ())).hint
    assert all(claim.holds("31415926") for claim in hint.claims)
    assert all(says(step, "31415926") for step in hint.steps)


def test_a_hint_can_be_cancelled_part_way():
    polls = iter([False] * 3 + [True])
    rows = rows_for("0145", ["0263", "0243"])
    with pytest.raises(CancelledError):
        next_lesson(Knowledge(STANDARD, rows, cancelled=lambda: next(polls)))
