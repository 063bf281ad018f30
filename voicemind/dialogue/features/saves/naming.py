"""Getting a name or a path from the player: typed whole, or spelled aloud."""

from enum import auto

from voicemind.dialogue.activities import SpellingName
from voicemind.dialogue.effects import Export, Import, SaveCopy
from voicemind.dialogue.events import Asking, FixedEvent, Question, Report
from voicemind.dialogue.features.play import games
from voicemind.dialogue.features.saves import library
from voicemind.dialogue.intents import GiveName, Letters, NameFor
from voicemind.dialogue.records import NAME_LIMIT, is_fit
from voicemind.dialogue.routes import Manner, Routes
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
    name: GiveName

    def yes(self, state: State) -> State:
        return give_name(state, self.name)

    def is_answered_by(self, intent: object) -> bool:
        return isinstance(intent, Letters)


routes = Routes()


@routes.on(GiveName)
def give_name(state: State, intent: GiveName) -> State:
    purpose, text = intent.purpose, intent.text
    if purpose in (NameFor.SAVE, NameFor.EXPORT) and (why := library.why_not_saved(state)):
        return state.tell(why)
    if text is None:
        spelling = SpellingName(state.board.interrupted(), purpose)
        return state.enter(spelling).tell(Notice.SPELL_A_NAME)
    if not is_fit(text, is_path=purpose in (NameFor.EXPORT, NameFor.IMPORT)):
        return state.tell(Notice.BAD_NAME)
    state = state.enter(state.board)
    if purpose is NameFor.SAVE:
        return state.do(SaveCopy(state.game, text))
    if purpose is NameFor.EXPORT:
        return state.do(Export(state.game, text))
    return (
        state.do(Import(text)) if purpose is NameFor.IMPORT else games.save_clock(state).do(intent)
    )


@routes.on(Letters, Manner.SELF_CONFIRMING)
def letters(state: State, intent: Letters) -> State:
    spelling = state.activity
    assert isinstance(spelling, SpellingName)
    if not state.spoken:
        name = GiveName(spelling.purpose, intent.text)
        of_player = spelling.purpose in (NameFor.NEW_PLAYER, NameFor.THIS_PLAYER)
        asks = intent.is_command or (of_player and is_fit(intent.text))
        return state.ask(UseAsName(name)) if asks else give_name(state, name)
    if not intent.letters:
        return state.tell(Notice.NOT_LETTERS)
    return respell(
        state.with_activity(question=None), (spelling.name + intent.letters)[:NAME_LIMIT]
    )


def respell(state: State, name: str) -> State:
    told = NameSoFar(name.title()) if name.strip() else Notice.SPELL_A_NAME
    return state.with_activity(name=name).tell(told)


def finish(state: State, spelling: SpellingName) -> State:
    return give_name(state, GiveName(spelling.purpose, spelling.name.strip().title() or None))
