"""The rounds of a live match: what the two games tell each other, and what the player hears."""

from dataclasses import replace
from enum import auto

from voicemind.core.challenge import challenge_number
from voicemind.core.game import Game
from voicemind.core.reply import Outcome, reply_number
from voicemind.core.scoring import Feedback
from voicemind.dialogue.activities import EnteringSecret, SecretFor
from voicemind.dialogue.company import Live
from voicemind.dialogue.dispatch import carry_out
from voicemind.dialogue.events import Asking, FixedEvent, Report
from voicemind.dialogue.features.friends import dictation, news, scores
from voicemind.dialogue.features.play import games
from voicemind.dialogue.intents import Do
from voicemind.dialogue.ledger import Ledger, LedgerKept, Leg, Rival, Round
from voicemind.dialogue.questions import Question
from voicemind.dialogue.records import Contest, Play, untimed
from voicemind.dialogue.situation import NumberFor
from voicemind.dialogue.state import State
from voicemind.peer.link import Send
from voicemind.peer.messages import Greeting, Moves, encode
from voicemind.peer.session import Session, Side


class Notice(FixedEvent):
    OTHER_GAME_KEPT = auto()
    SETTLE_BY_NUMBER = auto()
    WAS_LIVE = auto()
    HINTS_COUNT = auto()


class Scored(news.Aside, frozen=True):
    rival: Rival
    number: int
    feedback: Feedback


class Greeted(news.Aside, frozen=True):
    rival: Rival
    greeting: Greeting


class FriendEnded(Report, frozen=True):
    rival: Rival
    theirs: Outcome


class StillPlaying(Report, frozen=True):
    rival: Rival


class WaitingForFriend(Report, frozen=True):
    rival: Rival
    duel: bool


class Begins(news.News, frozen=True):
    rival: Rival
    duel: bool
    mine: Side

    def told(self, state: State) -> State:
        kept = [Notice.OTHER_GAME_KEPT] * games.worth_keeping(state.own.game)
        state, play = games.dealt(state, self.mine.rules, self.mine.secret)
        play = replace(play, usual_rules=state.usual_rules, contest=Contest.LIVE)
        state = games.switch_to(state, play)
        state = state.with_live(game_key=play.key) if state.company.live else state
        return games.tell_turn(state.tell(self, *kept, games.GameStarted(same_rules=False)))


class SecretWanted(news.News, frozen=True):
    rival: Rival

    def told(self, state: State) -> State:
        session = session_of(state)
        if not (session and session.terms and session.may_deal):
            return state
        state = games.at_own_game(state)
        entering = EnteringSecret(state.own, purpose=SecretFor.DUEL, rules=session.terms.rules)
        return state.enter(entering).tell(self)


class Rematch(Question, frozen=True):
    kind = Asking.OFFER
    means_yes = ("new_game",)  # As in "play again".
    rival: Rival
    friend_is_ready: bool

    def yes(self, state: State) -> State:
        return carry_out(state, Do("rematch"))

    def no(self, state: State) -> State:
        return carry_out(state, Do("hang_up"))


class OfferRematch(news.Step, frozen=True):
    def told(self, state: State) -> State:
        live, session = state.company.live, session_of(state)
        if not (live and live.rival and session and session.may_deal):
            return state
        if isinstance(state.activity, EnteringSecret):  # The player has already said yes.
            return state
        return state.ask(Rematch(live.rival, session.their_deal is not None))


class Settles(news.Step, frozen=True):
    """The ledger is read when the round is told, by when both outcomes are in it."""

    challenge: str

    def told(self, state: State) -> State:
        return state.do(ReadRound(self.challenge))


class ReadRound(scores.Work, frozen=True):
    challenge: str

    def then(self, state: State, kept: LedgerKept) -> State:
        for played in kept.after.having(True, self.challenge)[:1]:
            state = scores.tell_round(state, kept.after, played)
        return OfferRematch().told(state)


class OpenRound(scores.Work, frozen=True):
    round: Round

    def apply(self, ledger: Ledger) -> Ledger:
        return ledger.with_round(self.round, mine=True)


class FriendFinished(scores.Work, frozen=True):
    rival: int
    leg: Leg

    def apply(self, ledger: Ledger) -> Ledger:
        for each in ledger.having(False, self.leg.challenge):
            if each.rival == self.rival and each.theirs == Leg(self.leg.challenge):
                return ledger.with_outcome(each, False, self.leg)
        return ledger


def session_of(state: State) -> Session | None:
    return state.company.live.session if state.company.live else None


