"""Chooses a loose reading, and decides how sure it is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from voicemind.core.rules import Rules
from voicemind.dialogue.features.board.guessing import AboutDraft
from voicemind.dialogue.intents import Certainty, Do, Guess, Intent, Probably, Unusable, name_of
from voicemind.dialogue.situation import Situation, Stage
from voicemind.language.answers import read_answer
from voicemind.language.commands import COMMANDS
from voicemind.language.exact import understand_exactly
from voicemind.language.guesses import GivenCode, read_guess
from voicemind.language.loose import model
from voicemind.language.loose.classifier import (
    CHATTER,
    familiar_pairs,
    foreign_terms,
    key_terms,
    ranked,
)
from voicemind.language.loose.filling import CHANGE, code_words, filled
from voicemind.language.loose.labels import labels_of
from voicemind.language.loose.sentence import CODE, NUMBER, Sentence, sentence_of, words_of
from voicemind.language.loose.spelling import mended
from voicemind.language.menu_moves import read_menu_move
from voicemind.language.scores import KNOWN, read_score, score_words
from voicemind.language.utterance import SMALL_NUMBERS

GUESS, SCORE = "{code}", "{well} and {misplaced}"
_PLACE = "position {position} is {digit}"

_MOST_WORDS = 60  # Of a longer line only the end is read, where the request usually is.
_MOST_CLAUSES = 4
_CANDIDATES = 6
_UNLIKELY = 0.003
_NOT_NOW = 0.1  # What is left of a label's odds when the game does not take it at this stage.
_TYPED_CHATTER = 0.3  # Likewise for chatter, in a line that someone took the trouble to type.
_SURE, _PLAUSIBLE = 0.55, 0.12
_FAMILIAR_PAIRS = 0.2
_SURE_IN_SPEECH, _PLAUSIBLE_IN_SPEECH = 0.7, 0.4
_SMALL_TALK = (Do("yes"), Do("no"), Do("thanks"), Do("hello"))

_CLAUSE_END = re.compile(r"[.?!;,]\s|\s-\s|\s(?:but|so|because|and)\s", re.IGNORECASE)
_ASKS_ABOUT_A_CODE = re.compile(
    r"\b((could|can|might|may|would) (it|that|the \w+|#code)|it be|^be|if it|possible|already"
    r"|(could|might|may) be|(did|have|had|should) (i|we)|what (did|was)|was|were)\b"
)
_TAKEN_BACK = re.compile(r"\b(not|never)( \w+){0,3} #code|#code .*\b(no|not|wait|sorry|wrong)\b")
_REFUSES = re.compile(r"\b(do not|never)( (want|need|like))?( to)? (?!know|understand|get|think)")


class _Candidate(NamedTuple):
    label: str
    phrase: str
    intent: Intent
    probability: float
    foreign: int = 0  # Key terms that the label's examples lack.
    familiar: int = 1


def read_loosely(text: str, situation: Situation, spoken: bool) -> Probably | Unusable:
    """A transcript has no slips of spelling, and may not be for the game at all."""
    whole = _read(text, situation, spoken)
    if not (isinstance(whole, Probably) and whole.fairly_sure):
        whole = _by_clause(text, whole, situation, spoken)
    if isinstance(whole, Probably) and _is_barred(whole, situation):
        return Unusable.UNKNOWN
    return whole


def _by_clause(
    text: str, whole: Probably | Unusable, situation: Situation, spoken: bool
) -> Probably | Unusable:
    """A long line is often one request and the reason for it."""
    clauses = [each for each in _CLAUSE_END.split(text) if each.strip()][-_MOST_CLAUSES:]
    if len(clauses) < 2 or len(words_of(text)) > _MOST_WORDS:
        return whole
    # No number may be left out, since it may correct or complete another.
    sentences = {each: sentence_of(words_of(each), situation.rules) for each in clauses}
    numbered = [each for each in clauses if any(item.digits for item in sentences[each])]
    if len(numbered) > 1 or any(item.term == CODE for each in numbered for item in sentences[each]):
        return whole
    readings = [_read(each, situation, spoken) for each in numbered or clauses]
    sure = [each for each in readings if isinstance(each, Probably) and each.fairly_sure]
    if whole in sure:
        return sure[sure.index(whole)]
    sure = [each for each in sure if each.intent not in _SMALL_TALK]
    if not sure:
        return whole
    return replace(sure[-1], certainty=_certainty(not spoken and len(set(sure)) == 1))


def _read(text: str, situation: Situation, spoken: bool) -> Probably | Unusable:
    words = words_of(text)[-_MOST_WORDS:]
    if not spoken:
        expected = KNOWN if situation.stage is Stage.SCORING else ()
        words = " ".join(mended(word, expected) for word in words).split()
    if closed := _by_closed_grammar(words, situation):
        return closed
    sentence = sentence_of(words, situation.rules)
    terms = [item.term for item in sentence]
    if situation.asking and terms[:1] == ["no"] and NUMBER in terms[3:]:
        sentence = sentence[1:]  # It turns the question down, and what follows is the change.
    best = _best(sentence, words, situation, spoken) if sentence else None
    if best is None or best.probability < (_PLAUSIBLE_IN_SPEECH if spoken else _PLAUSIBLE):
        return Unusable.UNKNOWN
    if spoken:
        plausible = best.foreign * 3 <= best.familiar
        sure = best.probability >= _SURE_IN_SPEECH and best.foreign * 5 <= best.familiar
    else:
        plausible = best.familiar > 0 or not best.foreign
        sure = best.probability >= _SURE and best.foreign <= best.familiar
    if isinstance(best.intent, Unusable):
        return best.intent if sure and not spoken else Unusable.UNKNOWN
    sure = sure and name_of(best.intent) not in ("guess", "score")
    sure = sure and not (spoken and best.intent == Do("misheard"))  # It can cost the rank.
    return Probably(best.intent, best.phrase, _certainty(sure)) if plausible else Unusable.UNKNOWN


def _by_closed_grammar(words: Sequence[str], situation: Situation) -> Probably | None:
    """What fits once its spelling is mended, or is a correction that can be read in two ways."""
    rules = situation.rules
    if situation.asking and (answer := read_answer(words)):
        return Probably(answer, answer.name, Certainty.PROBABLE)
    move = read_menu_move(words, situation.in_menu)
    if move and not isinstance(intent := understand_exactly(move, situation), Unusable):
        return Probably(intent, move, Certainty.PROBABLE)
    if situation.stage is Stage.SCORING and (score := read_score(words, rules.length)):
        return Probably(score, _score_phrase(score), Certainty.PROBABLE)
    given = read_guess(words, rules, rules.length)
    if situation.takes_code and isinstance(given, GivenCode) and len(given.digits) == rules.length:
        return Probably(Guess(given.digits), code_words(given.digits, rules), Certainty.DOUBTFUL)
    return None


def _best(
    sentence: Sentence, words: Sequence[str], situation: Situation, spoken: bool
) -> _Candidate | None:
    """The likeliest meaning, once labels that cannot be filled are set aside."""
    for label in _untrained_labels(sentence):
        phrase = filled(label, sentence, situation.rules)
        if phrase and not isinstance(intent := understand_exactly(phrase, situation), Unusable):
            return _Candidate(label, phrase, intent, _SURE_IN_SPEECH)
    pooled: dict[Intent, _Candidate] = {}
    total, about_draft = 1.0, issubclass(situation.question or object, AboutDraft)
    for label, share in ranked(sentence)[:_CANDIDATES]:
        if label == CHATTER and not spoken:
            total -= share * (1 - _TYPED_CHATTER)
        if label == CHATTER or share < _UNLIKELY:
            continue
        # While a draft is asked about, "the last one is five" mends it, and is not a note.
        meant = CHANGE if label == _PLACE and about_draft else label
        phrase = _phrase(meant, sentence, words, situation.rules)
        intent = understand_exactly(phrase, situation) if phrase else Unusable.UNKNOWN
        drops_a_number = NUMBER in foreign_terms(sentence, label)
        kept = share * _NOT_NOW if isinstance(intent, Unusable) or drops_a_number else share
        total -= share - kept
        if phrase and intent is not Unusable.UNKNOWN:
            first = pooled.get(intent, _Candidate(label, phrase, intent, 0))
            pooled[intent] = first._replace(probability=first.probability + kept)
    if not pooled:
        return None
    if pooled.keys() != {Unusable.NOT_NOW} and Unusable.NOT_NOW in pooled:
        later = pooled[Unusable.NOT_NOW].probability
        if later < _SURE * total:
            del pooled[Unusable.NOT_NOW]
    best = max(pooled.values(), key=lambda each: each.probability)
    foreign = foreign_terms(sentence, best.label)
    probability = best.probability / total
    if {"not", "no"} & set(foreign) and _REFUSES.search(" ".join(i.word for i in sentence)):
        probability = min(probability, _PLAUSIBLE)  # "Do not save it" is all about saving.
    if NUMBER in foreign or CODE in foreign:
        probability = min(probability, _PLAUSIBLE_IN_SPEECH)
    if spoken and familiar_pairs(sentence, best.label) < _FAMILIAR_PAIRS:
        probability = _PLAUSIBLE_IN_SPEECH if probability >= _SURE_IN_SPEECH else 0
    familiar = len(key_terms(sentence)) - len(foreign)
    return best._replace(probability=probability, foreign=len(foreign), familiar=familiar)


def _phrase(label: str, sentence: Sentence, words: Sequence[str], rules: Rules) -> str | None:
    if label == SCORE:
        score = read_score(score_words(words), rules.length)
        return _score_phrase(score) if score else None
    if label == GUESS:
        line = " ".join(item.word for item in sentence)
        codes = [item.digits for item in sentence if item.term == CODE]
        if not codes or len(codes[-1]) != rules.length or _ASKS_ABOUT_A_CODE.search(line):
            return None
        if _TAKEN_BACK.search(line.split(CODE, len(codes) - 1)[-1]):
            return None
    return filled(label, sentence, rules)


def _certainty(fairly_sure: bool) -> Certainty:
    return Certainty.PROBABLE if fairly_sure else Certainty.DOUBTFUL


def _score_phrase(score: Do) -> str:
    well, misplaced = (
        SMALL_NUMBERS[int(str(score.get(s) or 0))] for s in ("well_placed", "misplaced")
    )
    return f"{well} well placed and {misplaced} misplaced"


def _untrained_labels(sentence: Sentence) -> Iterator[str]:
    """A command that is newer than the model is found by the key terms of its own phrases."""
    terms = set(key_terms(sentence))
    return (label for label, keys in _untrained() if keys <= terms and len(terms - keys) <= 1)


@cache
def _untrained() -> list[tuple[str, set[str]]]:
    trained = model.COMMANDS.split()
    ways = (
        (label, re.sub(r"\{\w+\}", "1", way.replace(GUESS, "1234")))
        for command in COMMANDS
        if command.name not in trained
        for label, ways in labels_of(command).items()
        for way in ways
    )
    keyed = ((label, set(key_terms(sentence_of(words_of(way), Rules())))) for label, way in ways)
    return [(label, keys) for label, keys in keyed if keys]


def _is_barred(reading: Probably, situation: Situation) -> bool:
    """It would turn on an online service, or say a secret aloud."""
    intent = reading.intent
    if situation.hidden and (isinstance(intent, Guess) or intent == Do("read_draft")):
        return True
    if situation.hidden and not set(reading.phrase.split()).isdisjoint(SMALL_NUMBERS[2:]):
        return True
    return name_of(intent) in ("online_secrets", "online_hearing", "google_voice")
