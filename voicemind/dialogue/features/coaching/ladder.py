"""A fact told a rung at a time: where to look, then a question, then the fact itself."""

from dataclasses import replace
from enum import auto

from voicemind.core.claims import Contains, Copies, Placed
from voicemind.core.scoring import Row
from voicemind.dialogue.activities import Reasoning
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.dispatch import carry_out
from voicemind.dialogue.effects import FindSlips
from voicemind.dialogue.events import Asking, FixedEvent, Report
from voicemind.dialogue.features.play import games
from voicemind.dialogue.intents import Do, Intent
from voicemind.dialogue.questions import NextPart, Question
from voicemind.dialogue.records import Hint
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State
from voicemind.solver.results import Deduction, Explanation

BEFORE_QUESTION, BEFORE_FACT = 2, 1
_PLACING = ("place", "unplace")


class Notice(FixedEvent):
    RIGHT = auto()
    NOT_QUITE = auto()
    ASK_WHY = auto()


class LookAt(Report, frozen=True):
    rows: tuple[int, ...]
    board: tuple[Row, ...]


class FactTold(Report, frozen=True):
    claims: tuple[Deduction, ...]


class NextRung(NextPart, frozen=True):
    first_hint: bool

    def yes(self, state: State) -> State:
        return climb(state)


class Quiz(Question, frozen=True):
    """It asks whether the digit is there, whichever way the claim goes."""

    kind = Asking.OFFER
    claim: Deduction

    @property
    def is_yes(self) -> bool:
        return self.claim.least > 0 if isinstance(self.claim, Copies) else self.claim.present

    def answer_in(self, intent: Intent) -> bool | None:
        """At any other time, "5 is out" would make a note."""
        match self.claim:
            case Contains(digit):
                said = {Do("rule_in", digits=digit): True, Do("rule_out", digits=digit): False}
            case Placed(at, digit):
                said = {Do(name, digit=digit, position=at): name == "place" for name in _PLACING}
            case Copies():
                said = {}
        return said.get(intent) if isinstance(intent, Do) else None

    def yes(self, state: State) -> State:
        return _mark(state, self.claim, self.is_yes)

    def no(self, state: State) -> State:
        return _mark(state, self.claim, not self.is_yes)


routes = Routes()


def keep(
    state: State, told: Hint, explanation: Explanation | None, rungs_left: int, cost: int = 0
) -> State:
    """Store all of a hint with the game, however much of it has been said."""
    play = replace(state.play, hints=state.play.hints + cost)
    hinted, log = tuple(dict.fromkeys((*play.hinted, *told.claims))), (*play.hint_log, told)
    state = state.put(replace(state.scratch, why=Reasoning(told, explanation)))
    return games.store(state, replace(play, hinted=hinted, hint_log=log, rungs_left=rungs_left))


def begin(state: State, found: Explanation) -> State:
    """The first rung. A fact that follows from earlier hints has no rows to look at."""
    if not found.rows:
        return climb(state)
    return state.tell(LookAt(found.rows, found.board)).ask(NextRung(state.play.hints == 1))


def climb(state: State) -> State:
    if state.play.rungs_left == BEFORE_QUESTION:
        return ask(games.store(state, replace(state.play, rungs_left=BEFORE_FACT)))
    is_first = sum(bool(each.claims) for each in state.play.hint_log) == 1
    return _tell_fact(state).tell(*[Notice.ASK_WHY] * is_first)


def ask(state: State) -> State:
    return state.ask(Quiz(state.play.hint_log[-1].claims[0]))


def finish(state: State) -> State:
    """The fact is out, so no rung is left to tell."""
    if isinstance(state.question, Quiz | NextRung):
        state = state.with_question(None)
    play = state.play
    return games.store(state, replace(play, rungs_left=0)) if play.rungs_left else state


@routes.command(
    "not_sure",
    Topic.COACH,
    Stage.TALKING,
    Cost.FREE,
    offered=lambda s: isinstance(s.question, Quiz),
)
def not_sure(state: State) -> State:
    is_quizzed = isinstance(state.question, Quiz | NextRung)
    return climb(state) if is_quizzed else carry_out(state, Do("what_now"))


def _mark(state: State, claim: Deduction, right: bool) -> State:
    if right:
        return _tell_fact(state, Notice.RIGHT)
    state = state.do(FindSlips(state.rules, state.play.rows, denied=claim))
    return _tell_fact(state, Notice.NOT_QUITE).tell(*[Notice.ASK_WHY] * (not state.settings.brief))


def _tell_fact(state: State, *first: Notice) -> State:
    told = state.play.hint_log[-1]
    if state.scratch.why.about != told:
        state = state.put(replace(state.scratch, why=Reasoning(told)))
    return finish(state).tell(*first, FactTold(told.claims))
