"""Saves, players and scores."""

from voicemind.dialogue.features.saves import library, naming, players
from voicemind.dialogue.records import Play, SaveEntry
from voicemind.language.narration.games import player_called, seats
from voicemind.language.narration.style import Style, words_for
from voicemind.language.utterance import FreeText, Utterance, joined


def save_in_words(entry: SaveEntry, style: Style) -> Utterance:
    details = [joined([FreeText(entry.name)])] if entry.name else []
    if turn := entry.turn:
        details.append(style.words("save-match", turn, **seats(turn.match, style)))
    details.append(style.words("save-game", entry))
    return style.words("save", entry, details=joined(details, ", "))


def letter_by_letter(name: str, style: Style) -> Utterance:
    return style.words("sentence", words=joined(map(FreeText, name.upper()), ", "))


@words_for(library.SavesListed)
def saves_listed(event: library.SavesListed, style: Style) -> Utterance:
    saves = [save_in_words(entry, style) for entry in event.entries]
    return joined(saves) if saves else style.words("library-no-saves")


@words_for(library.ConfirmRemoveSave)
def confirm_remove_save(event: library.ConfirmRemoveSave, style: Style) -> Utterance:
    return joined([save_in_words(event.entry, style), style.message_of(event)])


@words_for(library.LeaveToOpen)
def leave_to_open(event: library.LeaveToOpen, style: Style) -> Utterance:
    return style.message_of(event, daily=isinstance(event.saved, Play) and bool(event.saved.daily))


@words_for(naming.NameSoFar)
def name_so_far(event: naming.NameSoFar, style: Style) -> Utterance:
    return letter_by_letter(event.name, style)


@words_for(players.PlayersListed)
def players_listed(event: players.PlayersListed, style: Style) -> Utterance:
    return joined(style.words("sentence", words=player) for player in event.players)


@words_for(players.Leaders)
def leaders(event: players.Leaders, style: Style) -> Utterance:
    lines = (
        style.words("players-leader", each, name=player_called(each.player, style))
        for each in event.standings
    )
    return joined([style.message_of(event, count=len(event.standings)), *lines])


@words_for(players.OwnFigures)
def own_figures(event: players.OwnFigures, style: Style) -> Utterance:
    mean = event.standing.mean_guesses
    whole, tenths = (None, None) if mean is None else divmod(round(mean * 10), 10)
    return style.message_of(event, whole=whole, tenths=tenths)
