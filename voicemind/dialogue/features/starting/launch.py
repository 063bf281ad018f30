"""The state in which a sitting begins, and its first words."""

from dataclasses import replace
from enum import auto

from voicemind.core.rules import PRESETS
from voicemind.dialogue.activities import HOLE, Draft, Playing
from voicemind.dialogue.effects import Autosave, Finish
from voicemind.dialogue.events import FixedEvent
from voicemind.dialogue.features.play import daily, games, match, resuming
from voicemind.dialogue.features.settings import language, preferences
from voicemind.dialogue.features.starting import welcome
from voicemind.dialogue.features.voice import listening
from voicemind.dialogue.inputs import Launch
from voicemind.dialogue.records import Play, usual_rules_of
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.state import Hearing, State
from voicemind.settings import SOURCE_LANGUAGE, Settings


class Notice(FixedEvent):
    WELCOME = auto()
    THERE_IS_A_MENU = auto()
    SAVE_KEEPS_ITS_RULES = auto()


routes = Routes()


def first_state(settings: Settings, launch: Launch, seed: int) -> State:
    """Nothing has been stored or said yet. Give `launch` to `step` next."""
    seed, fresh = games.deal(seed, launch.rules or PRESETS["standard"], launch.secret)
    asked_for_fresh = launch.rules or launch.secret or launch.match
    playing = Playing(fresh)
    if launch.opened:
        usual = launch.rules or usual_rules_of(launch.unfinished or launch.opened)
        playing = Playing(games.with_usual_rules(launch.opened, usual))
    elif launch.unfinished and not asked_for_fresh:
        playing = Playing(launch.unfinished, draft=_draft(launch))
    hearing = Hearing(launch.model_megabytes, launch.has_best_model, launch.model_is_bundled)
    return State(settings, playing, seed, hearing, launch.voice, languages=launch.languages)


def _draft(launch: Launch) -> Draft:
    """The stored one, unless the game cannot take it."""
    play, pegs = launch.unfinished, launch.draft
    if not isinstance(play, Play) or play.over or len(pegs) > play.rules.length:
        return Draft()
    return Draft(pegs if set(pegs) <= {HOLE, *play.rules.digits} else "")


@routes.on(Launch)
def begin(state: State, launch: Launch) -> State:
    left, settings = launch.unfinished, state.settings
    if left and left.key != state.game.key and not games.worth_keeping(left):
        state = state.do(Finish(left, left))
    state = replace(
        state, agreed_to_hint_cost=launch.agreed_to_hint_cost, achievements=launch.achievements
    )
    state = state.do(Autosave(state.game)).tell(Notice.WELCOME)
    # A flag or a file can turn a service on unasked, and a stored one looks just the same.
    state = preferences.warn_of_services(state, Settings())
    if launch.opened and launch.rules not in (None, launch.opened.rules):
        state = state.tell(Notice.SAVE_KEEPS_ITS_RULES)
    for model in launch.models_wanted:
        state = listening.resume_download(state, model)
    state = language.warn(state)
    if launch.first_run:
        state = language.offer_others(state)
        return welcome.begin(state.tell(*[Notice.THERE_IS_A_MENU] * (not settings.scanning)))
    if launch.match:
        return match.begin(state)
    if launch.streak_at_stake and not (isinstance(state.game, Play) and state.game.daily):
        state = state.tell(daily.StreakAtStake(launch.streak_at_stake))
    state = resuming.introduce(state)
    may_offer = settings.listens and not (state.question or state.working)
    if may_offer and settings.language != SOURCE_LANGUAGE:
        return language.offer_hearing(state)
    return listening.offer_model(state, settings.recogniser) if may_offer else state
