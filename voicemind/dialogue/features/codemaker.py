"""The player makes the code and the computer breaks it, scored by the game or by the player."""

from dataclasses import replace

from voicemind.core.scoring import Feedback, Row, score
from voicemind.dialogue.effects import Finish, Problem, Think
from voicemind.dialogue.events.board import (
    ComputerFinished,
    ComputerGuessed,
    RowRead,
    ScoreRefused,
    ScoresConflict,
    ScoreTaken,
    StrategyChosen,
    WrongScore,
)
from voicemind.dialogue.events.play import Refused
from voicemind.dialogue.features import games, review
from voicemind.dialogue.inputs import Conflict, Solution
from voicemind.dialogue.intents import GiveScore, RevealCode, SimpleIntent, UseStrategy
from voicemind.dialogue.notices import Notice
from voicemind.dialogue.records import Codemaking
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.session import Asking, SecretWanted, Session
from voicemind.solver.results import Move

routes = Routes()
routes.tells({SimpleIntent.STRATEGIES: Notice.STRATEGIES})


@routes.on(SimpleIntent.WATCH)
def watch(session: Session) -> None:
    def ask_for_code() -> None:
        games.clear_desk(session)
        session.secret_wanted = SecretWanted(games.own_rules(session))
        session.tell(Notice.GIVE_ME_A_CODE)

    games.leave_then(session, ask_for_code)


@routes.on(SimpleIntent.KEEP_SCORE)
def keep_score(session: Session) -> None:
    games.leave_then(session, lambda: start(session, None))


def start(session: Session, secret: str | None) -> None:
    rules = games.own_rules(session)
    games.switch_to(session, Codemaking(session.chance.new_key(), rules, session.strategy, secret))
    session.tell(StrategyChosen(session.strategy) if secret else Notice.THINK_OF_A_CODE)
    next_move(session)


@routes.on(UseStrategy)
def use_strategy(session: Session, intent: UseStrategy) -> None:
    session.strategy = intent.strategy
    if isinstance(session.game, Codemaking) and not session.game.over:
        games.update(session, replace(session.game, strategy=intent.strategy))
    session.tell(StrategyChosen(intent.strategy))


@routes.on(SimpleIntent.NEXT_MOVE, Manner.CAREFUL)
def next_move(session: Session) -> None:
    game = _game(session)
    if game.pending:
        session.tell(ComputerGuessed(game.pending))
    else:
        task = Think(Problem.MOVE, game.rules, game.rows, strategy=game.strategy)
        session.think(task, lambda found: _make_move(session, found))


@routes.on(GiveScore)
def give_score(session: Session, intent: GiveScore) -> None:
    game = _game(session)
    number = len(game.rows) + 1 if intent.row is None else intent.row
    if number == len(game.rows) + 1 and game.pending:
        guess = game.pending
    elif intent.row is None:
        next_move(session)  # No guess waits, so this says what does.
        return
    elif old := review.row_numbered(session, number):
        guess = old.guess
    else:
        return
    row = Row(guess, intent.feedback)
    rows = (*game.rows[: number - 1], row, *game.rows[number:])

    def take(count: Solution) -> None:
        if not count:
            session.tell(ScoreRefused(row))
            return
        _set_rows(session, rows)
        session.tell(RowRead(number, row) if intent.row else ScoreTaken(row.feedback))
        _go_on(session)

    # A score is possible just when some code would give it.
    if sum(row.feedback) > game.rules.length:
        take(0)
    else:
        session.think(Think(Problem.COUNT, game.rules, (row,)), take)


@routes.on(SimpleIntent.CORRECT)
def correct(session: Session) -> None:
    give_score(session, GiveScore(Feedback(session.rules.length, 0)))


@routes.on(RevealCode)
def reveal(session: Session, intent: RevealCode) -> None:
    if flaw := session.rules.flaw(intent.code):
        session.tell(Refused(intent.code, flaw))
        return
    given = _game(session).rows
    right = tuple(Row(row.guess, score(intent.code, row.guess)) for row in given)
    if given == right:
        session.tell(Notice.EVERY_SCORE_RIGHT)
        next_move(session)
        return

    def mend() -> None:
        _set_rows(session, right)
        _go_on(session)

    for number, (row, mended) in enumerate(zip(given, right, strict=True), 1):
        if row != mended:
            session.tell(WrongScore(number, row, mended.feedback))
    session.ask(Notice.ASK_MEND, mend, kind=Asking.STANDING)


def _game(session: Session) -> Codemaking:
    assert isinstance(session.game, Codemaking)
    return session.game


def _make_move(session: Session, found: Solution) -> None:
    if isinstance(found, Conflict):
        session.tell(ScoresConflict(found.rows))
        return
    assert isinstance(found, Move)
    game = _game(session)
    if found.sampled and not session.desk.told_of_sampling:
        session.desk.told_of_sampling = True
        session.tell(Notice.SAMPLING)
    if game.secret is None:
        games.update(session, replace(game, pending=found.guess))
        session.tell(ComputerGuessed(found.guess))
        return
    feedback = score(game.secret, found.guess)
    _set_rows(session, (*game.rows, Row(found.guess, feedback)))
    session.tell(ComputerGuessed(found.guess, feedback))
    if session.game.over:
        _finish(session)
    else:
        session.ask(Notice.ASK_GO_ON, lambda: next_move(session), kind=Asking.OFFER)


def _set_rows(session: Session, rows: tuple[Row, ...]) -> None:
    """A mended score may make an earlier row the winning one, and then the game ends there."""
    wins = (n for n, row in enumerate(rows, 1) if row.feedback.well_placed == len(row.guess))
    session.desk.row = None
    games.update(session, replace(_game(session), rows=rows[: next(wins, None)], pending=None))


def _go_on(session: Session) -> None:
    if session.game.over:
        _finish(session)
    else:
        next_move(session)


def _finish(session: Session) -> None:
    game = _game(session)
    session.do(Finish(game.key))
    session.tell(ComputerFinished(game.won, len(game.rows)))
    again = keep_score if game.secret is None else watch
    games.offer_another(session, lambda: again(session))
