"""The better recogniser: Whisper's scores for what can be said, turned into a verdict.

Its first look has no prompt, so that other talk is not pulled towards the game. If that leaves
doubt, the speech is transcribed freely. If doubt is still left it looks again: for a command,
prompted with the likeliest ones, and for a code, with the sound evened out and slowed. Last, it
transcribes with a prompt of the game's words.
"""

import math
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicemind.audio.samples import Samples, resampled
from voicemind.core.rules import Notation
from voicemind.dialogue.intents import Guess, Intent, Probably
from voicemind.dialogue.situation import Situation, Stage
from voicemind.hearing.activity import FRAME, RATE, count_bursts, whole_frames
from voicemind.hearing.engines.whisper.looks import Look, averaged, discounted, judged, rechecked
from voicemind.hearing.engines.whisper.network import Network, Tree
from voicemind.hearing.engines.whisper.overruling import is_settled, retold, weighed
from voicemind.hearing.engines.whisper.search import Search, Tokens
from voicemind.hearing.engines.whisper.transcription import transcribe
from voicemind.hearing.recogniser import NOTHING, Reading, Verdict, favourite, meanings
from voicemind.hearing.transcripts import plain
from voicemind.language.vocabulary import RADIO_NINE, has_break, vocabulary

_DIGIT_PROMPTS = (
    " zero, one, two, three, four, five, six, seven, eight, nine.",
    " Three seven one four. Six two nine five. Eight zero four three.",
)
_COLOUR_PROMPTS = (
    " white, green, blue, red, yellow, purple, pink.",
    " Blue pink white red. Purple green green yellow. Red white purple blue.",
)
_RADIO_PROMPT = " Two niner four. Treble six. Niner zero."
_TALK_PROMPT = (
    " Playing Mastermind. What was my last guess? Read row two. One well placed, two misplaced."
    " Have I tried five? There's no three in the code. Swap the first digit. Give me a hint."
)
_SLOWED_RATE = round(RATE / 0.87)  # This brings a child's voice nearer to an adult's.

_FIRST_MARGIN = 3.0
_FIRST_SCORE = -4.5
_LATER_MARGIN = 2.35
_LOWEST_SCORE = -16.0
_BEYOND_DOUBT = -1.0  # No other text could lead this one by much.
_CANDIDATES = 3
_SHORTEST_CODE_SECONDS = 1.0
_CLOSED_STAGES = (Stage.ASLEEP, Stage.SPELLING)  # Any talk would pass for a name.


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._network = Network(folder)
        self._tokens = Tokens(self._network.tokens)
        # Two, since each guess opens a question and closes it.
        self._search_of = lru_cache(maxsize=2)(partial(Search, self._tokens))

    def prepare(self, situation: Situation) -> None:
        self._search_of(vocabulary(situation))

    def read(self, speech: Samples, situation: Situation) -> Reading:
        tree = self._network.listen(speech)
        first = self._look(tree, "", situation)
        best = max((meaning.score for meaning in first.values()), default=_LOWEST_SCORE)
        reading = judged(first, _FIRST_MARGIN, situation)
        if reading.verdict is Verdict.ACCEPT and best < _FIRST_SCORE:
            reading = replace(reading, verdict=Verdict.CONFIRM)
        is_code = _digits(reading.intent) == situation.rules.length
        if reading.verdict is Verdict.ACCEPT and (is_code or best > _BEYOND_DOUBT):
            return reading
        if situation.stage not in _CLOSED_STAGES:
            reading = weighed(reading, first, transcribe(tree, self._tokens), situation)
        if is_settled(reading) or (best <= _LOWEST_SCORE and not reading.text):
            return reading
        again = partial(self._look_again, speech, tree, first, reading, situation)
        return replace(reading, second_look=again)

    def _look_again(
        self, speech: Samples, tree: Tree, first: Look, reading: Reading, situation: Situation
    ) -> Reading:
        command = self._look_for_command(tree, first, situation)
        if command.verdict is Verdict.ACCEPT:
            return command
        if first and situation.takes_code and len(speech) > _SHORTEST_CODE_SECONDS * RATE:
            code = self._look_for_code(speech, tree, first, situation)
            # The prompts bias Whisper towards codes, so they cannot overrule words that made sense.
            in_words = reading.verdict is not Verdict.IGNORE and reading.intent not in first
            if (isinstance(code.intent, Guess) or has_break(code.text)) and not in_words:
                return code
        if reading.verdict is not Verdict.IGNORE and not isinstance(reading.intent, Probably):
            return reading
        if command.verdict is Verdict.CONFIRM:
            return command
        if situation.stage in _CLOSED_STAGES:
            return reading
        prompted = retold(transcribe(tree, self._tokens, _TALK_PROMPT), situation)
        is_news = prompted.text and plain(prompted.intent) != plain(reading.intent)
        return prompted if is_news else reading

    def _look_for_command(self, tree: Tree, first: Look, situation: Situation) -> Reading:
        ranked = sorted(first, key=lambda intent: -first[intent].score)[:_CANDIDATES]
        if situation.stage in _CLOSED_STAGES or all(isinstance(each, Guess) for each in ranked):
            return NOTHING
        prompt = "".join(f" {first[intent].text.capitalize()}." for intent in ranked)
        return rechecked(first, self._look(tree, prompt, situation), situation)

    def _look_for_code(
        self, speech: Samples, tree: Tree, first: Look, situation: Situation
    ) -> Reading:
        colours = situation.rules.notation is Notation.COLOURS
        even = _evened(speech)
        trees = map(self._network.listen, (even, resampled(even, RATE, _SLOWED_RATE)))
        prompts = _COLOUR_PROMPTS if colours else _DIGIT_PROMPTS
        looks = [self._look(*each, situation) for each in zip(trees, prompts, strict=True)]
        fewest = min(count_bursts(speech), situation.rules.length)
        pooled = discounted(averaged([first, *looks]), fewest)
        reading, best = judged(pooled, _LATER_MARGIN, situation), favourite(pooled, situation)
        # Prompted with codes, Whisper drops a correction, or takes its "no" for "oh".
        said, heard = favourite(first, situation), reading.verdict is not Verdict.IGNORE
        if heard and said and has_break(said.text) and said.intent != reading.intent:
            return Reading(Verdict.CONFIRM, said.intent, said.text)
        lacks_one = best is not None and _digits(best.intent) == situation.rules.length - 1
        if reading.verdict is not Verdict.IGNORE or not lacks_one:
            return reading
        # Whisper hardly knows "niner", and skips it unless it has just seen it.
        radio = judged(self._look(tree, _RADIO_PROMPT, situation), math.inf, situation)
        return radio if RADIO_NINE in radio.text else reading

    def _look(self, tree: Tree, prompt: str, situation: Situation) -> Look:
        found = self._search_of(vocabulary(situation)).run(tree, self._tokens.opening(prompt))
        return meanings(found, situation)


def _digits(intent: Intent) -> int:
    return len(intent.code) if isinstance(intent, Guess) else 0


def _evened(speech: Samples) -> Samples:
    """With its quiet words brought up to the level of the loud ones."""
    levels = whole_frames(speech).std(axis=1)
    nearby = sliding_window_view(np.pad(levels, 12), 25).max(axis=1)
    gains = 1 / np.maximum(nearby, levels.max() / 12)
    smooth = sliding_window_view(np.pad(gains, 4, "edge"), 9).mean(axis=1)
    curve = np.interp(np.arange(len(speech)), (np.arange(len(smooth)) + 0.5) * FRAME, smooth)
    even: Samples = (speech * curve).astype(np.float32)
    return even
