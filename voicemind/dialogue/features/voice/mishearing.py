"""Speech that was for the game and went wrong: missed, too faint, or played as another code."""

from dataclasses import replace
from enum import auto

from voicemind.core.rules import ATTEMPT_COUNTS
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import Event, FixedEvent, Report
from voicemind.dialogue.features.board import drafts
from voicemind.dialogue.features.play import games
from voicemind.dialogue.features.voice import listening, teaching_offer
from voicemind.dialogue.inputs import Signal
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State

FREE_TAKE_BACKS = 2
_MISSES_BEFORE_TIP = 2


class Notice(FixedEvent):
    SPEAK_UP = auto()
    NO_SPOKEN_GUESS = auto()
    TOO_LATE = auto()
    MOST_ATTEMPTS = auto()
    NO_LONGER_RANKED = auto()


class Tip(Report, frozen=True):
    """What can be said at this moment."""

    stage: Stage
    asking: bool


class AttemptGivenBack(Report, frozen=True):
    row: int
    attempts_left: int


routes = Routes()


@routes.on(Signal.MISSED)
def missed(state: State) -> State:
    misses = state.hearing.misses_in_a_row + 1
    tip = Tip(state.stage, state.question is not None) if misses >= _MISSES_BEFORE_TIP else None
    return _not_understood(state.put(replace(state.hearing, misses_in_a_row=misses)), tip)


@routes.on(Signal.TOO_FAINT)
def too_faint(state: State) -> State:
    return _not_understood(state, Notice.SPEAK_UP)


def _not_understood(state: State, tip: Event | None) -> State:
    """There is always a cue. Each tip is given once in a sitting, so that none becomes a nag."""
    if state.hearing.asleep:
        return state
    if teaching_offer.takes_any_sound(state):
        return teaching_offer.accept(state)
    if isinstance(state.question, drafts.ReadBack):  # It may have been an objection.
        return state.with_question(None).ask(drafts.ConfirmGuess(state.question.code))
    if tip and tip not in state.hearing.tips_given:
        tipped = state.put(replace(state.hearing, tips_given=state.hearing.tips_given | {tip}))
        return (tipped.tell(tip).prompt() if state.asked else tipped.tell(tip)).in_passing(state)
    # One who pressed a key to be heard is waiting for words.
    notice = (
        listening.Notice.MISSED if state.settings.push_to_talk else listening.Notice.MISSED_SOFTLY
    )
    return listening.count_failure(state.tell(notice).in_passing(state))


@routes.command(
    "misheard",
    Topic.BASICS,
    Stage.PLAYING | Stage.OVER,
    Cost.LASTING,
    offered=lambda state: state.scratch.last_row_spoken,
)
def take_back(state: State) -> State:
    """The attempt is given back. The row stays, since its clue has been heard."""
    if state.stage is Stage.OVER:
        return state.tell(Notice.TOO_LATE)
    play, game = state.play, state.play.game
    if not state.scratch.last_row_spoken:
        return state.tell(Notice.NO_SPOKEN_GUESS)
    if game.rules.attempts == ATTEMPT_COUNTS[-1]:
        return state.tell(Notice.MOST_ATTEMPTS)
    game = replace(game, rules=replace(game.rules, attempts=game.rules.attempts + 1))
    misheard = (*play.misheard, len(play.rows))
    ranked = play.ranked and len(misheard) <= FREE_TAKE_BACKS
    state = games.update(
        state.put(replace(state.scratch, last_row_spoken=False)),
        replace(play, game=game, misheard=misheard, ranked=ranked),
    )
    state = state.tell(AttemptGivenBack(len(play.rows), game.attempts_left))
    return state if ranked == play.ranked else state.tell(Notice.NO_LONGER_RANKED)
