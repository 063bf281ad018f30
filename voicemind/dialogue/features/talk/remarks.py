"""Words about a command that do not ask for it: a question about it, or its refusal."""

from enum import auto

from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.coaching import knowing
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.features.talk import learning
from voicemind.dialogue.intents import About, Declined
from voicemind.dialogue.routes import ALL, Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State


class Notice(FixedEvent):
    LEFT_ALONE = auto()


class HowToChange(Report, frozen=True):
    command: str


routes = Routes()


@routes.command("declined", None, Stage.TALKING, Cost.FREE)
def declined(state: State, _: Declined) -> State:
    return state.tell(Notice.LEFT_ALONE)


@routes.command("about", None, Stage.TALKING, Cost.FREE)
def about(state: State, question: About) -> State:
    """A note gets what is known of its digit, a setting its value, and any other its help."""
    asked, command = question.command, ALL.commands[question.command.name]
    digit, position = str(asked.get("digit") or asked.get("digits") or ""), asked.get("position")
    if command.topic is Topic.NOTES and len(digit) == 1 and state.stage is Stage.PLAYING:
        return knowing.ask_places(state, digit) if position else knowing.ask_digit(state, digit)
    if command.setting:
        now = command.setting.of(state.settings)
        state = state.tell(preferences.SettingTold(command.setting, now))
        return state if now == command.value else state.tell(HowToChange(command.name))
    return state.tell(learning.HelpEntry(command.name))
