"""Text to intent, by closed grammars. The whole line must make sense, which keeps chatter out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from voicemind.core.challenge import FEWEST_AMONG_WORDS, USUAL_LENGTH
from voicemind.core.rules import Rules
from voicemind.dialogue.command_table import is_taken
from voicemind.dialogue.intents import Do, Guess, Intent, Letters, Unusable
from voicemind.dialogue.situation import Situation, Stage
from voicemind.language.answers import read_answer, read_mode
from voicemind.language.codes import read_code
from voicemind.language.commands import CARRIERS, COMMANDS, Command, applicable
from voicemind.language.guesses import read_guess
from voicemind.language.patterns import Choice, Pattern, Slot, first_words, parse
from voicemind.language.scores import is_win, read_score
from voicemind.language.slots import FIGURE, LETTERS, TEXT, read_slot
from voicemind.language.tokens import FILLERS, Token, plain, tokenise
from voicemind.settings import Mode

LINE_LIMIT = 1000
MODE_KEYS = {str(key): Do(f"{mode}_mode") for key, mode in enumerate(Mode, 1)}

# The keys from 1 to 0 on French and Belgian keyboards, without Shift.
_UNSHIFTED_ROW = frozenset("&é\"'(-§è_!çà")
_ONLY_IN_THAT_ROW = frozenset("&é§èçà")
_LONGEST_SLOT = 20  # Words. It bounds the search in a long line.
_KEYWORDS = re.compile(r"[\w\s,]*[\s,:]")
_OPENERS = frozenset({"ok", "okay", "so", "well", "now", "then", "no", "yes", "lets", "sorry"})

_Slots = dict[str, object]


def understand_exactly(text: str, situation: Situation) -> Intent:
    if len(text) > LINE_LIMIT:
        return Unusable.TOO_LONG
    line = _Line.of(text, situation.rules)
    if situation.stage is Stage.SPELLING and (len(line.words) > 1 or len(text.strip()) > 1):
        found = line.command(applicable(situation))
        return found[1] if found else _letters(text, is_command=bool(line.command(COMMANDS)))
    if situation.takes_code and _is_unshifted(text, situation.rules.length):
        return Unusable.UNSHIFTED
    if not line.words:
        return {"": Do("enter"), "?": Do("help")}.get(text.strip(" \t\r\ufeff"), Unusable.UNKNOWN)
    if situation.stage is Stage.SPELLING and not situation.asking:
        return _letters(text)  # A lone "y" or "q" is a letter here, not a command's short form.
    if situation.stage is Stage.WELCOME and not situation.asking and text.strip() in MODE_KEYS:
        return MODE_KEYS[text.strip()]
    if found := line.command(applicable(situation)):
        return found[1]
    if _holds_challenge(line, situation):
        return Do("play_challenge", number=text)
    code = line.code(situation.rules.length - situation.drafted)
    if code is not Unusable.UNKNOWN:
        intent = Guess(code) if isinstance(code, str) else code
        return intent if situation.takes_code else Unusable.NOT_NOW
    if (everyday := _everyday(line.words, situation)) is not None:
        return everyday
    if found := line.command(COMMANDS):  # "Set theme dark" is taken where "set" as a whole is not.
        return found[1] if is_taken(found[1], situation) else Unusable.NOT_NOW
    return Unusable.STRAY if situation.takes_code and _is_mistyped(line) else Unusable.UNKNOWN


def command_name(text: str, situation: Situation) -> str | None:
    """The table's name for the command in this text, if one applies."""
    found = _Line.of(text[:LINE_LIMIT], situation.rules).command(applicable(situation))
    return found[0].name if found else None


def command_in(text: str) -> Intent | None:
    """The command, of any stage, that these words would be as they are spoken."""
    spoken = [replace(each, typed=()) for each in COMMANDS if each.name != "learn_word"]
    found = _Line.of(text, Rules()).command(spoken)
    return found[1] if found else None


def is_free_text(text: str, situation: Situation) -> bool:
    """Whether this is a command only because its end is taken for a name or a path."""
    line, commands = _Line.of(text[:LINE_LIMIT], situation.rules), applicable(situation)
    closed = [
        replace(command, typed=tuple(way for way in command.typed if f"{{{TEXT}}}" not in way))
        for command in commands
    ]
    return line.command(commands) is not None and line.command(closed) is None


