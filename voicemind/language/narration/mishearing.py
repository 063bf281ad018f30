"""Words for speech that was missed or misheard."""

from dataclasses import replace

from voicemind.dialogue.features.voice import listening, mishearing
from voicemind.dialogue.features.voice.mishearing import Notice
from voicemind.dialogue.situation import Stage
from voicemind.language.narration.style import Style, Wordings, cued, error
from voicemind.language.utterance import Cue, Utterance
from voicemind.language.wording import say

_NOT_CAUGHT = say("I did not catch that.")

wordings = Wordings(
    {
        listening.Notice.MISSED_SOFTLY: replace(cued(Cue.MISSED), printed=_NOT_CAUGHT.text),
        Notice.SPEAK_UP: cued(
            Cue.MISSED, say("That was too quiet for me. Speak up, or come closer.")
        ),
        Notice.NO_SPOKEN_GUESS: error(
            say("I can only give back the guess that you have just said aloud.")
        ),
        Notice.TOO_LATE: error(say("Sorry. The game is over, so I cannot give that back.")),
        Notice.MOST_ATTEMPTS: error(say("This game has all the attempts that a game can have.")),
        Notice.NO_LONGER_RANKED: say("That is the third time, so this game is not ranked."),
    }
)


@wordings.of(mishearing.Tip)
def tip(event: mishearing.Tip, style: Style) -> Utterance:
    """An open question follows this, and says for itself which answers it takes."""
    code = say("Say {}, one by one, or say help.", style.units(style.rules.length))
    tips = {
        Stage.PLAYING: code,
        Stage.SECRET: code,
        Stage.CHALLENGE: say("Say the challenge number, or say cancel."),
        Stage.OVER: say("Say new game, or say help."),
        Stage.WATCHING: say("Say go on, or say help."),
        Stage.SCORING: say("Say two numbers, such as one and two."),
        Stage.SPELLING: say("Say letters, or alpha, bravo, charlie."),
    }
    fitting = [] if event.asking or event.stage not in tips else [tips[event.stage]]
    return cued(Cue.MISSED, _NOT_CAUGHT, *fitting)


@wordings.of(mishearing.AttemptGivenBack)
def attempt_given_back(event: mishearing.AttemptGivenBack, style: Style) -> Utterance:
    return say(
        "Sorry. Row {} stays, but it costs nothing. {} left.", event.row, event.attempts_left
    )
