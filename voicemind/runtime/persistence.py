"""Carries out the dialogue's stored work, and turns what comes of it into inputs."""

from contextlib import suppress
from functools import partial

from voicemind.dialogue import effects, inputs
from voicemind.dialogue.achievements import Achievements
from voicemind.dialogue.causes import Cause
from voicemind.dialogue.features.friends import replies
from voicemind.dialogue.features.play import daily
from voicemind.dialogue.features.saves import library, players
from voicemind.dialogue.features.saves.library import StorageFailed, Stored
from voicemind.dialogue.features.settings.preferences import SettingRefused
from voicemind.dialogue.features.voice import kept_voice
from voicemind.dialogue.inputs import (
    ClockTakenOver,
    DailyFound,
    Input,
    Opened,
    PlayerChosen,
    ResultToShare,
)
from voicemind.dialogue.ledger import LedgerKept, LedgerWork
from voicemind.dialogue.menus import Lists
from voicemind.dialogue.records import Player, Saved, includes
from voicemind.dialogue.taught_voice import TaughtVoice
from voicemind.frontends.view import Catalogue
from voicemind.language.reader.taught import id_of_text
from voicemind.packs import load
from voicemind.settings import Setting, Settings, SettingValue, changed
from voicemind.storage import dailies, voice_file
from voicemind.storage.errors import RefusedError, StorageError
from voicemind.storage.files import set_aside
from voicemind.storage.folders import SAVE_SUFFIX, export_path
from voicemind.storage.lock_patterns import patterns_of
from voicemind.storage.save_file import read_save, save_at, write_save
from voicemind.storage.settings_file import load_settings, save_setting
from voicemind.storage.store import Store

_LEADERS_TOLD = 3
_LEADERS_SHOWN = 10
_BAD_SETTINGS_TOLD = 5


