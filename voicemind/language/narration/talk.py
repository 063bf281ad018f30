"""Words for help, and for hearing things again."""

from dataclasses import replace
from functools import partial

from voicemind.core.scoring import Feedback
from voicemind.dialogue.features.play import challenges
from voicemind.dialogue.features.starting import welcome
from voicemind.dialogue.features.talk import learning, recall
from voicemind.dialogue.features.talk.learning import CueMeaning
from voicemind.dialogue.intents import Topic
from voicemind.dialogue.situation import Stage
from voicemind.language.commands import BY_TOPIC
from voicemind.language.narration.style import Style, Wordings
from voicemind.language.utterance import Cue, Digits, FreeText, Sound, Utterance
from voicemind.language.wording import joined, listed, say, sentences
from voicemind.settings import Setting

TOPICS = {
    Topic.BASICS: say("basics"),
    Topic.QUESTIONS: say("questions"),
    Topic.ROWS: say("rows"),
    Topic.DRAFTS: say("drafts"),
    Topic.NOTES: say("notes"),
    Topic.COACH: say("coach"),
    Topic.GAMES: say("games"),
    Topic.CHALLENGES: say("challenges"),
    Topic.CODE_MAKER: say("code maker"),
    Topic.CLOCK: say("clock"),
    Topic.SAVES: say("saves"),
    Topic.PLAYERS: say("players"),
    Topic.LEARNING: say("learning"),
    Topic.SPEECH: say("speech"),
    Topic.LISTENING: say("listening"),
    Topic.DISPLAY: say("display"),
    Topic.MENUS: say("menus"),
}
_SPELLING_RATE = 150

wordings = Wordings()
wordings[learning.Notice.CODE_REPLACES] = say("Another code replaces this one.")


def _ask_mode(ways: Utterance, keys: Utterance, style: Style) -> Utterance:
    """No commas: a screen reader would pause, and say a lone "voice" into the microphone."""
    if style.settings.scanning:
        return say("How do you want to play?")
    return sentences(ways, say("Say which or {}", keys) if style.hears else keys)


wordings[welcome.Notice.ASK_MODE] = partial(
    _ask_mode, say("Play by voice or keyboard?"), say("press 1 or 2.")
)
wordings[welcome.Notice.ASK_MODE_WITH_READER] = partial(
    _ask_mode,
    say("Play by voice or keyboard or with your screen reader?"),
    say("press 1 or 2 or 3."),
)


@wordings.of(recall.Again)
def again(event: recall.Again, style: Style) -> Utterance:
    return style.narrate(event.told, style.settings)


@wordings.of(recall.SpelledOut)
def spelled_out(event: recall.SpelledOut, style: Style) -> Utterance:
    """The answer's code or name, a piece at a time. An answer with neither is said slowly."""
    whole = sentences(*(style.narrate(told, style.settings) for told in event.answer))
    codes = [part.code for part in whole.parts if isinstance(part, Digits) and len(part.code) > 1]
    names = [part.text for part in whole.parts if isinstance(part, FreeText)]
    numbers = [t.event.number for t in event.answer if isinstance(t.event, challenges.NumberTold)]
    if numbers:
        whole = say("{}.", joined(map(Digits, numbers[-1]), ", "))
    elif codes:
        cells = (say("Position {} has {}.", at, Digits(d)) for at, d in enumerate(codes[-1], 1))
        whole = sentences(*cells)
    elif names:
        whole = say("{}.", joined(map(FreeText, names[-1].upper()), ", "))
    slow = min(style.settings.rate - 25, _SPELLING_RATE)
    return replace(whole, rate=slow if Setting.RATE.parse(slow) else style.settings.rate)


@wordings.of(learning.HelpTopic)
def help_topic(event: learning.HelpTopic, style: Style) -> Utterance:
    return say("Help with {}.", TOPICS[event.topic])


