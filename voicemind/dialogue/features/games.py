"""Starting, keeping, resuming and ending games, of whatever kind."""

from dataclasses import replace

from voicemind.core.difficulty import points, seconds_allowed
from voicemind.core.game import Game
from voicemind.core.rules import Rules, preset_name
from voicemind.dialogue.effects import Finish, Keep
from voicemind.dialogue.events.board import ComputerGuessed
from voicemind.dialogue.events.play import (
    AskSecret,
    Ending,
    GameResumed,
    GameStarted,
    Lost,
    MatchScore,
    TimeLeft,
    Won,
)
from voicemind.dialogue.notices import Notice
from voicemind.dialogue.records import Clock, Codemaking, Match, Play, Result, Saved
from voicemind.dialogue.session import Action, Asking, Chance, Desk, SecretWanted, Session
from voicemind.settings import Settings


def deal(rules: Rules, settings: Settings, chance: Chance, secret: str | None = None) -> Play:
    """A fresh game. One whose secret a person chose is not ranked."""
    game = Game(rules, secret or rules.draw(chance.below))
    clock = full_clock(rules, settings) if settings.clock else None
    return Play(chance.new_key(), game, clock=clock, ranked=secret is None)


def full_clock(rules: Rules, settings: Settings) -> Clock:
    return Clock(seconds_allowed(rules) * settings.clock_stretch)


def match_of(saved: Saved) -> Match | None:
    return saved.match if isinstance(saved, Play) else None


def own_rules(session: Session) -> Rules:
    """The rules that the player chose, which a practice game does not replace."""
    return (session.practice.set_aside if session.practice else session.game).rules


def worth_keeping(saved: Saved) -> bool:
    begun = bool(saved.rows) or (isinstance(saved, Play) and bool(saved.notes or saved.hints))
    return match_of(saved) is not None or (begun and not saved.over)


def update(session: Session, saved: Saved) -> None:
    """Store a change to the game. It comes before the telling, so nothing announced is lost."""
    if saved.rows != session.game.rows:
        session.stop_thinking()
    session.game = saved
    if not session.practice:
        session.do(Keep(saved))


def keep_clock(session: Session) -> None:
    """Store the clock, which runs between moves, before the game is left."""
    if isinstance(session.game, Play) and session.game.clock and not session.game.over:
        update(session, session.game)


def clear_desk(session: Session) -> None:
    session.stop_thinking()
    session.desk = Desk()
    session.secret_wanted = session.more = None


def switch_to(session: Session, saved: Saved) -> None:
    """Take up another game. The one that is left stays among the saves, if it was begun."""
    left = session.practice.set_aside if session.practice else session.game
    session.practice = None
    if left.key != saved.key and not worth_keeping(left):
        session.do(Finish(left.key))
    clear_desk(session)
    update(session, saved)


def leave_then(session: Session, action: Action) -> None:
    if worth_keeping(session.game) and not session.practice:
        session.ask(Notice.ASK_LEAVE_GAME, action)
    else:
        action()


def start(session: Session, rules: Rules) -> None:
    same = isinstance(session.game, Play) and rules == session.game.rules and not session.practice
    switch_to(session, deal(rules, session.settings, session.chance))
    session.tell(GameStarted(same_rules=same))
    tell_turn(session)


def introduce(session: Session) -> None:
    """Say where the game in hand stands, be it fresh or taken up again."""
    game = session.game
    if game.over:
        _after_the_end(session)
        return
    fresh = isinstance(game, Play) and not game.rows
    session.tell(GameStarted(same_rules=False) if fresh else GameResumed(game.rows))
    if isinstance(game, Codemaking):
        session.strategy = game.strategy
        if game.pending:
            session.tell(ComputerGuessed(game.pending))
            return
        session.tell(Notice.ASK_GO_ON)
    else:
        tell_turn(session)


def tell_turn(session: Session) -> None:
    if clock := session.play.clock:
        session.tell(TimeLeft(round(clock.seconds_left)))
    session.tell(Notice.YOUR_TURN)


def settle(session: Session, play: Play) -> None:
    """Store a game that has just ended. A match stays unfinished, for its next turn."""
    clear_desk(session)
    game = play.game
    if play.match:
        cost = len(game.guesses) if game.won else game.rules.attempts + 1
        update(session, replace(play, match=Match((*play.match.costs, cost))))
        return
    session.game = play
    result = Result(
        play.key,
        preset_name(game.rules),
        game.won,
        len(game.guesses),
        play.hints,
        points(game, play.hints),
    )
    session.do(Finish(play.key, result if play.ranked else None))


def tell_end(session: Session, ending: Ending) -> None:
    play = session.play
    if play.game.won:
        earned = points(play.game, play.hints) if play.ranked else None
        session.tell(Won(play.game.secret, len(play.rows), earned))
    else:
        session.tell(Lost(play.game.secret, ending))
    if session.practice:
        end_practice(session)
    else:
        _after_the_end(session)


def concede(session: Session, ending: Ending) -> None:
    settle(session, replace(session.play, conceded=True))
    tell_end(session, ending)


def end_practice(session: Session) -> None:
    assert session.practice
    session.game, session.practice = session.practice.set_aside, None
    clear_desk(session)
    session.tell(Notice.PRACTICE_ENDS)
    introduce(session)


def want_secret(session: Session, rules: Rules, match: Match) -> None:
    clear_desk(session)
    session.secret_wanted = SecretWanted(rules, match)
    session.tell(AskSecret(match.setter))


def end_match(session: Session) -> None:
    """Stop keeping score. What is left is an ordinary game, finished or not."""
    update(session, replace(session.play, match=None))
    if session.game.over:
        session.do(Finish(session.game.key))
    session.tell(Notice.MATCH_OVER, Notice.YOUR_TURN)


def _after_the_end(session: Session) -> None:
    rules = session.game.rules
    if match := match_of(session.game):
        session.tell(MatchScore(match.points))
        session.ask(
            Notice.ASK_SWAP,
            lambda: want_secret(session, rules, match),
            lambda: end_match(session),
            Asking.STANDING,
        )
    else:
        offer_another(session, lambda: start(session, rules))


def offer_another(session: Session, again: Action) -> None:
    session.ask(
        Notice.ASK_ANOTHER, again, lambda: session.tell(Notice.YOUR_TURN), kind=Asking.OFFER
    )
