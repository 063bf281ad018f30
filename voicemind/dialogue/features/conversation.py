"""The talk itself: answering questions, backing out, hearing things again, and help."""

from voicemind.dialogue.events.talk import Again, Help, SpelledOut
from voicemind.dialogue.features import games, preferences, welcome
from voicemind.dialogue.inputs import Source
from voicemind.dialogue.intents import HelpOn, SimpleIntent, Topic
from voicemind.dialogue.notices import CueMeaning, Notice
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.session import Asking, Question, Session
from voicemind.dialogue.situation import Stage

REMINDER_SECONDS = 90
LAPSE_SECONDS = 30
_OPENING_REMINDER_SECONDS = 15
_TOPICS = tuple(Topic)
_TOPICS_OF_STAGE = {Stage.WATCHING: Topic.CODE_MAKER, Stage.SCORING: Topic.CODE_MAKER}

routes = Routes()
routes.tells(
    {
        SimpleIntent.HOW_TO_PLAY: Notice.HOW_TO_PLAY,
        SimpleIntent.KEYS: Notice.KEYS,
    }
)


def answer(session: Session, question: Question, yes: bool) -> None:
    """A doubtful yes is asked about once, since what it agrees to may not be undone."""
    if not yes:
        question.on_no()
    elif session.source is Source.UNSURE and question.asked is not Notice.ASK_WAS_THAT_YES:
        session.ask(Notice.ASK_WAS_THAT_YES, question.on_yes, question.on_no, question.kind)
    else:
        question.on_yes()


def enter_means(session: Session) -> SimpleIntent | None:
    """An empty line does the obvious next thing, where there is one that loses nothing."""
    if session.trial:
        return SimpleIntent.KEEP_IT
    if session.stage is Stage.WATCHING:
        return SimpleIntent.NEXT_MOVE
    return None


@routes.on(SimpleIntent.ENTER, Manner.META)
def enter(session: Session) -> None:
    session.prompt()


@routes.on(SimpleIntent.CANCEL)
def cancel(session: Session) -> None:
    if session.trial:
        preferences.undo_trial(session)
    elif session.opening:
        welcome.finish(session)
        return
    elif session.spelling or session.secret_wanted or session.desk.draft:
        session.spelling = session.secret_wanted = None
        session.desk.draft = ""
        session.tell(Notice.NEVER_MIND)
    elif session.practice:
        games.end_practice(session)
        return
    else:
        session.tell(Notice.NEVER_MIND)
    session.prompt()


@routes.on(SimpleIntent.STOP, Manner.META)
def stop(session: Session) -> None:
    """Any input stops the voice. Where there is none, a line shows that this one was taken."""
    if session.thinking:
        session.stop_thinking()
        session.tell(Notice.STOPPED_THINKING)
    elif not session.settings.speaks:
        session.tell(Notice.STOPPED)


@routes.on(SimpleIntent.REPEAT, Manner.META)
def repeat(session: Session) -> None:
    session.tell(*map(Again, session.answers[-1 - session.answers_back]))


@routes.on(SimpleIntent.EARLIER, Manner.META)
def earlier(session: Session) -> None:
    _step_answers(session, 1, Notice.NO_EARLIER)


@routes.on(SimpleIntent.LATER, Manner.META)
def later(session: Session) -> None:
    _step_answers(session, -1, Notice.NO_LATER)


@routes.on(SimpleIntent.SPELL, Manner.META)
def spell(session: Session) -> None:
    session.tell(SpelledOut(session.answers[-1 - session.answers_back]))


@routes.on(SimpleIntent.HELP, Manner.ASIDE)
def help_now(session: Session) -> None:
    session.tell(Help())
    first = _TOPICS_OF_STAGE.get(session.stage, _TOPICS[0])
    session.more = lambda: help_on(session, HelpOn(first))


@routes.on(HelpOn, Manner.ASIDE)
def help_on(session: Session, intent: HelpOn) -> None:
    following = _TOPICS[_TOPICS.index(intent.topic) + 1 :]
    session.tell(Help(intent.topic, following[0] if following else None))
    session.more = (lambda: help_on(session, HelpOn(following[0]))) if following else None


@routes.on(SimpleIntent.LEARN_SOUNDS, Manner.ASIDE)
def learn_sounds(session: Session, lessons: tuple[CueMeaning, ...] = tuple(CueMeaning)) -> None:
    """A screen reader cannot be kept in step with the cues, so there they come one at a time."""
    if session.settings.speaks:
        session.tell(*lessons)
    elif not session.settings.reader_cues:
        session.tell(Notice.CUES_ARE_OFF)
    elif rest := lessons[1:]:
        session.tell(lessons[0], Notice.MORE_ON_REQUEST)
        session.more = lambda: learn_sounds(session, rest)
    else:
        session.tell(*lessons)


@routes.on(SimpleIntent.MORE, Manner.ASIDE)
def more(session: Session) -> None:
    go_on, session.more = session.more, None
    if go_on:
        go_on()
    else:
        session.tell(Notice.NOTHING_MORE)


def tick(session: Session) -> None:
    question = session.question
    if (
        session.settings.always_listens
        and question
        and question.kind is Asking.RISKY
        and session.quiet_seconds >= LAPSE_SECONDS
    ):
        session.question = None
        session.tell(Notice.LAPSED)
        session.prompt()
    _remind(session)


def _remind(session: Session) -> None:
    """One gentle reminder in a sitting, and one for each first-run question."""
    patience = _OPENING_REMINDER_SECONDS if session.opening else REMINDER_SECONDS
    waiting_for = session.opening.asked if session.opening else Notice.YOUR_TURN
    due = session.quiet_seconds >= patience and waiting_for not in session.reminded_of
    if due and not session.ears.asleep and session.stage is not Stage.OVER:
        session.reminded_of.add(waiting_for)
        session.tell(Notice.REMINDER)
        if session.question or session.opening:
            session.prompt()


def _step_answers(session: Session, step: int, edge: Notice) -> None:
    if 0 <= session.answers_back + step < len(session.answers):
        session.answers_back += step
        repeat(session)
    else:
        session.tell(edge)
