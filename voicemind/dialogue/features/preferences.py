"""Changing settings in mid-game, without ever locking out a player who has no hands."""

from dataclasses import replace

from voicemind import settings as schema
from voicemind.dialogue.effects import Apply
from voicemind.dialogue.events.play import TimeLeft
from voicemind.dialogue.events.talk import (
    GearListed,
    NoSuchGear,
    OnTrial,
    SettingRefused,
    SettingTold,
)
from voicemind.dialogue.features import games, paging
from voicemind.dialogue.inputs import GearFound
from voicemind.dialogue.intents import Change, DeviceKind, Nudge, PickDevice, SimpleIntent
from voicemind.dialogue.notices import Notice
from voicemind.dialogue.records import LONGEST_CLOCK, Play
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.session import Action, Session, Trial
from voicemind.settings import Randomness, RecogniserName, Settings, VoiceKind

TRIAL_SECONDS = 15
_MAIN = ("mode", "voice", "rate", "speech_volume", "cue_volume", "verbosity", "key_echo", "clock")
CAN_LOCK_OUT = {"mode", "microphone", "speaker", "listening", "recogniser", "reader_microphone"}
_GOES_ONLINE: dict[tuple[str, object], Notice] = {
    ("recogniser", RecogniserName.ONLINE): Notice.ASK_ONLINE_HEARING,
    ("voice", VoiceKind.GOOGLE.value): Notice.ASK_ONLINE_VOICE,
    ("randomness", Randomness.RANDOM_ORG): Notice.ASK_ONLINE_SECRETS,
}

routes = Routes()


@routes.on(SimpleIntent.SETTINGS, Manner.ASIDE)
def read_settings(session: Session) -> None:
    session.tell(*(SettingTold(name, session.settings) for name in _MAIN))


@routes.on(Change)
def change(session: Session, intent: Change) -> None:
    name = schema.canonical(intent.setting)
    try:
        wanted = schema.changed(session.settings, name, intent.value)
    except schema.SettingError:
        session.tell(SettingRefused(name))
        return
    value = getattr(wanted, name)
    then = session.opening.then if session.opening else lambda: None

    def go_ahead() -> None:
        before = session.settings
        if session.spoken and name in CAN_LOCK_OUT and value != getattr(before, name):
            _put_on_trial(session, name, value, then)
            return
        store(session, name, value)
        session.tell(SettingTold(name, session.settings))
        _fit_clock(session, name, before)
        then()

    if warning := _GOES_ONLINE.get((name, value)):
        session.ask(warning, go_ahead)
    else:
        go_ahead()


@routes.on(Nudge, Manner.ASIDE)
def nudge(session: Session, intent: Nudge) -> None:
    allowed = schema.RANGES[intent.setting]
    wanted = getattr(session.settings, intent.setting) + intent.step
    reached = min(max(wanted, allowed[0]), allowed[-1])
    store(session, intent.setting, reached)
    session.tell(SettingTold(intent.setting, session.settings, at_limit=reached != wanted))


@routes.on(PickDevice)
def pick(session: Session, intent: PickDevice) -> None:
    session.finding_gear = True
    session.do(intent)


def gear_found(session: Session, found: GearFound) -> None:
    session.finding_gear = False
    gear, which = found.pick.gear, found.pick.which
    built_in = (
        (VoiceKind.SYSTEM.value, VoiceKind.RECORDED.value) if gear is DeviceKind.VOICE else ("",)
    )
    names = tuple(enumerate((*built_in, *found.names), 1))
    if which is None:
        paging.tell_pages(session, names, lambda page: GearListed(gear, page))
        return
    for number, name in names:
        if which == number or (isinstance(which, str) and which.casefold() in name.casefold()):
            change(session, Change(gear.value, name))
            return
    session.tell(NoSuchGear(gear))


@routes.on(SimpleIntent.KEEP_IT, Manner.CAREFUL)
def keep_it(session: Session) -> None:
    if not (trial := session.trial):
        session.tell(Notice.NOTHING_ON_TRIAL)
        return
    session.trial = None
    session.do(Apply(session.settings, (trial.setting,)))
    session.tell(Notice.KEPT)
    trial.then()


def tick(session: Session, seconds: float) -> None:
    if session.trial:
        session.trial.seconds_left -= seconds
        if session.trial.seconds_left <= 0:
            undo_trial(session)
            session.prompt()


def undo_trial(session: Session) -> None:
    if trial := session.trial:
        session.trial = None
        _use(session, trial.setting, getattr(trial.before, trial.setting))
        session.do(Apply(session.settings))
        session.tell(Notice.TRIAL_UNDONE)


def store(session: Session, name: str, value: schema.SettingValue) -> None:
    if session.trial and session.trial.setting == name:
        session.trial = None
    _use(session, name, value)
    session.do(Apply(session.settings, (name,)))


def _use(session: Session, name: str, value: schema.SettingValue) -> None:
    session.settings = schema.changed(session.settings, name, value)
    if name in CAN_LOCK_OUT:  # Or the new way of listening would seem not to work.
        session.ears.asleep = False


def _put_on_trial(session: Session, name: str, value: schema.SettingValue, then: Action) -> None:
    undo_trial(session)
    session.trial = Trial(name, session.settings, TRIAL_SECONDS, then)
    _use(session, name, value)
    # Told before it takes hold, while the player can still be reached the old way.
    session.tell(SettingTold(name, session.settings), OnTrial(session.settings))
    session.do(Apply(session.settings))


def _fit_clock(session: Session, name: str, before: Settings) -> None:
    """A change of the clock's settings holds for the game in hand too."""
    play, settings = session.game, session.settings
    if name not in ("clock", "clock_stretch") or not isinstance(play, Play) or play.over:
        return
    clock = play.clock
    if name == "clock":
        clock = (clock or games.full_clock(play.rules, settings)) if settings.clock else None
    elif clock:
        stretched = clock.seconds_left * settings.clock_stretch / before.clock_stretch
        clock = replace(clock, seconds_left=min(stretched, LONGEST_CLOCK))
    games.update(session, replace(play, clock=clock))
    if clock:
        session.tell(TimeLeft(round(clock.seconds_left)))
