"""The table of daily codes that each player has finished, from which streaks are counted."""

from datetime import date, timedelta
from sqlite3 import Connection

from voicemind.core.daily import Date
from voicemind.dialogue.records import DailyResult, Day
from voicemind.storage.rows import checked

_LEAP_YEARS_APART = 8  # At the most.


def today() -> Date:
    """The date by this computer's own clock and time zone."""
    now = date.today()
    return Date(now.year, now.month, now.day)


def day_meant(day: int, month: int | None, year: int | None) -> Date | None:
    """With no month, so many days ago. With no year, the latest such day that has begun."""
    now = date(*today())
    for each in range(now.year, now.year - _LEAP_YEARS_APART - 1, -1) if year is None else [year]:
        try:
            found = now - timedelta(day) if month is None else date(each, month, day)
        except (ValueError, OverflowError):
            continue
        if found <= now or year:
            return Date(found.year, found.month, found.day)
    return None


def day_of(day: date) -> Day:
    return Day(day.year, day.month, day.day, days_ago=(date.today() - day).days)


def miss(connection: Connection, player: int, day: Date) -> None:
    """The day can no longer add to a streak, unless it already has its result."""
    if result(connection, player, day) is None:
        connection.execute("INSERT OR IGNORE INTO missed VALUES (?, ?)", (player, str(day)))


def miss_if_late(connection: Connection, player: int, day: Date, still_in_hand: bool) -> None:
    """A game in progress may be finished the next day. One that was set aside may not."""
    if (date(*today()) - date(*day)).days > (1 if still_in_hand else 0):
        miss(connection, player, day)


def is_missed(connection: Connection, player: int, day: Date) -> bool:
    query = "SELECT 1 FROM missed WHERE player = ? AND day = ?"
    return bool(connection.execute(query, (player, str(day))).fetchall())


def record(
    connection: Connection, player: int, day: Date, won: bool, guesses: int, hints: int
) -> None:
    connection.execute(
        "INSERT INTO dailies VALUES (?, ?, ?, ?, ?)", (player, str(day), won, guesses, hints)
    )


def result(connection: Connection, player: int, day: Date) -> DailyResult | None:
    rows = connection.execute(
        "SELECT won, guesses, hints FROM dailies WHERE player = ? AND day = ?", (player, str(day))
    )
    for won, guesses, hints in checked(rows, int, int, int):
        return DailyResult(day, bool(won), guesses, hints, streak(connection, player, day))
    return None


def streak(connection: Connection, player: int, day: Date) -> int:
    """Days in a row that were won, up to this day or, if it is unplayed, the day before."""
    rows = connection.execute(
        """SELECT CAST(julianday(:day) - julianday(day) AS INTEGER),
                  won AND day NOT IN (SELECT day FROM missed WHERE player = :player)
           FROM dailies WHERE player = :player AND day <= :day""",
        {"player": player, "day": str(day)},
    )
    won_days_ago = dict(checked(rows, int, int))
    first = last = 0 if 0 in won_days_ago else 1
    while won_days_ago.get(last):
        last += 1
    return last - first
