"""Carries out the dialogue's stored work, and turns what comes of it into inputs."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, assert_never

from voicemind.dialogue.causes import Cause
from voicemind.dialogue.effects import Finish, Keep, Lookup, StoredWork, StoreGame
from voicemind.dialogue.events import library as events
from voicemind.dialogue.events.library import StorageFailed, Stored
from voicemind.dialogue.events.talk import SettingRefused
from voicemind.dialogue.inputs import Input, Opened, PlayerChosen
from voicemind.dialogue.intents import (
    ChoosePlayer,
    GiveName,
    NameFor,
    OpenSave,
    ReadLeaderboard,
    RemoveSave,
)
from voicemind.dialogue.records import Player, Saved, SaveEntry
from voicemind.settings import Settings
from voicemind.storage.errors import StorageError
from voicemind.storage.folders import game_path
from voicemind.storage.save_file import read_save, write_save
from voicemind.storage.settings_file import load_settings, save_setting
from voicemind.storage.store import Store

_LEADERS_TOLD = 3
_BAD_SETTINGS_TOLD = 5


class _NoSuchEntryError(StorageError):
    pass


class Persistence:
    """`overrides` are settings from the command line, which hold for every player."""

    def __init__(self, overrides: Mapping[str, Any], player: str | None = None) -> None:
        self._overrides = overrides
        self.store = Store.open()
        self.player = self.store.current_player()
        self._news: list[Input] = []
        if player:
            self._sit_down(player)

    def settings(self) -> Settings:
        loaded = load_settings(self.player.number)
        if loaded.cause:
            self._news.append(StorageFailed(Stored.SETTINGS, loaded.cause))
        self._news += (SettingRefused(n, in_file=True) for n in loaded.bad[:_BAD_SETTINGS_TOLD])
        return replace(loaded.settings, **self._overrides)

    def unfinished(self) -> Saved | None:
        return self.store.unfinished(self.player.number)

    def saved_game(self, name: str) -> Saved | None:
        """The save with this number or name, or else the file. A failure becomes news."""
        number, saves = self.player.number, self.store.saves(self.player.number)
        try:
            with suppress(_NoSuchEntryError):
                return self.store.open_save(number, _number_of(name, saves))
            return read_save(game_path(name))
        except StorageError as error:
            self._news.append(StorageFailed(Stored.FILE, error.cause))
            return None

    def store_settings(self, settings: Settings, names: tuple[str, ...]) -> None:
        try:
            for name in names:
                save_setting(self.player.number, name, settings)
        except StorageError as error:
            self._news.append(StorageFailed(Stored.SETTINGS, error.cause))

    def do(self, work: StoredWork) -> None:
        try:
            answer = self._carry_out(work)
        except StorageError as error:
            answer = StorageFailed(_subject(work), error.cause)
        if answer:
            self._news.append(answer)

    def news(self) -> list[Input]:
        """The answers and the troubles since the last call."""
        news, self._news = self._news, []
        return [*news, *(StorageFailed(Stored.GAMES, cause) for cause in self.store.troubles())]

    def close(self) -> None:
        self.store.close()

    def _sit_down(self, name: str) -> None:
        """As the player with this name or number, who is added if they are new."""
        try:
            try:
                number = _number_of(name, self.store.players())
            except _NoSuchEntryError:
                number = self.store.add_player(name).number
            self.player = self.store.choose_player(number)
        except StorageError as error:
            self._news.append(StorageFailed(Stored.PLAYER, error.cause))

    def _carry_out(self, work: StoredWork) -> Input | None:
        store, player = self.store, self.player.number
        match work:
            case Keep(saved):
                store.keep(player, saved)
            case Finish(key, result):
                store.finish(player, key, result)
            case StoreGame():
                return self._store_game(work)
            case OpenSave(which):
                return Opened(store.open_save(player, _number_of(which, store.saves(player))))
            case RemoveSave(number):
                store.delete_save(player, number)
                return events.SaveRemoval(number, done=True)
            case ChoosePlayer(which):
                return self._choose(_number_of(which, store.players()))
            case GiveName(purpose, text):
                return self._named(purpose, text or "")
            case ReadLeaderboard(preset):
                return events.Leaders(preset or "", tuple(store.leaderboard(preset, _LEADERS_TOLD)))
            case Lookup():
                return self._look_up(work)
            case _:
                assert_never(work)
        return None

    def _look_up(self, lookup: Lookup) -> Input:
        match lookup:
            case Lookup.SAVES:
                return events.SavesListed(tuple(self.store.saves(self.player.number)))
            case Lookup.PLAYERS:
                return events.PlayersListed(tuple(self.store.players()))
            case Lookup.OWN_FIGURES:
                return events.OwnFigures(self.store.standing(self.player.number))

    def _store_game(self, work: StoreGame) -> Input:
        if not work.to_file:
            return events.GameSaved(self.store.save_as(self.player.number, work.name, work.saved))
        path = game_path(work.name or "")
        write_save(path, work.saved)
        return events.Exported(str(path))

    def _named(self, purpose: NameFor, text: str) -> Input:
        if purpose is NameFor.IMPORT:
            return Opened(read_save(game_path(text)))
        if purpose is NameFor.NEW_PLAYER:
            return self._choose(self.store.add_player(text).number)
        self.player = self.store.rename_player(self.player.number, text)
        return events.NowPlaying(self.player)

    def _choose(self, number: int) -> PlayerChosen:
        self.player = self.store.choose_player(number)
        return PlayerChosen(self.player, self.settings(), self.unfinished())


def _number_of(which: int | str, entries: list[Player] | list[SaveEntry]) -> int:
    for entry in entries:
        if str(which).casefold() in (str(entry.number), (entry.name or "").casefold()):
            return entry.number
    raise _NoSuchEntryError(Cause.NOT_FOUND)


def _subject(work: StoredWork) -> Stored:
    match work:
        case StoreGame(to_file=True) | GiveName(NameFor.IMPORT):
            return Stored.FILE
        case GiveName() | ChoosePlayer():
            return Stored.PLAYER
    return Stored.SAVE
