"""Time the real game through a real audio stream, beside SpeechRecognition's own loop."""

import argparse
import json
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import median
from types import SimpleNamespace

import numpy as np

from voicemind.audio.frames import RATE
from voicemind.audio.samples import Samples, from_pcm
from voicemind.bench.hearing import baseline_text
from voicemind.bench.live_game import LiveGame, add_flags, live_game, spoken_guesses
from voicemind.bench.sound_card import Meter, SoundCard, wait_for
from voicemind.cli.arguments import FailureError
from voicemind.cli.printing import print_lines
from voicemind.cli.recognisers import USUAL

_READ_BACK_MS = {"whisper": 373, "parakeet": 330}
_MEGABYTES = {"sphinx": 200, "whisper": 354, "parakeet": 1100}
_INTERRUPTIONS = 5
_IDLE_SECONDS = 6


@dataclass(frozen=True)
class Figures:
    """Times are medians, in seconds."""

    answer: float  # From the end of speech to the read-back.
    score: float
    answered: int  # Guesses that were scored with no question. Only these are timed.
    key_stop: float
    voice_stop: float
    idle_share_of_core: float
    megabytes: float


def configure(parser: argparse.ArgumentParser) -> None:
    add_flags(parser, turns=8)


def run(arguments: argparse.Namespace) -> int:
    guesses = list(spoken_guesses(arguments.clips, arguments.turns).values())
    figures = {}
    with SoundCard() as card:
        microphone = Meter(card.capture("mic_feed.monitor"))
        print_lines(["Timing the baseline."], sys.stderr)
        baseline = _baseline(card, microphone, guesses)
        for name in dict.fromkeys(arguments.recogniser or USUAL):
            with live_game(card, name) as game:
                figures[name] = _measure(game, microphone, guesses)
    if arguments.json:
        print(json.dumps({"baseline": baseline} | {n: asdict(f) for n, f in figures.items()}))
    else:
        print_lines(_report(baseline, figures, len(guesses)))
    return 0


def _baseline(card: SoundCard, microphone: Meter, guesses: Sequence[Samples]) -> float:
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
        baseline_text(from_pcm(audio.frame_data), RATE)
        delays.append(time.monotonic() - microphone.sounds_since(start)[-1])
    return median(delays)


def _measure(game: LiveGame, microphone: Meter, guesses: Sequence[Samples]) -> Figures:
    answers = [delays for guess in guesses if (delays := _delays(game, microphone, guess))]
    if not answers:
        raise FailureError("no guess was scored without a question")

    def press() -> float:
        game.press("x")
        return time.monotonic()

    def talk() -> float:
        start = time.monotonic()
        game.card.say(guesses[0][: RATE * 3 // 2])
        return microphone.sounds_since(start)[0]

    key, voice = (
        median(_stop_delay(game, interrupt) for _ in range(_INTERRUPTIONS))
        for interrupt in (press, talk)
    )
    idle = _idle_share(game)
    read_back, score = map(median, zip(*answers, strict=True))
    return Figures(read_back, score, len(answers), key, voice, idle, _megabytes(game.pid))


def _idle_share(game: LiveGame) -> float:
    """The share of a core used in a faint hiss, once voice activity detection has adapted."""
    hiss = np.random.default_rng(0).normal(0, 0.001, (2 * _IDLE_SECONDS + 1) * RATE)
    hissing = threading.Thread(target=game.card.say, args=(hiss.astype(np.float32),))
    hissing.start()
    time.sleep(_IDLE_SECONDS)
    used = _processor_seconds(game.pid)
    time.sleep(_IDLE_SECONDS)
    share = (_processor_seconds(game.pid) - used) / _IDLE_SECONDS
    hissing.join()
    return share


def _delays(game: LiveGame, microphone: Meter, guess: Samples) -> tuple[float, float] | None:
    """Seconds until the read-back and the score start, or None if the guess was queried."""
    start = time.monotonic()
    event = game.answer_to(guess)
    scored_at, end = time.monotonic(), microphone.sounds_since(start)[-1]
    delays = None
    if event and event["event"] == "feedback":
        score = wait_for(lambda: game.speaker.sounds_since(scored_at), "the score")
        delays = game.speaker.sounds_since(end)[0] - end, score[0] - end
    game.reset()
    return delays


def _stop_delay(game: LiveGame, interrupt: Callable[[], float]) -> float:
    """From the moment of an interruption to the last sound before half a second of quiet."""
    game.press("how to play\r")
    time.sleep(1.5)
    wait_for(lambda: not game.speaker.quiet_for(0.02), "the game to speak")
    moment = last = interrupt()
    time.sleep(1)
    for sounded in game.speaker.sounds_since(moment):
        if sounded - last < 0.5:
            last = sounded
    game.reset()
    return last - moment


def _processor_seconds(pid: int) -> float:
    threads = (path for each in _with_children(pid) for path in each.glob("task/*/schedstat"))
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def _megabytes(pid: int) -> float:
    """Shared pages are split among the processes that share them."""
    texts = ((each / "smaps_rollup").read_text() for each in _with_children(pid))
    return sum(int(text.partition("\nPss:")[2].split()[0]) for text in texts) / 1024


def _with_children(pid: int) -> Iterator[Path]:
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            parent = int(stat.read_text().rpartition(")")[2].split()[1])
            if pid in (parent, int(stat.parent.name)):
                yield stat.parent


def _report(baseline: float, figures: dict[str, Figures], turns: int) -> Iterator[str]:
    yield f"Baseline, from the end of speech to a transcript: {baseline * 1000:.0f} ms."
    for name, each in figures.items():
        yield f"{name.capitalize()}:"
        yield (
            f"End of speech to the read-back: {each.answer * 1000:.0f} ms, "
            f"{each.answer / baseline:.0%} of the baseline, over {each.answered} of {turns} "
            "guesses." + (f" Target: {_READ_BACK_MS[name]} ms." if name in _READ_BACK_MS else "")
        )
        yield f"End of speech to the spoken score: {each.score * 1000:.0f} ms."
        yield f"A key stops speech in {each.key_stop * 1000:.0f} ms. Target: 100."
        yield f"A voice stops speech in {each.voice_stop * 1000:.0f} ms. Target: 300."
        yield f"A quiet room takes {each.idle_share_of_core:.1%} of a core. Target: 4.5%."
        yield f"Memory, with workers: {each.megabytes:.0f} MB. Target: {_MEGABYTES[name]}."
