"""Scoring a whole, legal guess: the one place where an attempt is spent."""

from dataclasses import replace
from typing import ClassVar

from voicemind.core.claims import Statement
from voicemind.core.game import Game
from voicemind.core.scoring import Row
from voicemind.dialogue.activities import Draft, GameScratch, Practising
from voicemind.dialogue.effects import DrawSecret
from voicemind.dialogue.events import Report
from voicemind.dialogue.features.board import after_row
from voicemind.dialogue.features.play import endings, games
from voicemind.dialogue.features.starting import practice
from voicemind.dialogue.features.voice import listening
from voicemind.dialogue.inputs import SecretDrawn
from voicemind.dialogue.questions import Question
from voicemind.dialogue.records import Clock, Play
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import Dodging
from voicemind.solver import requests


class Scored(Report, frozen=True):
    row: Row
    number: int
    explain: bool = False
    was_read_back: bool = False


class AboutDraft(Question, frozen=True):
    """The base of the questions about the draft. An edit that is read back replies to them."""

    means_no: ClassVar[tuple[str, ...]] = ("wait", "misheard")
    replies = (
        *("guess", "reuse", "same_again", "swap", "change", "could_it_be"),
        *("send", "delete", "clear"),
    )


class SendAnyway(AboutDraft, frozen=True):
    code: str
    against: int | Statement  # The row that it repeats, or the note that it goes against.

    def yes(self, state: State) -> State:
        return submit(state, self.code)


routes = Routes()


def would_spend_attempt(state: State, code: str) -> bool:
    """False for a secret, a practice example, or a likely slip, which is asked about first."""
    lesson = isinstance(state.activity, Practising) and bool(state.activity.examples_left)
    if state.stage is not Stage.PLAYING or lesson:
        return False
    return code == state.scratch.warned_of or not _slip(state.play, code)


def submit(state: State, code: str) -> State:
    """Score the guess, after one warning if it looks like a slip."""
    play = state.play
    if code != state.scratch.warned_of and (slip := _slip(play, code)):
        return state.put(replace(state.scratch, warned_of=code)).ask(SendAnyway(code, slip))
    if games.secret_may_change(state):
        # Nothing is known of the secret yet, and by now the service's numbers may have come.
        return state.withdraw().do(DrawSecret(play.rules, code))
    if isinstance(play.way, Dodging):
        return state.withdraw().wait_for(requests.Dodge(play.rules, play.rows, code))
    return _score(state, play.game.play(code))


@routes.on(requests.Dodged)
def dodged(state: State, answer: requests.Dodged) -> State:
    return _score(state, replace(state.play.game, secret=answer.secret).play(answer.guess))


@routes.on(SecretDrawn)
def secret_drawn(state: State, drawn: SecretDrawn) -> State:
    return _score(state, Game(state.rules, drawn.secret, (drawn.guess,)))


def _slip(play: Play, code: str) -> int | Statement | None:
    if code in play.game.guesses:
        return play.game.guesses.index(code) + 1
    return next((note for note in play.notes if not note.holds(code)), None)


def _score(state: State, game: Game) -> State:
    running = Clock(state.clock.seconds_left) if state.clock else state.play.clock
    play = replace(state.play, game=game, clock=running)
    was_read_back = state.scratch.read_back == game.guesses[-1]
    scratch = GameScratch(
        earlier_notes=state.scratch.earlier_notes,
        last_row_spoken=state.spoken or state.activity.draft.spoken,
    )
    state = state.withdraw().put(Draft()).put(scratch)
    state = state.put(replace(state.hearing, failures_in_a_row=0))
    if isinstance(state.activity, Practising) and state.activity.examples_left:
        return practice.explain(state, play, state.activity.examples_left[1:])
    if isinstance(state.activity, Practising):  # Whoever guesses has no wish to try the tools.
        state = state.put(replace(state.activity, tools_left=()))
    scored = Scored(play.rows[-1], len(play.rows), state.practising, was_read_back)
    if play.over:
        state = endings.settle(state, play).tell(scored)
        return endings.tell_end(state, endings.Ending.OUT_OF_ATTEMPTS)
    return after_row.go_on(listening.offer_model_if_needed(games.update(state, play).tell(scored)))
