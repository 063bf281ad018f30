import pytest

from tests.support.phrases import wordings
from voicemind.core.rules import Rules
from voicemind.dialogue import intents
from voicemind.dialogue.events.base import Report
from voicemind.dialogue.intents import SimpleIntent, Unusable
from voicemind.dialogue.machine import ROUTES
from voicemind.dialogue.notices import CueMeaning, Notice
from voicemind.dialogue.situation import Situation, Stage
from voicemind.faults import Fault
from voicemind.language.commands import COMMANDS, phrase_for
from voicemind.language.commands.command import Key
from voicemind.language.narration import WORDINGS, preferences
from voicemind.language.understand import command_name
from voicemind.settings import NAMES


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.name)
def test_a_command_has_help_and_each_phrase_can_be_typed_and_means_only_it(command):
    assert command.phrases
    assert command.help.text.endswith(".")
    for stage in command.stages:
        situation = Situation(Rules(), stage, asking=command.answer)
        for phrase in command.phrases + command.typed:
            for text in wordings(phrase, situation.rules):
                if stage is not Stage.SPELLING or len(text) > 1 or command.answer:
                    assert command_name(text, situation) == command.name, (text, stage)


def test_names_are_unique_and_each_key_has_a_typed_word():
    assert len({command.name for command in COMMANDS}) == len(COMMANDS)
    by_key = {command.key: command.name for command in COMMANDS if command.key}
    assert {key: command_name(phrase_for(key), Situation(Rules())) for key in Key} == by_key


def test_every_intent_is_routed():
    answered_by_the_machine = {SimpleIntent, Unusable, SimpleIntent.YES, SimpleIntent.NO}
    assert {*SimpleIntent, *intents.Intent.__args__} - answered_by_the_machine == set(ROUTES)


def test_every_event_and_setting_is_worded():
    assert {*Notice, *CueMeaning, *Fault, *Unusable, *Report.__subclasses__()} == set(WORDINGS)
    assert set(preferences.NAMES) == set(NAMES)
