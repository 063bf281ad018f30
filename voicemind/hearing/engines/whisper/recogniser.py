"""The stronger recogniser: Whisper's scores for what can be said, turned into a verdict.

Its first look has no prompt, so that other talk is not pulled towards the game. Only if that leaves
doubt does it look again, with the sound evened out and slowed, and prompted with codes.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicemind.audio.samples import Samples, resampled
from voicemind.core.rules import Notation
from voicemind.dialogue.intents import Guess, Intent
from voicemind.dialogue.situation import Situation
from voicemind.hearing.activity import FRAME, RATE, count_bursts, whole_frames
from voicemind.hearing.engines.whisper.network import Network
from voicemind.hearing.engines.whisper.search import Search, Tokens
from voicemind.hearing.recogniser import NOTHING, Meaning, Reading, Verdict, favourite, meanings
from voicemind.language.vocabulary import vocabulary

_DIGIT_PROMPTS = (
    " zero, one, two, three, four, five, six, seven, eight, nine.",
    " Three seven one four. Six two nine five. Eight zero four three.",
)
_COLOUR_PROMPTS = (
    " white, green, blue, red, yellow, purple, pink.",
    " Blue pink white red. Purple green green yellow. Red white purple blue.",
)
_SLOWED_RATE = round(RATE / 0.87)  # This brings a child's voice nearer to an adult's.

_FIRST_MARGIN = 3.0
_FIRST_SCORE = -4.5
_LATER_MARGIN = 2.35
_WEIGHTS = (0.25, 0.5, 0.25)  # Of the first look, and of one with each prompt.
_STOPPED_EARLY = 2.0
_EACH_TWO = 0.8
_UNSEEN = 7.0  # How far behind a look's best we count a meaning that it did not find.
_LOWEST_SCORE = -16.0

_SHORTEST_CODE_SECONDS = 1.0

# The scores to accept at and to ask at, for one word, two and so on. Other talk and noise come near
# to a word far more easily than to a whole code.
_SCORES = ((-2.8, -3.5), (-4.0, -5.5), (-5.5, -7.5), (-7.0, -10.0))

_Look = dict[Intent, Meaning]


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._network = Network(folder)
        self._tokens = Tokens(self._network.tokens)
        self._search_of = lru_cache(maxsize=1)(partial(Search, self._tokens))

    def prepare(self, situation: Situation) -> None:
        self._search_of(vocabulary(situation))

    def read(self, speech: Samples, situation: Situation) -> Reading:
        first = self._look(speech, "", situation)
        best = max((meaning.score for meaning in first.values()), default=_LOWEST_SCORE)
        if best <= _LOWEST_SCORE:
            return NOTHING
        reading = _judged(first, _FIRST_MARGIN, situation)
        if reading.verdict is Verdict.ACCEPT and best < _FIRST_SCORE:
            reading = replace(reading, verdict=Verdict.CONFIRM)
        may_be_code = situation.takes_code and len(speech) > _SHORTEST_CODE_SECONDS * RATE
        if reading.verdict is Verdict.ACCEPT or not may_be_code:
            return reading
        return replace(reading, second_look=lambda: self._look_again(speech, first, situation))

    def _look_again(self, speech: Samples, first: _Look, situation: Situation) -> Reading:
        colours = situation.rules.notation is Notation.COLOURS
        even = _evened(speech)
        sounds = (even, resampled(even, RATE, _SLOWED_RATE))
        prompts = _COLOUR_PROMPTS if colours else _DIGIT_PROMPTS
        looks = [self._look(*each, situation) for each in zip(sounds, prompts, strict=True)]
        fewest = min(count_bursts(speech), situation.rules.length)
        later = _judged(_discounted(_averaged([first, *looks]), fewest), _LATER_MARGIN, situation)
        # The prompts bias Whisper towards codes, so anything else is judged by the first look.
        is_code = isinstance(later.intent, Guess)
        return later if is_code else _judged(first, _FIRST_MARGIN, situation)

    def _look(self, speech: Samples, prompt: str, situation: Situation) -> _Look:
        tree = self._network.listen(speech)
        found = self._search_of(vocabulary(situation)).run(tree, self._tokens.opening(prompt))
        return meanings(found, situation)


def _judged(look: _Look, margin: float, situation: Situation) -> Reading:
    best = favourite(look, situation)
    if best is None:
        return NOTHING
    code = best.intent.code if isinstance(best.intent, Guess) else ""
    words = len(code) or min(len(best.text.split()), 2)
    accept, ask = _SCORES[min(words, len(_SCORES)) - 1]
    if best.score > accept and best.margin > margin:
        return Reading(Verdict.ACCEPT, best.intent, best.text)
    return Reading(Verdict.CONFIRM, best.intent, best.text) if best.score > ask else NOTHING


def _averaged(looks: Sequence[_Look]) -> _Look:
    floors = [max([-12.0, *(each.score for each in look.values())]) - _UNSEEN for look in looks]
    texts = {intent: each.text for look in reversed(looks) for intent, each in look.items()}

    def score(intent: Intent) -> float:
        return sum(
            weight * (look[intent].score if intent in look else floor)
            for weight, look, floor in zip(_WEIGHTS, looks, floors, strict=True)
        )

    return {intent: Meaning(text, score(intent)) for intent, text in texts.items()}


def _discounted(look: _Look, fewest_digits: int) -> _Look:
    """Penalise Whisper's usual errors on unclear speech: stopping early, and writing "two"."""

    def discount(intent: Intent, text: str) -> float:
        stopped = isinstance(intent, Guess) and len(intent.code) < fewest_digits
        return _STOPPED_EARLY * stopped + _EACH_TWO * text.split().count("two")

    return {i: Meaning(text, score - discount(i, text)) for i, (text, score) in look.items()}


def _evened(speech: Samples) -> Samples:
    """With its quiet words brought up to the level of the loud ones."""
    levels = whole_frames(speech).std(axis=1)
    nearby = sliding_window_view(np.pad(levels, 12), 25).max(axis=1)
    gains = 1 / np.maximum(nearby, levels.max() / 12)
    smooth = sliding_window_view(np.pad(gains, 4, "edge"), 9).mean(axis=1)
    curve = np.interp(np.arange(len(speech)), (np.arange(len(smooth)) + 0.5) * FRAME, smooth)
    even: Samples = (speech * curve).astype(np.float32)
    return even
