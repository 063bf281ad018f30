"""The feat behind each trophy. A feat of reasoning must be done with no hint and no guide."""

from msgspec.structs import replace

from voicemind.core.locks import CHAPTERS, LOCKS
from voicemind.core.rules import PRESETS
from voicemind.dialogue.achievements import MOST_STARS, Achievements, Trophy
from voicemind.dialogue.events import Report
from voicemind.dialogue.inputs import GameCounted
from voicemind.dialogue.records import Play
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import Dodging, Race
from voicemind.solver.results import Opponent, PuzzleLevel

_FITTING_GUESSES = 5  # Fewer could all fit by luck.
_FAST_DODGING = 7


class TrophyWon(Report, frozen=True):
    trophy: Trophy


def award(state: State, counted: GameCounted) -> State:
    earned, play = state.achievements, state.play
    feats = _of_record(earned, counted)
    if play.game.won and not play.hints:
        feats |= _of_win(play, for_points=bool(counted.result and counted.result.points))
    new = [each for each in Trophy if feats.get(each) and each not in earned.trophies]
    state = state.with_achievements(replace(earned, trophies=earned.trophies.union(new)))
    return state.tell(*map(TrophyWon, new))


def _of_record(earned: Achievements, counted: GameCounted) -> dict[Trophy, object]:
    days = counted.daily.streak if counted.daily else 0
    chapters = [[earned.stars_at(lock.number) for lock in chapter] for chapter in CHAPTERS]
    return {
        Trophy.FIRST_CHAPTER: any(stars[-1] for stars in chapters),
        Trophy.PERFECT_CHAPTER: any(min(stars) == 3 for stars in chapters),
        Trophy.JOURNEY: earned.stars_at(len(LOCKS)),
        Trophy.ALL_STARS: sum(earned.stars) == MOST_STARS,
        Trophy.FIVE_CODES: earned.best_run >= 5,
        Trophy.EIGHT_CODES: earned.best_run >= 8,
        Trophy.THREE_DAYS: days >= 3,
        Trophy.WEEK: days >= 7,
        Trophy.MONTH: days >= 30,
        Trophy.TEN_WINS: counted.progress.streak >= 10,
    }


def _of_win(play: Play, for_points: bool) -> dict[Trophy, object]:
    rules, rows, guesses = play.rules, play.rows, play.guesses_used
    is_easy_or_more, is_full = (
        rules.code_count >= PRESETS[n].code_count for n in ("easy", "standard")
    )
    beaten = play.way.opponent if isinstance(play.way, Race) and is_easy_or_more else None
    cornered = isinstance(play.way, Dodging) and is_full
    fitted = all(row.allows(later.guess) for at, row in enumerate(rows, 1) for later in rows[at:])
    is_hard_puzzle = play.puzzle and play.puzzle.level is PuzzleLevel.HARD
    return {
        Trophy.MOUSE: beaten is Opponent.MOUSE,
        Trophy.FOX: beaten is Opponent.FOX,
        Trophy.OWL: beaten is Opponent.OWL and is_full,
        Trophy.DODGING: cornered,
        Trophy.FAST_DODGING: cornered and guesses <= _FAST_DODGING,
        Trophy.LAST_ATTEMPT: for_points and is_full and not play.game.attempts_left,
        Trophy.NO_SLIPS: for_points and is_full and fitted and guesses >= _FITTING_GUESSES,
        Trophy.HARD: for_points and rules == PRESETS["hard"],
        Trophy.EXPERT: for_points and rules == PRESETS["expert"],
        Trophy.HARD_PUZZLE: is_hard_puzzle and guesses == 1,
    }
