"""Players, saves and scores, as the rest of the game asks for them.

Trouble with the disk raises nothing: the call is answered from memory, and `troubles` gives the
cause. A `StorageError` means that the request itself was refused, and that nothing changed.
"""

import os
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple, Self

from voicemind.core.daily import Date
from voicemind.dialogue.achievements import Achievements, Trend
from voicemind.dialogue.causes import Cause
from voicemind.dialogue.inputs import GameCounted
from voicemind.dialogue.ledger import Ledger, LedgerWork
from voicemind.dialogue.records import (
    NAME_LIMIT,
    DailyResult,
    Play,
    Player,
    Recovery,
    Saved,
    SaveEntry,
    Standing,
)
from voicemind.home import data_folder
from voicemind.storage import achievements, clues, dailies, exports, players, results, rivals, saves
from voicemind.storage.database import Database
from voicemind.storage.errors import RefusedError, StorageError
from voicemind.storage.folders import import_path
from voicemind.storage.rows import find
from voicemind.storage.save_file import decode
from voicemind.storage.settings_file import copy_settings, remove_settings
from voicemind.storage.voice_file import remove_voice

FILE_NAME = "voicemind.db"


class Kept(NamedTuple):
    branch: SaveEntry | None = None  # The save made of stored moves that the new game lacked.
    counted: GameCounted | None = None  # The result, if a game that counts has just ended.


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._copy = os.urandom(8).hex()  # Tells this running copy of the game from any other.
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

    def recovery(self) -> Recovery | None:
        """What was done about a damaged database, if one was met since the last call."""
        recovery, self._database.recovery = self._database.recovery, None
        return recovery

    def players(self) -> list[Player]:
        return self._database.read(players.everyone)

    def current_player(self) -> Player:
        return self._player(self._current)

    def find_player(self, which: int | str) -> Player:
        return find({player: player for player in self.players()}, which)

    def add_player(self, name: str) -> Player:
        """A new player, with the current one's settings. They are not chosen yet."""
        name = _checked(name)
        # Not queued while locked: the copy that holds the lock may give out the same number.
        player = self._database.write(lambda db: players.add(db, name), unless={Cause.LOCKED})
        self._database.back_up()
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

    def remove_player(self, player: Player) -> None:
        # Never queued: the player is told that it is done, and their files go at once.
        self._database.write(lambda db: players.remove(db, player), unless=set(Cause))
        self._database.back_up(or_discard=True)
        remove_voice(player.number)
        remove_settings(player.number)

    def keep(self, player: int, game: Saved, before: Saved | None = None) -> Kept:
        """Store the player's unfinished game. Any other that they had is now among the saves.

        `before` is the version that it follows on from, which it may replace.
        """

        def keep(db: Connection) -> Kept:
            kept = self._take_in(db, player, game, before)
            saves.keep(db, player, game)
            return kept

        return self._database.write(keep)

    def keep_clock(self, player: int, game: Play) -> bool:
        """Store the time left. False, and nothing stored, if another copy has played since."""

        def keep_clock(db: Connection) -> bool:
            if ours := players.last_copy(db, player) in (None, self._copy):
                saves.keep(db, player, game)
            return ours

        return self._database.write(keep_clock, slot=(player, game.key))

    def keep_draft(self, player: int, key: str, pegs: str) -> None:
        """Nothing is stored unless the game with this key is the player's unfinished one."""
        self._database.write(lambda db: saves.keep_draft(db, player, key, pegs), ("draft", player))

    def draft(self, player: int) -> str:
        return self._database.read(lambda db: saves.draft(db, player))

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

    def finish(self, player: int, game: Saved, before: Saved | None = None) -> Kept:
        """Drop a game. If it has ended since `before`, and is a ranked one, count it."""

        def finish(db: Connection) -> Kept:
            kept = self._take_in(db, player, game, before)
            saves.drop(db, player, game.key)
            return kept

        kept = self._database.write(finish)
        if kept.counted:
            self._database.back_up()
        return kept

    def save_as(self, player: int, name: str | None, saved: Saved) -> SaveEntry:
        """A snapshot, which later moves leave as it is."""
        name = None if name is None else _checked(name)
        key = f"snapshot-{os.urandom(8).hex()}"
        entry = self._database.write(lambda db: saves.snapshot(db, player, key, name, saved))
        if outage := self._database.outage:  # Reported again, so that the save does not seem safe.
            self._database.note(outage)
        return entry

    def saves(self, player: int) -> list[SaveEntry]:
        return list(self._database.read(lambda db: saves.listed(db, player)).values())

    def find_save(self, player: int, which: int | str) -> tuple[SaveEntry, str]:
        """The save with this number or name, and its key."""

        def find_save(db: Connection) -> tuple[SaveEntry, str]:
            key = saves.key_of(db, player, which)
            return saves.listed(db, player)[key], key

        return self._database.read(find_save)

    def open_save(self, player: int, which: int | str) -> Saved:
        return decode(
            self._database.read(
                lambda db: saves.content(db, player, saves.key_of(db, player, which))
            )
        )

    def delete_save(self, player: int, key: str) -> None:
        self._database.write(lambda db: saves.drop(db, player, key))

    def note_export(self, player: int, path: Path) -> None:
        mark = exports.fingerprint(path)
        self._database.write(lambda db: exports.note(db, player, path, mark))

    def exports(self, player: int | None) -> list[Path]:
        """Each file that this player exported a game to, the latest first."""
        return self._database.read(lambda db: exports.paths(db, player))

    def find_file(self, player: int | None, name: str) -> Path:
        """The file that this player means. No name alone finds a removed player's."""
        left = self._database.read(lambda db: exports.left_behind(db, player))
        return import_path(name, self.exports(player), lambda at: exports.fingerprint(at) in left)

    def leaderboard(self, preset: str | None, limit: int | None = None) -> list[Standing]:
        """Those who have finished a ranked game, by points. No preset means all of them."""
        return self._database.read(lambda db: results.leaderboard(db, preset, limit))

    def standing(self, player: int) -> Standing:
        figures = self._database.read(lambda db: results.standing(db, player))
        return figures or Standing(self._player(player).name, 0, 0, 0, None, 0)

    def begun(self, player: int, key: str) -> Saved | None:
        """The player's game with this key, if it is still unfinished."""
        return self._database.read(lambda db: saves.readable(db, player, key))

    def begun_challenge(self, player: int, number: str) -> Play | None:
        return self._database.read(lambda db: saves.begun_challenge(db, player, number))

    def to_share(self, player: int) -> Play | None:
        """The game whose result the player heard last."""
        return self._database.read(lambda db: saves.to_share(db, player))

    def shared_figures(self, player: int) -> tuple[bool, int, int] | None:
        """Whether the last game to end was won, and the guesses and hints in all its copies."""
        return self._database.read(lambda db: results.shared_figures(db, player))

    def set_to_share(self, player: int, play: Play) -> None:
        self._database.write(lambda db: saves.set_to_share(db, player, play))

    def was_shown(self, player: int, play: Play) -> bool:
        """Whether this computer has already given the game's secret away."""
        return self._database.read(lambda db: clues.used(db, player, play).shown)

    def agreed_to_hint_cost(self, player: int) -> bool:
        return self._database.read(lambda db: players.agreed_to_hint_cost(db, player))

    def agree_to_hint_cost(self, player: int) -> None:
        self._database.write(lambda db: players.agree_to_hint_cost(db, player))

    def achievements(self, player: int) -> Achievements:
        return self._database.read(lambda db: achievements.read(db, player))

    def keep_achievements(self, player: int, new: Achievements) -> None:
        self._database.write(lambda db: achievements.write(db, player, new))
        self._database.back_up()

    def trend(self, player: int) -> Trend | None:
        return self._database.read(lambda db: achievements.trend(db, player))

    def ledger(self, player: int) -> Ledger:
        return self._database.read(lambda db: rivals.read(db, player))

    def change_ledger(self, player: int, work: LedgerWork) -> tuple[Ledger, Ledger]:
        """The ledger before and after. Work that changes nothing writes nothing."""
        ledger = self.ledger(player)
        if work.apply(ledger) == ledger:
            return ledger, ledger
        return self._database.write(lambda db: rivals.change(db, player, work))

    def daily_result(self, player: int, day: Date) -> DailyResult | None:
        return self._database.read(lambda db: dailies.result(db, player, day))

    def daily_streak(self, player: int, day: Date) -> int:
        return self._database.read(lambda db: dailies.streak(db, player, day))

    def _take_in(self, db: Connection, player: int, game: Saved, before: Saved | None) -> Kept:
        """Count `game` if it has just ended, and keep all of the stored game that it lacks."""
        players.ensure(db, player)
        players.set_last_copy(db, player, self._copy)
        stored, counted = saves.readable(db, player, game.key), None
        if isinstance(stored, Play):
            clues.note(db, player, stored)
        if isinstance(game, Play):
            if game.daily:
                in_hand = saves.unfinished_key(db, player) == game.key
                dailies.miss_if_late(db, player, game.daily, in_hand)
            # A match's turn is stored again after its end, each time that it is taken up.
            was_over = before.over if before else game.match is not None
            if game.over and not was_over:
                counted = results.count(db, player, game) if game.counts else None
                results.note_to_share(db, player, game)
            clues.note(db, player, game, counted.turn_cost if counted else None)
        branch = saves.branch(db, player, stored, game, before) if stored else None
        saves.drop_branches_within(db, player, game)
        return Kept(branch, counted)

    def _player(self, number: int) -> Player:
        known = (player for player in self.players() if player.number == number)
        return next(known, players.stand_in(number))


def _checked(name: str) -> str:
    if len(name) > NAME_LIMIT:
        raise RefusedError(Cause.TOO_LARGE)
    if not name.strip():
        raise RefusedError(Cause.OTHER)
    return name.encode(errors="replace").decode()  # Bytes that were not text become "?".
