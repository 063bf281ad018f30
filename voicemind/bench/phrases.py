"""Type everyday phrases at the dialogue, and count those that do what their plain command does."""

import argparse
import json
import statistics
import time
from collections import Counter
from dataclasses import replace
from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from voicemind.cli.arguments import UsageError, add_language
from voicemind.cli.tables import read_table
from voicemind.dialogue.effects import LogCommand
from voicemind.dialogue.events import Told
from voicemind.dialogue.features.play.endings import GiveUp
from voicemind.dialogue.features.play.variants import Quit
from voicemind.dialogue.features.starting.launch import first_state
from voicemind.dialogue.features.talk import remarks
from voicemind.dialogue.features.talk.doubts import DidYouMean, Doubt
from voicemind.dialogue.inputs import Answered, Launch, Said
from voicemind.dialogue.intents import YES, Certainty, Intent, Probably, Unusable, plain
from voicemind.dialogue.state import Output, State
from voicemind.dialogue.step import step
from voicemind.language.understand import understand
from voicemind.packs import load
from voicemind.settings import SOURCE_LANGUAGE, Mode, Settings
from voicemind.solver.answers import answer
from voicemind.solver.requests import SolverRequest
from voicemind.storage.openings import load_openings

ANY_ANSWER, NOTHING = "?", "-"
_SECRET = "7160"
_ROWS = ("0145", "2266", "1327")
# The lines that lead to each moment. The last row is 1 3 2 7, and the question is "Send it?".
_MOMENTS = {
    "playing": _ROWS,
    "question": (*_ROWS, "same again but swap one and two"),
    "over": (*_ROWS, _SECRET),
    "codemaker": ("you guess",),
    "welcome": ("set up again", "yes"),
}


class Outcome(StrEnum):
    AT_ONCE = auto()
    AFTER_A_QUESTION = auto()
    WRONG_QUESTION = auto()
    MISSED = auto()
    WRONGLY_ACTED_ON = auto()


class Phrase(NamedTuple):
    moment: str
    text: str
    means: str  # In the source language, whatever that of the text.
    language: str = SOURCE_LANGUAGE


class _Turn(NamedTuple):
    state: State
    outputs: tuple[Output, ...]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a table with the columns moment, text and means")
    add_language(parser, SOURCE_LANGUAGE)
    parser.add_argument("--list", action="store_true", help="list those not right at once")
    parser.add_argument("--json", action="store_true", help="print a JSON object")


def run(arguments: argparse.Namespace) -> int:
    phrases = read_phrases(arguments.file, arguments.language)
    figures = {"all": _figures(phrases), "exact": _figures(phrases, Certainty.SURE)}
    if arguments.json:
        print(json.dumps({"phrases": len(phrases), **figures}))
        return 0
    print(f"Typed phrases: {len(phrases)}. In brackets, with no loose reading.")
    for key, words in {
        "at_once": "Right at once: {}% ({}%). It must reach 88%, and the aim is 95%.",
        "within_a_question": "At once or after one question: {}% ({}%). "
        "It must reach 95%, and the aim is 99%.",
        "wrong_question": "Asked about the wrong thing: {}% ({}%).",
        "wrongly_acted_on": "Wrongly acted on: {}% ({}%).",
        "wrong_change": "Wrongly acted on, with a change to the game or a setting: {}% ({}%).",
        "median_ms": "Median time: {} ms ({} ms). The target is 20 ms.",
        "worst_ms": "Worst time: {} ms ({} ms). The target is 100 ms.",
    }.items():
        print(words.format(figures["all"][key], figures["exact"][key]))
    for phrase in phrases if arguments.list else ():
        if (outcome := judge(phrase)) is not Outcome.AT_ONCE:
            print(f"{outcome.replace('_', ' ').capitalize()}: {phrase.text!r}, for {phrase.means}.")
    return 0


def read_phrases(path: Path, language: str = SOURCE_LANGUAGE) -> list[Phrase]:
    phrases = []
    for line, row in read_table(path, Phrase._fields[:3]):
        phrase = Phrase(row["moment"].lower(), row["text"], row["means"], language)
        if phrase.moment not in _MOMENTS:
            cause = f"the moment {phrase.moment!r} is not one of {', '.join(_MOMENTS)}"
        elif not (phrase.text and phrase.means):
            cause = "needs a text, and what it means"
        elif phrase.means not in (ANY_ANSWER, NOTHING) and isinstance(_meant(phrase), Unusable):
            cause = f"{phrase.means!r} is not a command or a code at that moment"
        else:
            phrases.append(phrase)
            continue
        raise UsageError(f"{path}, line {line}: {cause}")
    if not phrases:
        raise UsageError(f"{path} has no phrases")
    return phrases


