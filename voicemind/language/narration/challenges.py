"""Words for the daily code, challenges, puzzles, and going a level up or down."""

from itertools import pairwise

from voicemind.core.challenge import NumberFlaw
from voicemind.core.daily import Date
from voicemind.dialogue.features.play import challenges, daily, progression, puzzles, resuming
from voicemind.dialogue.records import DailyResult
from voicemind.dialogue.situation import Stage
from voicemind.language.narration.play import attempts, code_in_words, rules_in_words
from voicemind.language.narration.style import MONTHS, Style, Wordings, cued, error, guesses, hints
from voicemind.language.utterance import Cue, Digits, Number, Utterance
from voicemind.language.wording import joined, say, sentences
from voicemind.solver.results import PuzzleLevel

_PUZZLES = {
    PuzzleLevel.EASY: say("an easy"),
    PuzzleLevel.MEDIUM: say("a medium"),
    PuzzleLevel.HARD: say("a hard"),
}
_FLAWS = {
    NumberFlaw.NOT_DIGITS: say("I need six or more digits, with no letters among them."),
    NumberFlaw.TOO_SHORT: say("It is too short."),
    NumberFlaw.TOO_LONG: say("It is too long."),
    NumberFlaw.WRONG_DIGIT: say("A digit is wrong, or two are swapped."),
}
_LARGEST_GROUP = 4
_LONGEST_READ_BACK = 20

wordings = Wordings()
wordings |= {
    challenges.Notice.STARTS: say("Here is your challenge. It is just for fun, with no points."),
    challenges.Notice.THIS_GAME: say("That is the number of the game that you are playing."),
    challenges.Notice.NO_CODE: error(say("A challenge needs a code, and only you know this one.")),
    challenges.Notice.NOT_DRAWN_YET: error(
        say("An online secret is picked at your first guess. Ask again after that.")
    ),
    challenges.IsThatAChallenge: say(
        "That is a challenge number, not a guess. Play the challenge?"
    ),
    challenges.Notice.NOT_A_PUZZLE: error(
        say("A puzzle has no challenge number. Export game puts it in a file for a friend.")
    ),
    daily.Notice.ALREADY_SHOWN: say(
        "Today's code has been shown on this computer, so it earns no points and no streak."
    ),
    daily.Notice.DAILY_NOT_FINISHED: say(
        "There is no result to share until you finish the daily code."
    ),
    puzzles.AnotherPuzzle: say("Another puzzle?"),
    progression.Notice.NO_SUCH_PUZZLE: cued(Cue.EDGE, say("Puzzles go no further that way.")),
    progression.Notice.HARDEST: cued(Cue.EDGE, say("I have no harder game than this.")),
    progression.Notice.EASIEST: cued(Cue.EDGE, say("I have no easier game than this.")),
}


def _date(date: Date) -> Utterance:
    return say("{} {}", MONTHS[date.month - 1], Number(date.day, str(date.day)))


def _effort(guess_count: int, hint_count: int) -> Utterance:
    used = guesses(guess_count)
    return say("{}, with {}", used, hints(hint_count)) if hint_count else used


def _streak(result: DailyResult) -> list[Utterance]:
    return [say("That is {} days in a row.", result.streak)] if result.streak > 1 else []


