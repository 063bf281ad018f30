"""Scoring a whole, legal guess: the one place where an attempt is spent."""

from dataclasses import replace

from voicemind.core.claims import Claim
from voicemind.core.game import Game
from voicemind.dialogue.events.play import Ending, GuessWarning, Scored
from voicemind.dialogue.features import ears, games, practice
from voicemind.dialogue.records import Play
from voicemind.dialogue.session import Session
from voicemind.settings import Randomness


def submit(session: Session, code: str) -> None:
    """Score the guess, after one warning if it looks like a slip."""
    session.desk.draft = ""
    slip = _slip(session.play, code)
    if slip is None or code == session.desk.warned_of:
        _score(session, code)
    else:
        session.desk.warned_of = code
        session.ask(GuessWarning(code, slip), lambda: _score(session, code))


def _slip(play: Play, code: str) -> int | Claim | None:
    if code in play.game.guesses:
        return play.game.guesses.index(code) + 1
    return next((note for note in play.notes if not note.holds(code)), None)


def _score(session: Session, code: str) -> None:
    play = session.play
    if play.ranked and not play.rows and session.settings.randomness is Randomness.RANDOM_ORG:
        # Nothing is known of the secret yet, and by now the service's numbers may have come.
        play = replace(play, game=Game(play.rules, play.rules.draw(session.chance.below)))
    running = play.clock and replace(play.clock, paused=False)
    play = replace(play, game=play.game.play(code), clock=running)
    desk = session.desk
    desk.draft, desk.warned_of, desk.row, desk.position, desk.hint_rung = "", "", None, 0, 0
    session.ears.failures_in_a_row = 0
    scored = Scored(play.rows[-1], len(play.rows), explain=session.practice is not None)
    if session.practice and session.practice.examples_left:
        practice.explain(session, play)
    elif play.over:
        games.settle(session, play)
        session.tell(scored)
        games.tell_end(session, Ending.OUT_OF_ATTEMPTS)
    else:
        games.update(session, play)
        session.tell(scored)
        ears.offer_model_if_needed(session)
