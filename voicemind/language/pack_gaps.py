"""Makes any pack safe to play in: what is missing or broken is named, and taken from the source."""

import re
import tomllib
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from babel import Locale, UnknownLocaleError
from unicode_rbnf import RbnfEngine

from voicemind.language.messages import entries
from voicemind.language.pack import ABOUT_FILE, FILES, Pack, PackError
from voicemind.language.pack_check import flaws
from voicemind.language.reader.lexicon import SENTENCE_FILES, WORD_TABLES, lines
from voicemind.language.reader.values import KINDS

# A pack has its own keys in these, so only the table itself can be missing.
_OPEN = (*WORD_TABLES, "respellings", "spellings", "rules")
_OPTIONAL = re.compile(r"listening\.prompts\.(?!(digits|colours)$).*|commands\..*\..*")
_TEMPLATES = ("phrases", "replies", "chatter", "rules", "lists", "commands")
_INNERMOST = re.compile(r"\([^()\[\]]*\)|\[[^()\[\]]*\]")
_OTHER_KINDS = (*KINDS, "text", "language", "any_language")


class Gap(NamedTuple):
    file: str
    line: int
    cause: str


def has_numbers(code: str) -> bool:
    """Whether CLDR can spell this language's numbers and name its months."""
    return _is_locale(code) and code in RbnfEngine.get_supported_languages()


def filled(pack: Pack, source: Pack) -> Pack:
    whole, gaps = filled_and_gaps(pack, source)
    whole.broken_at = gaps[0][:2] if gaps else None
    return whole


def filled_and_gaps(pack: Pack, source: Pack) -> tuple[Pack, list[Gap]]:
    whole, gaps = Pack(pack.code, pack.read, pack.others), list[Gap]()
    if not has_numbers(pack.code):
        whole.locale = source.locale
        gaps.append(Gap(ABOUT_FILE, 1, f"CLDR has no numbers for the code {pack.code}"))
    own = {"name": pack.code, "tag": pack.code, "cloud_voice": ""}
    whole.about = _Tables(pack, [ABOUT_FILE], gaps).filled({**own, "version": 1})
    whole.sources = source.sources | _sound_messages(pack, source, gaps)
    words, sentences = source.lexicon.written_tables, source.lexicon.sentences
    whole.lexicon.written_tables = _Tables(pack, ["words.toml"], gaps).filled(words)
    whole.lexicon.sentences = _Tables(pack, SENTENCE_FILES, gaps).filled(sentences)
    return whole, gaps


def _sound_messages(pack: Pack, source: Pack, gaps: list[Gap]) -> dict[str, str]:
    sound = dict(pack.sources)
    for file in FILES:
        for name, _ in entries(source.read(file)):
            if name not in pack and not name.startswith(("part-", "-")):
                gaps.append(Gap(file, 1, f"{name} is missing"))
        for name, text in entries(pack.read(file)):
            if cause := _flaw(name, pack, source):
                gaps.append(Gap(file, _line_of(text, pack.read(file)), f"{name}: {cause}"))
                sound.pop(name, None)
    return sound


def _flaw(name: str, pack: Pack, source: Pack) -> str:
    fresh = Pack(pack.code, pack.read)  # One that has met a broken message has only half of it.
    fresh.sources = pack.sources
    try:
        fresh.message(name)
        if name == "small-numbers" and len(fresh.small_numbers) < 10:
            return "it needs the numbers from zero to nine"
        if name == "list-locale" and not _is_locale(fresh.text(name)):
            return "CLDR has no such locale"
        is_own = name not in source or name.startswith(("part-", "-"))
        return "" if is_own else next(flaws(name, fresh, source), "")
    except (PackError, KeyError) as error:
        return str(error)


