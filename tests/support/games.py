"""Saved games for the storage tests: one of each kind with every field in use, and a plain one."""

from dataclasses import replace

from voicemind.core.claims import Contains, Copies, OneOf, Placed, PlacedAmong
from voicemind.core.daily import DAILY_RULES, Date, daily_key
from voicemind.core.game import Game
from voicemind.core.rules import PRESETS, Rules
from voicemind.core.scoring import Feedback, Row
from voicemind.dialogue.records import Clock, Codemaking, Contest, Hint, Match, Play, PuzzleStart
from voicemind.dialogue.ways import Race
from voicemind.solver.results import Opponent, PuzzleLevel, StrategyName

FIRST_RELEASE_PLAY = Play(
    key="sample-play",
    game=Game(PRESETS["colours"], "7153", ("1122", "3456")),
    notes=(Contains("2", present=False), Placed(3, "5")),
    hints=2,
    hinted=(Contains("1"),),
    clock=Clock(93.5, paused=True),
    ranked=False,
    match=Match((4, 11)),
    conceded=True,
)
SECOND_VERSION_PLAY = replace(
    FIRST_RELEASE_PLAY,
    game=Game(replace(PRESETS["colours"], attempts=11), "7153", ("1122", "3456")),
    misheard=(2,),
)
_DAY = Date(2026, 12, 26)
THIRD_VERSION_PLAY = replace(  # No real game is a daily code, a puzzle and a match at once.
    SECOND_VERSION_PLAY,
    key=daily_key(_DAY),
    game=Game(replace(DAILY_RULES, attempts=12), "6327", ("1122", "3456")),
    notes=(
        Placed(3, "5"),
        PlacedAmong("3", (1, 2)),
        OneOf("23"),
        OneOf("45", 1),
        Copies("5", 2, 2),
    ),
    hinted=(Contains("2"), Copies("2", 0, 1)),
    hint_log=(Hint(1, (Contains("2"), Copies("2", 0, 1)), codes=("6327",)), Hint(2, guess="0011")),
    match=Match((4, 11), ("Zoë", "")),
    daily=_DAY,
    puzzle=PuzzleStart(PuzzleLevel.HARD, 1),
    usual_rules=PRESETS["colours"],
)
FULL_PLAY = replace(
    THIRD_VERSION_PLAY,
    hint_log=THIRD_VERSION_PLAY.hint_log[::-1],
    way=Race(Opponent.FOX, ("0011",)),
    rungs_left=1,
    contest=Contest.LIVE,
)
FULL_CODEMAKING = Codemaking(
    key="sample-codemaking",
    rules=PRESETS["bulls"],
    strategy=StrategyName.KNUTH,
    secret="0912",
    rows=(Row("0123", Feedback(1, 2)),),
    pending="0245",
)


def play(key="game", *guesses):
    return Play(key, Game(Rules(attempts=99), "7654", guesses))


def ended(key, *, won=True, guesses=5, preset="standard"):
    """A ranked game that has just been won, or given up."""
    rules = PRESETS[preset]
    codes = tuple(rules.code_at(index) for index in range(guesses))
    return Play(key, Game(rules, rules.code_at(guesses - won), codes), conceded=not won)
