"""A pack in the data folder: English's words with CLDR's numbers, and a few words changed."""

import re

import pytest

from tests.support.sitting import Sitting
from voicemind import packs
from voicemind.audio.phrasing import Sentence
from voicemind.audio.voices import fallback
from voicemind.audio.voices.voice import VoiceError
from voicemind.cli import main
from voicemind.core.rules import Rules
from voicemind.dialogue.features.settings import language, preferences
from voicemind.dialogue.intents import Declined, Guess
from voicemind.dialogue.situation import Situation
from voicemind.faults import Fault
from voicemind.hearing.vocabulary import Vocabulary
from voicemind.language.pack import Pack
from voicemind.language.understand import understand
from voicemind.language.utterance import Digits
from voicemind.runtime.system_language import system_language
from voicemind.storage.settings_file import load_settings
from voicemind.translating import checks

TEN = Situation(Rules(symbols=10))
FORMS = 'number_forms = "cardinal-masculine cardinal-feminine"'


@pytest.fixture
def folder(home):
    packs.forget()
    assert main(["pack", "new", "fr"]) == 0
    yield home / "packs/fr"
    packs.forget()


def edit(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


def with_numbers(code, joiner):
    def read(name):
        text = packs.load().read(name).replace('number_forms = ""', FORMS)
        for old, new in {
            'and = "and"': f'and = "{joiner}"',
            'fillers = "um ': 'fillers = "',
            "[respellings]": '[respellings]\nue = "u"',
            "[numbers]": "[numbers]\nmeia = 6\nzwo = 2",
            "[multiples]": "[multiples]\ndoble = 2",
            'inner_refusals = ""': 'inner_refusals = "nicht"',
        }.items():
            text = text.replace(old, new)
        return re.sub(r"small-numbers =\n.*\n.*", 'small-numbers = { "" }', text)

    return Pack(code, read)


@pytest.mark.parametrize(
    ("code", "joiner", "lines"),
    [
        (
            "es",
            "y",
            {
                "veintiuno treinta y dos": "2132",
                "doble cinco, una, un": "5511",
                "¡«dieciseis» veintidós!": "1622",
                "mil quinientos cuatro": "1504",
                "dos mil ciento uno": "2101",
            },
        ),
        (
            "pt",
            "e",
            {
                "vinte e um meia duas": "2162",
                "dois mil e quatrocentos": "2400",
                "mil cento e vinte e tres": "1123",
            },
        ),
        (
            "de",
            "und",
            {
                "einundzwanzig zweiunddreissig": "2132",
                "zwo fuenf funf fünf": "2555",
                "zweitausendvierhundertzwölf": "2412",
                "tausendundeins": "1001",
            },
        ),
    ],
)
def test_codes_are_read_and_listened_for_in_a_languages_own_numbers(code, joiner, lines):
    pack = with_numbers(code, joiner)
    assert {line: understand(line, TEN, pack)[0] for line in lines} == {
        line: Guess(digits) for line, digits in lines.items()
    }
    automaton = Vocabulary(pack, TEN.rules).automaton(TEN)
    for numbers in ((16, 35), (2400,)):
        said = " ".join(word for number in numbers for word in pack.lexicon.spell(number))
        assert automaton.accepts(said.replace("tausend", "tausend ").split()), said


@pytest.mark.parametrize("line", ["rule nicht out 7", "rule out 7 nicht", "save nicht"])
def test_a_negation_within_a_request_or_after_it_refuses_it(line):
    assert understand(line, TEN, with_numbers("de", "und"))[0] == Declined()


def test_a_change_of_language_is_on_trial_until_it_is_kept(folder):
    edit(folder / "settings.ftl", "I speak English.", "Je parle français.")
    game = Sitting(every_language=True)
    assert game.say("francais").startswith("Je parle français.")
    game.wait(preferences.TRIAL_SECONDS + 1)
    assert game.settings.language == "en"
    game.type("speak French", "")
    assert load_settings(1).settings.language == game.state.situation.language == "fr"


def test_a_language_that_we_lack_gets_the_list(folder):
    answer = Sitting(every_language=True).type("speak Japanese")
    assert answer.startswith("I do not speak that language.") and "Français" in answer


def test_the_first_run_offers_the_others_and_goes_on_in_one(folder, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "xx:fr_CA")
    assert system_language() == "fr"
    game = Sitting(first_run=True, every_language=True)
    assert "Français" in game.greeting
    assert game.type("Français", "").endswith("Are you using a screen reader?")
    assert "voice or keyboard" in game.type("no")


def test_a_broken_pack_is_named_with_its_line_and_english_fills_the_gap(folder):
    edit(folder / "play.ftl", "Welcome to VoiceMind.", "Bienvenue { $nobody }.")
    edit(folder / "sentences.toml", "list languages", "list (languages")
    (folder / "words.toml").write_text("[words")
    line = (folder / "play.ftl").read_text("utf-8").partition("Bienvenue")[0].count("\n") + 1
    game = Sitting(language="fr")
    assert game.greeting.startswith("Welcome to VoiceMind.")
    assert language.PackBroken("Français", "play.ftl", line) in [each.event for each in game.told]
    assert "You win" in game.type("one two three four")


def test_the_check_reports_a_word_on_two_lines_of_synonyms(folder):
    edit(folder / "words.toml", "row line\n", "row line guess\n")
    assert next(checks.word_problems(packs.load("fr"))) == (
        "words.toml: guess is on 2 lines of synonyms, and only the last counts"
    )


def test_with_no_voice_the_packs_recording_is_played(folder, monkeypatch):
    def no_voice(*_):
        raise VoiceError

    (folder / "fault-no-voice.opus").write_bytes(b"recording")
    monkeypatch.setattr(fallback, "SystemVoice", no_voice)
    monkeypatch.setattr(fallback, "numbers_in_time", lambda samples, *_: samples)
    monkeypatch.setattr("voicemind.audio.voices.no_voice.decoded", lambda content: content)
    reports = []
    voices = fallback.Voices("recorded", reports.append, language="fr")
    assert voices.speak(Sentence((Digits("12"),), language="fr"), 200) == b"recording"
    assert reports == [Fault.NO_VOICE]
