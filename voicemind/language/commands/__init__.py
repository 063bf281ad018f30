"""The command table. The parser, the recognisers, help, the menu and the manual come from it."""

from functools import lru_cache

from voicemind.core.rules import PRESETS
from voicemind.dialogue.intents import is_menu_move
from voicemind.dialogue.command_table import is_taken
from voicemind.dialogue.commands import Topic
from voicemind.dialogue.situation import Situation
from voicemind.language.commands import board, games, menus, preferences, questions, talk
from voicemind.language.commands.command import Command
from voicemind.language.patterns import Slot, expand, parse
from voicemind.language.slots import CODE, spoken_forms

BY_TOPIC: dict[Topic, tuple[Command, ...]] = {
    Topic.BASICS: talk.BASICS,
    Topic.QUESTIONS: questions.QUESTIONS,
    Topic.ROWS: board.ROWS,
    Topic.DRAFTS: board.DRAFTS,
    Topic.NOTES: board.NOTES,
    Topic.COACH: board.COACH,
    Topic.GAMES: games.GAMES,
    Topic.CHALLENGES: games.CHALLENGES,
    Topic.CODE_MAKER: games.CODE_MAKER,
    Topic.CLOCK: games.CLOCK,
    Topic.SAVES: games.SAVES,
    Topic.PLAYERS: games.PLAYERS,
    Topic.LEARNING: talk.LEARNING,
    Topic.SPEECH: preferences.SPEECH,
    Topic.LISTENING: preferences.LISTENING,
    Topic.DISPLAY: preferences.DISPLAY,
    Topic.MENUS: menus.MENUS,
}
COMMANDS = tuple(command for commands in BY_TOPIC.values() for command in commands)
BY_NAME = {command.name: command for command in COMMANDS}
KEYS = {command.key: command.example for command in COMMANDS if command.key}

# The words that may come before a code.
CARRIERS = ("guess", "try", "enter", "(my guess|the code|it) is", "it's", "how about", "i'll try")


@lru_cache(maxsize=16)
def applicable(situation: Situation) -> tuple[Command, ...]:
    """The menu's own come first, since there "next" is the next choice."""
    taken = [command for command in COMMANDS if is_taken(command.example, situation)]
    return tuple(sorted(taken, key=lambda command: not is_menu_move(command.example)))


def spoken_words() -> set[str]:
    """Every word of every spoken command, so that the game can ask "did you say" with it."""
    phrases = (phrase for command in COMMANDS for phrase in command.phrases)
    parts = {part for phrase in phrases for way in expand(parse(phrase)) for part in way}
    slots = (part.name for part in parts if isinstance(part, Slot) and part.name != CODE)
    forms = (form for name in slots for form in spoken_forms(name, PRESETS["colours"]))
    return {part for part in parts if isinstance(part, str)} | set(" ".join(forms).split())