@wordings.of(learning.HelpEntry)
def help_entry(event: learning.HelpEntry, style: Style) -> Utterance:
    """The colon and the full stop are heard as pauses, either side of the words to say."""
    command = BY_TOPIC[event.topic][event.index]
    return sentences(say("{}: {}.", style.give, command.sample), command.help)


@wordings.of(learning.NextTopic)
def next_topic(event: learning.NextTopic, style: Style) -> Utterance:
    return say("{} more for help with {}.", style.give, TOPICS[event.topic])


@wordings.of(learning.Notice.TOPICS)
def topics(style: Style) -> Utterance:
    return sentences(
        say("The help topics are {}.", listed(list(TOPICS.values()))),
        say("To open one, {}: help with, then its name.", style.give),
    )


@wordings.of(learning.Notice.WHAT_MATTERS_NOW)
def help_now(style: Style) -> Utterance:
    situation, give = style.situation, style.give
    if situation.stage is Stage.CHALLENGE:
        return say("{} the number that your friend gave you. Or {} clear, or cancel.", give, give)
    if situation.drafted:
        wanted = style.rules.length - situation.drafted
        return say("{} {} more, or delete, or clear.", give, wanted)
    example = style.code(_example(style))
    now = {
        Stage.PLAYING: say(
            "{} a guess, such as {}. Or {} menu, history, what do I know, hint, how to play, or "
            "quit.",
            *(give, example, give),
        ),
        Stage.OVER: say(
            "{} new game, review, daily code, puzzle, list games, two players, or quit.", give
        ),
        Stage.TEACHING: say(
            "Say what I ask for, in your own way. Or {} delete to do the last one again, or pause.",
            give,
        ),
        Stage.WATCHING: say("{} go on, history, list strategies, or new game.", give),
        Stage.SCORING: say("{} my score, such as one and two, or none, or correct.", give),
    }
    if situation.stage in now:
        return now[situation.stage]
    if situation.stage is Stage.SECRET:
        return say("{} a code, such as {}, or cancel.", give, example)
    if situation.stage is Stage.SPELLING and style.hears:
        return say("Say letters, then send. Or say delete, clear, or cancel. Or type the name.")
    if situation.stage is Stage.SPELLING:
        return say("Type the name, or cancel.")
    return say(
        "{} voice or keyboard to choose how to play, or skip to go straight to the game.", give
    )


def _example(style: Style) -> str:
    rules = style.rules
    counting = (rules.digits[1:] + rules.digits[0]) * rules.length
    return counting[: rules.length]


_LESSONS: dict[CueMeaning, tuple[Utterance, Cue | Feedback]] = {
    CueMeaning.LISTENING: (say("I am listening."), Cue.LISTENING),
    CueMeaning.HEARD: (say("I heard you."), Cue.HEARD),
    CueMeaning.MISSED: (say("I did not catch that."), Cue.MISSED),
    CueMeaning.WELL_PLACED: (
        say("One bright note for each well placed. Here are two."),
        Feedback(2, 0),
    ),
    CueMeaning.MISPLACED: (say("One soft note for each misplaced. Here are two."), Feedback(0, 2)),
    CueMeaning.BOTH: (say("One well placed and two misplaced."), Feedback(1, 2)),
    CueMeaning.NEITHER: (say("Nothing right."), Feedback(0, 0)),
    CueMeaning.ERROR: (say("Something is wrong."), Cue.ERROR),
    CueMeaning.EDGE: (say("There is nothing further that way."), Cue.EDGE),
    CueMeaning.CLOCK: (say("Time is running out."), Cue.CLOCK),
    CueMeaning.SECRET_KEY: (say("A key of a secret."), Cue.KEY),
    CueMeaning.WIN: (say("You win."), Cue.WIN),
    CueMeaning.LOSS: (say("You lose."), Cue.LOSS),
}
wordings.update((name, sentences(words, Sound(cue))) for name, (words, cue) in _LESSONS.items())
