"""The search for short chains of reasoning.

It goes by length: first all that one step shows, then all that two do, and so on. A link of a chain
is a limit that is reached, or a supposition that breaks one. Its length counts every link that it
rests on, each once. The links chosen to rest on are a greedy cover, so a shorter chain may exist.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from voicemind.solver.facts import Facts, FactTable, each, union
from voicemind.solver.limits import Limit
from voicemind.solver.results import Cancelled, Reason, stop_if

_LONGEST_SUPPOSITION = 4  # Links, with the one that refutes it.
# The solver reads no clock, so it counts the links that it weighs. Only the largest boards run out.
_BUDGET = 6_000
# Between chains of one length, the one that is easier to follow by ear wins.
_EFFORTS = {
    Reason.GLANCE: 8,
    Reason.FOUND_CHANGE: 2,
    Reason.PLACED_CHANGE: 2,
    Reason.ACROSS: 2,
    Reason.OUTSIDE: 4,
}
_EFFORT_OF_SUPPOSING = 2


@dataclass(frozen=True, eq=False)
class Link:
    limit: Limit
    shows: Facts
    gives: Facts  # What it shows, and all that goes without saying.
    support: "Support"
    chain: int  # A bit for this link, and one for each that it rests on.
    effort: int
    supposed: Facts = 0
    refutes: bool = False

    @property
    def length(self) -> int:
        return self.chain.bit_count()


Support = tuple[tuple[Link, Facts], ...]  # Links, each with the facts taken from it.


def chain_of(support: Support) -> int:
    return union(link.chain for link, _ in support)


class Search:
    """`certain` is all that the rows prove. Only its opposites are worth supposing."""

    def __init__(
        self, table: FactTable, limits: Sequence[Limit], certain: Facts, cancelled: Cancelled
    ) -> None:
        self._table, self._limits, self._certain = table, limits, certain
        self._cancelled = cancelled
        self._made = 0
        self._links: list[Link] = []
        self._waiting: dict[Limit | Facts, Link] = {}
        self.shown = table.by_the_rules

    def grant(self, reason: Reason, rows: tuple[int, ...], facts: Facts) -> None:
        """Count these facts as shown by a single step, with no reasoning behind it."""
        limit = Limit(reason, rows, facts, 0)
        self._waiting[limit] = self._link(limit, facts, ())

    def lengths(self) -> Iterator[int]:
        """Each length in turn, once `shown` has all that chains of that length show."""
        grown = True
        for length in count(1):
            if grown:
                self._extend(length)
            useful = {key: link for key, link in self._waiting.items() if link.gives & ~self.shown}
            if not useful:
                return
            ready = [link for link in useful.values() if link.length <= length]
            self._waiting = useful
            self._links += ready
            self.shown |= union(link.gives for link in ready)
            grown = bool(ready)
            yield length

    def support(self, facts: Facts) -> Support:
        """Links that give these facts, which have all been shown."""
        return self._cover(facts, facts.bit_count(), self._table.by_the_rules, self._links)

    def _extend(self, length: int) -> None:
        shown = self.shown
        limits = [limit for limit in self._limits if self._is_open(limit)]
        for limit in limits:
            if link := self._follow(limit, shown, self._links):
                self._offer(limit, link)
        plain = [limit for limit in limits if limit.plain]
        for fact in each(self._certain & ~shown):
            stop_if(self._cancelled)
            rival = self._waiting.get(fact)
            if self._made < _BUDGET and not (rival and rival.length <= length):
                for link in self._refutations(self._table.opposite(fact), plain):
                    self._offer(fact, link)

    def _is_open(self, limit: Limit) -> bool:
        """Whether enough of its facts may yet hold for it to be reached."""
        false = self._table.opposite(self.shown)
        return not limit.when & false and (limit.among & ~false).bit_count() > limit.most

    def _offer(self, key: Limit | Facts, link: Link) -> None:
        rival = self._waiting.get(key)
        if (
            not rival
            or not rival.gives & ~self.shown
            or (link.length, link.effort) < (rival.length, rival.effort)
        ):
            self._waiting[key] = link

    def _follow(
        self, limit: Limit, known: Facts, links: Sequence[Link], supposed: Facts = 0
    ) -> Link | None:
        """The link that this limit makes from what is known, if it shows anything new."""
        held = limit.among & known
        spare, applies = limit.most - held.bit_count(), not limit.when & ~known
        if spare == 0 and applies:
            shows = self._table.opposite(limit.among ^ held)
        elif spare < 0 and not applies:
            shows = self._table.opposite(limit.when)
        else:
            return None
        if not shows & ~known:
            return None
        support = self._premises(limit, held, limit.most + (spare < 0), applies, links, supposed)
        return self._link(limit, shows, support, supposed)

    def _refutations(self, supposed: Facts, limits: Sequence[Limit]) -> Iterator[Link]:
        """Follow a supposition until it breaks a limit, and give each way in which it then does."""
        fresh = self._table.implied(supposed) & ~self.shown
        known, links = self.shown, self._links
        for depth in range(1, _LONGEST_SUPPOSITION + 1):
            known |= fresh
            touched = [
                limit
                for limit in limits
                if (limit.among & fresh or limit.when & fresh)
                and (limit.among & known).bit_count() >= limit.most
            ]
            for limit in touched:
                held = limit.among & known
                if held.bit_count() > limit.most and not limit.when & ~known:
                    support = self._premises(limit, held, limit.most + 1, True, links, supposed)
                    link = self._link(
                        limit, self._table.opposite(supposed), support, supposed, True
                    )
                    if len(under_supposition(link)) <= _LONGEST_SUPPOSITION:
                        yield link
                        if link.length <= depth + 1:
                            depth = _LONGEST_SUPPOSITION
            if depth == _LONGEST_SUPPOSITION:
                return
            made = [self._follow(limit, known, links, supposed) for limit in touched]
            more = [link for link in made if link]
            links = [*links, *more]
            fresh = union(link.gives for link in more) & ~known

    def _premises(
        self,
        limit: Limit,
        held: Facts,
        needed: int,
        conditional: bool,
        links: Sequence[Link],
        supposed: Facts,
    ) -> Support:
        """What a link rests on: enough of its limit's facts, and perhaps the limit's condition."""
        free = self._table.by_the_rules | self._table.implied(supposed)
        first = self._cover(limit.when, 1, free, links) if conditional and limit.when else ()
        return first + self._cover(held, needed, free, links, chain_of(first))

    def _cover(
        self, facts: Facts, needed: int, free: Facts, links: Sequence[Link], chain: int = 0
    ) -> Support:
        """Links that give `needed` of the facts, adding few to the chain."""
        needed -= (facts & free).bit_count()
        facts &= ~free
        support: list[tuple[Link, Facts]] = []
        while needed > 0:
            links = [link for link in links if link.gives & facts]
            best = min(
                links,
                key=lambda link: (
                    (link.chain & ~chain).bit_count()
                    / min((link.gives & facts).bit_count(), needed),
                    link.effort,
                ),
            )
            taken = union(list(each(best.gives & facts))[:needed])
            support.append((best, taken))
            facts, chain, needed = facts ^ taken, chain | best.chain, needed - taken.bit_count()
        return tuple(support)

    def _link(
        self,
        limit: Limit,
        shows: Facts,
        support: Support,
        supposed: Facts = 0,
        refutes: bool = False,
    ) -> Link:
        self._made += 1
        effort = _EFFORTS.get(limit.reason, 0) + (_EFFORT_OF_SUPPOSING if supposed else 0)
        effort += len(limit.rows) + sum(link.effort + taken.bit_count() for link, taken in support)
        chain = chain_of(support) | 1 << self._made
        gives = self._table.implied(shows)
        return Link(limit, shows, gives, support, chain, effort, supposed, refutes)


def under_supposition(link: Link) -> list[Link]:
    """The links that hold only under this one's supposition, in order, and then this one."""
    inner = (below for below, _ in link.support if below.supposed and not below.refutes)
    return [*dict.fromkeys(found for below in inner for found in under_supposition(below)), link]