def _everyday(words: Sequence[str], situation: Situation) -> Intent | None:
    """An answer, a score or a code, by the closed grammar of each."""
    rules = situation.rules
    if situation.asking and (answer := read_answer(words)):
        return answer
    if situation.stage is Stage.WELCOME and not situation.asking and (mode := read_mode(words)):
        return Do(f"{mode}_mode")
    if situation.stage is Stage.SCORING and is_win(words):
        return Do("correct")
    if situation.stage is Stage.SCORING and (score := read_score(words, rules.length)):
        return score
    given = read_guess(words, rules, rules.length - situation.drafted)
    if isinstance(given, Unusable):
        return given if situation.takes_code and given is not Unusable.UNKNOWN else None
    if not situation.takes_code or not given.certain:
        return None
    return Guess(given.digits) if given.digits else Unusable.BROKEN_OFF


def _holds_challenge(line: "_Line", situation: Situation) -> bool:
    """A sentence that the game gave a friend or, where no code is wanted, the number alone."""
    digits = "".join(filter(str.isdecimal, line.words))
    if "challenge" in line.words:
        found = len(digits) >= FEWEST_AMONG_WORDS
    else:
        alone = digits == "".join(line.words) and len(digits) >= USUAL_LENGTH
        found = alone and not situation.takes_code and line.rules.flaw(digits) is not None
    return found and is_taken(Do("play_challenge"), situation)


def _is_mistyped(line: "_Line") -> bool:
    """Whether this is a code with a slip in it, rather than a sentence with a number in it."""
    others = [word for word in line.words if read_code([word], line.rules, 1) is Unusable.UNKNOWN]
    digits = sum(len(word) for word in line.words if word.isdecimal())
    return digits > 0 and (all(len(word) == 1 for word in others) or len(line.text.split()) == 1)


def _is_unshifted(text: str, length: int) -> bool:
    keys = "".join(text.split())
    symbols = {key for key in keys if not key.isdecimal()}
    telling = bool(symbols & _ONLY_IN_THAT_ROW) or (len(keys) == length and symbols == set(keys))
    return telling and symbols <= _UNSHIFTED_ROW


def _letters(text: str, is_command: bool = False) -> Letters:
    words = [token.word for token in tokenise(text)]
    spelled = all(word in LETTERS for word in words)
    letters = "".join(LETTERS[word] for word in words) if spelled else ""
    return Letters(letters, text.strip(), is_command)


@cache
def _plain_first_words(phrase: str) -> frozenset[str]:
    """Empty if the phrase can begin with a slot, and so with any word."""
    firsts = first_words(phrase)
    words = [plain(first) for first in firsts if isinstance(first, str)]
    return frozenset(words if len(words) == len(firsts) else ())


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
                if (firsts := _plain_first_words(phrase)) and firsts.isdisjoint(self.words[:1]):
                    continue  # Only for speed: a recogniser has dozens of texts read at once.
                for end, slots in self._match(parse(phrase), 0):
                    if end == len(self.words):
                        return command, command.intent(**slots)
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
                both = FIGURE in slots and FIGURE in more
                yield (
                    end,
                    slots | more | ({FIGURE: f"{slots[FIGURE]}{more[FIGURE]}"} if both else {}),
                )

    def _match_part(self, part: str | Slot | Choice, at: int) -> Iterator[tuple[int, _Slots]]:
        if isinstance(part, Choice):
            # An optional word goes to the pattern before it goes to free text that follows.
            for option in sorted(part.options, key=len, reverse=True):
                yield from self._match(option, at)
        elif isinstance(part, str):
            if at < len(self.words) and self.words[at] == plain(part) and self._stands_alone(at):
                yield at + 1, {}
        elif part.name == TEXT:
            end = self.tokens[at - 1].end
            # The "game" of "game-2", or the "to" of "to-do", is part of the name.
            keywords = _KEYWORDS.fullmatch(self.text, self.tokens[0].start, end + 1)
            if keywords and (rest := self.text[end + 1 :].strip()):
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
