"""Words for a game from start to end, and for the draft that becomes a guess."""

from dataclasses import replace

from voicemind.core.rules import Flaw, Limit, Notation
from voicemind.core.scoring import Feedback
from voicemind.dialogue.activities import HOLE
from voicemind.dialogue.events import Prompt, Told
from voicemind.dialogue.features.board import drafts, guessing, review
from voicemind.dialogue.features.play import games, resuming, variants
from voicemind.dialogue.features.talk import doubts
from voicemind.dialogue.intents import Guess
from voicemind.dialogue.situation import Stage
from voicemind.language.narration.braille import braille_row
from voicemind.language.narration.style import Style, Wordings, cued, error
from voicemind.language.utterance import Cue, Digits, FreeText, Sound, Utterance
from voicemind.language.wording import Value, capitalised, counted, joined, say, sentences
from voicemind.settings import Verbosity

wordings = Wordings()


def attempts(count: int) -> Utterance:
    return counted(count, say("attempt"), say("attempts"))


def symbol_range(style: Style) -> Utterance:
    digits = style.rules.digits
    if style.in_colours:
        return style.symbols(digits)
    return say("{} to {}", Digits(digits[0]), Digits(digits[-1]))


def rules_in_words(style: Style) -> Utterance:
    return say("{}, in {}.", code_in_words(style), attempts(style.rules.attempts))


def code_in_words(style: Style) -> Utterance:
    rules = style.rules
    repeats = say("repeats allowed") if rules.repeats else say("no repeats")
    code = say("{} from {}", style.units(rules.length), symbol_range(style))
    if rules.notation is Notation.NUMBER:
        lowest, highest = (int(rules.code_at(index)) for index in (0, rules.code_count - 1))
        if highest - lowest + 1 == rules.code_count:
            return say("a number from {} to {}", lowest, highest)
        code = say("{}, not starting with zero", code)
    return say("{}, {}", code, repeats)


@wordings.of(variants.Notice.RULES)
def rules_told(style: Style) -> Utterance:
    return say("The code is {}", rules_in_words(style))


@wordings.of(variants.Notice.OTHER_WAYS)
def other_ways(style: Style) -> Utterance:
    return say("Or {} daily code, puzzle, or two players.", style.give)


@wordings.of(games.GameStarted)
def game_started(event: games.GameStarted, style: Style) -> Utterance:
    if event.same_rules:
        return say("New game.")
    return say("Find my code: {}", rules_in_words(style))


@wordings.of(resuming.GameResumed)
def game_resumed(event: resuming.GameResumed, style: Style) -> Utterance:
    recap = say("Your game goes on: {}", rules_in_words(style))
    if not event.rows:
        return recap
    last = event.rows[-1]
    return say(
        "{} Row {} was {}: {}. {} left.",
        *(recap, len(event.rows), style.code(last.guess), style.score(last.feedback)),
        style.situation.attempts - len(event.rows),
    )


@wordings.of(guessing.Scored)
def scored(event: guessing.Scored, style: Style) -> Utterance:
    (guess, feedback), settings = event.row, style.settings
    won = feedback.well_placed == style.rules.length
    left = 0 if won else style.situation.attempts - event.number
    read_back = Utterance() if event.was_read_back else say("{}.", style.code(guess))
    if (event.explain or settings.verbosity is Verbosity.BEGINNER) and not won:
        result = _spelled_out(feedback)
        rest = [say("{} left.", attempts(left))] if left else []
    else:
        result = say("{}.", style.score(feedback))
        rest = [say("{} left.", left)] if left and (not style.brief or left <= 2) else []
    # The notes go beneath the words that matter least, or in terse speech beneath the only ones.
    tones = Sound(feedback, under=style.brief or bool(rest))
    score_told = (tones, result) if style.brief else (result, tones)
    whole = replace(capitalised(sentences(read_back, *score_told, *rest)), brisk=style.brief)
    if settings.braille:
        whole = replace(whole, printed=braille_row(event.number, event.row, style, left))
    if settings.verbosity is Verbosity.TONES and settings.cue_volume and not event.explain:
        return replace(sentences(read_back, Sound(feedback), *rest), printed=whole.text)
    return whole


def _spelled_out(feedback: Feedback) -> Utterance:
    well, misplaced = feedback
    return sentences(
        say("{} well placed, so in the right position.", well)
        if well
        else say("None well placed."),
        say("{} misplaced, so in the code but somewhere else.", misplaced)
        if misplaced
        else say("None misplaced."),
    )


@wordings.of(variants.AttemptsLeft)
def attempts_left(event: variants.AttemptsLeft, style: Style) -> Utterance:
    if not event.attempts:
        return say("No attempts left.")
    left, used = say("{} left.", attempts(event.attempts)), style.rules.attempts - event.attempts
    if style.brief or style.situation.stage is not Stage.PLAYING:
        return left
    return say("{} This is guess {}.", left, used + 1)


@wordings.of(review.Refused)
def refused(event: review.Refused, style: Style) -> Utterance:
    """A secret's digits are not named."""
    code, rules, hidden = event.code, style.rules, style.situation.hidden
    match event.flaw:
        case Flaw.LENGTH:
            given = style.units(len(code))
            if not hidden and len(code) <= 2 * rules.length:
                given = say("{}, {}", given, style.code(code))
            cause = say("That is {}. I need {}.", given, rules.length)
        case Flaw.RANGE:
            stray = Digits(next(digit for digit in code if digit not in rules.digits))
            which: Value = say("One of those") if hidden else stray
            cause = say("{} is out of range. Use {}.", which, symbol_range(style))
        case Flaw.REPEAT:
            twice = style.symbol(next(digit for digit in code if code.count(digit) > 1))
            which = say("One of those") if hidden else twice
            cause = say("{} is repeated, and this game has no repeats.", which)
        case Flaw.LEADING_ZERO:
            cause = say("A number cannot start with zero.")
    if style.situation.drafted and not hidden:
        cause = say("{} I still have your first {}.", cause, style.units(style.situation.drafted))
    return error(cause)


