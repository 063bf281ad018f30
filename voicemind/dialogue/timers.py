"""All that time can bring about. It counts only while the game is silent."""

from collections.abc import Callable
from dataclasses import replace

from voicemind.dialogue.dispatch import ask_again
from voicemind.dialogue.features.board import drafts
from voicemind.dialogue.features.friends import live
from voicemind.dialogue.features.menus import scanning
from voicemind.dialogue.features.play import clock
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.features.starting import welcome
from voicemind.dialogue.features.talk import conversation
from voicemind.dialogue.features.voice import teaching
from voicemind.dialogue.state import State

# Each is given the seconds that have just passed. Most look at `State.quiet_seconds` instead.
TIMERS: tuple[Callable[[State, float], State], ...] = (
    clock.count_down,
    preferences.count_down_trial,
    drafts.drop_stale_piece,
    welcome.go_on_unheard,
    welcome.speak_if_unread,
    teaching.notice_silence,
    conversation.lapse_risky_question,
    conversation.remind,
    live.watch_for_silence,
)


def run(before: State, seconds: float) -> State:
    state = replace(before, quiet_seconds=before.quiet_seconds + seconds / before.settings.patience)
    for timer in TIMERS:
        state = timer(state, seconds)
    state = ask_again(before, state)
    # Scanning comes last, since it waits for the end of whatever has been said.
    return scanning.read_on(state, seconds).in_passing(state)
