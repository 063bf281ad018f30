"""Saved games for the storage tests: one of each kind with every field in use, and a plain one."""

from dataclasses import replace

from voicemind.core.claims import Contains, Placed
from voicemind.core.game import Game
from voicemind.core.rules import PRESETS, Rules
from voicemind.core.scoring import Feedback, Row
from voicemind.dialogue.records import Clock, Codemaking, Match, Play
from voicemind.solver.results import StrategyName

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
FULL_PLAY = replace(
    FIRST_RELEASE_PLAY,
    game=Game(replace(PRESETS["colours"], attempts=11), "7153", ("1122", "3456")),
    misheard=(2,),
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
