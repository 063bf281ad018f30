"""Each player's ledger of rivals, which is one JSON value in their row."""

from sqlite3 import Connection

import msgspec

from voicemind.dialogue.ledger import Ledger, LedgerWork
from voicemind.storage import players


def read(connection: Connection, player: int) -> Ledger:
    return players.json_value(connection, player, "rivals", Ledger)


def change(connection: Connection, player: int, work: LedgerWork) -> tuple[Ledger, Ledger]:
    """The ledger before and after."""
    players.ensure(connection, player)
    before = read(connection, player)
    after = work.apply(before)
    content = msgspec.json.encode(after)
    connection.execute("UPDATE players SET rivals = ? WHERE number = ?", (content, player))
    return before, after