@wordings.of(variants.RulesRefused)
def rules_refused(event: variants.RulesRefused, style: Style) -> Utterance:
    limits = {
        Limit.LENGTH: say("A code is one to eight long."),
        Limit.SYMBOLS: say("There can be one to ten symbols."),
        Limit.ATTEMPTS: say("There can be one to ninety nine attempts."),
        Limit.TOO_FEW_SYMBOLS: say("With no repeats, that code needs more symbols."),
        Limit.COLOURS: say("There are only seven colours."),
        Limit.ONLY_ZERO: say("A number needs at least two symbols."),
    }
    return error(limits[event.limit], say("The rules stay as they are."))


@wordings.of(drafts.ConfirmGuess)
def confirm_guess(event: drafts.ConfirmGuess, style: Style) -> Utterance:
    return say("Did you say {}?", style.code(event.code))


@wordings.of(doubts.ConfirmCommand)
def confirm_command(event: doubts.ConfirmCommand, style: Style) -> Utterance:
    return say("Did you say {}?", FreeText(event.heard))


@wordings.of(doubts.DidYouMean)
def did_you_mean(event: doubts.DidYouMean, style: Style) -> Utterance:
    if event.own_question:
        return style.narrate(Told(event.own_question, style.situation), style.settings)
    meant = (
        style.code(event.intent.code) if isinstance(event.intent, Guess) else FreeText(event.heard)
    )
    return say("Did you mean {}?", meant)


@wordings.of(drafts.ReadBack)
def read_back(event: drafts.ReadBack, style: Style) -> Utterance:
    return replace(say("{}.", style.code(event.code)), brisk=style.brief)


@wordings.of(guessing.SendAnyway)
def guess_warning(event: guessing.SendAnyway, style: Style) -> Utterance:
    code = style.code(event.code)
    if isinstance(event.against, int):
        slip = say("{} was row {}.", code, event.against)
    else:
        slip = say("{} goes against your note that {}.", code, style.claim(event.against))
    return sentences(slip, say("Send it anyway?"))


@wordings.of(drafts.DraftTold)
def draft_told(event: drafts.DraftTold, style: Style) -> Utterance:
    code, situation = style.code(event.code), style.situation
    digits = len(event.code.replace(HOLE, ""))
    have, wanted = style.units(digits), style.rules.length - digits
    match event.news:
        case drafts.DraftNews.READ_BACK if situation.hidden:
            return replace(say("Your secret is {}.", code), private=True)
        case drafts.DraftNews.READ_BACK | drafts.DraftNews.WHOLE:
            return say("Draft: {}.", code)
        case drafts.DraftNews.CLEARED:
            return say("I cleared your secret.") if situation.hidden else say("I cleared {}.", code)
        case drafts.DraftNews.DELETED:
            return (
                say("I deleted the last one.") if situation.hidden else say("I deleted {}.", code)
            )
        case drafts.DraftNews.DROPPED if situation.hidden:
            return say("I dropped the unfinished code. Start it again.")
        case drafts.DraftNews.DROPPED:
            return say("I dropped the unfinished {}.", code)
        case drafts.DraftNews.EMPTY_PEGS:
            draft = have if situation.hidden else code
            return say("Draft: {}. It needs {} more.", draft, wanted)
        case drafts.DraftNews.PIECE if situation.one_at_a_time:
            return say("Next?") if situation.hidden else say("{}. Next?", code)
        case drafts.DraftNews.PIECE:
            heard = have if situation.hidden else say("{}, {}", have, code)
            return say("I heard {}. Say {} more, or say clear.", heard, wanted)


@wordings.of(games.TimeLeft)
def time_left(event: games.TimeLeft, style: Style) -> Utterance:
    minutes, seconds = divmod(event.seconds, 60)
    spans = [counted(minutes, say("minute"), say("minutes"))] if minutes else []
    if seconds or not minutes:
        spans.append(counted(seconds, say("second"), say("seconds")))
    left = say("{} left.", joined(spans))
    return cued(Cue.CLOCK, left) if event.warning else left


@wordings.of(Prompt.YOUR_TURN)
def your_turn(style: Style) -> Utterance:
    if style.situation.stage is Stage.OVER and style.situation.in_match:
        return say("{} two players for the next turn, or one player to end the match.", style.give)
    return {
        Stage.WELCOME: say("{} skip to go straight to the game.", style.give),
        Stage.PLAYING: say("Your guess?"),
        Stage.OVER: say("{} new game, review, daily code, or quit.", style.give),
        Stage.SECRET: say("Your code?"),
        Stage.CHALLENGE: say("The challenge number?"),
        Stage.WATCHING: say("{} go on for my next guess.", style.give),
        Stage.SCORING: say("Give my score, or {} go on to hear my guess.", style.give),
        Stage.SPELLING: say("The name?"),
        Stage.TEACHING: say("{} pause to stop for now.", style.give),
        Stage.ASLEEP: say("Say wake up."),
    }[style.situation.stage]
