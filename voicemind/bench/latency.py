"""Time the real game through a real audio stream, beside SpeechRecognition's own loop."""

import argparse
import json
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import median
from types import SimpleNamespace

import numpy as np

from voicemind.audio import samples as sound
from voicemind.audio.phrasing import Sentence
from voicemind.audio.samples import Samples
from voicemind.audio.voices.recorded_voice import RecordedVoice
from voicemind.bench.corpus import read_manifest
from voicemind.bench.hearing import baseline_text
from voicemind.bench.sound_card import MeteredCard, wait_for
from voicemind.bench.subject import Subject, subject
from voicemind.cli.arguments import FailureError, UsageError
from voicemind.cli.printing import print_lines
from voicemind.cli.recognisers import OFFLINE, named_recogniser
from voicemind.hearing.activity import RATE
from voicemind.language.utterance import Digits
from voicemind.storage.folders import models_folder

_CODES = ("1234", "5067", "7312", "4455", "2601", "3571", "6420", "1753")
_SHARES = {"sphinx": "a third", "whisper": "a half"}
_MEGABYTES = {"sphinx": 200, "whisper": 600}
_INTERRUPTIONS = 5
_IDLE_SECONDS = 6
_PEAK = 0.4
_ERASE_LINE = "\x15"


@dataclass(frozen=True)
class Figures:
    """Times are medians, in seconds."""

    answer: float
    answered: int  # Guesses that were scored with no question. Only these are timed.
    key_stop: float
    voice_stop: float
    idle_share_of_core: float
    megabytes: float


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--recogniser", choices=OFFLINE, action="append", help="measure only this one"
    )
    parser.add_argument(
        "--clips",
        type=Path,
        metavar="FOLDER",
        help="speak the adults' clips in this folder's manifest, not the game's recorded voice",
    )
    parser.add_argument("--turns", type=int, default=8, choices=range(1, 51), metavar="N")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(arguments: argparse.Namespace) -> int:
    guesses = _guesses(arguments.clips, arguments.turns)
    figures = {}
    with tempfile.TemporaryDirectory() as scratch, MeteredCard() as card:
        print_lines(["Timing the baseline."], sys.stderr)
        baseline = _baseline(card, guesses)
        for name in dict.fromkeys(arguments.recogniser or OFFLINE):
            print_lines([f"Timing {name}."], sys.stderr)
            named_recogniser(name)
            with subject(name, Path(scratch) / name, models_folder(), card.env) as game:
                figures[name] = _measure(card, game, guesses)
    if arguments.json:
        print(json.dumps({"baseline": baseline} | {n: asdict(f) for n, f in figures.items()}))
    else:
        print_lines(_report(baseline, figures, len(guesses)))
    return 0


def _guesses(folder: Path | None, turns: int) -> list[Samples]:
    if folder:
        clips = [c for c in read_manifest(folder) if c.group == "adult" and len(c.expect) == 4]
        spoken = [clip.samples() for clip in clips[:turns]]
    else:
        voice = RecordedVoice()
        rendered = (voice.speak(Sentence((Digits(code),)), 180) for code in _CODES[:turns])
        spoken = [sound.resampled(each, sound.RATE, RATE) for each in rendered]
    if not spoken:
        raise UsageError(f"{folder} has no clips of an adult saying four digits")
    return [each * (_PEAK / np.abs(each).max()) for each in spoken]


def _baseline(card: MeteredCard, guesses: Sequence[Samples]) -> float:
    """From the end of speech to a transcript. Nothing is counted for speaking an answer."""
    import speech_recognition

    source = speech_recognition.AudioSource.__new__(speech_recognition.AudioSource)
    source.SAMPLE_RATE, source.SAMPLE_WIDTH, source.CHUNK = RATE, 2, 1024
    delays = []
    for guess in guesses:
        start = time.monotonic()
        with card.capture("mic") as stream:
            source.stream = SimpleNamespace(read=lambda frames, s=stream: s.read(2 * frames))
            threading.Timer(0.3, card.say, [guess]).start()
            audio = speech_recognition.Recognizer().listen(source)
        baseline_text(sound.from_pcm(audio.frame_data), RATE)
        delays.append(time.monotonic() - card.microphone.sounds_since(start)[-1])
    return median(delays)


