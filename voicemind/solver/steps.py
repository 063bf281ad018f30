"""Turns the links that a search found into numbered steps, each saying only what is needed."""

from collections import defaultdict

from voicemind.solver.chains import Link, Support, under_supposition
from voicemind.solver.facts import Facts, FactTable, each, union
from voicemind.solver.results import Step


def steps_of(table: FactTable, support: Support) -> tuple[Step, ...]:
    """The steps that show the facts taken from these links."""
    numbers = {link: number for number, link in enumerate(_in_order(support), 1)}
    said: defaultdict[Link, Facts] = defaultdict(int)
    for link, taken in support:
        said[link] |= link.shows if link.refutes else taken
    for link in numbers:
        for below, taken in link.support:
            said[below] |= _sources(table, below, taken)
    opening = {under_supposition(link)[0] for link in numbers if link.refutes}
    return tuple(
        Step(
            link.limit.reason,
            table.claims(table.essence(said[link])),
            link.limit.rows,
            tuple(sorted({numbers[below] for below, _ in link.support})),
            table.claims(_premises(table, link, link in opening)),
            next(iter(table.claims(link.supposed)), None),
            link.refutes,
            link.limit.digit,
            link.limit.position,
        )
        for link in numbers
    )


def _in_order(support: Support) -> list[Link]:
    """Each link after those that it rests on, with nothing in the middle of a supposition."""
    ordered: dict[Link, None] = {}

    def add(link: Link) -> None:
        block = under_supposition(link)
        for inner in block:
            for below, _ in inner.support:
                if below not in block and below not in ordered:
                    add(below)
        ordered.update(dict.fromkeys(block))

    for link, _ in support:
        add(link)
    return list(ordered)


def _premises(table: FactTable, link: Link, opens: bool) -> Facts:
    """The facts that a link uses. One about a place is cited as the earlier step worded it."""
    copies = table.every_copy | table.opposite(table.every_copy)
    premises = union(
        taken & copies | _sources(table, below, taken & ~copies) for below, taken in link.support
    )
    if not opens:
        used = (link.limit.among | link.limit.when) & table.implied(link.supposed)
        premises |= used & copies | (link.supposed if used & ~copies else 0)
    return table.essence(premises)


def _sources(table: FactTable, link: Link, taken: Facts) -> Facts:
    """What the link shows that gives these facts: "5 is out", for "5 is not first"."""
    shown = list(each(table.essence(link.shows)))
    sources = 0
    while taken:
        best = max(shown, key=lambda fact: (table.implied(fact) & taken).bit_count())
        sources |= best
        taken &= ~table.implied(best)
    return sources
