"""Finds patterns for the journey's locks: a secret, and rows that need the lock's idea.

    python scripts/make_locks.py [NUMBER ...]

A learner guesses any code that agrees with all that they can work out. With the ideas taught so
far, no choice of theirs may take more than par. Without the lock's idea, they must mostly miss par.
"""

import json
import math
import sys
from collections.abc import Iterator
from itertools import islice
from random import Random

from voicemind.core.ideas import Idea
from voicemind.core.locks import LOCKS, Lock
from voicemind.core.scoring import Row, score
from voicemind.solver.facts import Facts, FactTable, fact_table
from voicemind.solver.ideas import worked_out
from voicemind.storage.lock_patterns import PATH

PATTERNS = 10
CODES_LEFT = {1: (1, 1), 2: (2, 3), 3: (4, 9)}  # By par, for one with the idea.
CODES_WITHOUT = {1: 4, 2: 10, 3: 60}  # The fewest for one without it.
MOST_LUCK = 0.3  # How often one without it may still make par.
TRIALS = 20
CHANGES = 1500  # To one secret's rows, before another secret is tried.

Rows = tuple[Row, ...]


def agreeing(table: FactTable, facts: Facts, random: Random, start: str = "") -> Iterator[str]:
    """The codes that these facts allow, in a random order."""
    rules, false = table.rules, table.opposite(facts)
    if (table.places(start) | table.copies(start)) & false:
        return
    missing = facts & table.every_copy & ~table.copies(start)
    if missing.bit_count() > rules.length - len(start):
        return
    if len(start) == rules.length:
        yield start
        return
    for digit in random.sample(rules.digits, rules.symbols):
        if rules.repeats or digit not in start:
            yield from agreeing(table, facts, random, start + digit)


def choices(lock: Lock, ideas: frozenset[Idea], rows: Rows, most: int, random: Random) -> list[str]:
    codes = agreeing(fact_table(lock.rules), worked_out(ideas, lock.rules, rows), random)
    played = {row.guess for row in rows}
    return list(islice((code for code in codes if code not in played), most))


def always_within(par: int, lock: Lock, secret: str, rows: Rows, random: Random) -> bool:
    codes = choices(lock, lock.taught, rows, 99, random)
    return len(codes) <= par or (
        par > 1
        and all(
            always_within(par - 1, lock, secret, (*rows, Row(code, score(secret, code))), random)
            for code in codes
            if code != secret
        )
    )


def makes_par_without(lock: Lock, secret: str, rows: Rows, random: Random) -> bool:
    for _ in range(lock.par):
        (guess,) = choices(lock, lock.taught - {lock.idea}, rows, 1, random)
        if guess == secret:
            return True
        rows += (Row(guess, score(secret, guess)),)
    return False


def shortfall(lock: Lock, rows: Rows, random: Random) -> float:
    """How far these rows are from leaving few codes with the idea, and many without it."""
    table, (fewest, most) = fact_table(lock.rules), CODES_LEFT[lock.par]
    facts = worked_out(lock.taught, lock.rules, rows)
    open_places = ((table.anything_at(at) & ~table.opposite(facts)) for at in table.positions)
    bits = sum(math.log2(places.bit_count()) for places in open_places)
    if bits > 2 * math.log2(most) + 2:  # Too many to be worth counting.
        return 20 + bits
    left = len(choices(lock, lock.taught, rows, 99, random))
    wanted = CODES_WITHOUT[lock.par]
    without = len(choices(lock, lock.taught - {lock.idea}, rows, wanted, random))
    return 2 * math.log2(max(1, left / most, fewest / left)) + math.log2(wanted / without)


def another_guess(lock: Lock, rows: Rows, random: Random) -> str:
    """Any code or, as people play, an earlier guess with one digit changed."""
    rules = lock.rules
    if not rows or random.random() < 0.3:
        digits = random.sample(rules.digits, random.randint(1, 3))
        few = "".join(random.choices(digits, k=rules.length))
        return few if lock.idea is Idea.REPEATS else rules.draw(random.randrange)
    guess, at = list(random.choice(rows).guess), random.randrange(rules.length)
    if random.random() < 0.3:
        guess.insert(random.randrange(rules.length), guess.pop(at))
    else:
        guess[at] = random.choice(rules.digits)
    return "".join(guess)


def find(lock: Lock, random: Random) -> str | None:
    rules, secret = lock.rules, lock.rules.draw(random.randrange)
    rows: Rows = ()
    best = math.inf
    for _ in range(CHANGES):
        guess = another_guess(lock, rows, random)
        if rules.flaw(guess) or guess in (row.guess for row in rows):
            continue
        row = Row(guess, score(secret, guess))
        if row.feedback.well_placed > (rules.length + 1) // 2 or guess == secret:
            continue  # It would all but give the code away.
        at = random.randrange(lock.given) if len(rows) == lock.given else len(rows)
        changed = (*rows[:at], row, *rows[at + 1 :])
        cost = shortfall(lock, changed, random) if len(changed) == lock.given else math.inf
        if cost <= best:
            rows, best = changed, cost
        if best == 0:
            lucky = sum(makes_par_without(lock, secret, rows, random) for _ in range(TRIALS))
            fair = always_within(lock.par, lock, secret, rows, random)
            rows = tuple(sorted(rows, key=lambda row: sum(row.feedback)))  # The plainest first.
            pattern = " ".join([secret, *(row.guess for row in rows)])
            return pattern if fair and lucky <= MOST_LUCK * TRIALS else None
    return None


def main() -> None:
    wanted = [lock for lock in LOCKS if str(lock.number) in sys.argv[1:]] or LOCKS
    for lock in wanted:
        random = Random(lock.number)
        found = filter(None, (find(lock, random) for _ in range(100 * PATTERNS)))
        if len(patterns := sorted(islice(found, PATTERNS))) < PATTERNS:
            sys.exit(f"No rows suit lock {lock.number}. Give it another board, or more rows.")
        stored = json.loads(PATH.read_text("utf-8"))
        stored["locks"][str(lock.number)] = patterns
        PATH.write_text(json.dumps(stored, indent=1) + "\n", "utf-8")
        print(f"Lock {lock.number}: {patterns[0]}")


if __name__ == "__main__":
    main()
