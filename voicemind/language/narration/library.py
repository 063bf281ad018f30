"""Words for saves, players and scores."""

from voicemind.dialogue.causes import Cause
from voicemind.dialogue.events import library as events
from voicemind.dialogue.events.library import Stored
from voicemind.dialogue.records import Player, SaveEntry
from voicemind.language.narration.style import PRESET_NAMES, Style, Wordings, error, points
from voicemind.language.utterance import FreeText, Utterance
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


def _player(player: Player) -> Value:
    number = say("player {}", player.number)
    unnamed = player.name == f"Player {player.number}"
    return number if unnamed else say("{}, {}", number, FreeText(player.name))


def _save(entry: SaveEntry) -> Utterance:
    name = [FreeText(entry.name)] if entry.name else []
    preset = PRESET_NAMES.get(entry.preset, FreeText(entry.preset))
    rows = counted(entry.rows, say("row"), say("rows"))
    return say("Save {}: {}.", entry.number, joined([*name, preset, rows], ", "))


@wordings.of(events.StorageFailed)
def storage_failed(event: events.StorageFailed, style: Style) -> Utterance:
    cause = _CAUSES[event.cause]
    match event.what:
        case Stored.GAMES if event.cause is Cause.DAMAGED:
            words = say(
                "The file of games and scores is damaged. I have set it aside and started another."
            )
        case Stored.GAMES:
            words = say("I cannot save games or scores: {}. You can play on.", cause)
        case Stored.SETTINGS:
            words = say("I cannot use the settings file: {}. Changes last until you quit.", cause)
        case Stored.SAVE:
            words = say("I cannot use that save: {}.", cause)
        case Stored.FILE:
            words = say("I cannot use that file: {}. I have left it as it is.", cause)
        case Stored.PLAYER if event.cause is Cause.NOT_FOUND:
            words = say("There is no such player. List players reads them.")
        case Stored.PLAYER:
            words = say("I cannot do that: {}.", cause)
    return error(words)


@wordings.of(events.NameSoFar)
def name_so_far(event: events.NameSoFar, style: Style) -> Utterance:
    return say("{}.", joined(map(FreeText, event.name.upper()), ", "))


@wordings.of(events.GameSaved)
def game_saved(event: events.GameSaved, style: Style) -> Utterance:
    number, name = event.entry.number, event.entry.name
    return (
        say("Saved as {}, number {}.", FreeText(name), number)
        if name
        else say("Saved as number {}.", number)
    )


@wordings.of(events.SavesListed)
def saves_listed(event: events.SavesListed, style: Style) -> Utterance:
    return sentences(*map(_save, event.entries)) if event.entries else say("You have no saves.")


@wordings.of(events.SaveRemoval)
def save_removal(event: events.SaveRemoval, style: Style) -> Utterance:
    if event.done:
        return say("Save {} is removed.", event.number)
    return say("Remove save {} for good?", event.number)


@wordings.of(events.Exported)
def exported(event: events.Exported, style: Style) -> Utterance:
    whole = say("Written to {}", FreeText(event.path))
    return Utterance(say("Written to the file.").parts, printed=whole.text)


@wordings.of(events.PlayersListed)
def players_listed(event: events.PlayersListed, style: Style) -> Utterance:
    return sentences(*(say("{}.", _player(player)) for player in event.players))


@wordings.of(events.NowPlaying)
def now_playing(event: events.NowPlaying, style: Style) -> Utterance:
    return say("You are {}.", _player(event.player))


@wordings.of(events.Leaders)
def leaders(event: events.Leaders, style: Style) -> Utterance:
    preset = PRESET_NAMES[event.preset]
    if not event.standings:
        return say("No scores yet for {}.", preset)
    lines = (say("{}, {}.", FreeText(s.player), points(s.points)) for s in event.standings)
    return sentences(say("Best at {}.", preset), *lines)


@wordings.of(events.OwnFigures)
def own_figures(event: events.OwnFigures, style: Style) -> Utterance:
    figures = event.standing
    if not figures.games:
        return say("You have not finished a ranked game yet.")
    wins = counted(figures.wins, say("win"), say("wins"))
    games = counted(figures.games, say("game"), say("games"))
    lines = [say("{} in {}, for {}.", wins, games, points(figures.points))]
    if figures.mean_guesses is not None:
        whole, tenths = divmod(round(figures.mean_guesses * 10), 10)
        mean = say("{} point {}", whole, tenths) if tenths else whole
        lines.append(say("Guesses to win, on average: {}. Streak: {}.", mean, figures.streak))
    return sentences(*lines)
