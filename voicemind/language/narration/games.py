"""The other ways to play: challenges, puzzles, the computer's own guessing, and matches."""

from itertools import pairwise

from voicemind.dialogue.features.play import challenges, codemaker, daily, match, puzzles
from voicemind.dialogue.records import Match
from voicemind.language.narration.style import Style, words_for
from voicemind.language.utterance import Digits, FreeText, Sound, Utterance, joined
from voicemind.solver.results import StrategyName

_LARGEST_GROUP = 4


def in_groups(digits: str) -> Utterance:
    """In threes and fours, as a telephone number is said."""
    count = -(-len(digits) // _LARGEST_GROUP)
    ends = [len(digits) * n // count for n in range(count + 1)]
    return joined((Digits(digits[start:end]) for start, end in pairwise(ends)), ", ")


@words_for(daily.GameShared)
def game_shared(event: daily.GameShared, style: Style) -> Utterance:
    return style.message_of(event, challenge=in_groups(event.challenge))


@words_for(challenges.NumberTold)
def number_told(event: challenges.NumberTold, style: Style) -> Utterance:
    return style.message_of(event, challenge=in_groups(event.number))


@words_for(puzzles.PuzzleSet)
def puzzle_set(event: puzzles.PuzzleSet, style: Style) -> Utterance:
    return style.message_of(event, begun=event.attempts_left != style.rules.attempts)


@words_for(codemaker.Notice.STRATEGIES)
def strategies(event: codemaker.Notice, style: Style) -> Utterance:
    return style.message_of(event, strategies=list(StrategyName))


@words_for(codemaker.ComputerGuessed)
def computer_guessed(event: codemaker.ComputerGuessed, style: Style) -> Utterance:
    tones = [Sound(event.feedback)] if event.feedback else []
    return joined([style.message_of(event), *tones])


@words_for(codemaker.ScoresConflict)
def scores_conflict(event: codemaker.ScoresConflict, style: Style) -> Utterance:
    return style.message_of(event, first=event.rows[0])


@words_for(codemaker.WrongScore)
def wrong_score(event: codemaker.WrongScore, style: Style) -> Utterance:
    right = style.words("score-in-full", event.right)
    return style.words("codemaker-wrong-score", event.row, number=event.number, right=right)


def player_number(name: str) -> int | None:
    """Of a player who has no name, and so is stored as "Player 2" in every language."""
    number = name.removeprefix("Player ")
    return int(number) if number != name and number.isdecimal() and len(number) < 4 else None


def player_called(name: str, style: Style) -> Utterance:
    number = player_number(name)
    return style.words("player", number=number, name=None) if number else joined([FreeText(name)])


def name_in(played: Match, seat: int, style: Style) -> Utterance:
    return player_called(played.names[seat - 1] or f"Player {seat}", style)


def seats(played: Match, style: Style) -> dict[str, object]:
    return {
        "first": name_in(played, 1, style),
        "second": name_in(played, 2, style),
        "setter": name_in(played, played.setter, style),
        "breaker": name_in(played, 3 - played.setter, style),
        "first_points": played.points[0],
        "second_points": played.points[1],
    }


@words_for(match.TurnResumed, match.AskSecret, match.TurnStarted, match.MatchScore)
def about_a_match(
    event: match.TurnResumed | match.AskSecret | match.TurnStarted | match.MatchScore, style: Style
) -> Utterance:
    return style.message_of(event, **seats(event.match, style))


@words_for(match.Opponents)
def opponents(event: match.Opponents, style: Style) -> Utterance:
    named, aloud = bool(event.match.names[1]), style.hears and style.settings.speaks
    return style.message_of(event, named=named, aloud=aloud, **seats(event.match, style))


@words_for(match.MatchEnded)
def match_ended(event: match.MatchEnded, style: Style) -> Utterance:
    even = event.match.even
    if not even.costs:
        return style.words("match-nobody-wins")
    low, high = sorted(even.points)
    winner = name_in(even, 1 + even.points.index(high), style)
    message = "match-drawn" if low == high else "match-won"
    result = style.words(message, name=winner, high=high, low=low)
    return result if even == event.match else joined([style.words("match-uneven"), result])
