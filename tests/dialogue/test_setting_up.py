import pytest

from tests.support.events import YOUR_GUESS, Like
from tests.support.sitting import Sitting
from voicemind.core.rules import Rules
from voicemind.core.scoring import Feedback
from voicemind.dialogue.events import Prompt
from voicemind.dialogue.features.board import drafts, guessing
from voicemind.dialogue.features.play import endings, games
from voicemind.dialogue.features.play.resuming import OfferJourney
from voicemind.dialogue.features.saves import players
from voicemind.dialogue.features.settings import devices, preferences
from voicemind.dialogue.features.starting import launch, practice, welcome
from voicemind.dialogue.features.voice import listening
from voicemind.dialogue.inputs import ModelFetched
from voicemind.settings import Mode, RecogniserName, Setting, Settings, Verbosity, VoiceKind
from voicemind.storage.settings_file import load_settings


def stored():
    return load_settings(1).settings


def first_run(**options):
    return Sitting.ranked(first_run=True, **options)


def test_the_first_run_hands_free():
    game = first_run(megabytes=290)
    assert game.greeting.events == [
        launch.Notice.WELCOME,
        launch.Notice.THERE_IS_A_MENU,
        welcome.UsesScreenReader(),
    ]
    assert game.say("one two three four").events == []
    assert welcome.Notice.ASK_MODE in game.say("no").events
    assert welcome.RecommendModel(megabytes=290) in game.say("voice").events
    assert game.say("yes").events[-1] == welcome.OfferPractice()
    assert game.jobs.downloads == 1
    assert game.feed(ModelFetched(RecogniserName.WHISPER)).events[-1] == welcome.OfferPractice()
    assert game.say("yes").events[-1] == Like(
        practice.TryThis, code="145", rules=Rules(3, 6, lowest=1)
    )
    assert (
        Like(practice.Explained, secret="123", guess="145", rules=Rules(3, 6, lowest=1))
        in game.say("1 4 5").events
    )
    assert (
        Like(practice.Explained, secret="123", guess="356", rules=Rules(3, 6, lowest=1))
        in game.say("3 5 6").events
    )
    assert practice.Notice.PUZZLE in game.say("1 3 2").events
    assert game.say(game.secret).has(games.Notice.PRACTICE_ENDS, Like(OfferJourney, number=1))
    assert game.say("no").events[0] == games.GameStarted(same_rules=False)
    assert stored().welcomed
    assert game.say("my scores").events == [
        Like(players.OwnFigures, games=0, streak=0, daily_streak=0)
    ]


def test_the_first_run_with_a_screen_reader():
    game = first_run()
    assert game.type("y", "3", "n").events[-1] == YOUR_GUESS
    assert (stored().mode, stored().welcomed) == (Mode.READER, True)


@pytest.mark.parametrize(
    ("heard", "answer"), [(True, welcome.Notice.I_HEAR_YOU), (False, welcome.Notice.NO_HELLO)]
)
def test_a_player_who_typed_has_the_microphone_checked(heard, answer):
    game = first_run()
    assert game.type("no", "1").events[-1] == welcome.Notice.ASK_HELLO
    said = game.say("hello") if heard else game.wait(12)
    assert answer in said.events
    assert said.events[-1] == welcome.OfferPractice()


def test_a_detour_never_loses_the_question_and_it_can_be_skipped_and_had_again():
    game = first_run()
    assert game.say("quit", "no").events[-1] == welcome.UsesScreenReader()
    assert welcome.Notice.ASK_MODE in game.say("no").events
    assert game.say("skip").events[-1] == YOUR_GUESS
    assert game.say("set up again").events == [welcome.UsesScreenReader()]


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
    assert Like(preferences.OnTrial, patience=1, scanning=False) in game.say(change).events
    assert game.settings != before == stored()
    assert game.wait(15).events[0] == preferences.Notice.TRIAL_UNDONE
    assert game.settings == before


def test_a_change_that_is_kept_or_typed_is_stored():
    game = Sitting()
    assert game.say("microphone three", "keep it").events == [preferences.Notice.KEPT]
    game.type("speaker built")
    assert game.wait(20).events == []
    assert (stored().microphone, stored().speaker) == ("USB headset", "Built-in")


@pytest.mark.parametrize("service", ["online hearing", "google voice", "online secrets"])
def test_going_online_needs_consent(service):
    game = Sitting()
    before = game.settings
    assert game.type(service).events[-1] == Like(preferences.Consent)
    game.type("no")
    assert game.settings == before


def test_settings_change_in_mid_game_within_their_limits():
    game = Sitting()
    assert game.say("faster").events == [
        Like(preferences.SettingTold, setting=Setting.RATE, at_limit=False, moved=25),
        preferences.IsThisBetter(),
    ]
    assert game.say("rate five fifty", "faster").events == [
        preferences.SettingTold(Setting.RATE, value=550, at_limit=True)
    ]
    assert game.type("rate 9").events == [preferences.SettingRefused(Setting.RATE)]
    assert game.type("set colour blue").events == [preferences.SettingRefused("colour")]
    assert stored().rate == 550


