"""Replies and refusals in each language. The phrases are model-written."""

import pytest

from tests.support.sitting import Sitting
from voicemind.core.rules import Rules
from voicemind.dialogue.features.coaching.ladder import Quiz
from voicemind.dialogue.features.journey.locks import OfferLock
from voicemind.dialogue.features.settings.preferences import Notice
from voicemind.dialogue.intents import NO, YES, About, Certainty, Declined, Do, Guess, Probably
from voicemind.dialogue.situation import Situation, Stage
from voicemind.language.understand import understand
from voicemind.packs import load

PLAYING = Situation(Rules())
QUIZZED = Situation(Rules(), asking=True, question=Quiz)
OFFERED_A_LOCK = Situation(Rules(), Stage.OVER, asking=True, question=OfferLock)


def read(text, situation, code):
    return understand(text, situation, load(code))[0]


@pytest.mark.parametrize(
    ("code", "yes", "no", "not_sure"),
    [
        ("en", "it might be; I think so", "it can't; nope, it's out", "haven't a clue"),
        ("es", "podría estar; sí que puede", "no puede; no, está fuera", "no estoy segura"),
        ("pt", "tem que estar; acho que sim", "não pode; não, tá fora", "não tenho certeza"),
        ("de", "kann sein; ich glaube schon", "kann sie nicht; nö, die ist raus", "kein Plan"),
    ],
)
def test_the_coachs_question_is_answered_in_its_own_words(code, yes, no, not_sure):
    for texts, meant in ((yes, YES), (no, NO), (not_sure, Do("not_sure"))):
        assert {read(text, QUIZZED, code) for text in texts.split("; ")} == {meant}


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "bring it on"),
        ("es", "sí, la siguiente"),
        ("pt", "partiu"),
        ("de", "ja, das nächste"),
    ],
)
def test_the_next_lock_is_agreed_to(code, text):
    assert read(text, OFFERED_A_LOCK, code) == YES


@pytest.mark.parametrize(
    ("code", "ends_it", "refusal", "question"),
    [
        ("en", "no more gentle mode", "don't skip the story", "am I being guided?"),
        ("es", "ya no necesito el modo suave", "no te saltes la historia", "¿me estás guiando?"),
        ("pt", "não preciso mais do modo suave", "não pula a história", "você está me guiando?"),
        (
            "de",
            "ich brauche den sanften Modus nicht mehr",
            "überspring die Geschichte nicht",
            "führst du mich gerade?",
        ),
    ],
)
def test_a_negation_or_a_question_is_not_taken_for_its_opposite(code, ends_it, refusal, question):
    assert read(ends_it, PLAYING, code) == Do("gentle_off")
    assert read(refusal, PLAYING, code) == Declined()
    assert read(question, PLAYING, code) == About(Do("guide_on"))


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "No, it was 3 0 5 2."),
        ("en", "no it was 3 0 5 2"),
        ("es", "No, era 3 0 5 2."),
        ("pt", "Não, eu queria 3 0 5 2."),
        ("de", "Nein, es war 3 0 5 2."),
    ],
)
def test_the_code_that_was_meant_takes_the_place_of_the_one_read_back(code, text):
    game = Sitting(language=code, confirm_always=True)
    game.say("3 0 5 1", text)
    assert (game.state.question.code, game.game.rows) == ("3052", ())


@pytest.mark.parametrize(
    ("code", "text", "asking"),
    [("es", "no era 3052", True), ("pt", "não era 3052", True), ("en", "no, it was 3052", False)],
)
def test_a_code_that_may_be_denied_or_only_recalled_is_asked_about(code, text, asking):
    reading = read(text, Situation(Rules(), asking=asking), code)
    assert (reading.intent, reading.certainty) == (Guess("3052"), Certainty.DOUBTFUL)


def test_a_code_that_is_denied_is_not_given():
    reading = read("it was not 3052", Situation(Rules(), asking=True), "en")
    assert getattr(reading, "intent", reading) != Guess("3052")


def test_a_complaint_that_no_template_fits_is_asked_about_the_right_way_round():
    reading = read("goodness me you are too loud for my old ears", PLAYING, "en")
    assert isinstance(reading, Probably)
    assert (reading.intent, reading.certainty) == (Do("quieter"), Certainty.DOUBTFUL)


def test_a_second_language_takes_over_the_trial_of_the_first():
    game = Sitting(every_language=True)
    assert not game.type("español", "deutsch").has(Notice.TRIAL_UNDONE)
    assert game.settings.language == "de"
    assert game.wait(16).has(Notice.TRIAL_UNDONE)
    assert game.settings.language == "en"


def test_going_back_to_the_first_language_needs_no_trial():
    game = Sitting(every_language=True)
    game.type("español", "english")
    assert (game.settings.language, game.state.trial) == ("en", None)


def test_playing_a_guess_keeps_the_language_on_trial():
    game = Sitting(every_language=True)
    game.type("español", "0145")
    assert not game.wait(16).has(Notice.TRIAL_UNDONE)
    assert game.settings.language == "es"


@pytest.mark.parametrize(
    ("code", "said"), [("es", "no va uno, dos ni tres"), ("pt", "em um, dois nem em três")]
)
def test_a_list_after_a_negation_ends_with_nor(code, said):
    assert said in load(code).text("found-not-at", digit=5, places=[1, 2, 3])


def test_a_yes_to_did_you_mean_repeat_gives_the_answer_before_it():
    game = Sitting()
    result = game.type("0145")
    assert game.type("the dog is not well and was howling, repeat") != result
    assert game.type("yes").startswith(result)


def test_a_yes_to_did_you_mean_set_up_again_starts_it():
    game = Sitting()
    game.type("maybe set up again", "yes")
    assert game.state.stage is Stage.WELCOME
