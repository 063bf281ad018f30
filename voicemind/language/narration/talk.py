"""Help, doubts, hearing things again, and the lesson in a player's voice."""

from dataclasses import replace

from voicemind.core.rules import Notation
from voicemind.core.scoring import Feedback
from voicemind.dialogue.commands import Topic
from voicemind.dialogue.features.board import review
from voicemind.dialogue.features.friends import dictation
from voicemind.dialogue.features.play import challenges
from voicemind.dialogue.features.talk import doubts, explaining, learning, recall, remarks
from voicemind.dialogue.features.talk.learning import CueMeaning
from voicemind.dialogue.features.voice import kept_voice, teaching
from voicemind.dialogue.intents import Guess
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.taught_voice import COLOURS, DIGITS, MOST_GUESSES, MOST_WORDS
from voicemind.language.narration import friends
from voicemind.language.narration.library import letter_by_letter
from voicemind.language.narration.style import Style, words_for
from voicemind.language.pack import dashed
from voicemind.language.reader.taught import text_of
from voicemind.language.utterance import Cue, Digits, FreeText, Sound, Utterance, joined
from voicemind.settings import Setting

_SPELLING_RATE = 150
_LESSONS: dict[CueMeaning, Cue | Feedback] = {
    CueMeaning.WELL_PLACED: Feedback(2, 0),
    CueMeaning.MISPLACED: Feedback(0, 2),
    CueMeaning.BOTH: Feedback(1, 2),
    CueMeaning.NEITHER: Feedback(0, 0),
    CueMeaning.SECRET_KEY: Cue.KEY,
}


@words_for(*CueMeaning)
def cue_lesson(meaning: CueMeaning, style: Style) -> Utterance:
    return joined([style.message_of(meaning), Sound(_LESSONS.get(meaning) or Cue[meaning.name])])


@words_for(learning.Notice.WHAT_MATTERS_NOW)
def help_now(event: learning.Notice, style: Style) -> Utterance:
    if awaited := friends.what_is_awaited(style):
        return awaited
    drafted = style.situation.drafted
    if drafted and style.situation.stage is not Stage.CHALLENGE:
        return style.words("learning-finish-the-code", wanted=style.rules.length - drafted)
    return style.message_of(event)


@words_for(learning.Notice.TOPICS)
def topics(event: learning.Notice, style: Style) -> Utterance:
    return style.message_of(event, topics=list(Topic))


@words_for(remarks.HowToChange)
def how_to_change(event: remarks.HowToChange, style: Style) -> Utterance:
    return style.message_of(event, sample=style.words(dashed(f"command-{event.command}")))


@words_for(learning.HelpEntry)
def help_entry(event: learning.HelpEntry, style: Style) -> Utterance:
    command = dashed(f"command-{event.command}")
    opening = style.message_of(event, sample=style.words(command))
    return joined([opening, style.words(f"{command}.help")])


@words_for(explaining.Notice.MISPLACED, explaining.Notice.SYMBOLS)
def about_the_rules(event: explaining.Notice, style: Style) -> Utterance:
    rules = style.rules
    return style.message_of(
        event,
        possible=1 not in (rules.length, rules.symbols),
        bars_zero=rules.notation is Notation.NUMBER and rules.digits[0] == "0",
    )


@words_for(doubts.DidYouMean)
def did_you_mean(event: doubts.DidYouMean, style: Style) -> Utterance:
    if event.own_question:
        return style.tell(event.own_question)
    meant = style.code(event.intent.code) if isinstance(event.intent, Guess) else event.phrase
    return style.message_of(event, meant=meant)


@words_for(recall.Again)
def again(event: recall.Again, style: Style) -> Utterance:
    return replace(style, situation=event.told.situation).tell(event.told.event)


@words_for(recall.SpelledOut)
def spelled_out(event: recall.SpelledOut, style: Style) -> Utterance:
    """The answer's code or name, a piece at a time. An answer with neither is said slowly."""
    whole = joined(style.tell(recall.Again(told)) for told in event.answer)
    codes = [part.code for part in whole.parts if isinstance(part, Digits) and len(part.code) > 1]
    names = [part.text for part in whole.parts if isinstance(part, FreeText)]
    for_a_friend = challenges.NumberTold | dictation.Dictated
    numbers = [t.event.number for t in event.answer if isinstance(t.event, for_a_friend)]
    if numbers:
        whole = style.words("sentence", words=joined(map(Digits, numbers[-1]), ", "))
    elif codes:
        cells = (review.CellRead(at, digit, False) for at, digit in enumerate(codes[-1], 1))
        whole = joined(style.message_of(cell, digit=Digits(cell.digit)) for cell in cells)
    elif names:
        whole = letter_by_letter(names[-1], style)
    slow = min(style.settings.rate - 25, _SPELLING_RATE)
    return replace(whole, rate=slow if Setting.RATE.parse(slow) else style.settings.rate)


def taught_word(word: str, style: Style) -> Utterance:
    """It is kept as a digit, or as the id of a colour or of a command with its slots."""
    if word in DIGITS:
        return joined([Digits(word)])
    message = dashed(word if word in COLOURS else f"command-{word}")
    if message in style.pack:
        return style.words(message)
    return joined([FreeText(text_of(word, style.pack.lexicon))])


@words_for(teaching.SayThis, teaching.OddTakes, teaching.TooAlike, teaching.TrialHeard)
def about_taught_words(
    event: teaching.SayThis | teaching.OddTakes | teaching.TooAlike | teaching.TrialHeard,
    style: Style,
) -> Utterance:
    words = [taught_word(word, style) for word in event.words]
    return style.message_of(event, words=words, phrase=joined(words))


@words_for(teaching.TrialEnded)
def trial_ended(event: teaching.TrialEnded, style: Style) -> Utterance:
    return style.message_of(event, poor=2 * event.right < event.tried)


@words_for(teaching.Notice.NO_ROOM_FOR_WORD)
def no_room_for_word(event: teaching.Notice, style: Style) -> Utterance:
    return style.message_of(event, most=MOST_WORDS)


@words_for(kept_voice.MayRefine)
def may_refine(event: kept_voice.MayRefine, style: Style) -> Utterance:
    return style.message_of(event, most=MOST_GUESSES)