class Persistence:
    """`overrides` are settings from the command line. They hold for every player, unstored."""

    def __init__(self, overrides: dict[Setting, SettingValue]) -> None:
        self._overrides = overrides
        self.store = Store.open()
        self.player = self.store.current_player()
        self._news: list[Input] = []
        self._catalogue: Catalogue | None = None

    def settings(self) -> Settings:
        loaded = load_settings(self.player.number)
        if loaded.cause:
            self._news.append(StorageFailed(Stored.SETTINGS, loaded.cause))
        self._news += (SettingRefused(bad, in_file=True) for bad in loaded.bad[:_BAD_SETTINGS_TOLD])
        return changed(loaded.settings, self._overrides)

    def voice(self) -> TaughtVoice:
        try:
            return self._sound_voice()
        except StorageError as error:
            self._news.append(StorageFailed(Stored.VOICE, error.cause))
            return TaughtVoice()

    def agreed_to_hint_cost(self) -> bool:
        return self.store.agreed_to_hint_cost(self.player.number)

    def achievements(self) -> Achievements:
        return self.store.achievements(self.player.number)

    def streak_at_stake(self) -> int:
        player, today = self.player.number, dailies.today()
        played = self.store.daily_result(player, today)
        return 0 if played else self.store.daily_streak(player, today)

    def unfinished(self) -> Saved | None:
        return self.store.unfinished(self.player.number)

    def draft(self) -> str:
        return self.store.draft(self.player.number)

    def saved_game(self, name: str, player: Player | None) -> Saved:
        """That player's save with this number or name, or else the file. Raises `StorageError`."""
        with suppress(RefusedError):
            if player:
                return self.store.open_save(player.number, name)
        return read_save(self.store.find_file(player.number if player else None, name))

    def catalogue(self, preset: str) -> Catalogue:
        if self._catalogue is None or preset not in self._catalogue.leaders:
            store = self.store
            leaders = {which: store.leaderboard(which, _LEADERS_SHOWN) for which in (preset, None)}
            saves = store.saves(self.player.number)
            trend, ledger = store.trend(self.player.number), store.ledger(self.player.number)
            self._catalogue = Catalogue(self.player, store.players(), saves, leaders, trend, ledger)
        return self._catalogue

    def store_settings(self, settings: Settings, which: tuple[Setting, ...]) -> None:
        try:
            for setting in which:
                save_setting(self.player.number, setting, settings)
        except StorageError as error:
            self._news.append(StorageFailed(Stored.SETTINGS, error.cause))

    def do(self, work: effects.StoredWork) -> None:
        self._catalogue = None
        try:
            if isinstance(work, effects.GameWork):
                answer = self._keep_game(work)
            elif isinstance(work, effects.SaveDraft):
                self.store.keep_draft(self.player.number, work.key, work.pegs)
                return
            elif isinstance(work, effects.SaveWork):
                answer = self._use_save(work)
            elif isinstance(work, effects.PlayerWork):
                answer = self._change_player(work)
            elif isinstance(work, effects.VoiceWork):
                answer = self._keep_voice(work)
            elif isinstance(work, effects.JourneyWork):
                answer = self._for_journey(work)
            elif isinstance(work, LedgerWork):
                answer = self._keep_ledger(work)
            else:
                answer = self._look_up(work)
        except StorageError as error:
            answer = StorageFailed(_subject(work), error.cause)
        self._news += filter(None, [answer])

    def news(self) -> list[Input]:
        """The answers and the troubles since the last call."""
        news, self._news = self._news, []
        return [*news, *map(self._trouble, self.store.troubles())]

    def close(self) -> None:
        self.store.close()

    def _trouble(self, cause: Cause) -> Input:
        if cause is not Cause.DAMAGED:
            return StorageFailed(Stored.GAMES, cause)
        recovery = self.store.recovery()
        return library.Recovered(recovery) if recovery else library.Notice.GAME_DAMAGED

    def _keep_game(self, work: effects.GameWork) -> Input | None:
        game, player = work.game, self.player.number
        if isinstance(work, effects.SaveClock):
            return None if self.store.keep_clock(player, work.game) else ClockTakenOver(game.key)
        keep = self.store.finish if isinstance(work, effects.Finish) else self.store.keep
        branch, counted = keep(player, game, work.before)
        self._news += filter(None, [counted])
        return library.OtherLineKept(branch, work.before is not None) if branch else None

    def _use_save(self, work: effects.SaveWork) -> Input:
        store, player = self.store, self.player.number
        match work:
            case effects.SaveCopy(game, name):
                return library.GameSaved(store.save_as(player, name, game))
            case effects.OpenSave(which):
                return Opened(store.open_save(player, which))
            case effects.FindSave(which):
                return inputs.SaveFound(*store.find_save(player, which))
            case effects.DeleteSave(entry, key):
                if (now := store.find_save(player, entry.number)) != (entry, key):
                    return inputs.SaveFound(*now)
                store.delete_save(player, key)
                return library.SaveRemoved(entry.number)
            case effects.Export(game, name, may_replace):
                path = export_path(name)
                if not may_replace and (there := save_at(path)) and not includes(game, there):
                    return inputs.FileHoldsOtherMoves(name)
                write_save(path, game)
                store.note_export(player, path)
                return library.Exported(path.name.removesuffix(SAVE_SUFFIX), str(path))
            case effects.Import(name):
                return Opened(read_save(store.find_file(player, name)))

    def _change_player(self, work: effects.PlayerWork) -> Input:
        store = self.store
        match work:
            case effects.ChoosePlayer(which):
                return self._choose(store.find_player(which))
            case effects.AddPlayer(name):
                return self._choose(store.add_player(name))
            case effects.RenamePlayer(name):
                self.player = store.rename_player(self.player.number, name)
                return players.NowPlaying(self.player)
            case effects.FindPlayer(which):
                with suppress(RefusedError):
                    return inputs.PlayerFound(work, store.find_player(which), self.player)
                return inputs.PlayerFound(work, None, self.player)
            case effects.DeletePlayer(player):
                store.remove_player(player)
                return players.PlayerRemoved(player)

    def _for_journey(self, work: effects.JourneyWork) -> Input | None:
        match work:
            case effects.StoreAchievements(new):
                self.store.keep_achievements(self.player.number, new)
                return None
            case effects.FindPatterns(at):
                return inputs.PatternsFound(at, patterns_of(at.number))
            case effects.FindDay(day, month, year):
                return inputs.DayFound(dailies.day_meant(day, month, year), dailies.today())
            case effects.FindProgress():
                return inputs.ProgressFound(
                    self.achievements(), self.store.trend(self.player.number)
                )

    def _keep_voice(self, work: effects.VoiceWork) -> Input | None:
        if isinstance(work, effects.ForgetVoice):
            voice_file.remove_voice(self.player.number)
            return kept_voice.Notice.FORGOTTEN
        self._sound_voice()
        voice_file.write_voice(self.player.number, work.voice)
        return None

    def _keep_ledger(self, work: LedgerWork) -> LedgerKept:
        store, player = self.store, self.player
        if isinstance(work, replies.Finished) and (used := store.shared_figures(player.number)):
            work = work.counting(*used[1:])
        before, after = store.change_ledger(player.number, work)
        return LedgerKept(work, before, after, "" if player.unnamed else player.name)

    def _sound_voice(self) -> TaughtVoice:
        """The player's stored voice. A damaged file is set aside."""
        try:
            return voice_file.read_voice(
                self.player.number, partial(id_of_text, lexicon=load().lexicon)
            )
        except StorageError as error:
            if error.cause is not Cause.DAMAGED:
                raise
        aside = set_aside(voice_file.voice_path(self.player.number))
        self._news.append(kept_voice.VoiceSetAside(aside.name))
        return TaughtVoice()

    def _others(self) -> tuple[Player, ...]:
        return tuple(each for each in self.store.players() if each.number != self.player.number)

    def _look_up(self, lookup: effects.LookupWork) -> Input | None:
        store, player, today = self.store, self.player.number, dailies.today()
        match lookup:
            case effects.Lookup.SAVES:
                return library.SavesListed(tuple(store.saves(player)))
            case effects.Lookup.PLAYERS:
                return players.PlayersListed(tuple(store.players()))
            case effects.Lookup.OWN_FIGURES:
                return players.OwnFigures(store.standing(player), store.daily_streak(player, today))
            case effects.Lookup.DAILY_GAME:
                game = daily.game_of(today)
                if played := store.daily_result(player, today):
                    store.set_to_share(player, game)
                begun = store.begun(player, game.key)
                return DailyFound(today, begun, store.was_shown(player, game), played)
            case effects.Lookup.LATEST_RESULT:
                last = store.to_share(player) or daily.game_of(today)
                result = store.daily_result(player, last.daily) if last.daily else last
                return ResultToShare(result, store.shared_figures(player))
            case effects.FindDailyResult(date):
                found = store.daily_result(player, date or today)
                return ResultToShare(found) if found else daily.Notice.DAILY_NOT_FINISHED
            case effects.FindChallenge(number):
                return inputs.ChallengeFound(number, store.begun_challenge(player, number))
            case effects.Lookup.MATCH_PLAYERS:
                return inputs.MatchPlayers(self.player, self._others())
            case effects.Lookup.MENU_LISTS:
                return Lists(
                    tuple(store.saves(player)), self._others(), store.ledger(player).rivals
                )
            case effects.AgreeToHintCost():
                store.agree_to_hint_cost(player)
                return None
            case effects.FindLeaders(preset):
                leaders = self.store.leaderboard(preset, _LEADERS_TOLD)
                return players.Leaders(preset, tuple(leaders))

    def _choose(self, player: Player) -> PlayerChosen:
        self.player = self.store.choose_player(player.number)
        settings, agreed = self.settings(), self.agreed_to_hint_cost()
        theirs = self.unfinished(), self.voice(), agreed, self.achievements()
        return PlayerChosen(self.player, settings, *theirs)


def _subject(work: effects.StoredWork) -> Stored:
    if isinstance(work, effects.Export | effects.Import):
        return Stored.FILE
    if isinstance(work, effects.VoiceWork):
        return Stored.VOICE
    return Stored.PLAYER if isinstance(work, effects.PlayerWork) else Stored.SAVE
