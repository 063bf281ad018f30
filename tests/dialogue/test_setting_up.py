import pytest

from tests.support.sitting import Sitting
from voicemind.dialogue.inputs import Signal
from voicemind.settings import Mode, RecogniserName, Settings, Verbosity
from voicemind.storage.settings_file import load_settings


def stored():
    return load_settings(1).settings


def first_run(**options):
    return Sitting.ranked(first_run=True, **options)


def test_the_first_run_hands_free():
    game = first_run(megabytes=290)
    assert game.greeting == (
        "Welcome to VoiceMind. Enter opens a menu at any time. Are you using a screen reader?"
    )
    assert game.say("one two three four") == ""
    assert "by voice or keyboard" in game.say("no")
    assert "290 megabytes" in game.say("voice")
    assert game.say("yes").endswith("Would you like a two minute practice game?")
    assert game.jobs.downloads == 1
    assert game.feed(Signal.MODEL_FETCHED).endswith("practice game?")
    assert game.say("yes").endswith("Now say 1 4 5.")
    assert "1 is in the right position, so it is well placed." in game.say("1 4 5")
    assert "3 is in the code, but in another position" in game.say("3 5 6")
    assert "Now a real one" in game.say("1 3 2")
    assert "That ends the practice. Find my code: four digits" in game.say(game.secret)
    assert stored().welcomed
    assert game.say("my scores") == "You have not finished a game for points yet."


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
    assert game.type(service).endswith("Shall I turn that on?")
    game.type("no")
    assert game.settings == before


def test_settings_change_in_mid_game_within_their_limits():
    game = Sitting()
    assert game.say("faster") == "Faster. Is this better?"
    assert game.say("rate five fifty", "faster") == "I say 550 words a minute. That is the limit."
    assert game.type("rate 9") == "For speed of speech, I need a number from 80 to 550."
    assert game.type("set colour blue") == "There is no setting called colour."
    assert stored().rate == 550


def test_a_spoken_change_of_speed_asks_how_it_sounds_and_stands_in_nobodys_way():
    game = Sitting()
    assert game.say("slower") == game.say("slower") == "Slower. Is this better?"
    assert game.say("no").startswith("Say slower, faster")
    assert game.say("faster", "yes") == "All right. Your guess?"
    assert game.settings.rate == 175
    assert game.say("louder", "5 5 6 6").startswith("5 5 6 6. None well placed")
    assert game.type("slower") == "Slower."
    assert game.say("give up", "slower") == "Slower. Say yes or no. Give up, and hear the code?"


def test_the_start_says_when_hearing_is_online_and_offers_a_model_that_was_asked_for():
    assert "leave this computer" in Sitting(recogniser=RecogniserName.ONLINE).greeting
    assert "290 megabytes" in Sitting(recogniser=RecogniserName.WHISPER, megabytes=290).greeting
    assert "megabytes" not in Sitting(megabytes=290).greeting


@pytest.mark.parametrize(
    "line",
    [
        *("set voice Google", "set voice = GOOGLE", "set Voice to google"),
        *("set recogniser Online", "set randomness Random.org"),
    ],
)
def test_consent_is_asked_however_the_value_is_written(line):
    game = Sitting()
    before = game.settings
    assert game.type(line).endswith("Shall I turn that on?")
    assert game.settings == before == stored()


@pytest.mark.parametrize(
    ("service", "warning"),
    [
        ("online hearing", "your voice will leave this computer"),
        ("google voice", "sent to Google"),
        ("online secrets", "random dot org"),
    ],
)
def test_a_switch_to_a_player_who_uses_a_service_tells_of_it(service, warning):
    game = Sitting()
    game.type("new player Ann", service, "yes")
    assert warning not in game.type("player one")
    assert warning in game.type("player two")


def test_one_player_s_consent_is_not_handed_on_by_a_spoken_switch():
    game = Sitting()
    game.type("new player Ann", "online hearing", "yes")
    game.say("player one")
    assert game.settings.recogniser is RecogniserName.AUTO


def test_opening_the_microphone_tells_that_hearing_is_online():
    game = Sitting(mode=Mode.KEYBOARD, recogniser=RecogniserName.ONLINE)
    assert "leave this computer" not in game.greeting
    assert "leave this computer" in game.type("voice mode")


def test_a_change_on_trial_is_undone_by_a_switch_of_player():
    game = Sitting()
    game.type("new player Ann", "player one")
    assert game.say("speaker two", "player two").startswith("I have undone that change.")
    assert game.settings.speaker == ""


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("set key echo off", "I do not say the keys that you type."),
        ("set clock stretch = 3", "You get three times as long."),
        ("set voice Screen Reader", "I speak through your screen reader."),
        ("set voice usb", "I speak in the voice called USB headset."),
        ("set theme pink", "For theme, I need auto, light, dark or yellow on black."),
        ("set clock maybe", "For clock, I need on or off."),
        ("set contact a@b.c", "Your email address is a@b.c."),
        ("set speaker", "I use the usual speaker."),
    ],
)
def test_any_setting_is_set_by_its_name(line, answer):
    assert Sitting().type(line) == answer


@pytest.mark.parametrize("setting", ["voice", "speaker", "microphone", "model folder"])
def test_what_is_not_there_is_not_confirmed_as_set(setting):
    game = Sitting()
    before = game.settings
    answer = game.type(f"set {setting} nonsense")
    assert answer.startswith(("No such", "That folder has no Whisper model"))
    assert game.settings == before == stored()


def test_a_folder_with_a_model_is_set(tmp_path):
    (tmp_path / "model.safetensors").touch()
    Sitting().type(f"set model folder {tmp_path}")
    assert stored().model_folder == str(tmp_path)


def test_a_new_player_starts_with_no_online_service():
    game = Sitting()
    game.type("terse", "online hearing", "yes", "google voice", "yes", "new player Ann")
    assert game.settings == Settings(verbosity=Verbosity.TERSE)
