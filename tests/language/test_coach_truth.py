"""Each sentence of the coach, as the player reads it, is held against every code that fits."""

import random
import re
from collections import Counter

import pytest

from tests.solver.boards import fitting
from tests.solver.coached import hints_in_turn, name_of, positions
from tests.support.events import Like
from tests.support.judge import Judge, number
from tests.support.sitting import Sitting
from tests.support.words import worded
from voicemind.core.claims import Contains, OneOf, Placed, PlacedAmong
from voicemind.core.game import Game
from voicemind.core.rules import Rules
from voicemind.dialogue.features.board.guessing import SendAnyway
from voicemind.dialogue.features.coaching.ladder import LookAt, Quiz
from voicemind.dialogue.features.coaching.reasons import StepTold
from voicemind.dialogue.inputs import Opened
from voicemind.dialogue.records import Play


def ranked(rules, secret, guesses, notes=()):
    game = Sitting.ranked()
    game.feed(Opened(Play("ranked", Game(rules, secret, tuple(guesses)), notes=notes)))
    return game


def some_notes(rules, rng):
    one, other, third = rng.sample(rules.digits, 3)
    notes = [Contains(one), Placed(1, other), OneOf(one + third, 2), PlacedAmong(third, (1, 2))]
    return tuple(rng.sample(notes, rng.randrange(5)))


@pytest.mark.parametrize(
    "rules", [Rules(4, 5), Rules(3, 6), Rules(4, 3), Rules(4, 4, repeats=False)], ids=name_of
)
def test_every_sentence_is_true(rules):
    rng, false = random.Random(1), Counter()
    for index, rows in enumerate(filter(None, positions(rules, 8))):
        judge = Judge(rules, rows, some_notes(rules, rng))
        game = ranked(rules, judge.codes[0], [row.guess for row in rows], judge.notes)
        lines = ["what do I know", "how many are left", "which ones"]
        lines += ["check my notes"] * bool(judge.notes)
        lines += [f"what could position {at} be" for at in (1, rules.length)]
        for digit in rng.sample(rules.digits, 2):
            lines += [f"is there a {digit}", f"where can {digit} go"]
        for line in (*lines, "suggest a guess", "review"):
            if line == "review":
                game.type("give up", "yes")
            said = game.type(line)
            if game.state.question and line != "review":
                pays = (index % 2 or line == "suggest a guess") and "Send it" not in said
                said += " " + (reply := game.type("yes" if pays else "no"))
                if isinstance(game.state.question, Quiz):
                    said = said.replace(reply, game.type(judge.answer_to(reply)))
            said += " " + game.type("why") if line == "suggest a guess" else ""
            false.update((sentence, line) for sentence in judge.false_in(said.strip()))
    assert not false


@pytest.mark.parametrize("rules", [Rules(4, 6), Rules(4, 6, repeats=False)], ids=name_of)
def test_each_step_quotes_its_rows_truly_and_its_conclusion_holds(rules):
    """The solver's tests prove that the conclusion follows from what the step names."""
    checked = Counter()
    for rows in positions(rules, 15):
        judge = Judge(rules, rows, ())
        for _, hint in hints_in_turn(rules, rows, most=3):
            for index, step in enumerate(hint.steps):
                text = worded(StepTold(hint, index), rules)
                scores = [rows[at - 1].feedback for at in sorted(step.rows)]
                found, placed = sum(map(sum, scores)), sum(each.well_placed for each in scores)
                assert not re.search("keep in mind|already know|the rest follows", text)
                counts = re.findall(r"(\w+) digits", text)
                assert all(number(each) <= rules.length for each in counts if each != "the"), text
                figures = {
                    r"found (\w+) and row": sum(scores[0]) if scores else 0,
                    r"found (?:only |all )?(\w+) digit": found,
                    r"missed (?:only )?(\w+) digit": rules.length - found,
                    r"had (?:only )?(\w+) well placed": placed,
                    r"would find .*, not (\w+)\.": found,
                    r"would have .* well placed, not (\w+)\.": placed,
                    r"(?:found|find) (\w+) more than": scores and found - 2 * sum(scores[0]),
                    r"(?:found|find) (\w+) fewer than": scores and 2 * sum(scores[0]) - found,
                }
                for pattern, figure in figures.items():
                    for word in re.findall(pattern, text):
                        assert number(word) == figure, text
                        checked[pattern] += 1
                if (step.refutes or not step.supposed) and (
                    so := re.search("[Ss]o (\\d.*).", text)
                ):
                    claims = re.sub(r"(\d)( is in), but not", r"\1\2, and \1 is not", so[1])
                    assert all(map(judge.holds, re.split(r"[,;] and |; ", claims))), text
                    checked["conclusion"] += 1
    assert len(checked) >= 5


