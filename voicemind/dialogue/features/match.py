"""Two players, who take turns to set the code and to break it."""

from dataclasses import replace

from voicemind.dialogue.effects import Finish
from voicemind.dialogue.events.play import MatchScore, TurnStarted
from voicemind.dialogue.features import games
from voicemind.dialogue.intents import SimpleIntent
from voicemind.dialogue.notices import Notice
from voicemind.dialogue.records import Match
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.session import Session

routes = Routes()


@routes.on(SimpleIntent.TWO_PLAYERS)
def two_players(session: Session) -> None:
    rules, match = session.game.rules, games.match_of(session.game)
    if match and session.game.over:
        games.want_secret(session, rules, match)
    else:
        games.leave_then(session, lambda: begin(session))


def begin(session: Session) -> None:
    session.tell(Notice.OVERHEARD)
    games.want_secret(session, games.own_rules(session), Match())


def start_turn(session: Session, secret: str) -> None:
    assert session.secret_wanted
    match = session.secret_wanted.match
    assert match
    last_turn = session.game.key if match.costs else None
    play = games.deal(session.rules, session.settings, session.chance, secret)
    games.switch_to(session, replace(play, match=match))
    if last_turn:
        session.do(Finish(last_turn))
    session.tell(TurnStarted(breaker=3 - match.setter))
    games.tell_turn(session)


@routes.on(SimpleIntent.MATCH_SCORE, Manner.ASIDE)
def match_score(session: Session) -> None:
    match = games.match_of(session.game)
    session.tell(MatchScore(match.points) if match else Notice.NO_MATCH)


@routes.on(SimpleIntent.ONE_PLAYER)
def one_player(session: Session) -> None:
    was_setting = session.secret_wanted is not None
    games.clear_desk(session)
    if match := games.match_of(session.game):
        session.tell(MatchScore(match.points))
        games.end_match(session)
    elif was_setting:
        games.introduce(session)
    else:
        session.tell(Notice.NO_MATCH)
