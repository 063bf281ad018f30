"""Each player's ledger of rivals, which is one JSON value in their row."""

from sqlite3 import Connection

import msgspec

from voicemind.dialogue.causes import Cause
from voicemind.dialogue.ledger import Ledger, LedgerWork
from voicemind.storage import players
from voicemind.storage.errors import StorageError
from voicemind.storage.rows import checked


def read(connection: Connection, player: int) -> Ledger:
    query = "SELECT rivals FROM players WHERE number = ? AND rivals NOT NULL"
    for (content,) in checked(connection.execute(query, (player,)), bytes):
        try:
            return msgspec.json.decode(content, type=Ledger)
        except ValueError as error:
            raise StorageError(Cause.DAMAGED) from error
    return Ledger()


def change(connection: Connection, player: int, work: LedgerWork) -> tuple[Ledger, Ledger]:
    """The ledger before and after."""
    players.ensure(connection, player)
    before = read(connection, player)
    after = work.apply(before)
    content = msgspec.json.encode(after)
    connection.execute("UPDATE players SET rivals = ? WHERE number = ?", (content, player))
    return before, after
