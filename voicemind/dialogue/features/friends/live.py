"""A live match's link: consent, hosting and joining, trouble on the way, and parting."""

from enum import auto

from msgspec.structs import replace

from voicemind.dialogue.activities import EnteringSecret, SecretFor
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.company import Live
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.friends import dictation, news, rounds, scores, telephone
from voicemind.dialogue.inputs import Input, PlayerChosen
from voicemind.dialogue.ledger import Ledger, LedgerKept, Rival
from voicemind.dialogue.questions import Question
from voicemind.dialogue.records import Contest, Play, is_fit
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import NumberFor, Stage
from voicemind.dialogue.state import State
from voicemind.peer import link
from voicemind.peer.link import Failure, Status
from voicemind.peer.messages import Kind, Ping, ProtocolError, Terms, decode
from voicemind.peer.session import Session

_HOST_PING_SECONDS, _GUEST_PING_SECONDS = 7, 9  # They differ, so that one ping serves both ends.
_PONG_SECONDS = 6
_IDLE_SECONDS = 120


class Notice(FixedEvent):
    CONNECTING = auto()
    OWN_INVITATION = auto()
    NOBODY = auto()
    CALLED_OFF = auto()
    FINISH_ALONE = auto()
    OFFLINE = auto()
    SECRET_CAN_WAIT = auto()


class AlreadyPlaying(Report, frozen=True):
    rival: Rival


class Inviting(Report, frozen=True):
    duel: bool


class RelaySays(Report, frozen=True):
    text: str


class Joined(Report, frozen=True):
    rival: Rival


class CutOff(news.Aside, frozen=True):
    pass


class Reconnected(news.Aside, frozen=True):
    pass


class NoAnswer(news.Aside, frozen=True):
    rival: Rival


class AnswersAgain(news.Aside, frozen=True):
    rival: Rival


class HungUp(Report, frozen=True):
    rival: Rival


class Failed(news.News, frozen=True):
    failure: Failure
    rival: Rival
    hosting: bool

    def told(self, state: State) -> State:
        return _without_leftovers(state).tell(self)


class WayOn(news.Step, frozen=True):
    """The player may have finished the game while this waited."""

    def told(self, state: State) -> State:
        game = state.own.game
        is_open = isinstance(game, Play) and game.contest is Contest.LIVE and not game.over
        return state.tell(Notice.FINISH_ALONE) if is_open else state


class MayConnect(Question, frozen=True):
    means_no = ("declined",)
    relay: str
    terms: Terms | None
    invitation: str

    def yes(self, state: State) -> State:
        return state.do(Connect(self.terms, self.invitation, agreed_to=self.relay))


class HangUp(Question, frozen=True):
    means_yes = ("hang_up",)

    def yes(self, state: State) -> State:
        return hang_up(state)


class Connect(scores.Work, frozen=True):
    """Consent is the player's own, and is for one relay."""

    terms: Terms | None
    invitation: str = ""
    agreed_to: str = ""

    def apply(self, ledger: Ledger) -> Ledger:
        return replace(ledger, agreed_relay=self.agreed_to or ledger.agreed_relay)

    def then(self, state: State, kept: LedgerKept) -> State:
        relay = state.settings.relay or state.company.usual_relay
        if kept.after.agreed_relay != relay:
            return state.ask(MayConnect(relay, self.terms, self.invitation))
        state = telephone.end(state) if state.company.call else state
        serial, live = state.company.links + 1, Live(kept.own_name, self.terms, self.invitation)
        state = state.withdraw().with_company(live=live, links=serial, news=())
        return state.do(link.OpenLink(serial, relay, self.invitation)).tell(Notice.CONNECTING)


class WithdrawConsent(scores.Work, frozen=True):
    def apply(self, ledger: Ledger) -> Ledger:
        return replace(ledger, agreed_relay="")

    def then(self, state: State, kept: LedgerKept) -> State:
        state = news.tell_all(_without_leftovers(_leave(state))) if is_on(state) else state
        return state.tell(Notice.OFFLINE)


