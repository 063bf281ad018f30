"""The list of rivals: hearing it, and choosing, naming and removing one."""

from enum import auto

from msgspec.structs import replace

from voicemind.dialogue.activities import NameFor, SpellingName
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import Event, FixedEvent, Report
from voicemind.dialogue.features.friends import rounds, scores
from voicemind.dialogue.features.play import games
from voicemind.dialogue.features.saves import naming
from voicemind.dialogue.features.talk import learning
from voicemind.dialogue.ledger import Ledger, LedgerKept, Rival, Tally
from voicemind.dialogue.questions import Question
from voicemind.dialogue.records import is_fit
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.slots import WhichRival
from voicemind.dialogue.state import State


class Notice(FixedEvent):
    NONE_YET = auto()
    NO_SUCH_RIVAL = auto()
    NOTHING_TO_MOVE = auto()
    STILL_PLAYING = auto()


class Standing(Report, frozen=True):
    rival: Rival
    tally: Tally


class Awaited(Report, frozen=True):
    rival: Rival
    challenge: str


class Listed(Report, frozen=True):
    lines: tuple[Event, ...]


class Chosen(Report, frozen=True):
    rival: Rival


class Moved(Report, frozen=True):
    rival: Rival
    tally: Tally


class Removed(Report, frozen=True):
    rival: Rival


class ReadRivals(scores.Work, frozen=True):
    def then(self, state: State, kept: LedgerKept) -> State:
        """A friend who is being played now may not be in the ledger yet, or owes no reply."""
        is_playing = state.company.call or games.contest_of(state.game)
        ledger = kept.after.with_someone() if is_playing else kept.after
        session = rounds.session_of(state)
        live = session and session.theirs and rounds.challenge_of(session.theirs)
        if not ledger.rivals:
            return state.tell(Notice.NONE_YET)
        standings = (Standing(each, ledger.tally(each.number)) for each in ledger.rivals)
        awaited = (
            Awaited(ledger.rival(each.rival), each.theirs.challenge)
            for each in reversed(ledger.rounds)
            if each.theirs and not each.theirs.outcome and each.theirs.challenge != live
        )
        return learning.tell_list(state, (*standings, *awaited), Listed)


class Choose(scores.Work, frozen=True):
    which: int | str

    def apply(self, ledger: Ledger) -> Ledger:
        rival = ledger.find(self.which)
        return replace(ledger, current=rival.number) if rival else ledger

    def then(self, state: State, kept: LedgerKept) -> State:
        rival = kept.after.find(self.which)
        return state.tell(Chosen(rival) if rival else Notice.NO_SUCH_RIVAL)


class Move(scores.Work, frozen=True):
    """With no rival named, or a name that none has, it goes to a new one."""

    which: int | str | None

    def apply(self, ledger: Ledger) -> Ledger:
        if not ledger.rounds or self._is_unknown_number(ledger):
            return ledger
        if rival := ledger.find(self.which or 0):
            return replace(ledger, current=rival.number).with_latest_moved()
        return ledger.with_new_rival(str(self.which or "").strip()).with_latest_moved()

    def then(self, state: State, kept: LedgerKept) -> State:
        ledger = kept.after
        if not ledger.rounds:
            return state.tell(Notice.NOTHING_TO_MOVE)
        if self._is_unknown_number(kept.before):
            return state.tell(Notice.NO_SUCH_RIVAL)
        rival, live = ledger.rival(ledger.current), state.company.live
        state = state.with_live(rival=rival) if live and live.rival else state
        state = state.tell(Moved(rival, ledger.tally(rival.number)))
        return state if rival.name else state.tell(scores.Notice.HOW_TO_NAME)

    def _is_unknown_number(self, ledger: Ledger) -> bool:
        return str(self.which).isdecimal() and ledger.find(str(self.which)) is None


class FindToRename(scores.Work, frozen=True):
    which: int | str | None
    name: str | None

    def then(self, state: State, kept: LedgerKept) -> State:
        ledger, name = kept.after, self.name
        rival = ledger.find(ledger.current if self.which is None else self.which)
        # In "Tom to Tim", whatever the language, one word stands between the two names.
        words = str(self.which).split()
        for at in range(1, len(words) - 1):
            if rival is None and (rival := ledger.find(" ".join(words[:at]))):
                name = " ".join(words[at + 1 :])
        if rival is None and self.which is not None:
            return state.tell(Notice.NO_SUCH_RIVAL)
        return _name(state, rival.number if rival else 0, name)


class FindToRemove(scores.Work, frozen=True):
    which: int | str

    def then(self, state: State, kept: LedgerKept) -> State:
        rival, live = kept.after.find(self.which), state.company.live
        if rival and live and live.rival and live.rival.number == rival.number:
            return state.tell(Notice.STILL_PLAYING)
        return state.ask(ConfirmRemoveRival(rival)) if rival else state.tell(Notice.NO_SUCH_RIVAL)


class Remove(scores.Work, frozen=True):
    rival: Rival

    def apply(self, ledger: Ledger) -> Ledger:
        """Another window may have given the number to someone else since the question."""
        return ledger.without(self.rival) if self.rival in ledger.rivals else ledger

    def then(self, state: State, kept: LedgerKept) -> State:
        gone = self.rival in kept.before.rivals
        return state.tell(Removed(self.rival) if gone else Notice.NO_SUCH_RIVAL)


class ConfirmRemoveRival(Question, frozen=True):
    rival: Rival

    def yes(self, state: State) -> State:
        return state.do(Remove(self.rival))


routes = Routes()
_TOPIC, _WHERE = Topic.PLAYERS, Stage.AT_THE_BOARD


@routes.command("rivals", _TOPIC, _WHERE, Cost.FREE)
def list_rivals(state: State) -> State:
    return state.do(ReadRivals())


@routes.command("rival", _TOPIC, _WHERE, Cost.UNDOABLE)
def choose(state: State, which: WhichRival) -> State:
    return state.do(Choose(which))


@routes.command("new_rival", _TOPIC, _WHERE, Cost.UNDOABLE)
def add(state: State, text: str | None = None) -> State:
    return _name(state, 0, text)


@routes.command("that_was_rival", _TOPIC, _WHERE, Cost.UNDOABLE, asks=("which",))
def move(state: State, which: WhichRival | None = None) -> State:
    if isinstance(which, str) and not is_fit(which):
        return state.tell(naming.Notice.BAD_NAME)
    return state.do(Move(which))


@routes.command("rename_rival", _TOPIC, _WHERE, Cost.UNDOABLE, asks=("which",))
def rename(state: State, which: WhichRival | None = None, text: str | None = None) -> State:
    return state.do(FindToRename(which, text))


@routes.command("remove_rival", _TOPIC, _WHERE, Cost.LASTING)
def remove(state: State, which: WhichRival) -> State:
    return state.do(FindToRemove(which))


def _name(state: State, number: int, name: str | None) -> State:
    if name is None:
        spelling = SpellingName(state.board.interrupted(), NameFor.RIVAL, rival=number)
        return state.enter(spelling).tell(naming.Notice.SPELL_A_NAME)
    if not is_fit(name):
        return state.tell(naming.Notice.BAD_NAME)
    return state.do(scores.NameRival(number, name.strip()))
