"""The reader in each language, and the parts of it that English has no use for."""

from itertools import permutations

import pytest

from tests.support.languages import CODES
from tests.support.shared import ROOT
from voicemind.cli.tables import read_table
from voicemind.core.rules import Rules
from voicemind.dialogue.intents import (
    About,
    Certainty,
    Declined,
    Do,
    Guess,
    Probably,
    Several,
    Unusable,
    plain,
)
from voicemind.dialogue.situation import Situation, Stage
from voicemind.language.reader.classifier import terms_of
from voicemind.language.reader.wording import phrase_of
from voicemind.language.understand import understand
from voicemind.packs import load


def read(code, text):
    return understand(text, Situation(Rules(), language=code), load(code))[0]


@pytest.mark.parametrize(
    ("code", "text", "digits"),
    [
        ("es", "tres veces cinco y un dos", "5552"),
        ("es", "cinco cuatro veces", "5555"),
        ("es", "dos veces el cinco y dos veces el tres", "5533"),
        ("pt", "três vezes cinco", "555"),
        ("pt", "cinco duas vezes e três duas vezes", "5533"),
        ("de", "zwei mal fünf", "55"),
        ("de", "die eins zweimal, die fünf zweimal", "1155"),
        ("de", "probier mal 1 2 3 4", "1234"),
    ],
)
def test_a_count_may_come_before_its_digit_or_after_it(code, text, digits):
    assert read(code, text) == Guess(digits)


def test_a_count_that_fits_the_digits_on_both_sides_is_asked_about():
    either = read("es", "uno tres veces cinco")
    assert isinstance(either, Probably) and not either.fairly_sure
    assert not isinstance(read("es", "cinco dos veces dos veces tres"), Guess)


@pytest.mark.parametrize(("code", "wanted"), [*permutations(CODES, 2)])
def test_a_language_is_asked_for_with_its_own_courtesies(code, wanted):
    pack = load(wanted)
    for closing in pack.lexicon.tables["listening"]["closings"].split(", "):
        assert read(code, f"{pack.about['name']}, {closing}") == Do("language", which=wanted)


@pytest.mark.parametrize("text", ["Deutsch nicht", "kein Deutsch bitte", "not English please"])
def test_a_language_that_is_refused_in_its_own_words_is_not_taken(text):
    assert not isinstance(read("es", text), Do)


@pytest.mark.parametrize(
    ("code", "command", "phrase"),
    [
        ("pt", Do("attempts", attempts=12), "doze tentativas"),
        ("pt", Do("attempts", attempts=2), "duas tentativas"),
        ("pt", Do("row", row=2), "linha dois"),
        ("es", Do("attempts", attempts=21), "veintiún intentos"),
        ("es", Do("score", misplaced=1), "uno mal colocado"),
        ("de", Do("length", length=1), "eine stelle"),
    ],
)
def test_did_you_mean_agrees_in_gender_and_number(code, command, phrase):
    assert phrase_of(command, Rules(), load(code).lexicon) == phrase


@pytest.mark.parametrize(
    ("code", "text"), [("en", "hiiiint pleeeease"), ("es", "pista porfaaa"), ("de", "tipp bitteee")]
)
def test_a_word_may_be_drawn_out(code, text):
    assert plain(read(code, text)) == Do("hint")


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "3 is not definitely in"),
        ("de", "die 3 ist nicht unbedingt drin"),
        ("es", "no sé descartar el 7"),
        ("pt", "não consigo descartar o 7"),
    ],
)
def test_a_doubt_with_the_words_of_a_note_makes_none(code, text):
    assert not isinstance(read(code, text), Do)


@pytest.mark.parametrize(
    ("code", "text"), [("es", "no sé, una pista"), ("pt", "não sei, uma dica")]
)
def test_a_negation_before_a_comma_refuses_nothing_after_it(code, text):
    assert read(code, text) == Do("hint")


