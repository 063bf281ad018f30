"""Turns each view into the state that every open page is sent."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypedDict

from voicemind.dialogue.events import Asked, Asking, Event, Prompt
from voicemind.dialogue.features.menus import scanning
from voicemind.dialogue.features.menus.menu import ChoiceRead
from voicemind.dialogue.features.menus.menu import Notice as MenuNotice
from voicemind.dialogue.features.play import challenges, daily
from voicemind.dialogue.features.talk import conversation
from voicemind.frontends.board import game, menu, views
from voicemind.frontends.board.freshness import ShownLine, UntoldHints
from voicemind.frontends.board.nodes import Node, button, element
from voicemind.frontends.board.page import Page
from voicemind.frontends.view import Narrated, View
from voicemind.language.narration import narrate

_LINES_KEPT = 50
_FOR_A_FRIEND = daily.DailyShared | daily.GameShared | daily.PuzzleShared | challenges.NumberTold


class SaidLine(NamedTuple):
    number: int
    text: str


class PageState(TypedDict):
    """All that a page shows, so that any one state is enough after a reload or a break."""

    parts: dict[str, list[Node]]
    turn: str  # Changes with each move, and with the game or the stage.
    lines: list[SaidLine]
    answer: str
    needs_answer: bool  # A question is open, and it is more than an offer.
    keys: menu.KeyState
    length: int
    audible: bool
    through_reader: bool
    hidden: bool
    language: str
    theme: str
    text_size: int


class BoardDisplay:
    """`publish` is given each state and, apart from it and just once, any secret read back."""

    def __init__(self, publish: Callable[[PageState, str], None]) -> None:
        self._publish = publish
        self._lines: deque[SaidLine] = deque(maxlen=_LINES_KEPT)
        self._line_count = 0
        self._answer: list[ShownLine] = []
        self._aside: list[ShownLine] = []  # The latest that was said since, such as a reminder.
        self._untold_hints = UntoldHints()
        self._question: Event | None = None
        self._question_count = 0
        self._menu_key: int | None = None
        self._title_said = False

    def show(self, lines: Sequence[Narrated], view: View) -> None:
        # The menu shows its own place, and a screen reader says it as the focus moves.
        lines = [line for line in lines if not isinstance(line.told.event, ChoiceRead)]
        shown = self._answer
        for told, utterance, opens_answer in lines:
            if opens_answer and not _only_ends_a_question(told.event, alone=len(lines) == 1):
                shown = self._answer = []
                self._aside = []
            elif (opens_answer or _is_aside(told.event)) and shown is self._answer:
                shown = self._aside = []
            if utterance.text and not utterance.private:
                self._line_count += 1
                self._lines.append(SaidLine(self._line_count, utterance.text))
                shown.append(ShownLine(told, utterance.text, view.draft))
        view = self._untold_hints.hide(lines, view)
        self._note_question(view)
        self._note_menu(lines, view)
        private = (line.utterance.text for line in lines if line.utterance.private)
        self._publish(self._state(view), "" if view.audible else " ".join(private))

    def _note_menu(self, lines: Sequence[Narrated], view: View) -> None:
        """A screen reader says a menu's name, so that must not be a question just announced."""
        key_before, self._menu_key = self._menu_key, view.menu.key if view.menu else None
        if view.menu and view.menu.key != key_before:
            self._title_said = any(line.utterance.text.endswith(view.menu.title) for line in lines)

    def _note_question(self, view: View) -> None:
        question = view.asked.event if view.asked and view.situation.asking else None
        self._question_count += question != self._question
        self._question = question

    def _yes_and_no(self, page: Page) -> list[Node]:
        """Each question has buttons of its own, so the focus never stays on for the next one.

        They go where the answer goes, which may be inside a form that they are not to send.
        """
        return [
            button(page.control(command), type="button", id=f"answer-{self._question_count}-{at}")
            for at, command in enumerate(("yes", "no") if self._question else ())
        ]

    def _copy_button(self, page: Page) -> list[Node]:
        texts = (line.text for line in self._answer if isinstance(line.event, _FOR_A_FRIEND))
        return [
            element("button", page.label("copy"), type="button", data_copy=text) for text in texts
        ]

    def _question_out_of_sight(self, view: View, shown: list[str]) -> list[Node]:
        """Yes and No are never shown without their question, whatever has been said since."""
        asked = narrate(view.asked, view.settings, view.pack).text if view.asked else ""
        return [asked] if asked and asked not in shown else []

    def _state(self, view: View) -> PageState:
        assert view.catalogue
        page = Page(view.situation, view.settings, view.pack)
        newest_first = (element("li", line.text) for line in reversed(self._lines))
        answer = [line.now(view) for line in self._answer]
        answer += [text for line in self._aside if (text := line.now(view)) not in answer]
        question = self._question
        return PageState(
            parts={
                **game.parts(view, page),
                **views.parts(view, page, view.catalogue),
                **menu.parts(view, page, self._title_said),
                "asked": self._question_out_of_sight(view, answer),
                "question": self._yes_and_no(page),
                "copy": self._copy_button(page),
                "transcript": [
                    element("summary", page.label("transcript")),
                    element("ul", *newest_first),
                ],
            },
            turn=f"{view.game_key} {view.situation.stage.name} {len(view.rows)}",
            lines=list(self._lines),
            answer=" ".join(filter(None, answer)),
            needs_answer=isinstance(question, Asked) and question.kind is not Asking.OFFER,
            keys=menu.key_state(view),
            length=page.rules.length,
            audible=view.audible,
            through_reader=view.through_reader,
            hidden=view.situation.hidden,
            language=view.pack.code,
            theme=view.settings.theme,
            text_size=view.settings.text_size,
        )


def _is_aside(event: object) -> bool:
    return event is Prompt.REMINDER or isinstance(event, MenuNotice | scanning.Notice)


def _only_ends_a_question(event: object, alone: bool) -> bool:
    """What led to the question, such as a hint, is then still worth reading."""
    return event is conversation.Notice.LAPSED or (alone and event is Prompt.WITHDRAWN)
