"""Guided play: a remark or a question after each row, and a judgement of a guess on request."""

from dataclasses import replace
from enum import auto

from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.coaching import ladder
from voicemind.dialogue.features.play import games
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.records import Hint, Play
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import Race
from voicemind.settings import Setting, Settings, SettingValue, Verbosity
from voicemind.solver import requests
from voicemind.solver.results import Judgement, Remark

_GENTLE: dict[Setting, SettingValue] = {
    Setting.RATE: 150,
    Setting.PATIENCE: 3,
    Setting.VERBOSITY: Verbosity.BEGINNER,
    Setting.GUIDED: True,
}


class Notice(FixedEvent):
    GENTLE_ON = auto()
    GENTLE_OFF = auto()
    NO_GUESS_YET = auto()


class Remarked(Report, frozen=True):
    remark: Remark


class RuledOut(Report, frozen=True):
    row: int


class Judged(Report, frozen=True):
    judgement: Judgement


routes = Routes()


def is_on(state: State) -> bool:
    """The practice has its own guidance, and against a person it would be unfair."""
    return state.settings.guided and not (
        state.practising or state.play.match or state.play.contest
    )


def tell(state: State, remark: Remark) -> State:
    """Every second fact is put as a question, unless the player is terse or in a race."""
    play = state.play
    hints = play.hints if play.lock else max(play.hints, 1)  # It is help, but costs no star.
    state = games.store(state, replace(play, ranked=False, hints=hints))
    if not remark.claims:
        return state.tell(Remarked(remark))
    facts_told = sum(bool(each.claims) for each in play.hint_log)
    asks = facts_told % 2 and not (
        state.settings.brief or state.question or isinstance(play.way, Race)
    )
    told = Hint(len(play.rows), remark.claims)
    state = ladder.keep(state, told, None, ladder.BEFORE_FACT if asks else 0)
    return ladder.ask(state) if asks else state.tell(Remarked(remark))


def _has_guessed(state: State) -> bool:
    return isinstance(state.game, Play) and len(state.game.rows) > state.game.given


@routes.command("judge", Topic.COACH, Stage.PLAYING | Stage.OVER, Cost.FREE, offered=_has_guessed)
def judge(state: State) -> State:
    if not _has_guessed(state):
        return state.tell(Notice.NO_GUESS_YET)
    return state.wait_for(requests.JudgeRow(state.rules, state.game.rows))


@routes.on(Judgement)
def judged(state: State, judgement: Judgement) -> State:
    return state.tell(Judged(judgement))


@routes.command("gentle_on", Topic.COACH, Stage.AT_THE_BOARD | Stage.WELCOME, Cost.UNDOABLE)
def gentle_on(state: State) -> State:
    """One who already has slower speech or more patience keeps it."""
    settings = state.settings
    gentler = {
        Setting.RATE: min(settings.rate, int(_GENTLE[Setting.RATE])),
        Setting.PATIENCE: max(settings.patience, int(_GENTLE[Setting.PATIENCE])),
    }
    return _store(state, _GENTLE | gentler).tell(Notice.GENTLE_ON)


@routes.command("gentle_off", Topic.COACH, Stage.AT_THE_BOARD | Stage.WELCOME, Cost.UNDOABLE)
def gentle_off(state: State) -> State:
    """What the player has since chosen for themselves stays."""
    still_gentle = (each for each in _GENTLE if each.of(state.settings) == _GENTLE[each])
    usual = {each: each.of(Settings()) for each in still_gentle}
    return _store(state, usual).tell(Notice.GENTLE_OFF)


def _store(state: State, values: dict[Setting, SettingValue]) -> State:
    for setting, value in values.items():
        state = preferences.store(state, setting, value)
    return state