class Meet(scores.Work, frozen=True):
    """Find the rival whose game gives this name, or add them."""

    name: str

    def apply(self, ledger: Ledger) -> Ledger:
        likeliest = sorted(ledger.rivals, key=lambda each: each.number != ledger.current)
        rival = next((each for each in likeliest if each.known_as == self.name), None)
        named = None if self.name.isdecimal() else ledger.find(self.name)
        if not (rival := rival or named):
            return ledger.with_new_rival(self.name, self.name)
        return replace(ledger.with_rival(replace(rival, known_as=self.name)), current=rival.number)

    def then(self, state: State, kept: LedgerKept) -> State:
        rival = kept.after.rival(kept.after.current)
        return rounds.get_ready(news.add(state.with_live(rival=rival), Joined(rival)))


routes = Routes()


def is_on(state: State) -> bool:
    return state.company.live is not None


@routes.command("host_race", Topic.FRIENDS, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def host_race(state: State) -> State:
    return _connect(state, Connect(Terms(Kind.RACE, state.usual_rules)))


@routes.command("host_duel", Topic.FRIENDS, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def host_duel(state: State) -> State:
    return _connect(state, Connect(Terms(Kind.DUEL, state.usual_rules)))


@routes.command("join", Topic.FRIENDS, Stage.AT_THE_BOARD | Stage.CHALLENGE, Cost.UNDOABLE)
def join(state: State, number: str = "") -> State:
    state, invitation = dictation.gather(state, NumberFor.INVITE, number)
    live = state.company.live
    if live and live.terms and invitation and invitation == live.invitation:
        return state.tell(Notice.OWN_INVITATION)
    return _connect(state, Connect(None, invitation)) if invitation else state


@routes.command(
    "hang_up",
    Topic.FRIENDS,
    dictation.ANY_TIME,
    Cost.LASTING,
    offered=lambda state: state.company.together,
)
def hang_up(state: State) -> State:
    if state.company.call:
        return telephone.end(state.enter(state.board).withdraw()).prompt()
    if not is_on(state):
        return state.tell(Notice.NOBODY)
    return news.tell_all(_without_leftovers(_leave(state))).prompt()


@routes.command("stay_offline", Topic.FRIENDS, Stage.AT_THE_BOARD, Cost.LASTING)
def stay_offline(state: State) -> State:
    return state.do(WithdrawConsent())


@routes.on(link.FromLink)
def from_link(state: State, given: link.FromLink) -> State:
    live = state.company.live
    if live is None or given.serial != state.company.links:
        return state
    match report := given.report:
        case link.Invited(number):
            state = dictation.remember(state.with_live(invitation=number), NumberFor.INVITE, number)
            duel = live.terms is not None and live.terms.kind is Kind.DUEL
            return news.add(state, Inviting(duel), dictation.Dictated(NumberFor.INVITE, number))
        case link.RelayNotice(text):
            return news.add(state, RelaySays(text))
        case Status.PAIRED:
            state = state.with_company(dictated=None)  # The invitation is spent.
            return rounds.advance(state, Session.opened(live.own_name, live.terms))
        case Status.LOST:
            return news.add(news.drop(state, Reconnected).with_live(cut_off=True), CutOff())
        case Status.BACK:
            state = state.with_live(cut_off=False, silence=0.0)
            return news.take_back(state, CutOff(), Reconnected())
        case Failure():
            return _fail(state, live, report)
        case _:
            try:
                return _receive(state, live, report)
            except ProtocolError as error:
                return _fail(state, live, error.failure)


def keep_in_step(before: State, after: State, given: Input) -> State:
    """Send the player's moves. Leaving their game unfinished, or its player, leaves the match."""
    live, session, game = after.company.live, rounds.session_of(after), after.own.game
    if isinstance(given, PlayerChosen):
        after = after.with_company(news=(), dictated=None)
        return _close(after).tell_first(_parting(live)) if live else after
    if not (live and session):
        return after
    if _is_setting(before) and not _is_setting(after) and session.may_deal:
        return after.tell(Notice.SECRET_CAN_WAIT)
    if not (live.game_key and session.mine) or session.mine.outcome:
        return after
    if isinstance(game, Play) and game.key == live.game_key:
        try:
            return rounds.send_moves(after, game) if _follows(game, session) else _walk_out(after)
        except ProtocolError:  # It is another copy of the game, with other moves.
            pass
    return _walk_out(after)


def watch_for_silence(state: State, seconds: float) -> State:
    """The relay never says that the friend has gone, so a game that falls silent is pinged."""
    live, session = state.company.live, rounds.session_of(state)
    if not (live and live.rival and session) or live.cut_off or live.unanswered:
        return state
    silence, idle = live.silence + seconds, live.idle + seconds
    state = state.with_live(silence=silence, idle=idle)
    if live.pinged and silence >= _PONG_SECONDS:
        state = news.drop(state, AnswersAgain).with_live(unanswered=True)
        state = news.add(state, NoAnswer(live.rival))
        return state if session.between_rounds else rounds.give_reply(state, live)
    # The relay keeps each ping, so they grow rare in a match that has been left standing.
    pause = _HOST_PING_SECONDS if session.hosting else _GUEST_PING_SECONDS
    return ping(state) if silence >= pause * max(1, idle / _IDLE_SECONDS) else state


def ping(state: State) -> State:
    live = state.company.live
    if not (live and live.session) or live.pinged:
        return state
    return rounds.advance(state.with_live(pinged=True, silence=0.0), live.session.send(Ping()))


def _connect(state: State, connect: Connect) -> State:
    live = state.company.live
    if live and live.rival:
        return state.tell(AlreadyPlaying(live.rival))
    if live and live.terms and live.terms == connect.terms and live.invitation:
        state = state.tell(Inviting(live.terms.kind is Kind.DUEL))
        return dictation.dictate(state, NumberFor.INVITE, live.invitation)
    return state.do(connect)


def _receive(state: State, live: Live, data: bytes) -> State:
    assert live.session
    session = live.session.receive(decode(data))
    state = state.with_live(silence=0.0, pinged=False, unanswered=False)
    if live.unanswered and live.rival:
        state = news.take_back(state, NoAnswer(live.rival), AnswersAgain(live.rival))
    state = rounds.advance(state, session)
    if live.session.friend is None and (name := session.friend) is not None:
        return state.do(Meet(_as_text(name)))
    return state


def _as_text(name: str) -> str:
    """Without unseen marks, such as one that would turn the rest of a line round."""
    return "".join(filter(str.isprintable, name)).strip() if is_fit(name) else ""


def _fail(state: State, live: Live, failure: Failure) -> State:
    failed = Failed(failure, live.rival or Rival(1), hosting=live.terms is not None)
    return _with_way_on(news.add(_close(state), failed), live)


def _leave(state: State) -> State:
    live = state.company.live
    assert live
    return _with_way_on(news.add(_close(state), _parting(live)), live)


def _walk_out(state: State) -> State:
    live = state.company.live
    assert live
    state = _close(state).with_company(news=())
    return state.tell_first(_parting(live), Notice.FINISH_ALONE)


def _parting(live: Live) -> HungUp | Notice:
    return HungUp(live.rival) if live.rival else Notice.CALLED_OFF


def _close(state: State) -> State:
    state = news.drop(
        state, CutOff, Reconnected, NoAnswer, AnswersAgain, Inviting, dictation.Dictated
    )
    if (dictated := state.company.dictated) and dictated[0] is NumberFor.INVITE:
        state = state.with_company(dictated=None)
    return state.with_company(live=None).do(link.CloseLink())


def _with_way_on(state: State, live: Live) -> State:
    session = live.session
    if not (session and session.mine) or session.between_rounds:
        return state
    if session.mine.outcome:
        return rounds.give_reply(state, live)
    return news.add(state, WayOn())


def _without_leftovers(state: State) -> State:
    """With the friend gone, neither a secret nor a rematch is wanted."""
    if _is_setting(state):
        return state.go_back()
    return state.with_question(None) if isinstance(state.question, rounds.Rematch) else state


def _is_setting(state: State) -> bool:
    return isinstance(state.activity, EnteringSecret) and state.activity.purpose is SecretFor.DUEL


def _follows(play: Play, session: Session) -> bool:
    sent = session.mine.moves.guesses if session.mine else ()
    return play.game.guesses[: len(sent)] == sent
