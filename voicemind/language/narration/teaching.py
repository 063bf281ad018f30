"""Words for teaching the game a voice, and for keeping it."""

from voicemind.dialogue.features.voice import kept_voice, teaching, teaching_offer
from voicemind.dialogue.features.voice.teaching import Notice
from voicemind.dialogue.taught_voice import MOST_GUESSES, MOST_WORDS
from voicemind.language.narration.style import Style, Wordings, error
from voicemind.language.teachable import in_words
from voicemind.language.utterance import FreeText, Utterance
from voicemind.language.wording import joined, listed, say, sentences

wordings = Wordings(
    {
        Notice.GOES_ON: say("We go on where we stopped."),
        Notice.ONE_WORD_BEGINS: say("Say it your own way, three times. Wait for me each time."),
        Notice.NO_ROOM_FOR_WORD: error(
            say("I know {} of your words, which is all that I can keep.", MOST_WORDS)
        ),
        Notice.SECOND_ROUND: say("Good. Second round."),
        Notice.LAST_ROUND: say("Last round."),
        Notice.HEARD_NOTHING: say("I heard nothing. To pause, just stay quiet."),
        Notice.TOO_LONG: say("That was too long. Just the one word, please."),
        Notice.TOO_SOON: say("Wait until I have finished."),
        Notice.CHECKING: say("One moment."),
        Notice.TRIAL_BEGINS: say("Now a short test."),
        kept_voice.Notice.KEPT: say("Kept."),
        kept_voice.Notice.NOT_KEPT: say("I will use it until you quit, and will not keep it."),
        kept_voice.Notice.FORGOTTEN: say("I have forgotten your voice."),
        kept_voice.KeepVoice: say(
            "May I keep these recordings of your voice? They stay on this computer, until you "
            "tell me to forget your voice. Yes or no?"
        ),
        kept_voice.KeepUnfinished: say(
            "May I keep the recordings so far on this computer, to go on another day?"
        ),
        kept_voice.MayRefine: say(
            "May I also keep the last {} guesses that you confirm, to hear you better? Yes or no?",
            MOST_GUESSES,
        ),
        kept_voice.ConfirmForget: say("Delete all that I have learnt of your voice?"),
        teaching_offer.OfferLesson: say(
            "I am finding it hard to understand you. I can learn your voice in about three "
            "minutes. To start, make any sound now. If not, stay quiet."
        ),
    }
)


@wordings.of(Notice.BEGINS)
def begins(style: Style) -> Utterance:
    how = say("Press the space bar before each.")
    return sentences(
        say("I will ask for each digit, and yes and no, three times."),
        say("Say each your own way: in any language, or as any sound that you can make again."),
        how if style.settings.push_to_talk else say("To pause, just stay quiet."),
    )


@wordings.of(Notice.WHICH_WORD)
def which_word(style: Style) -> Utterance:
    return say("{} learn, then a colour or a command, such as: learn new game.", style.give)


@wordings.of(Notice.DIGITS_FIRST)
def digits_first(style: Style) -> Utterance:
    return error(say("I have to learn your digits first. {} learn my voice.", style.give))


@wordings.of(Notice.PAUSED)
def paused(style: Style) -> Utterance:
    return say("The lesson is paused. To go on, {} learn my voice.", style.give)


@wordings.of(teaching.SayThis)
def say_this(event: teaching.SayThis, style: Style) -> Utterance:
    return say("Say {}.", joined(map(in_words, event.words)))


@wordings.of(teaching.OddTakes)
def odd_takes(event: teaching.OddTakes, style: Style) -> Utterance:
    return say("I need {} again, as it was not the same each time.", _listed(event.words))


@wordings.of(teaching.TooAlike)
def too_alike(event: teaching.TooAlike, style: Style) -> Utterance:
    if event.asked_again:
        return say("{} sound too alike. Make them more different.", _listed(event.words))
    return say("{} still sound alike, so I may have to ask you which.", _listed(event.words))


@wordings.of(teaching.TrialHeard)
def trial_heard(event: teaching.TrialHeard, style: Style) -> Utterance:
    if event.right or not event.words:
        return say("Right.") if event.right else say("I did not catch that.")
    return say("I heard {}.", joined(map(in_words, event.words)))


@wordings.of(teaching.TrialEnded)
def trial_ended(event: teaching.TrialEnded, style: Style) -> Utterance:
    result = say("I got {} of {}.", event.right, event.tried)
    advice = say("It may help to teach me again, in a quiet room, from where you will play.")
    return sentences(result, advice) if 2 * event.right < event.tried else result


@wordings.of(kept_voice.VoiceSetAside)
def set_aside(event: kept_voice.VoiceSetAside, style: Style) -> Utterance:
    return error(
        say("The file of your voice is damaged. I have set it aside as {}.", FreeText(event.name)),
        say("To teach me again, {} learn my voice.", style.give),
    )


def _listed(words: tuple[str, ...]) -> Utterance:
    return listed([in_words(word) for word in words])
