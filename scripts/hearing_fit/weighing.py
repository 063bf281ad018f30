"""Fits the confidence to gathered cases, and tries it on speakers that were left out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from hearing_fit.gathering import Case
from hearing_fit.speakers import FITTED_FOLDS
from voicemind.dialogue.intents import plain
from voicemind.hearing.engines.whisper.confidence import Confidence
from voicemind.hearing.engines.whisper.evidence import MOST_CANDIDATES, Evidence, Look, candidates
from voicemind.hearing.meanings import is_playable, is_stretched
from voicemind.hearing.weighing import SETTLED

_HIDDEN, _STEPS, _DECAY = 24, 600, 1.2e-3

# The shares of all utterances, and of real talk, that may pass each threshold wrongly.
_WRONG_CODES, _WRONG_COMMANDS, _TALK_ASKED_ABOUT = 0.003, 0.01, 0.03

Weights = dict[str, Any]


class _Row(NamedTuple):
    features: Any
    costs: Any  # Infinite where there is no candidate.
    right: int
    weight: float
    fold: int


class _Judged(NamedTuple):
    case: Case
    chance: float
    for_the_game: float
    is_code: bool
    right: bool


def fitted(cases: Sequence[Case]) -> dict[str, Any]:
    rows = [row for case in cases for row in _rows(case)]
    tuned = [case for case in cases if case.evidence.lattices]  # Plain Whisper has no spotter.
    judged: list[_Judged] = []
    for fold in FITTED_FOLDS:
        weights = _trained([row for row in rows if row.fold != fold])
        confidence = Confidence(weights)
        judged += [_judged(case, confidence) for case in tuned if case.task.fold == fold]
    talk = [each for each in judged if each.case.task.is_real_talk]
    wrong = [each for each in judged if not each.right]
    codes, commands = ([e.chance for e in wrong if e.is_code is kind] for kind in (True, False))
    thresholds = {
        "code": _above(codes, _WRONG_CODES * len(judged)),
        "command": _above(commands, _WRONG_COMMANDS * len(judged)),
        "ask": _above([each.for_the_game for each in talk], _TALK_ASKED_ABOUT * len(talk)),
    }
    print("`decide` should ask for at least:", thresholds, *_report(judged, thresholds), sep="\n")
    return _trained(rows)


def _stages(evidence: Evidence) -> Iterator[Evidence]:
    """The evidence as it stood after each round of looks."""
    for kept in ((Look.FIRST,), (Look.FIRST, Look.TRANSCRIPT)):
        if len(evidence.looks) > len(kept):
            looks = {look: evidence.looks[look] for look in kept}
            yield replace(evidence, looks=looks, lattices=evidence.lattices[:1])
    yield evidence


def _rows(case: Case) -> Iterator[_Row]:
    for evidence in _stages(case.evidence):
        found = candidates(evidence)
        meanings = [plain(each.intent) for each in found]
        right = meanings.index(case.task.wanted) if case.task.wanted in meanings else 0
        spare = MOST_CANDIDATES - len(found)
        features = np.pad([each.features for each in found], ((0, spare), (0, 0)))
        costs = [each.prior_cost for each in found] + [1e4] * spare
        yield _Row(features, costs, right, 1 + case.task.is_real_talk, case.task.fold)


def _trained(rows: Sequence[_Row]) -> Weights:
    features, costs, right, shares, _ = (jnp.array(np.array(c)) for c in zip(*rows, strict=True))
    random, count = np.random.default_rng(0), features.shape[-1]
    weights: Weights = {
        "direct": jnp.zeros(count),
        "hidden": jnp.array(random.normal(0, count**-0.5, (count, _HIDDEN))),
        "hidden_bias": jnp.zeros(_HIDDEN),
        "last": jnp.array(random.normal(0, 0.3, _HIDDEN)),
    }

    def loss(weights: Weights, features: Any) -> Any:
        """The logits are those of `Confidence.opinion`."""
        hidden = jnp.tanh(features @ weights["hidden"] + weights["hidden_bias"])
        logits = features @ weights["direct"] + hidden @ weights["last"] - costs
        errors = optax.softmax_cross_entropy_with_integer_labels(logits, right)
        size = sum((each**2).sum() for each in weights.values())
        return jnp.average(errors, weights=shares) + _DECAY * size

    optimiser = optax.adam(optax.cosine_decay_schedule(0.04, _STEPS))
    state, slope = optimiser.init(weights), jax.jit(jax.grad(loss))
    for _ in range(_STEPS):
        updates, state = optimiser.update(slope(weights, features), state)
        weights = optax.apply_updates(weights, updates)
    return {name: np.asarray(each, float).round(3).tolist() for name, each in weights.items()}


def _judged(case: Case, confidence: Confidence) -> _Judged:
    for evidence in _stages(case.evidence):
        if (opinion := confidence.opinion(evidence)).chance >= SETTLED:
            break
    intent, task = plain(opinion.intent), case.task
    # The game never accepts a code that is stretched.
    chance = 0 if is_stretched(opinion.text, task.situation) else opinion.chance
    right = bool(opinion.text) and intent == task.wanted
    return _Judged(case, chance, opinion.meant, is_playable(intent, task.situation), right)


def _above(chances: Sequence[float], allowed: float) -> float:
    """The lowest threshold that no more than so many of these pass."""
    return round(sorted(chances, reverse=True)[int(allowed)] + 0.001, 3)


def _report(judged: Sequence[_Judged], thresholds: dict[str, float]) -> Iterator[str]:
    counts: dict[str, Counter[str]] = {}
    for each in judged:
        accepted = each.chance >= thresholds["code" if each.is_code else "command"]
        verdict = "accepted" if accepted else "asked" * (each.for_the_game >= thresholds["ask"])
        outcome = f"{verdict} {'right' if each.right else 'wrong'}" if verdict else "ignored"
        counts.setdefault(each.case.task.group, Counter())[outcome] += 1
    for group, count in sorted(counts.items()):
        yield f"{group}: " + ", ".join(f"{n} {name}" for name, n in sorted(count.items())) + "."
