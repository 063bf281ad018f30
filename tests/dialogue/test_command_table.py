"""What a command's declaration promises."""

import io
import json

import pytest

from tests.dialogue.test_any_sitting import at_stake
from tests.support.sitting import Sitting
from voicemind.dialogue.command_table import COMMANDS, applicable
from voicemind.dialogue.commands import Cost
from voicemind.dialogue.intents import Do
from voicemind.dialogue.slots import slot_in
from voicemind.runtime.event_log import EventLog


def example(command, state):
    """With the first value that the menu would offer for each slot."""
    picked = {}
    for name in command.asks or command.required:
        picked[name] = next(iter(slot_in(command.slots[name]).options(state, picked)))
    return Do(command.name, **picked)


@pytest.mark.parametrize(
    "lines",
    [
        ["5566", "1325", "rule out 7", "three is in", "same again", "no"],
        ["5566", "0011", "1234", "no"],
        ["you guess", "none", "0 and 1"],
    ],
    ids=["playing", "over", "scoring"],
)
def test_a_free_command_leaves_the_game_notes_settings_and_player_alone(lines):
    game = Sitting("1234")
    game.type(*lines)
    moment, before = game.state, at_stake(game)
    free = [command for command in applicable(moment.situation) if command.cost is Cost.FREE]
    assert len(free) > 20
    for command in free:
        game.loop._runner.state = moment
        game.click(example(command, moment))
        assert at_stake(game) == before, command.name


def test_the_log_names_each_command_that_is_carried_out_and_no_other():
    game, file = Sitting("1234"), io.StringIO()
    game.loop._runner._log = EventLog(file, pytest.fail)
    game.type("5566", "history", "xyzzy", "rule out 7")
    game.mumble("hint")
    game.say("no")
    game.click(Do("set_peg", digit="1"))
    events = map(json.loads, file.getvalue().splitlines())
    names = [event["name"] for event in events if event["event"] == "command"]
    assert names == ["history", "rule_out", "no"] and set(names) <= set(COMMANDS)
