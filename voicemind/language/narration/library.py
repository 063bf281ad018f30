"""Words for saves, players and scores."""

from voicemind.dialogue.causes import Cause
from voicemind.dialogue.features.play import games
from voicemind.dialogue.features.saves import library, naming, players
from voicemind.dialogue.features.starting import launch
from voicemind.dialogue.records import Day, Player, SaveEntry
from voicemind.language.narration.match import turn_in_words
from voicemind.language.narration.style import (
    KINDS,
    MONTHS,
    PRESET_NAMES,
    Style,
    Wordings,
    error,
    points,
)
from voicemind.language.utterance import FreeText, Number, Utterance
from voicemind.language.wording import Value, counted, joined, say, sentences

_CAUSES = {
    Cause.DISK_FULL: say("the disk is full"),
    Cause.READ_ONLY: say("I do not have permission"),
    Cause.LOCKED: say("another program has it locked"),
    Cause.DAMAGED: say("it is damaged"),
    Cause.TOO_LARGE: say("it is over the size limit"),
    Cause.NEWER_VERSION: say("it is from a newer VoiceMind"),
    Cause.NOT_FOUND: say("it is not there"),
    Cause.EXISTS: say("that name is taken"),
    Cause.OTHER: say("the system refused"),
}

wordings = Wordings()
wordings |= {
    launch.Notice.SAVE_KEEPS_ITS_RULES: say(
        "A save keeps its own rules, so this game is not by the rules that you asked for."
    ),
    library.Notice.GAME_DAMAGED: error(say("A saved game is damaged, so I cannot go on with it.")),
    games.Notice.CLOCK_SLEEPS: say("The clock waits until then, or until you type a guess."),
}


def _player(player: Player) -> Value:
    number = say("player {}", player.number)
    return number if player.unnamed else say("{}, {}", number, FreeText(player.name))


def _day(day: Day) -> Utterance:
    if day.days_ago in (0, 1):
        return say("from yesterday") if day.days_ago else say("from today")
    date = say("from {} {}", MONTHS[day.month - 1], day.day)
    return say("{}, {}", date, Number(day.year, str(day.year))) if day.days_ago > 300 else date


def save_in_words(entry: SaveEntry) -> Utterance:
    name = [FreeText(entry.name)] if entry.name else []
    preset = KINDS.get(entry.preset, FreeText(entry.preset))
    rows = counted(entry.rows, say("row"), say("rows"))
    turn = [turn_in_words(entry.turn)] if entry.turn else []
    day = [_day(entry.day)] if entry.day else []
    return say("Save {}: {}.", entry.number, joined([*name, *turn, preset, rows, *day], ", "))


@wordings.of(games.DraftWaits)
def draft_waits(event: games.DraftWaits, style: Style) -> Utterance:
    return say("Draft: {}.", style.code(event.pegs))


@wordings.of(library.Recovered)
def recovered(event: library.Recovered, style: Style) -> Utterance:
    damaged = say("The file of games and scores is damaged.")
    if day := event.recovery.backup_day:
        return error(
            damaged,
            say("I have set it aside and gone back to a backup {}.", _day(day)),
            say("Your scores and saves are as they were when it was made."),
        )
    return error(
        damaged,
        say("I have set it aside and started another."),
        say("I have no backup that works, so its scores and saves are lost."),
    )


@wordings.of(library.StorageFailed)
def storage_failed(event: library.StorageFailed, style: Style) -> Utterance:
    cause = _CAUSES[event.cause]
    match event.what:
        case library.Stored.GAMES:
            words = say("I cannot save games or scores: {}. You can play on.", cause)
        case library.Stored.SETTINGS:
            words = say("I cannot use the settings file: {}. Changes last until you quit.", cause)
        case library.Stored.VOICE:
            words = say("I cannot use the file of your voice: {}. It is left as it was.", cause)
        case library.Stored.SAVE:
            words = say("I cannot use that save: {}.", cause)
        case library.Stored.FILE:
            words = say("I cannot use that file: {}. I have left it as it is.", cause)
        case library.Stored.PLAYER if event.cause is Cause.NOT_FOUND:
            words = say("There is no such player. List players reads them.")
        case library.Stored.PLAYER:
            words = say("I cannot do that: {}.", cause)
    return error(words)