@pytest.mark.parametrize("code", CODES)
def test_talk_in_the_room_changes_nothing_and_is_seldom_asked_about(code):
    texts = [row["text"] for _, row in read_table(ROOT / f"tests/packs/{code}/talk.tsv", ("text",))]
    readings = (understand(text, Situation(Rules()), load(code), spoken=True)[0] for text in texts)
    heard = [each for each in readings if not isinstance(plain(each), Unusable | Declined)]
    assert all(isinstance(each, Probably) and each.certainty < Certainty.LIKELY for each in heard)
    assert len(heard) <= 0.04 * len(texts)


@pytest.mark.parametrize(
    ("code", "text", "name"),
    [
        ("en", "so slow", "faster"),
        ("en", "your voice is really fast", "slower"),
        ("es", "qué rápido hablas", "slower"),
        ("es", "eres un poco lento", "faster"),
        ("pt", "cê fala baixo", "louder"),
        ("pt", "lerdo", "faster"),
        ("de", "du redest so langsam", "faster"),
        ("de", "lahm", "faster"),
    ],
)
def test_a_complaint_asks_for_the_opposite_of_its_word(code, text, name):
    assert read(code, text) == Do(name)


@pytest.mark.parametrize(
    ("code", "text", "command"),
    [
        ("en", "my notes all forget", Do("clear_notes")),
        ("es", "todas esas notas bórralas", Do("clear_notes")),
        ("de", "diese ganzen notizen lösch", Do("clear_notes")),
    ],
)
def test_the_words_of_a_template_may_be_typed_in_any_order(code, text, command):
    reading = read(code, text)
    assert (reading.intent, reading.certainty) == (command, Certainty.LIKELY)
    assert understand(text, Situation(Rules()), load(code), True, Certainty.LIKELY) != [reading]


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "volume the up turn"),
        ("en", "my notes all don't forget"),
        ("de", "diese ganzen notizen lösch nicht"),
    ],
)
def test_a_setting_or_a_refusal_in_another_order_is_not_acted_on(code, text):
    found = understand(text, Situation(Rules()), load(code), least=Certainty.LIKELY)
    assert found in ([Unusable.UNKNOWN], [Declined()])


@pytest.mark.parametrize(
    ("code", "text", "meant"),
    [
        ("en", "the four's not there", Do("rule_out", digits="4")),
        ("en", "all four's", Guess("4444")),
        ("en", "next one two three four", Guess("1234")),
        ("en", "try this one, 2461", Guess("2461")),
        ("en", "I'm lost, what can I say", Do("help")),
        ("en", "this is dragging, talk faster", Do("faster")),
        ("en", "newgame", Do("new_game")),
        ("de", "erklär's", Do("why")),
        ("pt", "ainda posso jogar a senha de ontem", Do("yesterday")),
    ],
)
def test_what_stands_around_a_request_or_is_run_into_it(code, text, meant):
    assert plain(read(code, text)) == meant


@pytest.mark.parametrize(("code", "text"), [("en", "1327, what was it"), ("es", "1327 explícame")])
def test_a_remark_beside_a_code_does_not_play_it(code, text):
    assert not isinstance(read(code, text), Guess)


def test_a_request_after_a_remark_with_a_negation_is_asked_about():
    reading = read("en", "I never could abide that noise, quieter")
    assert (reading.intent, reading.certainty) == (Do("quieter"), Certainty.DOUBTFUL)


def test_a_line_never_gives_two_scores():
    scoring = Situation(Rules(), Stage.SCORING)
    assert not isinstance(
        plain(understand("one and two, two and one", scoring, load())[0]), Several
    )


def both_ways(code, text):
    """As it is read when typed, and when spoken."""
    situation = Situation(Rules(), language=code)
    return [understand(text, situation, load(code), spoken)[0] for spoken in (False, True)]


def is_only_asked(reading, command):
    return plain(reading) == command and getattr(reading, "certainty", None) is Certainty.DOUBTFUL


