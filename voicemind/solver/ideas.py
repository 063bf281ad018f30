"""What a person who has only some of the ideas can work out. No NumPy here, so it is quick."""

from collections.abc import Collection, Sequence

from voicemind.core.ideas import Idea
from voicemind.core.rules import Rules
from voicemind.core.scoring import Row
from voicemind.solver.facts import Facts, FactTable, fact_table
from voicemind.solver.limits import Limit, follow, limits_of
from voicemind.solver.results import Deduction, Reason

# The other reasons need no teaching: they only say that what is left must explain a score.
_IDEAS = {
    Reason.PLACED_ALL: Idea.PLACES,
    Reason.NONE_MISPLACED: Idea.PLACES,
    Reason.LAST_PLACE: Idea.PLACES,
    Reason.FOUND_CHANGE: Idea.CHANGE,
    Reason.PLACED_CHANGE: Idea.CHANGE,
    Reason.FOUND_ALL: Idea.COUNTING,
    Reason.ACROSS: Idea.COUNTING,
    Reason.OUTSIDE: Idea.COUNTING,
}


def limits_with(ideas: Collection[Idea], table: FactTable, rows: Sequence[Row]) -> list[Limit]:
    return _usable(ideas, limits_of(table, rows), rows)


def worked_out(ideas: Collection[Idea], rules: Rules, rows: Sequence[Row]) -> Facts:
    table = fact_table(rules)
    return follow(table, limits_with(ideas, table, rows), table.by_the_rules)


def ideas_missed(
    rules: Rules, rows: Sequence[Row], guesses: Sequence[int], denied: Deduction | None
) -> tuple[Idea, ...]:
    """Each counts once, so that one slip repeated in a game is not taken for a habit."""
    ideas = [idea_overlooked(rows[at].guess, rules, rows[:at]) for at in guesses]
    ideas += [_idea_behind(fact_table(rules).of([denied]), rules, rows)] if denied else []
    return tuple(filter(None, dict.fromkeys(ideas)))


def _idea_behind(facts: Facts, rules: Rules, rows: Sequence[Row]) -> Idea | None:
    """The earliest idea by which any of these facts can be worked out."""
    table = fact_table(rules)
    limits, shown = limits_of(table, rows), table.by_the_rules
    for idea in Idea:
        shown = follow(table, _usable(idea.and_earlier, limits, rows), shown)
        if shown & facts:
            return idea
    return None


def idea_overlooked(guess: str, rules: Rules, rows: Sequence[Row]) -> Idea | None:
    """The idea that would have ruled this guess out. One that tries a new digit is a fair probe."""
    is_probe = set(guess).difference(*(row.guess for row in rows))
    if is_probe or all(row.allows(guess) for row in rows):
        return None
    table = fact_table(rules)
    return _idea_behind(table.opposite(table.true_of(guess)), rules, rows)


def _usable(ideas: Collection[Idea], limits: list[Limit], rows: Sequence[Row]) -> list[Limit]:
    """Comparing rows that differ in more than one digit is beyond any of the ideas."""
    empty = {n for n, row in enumerate(rows, 1) if not any(row.feedback)}
    repeating = {n for n, row in enumerate(rows, 1) if len(set(row.guess)) < len(row.guess)}

    def is_usable(limit: Limit) -> bool:
        if limit.rows and empty.issuperset(limit.rows):
            return Idea.NONE in ideas and limit.reason is Reason.FOUND_ALL  # The rest follows.
        if Idea.REPEATS not in ideas and repeating.intersection(limit.rows):
            return False
        return limit.plain and (limit.reason not in _IDEAS or _IDEAS[limit.reason] in ideas)

    return list(filter(is_usable, limits))
