"""Words for the question before a begun game is left. Each says what would take its place."""

from dataclasses import replace

from voicemind.core.rules import CUSTOM, preset_name
from voicemind.dialogue.features.play import challenges, codemaker, games, match, puzzles
from voicemind.dialogue.features.saves import library, players
from voicemind.dialogue.records import Play
from voicemind.language.narration.play import rules_in_words
from voicemind.language.narration.style import PRESET_NAMES, Style, Wordings
from voicemind.language.utterance import Utterance
from voicemind.language.wording import say, sentences


def _leave(question: Utterance) -> Utterance:
    return sentences(say("This game will stay in your saves."), question)


wordings = Wordings()
wordings |= {
    challenges.LeaveForChallenge: _leave(say("Leave it, and play the challenge?")),
    match.LeaveForMatch: _leave(say("Leave it, and start a match for two players?")),
    players.LeaveForPlayer: _leave(say("Leave it, and switch to that player?")),
    puzzles.LeaveForPuzzle: _leave(say("Leave it, and start a puzzle?")),
    codemaker.LeaveToMakeCode: _leave(say("Leave it, and have me guess your code?")),
}


@wordings.of(games.LeaveForNewGame)
def for_new_game(event: games.LeaveForNewGame, style: Style) -> Utterance:
    if event.rules == style.rules:
        return _leave(say("Leave it, and start a new game?"))
    if (preset := preset_name(event.rules)) != CUSTOM:
        return _leave(say("Leave it, and start the {} game?", PRESET_NAMES[preset]))
    rules = rules_in_words(replace(style, situation=replace(style.situation, rules=event.rules)))
    return sentences(
        say("The new code would be {}", rules), _leave(say("Leave it, and start that?"))
    )


@wordings.of(library.LeaveToOpen)
def to_open(event: library.LeaveToOpen, style: Style) -> Utterance:
    if isinstance(event.saved, Play) and event.saved.daily:
        return _leave(say("Leave it, and play the daily code?"))
    return _leave(say("Leave it, and open the other game?"))
