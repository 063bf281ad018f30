import pytest

from tests.support.sitting import Sitting
from voicemind.dialogue.effects import Act
from voicemind.dialogue.inputs import Signal
from voicemind.settings import Mode, RecogniserName
from voicemind.storage.settings_file import load_settings


def stored():
    return load_settings(1).settings


def first_run(**options):
    return Sitting.ranked(first_run=True, **options)


def test_the_first_run_hands_free():
    game = first_run(megabytes=290)
    assert game.greeting == "Welcome to VoiceMind. Are you using a screen reader?"
    assert game.say("one two three four") == ""
    assert "by voice or by keyboard" in game.say("no")
    assert "290 megabytes" in game.say("voice")
    assert game.say("yes").endswith("Would you like a two minute practice game?")
    assert game.acts == [Act.FETCH_MODEL]
    assert game.feed(Signal.MODEL_FETCHED).endswith("practice game?")
    assert game.say("yes").endswith("Now say 1 4 5.")
    assert "1 is in the right position, so it is well placed." in game.say("1 4 5")
    assert "3 is in the code, but in another position" in game.say("3 5 6")
    assert "Now a real one" in game.say("1 3 2")
    assert "That ends the practice. Find my code: four digits" in game.say(game.secret)
    assert stored().welcomed
    assert game.say("my scores") == "You have not finished a ranked game yet."


def test_the_first_run_with_a_screen_reader():
    game = first_run()
    assert game.type("y", "3", "n").endswith("Your guess?")
    assert (stored().mode, stored().welcomed) == (Mode.READER, True)


@pytest.mark.parametrize(("heard", "answer"), [(True, "works"), (False, "I did not hear you")])
def test_a_player_who_typed_has_the_microphone_checked(heard, answer):
    game = first_run()
    assert game.type("no", "1").endswith("To check the microphone, say hello.")
    said = game.say("hello") if heard else game.wait(12)
    assert answer in said
    assert said.endswith("practice game?")


def test_a_detour_never_loses_the_question_and_it_can_be_skipped_and_had_again():
    game = first_run()
    assert game.say("quit", "no").endswith("Are you using a screen reader?")
    assert "by voice" in game.say("no")
    assert game.say("skip").endswith("Your guess?")
    assert game.say("set up again") == "Are you using a screen reader?"


def test_practice_leaves_the_game_as_it_was():
    game = Sitting()
    game.type("0000")
    before = game.game
    game.type("practice", "145", "skip")
    assert game.game == before == Sitting.ranked().game


@pytest.mark.parametrize(
    "change", ["keyboard mode", "push to talk", "microphone two", "speaker two", "basic hearing"]
)
def test_a_spoken_change_that_could_lock_a_player_out_undoes_itself(change):
    game = Sitting()
    before = game.settings
    assert "within fifteen seconds" in game.say(change)
    assert game.settings != before == stored()
    assert game.wait(15).startswith("I have undone that change.")
    assert game.settings == before


def test_a_change_that_is_kept_or_typed_is_stored():
    game = Sitting()
    assert game.say("microphone three", "keep it") == "Kept."
    game.type("speaker built")
    assert game.wait(20) == ""
    assert (stored().microphone, stored().speaker) == ("USB headset", "Built-in")


@pytest.mark.parametrize("service", ["online hearing", "google voice", "online secrets"])
def test_going_online_needs_consent(service):
    game = Sitting()
    before = game.settings
    assert game.type(service).endswith("Is that all right?")
    game.type("no")
    assert game.settings == before


def test_settings_change_in_mid_game_within_their_limits():
    game = Sitting()
    assert game.say("faster") == "Rate: 225."
    assert game.say("rate five fifty", "faster") == "Rate: 550. That is the limit."
    assert game.type("rate 9") == "Rate must be from 80 to 550."
    assert game.type("set colour blue") == "There is no setting called colour."
    assert stored().rate == 550


def test_the_start_says_when_hearing_is_online_and_offers_a_model_that_was_asked_for():
    assert "leave this computer" in Sitting(recogniser=RecogniserName.ONLINE).greeting
    assert "290 megabytes" in Sitting(recogniser=RecogniserName.WHISPER, megabytes=290).greeting
    assert "megabytes" not in Sitting(megabytes=290).greeting
