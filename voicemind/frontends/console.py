"""The console: it appends plain lines, and never redraws one."""

from collections.abc import Callable, Sequence
from typing import TextIO

from voicemind.dialogue.command_table import KEYS
from voicemind.dialogue.commands import Key
from voicemind.dialogue.inputs import Said
from voicemind.dialogue.intents import SWITCH, Certainty, Unusable, name_of
from voicemind.dialogue.situation import Stage
from voicemind.frontends.keys import EditKey
from voicemind.frontends.menu_keys import is_switch, jump_to, menu_intent
from voicemind.frontends.screen import erase, sanitise
from voicemind.frontends.view import Line, Narrated, View
from voicemind.language import key_echo
from voicemind.language.reader.line import LINE_LIMIT
from voicemind.language.understand import MODE_KEYS, understand
from voicemind.language.utterance import Cue, Sound, Utterance
from voicemind.packs import load

_SHORTEST_COMMAND = 3  # Fewer letters in a menu are surely jumps.
_EDGE = Utterance((Sound(Cue.EDGE),))


class Console:
    """On a terminal the cursor rests on the last line said, until the player starts to type.

    That is the line that a screen reader gives when the window gets focus, and that a braille
    display shows, so it serves as the prompt and costs no extra words.
    """

    def __init__(self, stream: TextIO, interactive: bool, on_broken: Callable[[], None]) -> None:
        self._stream, self._interactive, self._on_broken = stream, interactive, on_broken
        self._before = self._after = ""  # What is typed, either side of the cursor.
        self._resting = False  # The cursor is at the end of a line that the game printed.
        self._hidden = self._printed_secret = False
        self._pack = load()
        self._jumps = ""  # The keys typed in the menu since the last move of another kind.

    @property
    def typing(self) -> bool:
        return bool(self._before or self._after)

    def show(self, lines: Sequence[Narrated], view: View) -> None:
        if self._hidden and not view.situation.hidden:
            self._before = self._after = ""  # Half a secret must not come into view.
            self._erase_secret()
        self._hidden, self._pack = view.situation.hidden, view.pack
        # A secret that is read back is printed only where printing is how the game speaks.
        shown = [line.utterance for line in lines if not (line.utterance.private and view.audible)]
        self._printed_secret |= any(utterance.private for utterance in shown)
        texts = [sanitise(utterance.text, self._stream) for utterance in shown if utterance.text]
        # The reader has been handed these words, and would read them again if they were printed.
        if not texts or (view.through_reader and self._stream.isatty()):
            return
        self._leave_line()
        self._write("\n".join(texts))
        self._resting = self._interactive and self._stream.isatty() and not self.typing
        if not self._resting:
            self._write("\n")
            self._echo(self._before + self._after, back=self._after)

    def close(self) -> None:
        self._leave_line()

    def is_switch(self, key: Key | EditKey | str, view: View) -> bool:
        """A switch sends only one key, so while it is on offer, a line of others is being typed."""
        if self.typing and not view.settings.scanning:
            return view.takes_switch and set(self._before + self._after) == {key}
        return is_switch(key, view)

    def drop_line(self) -> None:
        if self.typing:
            self._take_line()

    def press(self, key: Key | EditKey | str, view: View) -> Line | Said | Utterance | None:
        """A key ends as a line or an intent, or as an echo to be spoken, or as nothing."""
        if not self.typing and (meaning := self.press_on_empty_line(key, view)):
            return meaning
        if key is EditKey.ENTER:
            return Line(self._take_line())
        if self.typing and (spoken := self._edit(key)):
            return key_echo.CLICK if self._hidden else spoken
        if isinstance(key, Key):
            return _named_key(key, view)
        if isinstance(key, str):
            return key_echo.CLICK if (spoken := self._insert(key)) and self._hidden else spoken
        return (
            _EDGE if key in (EditKey.BACKSPACE, EditKey.DELETE_WORD, EditKey.CLEAR_LINE) else None
        )

    def press_on_empty_line(
        self, key: Key | EditKey | str, view: View
    ) -> Line | Said | Utterance | None:
        """What a key means without typing anything. The board's keys come straight here."""
        situation = view.situation
        if isinstance(key, str) and key.isdecimal():  # A Persian keyboard has digits of its own.
            key = str(int(key))
        if for_menu := self._press_for_menu(key, view):
            return for_menu
        if key in MODE_KEYS and situation.stage is Stage.WELCOME and not situation.asking:
            return Said(MODE_KEYS[str(key)])
        return _named_key(key, view) if isinstance(key, Key) else None

    def _press_for_menu(self, key: Key | EditKey | str, view: View) -> Line | Said | None:
        """A key in the menu. Letters that spell a whole command, then Enter, give that command."""
        jumps, self._jumps = self._jumps, ""
        intent = menu_intent(key, view)
        if view.menu and intent != SWITCH:
            letter = " " if key is Key.SPACE else key
            if isinstance(letter, str) and (jumps or name_of(intent) == "jump"):
                intent, self._jumps = jump_to(letter, view.menu), (jumps + letter)[-LINE_LIMIT:]
            elif key is EditKey.ENTER and _is_command(jumps, view):
                return Line(jumps)
        return Said(intent) if intent else None

    def _erase_secret(self) -> None:
        if self._printed_secret and self._stream.isatty():
            erase(self._stream)
            self._resting = False
        self._printed_secret = False

    def _edit(self, key: Key | EditKey | str) -> Utterance | None:
        """The keys that mean something else while a line is being typed."""
        match key:
            case Key.SPACE:
                return self._insert(" ")
            case Key.ESCAPE | EditKey.CLEAR_LINE:
                self._take_line()
                return self._pack.words("key-cleared")
            case Key.LEFT if self._before:
                return key_echo.typed(self._move_back(1), self._pack)
            case EditKey.BACKSPACE if self._before:
                return self._delete(len(self._move_back(1)))
            case EditKey.DELETE_WORD if self._before:
                start = self._before.rstrip().rfind(" ") + 1
                return self._delete(len(self._move_back(len(self._before) - start)))
            case Key.RIGHT if self._after:
                passed, self._after = self._after[0], self._after[1:]
                self._before += passed
                self._echo(passed)
                return key_echo.typed(self._after[0], self._pack) if self._after else _EDGE
            case EditKey.DELETE if self._after:
                return self._delete(1)
            case Key.LEFT | Key.RIGHT | EditKey.DELETE:
                return _EDGE
        return None

    def _insert(self, character: str) -> Utterance:
        if len(self._before + self._after) > LINE_LIMIT:
            return _EDGE  # One past the limit is kept, so that the line is refused and not cut.
        if self._resting:
            self._leave_line()
        self._before += character
        self._echo(character + self._after, back=self._after)
        return key_echo.typed(character, self._pack)

    def _move_back(self, count: int) -> str:
        passed, self._before = self._before[-count:], self._before[:-count]
        self._echo("", back=passed)
        self._after = passed + self._after
        return passed

    def _delete(self, count: int) -> Utterance:
        gone, self._after = self._after[:count], self._after[count:]
        tail = self._after + " " * _cells(gone)
        self._echo(tail, back=tail)
        return key_echo.deleted(gone, self._pack)

    def _take_line(self) -> str:
        text = self._before + self._after
        self._leave_line()
        self._before = self._after = ""
        return text

    def _leave_line(self) -> None:
        if self._resting or (self.typing and not self._hidden):
            self._write("\n")
        self._resting = False

    def _echo(self, text: str, back: str = "") -> None:
        if self._interactive and not self._hidden:
            self._write(sanitise(text, self._stream) + "\b" * _cells(back))

    def _write(self, text: str) -> None:
        try:
            self._stream.write(text)
            self._stream.flush()
        except (OSError, ValueError):
            self._on_broken()


def _named_key(key: Key, view: View) -> Said | Utterance | None:
    if key is Key.SPACE and not view.settings.listens:
        return None
    return _EDGE if key is Key.TAB else Said(KEYS[key])


def _is_command(jumps: str, view: View) -> bool:
    """One key again and again only goes round the choices that start with it."""
    if len(jumps) < _SHORTEST_COMMAND or len(set(jumps)) == 1:
        return False
    reading = understand(jumps, view.situation, view.pack, least=Certainty.SURE)[0]
    return not isinstance(reading, Unusable)


def _cells(text: str) -> int:
    if text.isascii():
        return len(text)
    from prompt_toolkit.utils import get_cwidth

    return get_cwidth(text)
