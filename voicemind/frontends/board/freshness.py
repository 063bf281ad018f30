"""Speech passes, but print stays. This keeps what the page shows true as the game moves on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from voicemind.dialogue.events import Asked, Event, Prompt, Told
from voicemind.dialogue.features.board import drafts, edits, review
from voicemind.dialogue.features.coaching import hints, reasons
from voicemind.dialogue.features.play import games
from voicemind.dialogue.features.talk import recall
from voicemind.dialogue.records import Hint
from voicemind.frontends.view import Narrated, View
from voicemind.language.narration import narrate

_ABOUT_THE_DRAFT = (drafts.DraftTold, drafts.Notice, edits.Notice, games.DraftWaits, review.Refused)


class ShownLine(NamedTuple):
    told: Told
    text: str
    draft: str  # As it was when the line was said.

    @property
    def event(self) -> Event:
        """What it tells of, whether for the first time or again."""
        event = self.told.event
        return event.told.event if isinstance(event, recall.Again) else event

    def now(self, view: View) -> str:
        """The time runs, a closed question goes, and so do words about a draft that has changed."""
        if isinstance(self.event, games.TimeLeft):
            if view.seconds_left is None:
                return ""
            left = Told(games.TimeLeft(view.seconds_left), self.told.situation)
            return narrate(left, view.settings, view.pack).text
        if isinstance(self.event, Asked) or self.event is Prompt.YES_OR_NO:
            is_open = view.asked and self.event in (view.asked.event, Prompt.YES_OR_NO)
            return self.text if is_open else ""
        is_stale = isinstance(self.event, _ABOUT_THE_DRAFT) and view.draft != self.draft
        return "" if is_stale else self.text


class UntoldHints:
    """In a puzzle, "why" logs a hint at its first step, but only its last step tells it."""

    def __init__(self) -> None:
        self._logged: tuple[Hint, ...] = ()
        self._untold: set[Hint] = set()

    def hide(self, lines: Sequence[Narrated], view: View) -> View:
        for line in lines:
            match line.told.event:
                case reasons.StepTold(found, index) if index + 1 < len(found.steps):
                    self._untold.update(set(view.hints) - set(self._logged))
                case reasons.StepTold(found):
                    self._untold -= {hint for hint in self._untold if hint.claims == found.claims}
                case hints.HintRecalled(hint):
                    self._untold.discard(hint)
        self._logged = view.hints
        self._untold &= set(view.hints)
        return replace(view, hints=tuple(hint for hint in view.hints if hint not in self._untold))