@pytest.mark.parametrize(
    ("code", "text", "name"),
    [
        ("pt", "o senhor fale devagar", "slower"),
        ("pt", "o senhor fala devagar", "faster"),
        ("pt", "quero que você fale alto", "louder"),
        ("pt", "pode falar muito devagar", "slower"),
        ("pt", "para com o cronômetro", "clock_off"),
        ("es", "usted hable despacio", "slower"),
        ("es", "quiero que hables muy despacio", "slower"),
        ("es", "habla muy despacio", "faster"),
        ("es", "está muy bajo, por favor", "louder"),
        ("es", "¿me subes el volumen?", "louder"),
        ("de", "geht es lauter?", "louder"),
        ("en", "is there an easier level?", "easier"),
    ],
)
def test_a_request_is_told_from_a_complaint_or_a_question_with_its_words(code, text, name):
    for reading in both_ways(code, text):
        assert plain(reading) == Do(name) and not is_only_asked(reading, Do(name))


@pytest.mark.parametrize(
    ("code", "text", "name"),
    [
        ("pt", "você fala devagar por favor", "slower"),
        ("pt", "quero muito difícil", "harder"),
        ("es", "me hablas despacio", "slower"),
        ("de", "du sprichst bitte langsam", "slower"),
        ("en", "you speak slowly please", "slower"),
        ("de", "war das zu schnell?", "slower"),
        ("de", "war das zu schnell", "slower"),
        ("de", "uhr an?", "clock_on"),
        ("en", "duplicates allowed?", "repeats"),
        ("es", "¿con repetidos?", "repeats"),
        ("pt", "tá muito alto?", "quieter"),
    ],
)
def test_a_polite_complaint_or_a_question_changes_nothing_unasked(code, text, name):
    assert all(is_only_asked(each, Do(name)) for each in both_ways(code, text))


def test_a_spoken_note_with_the_words_of_its_question_is_asked_about():
    note = Do("rule_in", digits="3")
    typed, spoken = both_ways("pt", "tem três na senha")
    assert typed == note and is_only_asked(spoken, note)
    assert both_ways("pt", "sei que tem três na senha")[1].certainty is Certainty.LIKELY
    assert plain(both_ways("en", "three is in?")[1]) == About(note)


@pytest.mark.parametrize(
    ("code", "text"),
    [("es", "no, 4902 por favor"), ("es", "no, 4902 gracias"), ("pt", "não, 4902 por favor")],
)
def test_a_courtesy_may_follow_the_code_that_was_meant(code, text):
    for spoken in (False, True):
        found = understand(text, Situation(Rules(), asking=True), load(code), spoken)
        assert found == [Guess("4902")]


def test_a_filler_of_several_words_is_dropped_anywhere():
    assert read("es", "dame, por favor, una pista") == Do("hint")
    assert load("pt").lexicon.line("fala, por favor, mais alto, por favor").pauses == {1}


def test_the_classifier_drops_whole_small_words_and_no_others():
    terms = terms_of(("absolutely", "stillness"), Rules(), load().lexicon)
    assert [term.text for term in terms] == ["still"]


@pytest.mark.parametrize(
    ("code", "text", "name", "is_done"),
    [
        ("pt", "fala mais devagar que eu não consigo anotar", "slower", True),
        ("de", "lauter weil der fernseher läuft", "louder", True),
        ("pt", "chegou visita, salva o jogo", "save", True),
        ("es", "agilízame esa voz", "faster", True),
        ("en", "it's loud because i like it", "quieter", False),
        ("en", "the beeps are shrill, turn it down", "quieter", False),
        ("es", "la pista que me diste", "hint", False),
        ("pt", "desliguei o relógio", "clock_off", False),
    ],
)
def test_a_request_stands_among_other_words_unless_they_may_alter_it(code, text, name, is_done):
    found = understand(text, Situation(Rules()), load(code), least=Certainty.LIKELY)[0]
    assert (plain(found) == Do(name)) is is_done


@pytest.mark.parametrize("text", ["me vê um 4902", "juro que sonhei, jacaré 4902 jacaré"])
def test_a_whole_code_among_strange_words_is_asked_about(text):
    reading = read("pt", text)
    assert isinstance(reading, Probably) and reading.intent == Guess("4902")
