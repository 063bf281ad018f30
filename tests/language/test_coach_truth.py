"""Each sentence of the coach, as the player reads it, is held against every code that fits."""

import random
import re
from collections import Counter

import pytest

from tests.solver.boards import fitting
from tests.solver.coached import hints_in_turn, name_of, positions
from tests.support.sitting import Sitting
from tests.support.words import say, worded
from voicemind.core.claims import Contains, OneOf, Placed, PlacedAmong
from voicemind.core.game import Game
from voicemind.core.rules import Rules
from voicemind.core.scoring import score
from voicemind.dialogue.features.coaching.reasons import StepTold
from voicemind.dialogue.inputs import Opened
from voicemind.dialogue.records import Play

ORDINALS = ["first", "second", "third", "fourth"]
NUMBERS = {"none": 0} | {say("{}", count).spoken: count for count in range(1, 100)}
DIGITS = r"(\d(?:(?:, | and | or )\d)*)"
PLACES = r"((?:(?:first|second|third|fourth)(?:, | and | or )?)+)"
CODE = r"(\d(?: \d)+)"
# These say nothing about the code.
PLAIN = (
    r"Here is what you know so far|.*(hint|Send it|Your guess|Your notes say|I can list).*"
    r"|Say .*|Type .*|To check .*|Before you guess.*|All right|Another game|You had a go.*"
    r"|that is how it starts|A guess like .*|Shall I|Do you want one|Change it, .*"
)


def number(word):
    return NUMBERS[word.lower()] if word.isalpha() else int(word.replace(",", ""))


def digits(text):
    return re.findall(r"\d", text)


def places(text):
    return [at for at, word in enumerate(ORDINALS) if word in text]


