"""Playing against time. The clock counts only the time in which it is the player's move."""

from dataclasses import replace

from voicemind.core.difficulty import seconds_allowed
from voicemind.dialogue.events.play import Ending, TimeLeft
from voicemind.dialogue.features import games
from voicemind.dialogue.intents import SimpleIntent
from voicemind.dialogue.notices import Notice
from voicemind.dialogue.records import LONGEST_CLOCK, Clock
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.session import Asking, Session
from voicemind.dialogue.situation import Stage

WARNINGS = (20, 60)
_KEEP_EVERY_SECONDS = 5

routes = Routes()


@routes.on(SimpleIntent.TIME_LEFT, Manner.ASIDE)
def time_left(session: Session) -> None:
    if clock := _clock(session):
        session.tell(TimeLeft(round(clock.seconds_left)))
        if clock.paused:
            session.tell(Notice.CLOCK_PAUSED)


@routes.on(SimpleIntent.PAUSE, Manner.CAREFUL)
def pause(session: Session) -> None:
    if clock := _clock(session):
        _set(session, replace(clock, paused=True))
        session.tell(Notice.CLOCK_PAUSED)


@routes.on(SimpleIntent.RESUME, Manner.CAREFUL)
def resume(session: Session) -> None:
    if clock := _clock(session):
        _set(session, replace(clock, paused=False))
        time_left(session)


@routes.on(SimpleIntent.MORE_TIME, Manner.CAREFUL)
def more_time(session: Session) -> None:
    if clock := _clock(session):
        seconds = min(clock.seconds_left + seconds_allowed(session.rules), LONGEST_CLOCK)
        _set(session, replace(clock, seconds_left=seconds))
        time_left(session)


def tick(session: Session, seconds: float) -> None:
    if session.stage is not Stage.PLAYING or session.ears.asleep or session.trial:
        return
    clock = session.play.clock
    if not clock or clock.paused:
        return
    before, after = clock.seconds_left, max(clock.seconds_left - seconds, 0)
    session.game = replace(session.play, clock=Clock(after))
    if not after:
        games.concede(session, Ending.OUT_OF_TIME)
        return
    if before // _KEEP_EVERY_SECONDS != after // _KEEP_EVERY_SECONDS:
        games.update(session, session.game)
    if mark := next((mark for mark in WARNINGS if after <= mark < before), None):
        session.tell(TimeLeft(mark, warning=True))
        if session.question and session.question.insistent:
            session.tell(Notice.MORE_TIME_ON_REQUEST, session.question.asked)
        else:
            session.ask(Notice.OFFER_MORE_TIME, lambda: more_time(session), kind=Asking.OFFER)


def _clock(session: Session) -> Clock | None:
    if not session.play.clock:
        session.tell(Notice.NO_CLOCK)
    return session.play.clock


def _set(session: Session, clock: Clock) -> None:
    games.update(session, replace(session.play, clock=clock))
