"""Turns what the game shows into the state that every open page is sent."""

import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypedDict

from voicemind.core.rules import Rules, preset_name
from voicemind.core.scoring import Row
from voicemind.dialogue.events import library
from voicemind.dialogue.situation import Stage
from voicemind.frontends.board import game, menus
from voicemind.frontends.board.catalogue import Catalogue
from voicemind.frontends.board.nodes import Node, element
from voicemind.frontends.view import Narrated, View
from voicemind.language import page
from voicemind.language.narration import narrate
from voicemind.language.narration.style import Style

_LINES_KEPT = 50
_SAME_ANSWER_SECONDS = 1.0  # Work that an input asked for ends as part of the same answer.
_CHANGES_THE_LISTS = (library.GameSaved, library.SaveRemoval, library.NowPlaying)


class SaidLine(NamedTuple):
    number: int
    text: str


class State(TypedDict):
    """All that a page shows, so that any one state is enough after a reload or a break."""

    parts: dict[str, list[Node]]
    entry: game.Entry | None
    turn: str  # Changes when a draft no longer belongs to the game in hand.
    lines: list[SaidLine]
    answer_from: int  # The number of the latest answer's first line.
    audible: bool
    hidden: bool
    theme: str
    text_size: int


class BoardDisplay:
    """`publish` is given each state and, apart from it and just once, any secret read back."""

    def __init__(
        self, publish: Callable[[State, str], None], read_catalogue: Callable[[str], Catalogue]
    ) -> None:
        self._publish, self._read_catalogue = publish, read_catalogue
        self._lock = threading.Lock()  # The chart's thread publishes too.
        self._lines: deque[SaidLine] = deque(maxlen=_LINES_KEPT)
        self._line_count = self._answer_from = 0
        self._answer_open_until = 0.0
        self._listed_for: object = None
        self._charted: tuple[Rules, tuple[Row, ...]] | None = None
        self._counts: tuple[int, ...] = ()

    def end_answer(self) -> None:
        """The player has spoken, so the next line starts a new answer."""
        self._answer_open_until = 0.0

    def show(self, lines: Sequence[Narrated], view: View) -> None:
        utterances = [line.utterance for line in lines if line.utterance.text]
        private = (said.text for said in utterances if said.private and not view.audible)
        with self._lock:
            self._view = view
            self._keep([said.text for said in utterances if not said.private])
            self._refresh_catalogue(lines)
            self._refresh_chart()
            self._publish(self._state(), " ".join(private))

    def _keep(self, texts: list[str]) -> None:
        if not texts:
            return
        if time.monotonic() >= self._answer_open_until:
            self._answer_from = self._line_count + 1
        self._answer_open_until = time.monotonic() + _SAME_ANSWER_SECONDS
        for text in texts:
            self._line_count += 1
            self._lines.append(SaidLine(self._line_count, text))

    def _refresh_catalogue(self, lines: Sequence[Narrated]) -> None:
        situation = self._view.situation
        now = self._view.game_key, situation.stage
        changed = any(isinstance(line.told.event, _CHANGES_THE_LISTS) for line in lines)
        if changed or now != self._listed_for:
            self._listed_for = now
            self._catalogue = self._read_catalogue(preset_name(situation.rules))

    def _refresh_chart(self) -> None:
        situation, rows = self._view.situation, self._view.rows
        wanted = (situation.rules, rows) if situation.stage is Stage.OVER and rows else None
        if wanted != self._charted:
            self._charted, self._counts = wanted, ()
            if wanted:
                threading.Thread(target=self._count, args=wanted, name="chart", daemon=True).start()

    def _count(self, rules: Rules, rows: tuple[Row, ...]) -> None:
        from voicemind.solver.api import narrowing

        counts = narrowing(rules, rows)
        with self._lock:
            if self._charted == (rules, rows):
                self._counts = counts
                self._publish(self._state(), "")

    def _question_out_of_sight(self) -> list[Node]:
        """Yes and No are never shown without their question, whatever has been said since."""
        asked = narrate(self._view.asked, self._view.settings).text if self._view.asked else ""
        answer = (line.text for line in self._lines if line.number >= self._answer_from)
        return [asked] if asked and asked not in answer else []

    def _state(self) -> State:
        view, situation = self._view, self._view.situation
        style = Style(situation, view.settings, narrate)
        newest_first = (element("li", line.text) for line in reversed(self._lines))
        transcript = element("summary", page.TRANSCRIPT), element("ul", *newest_first)
        return State(
            parts={
                **game.parts(view, style, self._counts),
                **menus.parts(style, self._catalogue),
                "asked": self._question_out_of_sight(),
                "transcript": list(transcript),
            },
            entry=game.entry(view, style),
            turn=f"{view.game_key} {situation.stage.name} {len(view.rows)}",
            lines=list(self._lines),
            answer_from=self._answer_from,
            audible=view.audible,
            hidden=situation.hidden,
            theme=view.settings.theme.value,
            text_size=view.settings.text_size,
        )