class Judge:
    def __init__(self, rules, rows, notes):
        self.rules, self.rows, self.notes = rules, rows, notes
        self.codes = fitting(rules, rows)
        self.digit, self.guess, self.row = "", "", 0  # What the last sentence was about.

    def every(self, test):
        return all(map(test, self.codes))

    def can_go(self, digit):
        return [at for at in range(self.rules.length) if digit in self.at(at)]

    def at(self, place):
        return sorted({code[place] for code in self.codes})

    def is_open(self, digit):
        return len({digit in code for code in self.codes}) == 2

    def has_no_place(self, digit):
        return all(self.at(at) != [digit] for at in range(self.rules.length))

    def parts(self):
        scores = [score(code, self.guess) for code in self.codes]
        return [[c for c, s in zip(self.codes, scores, strict=True) if s == k] for k in set(scores)]

    def left(self, played):
        return len(fitting(self.rules, self.rows[:played]))

    def slips(self):
        rows = self.rows
        return [n for n, row in enumerate(rows) if not all(r.allows(row.guess) for r in rows[:n])]

    def holds(self, sentence):  # noqa: C901 (One branch for each kind of sentence.)
        def said(pattern):
            nonlocal found
            found = re.fullmatch(pattern, sentence)
            return found

        found, every, rules = None, self.every, self.rules
        sentence = re.sub(r"^(Yes,|No,|Nowhere:) (?=\d (is|are))", "", sentence)
        if said("No digit is in or out for certain yet"):
            return all(map(self.is_open, rules.digits))
        if said("No row on its own shows which digit is in or out"):
            alone = (Judge(rules, [row], ()) for row in self.rows)
            return all(judge.is_open(digit) for judge in alone for digit in rules.digits)
        if said("There is more to work out from rows? (.*)"):
            rows = [self.rows[number(word) - 1] for word in re.split(", | and ", found[1])]
            return len(fitting(rules, rows)) < rules.code_count
        if said(r"You cannot tell yet whether (\d) is in the code"):
            return self.is_open(found[1])
        if said(f"{DIGITS} (?:is|are) (in|in the code|out|not in the code)"):
            there = found[2].startswith("in")
            return every(lambda code: all((d in code) == there for d in digits(found[1])))
        if said(f"{DIGITS} (?:is|are) not {PLACES}"):
            return every(lambda c: all(c[at] not in digits(found[1]) for at in places(found[2])))
        if said(rf"\d is {PLACES}(\d {PLACES})*"):
            self.digit, fixed = sentence[0], re.findall(r"(\d)(\D+)", sentence)
            return all(self.at(at) == [digit] for digit, text in fixed for at in places(text))
        if said(r"(\d) is (there just|there at least|not there) (once|twice|\w+ times)"):
            times = {"once": 1, "twice": 2}.get(found[3]) or number(found[3].split()[0])
            counts = {code.count(found[1]) for code in self.codes}
            truths = {"there just": counts == {times}, "there at least": min(counts) >= times}
            return truths.get(found[2], max(counts) < times)
        if said(f"It could also be {PLACES}"):
            unsure = [at for at in self.can_go(self.digit) if self.at(at) != [self.digit]]
            return places(found[1]) == unsure
        if said(rf"(\d) (?:could still go anywhere|can only go {PLACES})"):
            claimed = places(found[2]) if found[2] else list(range(rules.length))
            return self.can_go(found[1]) == claimed and self.has_no_place(found[1])
        if said(r"Position (\w+) (could still be anything|could be anything but|could be)(.*)"):
            named = digits(found[3])
            others = [digit for digit in rules.digits if digit not in named]
            return self.at(number(found[1]) - 1) == (named if found[2] == "could be" else others)
        if said(rf"Position (\w+) is (not )?{DIGITS}"):
            return every(lambda c: (c[number(found[1]) - 1] in digits(found[3])) != bool(found[2]))
        if said(r"(?:Only )?([\w,]+) codes? (?:still fit|still possible|fits)"):
            return number(found[1]) == len(self.codes)
        if said(rf"Only {CODE} fits|\w+ codes fit: .*"):
            return [code.replace(" ", "") for code in re.findall(CODE, sentence)] == self.codes
        if said("No clue contradicts any of your notes"):
            return any(all(note.holds(code) for note in self.notes) for code in self.codes)
        if said("Each of your notes could be right, but not all of them at once"):
            each = all(any(map(note.holds, self.codes)) for note in self.notes)
            return each and not self.holds("No clue contradicts any of your notes")
        if said("Your note that .* is wrong: see .*|You noted that .*, but that cannot be right"):
            return any(not any(map(note.holds, self.codes)) for note in self.notes)
        if said(f"I would try {CODE}"):
            self.guess = found[1].replace(" ", "")
            return not rules.flaw(self.guess)
        if said("It is the only code that fits"):
            return self.codes == [self.guess]
        if said("(If that is not the code,|It cannot win, but) its score will tell you .*"):
            could_win = found[1].startswith("If")
            return len(self.parts()) == len(self.codes) and (self.guess in self.codes) == could_win
        if said(f"It will show whether {DIGITS} (?:is|are) in"):
            named = digits(found[1])
            return all(len({d in c for c in part}) == 1 for part in self.parts() for d in named)
        if said(f"It tests {DIGITS}"):
            return set(digits(found[1])) <= set(self.guess)
        if said(r"At worst it leaves (\S+) codes out of (\S+)"):
            worst = max(map(len, self.parts()))
            return (number(found[1]), number(found[2])) == (worst, len(self.codes))
        if said("I can see nothing to mend|Well done: every guess fitted .*"):
            return not self.slips()
        if said(r"Row (\w+) was your best guess(?:: it narrowed things down most)?"):
            shares = [self.left(n) / self.left(n + 1) for n in range(len(self.rows))]
            return shares[number(found[1]) - 1] == max(shares)
        if said("It showed that (.*)"):
            return self.holds(found[1]) and not Judge(rules, [], ()).holds(found[1])
        if said(r"Row (\w+) had shown that (.*)"):
            return Judge(rules, [self.rows[number(found[1]) - 1]], ()).holds(found[2])
        if said(rf"(?:Row \w+ was |Even so, ){CODE}(?:, which)? could not win"):
            self.guess = found[1].replace(" ", "")
            return self.guess in [self.rows[n].guess for n in self.slips()]
        if said(r"If it were the code, row (\w+) would have had (\w+) (.*), not (\w+)"):
            row, which = self.rows[number(found[1]) - 1], found[3] == "misplaced"
            scores = score(self.guess, row.guess)[which], row.feedback[which]
            return scores == (number(found[2]), number(found[4]))
        if said(r"Row (\w+) was the same as row (\w+)"):
            return self.rows[number(found[1]) - 1] == self.rows[number(found[2]) - 1]
        if said(r"Row (\w+) tested only (\w+) digits?"):
            return len(set(self.rows[number(found[1]) - 1].guess)) == number(found[2])
        if said(r"Row (\w+) left (\S+) codes to choose from"):
            self.row = number(found[1])
            return self.left(self.row) == number(found[2])
        if said(rf"Trying {CODE} there would have left (?:just )?(\S+)(?: at most)?"):
            before = fitting(rules, self.rows[: self.row - 1])
            sizes = Counter(score(code, found[1].replace(" ", "")) for code in before)
            return max(sizes.values()) == number(found[2])
        return bool(said(PLAIN))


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
                said += " " + game.type("yes" if pays else "no")
            for sentence in re.split(r"[.?] ", said.rstrip(".?")):
                parts = [sentence] if re.search("note|hint", sentence) else sentence.split(", and ")
                if not all(map(judge.holds, parts)):
                    false[sentence, line] += 1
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
                figures = {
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
    assert game.type("yes").startswith("4, 5, 6 and 7 are not in the code.")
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
    assert "At worst it leaves about" in game.type("suggest a guess")
