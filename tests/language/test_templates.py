"""The pack's sentences: each reads as its own command, and the classifier is made from them."""

from random import Random

import pytest

from tests.support.phrases import WORDED, read
from voicemind.core.rules import Rules
from voicemind.dialogue.command_table import COMMANDS, is_taken
from voicemind.dialogue.commands import Topic
from voicemind.dialogue.intents import About, name_of, plain
from voicemind.dialogue.situation import Situation, Stage
from voicemind.language.pack import name_of as message_of
from voicemind.language.reader.lexicon import ABOUT, EVERYDAY
from voicemind.packs import load
from voicemind.settings import Setting
from voicemind.translating.sampling import example, sample

LEXICON = load().lexicon
STAGES = (Stage.PLAYING, *Stage)


def test_the_pack_has_sentences_for_every_command_and_no_other():
    assert {each.name for each in WORDED} <= LEXICON.sentences["commands"].keys() <= COMMANDS.keys()


@pytest.mark.parametrize("command", WORDED, ids=lambda command: command.name)
def test_sentences_drawn_from_a_commands_templates_read_as_it(command):
    in_menu, random = command.topic is Topic.MENUS and command.name != "menu", Random(0)
    situations = (
        Situation(Rules(), stage, asking, in_menu=in_menu, live=live)
        for live in (False, True)
        for asking in (False, True)
        for stage in STAGES
    )
    situation = next(each for each in situations if is_taken(example(command), each))
    misread = {}
    for tier in (EVERYDAY, ABOUT):
        for template in [*LEXICON.written(command.name, tier)] * 3:
            text = sample(template.text, LEXICON, random).text
            intent = plain(read(text, situation))
            meant = intent.command if isinstance(intent, About) else intent
            if (name_of(meant), meant is not intent) != (command.name, tier == ABOUT):
                misread[text] = intent
    assert not misread, misread


@pytest.mark.parametrize("setting", Setting)
def test_a_setting_can_be_set_by_the_name_that_the_game_gives_it(setting):
    intent = read(f"set {load().text(message_of(setting))} to 3", Situation(Rules()))
    assert (intent.get("setting"), intent.get("value")) == (setting, "3")
