"""Makes the view from the state, and shows it on the console and the board when it changes."""

from collections.abc import Sequence
from dataclasses import replace

from voicemind.core.rules import preset_name
from voicemind.dialogue.inputs import Answered, Input
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State
from voicemind.frontends.view import Display, Narrated, View
from voicemind.runtime.background_jobs import BackgroundJobs
from voicemind.runtime.persistence import Persistence
from voicemind.solver.requests import NarrowingTraced, TraceNarrowing


class Displays:
    """The lists and the chart appear only on the board, so they are made only if there is one."""

    def __init__(self, console: Display, persistence: Persistence, jobs: BackgroundJobs) -> None:
        self.board: Display | None = None
        self._console, self._persistence, self._jobs = console, persistence, jobs
        self._shown: View | None = None
        self._charted: TraceNarrowing | None = None
        self._counts: tuple[int, ...] = ()

    def show(self, lines: Sequence[Narrated], state: State, view: View) -> None:
        if self.board:
            self._chart(state)
            catalogue = self._persistence.catalogue(preset_name(state.rules))
            view = replace(view, catalogue=catalogue, narrowing=self._counts)
        if lines or view != self._shown:
            self._shown = view
            for display in filter(None, (self._console, self.board)):
                display.show(lines, view)

    def takes(self, given: Input) -> bool:
        """Whether this is the chart's own answer, which is not for the dialogue."""
        if not (isinstance(given, Answered) and given.request is self._charted):
            return False
        assert isinstance(given.answer, NarrowingTraced)
        self._counts = given.answer.counts
        return True

    def _chart(self, state: State) -> None:
        rows = state.game.rows
        wanted = TraceNarrowing(state.rules, rows) if state.stage is Stage.OVER and rows else None
        if wanted != self._charted:
            self._charted, self._counts = wanted, ()
            if wanted:
                self._jobs.solve(wanted)
