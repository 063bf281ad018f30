"""What each shipped pack must do. Its folder here holds what its player says."""

import ast
import re
from collections import Counter

import make_manual
import pytest
from babel import Locale

from tests.frontends.board.test_display import Board
from tests.language.test_made_up_language import shown
from tests.support.languages import CODES, SECRET, TRANSLATIONS, english_in, lines_of
from tests.support.menus import press
from tests.support.shared import ROOT
from tests.support.sitting import Sitting
from voicemind import packs
from voicemind.audio.voices.no_voice import MESSAGES, SUFFIX
from voicemind.bench.phrases import Outcome, judge, read_phrases
from voicemind.dialogue.commands import Key
from voicemind.dialogue.intents import NO, Do
from voicemind.frontends.keys import EditKey
from voicemind.settings import Mode
from voicemind.translating.checks import problems

every_language = pytest.mark.parametrize("code", CODES)


def is_won(game):
    return game.game.over and [row.guess for row in game.game.rows] == [SECRET]


@every_language
def test_nothing_is_missing_or_ambiguous(code):
    assert problems(code) == []


@every_language
def test_the_first_run_and_a_win_on_the_board(code):
    game, lines = Sitting(SECRET, first_run=True, language=code), lines_of(code)
    board = Board(game)
    game.click(NO, Do("keyboard_mode"), NO)
    board.type(lines["guess"])
    assert is_won(game)
    assert board.state["language"] == code
    assert packs.load(code).text("frame-language").startswith(code)
    texts = [text for state, _ in board.sent for text in shown(state) if text]
    assert english_in(texts, code) == set()


@every_language
def test_the_first_run_and_a_win_by_menus_alone(code):
    game = Sitting(SECRET, first_run=True, language=code)

    def pick(is_wanted):
        if not game.state.menu.level:
            press(game, Key.TAB)
        for _ in game.state.menu.level.choices:
            if is_wanted(game.state.menu.level.choice):
                return press(game, EditKey.ENTER)
            press(game, Key.DOWN)
        raise AssertionError(game.state.menu.level)

    for intent in (NO, Do("keyboard_mode"), NO):
        pick(lambda choice, intent=intent: choice.intent == intent)
    pick(lambda choice: choice.label.name == "make_a_guess")
    for digit in SECRET:
        pick(lambda choice, digit=digit: choice.label.value == digit)
    pick(lambda choice: choice.intent == Do("send"))
    assert is_won(game) and game.settings.mode is Mode.KEYBOARD
    assert english_in([each.text for each in game.utterances], code) == set()


@every_language
def test_every_languages_name_and_typed_digits_work_in_it(code):
    for other in packs.languages():
        game = Sitting(SECRET, language=code, every_language=True)
        game.type(SECRET, other.name)
        assert is_won(game) and game.settings.language == other.code


def test_each_translation_has_its_recordings_classifier_and_pages():
    for code in TRANSLATIONS:
        names = ("classifier.json", *(name + SUFFIX for name in MESSAGES))
        assert all((packs.FOLDER / code / name).is_file() for name in names)
        assert make_manual.path_for(code).read_text("utf-8") == make_manual.page_in(code)
        assert (ROOT / "docs" / code / "guide.md").is_file()


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_typed_phrases_meet_their_targets(code):
    folder = ROOT / "tests/packs" / code
    phrases, tricky = (read_phrases(folder / n, code) for n in ("phrases.tsv", "tricky.tsv"))
    counts = Counter(map(judge, phrases))
    assert counts[Outcome.AT_ONCE] >= 0.8 * len(phrases)
    assert counts[Outcome.AT_ONCE] + counts[Outcome.AFTER_A_QUESTION] >= 0.92 * len(phrases)
    assert [each for each in phrases + tricky if judge(each) is Outcome.WRONGLY_ACTED_ON] == []


def test_no_python_file_names_a_language():
    named = re.compile(r"""(?<!'guess', )["'](en|es|pt|de)([-_][A-Za-z]{2}\b[^"']*)?["']""")
    files = (ROOT / "voicemind").rglob("*.py")
    found = [
        line for f in files for line in f.read_text("utf-8").splitlines() if named.search(line)
    ]
    assert [line.split()[0] for line in found] == ["SOURCE_LANGUAGE"], found


def strings_in(path):
    """Those that the code uses, so not its docstrings."""
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    values = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
    return [value for value in values if isinstance(value, str)]


def test_no_python_file_has_a_languages_name_or_its_words_for_numbers():
    names = {Locale.parse(code).languages[other].lower() for code in CODES for other in CODES}
    numbers = {word for code in CODES for word in packs.load(code).small_numbers}
    found = []
    for path in (ROOT / "voicemind").rglob("*.py"):
        # Sphinx's model and Whisper's spotter know only English, and share its number words.
        may_count = path.name == "utterance.py" or {"sphinx", "whisper"} & {*path.parts}
        for text in strings_in(path):
            words = {*re.findall(r"\w+", text.lower())}
            if words & names or (words and words <= numbers and not may_count):
                found.append((path.name, text))
    assert found == []
