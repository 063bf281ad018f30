"""Turns each view into the state that every open page is sent."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypedDict

from voicemind.frontends.board import game, menus
from voicemind.frontends.board.nodes import Node, element
from voicemind.frontends.view import Narrated, View
from voicemind.language import page
from voicemind.language.narration import narrate
from voicemind.language.narration.style import Style

_LINES_KEPT = 50


class SaidLine(NamedTuple):
    number: int
    text: str


class PageState(TypedDict):
    """All that a page shows, so that any one state is enough after a reload or a break."""

    parts: dict[str, list[Node]]
    turn: str  # Changes with each move, and with the game or the stage.
    lines: list[SaidLine]
    answer_from: int  # The number of the latest answer's first line.
    audible: bool
    hidden: bool
    theme: str
    text_size: int


class BoardDisplay:
    """`publish` is given each state and, apart from it and just once, any secret read back."""

    def __init__(self, publish: Callable[[PageState, str], None]) -> None:
        self._publish = publish
        self._lines: deque[SaidLine] = deque(maxlen=_LINES_KEPT)
        self._line_count = self._answer_from = 0

    def show(self, lines: Sequence[Narrated], view: View) -> None:
        for _, utterance, opens_answer in lines:
            if opens_answer:
                self._answer_from = self._line_count + 1
            if utterance.text and not utterance.private:
                self._line_count += 1
                self._lines.append(SaidLine(self._line_count, utterance.text))
        private = (line.utterance.text for line in lines if line.utterance.private)
        self._publish(self._state(view), "" if view.audible else " ".join(private))

    def _question_out_of_sight(self, view: View) -> list[Node]:
        """Yes and No are never shown without their question, whatever has been said since."""
        asked = narrate(view.asked, view.settings).text if view.asked else ""
        answer = (line.text for line in self._lines if line.number >= self._answer_from)
        return [asked] if asked and asked not in answer else []

    def _state(self, view: View) -> PageState:
        assert view.catalogue
        style = Style(view.situation, view.settings, narrate)
        newest_first = (element("li", line.text) for line in reversed(self._lines))
        return PageState(
            parts={
                **game.parts(view, style),
                **menus.parts(style, view.catalogue),
                "asked": self._question_out_of_sight(view),
                "transcript": [element("summary", page.TRANSCRIPT), element("ul", *newest_first)],
            },
            turn=f"{view.game_key} {view.situation.stage.name} {len(view.rows)}",
            lines=list(self._lines),
            answer_from=self._answer_from,
            audible=view.audible,
            hidden=view.situation.hidden,
            theme=view.settings.theme,
            text_size=view.settings.text_size,
        )
