"""Text to intent. The whole line must make sense, which is what keeps chatter out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from voicemind.core.rules import Rules
from voicemind.dialogue.intents import Change, Guess, Intent, Letters, SimpleIntent, Unusable
from voicemind.dialogue.situation import Situation, Stage
from voicemind.language.codes import read_code
from voicemind.language.commands import CARRIERS, COMMANDS, applicable
from voicemind.language.commands.command import Command
from voicemind.language.patterns import Choice, Pattern, Slot, parse
from voicemind.language.slots import LETTERS, TEXT, read_slot
from voicemind.language.tokens import FILLERS, Token, plain, tokenise
from voicemind.settings import Mode

LINE_LIMIT = 1000
MODE_KEYS = {"1": Mode.VOICE, "2": Mode.KEYBOARD, "3": Mode.READER}
_LONGEST_SLOT = 20  # Words. It bounds the search in a long line.
_OPENERS = frozenset({"ok", "okay", "so", "well", "now", "then", "no", "yes", "lets", "sorry"})

_Slots = dict[str, object]


def understand(text: str, situation: Situation) -> Intent:
    if len(text) > LINE_LIMIT:
        return Unusable.TOO_LONG
    line = _Line.of(text, situation.rules)
    if situation.stage is Stage.SPELLING and (len(line.words) > 1 or len(text.strip()) > 1):
        found = line.command(applicable(situation))
        return found[1] if found else _letters(text)
    if not line.words:
        return {"": SimpleIntent.ENTER, "?": SimpleIntent.HELP}.get(
            text.strip(" \t\r\ufeff"), Unusable.UNKNOWN
        )
    if situation.stage is Stage.SPELLING and not situation.asking:
        return _letters(text)  # A lone "y" or "q" is a letter here, not a command's short form.
    if situation.stage is Stage.WELCOME and not situation.asking and text.strip() in MODE_KEYS:
        return Change("mode", MODE_KEYS[text.strip()])
    if found := line.command(applicable(situation)):
        return found[1]
    code = line.code(situation.rules.length - situation.drafted)
    if code is not Unusable.UNKNOWN:
        intent = Guess(code) if isinstance(code, str) else code
        return intent if situation.takes_code else Unusable.NOT_NOW
    if line.command(COMMANDS):
        return Unusable.NOT_NOW
    stray = situation.takes_code and any(word.isdecimal() for word in line.words)
    return Unusable.STRAY if stray else Unusable.UNKNOWN


def command_name(text: str, situation: Situation) -> str | None:
    """The table's name for the command in this text, if one applies."""
    found = _Line.of(text[:LINE_LIMIT], situation.rules).command(applicable(situation))
    return found[0].name if found else None


def is_free_text(text: str, situation: Situation) -> bool:
    """Whether this is a command only because its end is taken for a name or a path."""
    line, commands = _Line.of(text[:LINE_LIMIT], situation.rules), applicable(situation)
    closed = [
        replace(command, typed=tuple(way for way in command.typed if f"{{{TEXT}}}" not in way))
        for command in commands
    ]
    return line.command(commands) is not None and line.command(closed) is None


def _letters(text: str) -> Letters:
    words = [token.word for token in tokenise(text)]
    spelled = all(word in LETTERS for word in words)
    return Letters("".join(LETTERS[word] for word in words) if spelled else "", text.strip())


@dataclass(frozen=True)
class _Line:
    text: str
    tokens: Sequence[Token]
    words: Sequence[str]
    rules: Rules

    @classmethod
    def of(cls, text: str, rules: Rules) -> "_Line":
        tokens = [token for token in tokenise(text) if token.word not in FILLERS]
        return cls(text, tokens, [token.word for token in tokens], rules)

    def command(self, commands: Sequence[Command]) -> tuple[Command, Intent] | None:
        for command in commands:
            for phrase in command.phrases + command.typed:
                for end, slots in self._match(parse(phrase), 0):
                    if end == len(self.words):
                        intent = command.intent
                        return command, intent(**slots) if callable(intent) else intent
        return None

    def code(self, wanted: int) -> str | Unusable:
        """The code in a line such as "no, my guess is 1 2 3 4"."""
        start = 0
        while start < len(self.words) and self.words[start] in _OPENERS:
            start += 1
        ends = (end for carrier in CARRIERS for end, _ in self._match(parse(carrier), start))
        return read_code(self.words[max(ends, default=start) :], self.rules, wanted)

    def _match(self, pattern: Pattern, at: int) -> Iterator[tuple[int, _Slots]]:
        """Each way that the pattern fits from this word on: where it ends, and its slots."""
        if not pattern:
            yield at, {}
            return
        for middle, slots in self._match_part(pattern[0], at):
            for end, more in self._match(pattern[1:], middle):
                yield end, slots | more

    def _match_part(self, part: str | Slot | Choice, at: int) -> Iterator[tuple[int, _Slots]]:
        if isinstance(part, Choice):
            # An optional word goes to the pattern before it goes to free text that follows.
            for option in sorted(part.options, key=len, reverse=True):
                yield from self._match(option, at)
        elif isinstance(part, str):
            if at < len(self.words) and self.words[at] == plain(part) and self._stands_alone(at):
                yield at + 1, {}
        elif part.name == TEXT:
            if rest := self.text[self.tokens[at - 1].end :].strip():
                yield len(self.words), {TEXT: rest}
        else:
            for end in range(at + 1, min(len(self.words), at + _LONGEST_SLOT) + 1):
                value = read_slot(part.name, self.words[at:end], self.rules)
                if value is not None:
                    yield end, {part.name: value}

    def _stands_alone(self, at: int) -> bool:
        """False for the "game" of "export game.txt", which belongs to the path."""
        token = self.tokens[at]
        before, after = self.text[: token.start][-1:], self.text[token.end : token.end + 2]
        return before not in ("/", "\\") and not (after[:1] in "./\\_" and after[1:].isalnum())