def test_a_spoken_change_of_speed_asks_how_it_sounds_and_stands_in_nobodys_way():
    game = Sitting()
    slower = [
        Like(preferences.SettingTold, setting=Setting.RATE, moved=-25),
        preferences.IsThisBetter(),
    ]
    assert game.say("slower").events == slower
    assert game.say("slower").events == slower
    assert game.say("no").events[0] == preferences.Notice.HOW_TO_ADJUST
    assert game.say("faster", "yes").events == [Prompt.NEVER_MIND, YOUR_GUESS]
    assert game.settings.rate == 175
    assert game.say("louder", "5 5 6 6").events[:2] == [
        drafts.ReadBack("5566"),
        Like(guessing.Scored, feedback=Feedback(0, 0)),
    ]
    assert game.type("slower").events == [
        Like(preferences.SettingTold, setting=Setting.RATE, at_limit=False, moved=-25)
    ]
    assert game.say("give up", "slower").events == [
        Like(preferences.SettingTold, setting=Setting.RATE, at_limit=False, moved=-25),
        Prompt.YES_OR_NO,
        endings.GiveUp(),
    ]


def test_the_start_says_when_hearing_is_online_and_offers_a_model_that_was_asked_for():
    assert (
        preferences.ServiceIsOn(Setting.RECOGNISER)
        in Sitting(recogniser=RecogniserName.ONLINE).greeting.events
    )
    assert (
        listening.OfferModel(megabytes=290)
        in Sitting(recogniser=RecogniserName.WHISPER, megabytes=290).greeting.events
    )
    assert not any(
        isinstance(each.event, listening.OfferModel) for each in Sitting(megabytes=290).told
    )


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
    assert game.type(line).events[-1] == Like(preferences.Consent)
    assert game.settings == before == stored()


@pytest.mark.parametrize(
    ("service", "warning"),
    [
        ("online hearing", preferences.ServiceIsOn(Setting.RECOGNISER)),
        ("google voice", preferences.ServiceIsOn(Setting.VOICE)),
        ("online secrets", preferences.ServiceIsOn(Setting.RANDOMNESS)),
    ],
)
def test_a_switch_to_a_player_who_uses_a_service_tells_of_it(service, warning):
    game = Sitting()
    game.type("new player Ann", service, "yes")
    assert warning not in game.type("player one").events
    assert warning in game.type("player two").events


def test_one_player_s_consent_is_not_handed_on_by_a_spoken_switch():
    game = Sitting()
    game.type("new player Ann", "online hearing", "yes")
    game.say("player one")
    assert game.settings.recogniser is RecogniserName.AUTO


def test_opening_the_microphone_tells_that_hearing_is_online():
    game = Sitting(mode=Mode.KEYBOARD, recogniser=RecogniserName.ONLINE)
    assert Like(preferences.ServiceIsOn) not in game.greeting.events
    assert preferences.ServiceIsOn(Setting.RECOGNISER) in game.type("voice mode").events


def test_a_change_on_trial_is_undone_by_a_switch_of_player():
    game = Sitting()
    game.type("new player Ann", "player one")
    assert game.say("speaker two", "player two").events[0] == preferences.Notice.TRIAL_UNDONE
    assert game.settings.speaker == ""


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("set key echo off", [preferences.SettingTold(Setting.KEY_ECHO, value=False)]),
        ("set clock stretch = 3", [preferences.SettingTold(Setting.CLOCK_STRETCH, value=3)]),
        (
            "set voice Screen Reader",
            [preferences.SettingTold(Setting.VOICE, VoiceKind.SCREEN_READER)],
        ),
        ("set voice usb", [preferences.SettingTold(Setting.VOICE, "USB headset")]),
        ("set theme pink", [preferences.SettingRefused(Setting.THEME)]),
        ("set clock maybe", [preferences.SettingRefused(Setting.CLOCK)]),
        ("set contact a@b.c", [preferences.SettingTold(Setting.CONTACT, "a@b.c")]),
        ("set speaker", [preferences.SettingTold(Setting.SPEAKER, "")]),
    ],
)
def test_any_setting_is_set_by_its_name(line, answer):
    assert Sitting().type(line).events == answer


@pytest.mark.parametrize("setting", ["voice", "speaker", "microphone", "model folder"])
def test_what_is_not_there_is_not_confirmed_as_set(setting):
    game = Sitting()
    before = game.settings
    answer = game.type(f"set {setting} nonsense")
    assert answer.events[0] in (Like(devices.NoSuchDevice), devices.Notice.NO_MODEL_THERE)
    assert game.settings == before == stored()


def test_a_folder_with_a_model_is_set(tmp_path):
    (tmp_path / "model.safetensors").touch()
    Sitting().type(f"set model folder {tmp_path}")
    assert stored().model_folder == str(tmp_path)


def test_a_new_player_starts_with_no_online_service():
    game = Sitting()
    game.type("terse", "online hearing", "yes", "google voice", "yes", "new player Ann")
    assert game.settings == Settings(verbosity=Verbosity.TERSE)