class _Tables:
    """TOML files that are read as one, held against the source's."""

    def __init__(self, pack: Pack, files: Sequence[str], gaps: list[Gap]) -> None:
        texts = {file: pack.read(file) for file in files}
        self._text, self._gaps = "\n".join(texts.values()), gaps
        self._places = [
            (f, n + 1) for f, text in texts.items() for n in range(text.count("\n") + 1)
        ]
        self._rules: dict[str, str] = {}
        self._kinds: Collection[str] = ()

    def filled(self, theirs: dict[str, Any]) -> dict[str, Any]:
        try:
            ours = tomllib.loads(self._text)
        except tomllib.TOMLDecodeError as error:
            line = re.search(r"line (\d+)", str(error))
            cause = str(error).partition(" (at ")[0]
            self._gaps.append(Gap(*self._places[int(line[1]) - 1 if line else 0], cause))
            ours, self._gaps = {}, []
        own_rules, own_lists = (_table(ours.get(name)) for name in ("rules", "lists"))
        self._kinds = {*_OTHER_KINDS, *theirs.get("lists", ()), *own_lists}
        self._rules = theirs.get("rules", {}) | {k: str(v) for k, v in own_rules.items()}
        whole: dict[str, Any] = self._merged(ours, theirs, ())
        if "rules" in theirs:  # A template that fills a gap needs the source's.
            whole["rules"] = theirs["rules"] | whole["rules"]
        return whole

    def _merged(self, ours: Any, theirs: Any, path: tuple[str, ...]) -> Any:
        if type(ours) is not type(theirs):
            self._note(
                path[-1],
                f"{'.'.join(path)} is {'missing' if ours is None else 'of the wrong kind'}",
            )
            ours = theirs
        if isinstance(ours, str) and path[0] in _TEMPLATES:
            sound = "\n".join(self._sound_lines(ours))
            return sound or (theirs if ours.strip() and path[0] != "commands" else "")
        if not isinstance(ours, dict):
            return ours
        is_open = bool(path) and (
            (path[-1] in _OPEN and path[0] != "commands") or (path[0] == "lists" and len(path) > 1)
        )
        wanted = (
            key
            for key in theirs
            if not (
                is_open or key == "whisper_tuning" or _OPTIONAL.fullmatch(".".join((*path, key)))
            )
        )
        like = type(next(iter(theirs.values()), ""))()  # What a key of the pack's own should hold.
        return {
            key: self._merged(ours.get(key), theirs.get(key, like), (*path, key))
            for key in dict.fromkeys((*ours, *wanted))
        }

    def _sound_lines(self, text: str) -> Iterator[str]:
        for line in lines(text):
            if cause := self._template_flaw(line):
                self._note(line, cause)
            else:
                yield line

    def _template_flaw(self, template: str, within: tuple[str, ...] = ()) -> str:
        for rule in re.findall(r"<(\w+)>", template):
            if rule in within or rule not in self._rules:
                return f"the rule {rule} is missing, or uses itself"
            if cause := self._template_flaw(self._rules[rule], (*within, rule)):
                return cause
        for kind in re.findall(r"\{(\w+)", template):
            if kind not in self._kinds:
                return f"there is no kind of value called {kind}"
        text, arrow, fixed = template.partition(" => ")
        if arrow and any(pair.count("=") != 1 for pair in fixed.split()):
            return "what follows the arrow must be slot=value"
        text, found = re.sub(r"<\w+>|\{\w+(:\w+)?\}", "", text), 1
        while found:
            text, found = _INNERMOST.subn("", text)
        return "its brackets do not match" if set(text) & set("()[]{}<>") else ""

    def _note(self, text: str, cause: str) -> None:
        self._gaps.append(Gap(*self._places[_line_of(text, self._text) - 1], cause))


def _table(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _line_of(part: str, text: str) -> int:
    return text.count("\n", 0, max(text.find(part), 0)) + 1


def _is_locale(code: str) -> bool:
    try:
        return bool(Locale.parse(code))
    except (ValueError, UnknownLocaleError):
        return False