def test_what_two_rows_prove_is_offered_and_neither_denied_nor_given_away():
    game = ranked(Rules(), "1302", ["0011", "2233"])
    offer = (
        "No row on its own shows which digit is in or out."
        " There is more to work out from rows one and two."
        " Do you want it as a hint, for a fifth of your points?"
    )
    assert game.type("what do I know") == offer
    assert (game.type("no", "what do I know"), game.game.hints) == (offer, 0)
    assert game.type("yes") == "So can 4 be in?"
    assert game.type("no").startswith("That's right. 4, 5, 6 and 7 are not in the code.")
    assert game.type("what do I know").startswith("4, 5, 6 and 7 are out.")
    assert game.game.hints == 1


def test_the_offer_is_passed_over_by_a_guess_and_leaves_another_question_open():
    game = ranked(Rules(), "1302", ["0011", "2233"])
    assert game.type("what do I know", "0123").startswith("0 1 2 3.")
    assert (game.state.question, game.game.hints) == (None, 0)
    asked = game.type("give up")
    assert game.type("what do I know").endswith(asked)


def test_a_right_note_does_not_bring_the_denial_back():
    notes = tuple(Contains(digit, False) for digit in "4567")
    game = ranked(Rules(), "1302", ["0011", "2233"], notes)
    assert game.type("what do I know").startswith("No row on its own shows")


def test_notes_that_each_fit_are_also_checked_together():
    game = ranked(Rules(), "1302", ["0145"], (Contains("0"), Contains("4"), Contains("5")))
    assert game.type("check my notes").endswith("but not all of them at once.")


def test_a_count_from_a_sample_is_called_an_estimate():
    game = Sitting("123456", Rules(6, 8))
    assert "its score leaves about" in game.type("suggest a guess", "why")


@pytest.mark.parametrize(
    "rules", [Rules(4, 5), Rules(3, 6, repeats=False), Rules(4, 3)], ids=name_of
)
@pytest.mark.parametrize("start", ["new game", "dodging code"])
def test_every_sentence_of_the_guide_and_the_ladder_is_true(rules, start):
    rng, game, kinds = random.Random(2), Sitting.ranked(rules, guided=True), Counter()

    def check(said):
        judge = Judge(rules, game.game.rows, ())
        if isinstance(game.state.question, Quiz):
            wrongly = rng.random() < 0.5
            right = judge.answer_to(said[said.rindex("So ") :])
            said = game.type({"yes": "no", "no": "yes"}[right] if wrongly else right)
            assert said.startswith("Not quite." if wrongly else "That's right.")
            kinds["quiz"] += 1
        assert judge.false_in(said) == []

    for _ in range(5):
        game.type(start)
        while not game.game.over:
            guess = rules.draw(rng.randrange)
            said = game.type(*["clear"] * bool(game.state.activity.draft.pegs), guess)
            if isinstance(game.state.question, SendAnyway):
                said = game.type("yes")
            if game.game.over:
                break
            check(said.lines[-1].utterance.text)
            if len(game.game.rows) == 2 and Like(LookAt) in (said := game.type("hint")).events:
                named = [game.game.rows[at - 1] for at in said.events[-2].values["rows"]]
                claims = game.game.hint_log[-1].claims
                known = [c for c in game.game.hinted if c not in claims]
                codes = [c for c in fitting(rules, named) if all(k.holds(c) for k in known)]
                assert all(claim.holds(code) for claim in claims for code in codes)
                check(game.type("hint"))
                kinds["ladder"] += 1
    assert kinds["quiz"] and kinds["ladder"]
