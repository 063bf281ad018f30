"""Finds the command in a line, and what the words around it make of it.

"Rule out 7" may be asked for, asked about, refused, doubted or corrected, or be one of two clauses.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import product
from typing import NamedTuple

from voicemind.dialogue.command_table import COMMANDS, is_taken
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.intents import (
    NO,
    YES,
    About,
    Certainty,
    Declined,
    Do,
    Intent,
    Several,
    Unusable,
)
from voicemind.dialogue.situation import Situation, Stage
from voicemind.language.reader.codes import parts_of
from voicemind.language.reader.lexicon import Lexicon
from voicemind.language.reader.line import Line, Words
from voicemind.language.reader.templates import Templates, stops
from voicemind.language.reader.values import commands_in, only_command_in_any_order

_MOST_CLAUSES = 3
_MOST_SHARED_WORDS = 3
_STAND_ALONE = ("denials", "yes", "openers")
_SMALL_TALK = ("yes", "no", "thanks", "hello", "wait", "not_sure")
_AT_A_LOSS = (Do("what_now"), Do("help"))
_NOT_SURE, _QUIT = Do("not_sure"), Do("quit")
# A question can only be a request for these: "any hints?", "another one?".
_OFFERS = ("hint", "suggest", "new_game", "practice")
_PAIRS = (("slower", "faster"), ("quieter", "louder"), ("easier", "harder"))
_OPPOSITES = dict(_PAIRS) | {more: less for less, more in _PAIRS}


class Mood(IntEnum):
    """What the words before a command make of it. Of several, the latest here counts."""

    OPENERS = auto()  # Each of these names a list of phrases in the pack.
    REQUESTS = auto()
    PERMISSIONS = auto()  # "Can I".
    DOUBTS = auto()
    DENIALS = auto()  # A bare "no", which may refuse what follows, or what came before.
    QUESTIONS = auto()
    REFUSALS = auto()


class Reading(NamedTuple):
    intent: Intent
    certainty: Certainty = Certainty.SURE


def openings(line: Line, lexicon: Lexicon, start: int = 0) -> dict[int, Mood]:
    """Each word at which a command could start, in order, and the mood of what comes before it."""
    moods = {start: Mood.OPENERS}
    for at in range(start, len(line.words)):
        for end in lexicon.phrases("asides").ends(line.words, at) if at in moods else ():
            moods[end] = max(moods[at], moods.get(end, moods[at]))
        # A small word may stand between two phrases: "well, still, can I".
        begins = (at, at + 1) if line.words[at] in lexicon.words["small"] else (at,)
        for mood, begin in product(Mood, begins) if at in moods else ():
            for end in lexicon.phrases(mood.name.lower()).ends(line.words, begin):
                # Before a comma, "no" refuses nothing, and "I do not know" asks nothing.
                stands_alone = end in line.pauses and any(
                    lexicon.phrases(name).fit(line.words[begin:end]) for name in _STAND_ALONE
                )
                found = max(moods[at], Mood.OPENERS if stands_alone else mood)
                moods[end] = max(found, moods.get(end, found))
    return dict(sorted(moods.items()))


@dataclass(frozen=True)
class Requests:
    line: Line
    situation: Situation
    lexicon: Lexicon
    spoken: bool

    def as_in_the_manual(self) -> Iterator[Reading]:
        for command in self._commands(self.line.words, self.lexicon.manual):
            yield self._in_mood(command, Mood.OPENERS, everyday=False)

    def read(self) -> Reading | None:
        """A reading that accounts for every word, or all but those of a remark beside it."""
        whole = self.clause(0, len(self.line.words))
        if whole and whole.intent is not Unusable.NOT_NOW:
            return whole
        found = self._corrected() or self._before_a_reason() or self._clauses(0, _MOST_CLAUSES)
        return found or whole

    def fits_in_any_order(self, command: Do) -> bool:
        """Whether this is a plain request with the words of one of the command's templates.

        Never for a setting: "you speak slowly" may have the words of a request for its opposite.
        """
        if COMMANDS[command.name].setting:
            return False
        rules, cores = self.situation.rules, self._asking_for(command)
        return command in (only_command_in_any_order(core, rules, self.lexicon) for core in cores)

    def fits_with_more(self, command: Do, own: set[str]) -> bool:
        """Whether this is a plain request: one of the command's templates, and harmless words.

        Its `own` words are harmless, except in a setting or a note, where they may reverse it:
        "forget seven is out" has only words of "rule out seven".
        """
        declared, words = COMMANDS[command.name], self.lexicon.words
        is_note = declared.topic is Topic.NOTES and declared.cost is not Cost.FREE
        extra = {*words["spare"], *words["small"], *(() if declared.setting or is_note else own)}
        if max(openings(self.line, self.lexicon).values()) is not Mood.OPENERS:
            extra.update(words["grammar"])  # After "can you", they cannot make it a mere remark.
        templates = [each for each in self.lexicon.everyday.all if each.name == command.name]
        pairs = product(self._asking_for(command), templates)
        return any(template.is_among(core, extra) for core, template in pairs)

    def _asking_for(self, command: Do) -> list[Words]:
        """Each way to strip the line's courtesies. None, if they make it less than a request."""
        words, moods = self.line.words, openings(self.line, self.lexicon)
        reading = self._in_mood(command, max(moods.values()), everyday=True)
        if reading.intent != command or reading.certainty < Certainty.LIKELY:
            return []
        starts = (start for start, mood in moods.items() if mood <= Mood.PERMISSIONS)
        return [words[a:b] for a, b in product(starts, self._ends(words)) if a < b]

    def last_clause(self) -> Reading | None:
        found = self._part(self.line.words[max(self.line.pauses) :]) if self.line.pauses else None
        is_request = found and isinstance(found.intent, Do) and not _is_small_talk(found)
        return found if is_request else None

    def _before_a_reason(self) -> Reading | None:
        """What follows "because" cannot undo a request, though it may excuse a complaint."""
        words, reasons = self.line.words, self.lexicon.phrases("reasons")
        for at in range(1, len(words) - 2):
            found = self._part(words[:at]) if any(reasons.ends(words, at)) else None
            if not found or _is_small_talk(found) or self._of(words[:at])._complains(found.intent):
                continue
            if (reason := self._part(words[at + 1 :])) and reason.intent == _QUIT:
                return None  # "Save, because I am leaving" asks for both.
            # "That" may also say which thing is meant, as in "the hint that you gave me".
            is_doubted = self.spoken or self.line.asks or self._has("small", words[:1])
            most = Certainty.PROBABLE if is_doubted else Certainty.LIKELY
            return Reading(found.intent, min(found.certainty, most))
        return None

    def clause(self, start: int, end: int) -> Reading | None:
        """One command, which a word within or after it may refuse or put in doubt."""
        if found := self._command(start, end, Mood.OPENERS):
            return found
        words, inner = self.line.words[start:end], self.lexicon.words
        kept = tuple(
            w for w in words if w not in (*inner["inner_refusals"], *inner["inner_doubts"])
        )
        if not kept or kept == words:
            return None
        mood = Mood.DOUBTS if set(inner["inner_refusals"]).isdisjoint(words) else Mood.REFUSALS
        return self._of(kept)._command(0, len(kept), mood)

    def _command(self, start: int, end: int, least: Mood) -> Reading | None:
        """The less that has to be taken for courtesy, the better."""
        words, later = self.line.words[:end], None
        ends = self._ends(words)
        for first, mood in openings(self.line, self.lexicon, start).items():
            # With a comma after it, a "no" answers what came before and is no part of a request.
            is_reply = first + 1 in self.line.pauses and first + 1 < end
            if is_reply and self.lexicon.phrases("denials").fit(words[first : first + 1]):
                continue
            for core in (words[first:last] for last in ends if last > first):
                for reading in self._readings(core, max(mood, least)):
                    if is_taken(reading.intent, self.situation):
                        return reading
                    later = Reading(Unusable.NOT_NOW)
        return later

    def _ends(self, words: Words) -> list[int]:
        """Each word at which a command could end, the latest first."""
        return stops(words, *map(self.lexicon.phrases, ("endings", "asides")))

    def _readings(self, words: Words, mood: Mood) -> Iterator[Reading]:
        lexicon, certainty = self.lexicon, Certainty.LIKELY if self.spoken else Certainty.SURE
        for command in self._commands(words, lexicon.manual):
            # `answers` reads a plain yes or no. This one has other words around it.
            is_hedged = command in (YES, NO) and words != self.line.words and self.situation.asking
            yield self._in_mood(command, Mood.DOUBTS if is_hedged else mood, everyday=False)
        if lexicon.phrases("declining").fit(words):
            yield Reading(Declined(), certainty)
        for command in self._commands(words, lexicon.questions):
            yield Reading(About(command), certainty)
        for command in self._commands(words, lexicon.everyday):
            yield self._in_mood(command, mood, everyday=True)

    def _commands(self, words: Words, templates: Templates) -> list[Do]:
        """The menu's own come first, since there "next" is the next choice."""
        found = commands_in(words, templates, self.situation.rules, self.lexicon)
        return sorted(found, key=lambda each: COMMANDS[each.name].topic is not Topic.MENUS)

    def _in_mood(self, command: Do, mood: Mood, everyday: bool) -> Reading:
        declared = COMMANDS[command.name]
        # Everyday words in a room may have been for someone else.
        overheard = self.spoken and (everyday or mood is not Mood.OPENERS)
        is_named = declared.cost is Cost.LASTING and self._names(command)
        certainty = Certainty.LIKELY if overheard and not is_named else Certainty.SURE
        is_note = declared.topic is Topic.NOTES
        asks = mood is Mood.OPENERS and self._asks(command, everyday)
        if mood is Mood.REFUSALS:
            return Reading(Declined(), certainty)
        if declared.cost is Cost.FREE:
            is_unclear = command in (YES, NO) and (asks or mood is not Mood.OPENERS)
            return Reading(command, Certainty.DOUBTFUL if is_unclear else certainty)
        if mood is Mood.DENIALS:
            return Reading(NO if self.situation.asking else Declined(), certainty)
        if mood is Mood.QUESTIONS or (is_note and (asks or mood is Mood.PERMISSIONS)):
            return Reading(About(command), certainty)
        if self._complains(command) and self._may_want_it_so(mood):
            return Reading(Do(_OPPOSITES[command.name]), Certainty.DOUBTFUL)
        may_ask = is_note and overheard and mood is Mood.OPENERS and self._may_be_a_question()
        if mood is Mood.DOUBTS or asks or may_ask:
            return Reading(command, Certainty.DOUBTFUL)
        may_only_ask = mood is Mood.PERMISSIONS and not is_named  # "Can I give up?"
        return Reading(command, Certainty.LIKELY if may_only_ask else certainty)

    def _asks(self, command: Do, everyday: bool) -> bool:
        """Whether the line asks about the command. "Is there an easier level?" asks for it."""
        words, phrases, declared = self.line.words, self.lexicon.phrases, COMMANDS[command.name]
        if self.spoken and (len(words) == 1 or declared.cost is Cost.FREE):
            return False  # A recogniser only guesses at punctuation, most of all after one word.
        if not everyday:
            return self.line.asks
        starts = openings(self.line, self.lexicon)
        is_a_wish = any(any(phrases("wishes").ends(words, start)) for start in starts)
        if command.name in _OFFERS or (is_a_wish and declared.topic is not Topic.NOTES):
            return False
        is_inverted = self._has("asking", words[:1]) and phrases("questions").fit(words[:1])
        return self.line.asks or (is_inverted and command.name in _OPPOSITES)

    def _may_be_a_question(self) -> bool:
        """In some languages only the tune tells "there is a three" from "is there a three"."""
        return self._has("telling_or_asking") and not self._has("asserting")

    def _complains(self, intent: Intent) -> bool:
        """Whether it was asked for by naming its opposite, as "so slow" asks for "faster"."""
        name = intent.name if isinstance(intent, Do) else ""
        return name in _OPPOSITES and self._has(_OPPOSITES[name]) and not self._has(name)

    def _may_want_it_so(self, mood: Mood) -> bool:
        """ "I want it so loud" and "you speak slowly, please" only have the words of complaints."""
        is_whole = self.line.words == self.lexicon.line(self.line.text).words
        is_request = mood in (Mood.REQUESTS, Mood.PERMISSIONS) or (
            is_whole and self.lexicon.says_please(self.line.text)
        )
        return is_request and not self._has("complaining")

    def _has(self, name: str, words: Words = ()) -> bool:
        """Whether the line, or these words of it, has one from this list of the pack's."""
        return not set(self.lexicon.words[name]).isdisjoint(words or self.line.words)

    def _names(self, command: Do) -> bool:
        """Whether the line has a word of the game's that is by itself the command, as "hint" is."""
        own = (word for word in self.line.words if word in self.lexicon.words["about_the_game"])
        return any(command in self._commands((word,), self.lexicon.manual) for word in own)

    def _corrected(self) -> Reading | None:
        """What follows "sorry" or "no" replaces the request, or its last words, or withdraws it."""
        *earlier, last = parts_of(self.line.words, self.lexicon.phrases("corrections"))
        first = next((part for part in reversed(earlier) if part), ())
        if not (first and (before := self._part(first))):
            return None
        if not last or stops(last, self.lexicon.phrases("endings"))[-1] == 0:
            # The "sorry" of "what was that, sorry" is a courtesy.
            is_polite = self.lexicon.phrases("short_openers").fit(self.line.words[len(first) :])
            is_free = isinstance(it := before.intent, Do) and COMMANDS[it.name].cost is Cost.FREE
            return before if is_polite and is_free else Reading(Declined(), before.certainty)
        counts = sorted(range(1, len(first)), key=lambda count: count != len(last))
        for mended in (self._part(first[:-count] + last) for count in counts[:_MOST_SHARED_WORDS]):
            slots = _slot_names(mended) if mended else None
            if slots is not None and slots == _slot_names(before):
                return mended
        after = self._part(last)
        # "One black, sorry, two white" may add to a score, or replace it.
        is_unclear = (
            after and self.situation.stage is Stage.SCORING and after.intent != before.intent
        )
        return Reading(after.intent, Certainty.DOUBTFUL) if after and is_unclear else after

    def _of(self, words: Words) -> "Requests":
        line = Line(self.line.text, words, self.line.ends[-len(words) :], frozenset())
        return Requests(line, self.situation, self.lexicon, self.spoken)

    def _part(self, words: Words) -> Reading | None:
        found = self._of(words).clause(0, len(words))
        return found if found and found.intent is not Unusable.NOT_NOW else None

    def _clauses(self, start: int, most: int) -> Reading | None:
        """Two clauses do two things. One that is only a remark lowers the other's certainty."""
        words, partial = self.line.words, None
        for end in range(start + 1, len(words)):
            joins = words[end] in self.lexicon.words["conjunctions"]
            first, rest = words[start:end], words[end + joins :]
            left = self._part(first)
            if not (joins or end in self.line.pauses) or most == 1:
                # With nothing to part them, two clauses must ask for the same thing.
                again = self._part(rest) if left and not _is_small_talk(left) else None
                if left and again and left.intent == again.intent:
                    return _together(left, again)
                partial = partial or self._after_a_remark(first, end, left)
                continue
            right = self._part(rest) or self._clauses(end + joins, most - 1)
            # "3 is in but not first" leaves out the "3 is" of its second clause.
            shared = (
                first[:count] + rest for count in range(1, min(len(first), _MOST_SHARED_WORDS))
            )
            if left and (right is None or isinstance(right.intent, Declined)):
                right = next(filter(None, map(self._part, shared)), right)
            if left and right and (both := _together(left, right)):
                return both
            found, other = (left, rest) if left else (right, first)
            if (
                found
                and not (left and right)
                and self._is_a_remark(other)
                and not _is_small_talk(found)
            ):
                partial = partial or Reading(found.intent, min(found.certainty, Certainty.PROBABLE))
        return partial

    def _after_a_remark(self, remark: Words, at: int, its_own: Reading | None) -> Reading | None:
        """A "can you" may start a new clause without a comma, but not in "what can you say"."""
        words, lexicon = self.line.words, self.lexicon
        leads = (lexicon.phrases(name) for name in ("requests", "permissions"))
        begins = remark[-1] not in lexicon.words["asking"] and any(
            any(each.ends(words, at)) for each in leads
        )
        found = self._part(words[at:]) if begins and self._is_a_remark(remark) else None
        if not found or _is_small_talk(found):
            return None
        found = (its_own and _together(its_own, found)) or found
        return Reading(found.intent, min(found.certainty, Certainty.PROBABLE))

    def _is_a_remark(self, words: Words) -> bool:
        """It cannot undo or alter the request beside it."""
        lexicon = self.lexicon
        has_number = any(
            word.isdecimal() or (word,) in lexicon.numbers or (word,) in lexicon.lists["nth"]
            for word in words
            if word not in lexicon.words["sound_alikes"]
        )
        return not has_number and lexicon.conditions.isdisjoint(words)


