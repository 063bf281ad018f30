"""The coach's words, from real reasoning."""

import pytest

from tests.solver.boards import rows_for
from tests.solver.coached import SMALL, ask, hints_in_turn, name_of, positions
from tests.support.words import worded
from voicemind.core.claims import Contains, Copies, Placed
from voicemind.core.rules import PRESETS
from voicemind.dialogue.features.coaching import coach, hints, knowing, ladder, reasons
from voicemind.solver import requests
from voicemind.solver.results import (
    Candidates,
    Explanation,
    Places,
    Praise,
    Presence,
    Reason,
    Review,
    Sharper,
    Shortlist,
    Step,
    Suggestion,
    Summary,
    WentWell,
)

STANDARD, COLOURS = PRESETS["standard"], PRESETS["colours"]


def why(hint, rules):
    return [worded(reasons.StepTold(hint, index), rules) for index in range(len(hint.steps))]


def lesson(secret, *guesses, rules=STANDARD):
    hint = ask(requests.FindHint(rules, tuple(rows_for(secret, guesses)), (), ())).hint
    return [worded(ladder.FactTold(hint.claims), rules), *why(hint, rules)]


@pytest.mark.parametrize("rules", [*SMALL[:-2], PRESETS["hard"], PRESETS["expert"]], ids=name_of)
def test_every_step_is_under_25_words_and_names_its_rows(rules):
    numbers = ["one", "two", "three", "four", "five", "six", "seven", "eight"]
    worded = 0
    for rows in positions(rules, 3 if rules.code_count > 10**6 else 8, most_rows=8):
        for _, hint in hints_in_turn(rules, rows, most=3):
            for step, text in zip(hint.steps, why(hint, rules), strict=True):
                assert len(text.split()) < 25, text
                assert all(numbers[row - 1] in text for row in step.rows), text
                assert text.endswith(".") and "  " not in text
                worded += 1
    assert worded


def test_counting_across_rows():
    assert lesson("0134", "1200", "4553") == [
        "6 and 7 are not in the code.",
        "Rows one and two found all four digits between them. So 6 and 7 are out.",
    ]


def test_a_supposition():
    assert lesson("423", "530", "401", rules=PRESETS["easy"]) == [
        "2 is in the code.",
        "Suppose 2 is out. Row two was 4 0 1, and missed two digits. So 3 and 5 would be in.",
        "With 3 and 5 in, row one, which was 5 3 0, would find at least two, not one. So 2 is in.",
    ]


def test_colours():
    assert lesson("1256", "1374", "1354", rules=COLOURS) == [
        "Position three is yellow.",
        "Row two, changing only position three, had one more well placed than row one."
        " So yellow is third.",
    ]


def test_no_chain():
    explanation = Explanation((Contains("6"),), (), (1, 3), ())
    assert worded(reasons.NoChain(explanation)) == (
        "I have no short way to explain that. It follows from rows one and three."
    )


@pytest.mark.parametrize(
    ("facts", "purpose", "reason"),
    [
        ((1, 1, True, (), ()), "the only code that fits.", "Any other code goes against a row."),
        (
            (3, 1, False, (), ()),
            "to narrow things down.",
            "Three codes still fit. This is not one of them, so it cannot win."
            " Whatever it scores, you can then work out the code.",
        ),
        (
            (30, 9, True, ("2", "3"), ()),
            "to test 2 and 3.",
            "30 codes still fit. This is one of them. At worst, its score leaves nine."
            " It will show whether 2 and 3 are in.",
        ),
    ],
)
def test_a_guess_to_try_has_a_few_words_and_why_gives_the_rest(facts, purpose, reason):
    hint = Suggestion("0123", *facts)
    assert worded(hints.Suggested(hint)) == f"I would try 0 1 2 3, {purpose}"
    assert worded(hints.GuessExplained(hint)) == reason


def test_summaries():
    known = Summary(
        fixed=(Placed(1, "4"),),
        present=("2", "5"),
        absent=("6", "7"),
        counts=(Copies("5", 2, None),),
        ruled_out=(Placed(2, "2", False), Placed(3, "2", False)),
        notes=(Contains("1"),),
        wrong_notes=(),
    )
    assert worded(knowing.Known(known)) == (
        "4 is first. 2 is in. 6 and 7 are out. 5 is there at least twice. 2 is not second or third."
        " Your notes say that 1 is in."
    )
    assert worded(knowing.Known(Summary(*[()] * 7)), COLOURS) == (
        "No colour is in or out for certain yet."
    )


