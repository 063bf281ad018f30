"""Words for a match between two players."""

from voicemind.dialogue.features.board import drafts
from voicemind.dialogue.features.play import match
from voicemind.dialogue.records import Match, Turn
from voicemind.language.narration.play import attempts, symbol_range
from voicemind.language.narration.style import Style, Wordings, cued, error, points
from voicemind.language.utterance import Cue, FreeText, Utterance
from voicemind.language.wording import Value, say, sentences

wordings = Wordings()
wordings |= {
    drafts.SecretReady: say("Got it. Ready to start?"),
    match.Notice.BAD_NAME: error(say("A name is up to sixty printable characters.")),
    match.Notice.NOT_YOURSELF: error(say("That is you. Choose another player to play against.")),
}


def name_in(played: Match, seat: int) -> Value:
    name = played.names[seat - 1] or f"Player {seat}"
    number = name.removeprefix("Player ")
    unnamed = number != name and number.isdecimal() and len(number) < 4
    return say("player {}", int(number)) if unnamed else FreeText(name)


def turn_in_words(turn: Turn) -> Utterance:
    played = turn.match
    if turn.over:
        next_up = say("{} to set a code", name_in(played, played.setter))
    else:
        next_up = say("{} to guess", name_in(played, 3 - played.setter))
    return say("a match, {} against {}, {}", name_in(played, 1), name_in(played, 2), next_up)


@wordings.of(match.TurnResumed)
def turn_resumed(event: match.TurnResumed, style: Style) -> Utterance:
    return say("This is {}.", turn_in_words(Turn(event.match, over=False)))


@wordings.of(match.Opponents)
def opponents(event: match.Opponents, style: Style) -> Utterance:
    pair = say("It is {} against {}.", name_in(event.match, 1), name_in(event.match, 2))
    if event.match.names[1]:
        return pair
    if style.hears and style.settings.speaks:
        return say(
            "{} If they have a player number, say play against player, then the number.", pair
        )
    return say("{} To name them, type opponent is, then the name.", pair)


@wordings.of(match.AskSecret)
def ask_secret(event: match.AskSecret, style: Style) -> Utterance:
    setter, size = name_in(event.match, event.match.setter), style.units(style.rules.length)
    return say("{}, give your secret: {} from {}.", setter, size, symbol_range(style))


@wordings.of(match.TurnStarted)
def turn_started(event: match.TurnStarted, style: Style) -> Utterance:
    breaker = name_in(event.match, 3 - event.match.setter)
    return say("{}, find the code in {}.", breaker, attempts(style.rules.attempts))


@wordings.of(match.MatchScore)
def match_score(event: match.MatchScore, style: Style) -> Utterance:
    first, second = (
        say("{} has {}", name_in(event.match, seat), points(count))
        for seat, count in enumerate(event.match.points, 1)
    )
    return say("{}, and {}.", first, second)


@wordings.of(match.MatchEnded)
def match_ended(event: match.MatchEnded, style: Style) -> Utterance:
    even = event.match.even
    if not even.costs:
        return say("Nobody wins, since you have not both had a turn.")
    uneven = (
        []
        if even == event.match
        else [say("The last turn does not count, as you did not both have one.")]
    )
    low, high = sorted(even.points)
    if low == high:
        return sentences(*uneven, say("It is a draw, with {} each.", points(high)))
    winner = name_in(even, 1 + even.points.index(high))
    return sentences(
        *uneven, cued(Cue.WIN, say("{} wins, by {} to {}!", winner, points(high), low))
    )
