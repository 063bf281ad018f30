"""Trains a pack's classifier from its templates, which takes a minute or two."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random

import numpy as np

from voicemind.core.rules import Rules
from voicemind.dialogue.command_table import COMMANDS
from voicemind.language.reader import classifier
from voicemind.language.reader.classifier import CHATTER, GUESS, LITERAL, Label, Model, Term
from voicemind.language.reader.lexicon import EVERYDAY, HEARD, LOOSE, TYPED, Lexicon, lines
from voicemind.language.reader.templates import WORD, Template
from voicemind.translating.sampling import Sample, sample

_RULES = Rules(symbols=10)
_SAMPLES_A_WORD, _FEWEST_SAMPLES, _MOST_SAMPLES = 2, 24, 120  # Of each template.
_CHATTER_WEIGHT = 3  # A few templates stand for all the talk that is not for the game.
_FRAMED = 0.3  # The chance of each of: an opener, a request, an ending.
_DROPPED = 0.08  # The chance that a word is left out, as people leave words out.
_ROUNDS, _BATCH, _STEP = 4, 64, 0.35
_LEAST_WEIGHT = 0.5  # Smaller ones are most of the file, and change little.


def templates(lexicon: Lexicon) -> Iterator[Template]:
    """The menu's words are those of other commands elsewhere, so it has only its templates."""
    for name, command in COMMANDS.items():
        if command.topic and not name.startswith("menu_"):
            written = lexicon.written(name, HEARD, TYPED, EVERYDAY, LOOSE)
            yield from (each for each in written if not each.kinds & {"text", "figure", "setting"})
    phrases = lexicon.tables["phrases"]
    yield from (Template(text, name) for name in ("yes", "no") for text in lines(phrases[name]))
    yield from (Template(f"({text}) {{code}}", GUESS) for text in lines(phrases["before_a_code"]))
    yield from (Template(f"{{code}} ({text})", GUESS) for text in lines(phrases["after_a_code"]))
    yield from (Template(text, CHATTER) for text in lines(lexicon.sentences["chatter"]))


def examples(lexicon: Lexicon) -> Iterator[tuple[Label, list[Term]]]:
    random = Random(0)
    frames = [lines(lexicon.tables["phrases"][name]) for name in ("openers", "requests", "endings")]
    for template in templates(lexicon):
        for _ in range(_samples_of(template)):
            said = sample(lexicon.loosened(template.text), lexicon, random)
            words = lexicon.line(said.text).words
            kept = [w for w in words if not _is_dropped(w, len(words), lexicon, random)]
            opener, request, ending = (
                sample(random.choice(each), lexicon, random).text * (random.random() < _FRAMED)
                for each in frames
            )
            line = lexicon.line(" ".join([opener, request, *kept, ending]))
            terms = classifier.terms_of(line.words, _RULES, lexicon)
            if label := _label(template, said, terms):
                yield label, terms


def _samples_of(template: Template) -> int:
    """A long one has more choices, and each should be seen."""
    count = _SAMPLES_A_WORD * len(WORD.findall(template.text))
    weight = _CHATTER_WEIGHT if template.name == CHATTER else 1
    return weight * min(max(count, _FEWEST_SAMPLES), _MOST_SAMPLES)


def _is_dropped(word: str, among: int, lexicon: Lexicon, random: Random) -> bool:
    """A negation never is, since the rest would mean the opposite."""
    may_go = word.isalpha() and among > 3 and word not in lexicon.words["negations"]
    return may_go and random.random() < _DROPPED


def _label(template: Template, said: Sample, terms: list[Term]) -> Label | None:
    """None if a slot's number is no longer to be found among the terms."""
    numbers = [term for term in terms if term.value]
    if template.name == CHATTER:
        return Label(CHATTER, (), ())
    if not said.values.keys() <= {term.value for term in numbers}:
        return None
    slots = {number: slot.name.strip("_") for number, slot in said.values.items()}
    values = tuple((term.text, slots.get(term.value, LITERAL + term.value)) for term in numbers)
    return Label(template.name, tuple(sorted({**template.fixed, **said.named}.items())), values)


def train(rows: list[list[int]], answers: list[int], shape: tuple[int, int]) -> np.ndarray:
    """By AdaGrad. Each row holds the numbers of one example's features."""
    weights, squares = np.zeros(shape, np.float32), np.full(shape, 1e-3, np.float32)
    random = np.random.default_rng(0)
    for _ in range(_ROUNDS):
        for batch in np.array_split(random.permutation(len(rows)), len(rows) // _BATCH):
            used = np.unique(np.concatenate([rows[each] for each in batch]))
            present = np.zeros((len(batch), len(used)), np.float32)
            for at, each in enumerate(batch):
                present[at, np.searchsorted(used, rows[each])] = 1
            scores = present @ weights[used]
            odds = np.exp(scores - scores.max(axis=1, keepdims=True))
            errors = odds / odds.sum(axis=1, keepdims=True)
            errors[np.arange(len(batch)), [answers[each] for each in batch]] -= 1
            slope = present.T @ errors
            squares[used] += slope**2
            weights[used] -= _STEP * slope / np.sqrt(squares[used] + 0.3)
    return weights


def model_of(lexicon: Lexicon) -> Model:
    found = list(examples(lexicon))
    counts = Counter(label for label, _ in found)
    found = [(label, terms) for label, terms in found if counts[label] > 2]
    labels = {label: n for n, label in enumerate(dict.fromkeys(label for label, _ in found))}
    seen = [sorted(classifier.features(terms, lexicon)) for _, terms in found]
    often = Counter(feature for each in seen for feature in each)
    features = {name: n for n, name in enumerate(name for name in sorted(often) if often[name] > 1)}
    rows = [[features[name] for name in each if name in features] for each in seen]
    weights = train(rows, [labels[label] for label, _ in found], (len(features), len(labels)))
    table = {
        name: " ".join(f"{at} {round(row[at] / classifier.WEIGHT_UNIT)}" for at in kept)
        for name, row in zip(features, weights, strict=True)
        if (kept := np.flatnonzero(abs(row) >= _LEAST_WEIGHT)).size
    }
    return Model(classifier.VERSION, list(labels), _key_terms(lexicon), table)


def _key_terms(lexicon: Lexicon) -> dict[str, str]:
    """Of the templates alone, without the courtesies around them."""
    random, keys = Random(0), defaultdict(set)
    for template in templates(lexicon):
        for _ in range(_samples_of(template)):
            words = lexicon.line(
                sample(lexicon.loosened(template.text), lexicon, random).text
            ).words
            terms = classifier.terms_of(words, _RULES, lexicon)
            keys[template.name].update(classifier.key_terms(terms, lexicon))
    return {name: " ".join(sorted(terms)) for name, terms in keys.items()}