@pytest.mark.parametrize(
    ("found", "text"),
    [
        (Presence("5", None), "You cannot tell yet whether 5 is in the code."),
        (Presence("5", True), "Yes, 5 is in the code."),
        (Presence("5", False), "No, 5 is not in the code."),
        (Places("3", (), ()), "Nowhere: 3 is not in the code."),
        (Places("3", (1, 2, 3, 4), ()), "3 could still go anywhere."),
        (Places("3", (1, 4), ()), "3 can only go first or fourth."),
        (Places("3", (1, 2, 4), (2,)), "3 is second. It could also be first or fourth."),
        (Candidates(1, ("2",)), "Position one is 2."),
        (Candidates(1, ("2", "3", "5")), "Position one could be 2, 3 or 5."),
        (Candidates(1, tuple("012345")), "Position one could be anything but 6 or 7."),
        (Candidates(1, tuple("01234567")), "Position one could still be anything."),
        (Shortlist(1, ("0123",)), "Only 0 1 2 3 fits."),
        (Shortlist(2, ("0123", "0132")), "Two codes fit: 0 1 2 3; 0 1 3 2."),
        (Shortlist(48, ()), "48 codes still fit."),
    ],
)
def test_answers(found, text):
    assert worded(knowing.Found(found, in_part=False)) == text


@pytest.mark.parametrize(
    ("guesses", "text"),
    [
        (["0145"], "You found the code at the first try. I can see nothing to mend."),
        (
            ["2367", "0112", "0145"],
            "Row one was your best guess. It showed that 2, 3, 6 and 7 are out."
            " Row two was 0 1 1 2, which could not win. Row one had shown that 2 is out."
            " Before you guess, ask: what do I know?",
        ),
        (
            ["0123", "4567", "0145"],
            "Row one was your best guess: it narrowed things down most."
            " Row two was 4 5 6 7, which could not win. If it were the code, row one would have"
            " had none well placed, not two. To check a guess first, say could it be.",
        ),
        (
            ["7777", "7145", "0145"],
            "Row two was your best guess. It showed that 1 is second, 4 third and 5 fourth."
            " Even so, 7 1 4 5 could not win. Row one had shown that 7 is out."
            " Before you guess, ask: what do I know?",
        ),
        (
            ["0123", "0123"],
            "Row one was your best guess: it narrowed things down most."
            " Row two was the same as row one. Say history to hear what you have tried.",
        ),
        (
            ["2222", "3333", "6677", "0145"],
            "Well done: every guess fitted the rows before it, so each could have won."
            " Row one tested only one digit."
            " A guess like 0 1 2 3 tests more at once, so it tells you more.",
        ),
    ],
)
def test_reviews(guesses, text):
    found = ask(requests.ReviewGame(STANDARD, tuple(rows_for("0145", guesses)), True)).review
    assert worded(coach.Reviewed(found)) == text


def test_a_review_that_names_a_sharper_guess():
    better = Sharper(2, 40, Suggestion("0145", 90, 12, True, (), ()))
    review = Review(WentWell(Praise.POUNCED, 4), better, tuple(rows_for("0145", ["0123"] * 2)))
    assert worded(coach.Reviewed(review)) == (
        "After row three only one code fitted, and you went straight to it."
        " Row two left 40 codes to choose from."
        " Trying 0 1 4 5 there would have left twelve at most."
    )


@pytest.mark.parametrize("reason", [r for r in Reason if r not in (Reason.HINTED, Reason.GLANCE)])
def test_every_reason_can_refute_a_supposition(reason):
    step = Step(reason, (Contains("2"),), (1, 2), (), (), Contains("2", False), True, "3", 1)
    board = tuple(rows_for("0245", ["0123", "0167"]))
    text = worded(reasons.StepTold(Explanation(step.claims, (step,), step.rows, board), 0))
    assert text.startswith("If 2 were out, ") and text.endswith(". So 2 is in.")