def advance(state: State, session: Session) -> State:
    """Go on with the session as it now is: send what it has to send, and note what has changed."""
    live, before = state.company.live, session_of(state)
    assert live
    for message in session.outbox:
        state = state.do(Send(encode(message)))
    session = replace(session, outbox=())
    state = state.with_live(session=session, idle=live.idle if session == before else 0.0)
    if not (before and (rival := live.rival)):
        return state
    if session.greeting and session.greeting != before.greeting:
        state = news.add(state, Greeted(rival, session.greeting.greeting))
    if session.their_deal and not before.their_deal and session.round:
        is_told_with_score = any(isinstance(each, Settles) for each in state.company.news)
        return state if is_told_with_score else news.add(state, OfferRematch())
    if not (session.mine and session.theirs):
        return state
    if session.round != before.round:
        return _begin(state, rival, session.mine, session.theirs, session.is_duel)
    if before.theirs and session.theirs != before.theirs:
        return _friend_moved(state, rival, session.mine, session.theirs, len(before.theirs.scores))
    return state


def get_ready(state: State) -> State:
    """For the next round. A race needs nothing of the player."""
    live, session = state.company.live, session_of(state)
    assert live and live.rival and session and session.terms
    if session.is_duel:
        return news.add(state, SecretWanted(live.rival))
    game, rules = state.own.game, session.terms.rules
    # A secret from the command line is honoured, so that a program can know the first code.
    if isinstance(game, Play) and _is_chosen_and_fresh(game) and game.rules == rules:
        return advance(state, session.deal(game.game.secret))
    state, drawn = games.dealt(state, rules)
    return advance(state, session.deal(drawn.game.secret))


def deal(state: State, secret: str) -> State:
    session = session_of(state)
    if not (session and session.may_deal):  # The friend has gone, and that news is waiting.
        return state
    return tell_if_waiting(advance(state, session.deal(secret)))


def tell_if_waiting(state: State) -> State:
    live, session = state.company.live, session_of(state)
    if live and live.rival and session and session.my_deal:
        return state.tell(WaitingForFriend(live.rival, session.is_duel))
    return news.tell_all(state)


def send_moves(state: State, play: Play) -> State:
    """A hint alone is no news, and travels with the next guess."""
    session = session_of(state)
    assert session and session.mine
    sent, misheard = session.mine.moves, len(play.misheard)
    if (play.game.guesses, misheard, play.conceded) == (sent.guesses, sent.misheard, sent.gave_up):
        return state
    moves = Moves(session.round, play.game.guesses, misheard, play.hints, play.conceded)
    return advance(state, session.move(moves))


def after_my_end(state: State) -> State:
    live, session = state.company.live, session_of(state)
    assert live and live.rival and session and session.mine and session.theirs
    if not session.theirs.outcome:
        state = state.tell(StillPlaying(live.rival))
    else:
        state = news.add(news.drop(state, Scored, FriendEnded), Settles(challenge_of(session.mine)))
    return news.tell_all(give_reply(state, live) if live.cut_off or live.unanswered else state)


def give_reply(state: State, live: Live) -> State:
    """The other way to settle a round, for a player who has ended theirs."""
    mine = live.session and live.session.mine
    if not (mine and mine.outcome):
        return state
    reply = reply_number(challenge_of(mine), mine.outcome)
    state = dictation.remember(state, NumberFor.REPLY, reply)
    return news.add(state, Notice.SETTLE_BY_NUMBER, dictation.Dictated(NumberFor.REPLY, reply))


def _begin(state: State, rival: Rival, mine: Side, theirs: Side, duel: bool) -> State:
    """The round is stored at once, so that it can be settled whatever happens next."""
    legs = Leg(challenge_of(mine)), Leg(challenge_of(theirs))
    state = state.do(OpenRound(Round(rival.number, *legs, whole=True, live=True)))
    state = state.with_live(game_key="")
    return news.add(state, Begins(rival, duel, mine))


def _friend_moved(state: State, rival: Rival, mine: Side, theirs: Side, known: int) -> State:
    if not (outcome := theirs.outcome):
        fresh = enumerate(theirs.scores[known:], known + 1)
        return news.add(state, *(Scored(rival, number, feedback) for number, feedback in fresh))
    state = state.do(FriendFinished(rival.number, Leg(challenge_of(theirs), outcome)))
    ended = Settles(challenge_of(mine)) if mine.outcome else FriendEnded(rival, outcome)
    return news.add(state, ended)


def _is_chosen_and_fresh(play: Play) -> bool:
    return untimed(play) == Play(play.key, Game(play.rules, play.game.secret), ranked=False)


def challenge_of(side: Side) -> str:
    return challenge_number(side.rules, side.secret)
