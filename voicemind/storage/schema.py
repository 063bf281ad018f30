"""The database's tables. A release changes them by appending a migration, never by editing one."""

from contextlib import closing
from sqlite3 import Connection, connect

from voicemind.dialogue.causes import Cause
from voicemind.storage.errors import StorageError

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE players (
            number INTEGER PRIMARY KEY,
            name TEXT NOT NULL,
            chosen INTEGER NOT NULL DEFAULT 0,  -- 1 for the player last chosen
            unfinished TEXT                     -- the key of the save to go on with
        )""",
        """CREATE TABLE saves (
            id INTEGER PRIMARY KEY,             -- higher is newer
            player INTEGER NOT NULL,
            key TEXT NOT NULL,                  -- the game's own key, or a snapshot's
            number INTEGER,                     -- given when the save is first listed
            name TEXT,
            preset TEXT NOT NULL,
            row_count INTEGER NOT NULL,
            game BLOB NOT NULL,
            UNIQUE (player, key),
            UNIQUE (player, number)
        )""",
        """CREATE TABLE results (
            id INTEGER PRIMARY KEY,
            key TEXT NOT NULL UNIQUE,
            player INTEGER NOT NULL,
            preset TEXT NOT NULL,
            won INTEGER NOT NULL,
            guesses INTEGER NOT NULL,
            hints INTEGER NOT NULL,
            points INTEGER NOT NULL
        )""",
        """CREATE TABLE totals (
            preset TEXT NOT NULL,               -- empty for all presets together
            player INTEGER NOT NULL,
            games INTEGER NOT NULL,
            wins INTEGER NOT NULL,
            points INTEGER NOT NULL,
            winning_guesses INTEGER NOT NULL,
            streak INTEGER NOT NULL,
            PRIMARY KEY (preset, player)
        )""",
        "INSERT INTO players (number, name) VALUES (1, 'Player 1')",
    ),
    (
        "ALTER TABLE players ADD COLUMN last_copy TEXT",  # The running copy that last played.
        "ALTER TABLE players ADD COLUMN removed INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE saves ADD COLUMN day TEXT",
        "ALTER TABLE saves ADD COLUMN branch_of TEXT",  # The key of the game that it was kept from.
        "ALTER TABLE results RENAME TO first_results",
        """CREATE TABLE results (
            id INTEGER PRIMARY KEY,
            key TEXT NOT NULL,
            player INTEGER NOT NULL,
            preset TEXT NOT NULL,
            won INTEGER NOT NULL,
            guesses INTEGER NOT NULL,
            hints INTEGER NOT NULL,
            points INTEGER NOT NULL,
            UNIQUE (player, key)
        )""",
        "INSERT INTO results SELECT * FROM first_results",
        "DROP TABLE first_results",
        """CREATE TABLE clues (
            player INTEGER NOT NULL,
            key TEXT NOT NULL,
            clue TEXT NOT NULL,                 -- a guess or a hint, in any copy of that game
            PRIMARY KEY (player, key, clue)
        )""",
        "CREATE TABLE exports (path BLOB NOT NULL UNIQUE)",
    ),
    (
        "ALTER TABLE players ADD COLUMN knows_hint_cost INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE totals ADD COLUMN best INTEGER NOT NULL DEFAULT 0",  # Points, in one game.
        "ALTER TABLE totals ADD COLUMN run INTEGER NOT NULL DEFAULT 0",  # As in `Progress`.
        """UPDATE totals SET best = (
            SELECT coalesce(max(points), 0) FROM results
            WHERE player = totals.player AND totals.preset IN (preset, '')
        )""",
        """CREATE TABLE dailies (
            player INTEGER NOT NULL,
            day TEXT NOT NULL,                  -- the code's own day, whenever it was finished
            won INTEGER NOT NULL,
            guesses INTEGER NOT NULL,
            hints INTEGER NOT NULL,
            PRIMARY KEY (player, day)
        )""",
    ),
    (
        """CREATE TABLE secrets (
            id INTEGER PRIMARY KEY,             -- higher was dealt later
            key TEXT NOT NULL UNIQUE,
            number TEXT,                        -- its secret, in disguise
            borrowed INTEGER NOT NULL DEFAULT 0,  -- 1 if it may be another game's secret
            day TEXT,
            shown INTEGER NOT NULL,
            cost INTEGER                        -- of a match's turn, when it first ended
        )""",
        "CREATE INDEX secrets_by_number ON secrets (number)",
        """INSERT INTO secrets (key, shown)
           SELECT key, 1 FROM results UNION SELECT 'voicemind-daily-' || day, 1 FROM dailies""",
        "CREATE INDEX clues_by_key ON clues (key)",
        # These were only numbered. Each game notes its own again, by what they told.
        "DELETE FROM clues WHERE clue LIKE 'suggestion %'",
        """CREATE TABLE missed (
            player INTEGER NOT NULL,
            day TEXT NOT NULL,                  -- a daily code that can add nothing to a streak
            PRIMARY KEY (player, day)
        )""",
        "ALTER TABLE players ADD COLUMN draft TEXT NOT NULL DEFAULT ''",  # In the unfinished game.
        "ALTER TABLE players ADD COLUMN to_share BLOB",  # A finished game, as a save file.
        "ALTER TABLE players ADD COLUMN shared_won INTEGER",  # And what it took, in all its copies.
        "ALTER TABLE players ADD COLUMN shared_guesses INTEGER",
        "ALTER TABLE players ADD COLUMN shared_hints INTEGER",
        "ALTER TABLE saves ADD COLUMN is_match INTEGER",  # Null for those that are older.
        "ALTER TABLE exports RENAME TO first_exports",
        """CREATE TABLE exports (
            path BLOB,
            player INTEGER,                     -- 0, with no path, once they are removed
            fingerprint BLOB,
            UNIQUE (path, player)
        )""",
        # Nobody knows whose the earlier paths are, so they all go once any player is removed.
        """INSERT INTO exports (path) SELECT path FROM first_exports
           WHERE NOT EXISTS (SELECT 1 FROM players WHERE removed) ORDER BY rowid""",
        "DROP TABLE first_exports",
    ),
)


def is_current(connection: Connection) -> bool:
    return _version(connection) == len(MIGRATIONS)


def migrate(connection: Connection, up_to: int | None = None) -> None:
    """Bring the tables up to date, inside the caller's transaction."""
    done = _version(connection)
    for version, statements in enumerate(MIGRATIONS[done:up_to], done + 1):
        for statement in statements:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {version}")


def is_sound(connection: Connection) -> bool:
    """Whether the file is whole, and has our tables as they were at its version."""
    with closing(connect(":memory:")) as model:
        migrate(model, _version(connection))
        ours, found = _columns(model), _columns(connection)
    whole: bool = connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
    return whole and (ours <= found if ours else not found)


def _columns(connection: Connection) -> set[object]:
    return set(
        connection.execute("SELECT t.name, c.* FROM sqlite_master t, pragma_table_info(t.name) c")
    )


def _version(connection: Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise StorageError(Cause.NEWER_VERSION)
    if version < 0:
        raise StorageError(Cause.DAMAGED)
    return version
