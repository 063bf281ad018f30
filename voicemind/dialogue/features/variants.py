"""Choosing what to play, and when to stop."""

from dataclasses import asdict

from voicemind.core.rules import PRESETS, RulesError
from voicemind.dialogue.effects import Act
from voicemind.dialogue.events.play import AttemptsLeft, Ending, RulesRefused, TimeLeft
from voicemind.dialogue.features import games
from voicemind.dialogue.inputs import Source
from voicemind.dialogue.intents import ChangeRules, SimpleIntent
from voicemind.dialogue.notices import Notice
from voicemind.dialogue.records import Play
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.session import Session

routes = Routes()
routes.tells({SimpleIntent.RULES: Notice.RULES, SimpleIntent.GAMES: Notice.GAMES})


@routes.on(SimpleIntent.ATTEMPTS_LEFT, Manner.ASIDE)
def attempts_left(session: Session) -> None:
    game = session.game
    session.tell(AttemptsLeft(game.rules.attempts - len(game.rows)))
    if isinstance(game, Play) and game.clock and not game.over:
        session.tell(TimeLeft(round(game.clock.seconds_left)))


@routes.on(SimpleIntent.GIVE_UP, Manner.CAREFUL)
def give_up(session: Session) -> None:
    session.ask(Notice.ASK_GIVE_UP, lambda: games.concede(session, Ending.GAVE_UP))


@routes.on(SimpleIntent.NEW_GAME, Manner.CAREFUL)
def new_game(session: Session) -> None:
    games.leave_then(session, lambda: games.start(session, games.own_rules(session)))


@routes.on(ChangeRules)
def change_rules(session: Session, change: ChangeRules) -> None:
    base = PRESETS[change.preset] if change.preset else games.own_rules(session)
    changes = {name: value for name, value in asdict(change).items() if value is not None}
    changes.pop("preset", None)
    try:
        rules = base.overlaid(**changes)
    except RulesError as error:
        session.tell(RulesRefused(error.limit))
    else:
        games.leave_then(session, lambda: games.start(session, rules))


@routes.on(SimpleIntent.QUIT, Manner.CAREFUL)
def quit_game(session: Session) -> None:
    if session.source is Source.TYPED:
        leave(session)
    else:
        session.ask(Notice.ASK_QUIT, lambda: leave(session))


def leave(session: Session) -> None:
    kept = games.worth_keeping(session.game) and not session.practice
    games.keep_clock(session)
    session.question = None
    session.tell(Notice.GOODBYE_KEPT if kept else Notice.GOODBYE)
    session.do(Act.LEAVE)
