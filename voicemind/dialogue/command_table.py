"""Every command. The order of the features is their order in help, the menu and the manual."""

from collections.abc import Mapping
from functools import lru_cache
from typing import get_args

from msgspec import convert

from voicemind.dialogue.commands import Command, Topic
from voicemind.dialogue.features.board import after_row, drafts, edits, guessing, notes, review
from voicemind.dialogue.features.coaching import (
    coach,
    guide,
    hints,
    knowing,
    ladder,
    reasons,
    recap,
)
from voicemind.dialogue.features.friends import (
    dictation,
    live,
    news,
    own_secret,
    replies,
    rivals,
    scores,
    telephone,
    together,
)
from voicemind.dialogue.features.journey import locks, progress, weak_spots
from voicemind.dialogue.features.menus import choosing, menu, scanning
from voicemind.dialogue.features.play import (
    challenges,
    clock,
    codemaker,
    daily,
    dodging,
    endings,
    match,
    past_dailies,
    progression,
    puzzles,
    race,
    survival,
    variants,
)
from voicemind.dialogue.features.saves import library, naming, players
from voicemind.dialogue.features.settings import devices, language, preferences, shortcuts
from voicemind.dialogue.features.starting import launch, practice, welcome
from voicemind.dialogue.features.talk import (
    answers,
    conversation,
    explaining,
    learning,
    recall,
    remarks,
)
from voicemind.dialogue.features.voice import (
    kept_voice,
    listening,
    mishearing,
    teaching,
    teaching_offer,
)
from voicemind.dialogue.intents import Do, Intent
from voicemind.dialogue.routes import ALL
from voicemind.dialogue.situation import Situation

for _feature in (
    *(answers, recall, conversation, learning, explaining, remarks),
    *(review, edits, drafts, guessing, notes),
    *(hints, reasons, coach, knowing, guide, ladder, recap, after_row, locks, progress, weak_spots),
    *(variants, progression, race, dodging, survival, endings, match, daily, past_dailies, puzzles),
    *(challenges, codemaker, clock, library, players, naming, launch, practice, welcome, menu),
    *(choosing, scanning, listening, shortcuts, preferences, devices, mishearing, teaching),
    *(teaching_offer, kept_voice, language),
    *(own_secret, replies, telephone, dictation, rivals, scores, live, together, news),
):
    ALL.add(_feature.routes)

COMMANDS = ALL.commands
BY_TOPIC = {topic: ALL.of(topic) for topic in Topic}
KEYS = {command.key: Do(name) for name, command in COMMANDS.items() if command.key}
is_taken = ALL.takes
_NOT_BY_NAME = {kind.__name__.lower() for kind in get_args(Intent)}  # Their intents are classes.


def intent_from(name: object, slots: Mapping[str, object]) -> Do:
    """A command that comes from outside, as JSON. Raises `ValueError` unless it is as declared."""
    command = COMMANDS.get(name) if isinstance(name, str) and name not in _NOT_BY_NAME else None
    if command is None or not set(command.required) <= slots.keys() <= command.slots.keys():
        raise ValueError("no command has that name and those slots")
    # Not strict, since a form gives its numbers as text.
    values = {slot: convert(slots[slot], command.slots[slot], strict=False) for slot in slots}
    return Do(command.name, **values)


@lru_cache(maxsize=16)
def applicable(situation: Situation) -> tuple[Command, ...]:
    """The commands that can be said now. The menu's come first, so "next" is the next choice."""
    taken = [each for each in COMMANDS.values() if each.topic and each.applies(situation)]
    return tuple(sorted(taken, key=lambda command: command.topic is not Topic.MENUS))
