"""Dealing, storing and leaving games, of whatever kind. The other features build on this."""

from dataclasses import replace
from enum import auto
from random import Random

from voicemind.core.game import Game
from voicemind.core.rules import Rules
from voicemind.dialogue.activities import Playing
from voicemind.dialogue.effects import Autosave, Finish, SaveClock, SaveDraft
from voicemind.dialogue.events import Asking, Event, FixedEvent, Prompt, Report
from voicemind.dialogue.inputs import Input
from voicemind.dialogue.questions import Question
from voicemind.dialogue.records import Contest, Match, Play, PuzzleStart, Saved
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import Survival, Way
from voicemind.settings import Randomness


class Notice(FixedEvent):
    PRACTICE_ENDS = auto()
    CLOCK_WAITS = auto()
    CLOCK_SLEEPS = auto()
    ENDS_THE_MATCH = auto()


class GameStarted(Report, frozen=True):
    same_rules: bool


class DraftWaits(Report, frozen=True):
    pegs: str


class TimeLeft(Report, frozen=True):
    seconds: int
    warning: bool = False


class LeaveGame(Question, frozen=True):
    """The base of the questions that are asked before a begun game is left for another."""

    def precedes_a_code(self) -> bool:
        return True


class LeaveForNewGame(LeaveGame, frozen=True):
    rules: Rules

    def yes(self, state: State) -> State:
        return start(state, self.rules)


class AnotherGame(Question, frozen=True):
    kind = Asking.OFFER

    def yes(self, state: State) -> State:
        return start(state, state.usual_rules)

    def no(self, state: State) -> State:
        return state.prompt()


class SameAgain(AnotherGame, frozen=True):
    """The base of the offers of the same way to play, which is what "try again" then means."""

    means_yes = ("new_game",)


def deal(seed: int, rules: Rules, secret: str | None = None) -> tuple[int, Play]:
    """The next seed, and a fresh game. One whose secret a person chose is not ranked."""
    random = Random(seed)
    game = Game(rules, secret or rules.draw(random.randrange))
    play = Play(f"{random.getrandbits(64):016x}", game, ranked=secret is None)
    return random.getrandbits(256), play


def dealt(state: State, rules: Rules, secret: str | None = None) -> tuple[State, Play]:
    seed, play = deal(state.seed, rules, secret)
    return replace(state, seed=seed), play


def dealt_for(
    state: State, way: Way, rules: Rules, secret: str | None = None
) -> tuple[State, Play]:
    """These ways to play earn no points, and lead back to the usual rules."""
    state, play = dealt(state, rules, secret)
    return state, replace(play, ranked=False, way=way, usual_rules=state.usual_rules)


def secret_may_change(state: State) -> bool:
    """An online secret is drawn at the first guess. The daily code is never replaced."""
    play, online = state.game, state.settings.randomness is Randomness.RANDOM_ORG
    return online and isinstance(play, Play) and play.ranked and not (play.rows or play.daily)


def match_of(saved: Saved) -> Match | None:
    return saved.match if isinstance(saved, Play) else None


def way_of(saved: Saved) -> Way | None:
    return saved.way if isinstance(saved, Play) else None


def contest_of(saved: Saved) -> Contest | None:
    return saved.contest if isinstance(saved, Play) else None


def is_live(state: State, saved: Saved) -> bool:
    """Whether a friend at the other end is following this game."""
    return state.company.live is not None and state.company.live.game_key == saved.key


def puzzle_of(saved: Saved) -> PuzzleStart | None:
    return saved.puzzle if isinstance(saved, Play) else None


def worth_keeping(saved: Saved) -> bool:
    if isinstance(saved, Play):
        in_a_run = isinstance(saved.way, Survival) and saved.way.found
        begun = bool(saved.rows[saved.given :] or saved.notes or saved.hints or in_a_run)
        begun |= saved.contest is Contest.LIVE  # A friend is waiting for its result.
    else:
        begun = bool(saved.rows)
    return match_of(saved) is not None or (begun and not saved.over)


def update(state: State, game: Saved) -> State:
    """Change the game on show. Any question may be about it, so that is withdrawn."""
    return store(state.withdraw(), game)


def store(state: State, game: Saved) -> State:
    """Change and store the game. Call it before telling, so nothing announced is lost."""
    changed = state.with_game(game)
    return changed if state.practising else changed.do(Autosave(game, state.game))


def save_clock(state: State) -> State:
    """The clock runs between moves, so it is stored before the game is left."""
    game = state.own.game
    running = state.settings.clock and isinstance(game, Play) and game.clock and not game.over
    return state.do(SaveClock(game)) if running and isinstance(game, Play) else state


def save_draft(before: State, after: State, given: Input) -> State:
    """Store the draft of the player's own game if it has changed. A secret is never stored."""
    pegs = _lasting_draft(after)
    if pegs == _lasting_draft(before):
        return after
    return after.do(SaveDraft(after.own.game.key, pegs))


def _lasting_draft(state: State) -> str:
    """The start of a spoken code is soon forgotten, so it is not worth storing."""
    draft, length = state.own.draft, state.own.game.rules.length
    return "" if draft.spoken and len(draft.digits) < length else draft.pegs


def with_usual_rules(saved: Saved, usual: Rules) -> Saved:
    """A game that brings its own rules leads back to the player's present ones."""
    has_own = isinstance(saved, Play) and (saved.usual_rules or saved.daily or saved.puzzle)
    return replace(saved, usual_rules=usual) if has_own and isinstance(saved, Play) else saved


def switch_to(state: State, game: Saved) -> State:
    """Take up another game. The one that is left stays among the saves, if it was begun."""
    left = state.own.game
    if worth_keeping(left):
        state = save_clock(state)
    elif not left.over:
        state = state.do(Finish(left, left))
    return state.enter(Playing(game)).do(Autosave(game))


def at_own_game(state: State) -> State:
    """Ready for an activity that interrupts the player's own game. That ends any practice."""
    told = state.tell(Notice.PRACTICE_ENDS) if state.practising else state
    return told.enter(state.own.interrupted())


def leave_then(state: State, question: LeaveGame) -> State:
    """Ask, if there is anything to leave. If not, do what a yes would."""
    begun = worth_keeping(state.game) and not state.practising
    if begun and is_live(state, state.game):
        state = state.tell(Notice.ENDS_THE_MATCH)
    return state.ask(question) if begun else question.yes(state)


def start(state: State, rules: Rules) -> State:
    play = state.game
    ordinary = isinstance(play, Play) and not (play.puzzle or play.way or state.practising)
    same = ordinary and rules == state.rules
    return tell_turn(switch_to(*dealt(state, rules)).tell(GameStarted(same_rules=same)))


def start_way(
    state: State, way: Way, named: Event, rules: Rules, secret: str | None = None
) -> State:
    state = switch_to(*dealt_for(state, way, rules, secret))
    return tell_turn(state.tell(named, GameStarted(same_rules=False)))


def tell_time(state: State) -> State:
    if not (clock := state.clock):
        return state
    waits = [] if state.game.rows else [Notice.CLOCK_WAITS]
    return state.tell(*waits, TimeLeft(round(clock.seconds_left)))


def tell_turn(state: State) -> State:
    pegs = state.activity.draft.pegs
    return tell_time(state.tell(DraftWaits(pegs)) if pegs else state).tell(Prompt.YOUR_TURN)
