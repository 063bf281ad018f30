"""Holds a sentence of the coach, as the player reads it, against every code that fits."""

import re
from collections import Counter

from tests.solver.boards import fitting
from tests.support.words import say
from voicemind.core.scoring import score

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
    r"|That's right|Not quite|Go on|Draft: .*"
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

    def is_settled(self, digit):
        return all(len({digit in code for code in part}) == 1 for part in self.parts())

    def answer_to(self, question):
        """The right answer to the coach's question, which the rows must settle."""
        claim = re.sub(r"So (?:can|is) (\d) (?:be )?(.*)\?", r"\1 is \2", question)
        denial = claim.replace("is in", "is out").replace("there at least", "not there")
        denial = denial if denial != claim else claim.replace(" is ", " is not ")
        assert self.holds(claim) != self.holds(denial), question
        return "yes" if self.holds(claim) else "no"

    def false_in(self, said):
        sentences = re.split(r"[.?] ", said.rstrip(".?"))
        parts = ([s] if re.search("note|hint", s) else s.split(", and ") for s in sentences)
        return [part for each in parts for part in each if not self.holds(part)]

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
        if said(f"I would try {CODE}, (the only code that fits|to test {DIGITS}|to narrow .*)"):
            self.guess = found[1].replace(" ", "")
            if found[3]:
                return all(d in self.guess or self.is_settled(d) for d in digits(found[3]))
            return self.codes == [self.guess] if "only" in found[2] else len(self.parts()) > 1
        if said("Any other code goes against a row"):
            return self.codes == [self.guess]
        if said("This is (not )?one of them.*"):
            return (self.guess in self.codes) != bool(found[1])
        if said("Whatever it scores, you can then work out the code"):
            return len(self.parts()) == len(self.codes)
        if said(f"It will show whether {DIGITS} (?:is|are) in"):
            return all(map(self.is_settled, digits(found[1])))
        if said(r"At worst, its score leaves (\S+)"):
            return number(found[1]) == max(map(len, self.parts()))
        if said(r"So just (\w+) of those (?:is|are) in"):
            return every(lambda c: sum(d in c for d in self.rows[-1].guess) == number(found[1]))
        if said(r"Row (\w+) had already ruled that guess out"):
            earlier = number(found[1]) < len(self.rows)
            return earlier and not self.rows[number(found[1]) - 1].allows(self.rows[-1].guess)
        if said("(?:Now only|Only) one code fits(?: now)?"):
            return len(self.codes) == 1
        if said(r"That leaves (\S+) codes"):
            return number(found[1]) == len(self.codes)
        if said("So (.*)"):
            return self.holds(found[1])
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
