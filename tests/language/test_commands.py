import pytest

from tests.support.phrases import WORDED, command_name, wordings
from voicemind.core.rules import Rules
from voicemind.dialogue.command_table import KEYS, is_taken
from voicemind.dialogue.commands import Key
from voicemind.dialogue.events import Asked, FixedEvent, Report
from voicemind.dialogue.features.board import guessing
from voicemind.dialogue.features.friends import news
from voicemind.dialogue.features.menus.menu import is_move
from voicemind.dialogue.features.play import games
from voicemind.dialogue.features.talk import doubts
from voicemind.dialogue.intents import (
    NO,
    WAIT,
    YES,
    Unusable,
)
from voicemind.dialogue.questions import NextPart, Question
from voicemind.dialogue.situation import Situation, Stage
from voicemind.faults import Fault
from voicemind.language.narration.style import WORDERS
from voicemind.language.pack import dashed, name_of
from voicemind.packs import load
from voicemind.translating.sampling import example


@pytest.mark.parametrize("command", WORDED, ids=lambda command: command.name)
def test_a_command_has_help_and_each_phrase_can_be_typed_and_means_only_it(command):
    assert wordings(command, Rules(), typed=False)
    assert load().text(dashed(f"command-{command.name}.help")).endswith(".")
    is_answer = example(command) in (YES, NO, WAIT)
    in_menu = is_move(example(command))
    situations = [
        Situation(
            Rules(), stage, is_answer and stage is not Stage.ASLEEP, in_menu=in_menu, live=True
        )
        for stage in Stage
    ]
    situations = [each for each in situations if is_taken(example(command), each)]
    assert situations
    for situation in situations:
        stage = situation.stage
        for text in wordings(command, situation.rules):
            if stage is not Stage.SPELLING or len(text) > 1 or is_answer:
                assert command_name(text, situation) == command.name, (text, stage)


def test_names_are_unique_and_each_key_has_a_typed_word():
    assert len({command.name for command in WORDED}) == len(WORDED)
    assert set(KEYS) == set(Key)


def descendants(base):
    return [each for child in base.__subclasses__() for each in (child, *descendants(child))]


def test_every_event_is_worded():
    def is_worded(kind):
        return kind in WORDERS or name_of(kind) in load()

    fixed = {member for kind in descendants(FixedEvent) for member in kind}
    assert [each for each in (*fixed, *Fault, *Unusable) if not is_worded(each)] == []
    reports = set(descendants(Report)) - {
        Asked,
        Question,
        NextPart,
        doubts.Doubt,
        guessing.AboutDraft,
        games.LeaveGame,
        news.News,
        news.Aside,
    }
    assert [kind for kind in reports if not any(map(is_worded, kind.__mro__))] == []
    assert set(WORDERS) <= {*fixed, *Fault, *Unusable, *reports}


def test_every_question_says_what_a_yes_does():
    silent = {kind.__name__ for kind in descendants(Question) if kind.yes is Question.yes}
    assert silent == {"LeaveGame", "AboutDraft", "NextPart"}
