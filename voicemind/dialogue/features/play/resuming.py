"""Saying where a game stands, when it is first met or taken up again."""

from dataclasses import replace
from enum import auto

from voicemind.core.daily import Date
from voicemind.core.scoring import Row
from voicemind.dialogue.events import Event, FixedEvent, Report
from voicemind.dialogue.features.friends import replies, rounds, telephone
from voicemind.dialogue.features.journey import locks
from voicemind.dialogue.features.play import codemaker, each_way, games, match, puzzles
from voicemind.dialogue.records import Codemaking, Contest, Play
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import AtLock
from voicemind.solver.requests import Recap


class Notice(FixedEvent):
    CHALLENGE = auto()


class GameResumed(Report, frozen=True):
    rows: tuple[Row, ...]


class DailyNamed(Report, frozen=True):
    date: Date


class OfferJourney(locks.OfferLock, frozen=True):
    def no(self, state: State) -> State:
        return introduce(state)

    def precedes_a_code(self) -> bool:
        return True  # The game that a code would be played in has not been named yet.


def introduce(state: State, in_full: bool = False) -> State:
    """`in_full` is for one who has asked, and so wants it all though they are terse."""
    game = state.game
    if game.over:
        return after_the_end(state)
    if isinstance(game, Codemaking):
        state = replace(state, strategy=game.strategy).tell(GameResumed(game.rows))
        if game.pending:
            return state.tell(codemaker.ComputerGuessed(game.pending), codemaker.Notice.SCORE_IT)
        return state.ask(codemaker.GoOn())
    if isinstance(game.way, AtLock):
        return locks.introduce(state, game.way, in_full)
    if game.puzzle and not in_full:
        return puzzles.introduce(state, game.puzzle)
    state = state.tell(*_what_it_is(state, game))
    state = state.tell(GameResumed(game.rows) if game.rows else games.GameStarted(same_rules=False))
    if game.rows and (in_full or not state.settings.brief):
        return state.wait_for(Recap(game.rules, game.rows, game.hinted, game.notes))
    return games.tell_turn(state)


def _what_it_is(state: State, play: Play) -> list[Event]:
    if play.contest is Contest.CHALLENGE:
        by_voice = bool(state.company.call) and state.settings.listens
        return [Notice.CHALLENGE, *[telephone.Notice.SEND_EACH_GUESS] * by_voice]
    if play.contest and not games.is_live(state, play):
        return [rounds.Notice.WAS_LIVE]
    if play.match:
        return [match.TurnResumed(play.match)]
    return [DailyNamed(play.daily)] if play.daily else each_way.named(play)


def after_the_end(state: State, was_finished: bool = False) -> State:
    """A newcomer who has finished the practice, and has no game waiting, is led to the journey."""
    if state.practising:
        state = games.at_own_game(state)
        is_new = not (state.achievements.stars or games.worth_keeping(state.game))
        is_plain = isinstance(state.game, Play) and state.game.ranked and not state.game.daily
        leads_on = was_finished and is_new and is_plain
        return state.ask(OfferJourney(AtLock(1))) if leads_on else introduce(state)
    if ongoing := games.match_of(state.game):
        return state.tell(match.MatchScore(ongoing)).ask(match.SwapRoles())
    if games.contest_of(state.game):
        return replies.finish(state, state.play)
    return each_way.go_on(state)
