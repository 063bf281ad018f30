"""Words for the end of a game."""

from voicemind.dialogue.features.play import endings
from voicemind.dialogue.inputs import Unearned
from voicemind.language.narration.match import name_in
from voicemind.language.narration.style import (
    PRESET_NAMES,
    Style,
    Wordings,
    cued,
    guesses,
    hints,
    points,
)
from voicemind.language.utterance import Cue, Utterance
from voicemind.language.wording import listed, say, sentences

wordings = Wordings()


@wordings.of(endings.Won)
def won(event: endings.Won, style: Style) -> Utterance:
    used = guesses(event.guesses)
    if match := event.match:  # The one who has just found the code is the next to set one.
        return cued(Cue.WIN, say("{} found it, in {}!", name_in(match, match.setter), used))
    if event.puzzle:
        tries = say("at the first try") if event.guesses == 1 else say("in {}", used)
        return cued(Cue.WIN, say("You solved it, {}!", tries))
    win = cued(Cue.WIN, say("You win, in {}!", used))
    if not event.points:
        return win
    if event.hints:
        return say("{} {}, after {}.", win, points(event.points), hints(event.hints))
    return say("{} {}.", win, points(event.points))


@wordings.of(endings.PersonalBest)
def personal_best(event: endings.PersonalBest, style: Style) -> Utterance:
    return say("That is your best yet at {}.", PRESET_NAMES[event.preset])


@wordings.of(endings.WinsInARow)
def wins_in_a_row(event: endings.WinsInARow, style: Style) -> Utterance:
    return say("You have won {} in a row.", event.wins)


@wordings.of(endings.AllCopiesCounted)
def all_copies_counted(event: endings.AllCopiesCounted, style: Style) -> Utterance:
    used = listed([guesses(event.guesses), *([hints(event.hints)] if event.hints else [])])
    if event.by_others:
        return say("That counts all that anyone on this computer used on this code: {}.", used)
    if event.guesses > style.rules.attempts:
        return say("In all you used {} on this code, so it counts as a loss.", used)
    return say("That counts all you used on this code: {}.", used)


@wordings.of(endings.NotEarned)
def not_earned(event: endings.NotEarned, style: Style) -> Utterance:
    if event.why is Unearned.FINISHED_BEFORE:
        return say("You had finished this game before, so it is not ranked.")
    if event.why is Unearned.DAY_PASSED:
        return say("Its day has passed, so it adds nothing to your streak.")
    nothing = say("no points and no streak") if event.daily else say("no points")
    return say("This code had already been played on this computer, so it earns {}.", nothing)


@wordings.of(endings.TurnRecounted)
def turn_recounted(event: endings.TurnRecounted, style: Style) -> Utterance:
    if event.why is Unearned.FINISHED_BEFORE:
        why = say("This turn was played before, and its first score stands.")
    elif event.why is Unearned.PLAYED_HERE:
        why = say("This code had been shown on this computer, so it counts as not found.")
    else:
        why = say("The guesses in other copies of this turn count too.")
    setter = name_in(event.match, 3 - event.match.setter)
    return sentences(why, say("{} gets {} for it.", setter, points(event.match.costs[-1])))


@wordings.of(endings.Lost)
def lost(event: endings.Lost, style: Style) -> Utterance:
    why = {
        endings.Ending.OUT_OF_ATTEMPTS: say("No attempts left."),
        endings.Ending.OUT_OF_TIME: say("Time is up."),
        endings.Ending.GAVE_UP: Utterance(),
    }
    return cued(Cue.LOSS, why[event.ending], say("The code was {}.", style.code(event.secret)))
