"""All that this computer has given away about each secret, to any player and in any copy.

Saves, files and other windows are known as copies by the game's key. A challenge has a key of its
own, and is known by its secret, whatever its rules. It is a copy only of games that were dealt
before it, so a fresh secret that happens to equal an old one is still a fresh secret. A friend's
game also counts each earlier try at it.
"""

from dataclasses import astuple
from sqlite3 import Connection
from typing import NamedTuple

from voicemind.core.challenge import challenge_number
from voicemind.core.claims import Contains, Placed, Statement
from voicemind.core.rules import Rules
from voicemind.dialogue.records import Hint, Play
from voicemind.storage import dailies
from voicemind.storage.rows import checked

# A daily code is dealt when its day begins, which is up to a day sooner for a friend further east.
_COPIES = """
    SELECT key FROM secrets WHERE key = :key OR number = :number AND borrowed AND (
        id > (SELECT id FROM secrets WHERE key = :key) OR day >= date(:daily, '-1 day')
        OR :contest
    )"""


class Used(NamedTuple):
    """What it took to find a secret, in all its copies."""

    guesses: int
    hints: int
    by_others: bool  # Some of it was another player's.
    shown: bool  # A copy has ended, which gives the whole secret away.


def note(connection: Connection, player: int, play: Play, cost: int | None = None) -> None:
    """Remember what this copy has told. Once it has ended, all that matters is that it has."""
    borrowed = not (play.counts or play.puzzle)
    connection.execute(
        """INSERT INTO secrets (key, number, borrowed, day, shown, cost)
           VALUES (:key, :number, :borrowed, :today, :over, :cost)
           ON CONFLICT (key) DO UPDATE SET
               number = :number, shown = shown OR :over, cost = coalesce(cost, :cost)""",
        _names(play)
        | {"borrowed": borrowed, "today": str(dailies.today()), "over": play.over, "cost": cost},
    )
    if play.over:
        connection.execute("DELETE FROM clues WHERE key = ?", (play.key,))
    else:
        rows = [(player, play.key, clue) for clue in _clues(play)]
        connection.executemany("INSERT OR IGNORE INTO clues VALUES (?, ?, ?)", rows)


def used(connection: Connection, player: int, play: Play) -> Used:
    """Call this before `note` records the end of `play`, or `shown` would count that end."""
    names = _names(play)
    query = f"SELECT player, clue FROM clues WHERE key IN (SELECT :key UNION {_COPIES})"
    rows = checked(connection.execute(query, names), int, str)
    # Two people at one computer may each take up the same challenge.
    more = {clue for whose, clue in rows if whose == player or play.counts} - _clues(play)
    guesses = sum(map(str.isdigit, more))
    shown = connection.execute(f"SELECT 1 FROM secrets WHERE shown AND key IN ({_COPIES})", names)
    return Used(
        play.guesses_used + guesses,
        play.hints + len(more) - guesses,
        by_others=bool(more - {clue for whose, clue in rows if whose == player}),
        shown=bool(shown.fetchall()),
    )


def first_cost(connection: Connection, play: Play) -> int | None:
    """What this turn of a match cost its breaker, if it has ended before."""
    rows = connection.execute("SELECT cost FROM secrets WHERE key = ?", (play.key,))
    return next((cost for (cost,) in checked(rows, int | None)), None)


def _names(play: Play) -> dict[str, object]:
    # By rules that allow any code, a secret has just one number, and is still kept in disguise.
    number = challenge_number(Rules(play.rules.length, symbols=10), play.game.secret)
    daily = str(play.daily) if play.daily else None
    return {"key": play.key, "number": number, "daily": daily, "contest": bool(play.contest)}


def _clues(play: Play) -> set[str]:
    """A guess is its digits, and a hint is what it told. The first release kept no suggestion."""
    told = [_hint(hint, play) for hint in play.told_hints]
    unlogged = range(min(play.hints - len(told), play.rules.attempts * 10))
    return {*play.game.guesses, *told, *(f"suggestion {number}" for number in unlogged)}


def _hint(hint: Hint, play: Play) -> str:
    if hint.claims:
        return _fact(hint.claims[0])
    rows = sorted(play.game.guesses[: hint.rows])
    return " ".join(("try", hint.guess, *hint.codes, "after", *rows))


def _fact(fact: Statement) -> str:
    if isinstance(fact, Contains | Placed):
        return f"{getattr(fact, 'position', 'any')} {fact.digit} {fact.present}"
    return " ".join(map(str, ("fact", *astuple(fact))))
