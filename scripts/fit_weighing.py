"""Fit the weights with which `hearing.weighing` judges an engine, and write them in weights.json.

Each folder is one of those that `voicemind bench hearing` takes. docs/hearing.md names the ones
behind the weights that ship. Each round is fitted on what the rounds before it leave in doubt.
"""

import argparse
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from hearing_fit.speakers import clips_in
from numpy.typing import NDArray

from voicemind.audio.activity import VoiceDetector
from voicemind.audio.frames import whole_frames
from voicemind.audio.samples import Samples
from voicemind.bench.corpus import CORRECTED, EVERYDAY, MANUAL, NO_GUESS, Clip
from voicemind.cli.recognisers import named_recogniser
from voicemind.dialogue.intents import Guess, Intent, Unusable, plain
from voicemind.dialogue.situation import Situation
from voicemind.hearing import weighing
from voicemind.hearing.engine import Engine, Hypotheses
from voicemind.hearing.transcripts import transcript_meaning
from voicemind.hearing.utterances import UtteranceFinder
from voicemind.hearing.vocabulary import grammar

_PAUSE, _PAUSE_IN_TALK, _LONGEST_SECONDS = 1.2, 0.4, 6.0
_NOISY = ("music", "home", "radio")  # Scenes whose other utterances are not for the game.
_MOST_OF_TALK = 4  # Utterances from a clip that has nothing for the game.
_STEPS = 12
# A later round has few cases, so its weights are held near to a share of those before it.
_FIRST_DECAY, _LATER_DECAY, _INHERITED = 0.15, 3.0, 0.7
_KINDS = 3
_SHARES = np.c_[np.ones(_KINDS), 0.7 * np.eye(_KINDS)]  # Of each row of weights, for each kind.

Weights = NDArray[np.float64]


@dataclass
class Case:
    speech: Samples
    situation: Situation
    wanted: Intent
    looks: dict[str, Hypotheses] = field(default_factory=dict)
    rounds_left: int = 0
    weights: Weights | None = None  # Of the last round that was fitted.

    def take_round(self, engine: Engine, number: int) -> None:
        own = grammar(self.situation)
        now, *later = engine.rounds(own)[number:]
        self.looks |= {name: look(self.speech, own) for name, look in now.items()}
        self.rounds_left = len(later)

    def candidates(self) -> list[weighing.Candidate]:
        return weighing.candidates(self.looks, self.situation)

    def right(self, found: Sequence[weighing.Candidate]) -> int:
        """Where a soft digit was cut off, what is left of the code is the right reading."""
        meanings, wanted = [plain(each.intent) for each in found], self.wanted
        if wanted in meanings:
            return meanings.index(wanted)
        first = meanings[1] if meanings[1:] else None
        return int(
            isinstance(first, Guess) and isinstance(wanted, Guess) and first.code in wanted.code
        )

    def goes_on(self, weights: list[list[float]]) -> bool:
        opinion = weighing.weighed(self.looks, self.situation, weights)
        return weighing.is_in_doubt(opinion, self.rounds_left)


def utterances(clip: Clip) -> list[Samples]:
    """The loudest first. In a player's clip, that one is theirs."""
    sound, detector, finder = clip.samples(), VoiceDetector(), UtteranceFinder()
    detector.learn_room(sound)
    is_talk, frames, found = clip.expect == NO_GUESS, whole_frames(sound), []
    for count, samples in enumerate(frames, 1):
        finder.add(detector.classify(samples))
        is_over = finder.pause >= (_PAUSE_IN_TALK if is_talk else _PAUSE) or count == len(frames)
        if finder.open and (is_over or finder.speech_seconds > _LONGEST_SECONDS * (2 - is_talk)):
            finder.separate()
            found.append((finder.peak, finder.speech()))
            finder.close()
    found.sort(key=lambda each: -each[0])
    return [
        speech for _, speech in found[: _MOST_OF_TALK if is_talk else 1 + (clip.group in _NOISY)]
    ]


def cases(named: str) -> Iterator[Case]:
    for clip in clips_in(named):
        words = " ".join(re.findall(r"[\w']+", clip.said))
        wanted = plain(transcript_meaning(words, clip.situation))
        if clip.group != CORRECTED and clip.expect == NO_GUESS:
            wanted = Unusable.UNKNOWN
        elif clip.group in (MANUAL, EVERYDAY) or clip.expect.isdecimal():
            wanted = clip.meaning
        for at, speech in enumerate(utterances(clip)):
            yield Case(speech, clip.situation, Unusable.UNKNOWN if at else wanted)


def fitted(examples: Sequence[Case], earlier: Weights | None) -> Weights:
    """Logistic regression over each case's candidates, by Newton's method.

    The first row of weights is shared, and each kind of candidate adds a row of its own.
    """
    tables = []
    for case in examples:
        found = case.candidates()
        rows = np.array([np.kron(_SHARES[each.kind], each.features) for each in found])
        tables.append((rows, np.array([each.prior_cost for each in found]), case.right(found)))
    start, decay = np.zeros((_KINDS + 1, len(found[0].features))), _FIRST_DECAY
    if earlier is not None:
        start[:, : earlier.shape[1]], decay = _INHERITED * earlier, _LATER_DECAY
    weights = np.zeros(start.size)
    for step in range(_STEPS):
        slope, curve = decay * (weights - start.ravel()), decay * np.eye(len(weights))
        for rows, costs, right in tables:
            logits = rows @ weights - costs
            chances = np.exp(logits - np.logaddexp.reduce(logits))
            apart = rows - chances @ rows
            slope, curve = slope - apart[right], curve + apart.T @ (apart * chances[:, None])
        weights -= np.linalg.solve(curve, slope) / (2 if step < _STEPS / 2 else 1)
    return weights.reshape(start.shape)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", choices=("sphinx", "whisper", "parakeet"))
    parser.add_argument("folders", nargs="+", help="each as LANGUAGE:FOLDER")
    arguments = parser.parse_args()
    recogniser = named_recogniser(arguments.engine)
    assert isinstance(recogniser, weighing.WeighedEngine)
    left = [case for named in arguments.folders for case in cases(named)]
    left.sort(key=lambda case: repr(case.situation))  # A vocabulary is slow to make.
    number = 0
    while left:
        by_looks = defaultdict(list)
        for case in left:
            case.take_round(recogniser.engine, number)
            by_looks[" ".join(case.looks)].append(case)
        left, number = [], number + 1
        for name, examples in by_looks.items():
            print(f"Fitting {name} on {len(examples)} utterances.", flush=True)
            weights = fitted(examples, examples[0].weights)
            recogniser.weights[name] = by_kind = (_SHARES @ weights).round(3).tolist()
            left += [replace(case, weights=weights) for case in examples if case.goes_on(by_kind)]
    weighing.WEIGHTS.write_text(json.dumps(recogniser.weights) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
