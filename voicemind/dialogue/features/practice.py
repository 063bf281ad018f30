"""The practice game: examples against a known code, then one small puzzle."""

from voicemind.core.game import Game
from voicemind.core.rules import Rules
from voicemind.dialogue.events.play import Explained, TryThis
from voicemind.dialogue.features import games
from voicemind.dialogue.intents import SimpleIntent
from voicemind.dialogue.notices import Notice
from voicemind.dialogue.records import Play
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.session import Practice, Session

_LESSON = Game(Rules(length=3, symbols=6, lowest=1), secret="123")
_EXAMPLES = ("145", "356", "132")
_PUZZLE = Rules(length=2, symbols=4, attempts=6, repeats=False, lowest=1)

routes = Routes()


@routes.on(SimpleIntent.PRACTICE)
def begin(session: Session) -> None:
    set_aside = session.practice.set_aside if session.practice else session.game
    session.practice = Practice(set_aside, _EXAMPLES)
    _deal(session, _LESSON)
    session.tell(Notice.PRACTICE_OPENS, TryThis(_EXAMPLES[0]))


def explain(session: Session, play: Play) -> None:
    """Any guess will do as an example, the suggested one or not."""
    practice = session.practice
    assert practice
    session.game = play
    session.tell(Explained(_LESSON.secret, play.game.guesses[-1]))
    practice.examples_left = () if play.over else practice.examples_left[1:]
    if practice.examples_left:
        session.tell(TryThis(practice.examples_left[0]))
    else:
        _deal(session, Game(_PUZZLE, _PUZZLE.draw(session.chance.below)))
        session.tell(Notice.PRACTICE_PUZZLE, Notice.YOUR_TURN)


def _deal(session: Session, game: Game) -> None:
    games.clear_desk(session)
    session.game = Play(session.chance.new_key(), game, ranked=False)