def _together(left: Reading, right: Reading) -> Reading | None:
    certainty = min(left.certainty, right.certainty)
    is_note = isinstance(left.intent, Do) and COMMANDS[left.intent.name].topic is Topic.NOTES
    if is_note and right.intent == _NOT_SURE:
        certainty = Certainty.DOUBTFUL
    if left.intent == right.intent or _is_small_talk(right) != _is_small_talk(left):
        return Reading((right if _is_small_talk(left) else left).intent, certainty)
    if left.intent in _AT_A_LOSS and isinstance(right.intent, Do):  # "I'm lost" only says why.
        return Reading(right.intent, certainty)
    if left.intent == _QUIT:  # Nothing could follow it, so "I'm done" may only say why too.
        return Reading(right.intent, min(certainty, Certainty.PROBABLE))
    if isinstance(left.intent, Declined):  # "Don't do that, just tell me the rules."
        return right
    rest = right.intent.commands if isinstance(right.intent, Several) else (right.intent,)
    commands = [each for each in (left.intent, *rest) if isinstance(each, Do)]
    if len(commands) < 1 + len(rest) or _is_small_talk(left):
        return None
    if sum(each.name == "score" for each in commands) > 1:  # One guess has one score.
        return None
    return Reading(Several(tuple(dict.fromkeys(commands))), certainty)


def _slot_names(reading: Reading) -> set[str] | None:
    return set(dict(reading.intent.slots)) if isinstance(reading.intent, Do) else None


def _is_small_talk(reading: Reading) -> bool:
    return isinstance(reading.intent, Do) and reading.intent.name in _SMALL_TALK