def _measure(card: MeteredCard, game: Subject, guesses: Sequence[Samples]) -> Figures:
    wait_for(lambda: game.count("listening"), "the game to start", 90)
    answers = [delay for guess in guesses if (delay := _answer(card, game, guess))]
    if not answers:
        raise FailureError("no guess was scored without a question")

    def press() -> float:
        game.press("x")
        return time.monotonic()

    def talk() -> float:
        start = time.monotonic()
        card.say(guesses[0][: RATE * 3 // 2])
        return card.microphone.sounds_since(start)[0]

    key, voice = (
        median(_stop(card, game, interrupt) for _ in range(_INTERRUPTIONS))
        for interrupt in (press, talk)
    )
    idle = _idle_share(card, game)
    return Figures(median(answers), len(answers), key, voice, idle, game.megabytes())


def _idle_share(card: MeteredCard, game: Subject) -> float:
    """In a faint hiss, once the ears have got used to it."""
    hiss = np.random.default_rng(0).normal(0, 0.001, (2 * _IDLE_SECONDS + 1) * RATE)
    hissing = threading.Thread(target=card.say, args=(hiss.astype(np.float32),))
    hissing.start()
    time.sleep(_IDLE_SECONDS)
    used = game.processor_seconds()
    time.sleep(_IDLE_SECONDS)
    share = (game.processor_seconds() - used) / _IDLE_SECONDS
    hissing.join()
    return share


def _answer(card: MeteredCard, game: Subject, guess: Samples) -> float | None:
    scored, start = game.count("feedback"), time.monotonic()
    card.say(guess)
    end = card.microphone.sounds_since(start)[-1]
    wait_for(lambda: card.speaker.sounds_since(end) or time.monotonic() > end + 5, "an answer")
    time.sleep(0.5)
    answer = card.speaker.sounds_since(end)
    _settle(card, game)
    return answer[0] - end if answer and game.count("feedback") > scored else None


def _stop(card: MeteredCard, game: Subject, interrupt: Callable[[], float]) -> float:
    """From the moment of an interruption to the last sound before half a second of quiet."""
    game.press("how to play\r")
    time.sleep(1.5)
    wait_for(lambda: not card.speaker.quiet_for(0.02), "the game to speak")
    moment = last = interrupt()
    time.sleep(1)
    for sounded in card.speaker.sounds_since(moment):
        if sounded - last < 0.5:
            last = sounded
    _settle(card, game)
    return last - moment


def _settle(card: MeteredCard, game: Subject) -> None:
    """Leave the game silent, with no question open and no digits drafted."""
    for line in ("cancel", "clear", "stop"):
        game.press(f"{_ERASE_LINE}{line}\r")
        time.sleep(0.05)
    time.sleep(0.3)
    wait_for(lambda: card.speaker.quiet_for(0.9), "quiet")


def _report(baseline: float, figures: dict[str, Figures], turns: int) -> Iterator[str]:
    yield f"Baseline, from the end of speech to a transcript: {baseline * 1000:.0f} ms."
    for name, each in figures.items():
        yield f"{name.capitalize()}:"
        yield (
            f"End of speech to the spoken result: {each.answer * 1000:.0f} ms, "
            f"{each.answer / baseline:.0%} of the baseline, over {each.answered} of {turns} "
            f"guesses. Target: {_SHARES[name]}."
        )
        yield f"A key stops speech in {each.key_stop * 1000:.0f} ms. Target: 100."
        yield f"A voice stops speech in {each.voice_stop * 1000:.0f} ms. Target: 300."
        yield f"A quiet room takes {each.idle_share_of_core:.1%} of a core. Target: 10%."
        yield f"Memory, with workers: {each.megabytes:.0f} MB. Target: {_MEGABYTES[name]}."
