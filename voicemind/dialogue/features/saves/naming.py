"""Getting a name or a path from the player: typed whole, or spelled aloud."""

from dataclasses import replace
from enum import auto

from voicemind.dialogue.activities import NameFor, SpellingName
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.effects import AddPlayer, Export, Import, RenamePlayer, SaveCopy
from voicemind.dialogue.events import Asking, FixedEvent, Report
from voicemind.dialogue.features.friends import scores
from voicemind.dialogue.features.play import games
from voicemind.dialogue.features.saves import library
from voicemind.dialogue.features.talk import doubts
from voicemind.dialogue.inputs import Said
from voicemind.dialogue.intents import Intent, Letters, plain
from voicemind.dialogue.questions import Question
from voicemind.dialogue.records import NAME_LIMIT, is_fit
from voicemind.dialogue.routes import ALL, Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State


class Notice(FixedEvent):
    SPELL_A_NAME = auto()
    NOT_LETTERS = auto()
    BAD_NAME = auto()


class NameSoFar(Report, frozen=True):
    name: str


class UseAsName(Question, frozen=True):
    """Any line can be a name, and the player may have been asking something, or moved on."""

    kind = Asking.STANDING
    replies = ("letters",)
    purpose: NameFor
    name: str

    def yes(self, state: State) -> State:
        return give_name(state, self.purpose, self.name)


routes = Routes()


def _takes_name(name: str, topic: Topic, purpose: NameFor) -> None:
    @routes.command(name, topic, Stage.AT_THE_BOARD, Cost.UNDOABLE)
    def take_name(state: State, text: str | None = None) -> State:
        return give_name(state, purpose, text)


_takes_name("save_as", Topic.SAVES, NameFor.SAVE)
_takes_name("export", Topic.SAVES, NameFor.EXPORT)
_takes_name("import", Topic.SAVES, NameFor.IMPORT)
_takes_name("new_player", Topic.PLAYERS, NameFor.NEW_PLAYER)
_takes_name("rename", Topic.PLAYERS, NameFor.THIS_PLAYER)


def give_name(state: State, purpose: NameFor, text: str | None) -> State:
    """Use the text as a name or a path. With no text, the player is asked for it."""
    if purpose in (NameFor.SAVE, NameFor.EXPORT) and (why := library.why_not_saved(state)):
        return state.tell(why)
    if text is None:
        spelling = SpellingName(state.board.interrupted(), purpose)
        return state.enter(spelling).tell(Notice.SPELL_A_NAME)
    if not is_fit(text, is_path=purpose in (NameFor.EXPORT, NameFor.IMPORT)):
        return state.tell(Notice.BAD_NAME)
    rival = state.activity.rival if isinstance(state.activity, SpellingName) else 0
    state = state.enter(state.board)
    match purpose:
        case NameFor.RIVAL:
            return state.do(scores.NameRival(rival, text.strip()))
        case NameFor.SAVE:
            return state.do(SaveCopy(state.game, text))
        case NameFor.EXPORT:
            return state.do(Export(state.game, text))
        case NameFor.IMPORT:
            return state.do(Import(text))
        case NameFor.NEW_PLAYER:
            return games.save_clock(state).do(AddPlayer(text))
        case NameFor.THIS_PLAYER:
            return state.do(RenamePlayer(text))


@routes.command("letters", None, Stage.SPELLING, Cost.UNDOABLE)
def letters(state: State, intent: Letters) -> State:
    spelling = state.activity
    assert isinstance(spelling, SpellingName)
    if not state.spoken:
        if moved_on := _moved_on(state, intent.otherwise):
            return moved_on
        of_player = spelling.purpose in (NameFor.NEW_PLAYER, NameFor.THIS_PLAYER, NameFor.RIVAL)
        asks = intent.otherwise is not None or (of_player and is_fit(intent.text))
        question = UseAsName(spelling.purpose, intent.text)
        return state.ask(question) if asks else question.yes(state)
    if not intent.letters:
        return state.tell(Notice.NOT_LETTERS)
    return respell(state.withdraw(), (spelling.name + intent.letters)[:NAME_LIMIT])


def _moved_on(state: State, intent: Intent | None) -> State | None:
    """A command in place of an answer to "Is that the name?" gives up the naming."""
    if intent is None or not isinstance(state.question, UseAsName):
        return None
    board = replace(state, said=Said(intent)).enter(state.board)
    return doubts.obey(board, plain(intent)) if ALL.takes(plain(intent), board.situation) else None


def respell(state: State, name: str) -> State:
    told = NameSoFar(name.title()) if name.strip() else Notice.SPELL_A_NAME
    assert isinstance(state.activity, SpellingName)
    return state.put(replace(state.activity, name=name)).tell(told)


def finish(state: State, spelling: SpellingName) -> State:
    return give_name(state, spelling.purpose, spelling.name.strip().title() or None)