@wordings.of(naming.NameSoFar)
def name_so_far(event: naming.NameSoFar, style: Style) -> Utterance:
    return say("{}.", joined(map(FreeText, event.name.upper()), ", "))


@wordings.of(library.GameSaved)
def game_saved(event: library.GameSaved, style: Style) -> Utterance:
    number, name = event.entry.number, event.entry.name
    return (
        say("Saved as {}, number {}.", FreeText(name), number)
        if name
        else say("Saved as number {}.", number)
    )


@wordings.of(library.SavesListed)
def saves_listed(event: library.SavesListed, style: Style) -> Utterance:
    return (
        sentences(*map(save_in_words, event.entries))
        if event.entries
        else say("You have no saves.")
    )


@wordings.of(library.OtherLineKept)
def other_line_kept(event: library.OtherLineKept, style: Style) -> Utterance:
    rows = counted(event.entry.rows, say("row"), say("rows"))
    kept = say("That is kept as save {}, with {}.", event.entry.number, rows)
    if event.from_another_window:
        return sentences(say("This game had gone on in another window."), kept)
    return sentences(say("You had played on in this game."), kept)


@wordings.of(library.ConfirmRemoveSave)
def confirm_remove_save(event: library.ConfirmRemoveSave, style: Style) -> Utterance:
    return sentences(
        save_in_words(event.entry), say("Remove save {} for good?", event.entry.number)
    )


@wordings.of(library.SaveRemoved)
def save_removed(event: library.SaveRemoved, style: Style) -> Utterance:
    return say("Save {} is removed.", event.number)


@wordings.of(library.Exported)
def exported(event: library.Exported, style: Style) -> Utterance:
    """The name is enough to import it again, so the long path is only printed."""
    whole = say("Written to {}", FreeText(event.path))
    return Utterance(say("Written to {}.", FreeText(event.name)).parts, printed=whole.text)


@wordings.of(library.ReplaceFile)
def replace_file(event: library.ReplaceFile, style: Style) -> Utterance:
    return say("That file holds other moves, which would be lost. Replace it?")


@wordings.of(naming.UseAsName)
def use_as_name(event: naming.UseAsName, style: Style) -> Utterance:
    return say("Is {} the name?", FreeText(event.name.text or ""))


@wordings.of(players.ConfirmRemovePlayer)
def confirm_remove_player(event: players.ConfirmRemovePlayer, style: Style) -> Utterance:
    return say("Remove {}, with all their saves and scores, for good?", _player(event.player))


@wordings.of(players.PlayerRemoved)
def player_removed(event: players.PlayerRemoved, style: Style) -> Utterance:
    return say("Removed: {}.", _player(event.player))


@wordings.of(players.PlayersListed)
def players_listed(event: players.PlayersListed, style: Style) -> Utterance:
    return sentences(*(say("{}.", _player(player)) for player in event.players))


@wordings.of(players.NowPlaying)
def now_playing(event: players.NowPlaying, style: Style) -> Utterance:
    return say("You are {}.", _player(event.player))


@wordings.of(players.Leaders)
def leaders(event: players.Leaders, style: Style) -> Utterance:
    preset = PRESET_NAMES[event.preset]
    if not event.standings:
        return say("No scores yet for {}.", preset)
    lines = (say("{}, {}.", FreeText(s.player), points(s.points)) for s in event.standings)
    return sentences(say("Most points at {}, adding up every game.", preset), *lines)


@wordings.of(players.OwnFigures)
def own_figures(event: players.OwnFigures, style: Style) -> Utterance:
    figures = event.standing
    days = counted(event.daily_streak, say("day"), say("days"))
    daily = [say("Your daily streak is {}.", days)] if event.daily_streak else []
    if not figures.games:
        return sentences(say("You have not finished a ranked game yet."), *daily)
    wins = counted(figures.wins, say("win"), say("wins"))
    played = counted(figures.games, say("game"), say("games"))
    lines = [say("{} in {}, for {} in all.", wins, played, points(figures.points))]
    if figures.mean_guesses is not None:
        whole, tenths = divmod(round(figures.mean_guesses * 10), 10)
        mean = say("{} point {}", whole, tenths) if tenths else whole
        lines.append(say("Guesses to win, on average: {}.", mean))
    if figures.streak > 1:
        lines.append(say("You have won {} in a row.", figures.streak))
    return sentences(*lines, *daily)
