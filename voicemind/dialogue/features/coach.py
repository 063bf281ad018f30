"""The coach. It works from the feedback so far, and is never given the secret."""

from collections.abc import Callable
from dataclasses import replace

from voicemind.core.claims import Claim
from voicemind.core.scoring import score
from voicemind.dialogue.effects import Problem, Think
from voicemind.dialogue.events.board import (
    CodesLeft,
    CouldBe,
    CouldNotBe,
    Hinted,
    Narrowed,
    NoteRefuted,
    NotesRead,
    Reviewed,
    Suggested,
)
from voicemind.dialogue.events.play import Refused
from voicemind.dialogue.features import drafts, games
from voicemind.dialogue.inputs import Solution
from voicemind.dialogue.intents import CouldItBe, SimpleIntent
from voicemind.dialogue.notices import Notice
from voicemind.dialogue.records import Play
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.session import Session
from voicemind.solver.results import Fact, Move

_LADDER = (Problem.GENTLE_HINT, Problem.STRONG_HINT, Problem.SUGGESTION)

routes = Routes()


@routes.on(CouldItBe, Manner.CAREFUL)
def could_it_be(session: Session, intent: CouldItBe) -> None:
    code = intent.code
    if flaw := session.rules.flaw(code):
        session.tell(Refused(code, flaw))
        return
    for number, row in enumerate(session.game.rows, 1):
        if not row.allows(code):
            session.tell(CouldNotBe(code, number, score(code, row.guess), row.feedback))
            return
    drafts.offer(session, code, CouldBe(code))


@routes.on(SimpleIntent.HOW_MANY, Manner.ASIDE)
def how_many(session: Session) -> None:
    def tell(count: Solution) -> None:
        assert isinstance(count, int)
        session.tell(CodesLeft(count))

    _think(session, Problem.COUNT, tell)


@routes.on(SimpleIntent.HINT)
def hint(session: Session) -> None:
    """Each hint on the same rows goes one rung up. With no new fact, it is a guess at once."""
    rung = session.desk.hint_rung
    if rung == len(_LADDER):
        drafts.offer(session, session.desk.suggestion, Suggested(session.desk.suggestion))
        return

    def tell(found: Solution) -> None:
        play = replace(session.play, hints=session.play.hints + 1)
        if isinstance(found, Fact):
            session.desk.hint_rung = rung + 1
            games.update(session, replace(play, hinted=(*play.hinted, found.claim)))
            session.tell(Hinted(found))
        else:
            assert isinstance(found, Move)
            session.desk.hint_rung, session.desk.suggestion = len(_LADDER), found.guess
            games.update(session, play)
            drafts.offer(session, found.guess, Suggested(found.guess))

    # A wrong note is not knowledge, but then no true fact is the same as it either.
    _think(session, _LADDER[rung], tell, (*session.play.notes, *session.play.hinted))


@routes.on(SimpleIntent.CHECK_NOTES, Manner.ASIDE)
def check_notes(session: Session) -> None:
    def tell(found: Solution) -> None:
        refuted = isinstance(found, Fact) and NoteRefuted(found.claim, found.rows)
        session.tell(refuted or Notice.NOTES_HOLD)

    if isinstance(session.game, Play) and session.game.notes:
        _think(session, Problem.REFUTE, tell, session.game.notes)
    else:
        session.tell(NotesRead(()))


@routes.on(SimpleIntent.REVIEW, Manner.ASIDE)
def review(session: Session) -> None:
    def tell(counts: Solution) -> None:
        assert isinstance(counts, tuple)
        rows = range(1, len(counts))
        best = max(rows, key=lambda row: counts[row - 1] / max(counts[row], 1))
        session.tell(Reviewed(counts, best, counts.index(1) if 1 in counts else None))
        steps = [Narrowed(n, row.guess, counts[n]) for n, row in enumerate(session.game.rows, 1)]
        session.more = lambda: session.tell(*steps)

    if session.game.rows:
        _think(session, Problem.NARROWING, tell)
    else:
        session.tell(Notice.NO_ROWS)


def _think(
    session: Session,
    problem: Problem,
    then: Callable[[Solution], None],
    claims: tuple[Claim, ...] = (),
) -> None:
    session.think(Think(problem, session.rules, session.game.rows, claims), then)
