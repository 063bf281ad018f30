"""Words for the answers to a learner's questions, in the digits or colours of the game in play."""

from voicemind.core.rules import Notation
from voicemind.dialogue.features.talk import explaining
from voicemind.dialogue.features.talk.explaining import Notice
from voicemind.dialogue.situation import Stage
from voicemind.language.narration.style import Style, Wordings
from voicemind.language.utterance import Digits, Utterance
from voicemind.language.wording import say, sentences

wordings = Wordings()

wordings |= {
    Notice.CODE_IS_YOURS: say("It is your code, and I am the one guessing."),
    Notice.NEVER_WHICH: say(
        "A score tells how many are right, never which ones. Working that out is the puzzle."
    ),
    Notice.NOTHING_SCORED: say("You have not scored a guess yet, so there is nothing to mend."),
    Notice.WELCOME: say("You are welcome."),
}


@wordings.of(Notice.WELL_PLACED)
def well_placed(style: Style) -> Utterance:
    symbol = style.symbol(style.rules.digits[-1])
    return sentences(
        say("Well placed means the right {} in the right position.", style.unit),
        say("If the code starts with {}, and so does a guess, that is one well placed.", symbol),
    )


@wordings.of(Notice.MISPLACED)
def misplaced(style: Style) -> Utterance:
    rules = style.rules
    meaning = say("Misplaced means the right {} in the wrong position.", style.unit)
    if 1 in (rules.length, rules.symbols):
        return sentences(meaning, say("That cannot happen in this game."))
    symbol = style.symbol(rules.digits[-1])
    example = say(
        "If the code has {} only at the start, and a guess has it only at the end, that is one "
        "misplaced.",
        symbol,
    )
    return sentences(meaning, example)


@wordings.of(Notice.REPEATS)
def repeats(style: Style) -> Utterance:
    if style.rules.length == 1:
        return length(style)
    # No opening "yes" or "no": a screen reader would say it into the microphone.
    if style.rules.repeats:
        return say("The same {} can be in the code more than once.", style.unit)
    return say("Every {} in the code is different, and so must yours be.", style.unit)


@wordings.of(Notice.SYMBOLS)
def symbols(style: Style) -> Utterance:
    digits = style.rules.digits
    if style.in_colours or len(digits) <= 2:
        return say("You can use {}.", style.symbols(digits))
    usable = say("You can use the digits {} to {}.", Digits(digits[0]), Digits(digits[-1]))
    if style.rules.notation is Notation.NUMBER and digits[0] == "0":
        return sentences(usable, say("A number cannot start with zero."))
    return usable


@wordings.of(Notice.LENGTH)
def length(style: Style) -> Utterance:
    return say("The code is {} long.", style.units(style.rules.length))


@wordings.of(Notice.CODE_IS_SECRET)
def code_is_secret(style: Style) -> Utterance:
    return sentences(
        say("The code is a secret until the game ends."),
        say("To end it now and hear the code, {} give up.", style.give),
    )


@wordings.of(explaining.CodeTold)
def code_told(event: explaining.CodeTold, style: Style) -> Utterance:
    if style.situation.stage is Stage.OVER:
        return say("The code was {}.", style.code(event.code))
    return say("The code is {}.", style.code(event.code))


@wordings.of(explaining.ScoreExplained)
def score_explained(event: explaining.ScoreExplained, style: Style) -> Utterance:
    well, elsewhere = event.feedback
    lines = [say("Row {} was {}.", event.number, style.code(event.guess))]
    if well:
        lines.append(say("{} well placed, so in the right position.", well))
    if elsewhere:
        lines.append(say("{} misplaced, so in the code but somewhere else.", elsewhere))
    if not well and not elsewhere:
        lines.append(say("None of those is in the code."))
    return sentences(*lines)


@wordings.of(explaining.HowToMend)
def how_to_mend(event: explaining.HowToMend, style: Style) -> Utterance:
    return sentences(
        say("To mend that, {} row {} was, then its score.", style.give, event.row),
        say("Or {} my code was, then the code, and I will find it.", style.give),
    )
