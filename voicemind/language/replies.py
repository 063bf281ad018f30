"""Answers in the question's own words: "replace it", "I am not using a screen reader"."""

from collections.abc import Sequence

from voicemind.dialogue.features.board import drafts, guessing
from voicemind.dialogue.features.coaching import hints, knowing, reasons
from voicemind.dialogue.features.play import (
    challenges,
    clock,
    codemaker,
    endings,
    games,
    match,
    progression,
    puzzles,
    variants,
)
from voicemind.dialogue.features.saves import library, players
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.features.starting import welcome
from voicemind.dialogue.features.talk import doubts
from voicemind.dialogue.features.voice import kept_voice, listening, teaching_offer
from voicemind.dialogue.intents import Do
from voicemind.language.answers import NO, YES
from voicemind.language.courtesies import OPENERS, trimmed
from voicemind.language.patterns import ends, fits, parse, run_end

_REMOVE = "(remove|delete) [it|them|that|the (save|player)] [for good]"
_KEEP = "[you (may|can)] keep [them|these|those|the (recordings|guesses)]|you (may|can)"
# What each question offers. It holds for the questions that derive from it too.
_OFFERS: dict[type, str] = {
    challenges.IsThatAChallenge: "play (it|that|the challenge)",
    clock.MoreTime: "[some] more time",
    codemaker.GoOn: "(go|carry) on|continue|keep going",
    codemaker.MendScores: "(mend|fix) [that|it] [and go on]|go on",
    doubts.Doubt: "(mean|meant|say|said) (that|it)",
    doubts.WasThatYes: "[that|it] was a yes|a yes",
    drafts.ConfirmGuess: "(say|said|send|play) (that|it)",
    drafts.SecretReady: "ready [to start]|start",
    drafts.SendDraft: "(send|play) [it|that]",
    endings.GiveUp: "give up [and hear the code]|hear the code",
    games.AnotherGame: "another [game|one]",
    games.LeaveGame: "leave [it|(this|the) game]",
    guessing.SendAnyway: "(send|play) [it|that] [anyway]",
    hints.PayForHint: "[take|have] (one|it)",
    kept_voice.ConfirmForget: "(delete|forget) (it|all|my voice)",
    kept_voice.KeepUnfinished: _KEEP,
    kept_voice.KeepVoice: _KEEP,
    kept_voice.MayRefine: _KEEP,
    knowing.PayForAnswer: "tell me|know",
    knowing.PayForMore: "tell me|[take|have] it",
    progression.OfferLevel: "[try] (a harder|an easier) (game|one)",
    library.ConfirmRemoveSave: _REMOVE,
    library.ReplaceFile: "replace [it|that|the file]",
    listening.OfferModel: "(fetch|download|get) [it|that]",
    listening.OfferOneAtATime: "try (it|that|one [digit] at a time)",
    match.SwapRoles: "swap [and play on]|(play|go|carry) on",
    players.ConfirmRemovePlayer: _REMOVE,
    preferences.Consent: "(that is|thats) (all right|alright)|turn (it|that) on",
    puzzles.AnotherPuzzle: "another [puzzle|one]",
    reasons.NextStep: "(go|carry) on|continue|keep going|and then",
    teaching_offer.OfferLesson: "start",
    variants.Quit: "quit",
    welcome.OfferPractice: "[a|the] [(two|2) minute] (practice|practise) [game]",
    welcome.UsesScreenReader: "(using|use|have) (one|a screen reader|nvda|jaws|voiceover|orca)",
}
_WISH = "i|im|id|we|am|do|did|would|will|ill|shall|like|love|want|need|to|lets|you can|and"
_REFUSAL = f"[{NO}] [i|im|id|i am|i would|lets] (not|dont|do not|didnt|did not|wouldnt|no)"


def read_reply(words: Sequence[str], question: type) -> Do | None:
    offer = next((_OFFERS[kind] for kind in question.__mro__ if kind in _OFFERS), None)
    if offer is None:
        return None
    words = trimmed(words)
    refusal = max(ends(parse(_REFUSAL), words, 0), default=0)
    last = run_end(_WISH if refusal else f"{YES}|{OPENERS}|{_WISH}", words, refusal)
    if not any(fits(offer, words[at:]) for at in range(refusal, last + 1)):
        return None
    if refusal and words[refusal - 1] == "no" and last > refusal:
        return None  # "No, I want to quit" is no answer to go by.
    return Do("no") if refusal else Do("yes")
