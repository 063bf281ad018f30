"""Takes Whisper's looks at one utterance, the quickest first, and gathers them as `evidence`."""

import math
from functools import cached_property

from voicemind.audio.frames import RATE
from voicemind.audio.samples import Samples
from voicemind.core.rules import Notation
from voicemind.dialogue.intents import Guess, Intent
from voicemind.dialogue.situation import Situation
from voicemind.hearing.engine import Texts
from voicemind.hearing.engines.onnx_session import Floats
from voicemind.hearing.engines.whisper.engine import WhisperModel
from voicemind.hearing.engines.whisper.evidence import Evidence, Look
from voicemind.hearing.engines.whisper.network import TokenTree
from voicemind.hearing.engines.whisper.reshaping import evened, slowed, trimmed
from voicemind.hearing.engines.whisper.search import NARROW, WIDE, Beam
from voicemind.hearing.engines.whisper.spotter import Lattice
from voicemind.hearing.engines.whisper.transcription import transcribe
from voicemind.hearing.meanings import is_playable, lexicon_of, meanings
from voicemind.hearing.vocabulary import grammar
from voicemind.hearing.weighing import CLOSED_STAGES

_CANDIDATES = 4
_FLUENT_WORD = -1.3  # A log-probability. Nine English sentences in ten do better for each word.
_NO_SPEECH, _ENGLISH, _SURELY_ENGLISH = 0.4, 0.35, 0.99


class EvidenceGatherer:
    """Gathers the evidence about one utterance. Making it takes the first look."""

    def __init__(self, model: WhisperModel, speech: Samples, situation: Situation) -> None:
        self._model, self._speech, self._situation = model, speech, situation
        self._prompts = lexicon_of(situation).tables["listening"]["prompts"]
        self.evidence = Evidence(situation, len(speech) / RATE)
        self._tree, self._lattice = self._listen(speech)
        self.evidence.looks[Look.FIRST] = first = self._search(self._tree, self._lattice, "")
        # No noise passes for a whole code, and its read-back should not wait.
        if not any(is_playable(intent, situation) for intent in [*self._likeliest(first)][:1]):
            self.evidence.no_speech = math.exp(self._opening_scores[model.tokens.no_speech])

    def transcribe(self) -> None:
        if self._situation.stage not in CLOSED_STAGES:
            self.evidence.looks[Look.TRANSCRIPT] = self._transcribe("")

    @property
    def is_fluent(self) -> bool:
        """Whether the transcript is English that Whisper had little doubt of."""
        text, score = next(iter(self.evidence.looks.get(Look.TRANSCRIPT, ())), ("", -math.inf))
        return score > _FLUENT_WORD * len(text.split()) and self.is_speech and not self.is_foreign

    @property
    def is_speech(self) -> bool:
        """Whether this is speech in any language, rather than music or a dog."""
        return math.exp(self._opening_scores[self._model.tokens.no_speech]) < _NO_SPEECH

    @cached_property
    def is_foreign(self) -> bool:
        """Whether this is not English. That needs plain Whisper, which is run only in doubt."""
        english = self._model.tokens.english
        if english is None or math.exp(self._opening_scores[english]) > _SURELY_ENGLISH:
            return False
        return (
            math.exp(self._opening_scores_in(self._model.plain(self._speech).tree)[english])
            < _ENGLISH
        )

    def look_again(self) -> None:
        """Take prompted looks for a code, a command or both, as the first look suggests."""
        situation, looks = self._situation, self.evidence.looks
        best = self._likeliest(looks[Look.FIRST])
        codes = [intent for intent in best if isinstance(intent, Guess)]
        has_numbers = self._lattice is not None and bool(self._lattice.numbers())
        in_colours = situation.rules.notation is Notation.COLOURS
        if situation.takes_code and (codes or has_numbers or in_colours):
            self._look_for_code("colours" if in_colours else "digits")
        else:
            sound = trimmed(self._speech, self._lattice)
            looks[Look.TRIMMED] = self._search(*self._listen(sound), "")
        if situation.stage not in CLOSED_STAGES and not (best and codes == [*best]):
            self._look_for_command()

    @cached_property
    def _opening_scores(self) -> Floats:
        return self._opening_scores_in(self._tree)

    def _opening_scores_in(self, tree: TokenTree) -> Floats:
        """Before any words, Whisper says which language it hears, or that there is no speech."""
        _, scores = tree.grow([(TokenTree.ROOT, [self._model.tokens.start])])
        return scores.ravel()

    def _look_for_code(self, kind: str) -> None:
        for look, sound, prompt in (
            (Look.TRIMMED, trimmed(self._speech, self._lattice), f"{kind}_trimmed"),
            (Look.EVENED, evened(self._speech), f"{kind}_evened"),
            (Look.SLOWED, slowed(self._speech), kind),
        ):
            self.evidence.looks[look] = self._search(*self._listen(sound), self._prompts[prompt])

    def _look_for_command(self) -> None:
        """Prompted with a phrase, Whisper is nearly certain of it only if it was said."""
        looks, tree, lattice = self.evidence.looks, self._tree, self._lattice
        looks[Look.WIDE] = self._search(tree, lattice, self._prompts["commands"], WIDE)
        if best := self._likeliest([*looks[Look.FIRST], *looks[Look.WIDE]]):
            prompt = " ".join(f"{text.capitalize()}." for text in best.values())
            looks[Look.FOR_COMMAND] = self._search(tree, lattice, prompt)
        looks[Look.FOR_TALK] = self._transcribe(self._prompts["talk"])

    def _likeliest(self, texts: Texts) -> dict[Intent, str]:
        ranked = sorted(meanings(texts, self._situation).items(), key=lambda each: -each[1].score)
        return {intent: meaning.text for intent, meaning in ranked[:_CANDIDATES]}

    def _listen(self, speech: Samples) -> tuple[TokenTree, Lattice | None]:
        if not self._model.spotter:
            return self._model.plain(speech).tree, None
        encoded = self._model.network.listen(speech)
        self.evidence.lattices.append(lattice := self._model.spotter.spot(encoded.last_layer))
        return encoded.tree, lattice

    def _search(
        self, tree: TokenTree, lattice: Lattice | None, prompt: str, beam: Beam = NARROW
    ) -> Texts:
        opening = self._model.tokens.opening(prompt)
        return self._model.search(grammar(self._situation)).run(tree, opening, lattice, beam)

    def _transcribe(self, prompt: str) -> Texts:
        return transcribe(self._tree, self._model.tokens, self._model.tokens.opening(prompt))
