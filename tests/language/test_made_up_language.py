"""The whole game in a language that has no Latin letter, so that any English stands out."""

import re
import string

import pytest
from fluent.syntax import ast, parse, serialize
from fluent.syntax.visitor import Transformer

from tests.dialogue.test_every_command import play_every_command
from tests.frontends.board.test_display import Board, walk
from tests.support.shared import ROOT
from tests.support.sitting import DEVICES, Sitting
from voicemind.audio import phrasing
from voicemind.dialogue.features.talk import doubts
from voicemind.frontends.keys import EditKey, Keystroke
from voicemind.language.pack import FILES, Pack
from voicemind.language.pack_check import problems
from voicemind.packs import load

GREEK = str.maketrans(string.ascii_letters, "αβψδεφγηιξκλμνοπϙρστθωϝχυζ" * 2)
SHOWN_ATTRIBUTES = ("aria-label", "aria-valuetext", "data-copy", "data-box")


class Translator(Transformer):
    def visit_TextElement(self, node):
        return ast.TextElement(node.value.translate(GREEK))

    def visit_Attribute(self, node):
        return node if node.id.name == "cue" else self.generic_visit(node)

    def visit_Message(self, node):
        if node.id.name == "list-locale":
            return parse("list-locale = el").body[0]
        return self.generic_visit(node)


@pytest.fixture(scope="module")
def made_up():
    """Its lists, months and numbers are CLDR's Greek. The test still types in English."""
    files = {name: serialize(Translator().visit(parse(load().read(name)))) for name in FILES}
    pack = Pack("el", files.__getitem__)
    pack.lexicon, pack.about = load().lexicon, {"name": "Ελληνικά"}
    return pack


def shown(state):
    for node in walk(node for part in state["parts"].values() for node in part):
        yield from [node] if isinstance(node, str) else map(node.attributes.get, SHOWN_ATTRIBUTES)
    yield state["answer"]


def test_it_is_a_whole_pack(made_up):
    assert problems(made_up, load()) == []


@pytest.mark.parametrize("way", ["say", "type"])
def test_no_english_gets_through_any_command(made_up, monkeypatch, home, way):
    monkeypatch.setattr("voicemind.packs._opened", lambda code: made_up)
    game = Sitting("1234")
    board = Board(game) if way == "type" else None
    play_every_command(game, way)
    # The player's own words come back in these, and the English reader's in "did you mean".
    lines = [each for each in game.console.lines if not isinstance(each.told.event, doubts.Doubt)]
    assert {line.utterance.language for line in lines} == {"el"}
    texts = {line.utterance.text for line in lines}
    steps = (step for line in lines for step in phrasing.segments(line.utterance))
    texts |= {step.text for step in steps if isinstance(step, phrasing.Sentence)}
    texts |= {text for state, _ in (board.sent if board else ()) for text in shown(state) if text}
    own = "|".join([re.escape(str(home)) + r"\S*", *DEVICES, r"[Jj]o(\.\w+)?", r"\b[JOA]\b"])
    assert {text for text in texts if re.search("[A-Za-z]", re.sub(own, "", text))} == set()


def test_the_pages_frame_has_no_words_of_its_own():
    html = (ROOT / "voicemind/frontends/board/static/index.html").read_text("utf-8")
    labels = re.findall(r'(?:aria-label|alt|title|placeholder)="([^"]*)"', html)
    text = re.sub(r"<[^>]*>", " ", html)
    assert [word for word in " ".join([text, *labels]).split() if word[0] != "$"] == []


def test_keys_are_echoed_in_it(made_up, monkeypatch):
    monkeypatch.setattr("voicemind.packs._opened", lambda code: made_up)
    game = Sitting("1234")
    for key in ("1", "2", EditKey.BACKSPACE, EditKey.CLEAR_LINE):
        game.feed(Keystroke(key))
    said = [call for call in game.audio.calls if isinstance(call, str)]
    assert said[-2:] == ["2 deleted".translate(GREEK), "Cleared.".translate(GREEK)]
