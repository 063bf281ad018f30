"""Changing settings. Whatever its cause, a change takes hold in `_apply`, and nowhere else.

A value that sends something away is asked about first. A change by voice or by switch that
could lock the player out is on trial, and undoes itself unless it is kept.
"""

from dataclasses import replace
from enum import auto

from voicemind.dialogue.activities import Playing, Practising
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.dispatch import carry_out
from voicemind.dialogue.effects import ApplySettings, Autosave
from voicemind.dialogue.events import Asking, FixedEvent, Prompt, Report
from voicemind.dialogue.features.play import games
from voicemind.dialogue.intents import CANCEL, ENTER, NO, YES, Certainty, Do, Intent
from voicemind.dialogue.questions import Question
from voicemind.dialogue.records import LONGEST_CLOCK, Play
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import PendingSetting, State
from voicemind.settings import (
    SOURCE_LANGUAGE,
    RecogniserName,
    Setting,
    Settings,
    SettingValue,
    VoiceKind,
    changed,
)

TRIAL_SECONDS = 15
_SCANS_ON_TRIAL = 5  # A pause, and then both answers twice.
# A slip could make the choices impossible to follow, and so to change it back.
_ON_TRIAL_WHILE_SCANNING = (Setting.VOICE, Setting.RATE, Setting.SPEECH_VOLUME)
# A player may need these in the middle of setting up, or of giving a code or a name.
_ANY_TIME = {
    Setting.MODE: Stage.AT_THE_BOARD | Stage.WELCOME,
    Setting.LANGUAGE: Stage.AT_THE_BOARD | Stage.WELCOME,
    Setting.PATIENCE: Stage.TALKING | Stage.TEACHING,
    **dict.fromkeys((Setting.RATE, Setting.SPEECH_VOLUME), Stage.TALKING),
    **dict.fromkeys((Setting.THEME, Setting.TEXT_SIZE), Stage.AWAKE),
    **dict.fromkeys((Setting.SCANNING, Setting.SCAN_SECONDS), Stage.AWAKE),
}
_IN_ONE_LANGUAGE = {Setting.VOICE: VoiceKind.RECORDED, Setting.RECOGNISER: RecogniserName.SPHINX}
_JUDGED_BY_EAR = (Setting.RATE, Setting.SPEECH_VOLUME)
_MAIN = (
    *(Setting.MODE, Setting.VOICE, Setting.RATE, Setting.SPEECH_VOLUME, Setting.CUE_VOLUME),
    *(Setting.VERBOSITY, Setting.KEY_ECHO, Setting.CLOCK),
)


class Notice(FixedEvent):
    KEPT = auto()
    TRIAL_UNDONE = auto()
    NOTHING_ON_TRIAL = auto()
    HOW_TO_ADJUST = auto()
    NOT_IN_THIS_LANGUAGE = auto()


class SettingTold(Report, frozen=True):
    setting: Setting
    value: SettingValue
    at_limit: bool = False
    moved: int = 0  # How far it has just been nudged, up or down.


class SettingRefused(Report, frozen=True):
    setting: Setting | str  # Or a name that is no setting.
    in_file: bool = False


class OnTrial(Report, frozen=True):
    settings: Settings
    enter_keeps: bool = True


class ServiceIsOn(Report, frozen=True):
    setting: Setting


class Consent(Question, frozen=True):
    setting: Setting
    value: SettingValue

    def yes(self, state: State) -> State:
        return _change(state, self.setting, self.value)


class IsThisBetter(Question, frozen=True):
    kind = Asking.OFFER

    def yes(self, state: State) -> State:
        return state.tell(Prompt.NEVER_MIND).prompt()

    def no(self, state: State) -> State:
        return state.tell(Notice.HOW_TO_ADJUST)


routes = Routes()


def where(setting: Setting) -> Stage:
    """The stages at which this setting can be changed."""
    return _ANY_TIME.get(setting, Stage.AT_THE_BOARD)


