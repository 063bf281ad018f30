"""Saves and files. Storage does the work, and its answers come back as inputs."""

from enum import Enum, auto

from voicemind.dialogue.causes import Cause
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.effects import DeleteSave, Export, FindSave, Lookup, OpenSave, SaveCopy
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.play import games, resuming
from voicemind.dialogue.features.talk import learning
from voicemind.dialogue.inputs import FileHoldsOtherMoves, Opened, SaveFound
from voicemind.dialogue.questions import Question
from voicemind.dialogue.records import Recovery, Saved, SaveEntry
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.slots import WhichSave
from voicemind.dialogue.state import State


class Notice(FixedEvent):
    NOT_IN_PRACTICE = auto()
    NOTHING_TO_SAVE = auto()
    GAME_DAMAGED = auto()


class Stored(Enum):
    """What storage was working on."""

    GAMES = auto()
    SETTINGS = auto()
    SAVE = auto()
    FILE = auto()
    PLAYER = auto()
    VOICE = auto()


class StorageFailed(Report, frozen=True):
    what: Stored
    cause: Cause


class Recovered(Report, frozen=True):
    recovery: Recovery


class GameSaved(Report, frozen=True):
    entry: SaveEntry


class OtherLineKept(Report, frozen=True):
    """The stored game had moves that the game in hand lacks, and has become this save."""

    entry: SaveEntry
    from_another_window: bool


class SavesListed(Report, frozen=True):
    entries: tuple[SaveEntry, ...]


class SaveRemoved(Report, frozen=True):
    number: int


class Exported(Report, frozen=True):
    name: str
    path: str


class LeaveToOpen(games.LeaveGame, frozen=True):
    saved: Saved

    def yes(self, state: State) -> State:
        saved = games.with_usual_rules(self.saved, state.usual_rules)
        return resuming.introduce(games.switch_to(state, saved))


class ConfirmRemoveSave(Question, frozen=True):
    entry: SaveEntry
    key: str

    def yes(self, state: State) -> State:
        return state.do(DeleteSave(self.entry, self.key))


class ReplaceFile(Question, frozen=True):
    name: str

    def yes(self, state: State) -> State:
        return state.do(Export(state.game, self.name, may_replace=True))


routes = Routes()


def why_not_saved(state: State) -> Notice | None:
    if state.practising:
        return Notice.NOT_IN_PRACTICE
    return Notice.NOTHING_TO_SAVE if state.game.over and not games.match_of(state.game) else None


@routes.command("save", Topic.SAVES, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def save(state: State) -> State:
    return state.tell(why) if (why := why_not_saved(state)) else state.do(SaveCopy(state.game))


@routes.command("saves", Topic.SAVES, Stage.AT_THE_BOARD, Cost.FREE)
def list_saves(state: State) -> State:
    return state.do(Lookup.SAVES)


@routes.on(SavesListed)
def saves_listed(state: State, listed: SavesListed) -> State:
    return learning.tell_list(state, listed.entries, SavesListed)


@routes.command("open_save", Topic.SAVES, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def open_save(state: State, which: WhichSave) -> State:
    return state.do(OpenSave(which))


@routes.command("remove_save", Topic.SAVES, Stage.AT_THE_BOARD, Cost.LASTING)
def remove_save(state: State, which: WhichSave) -> State:
    return state.do(FindSave(which))


@routes.on(SaveFound)
def save_found(state: State, found: SaveFound) -> State:
    return state.ask(ConfirmRemoveSave(found.entry, found.key))


@routes.on(FileHoldsOtherMoves)
def file_in_the_way(state: State, found: FileHoldsOtherMoves) -> State:
    return state.ask(ReplaceFile(found.name))


@routes.on(Opened)
def opened(state: State, found: Opened) -> State:
    return games.leave_then(state, LeaveToOpen(found.saved))