def judge(phrase: Phrase, least: Certainty = Certainty.DOUBTFUL) -> Outcome:
    before = _state_at(phrase.moment)
    intent = _read(phrase.text, before, least, phrase.language)
    if isinstance(intent, Unusable):
        return Outcome.AT_ONCE if phrase.means == NOTHING else Outcome.MISSED
    turn = _give(before, intent)
    unclear = plain(intent) == YES and turn.state.question == before.question
    asks = unclear or isinstance(turn.state.question, Doubt)
    if _is_right(phrase, before, turn) and not asks:
        return Outcome.AT_ONCE
    # A loose "quit" is asked about in words of its own.
    if asks or (
        isinstance(intent, Probably) and turn.state.question not in (None, before.question)
    ):
        agreed, question = _give(turn.state, YES), turn.state.question
        # Where the command would ask a question of its own, one yes answers both.
        answers_both = isinstance(question, DidYouMean) and question.own_question is not None
        if _is_right(phrase, before, agreed) or (
            answers_both and _is_right(phrase, before, _give(before, plain(intent)))
        ):
            return Outcome.AFTER_A_QUESTION
        if asks or isinstance(turn.state.question, Quit | GiveUp):
            return Outcome.WRONG_QUESTION
    return Outcome.WRONGLY_ACTED_ON


def makes_a_wrong_change(phrase: Phrase, least: Certainty = Certainty.DOUBTFUL) -> bool:
    """Other wrong acts only give the wrong answer."""
    before = _state_at(phrase.moment)
    after = _give(before, _read(phrase.text, before, least, phrase.language)).state
    is_same = (after.game, after.settings, after.leaving) == (before.game, before.settings, False)
    return not is_same and judge(phrase, least) is Outcome.WRONGLY_ACTED_ON


def _is_right(phrase: Phrase, before: State, turn: _Turn) -> bool:
    if phrase.means == NOTHING:
        return _without_situations(turn)[:1] == [remarks.Notice.LEFT_ALONE]
    if phrase.means == ANY_ANSWER:
        return turn.state.game == before.game and turn.state.settings == before.settings
    expected = _give(before, _meant(phrase))
    same = replace(turn.state, recall=before.recall) == replace(
        expected.state, recall=before.recall
    )
    return same and _without_situations(turn) == _without_situations(expected)


def _without_situations(turn: _Turn) -> list[object]:
    outputs = (each for each in turn.outputs if not isinstance(each, LogCommand))
    return [each.event if isinstance(each, Told) else each for each in outputs]


def _figures(phrases: list[Phrase], least: Certainty = Certainty.DOUBTFUL) -> dict[str, float]:
    """The times come first, so that the worst of them includes loading the classifier."""
    times = []
    for phrase in phrases:
        state, start = _state_at(phrase.moment), time.perf_counter()
        _read(phrase.text, state, least, phrase.language)
        times.append((time.perf_counter() - start) * 1000)
    counts = Counter(judge(phrase, least) for phrase in phrases)
    shares = {outcome.value: 100 * counts[outcome] / len(phrases) for outcome in Outcome}
    shares["within_a_question"] = shares[Outcome.AT_ONCE] + shares[Outcome.AFTER_A_QUESTION]
    changes = sum(makes_a_wrong_change(phrase, least) for phrase in phrases)
    shares["wrong_change"] = 100 * changes / len(phrases)
    shares |= {"median_ms": statistics.median(times), "worst_ms": max(times)}
    return {key: round(value, 1) for key, value in shares.items()}


def _meant(phrase: Phrase) -> Intent:
    return _read(phrase.means, _state_at(phrase.moment))


def _read(
    text: str, state: State, least: Certainty = Certainty.SURE, language: str = SOURCE_LANGUAGE
) -> Intent:
    return understand(text, state.situation, load(language), least=least)[0]


@cache
def _state_at(moment: str) -> State:
    launch = Launch(secret=_SECRET)
    state, _ = step(first_state(Settings(Mode.KEYBOARD, welcomed=True), launch, 0), launch)
    for line in _MOMENTS[moment]:
        state = _give(state, _read(line, state)).state
        if isinstance(request := state.activity.request, SolverRequest):
            found = answer(request, Random(0), load_openings(), lambda: False)
            state, _ = step(state, Answered(request, found))
    return state


def _give(state: State, intent: Intent) -> _Turn:
    return _Turn(*step(state, Said(intent)))