def layer(state: State, intent: Intent) -> State | None:
    """Enter keeps a change that is on trial. So does a yes, when the menu asks about it."""
    if not (trial := state.trial):
        return None
    if state.menu.level and intent in (YES, NO) and state.said.certainty is Certainty.SURE:
        return carry_out(state, Do("keep_it") if intent == YES else CANCEL)
    if not state.menu.level and intent in (ENTER, Do("menu_choose")):
        return carry_out(state, Do("menu" if trial.ends_scanning else "keep_it"))
    return None


@routes.command("settings", Topic.SPEECH, Stage.AT_THE_BOARD, Cost.FREE)
def read_settings(state: State) -> State:
    return state.tell(*(SettingTold(setting, setting.of(state.settings)) for setting in _MAIN))


def nudge(state: State, setting: Setting, step: int) -> State:
    allowed, now = setting.declared.values, int(setting.of(state.settings))
    assert isinstance(allowed, range)
    reached = min(max(now + step, allowed[0]), allowed[-1])
    told = SettingTold(setting, reached, at_limit=reached != now + step, moved=reached - now)
    state = store(state, setting, reached).tell(told)
    # The question is for one who is talking to the game, and must not displace anything.
    busy = (
        state.asked not in (None, IsThisBetter()) or state.menu.in_use or state.activity.draft.pegs
    )
    may_ask = state.spoken and state.stage is Stage.PLAYING and not (busy or told.at_limit)
    return state.ask(IsThisBetter()) if may_ask and setting in _JUDGED_BY_EAR else state


def request(state: State, setting: Setting, given: SettingValue, trial: bool = False) -> State:
    """Make a change that the player asked for, after asking for consent if it needs that."""
    if (value := setting.parse(given)) is None:
        return state.tell(SettingRefused(setting))
    if isinstance(value, RecogniserName) and state.hearing.lacks(value):
        best = value is RecogniserName.PARAKEET  # Each of these commands offers its download.
        return carry_out(state, Do("best_hearing" if best else "better_hearing"))
    if value == _IN_ONE_LANGUAGE.get(setting) and state.settings.language != SOURCE_LANGUAGE:
        return state.tell(Notice.NOT_IN_THIS_LANGUAGE)
    if value == setting.declared.consent:
        return state.ask(Consent(setting, value))
    return _change(state, setting, value, trial)


def store(state: State, setting: Setting, value: SettingValue) -> State:
    if state.trial and state.trial.setting is setting:
        state = replace(state, trial=None)
    return _apply(state, {setting: value}, store=True)


def take_on(state: State, theirs: Settings) -> State:
    """Switch to another player's settings.

    By voice or switch, those that could lock the player out stay as they are, unless they turn on
    an online service: consent is never handed on.
    """
    kept = {s for s in Setting if s.declared.trial and s.of(state.settings) != s.declared.consent}
    kept.discard(Setting.LANGUAGE)  # They may know no other.
    values = {s: s.of(theirs) for s in Setting if not (_has_no_keys(state) and s in kept)}
    state = replace(state, settings=changed(state.settings, values))
    if state.settings.scanning and not theirs.scanning:  # The next start is as this player too.
        state = state.do(ApplySettings(state.settings, (Setting.SCANNING, Setting.SCAN_SECONDS)))
    return warn_of_services(_apply(state, values, store=False), Settings())


def warn_of_services(state: State, known: Settings) -> State:
    """Tell of each online service that is in use, and was not under the `known` settings."""
    new = [each for each in _services(state.settings) if each not in _services(known)]
    return state.tell(*map(ServiceIsOn, new))


@routes.command(
    "keep_it", Topic.LISTENING, Stage.AWAKE, Cost.UNDOABLE, offered=lambda state: state.trial
)
def keep_it(state: State) -> State:
    if not (trial := state.trial):
        return state.tell(Notice.NOTHING_ON_TRIAL)
    state = store(state, trial.setting, trial.setting.of(state.settings)).tell(Notice.KEPT)
    return state.prompt() if trial.setting is Setting.LANGUAGE else state


