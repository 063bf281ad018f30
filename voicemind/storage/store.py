"""Players, saves and scores, as the rest of the game asks for them.

Trouble with the disk raises nothing: the call is answered from memory, and `troubles` gives the
cause. A `StorageError` means that the request itself was refused, and that nothing changed.
"""

import os
from pathlib import Path
from sqlite3 import Connection
from typing import Self

from voicemind.dialogue.causes import Cause
from voicemind.dialogue.records import NAME_LIMIT, Player, Result, Saved, SaveEntry, Standing
from voicemind.storage import players, results, saves
from voicemind.storage.database import Database
from voicemind.storage.errors import RefusedError, StorageError
from voicemind.storage.folders import data_folder
from voicemind.storage.save_file import decode
from voicemind.storage.settings_file import copy_settings

FILE_NAME = "voicemind.db"


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Read once, so that a choice made in another copy of the game does not change this one.
        self._current = database.read(players.last_chosen)

    @classmethod
    def open(cls, folder: Path | None = None) -> Self:
        return cls(Database((folder or data_folder()).absolute() / FILE_NAME))

    def close(self) -> None:
        """Try once more any writes that failed. If they fail again, `troubles` says why."""
        self._database.close()

    def troubles(self) -> list[Cause]:
        """What has gone wrong since the last call. A trouble that lasts is given once."""
        return self._database.troubles()

    def players(self) -> list[Player]:
        return self._database.read(players.everyone)

    def current_player(self) -> Player:
        return self._player(self._current)

    def add_player(self, name: str) -> Player:
        """A new player, with the current one's settings. They are not chosen yet."""
        name = _checked(name)
        # Behind a lock, another copy may be giving this player's number to someone else.
        player = self._database.write(lambda db: players.add(db, name), unless=Cause.LOCKED)
        try:
            copy_settings(self._current, player.number)
        except StorageError as error:
            self._database.note(error.cause)
        return player

    def choose_player(self, number: int) -> Player:
        player = self._database.write(lambda db: players.choose(db, number), slot="chosen")
        self._current = number
        return player

    def rename_player(self, number: int, name: str) -> Player:
        name = _checked(name)
        return self._database.write(lambda db: players.rename(db, number, name))

    def keep(self, player: int, saved: Saved) -> None:
        """Store the player's unfinished game. Any other that they had is now among the saves."""
        self._database.write(lambda db: saves.keep(db, player, saved), slot=(player, saved.key))

    def unfinished(self, player: int) -> Saved | None:
        """The game to go on with. One that cannot be read is moved among the saves."""
        found = self._database.read(lambda db: saves.unfinished(db, player))
        if found is None:
            return None
        key, content = found
        try:
            return decode(content)
        except StorageError as error:
            self._database.note(error.cause)
            self._database.write(lambda db: saves.set_aside_unfinished(db, player, key))
            return None

    def finish(self, player: int, key: str, result: Result | None) -> None:
        def finish(connection: Connection) -> None:
            if result:
                results.record(connection, player, result)
            saves.drop(connection, player, key)

        self._database.write(finish)

    def save_as(self, player: int, name: str | None, saved: Saved) -> SaveEntry:
        """A snapshot, which later moves leave as it is."""
        name = None if name is None else _checked(name)
        key = f"snapshot-{os.urandom(8).hex()}"
        entry = self._database.write(lambda db: saves.snapshot(db, player, key, name, saved))
        if outage := self._database.outage:  # Said again, or the player would think it safe.
            self._database.note(outage)
        return entry

    def saves(self, player: int) -> list[SaveEntry]:
        return list(self._database.read(lambda db: saves.listed(db, player)).values())

    def open_save(self, player: int, number: int) -> Saved:
        def content(connection: Connection) -> bytes:
            return saves.content(connection, player, saves.key_of(connection, player, number))

        return decode(self._database.read(content))

    def delete_save(self, player: int, number: int) -> None:
        # By key, since the number may be another save's by the time a queued write is made.
        key = self._database.read(lambda db: saves.key_of(db, player, number))
        self._database.write(lambda db: saves.drop(db, player, key))

    def leaderboard(self, preset: str | None, limit: int | None = None) -> list[Standing]:
        """Those who have finished a ranked game, by points. No preset means all of them."""
        return self._database.read(lambda db: results.leaderboard(db, preset, limit))

    def standing(self, player: int) -> Standing:
        figures = self._database.read(lambda db: results.standing(db, player))
        return figures or Standing(self._player(player).name, 0, 0, 0, None, 0)

    def _player(self, number: int) -> Player:
        known = (player for player in self.players() if player.number == number)
        return next(known, players.stand_in(number))


def _checked(name: str) -> str:
    if len(name) > NAME_LIMIT:
        raise RefusedError(Cause.TOO_LARGE)
    if not name.strip():
        raise RefusedError(Cause.OTHER)
    return name.encode(errors="replace").decode()  # Bytes that were not text become "?".
