"""The game takes its own words as an answer."""

import re

import pytest

from tests.language.test_commands import descendants
from tests.support.phrases import read
from voicemind.core.rules import Rules
from voicemind.dialogue.events import Prompt, Told
from voicemind.dialogue.features.starting import welcome
from voicemind.dialogue.intents import Do, Probably, Unusable
from voicemind.dialogue.questions import Question
from voicemind.dialogue.situation import Situation, Stage
from voicemind.language.narration import narrate
from voicemind.packs import load
from voicemind.settings import Mode, Settings

# For each question, its words as they come back. A command that does the same is as good as a yes.
REPLIES = {
    "AnotherGame": ("another game", Do("new_game")),
    "AnotherPuzzle": ("another puzzle", Do("puzzle")),
    "ConfirmCommand": ("I did say that", None),
    "ConfirmForget": ("delete it", None),
    "ConfirmGuess": ("yes, I said that", None),
    "ConfirmRemoval": ("delete it", None),
    "ConfirmRemovePlayer": ("remove them for good", None),
    "ConfirmRemoveRival": ("remove them", None),
    "ConfirmRemoveSave": ("remove it for good", None),
    "Consent": ("that is all right", None),
    "ConfirmPick": ("I am sure", None),
    "DidYouMean": ("that is what I meant", None),
    "IsThisBetter": ("yes, that is fine", None),
    "GiveUp": ("give up, and hear the code", None),
    "GoOn": ("go on", None),
    "HangUp": ("hang up", Do("hang_up")),
    "IsThatAChallenge": ("play the challenge", None),
    "KeepUnfinished": ("you may keep the recordings", None),
    "KeepVoice": ("keep them", None),
    "LeaveGame": ("leave this game", None),
    "MayConnect": ("you may connect", None),
    "MayRefine": ("keep the guesses", None),
    "MendScores": ("mend that and go on", None),
    "MoreTime": ("more time", Do("more_time")),
    "NextStep": ("go on", None),
    "OfferBestModel": ("fetch it", None),
    "OfferLesson": ("learn my voice", Do("learn_voice")),
    "OfferLevel": ("try a harder game", None),
    "OfferModel": ("fetch it", None),
    "OfferOneAtATime": ("let's try one digit at a time", None),
    "OfferPractice": ("I would like a two minute practice game", None),
    "PayForAnswer": ("yes, tell me", None),
    "PayForMore": ("I want it", None),
    "PayForHint": ("I want one", None),
    "Quit": ("I want to quit", None),
    "ReadBack": ("that's the one", None),
    "ReadyToSet": ("I am ready", None),
    "Rematch": ("a rematch", Do("new_game")),
    "ReplaceFile": ("replace it", None),
    "SameAsOwn": ("that is right", None),
    "NextRung": ("go on", None),
    "Quiz": ("it is", None),
    "SecretReady": ("ready to start", None),
    "SendAnyway": ("send it anyway", None),
    "SendDraft": ("send it", Do("send")),
    "SwapRoles": ("swap, and play on", None),
    "UseAsName": ("it is", None),
    "UseNumber": ("count it", None),
    "UseSecret": ("use that secret", None),
    "UsesScreenReader": ("I am using a screen reader", None),
    "WasThatYes": ("that was a yes", None),
    "WhoStarts": ("I go first", None),
}
QUESTIONS = [
    kind
    for kind in descendants(Question)
    if kind.__name__ not in ("AboutDraft", "Doubt", "NextPart")
]


def asked(name):
    kind = next(kind for kind in QUESTIONS if kind.__name__ == name)
    return Situation(Rules(), asking=True, question=kind)


@pytest.mark.parametrize("kind", QUESTIONS, ids=lambda kind: kind.__name__)
def test_each_question_takes_its_own_words(kind):
    text, command = next(
        REPLIES[base.__name__] for base in kind.__mro__ if base.__name__ in REPLIES
    )
    assert read(text, asked(kind.__name__)) == (command or Do("yes"))


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("UsesScreenReader", "no, I'm not using a screen reader"),
        ("ReplaceFile", "don't replace it"),
        ("GiveUp", "I don't want to give up"),
        ("SecretReady", "not ready"),
    ],
)
def test_and_their_denial(question, text):
    assert read(text, asked(question)) == Do("no")


def test_the_words_of_another_question_are_not_a_yes():
    assert read("replace it", asked("ConfirmRemoveSave")) != Do("yes")


@pytest.mark.parametrize(
    ("text", "mode"),
    [
        ("by voice", Mode.VOICE),
        ("keyboard", Mode.KEYBOARD),
        ("with your screen reader", Mode.READER),
    ],
)
def test_the_ways_to_play(text, mode):
    situation = Situation(Rules(), Stage.WELCOME)
    assert (
        text
        in narrate(Told(welcome.Notice.ASK_MODE_WITH_READER, situation), Settings(), load()).text
    )
    assert read(text, situation) == Do(f"{mode}_mode")


@pytest.mark.parametrize("stage", Stage)
def test_what_a_prompt_tells_the_player_to_say_is_taken(stage):
    situation = Situation(Rules(), stage)
    prompt = narrate(Told(Prompt.YOUR_TURN, situation), Settings(), load()).text
    for offered in re.findall(r"[Ss]ay (.+?)(?: to | for |\.)", prompt):
        for text in re.split(r", (?:or )?", offered):
            assert not isinstance(read(text, situation), Unusable | Probably), text
