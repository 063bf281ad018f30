"""What the game can ask of the solver, each with its answer. A request never holds the secret."""

from msgspec import Struct

from voicemind.core.claims import Statement
from voicemind.core.ideas import Idea
from voicemind.core.rules import Rules
from voicemind.core.scoring import Row
from voicemind.solver.results import (
    Deduction,
    Explanation,
    Finding,
    Judgement,
    Move,
    Opponent,
    Puzzle,
    PuzzleLevel,
    Remark,
    Review,
    StrategyName,
    Suggestion,
    Summary,
)

Ideas = frozenset[Idea] | None  # On the journey, the coach keeps to those that have been taught.


class _Request(Struct, frozen=True):
    rules: Rules
    rows: tuple[Row, ...]


class CountCodes(_Request, frozen=True):
    pass


class CodesCounted(Struct, frozen=True):
    count: int


class TraceNarrowing(_Request, frozen=True):
    pass


class NarrowingTraced(Struct, frozen=True):
    counts: tuple[int, ...]  # The codes possible before any row, then after each.


class _Coaching(_Request, frozen=True):
    hinted: tuple[Statement, ...]  # What hints and paid answers have told, which is true.
    notes: tuple[Statement, ...]  # They may be wrong.


class Summarise(_Coaching, frozen=True):
    pass


class Summarised(Struct, frozen=True):
    summary: Summary
    more: Explanation | None = None  # A further fact that the rows prove, to offer as a hint.


class IsThere(Struct, frozen=True):
    digit: str


class WhereCan(Struct, frozen=True):
    digit: str


class WhatCould(Struct, frozen=True):
    position: int


class WhichOnes(Struct, frozen=True):
    pass


Query = IsThere | WhereCan | WhatCould | WhichOnes


class Ask(_Coaching, frozen=True):
    query: Query  # Its digit or position is one that the rules have.


class Replied(Struct, frozen=True):
    finding: Finding
    so_far: Finding  # As much of it as the player already knows.
    free: bool  # It needed no new reasoning.
    learned: tuple[Deduction, ...] = ()


class Recap(_Coaching, frozen=True):
    pass


class Recapped(Struct, frozen=True):
    summary: Summary
    more: Explanation | None
    count: int


class FindHint(_Coaching, frozen=True):
    ideas: Ideas = None
    walking: bool = False  # The whole way is being told, so no fact is too slight.


class Suggest(_Request, frozen=True):
    guess: str | None = None  # A guess to describe. With none, the best is found.
    ideas: Ideas = None


class HintFound(Struct, frozen=True):
    hint: Explanation | Suggestion  # A guess, where one was asked for or no new fact is certain.


class Explain(_Request, frozen=True):
    hinted: tuple[Statement, ...]  # Those told before these claims were.
    claims: tuple[Deduction, ...]  # They are certain from the rows.
    ideas: Ideas = None


class Explained(Struct, frozen=True):
    explanation: Explanation


class ReviewGame(_Request, frozen=True):
    over: bool
    given: int = 0  # A puzzle's own rows. The player has made at least one more.


class GameReviewed(Struct, frozen=True):
    review: Review


class MakePuzzle(_Request, frozen=True):
    """Each level has its own board. The rules say only whether it is in colours."""

    level: PuzzleLevel
    seed: int | None = None


class PuzzleMade(Struct, frozen=True):
    puzzle: Puzzle


class CheckNotes(_Request, frozen=True):
    notes: tuple[Statement, ...]


class NotesChecked(Struct, frozen=True):
    wrong: Statement | None  # The first note that cannot hold.
    rows: tuple[int, ...] = ()  # The rows that show it, or none if the rules do.
    fit_together: bool = True  # With no wrong note, whether one code fits all the notes.


class ChooseMove(_Request, frozen=True):
    strategy: StrategyName


class MoveChosen(Struct, frozen=True):
    move: Move | None
    conflict: tuple[int, ...] = ()  # With no move, the rows (from one) that no code fits.


class CheckScore(_Request, frozen=True):
    number: int  # The row that the player has just scored.
    ends_game: bool  # If so, conflicts are sought now, as no later move would find them.


class ScoreChecked(Struct, frozen=True):
    request: CheckScore
    possible: bool  # Some code would give that row its score.
    conflict: tuple[int, ...] = ()


class RemarkOnRow(_Request, frozen=True):
    pass


class JudgeRow(_Request, frozen=True):
    pass


class MoveFor(_Request, frozen=True):
    """The rows are the opponent's own."""

    opponent: Opponent


class OpponentMoved(Struct, frozen=True):
    guess: str


class Dodge(_Request, frozen=True):
    guess: str


class Dodged(Struct, frozen=True):
    guess: str
    secret: str  # It fits the rows, and its score for the guess leaves the most codes.


_Advice = Summarise | Recap | Ask | FindHint | Suggest | Explain
CoachRequest = _Advice | ReviewGame | MakePuzzle | CheckNotes
_Advised = Summarised | Recapped | Replied | HintFound | Explained
CoachAnswer = _Advised | GameReviewed | PuzzleMade | NotesChecked
_AfterRow = RemarkOnRow | JudgeRow | MoveFor | Dodge
SolverRequest = CoachRequest | CountCodes | TraceNarrowing | ChooseMove | CheckScore | _AfterRow
_AboutRow = Remark | Judgement | OpponentMoved | Dodged
Answer = CoachAnswer | CodesCounted | NarrowingTraced | MoveChosen | ScoreChecked | _AboutRow
