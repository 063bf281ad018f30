"""Words for the practice game."""

from collections import Counter

from voicemind.core.scoring import score
from voicemind.dialogue.features.starting import practice
from voicemind.dialogue.features.starting.practice import Notice
from voicemind.language.narration.style import Style, Wordings, amount
from voicemind.language.utterance import Digits, Sound, Utterance
from voicemind.language.wording import say, sentences

wordings = Wordings()
wordings |= {
    Notice.PUZZLE: say(
        "Now a real one. My code is two different digits from 1 to 5, and I have made two guesses "
        "for you."
    ),
    Notice.TOOLS_ARE_FREE: say("Those three are free in every game. Now find my code."),
}


@wordings.of(practice.Explained)
def explained(event: practice.Explained, style: Style) -> Utterance:
    secret, guess = event.secret, event.guess
    feedback = score(secret, guess)
    found = [digit for digit, right in zip(guess, secret, strict=True) if digit == right]
    lines = [say("{} is in the right position, so it is well placed.", Digits(d)) for d in found]
    lines += [
        say("{} is in the code, but in another position, so it is misplaced.", Digits(digit))
        for digit in dict.fromkeys(guess)
        if digit in secret and digit not in found
    ]
    lines += [
        say(
            "You had {} more than once, but my code has it just once, so it counts once.", Digits(d)
        )
        for d in Counter(guess) - Counter(secret)
        if d in secret
    ]
    result = say("{} well placed, {} misplaced.", *map(amount, feedback))
    why = lines or [say("None of those is in the code.")]
    return sentences(say("{}.", Digits(guess)), Sound(feedback), result, *why)


@wordings.of(practice.TryThis)
def try_this(event: practice.TryThis, style: Style) -> Utterance:
    return say("Now {} {}.", style.give, Digits(event.code))


@wordings.of(Notice.TRY_HISTORY)
def try_history(style: Style) -> Utterance:
    return say("To hear them, {}: history.", style.give)


@wordings.of(Notice.TRY_WHAT_I_KNOW)
def try_what_i_know(style: Style) -> Utterance:
    return say("You need not remember all that. {}: what do I know?", style.give)


@wordings.of(Notice.TRY_COULD_IT_BE)
def try_could_it_be(style: Style) -> Utterance:
    return say("You can test a code before you guess it. {}: could it be 3 5?", style.give)