def _in_groups(digits: str) -> Utterance:
    """In threes and fours, as a telephone number is said."""
    count = -(-len(digits) // _LARGEST_GROUP)
    ends = [len(digits) * n // count for n in range(count + 1)]
    return joined((Digits(digits[start:end]) for start, end in pairwise(ends)), ", ")


@wordings.of(resuming.DailyNamed)
def daily_named(event: resuming.DailyNamed, style: Style) -> Utterance:
    return say("This is the daily code for {}.", _date(event.date))


@wordings.of(daily.DailyEnded)
def daily_ended(event: daily.DailyEnded, style: Style) -> Utterance:
    return sentences(
        *_streak(event.result),
        say("There is a new daily code every day."),
        say("To tell a friend how you did, {} share.", style.give),
    )


@wordings.of(daily.PlayedToday)
def played_today(event: daily.PlayedToday, style: Style) -> Utterance:
    result = event.result
    if result.won:
        played = say("You found today's code in {}.", _effort(result.guesses, result.hints))
    else:
        played = say("You have had your go at today's code.")
    return sentences(played, *_streak(result), say("Come back tomorrow for a new one."))


@wordings.of(daily.DailyShared)
def daily_shared(event: daily.DailyShared, style: Style) -> Utterance:
    result = event.result
    code = say("the VoiceMind daily code for {}", _date(result.date))
    if not result.won:
        return say("I did not find {}.", code)
    found = say("I found {} in {}", code, _effort(result.guesses, result.hints))
    if result.streak > 1:
        return say("{}, which makes {} days in a row.", found, result.streak)
    return say("{}.", found)


@wordings.of(daily.GameShared)
def game_shared(event: daily.GameShared, style: Style) -> Utterance:
    code = say("VoiceMind challenge {}", _in_groups(event.challenge))
    if event.won:
        return say("It took me {} to crack {}.", _effort(event.guesses, event.hints), code)
    return say("I could not crack {}.", code)


@wordings.of(daily.Notice.NOTHING_TO_SHARE)
def nothing_to_share(style: Style) -> Utterance:
    return sentences(
        say("There is no result to share until you finish a game."),
        say("To give a friend this code, {} challenge.", style.give),
    )


@wordings.of(challenges.NumberTold)
def number_told(event: challenges.NumberTold, style: Style) -> Utterance:
    return sentences(
        say("For this same code, your friend says play a challenge, then this number."),
        say("{}.", _in_groups(event.number)),
    )


@wordings.of(challenges.Notice.GIVE_THE_NUMBER)
def give_the_number(style: Style) -> Utterance:
    return say("{} the challenge number, or cancel.", style.give)


@wordings.of(challenges.NumberSoFar)
def number_so_far(event: challenges.NumberSoFar, style: Style) -> Utterance:
    return say("I have {}. Say the rest, or say clear.", _in_groups(event.digits))


@wordings.of(challenges.NumberRefused)
def number_refused(event: challenges.NumberRefused, style: Style) -> Utterance:
    sayable = 0 < len(event.digits) <= _LONGEST_READ_BACK
    given = _in_groups(event.digits) if sayable else say("That")
    if style.situation.stage is Stage.CHALLENGE:
        again = say("{} it again from the start, or cancel.", style.give)
    else:
        again = say("Check it with your friend.")
    return error(say("{} is not a challenge number.", given), _FLAWS[event.flaw], again)


@wordings.of(progression.OfferLevel)
def offer_level(event: progression.OfferLevel, style: Style) -> Utterance:
    if event.harder:
        return say("You are finding these easy. Try a harder game?")
    return say("These have been tough. Try an easier game?")


@wordings.of(puzzles.PuzzleSet)
def puzzle_set(event: puzzles.PuzzleSet, style: Style) -> Utterance:
    code = rules_in_words(style)
    if event.attempts_left != style.rules.attempts:
        code = say("{}, with {} left.", code_in_words(style), attempts(event.attempts_left))
    return sentences(
        say("This is {} puzzle: {}", _PUZZLES[event.level], code),
        say("Only one code fits these rows."),
    )


@wordings.of(puzzles.Notice.WHY_HELPS)
def why_helps(style: Style) -> Utterance:
    if style.situation.stage is Stage.OVER:
        return say("To hear how to find it, {} why.", style.give)
    return say("If you get stuck, {} why.", style.give)


@wordings.of(daily.PuzzleShared)
def puzzle_shared(event: daily.PuzzleShared, style: Style) -> Utterance:
    puzzle = say("{} VoiceMind puzzle", _PUZZLES[event.level])
    if event.won:
        return say("I solved {} in {}.", puzzle, _effort(event.guesses, event.hints))
    return say("I could not solve {}.", puzzle)
