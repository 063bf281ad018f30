"""Changing settings. Whatever its cause, a change takes hold in `_apply`, and nowhere else.

A value that sends something away is asked about first. A change by voice or by switch that
could lock the player out is on trial, and undoes itself unless it is kept.
"""

from dataclasses import replace
from enum import auto

from voicemind.dialogue.activities import Playing
from voicemind.dialogue.effects import ApplySettings, Autosave
from voicemind.dialogue.events import FixedEvent, Question, Report
from voicemind.dialogue.features.play import games
from voicemind.dialogue.intents import NudgeSetting, SimpleIntent, UnknownSetting
from voicemind.dialogue.records import LONGEST_CLOCK, Play
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import PendingSetting, State
from voicemind.settings import Setting, Settings, SettingValue, changed

TRIAL_SECONDS = 15
_SCANS_ON_TRIAL = 5  # A pause, and then both answers twice.
# A slip could make the choices impossible to follow, and so to change it back.
_ON_TRIAL_WHILE_SCANNING = (Setting.VOICE, Setting.RATE, Setting.SPEECH_VOLUME)
_MAIN = (
    *(Setting.MODE, Setting.VOICE, Setting.RATE, Setting.SPEECH_VOLUME, Setting.CUE_VOLUME),
    *(Setting.VERBOSITY, Setting.KEY_ECHO, Setting.CLOCK),
)


class Notice(FixedEvent):
    KEPT = auto()
    TRIAL_UNDONE = auto()
    NOTHING_ON_TRIAL = auto()


class SettingTold(Report, frozen=True):
    setting: Setting
    value: SettingValue
    at_limit: bool = False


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


routes = Routes()


@routes.on(SimpleIntent.SETTINGS, Manner.READ_ONLY)
def read_settings(state: State) -> State:
    return state.tell(*(SettingTold(setting, setting.of(state.settings)) for setting in _MAIN))


@routes.on(UnknownSetting, Manner.READ_ONLY)
def unknown(state: State, intent: UnknownSetting) -> State:
    return state.tell(SettingRefused(intent.name))


@routes.on(NudgeSetting, Manner.READ_ONLY)
def nudge(state: State, intent: NudgeSetting) -> State:
    setting, allowed = intent.setting, intent.setting.declared.values
    if not isinstance(allowed, range):
        return state.tell(SettingRefused(setting))
    wanted = int(setting.of(state.settings)) + intent.step
    reached = min(max(wanted, allowed[0]), allowed[-1])
    return store(state, setting, reached).tell(SettingTold(setting, reached, reached != wanted))


def request(state: State, setting: Setting, value: SettingValue, trial: bool = False) -> State:
    """The player's own change, to a value that the setting can take."""
    if value == setting.declared.consent:
        return state.ask(Consent(setting, value))
    return _change(state, setting, value, trial)


def store(state: State, setting: Setting, value: SettingValue) -> State:
    if state.trial and state.trial.setting is setting:
        state = replace(state, trial=None)
    return _apply(state, {setting: value}, store=True)


def take_on(state: State, theirs: Settings) -> State:
    """Another player's settings. By voice or switch, it leaves the ways of being reached alone.

    Consent is never handed on, so what the last player agreed to is not among those.
    """
    kept = {s for s in Setting if s.declared.trial and s.of(state.settings) != s.declared.consent}
    values = {s: s.of(theirs) for s in Setting if not (_has_no_keys(state) and s in kept)}
    state = replace(state, settings=changed(state.settings, values))
    if state.settings.scanning and not theirs.scanning:  # The next start is as this player too.
        state = state.do(ApplySettings(state.settings, (Setting.SCANNING, Setting.SCAN_SECONDS)))
    return warn_of_services(_apply(state, values, store=False), Settings())


def warn_of_services(state: State, known: Settings) -> State:
    """Tell of each online service that is in use, and was not under the `known` settings."""
    new = [each for each in _services(state.settings) if each not in _services(known)]
    return state.tell(*map(ServiceIsOn, new))


@routes.on(SimpleIntent.KEEP_IT, Manner.SELF_CONFIRMING)
def keep_it(state: State) -> State:
    if not (trial := state.trial):
        return state.tell(Notice.NOTHING_ON_TRIAL)
    return store(state, trial.setting, trial.setting.of(state.settings)).tell(Notice.KEPT)


def tick(state: State, seconds: float) -> State:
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
    state = undo_trial(state).with_activity(question=None)  # It would take a yes for the trial.
    wanted = changed(state.settings, {setting: value})
    seconds = max(TRIAL_SECONDS, _SCANS_ON_TRIAL * wanted.scan_seconds * wanted.scanning)
    trial = PendingSetting(setting, setting.of(state.settings), seconds)
    # Told before it takes hold, while the player can still be reached the old way.
    state = state.tell(told, OnTrial(wanted, not trial.ends_scanning))
    return _apply(replace(state, trial=trial), {setting: value}, store=False)


def _apply(state: State, values: dict[Setting, SettingValue], store: bool) -> State:
    before, settings = state.settings, changed(state.settings, values)
    state = replace(state, settings=settings).do(ApplySettings(settings, tuple(values) * store))
    if any(setting.declared.trial for setting in values):
        state = state.with_hearing(asleep=False)  # Or the new way would seem not to work.
    if not settings.listens:  # When it is next opened, any trouble is reported afresh.
        state = state.with_hearing(microphone_works=True)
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
    state = state.with_activity(returns_to=own) if state.practising else state.enter(own)
    return state.do(Autosave(fitted, play))