def count_down_trial(state: State, seconds: float) -> State:
    seconds /= state.settings.patience
    if not (trial := state.trial):
        return state
    if trial.seconds_left <= seconds:
        return undo_trial(state).prompt()
    return replace(state, trial=replace(trial, seconds_left=trial.seconds_left - seconds))


def undo_trial(state: State) -> State:
    if not (trial := state.trial):
        return state
    state = _apply(replace(state, trial=None), {trial.setting: trial.before}, store=False)
    return state.tell(Notice.TRIAL_UNDONE)


def _has_no_keys(state: State) -> bool:
    return state.spoken or state.settings.scanning


def _change(state: State, setting: Setting, value: SettingValue, on_trial: bool = False) -> State:
    told, on_trial = SettingTold(setting, value), on_trial or _has_no_keys(state)
    risky = setting in _ON_TRIAL_WHILE_SCANNING and state.settings.scanning
    risky |= on_trial and setting.declared.trial
    if not (risky and value != setting.of(state.settings)):
        state = store(state, setting, value).tell(told)
        timed = setting in (Setting.CLOCK, Setting.CLOCK_STRETCH) and state.stage is Stage.PLAYING
        return games.tell_time(state) if timed else state
    state = undo_trial(state).withdraw()  # An open question would take the trial's yes.
    wanted = changed(state.settings, {setting: value})
    seconds = max(TRIAL_SECONDS, _SCANS_ON_TRIAL * wanted.scan_seconds * wanted.scanning)
    trial = PendingSetting(setting, setting.of(state.settings), seconds)
    if setting is Setting.LANGUAGE:  # It is kept in the new language's words.
        state = _apply(replace(state, trial=trial), {setting: value}, store=False)
        return state.tell(told, OnTrial(wanted))
    # Told before it takes hold, while the player can still be reached the old way.
    state = state.tell(told, OnTrial(wanted, not trial.ends_scanning))
    return _apply(replace(state, trial=trial), {setting: value}, store=False)


def _apply(state: State, values: dict[Setting, SettingValue], store: bool) -> State:
    before, settings = state.settings, changed(state.settings, values)
    state = replace(state, settings=settings).do(ApplySettings(settings, tuple(values) * store))
    if any(setting.declared.trial for setting in values):
        # Wake up, or the new way of playing would seem not to work.
        state = state.put(replace(state.hearing, asleep=False))
    if not settings.listens:  # When it is next opened, any trouble is reported afresh.
        state = state.put(replace(state.hearing, microphone_works=True))
    # A service that is itself being turned on has just been asked about. Another change, such as
    # opening the microphone, may put one to use that was agreed to long ago.
    agreed = {s: value for s, value in values.items() if value == s.declared.consent}
    return _fit_clock(warn_of_services(state, changed(before, agreed)), before)


def _services(settings: Settings) -> list[Setting]:
    idle = {Setting.RECOGNISER: not settings.listens, Setting.VOICE: not settings.speaks}
    return [s for s in Setting if s.of(settings) == s.declared.consent and not idle.get(s)]


def _fit_clock(state: State, before: Settings) -> State:
    """The player's own game starts its time afresh, or stretches what is left."""
    play, settings = state.own.game, state.settings
    if not isinstance(play, Play) or play.over or not (clock := play.clock):
        return state
    if settings.clock != before.clock:
        fitted = replace(play, clock=None)
    elif settings.clock_stretch != before.clock_stretch:
        seconds = clock.seconds_left * settings.clock_stretch / before.clock_stretch
        fitted = replace(play, clock=replace(clock, seconds_left=min(seconds, LONGEST_CLOCK)))
    else:
        return state
    # Only playing and practising take the clock's settings.
    own: Playing = replace(state.own, game=fitted)
    activity = state.activity
    state = state.put(
        replace(activity, returns_to=own) if isinstance(activity, Practising) else own
    )
    return state.do(Autosave(fitted, play))
