"""Step the game's voice through rooms, a small speaker and delays, and count what is heard."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from statistics import median

import numpy as np

from voicemind.audio import samples as sound
from voicemind.audio.cues import cue_sound
from voicemind.audio.frames import FRAME, RATE, whole_frames
from voicemind.audio.phrasing import USUAL_RATE, Sentence
from voicemind.audio.samples import Samples
from voicemind.audio.voices.fallback import Voices
from voicemind.bench.echo_path import Echo, EchoPath
from voicemind.bench.live_game import add_flags, spoken_guesses
from voicemind.bench.live_room import read_rooms
from voicemind.bench.stepped_room import HearingReport, SteppedRoom
from voicemind.cli.recognisers import named_recogniser
from voicemind.core.rules import Rules
from voicemind.dialogue.intents import Guess
from voicemind.dialogue.situation import Situation
from voicemind.faults import Fault
from voicemind.hearing.recogniser import Recogniser
from voicemind.hearing.reports import Heard, VoiceReport
from voicemind.language.utterance import Cue, Words

GREETING = "Welcome to VoiceMind. I have a code of four digits, and you have ten attempts. Guess."
ANSWERS = (
    "zero one eight nine. One well placed, two misplaced. Seven left.",
    "five five six two. None well placed, one misplaced. Six left.",
    "three seven four four. Two well placed, none misplaced. Five left.",
)
_DELAYS = (0.05, 0.2, 0.4)
_PLAYER_DECIBELS, _RADIO_DECIBELS = -10, -20  # Relative to the game's voice. Its echo is -10.
_REPLY_SECONDS = 0.1
_INTERRUPTS_AFTER = 1.0


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    stops: list[float] = field(default_factory=list)  # Seconds from a voice to the game giving way.


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rooms", type=Path, help="a folder with responses/ and talk/ in it")
    add_flags(parser, turns=2)


def run(arguments: argparse.Namespace) -> int:
    rooms, talk = read_rooms(arguments.rooms)
    guesses = cycle(spoken_guesses(arguments.clips, 50).items())
    with closing(Voices("system", lambda fault: None)) as voices:
        said = [voices.speak(Sentence((Words(text),)), USUAL_RATE) for text in (GREETING, *ANSWERS)]
    speech = [sound.resampled(each, sound.RATE, RATE) for each in said]
    recogniser = named_recogniser(arguments.recogniser and arguments.recogniser[0])
    tallies: dict[str, Tally] = {}
    for number, room in enumerate(rooms):
        delay, radio = _DELAYS[number % len(_DELAYS)], _across(talk[number], room, _RADIO_DECIBELS)
        for name, (echo, background) in {
            "a plain copy": (Echo(delay=delay), None),
            "a room": (Echo(delay=delay, room=room), None),
            "a room and a small speaker": (Echo(-10, delay, room, small_speaker=True), None),
            "the same, with a radio": (Echo(-10, delay, room, small_speaker=True), radio),
        }.items():
            codes = [next(guesses) for _ in range(2 * arguments.turns)]
            spoken = [(code, _across(clip, room, _PLAYER_DECIBELS)) for code, clip in codes]
            _play(echo, background, recogniser, speech, spoken, tallies.setdefault(name, Tally()))
    figures = {name: dict(sorted(_figures(tally))) for name, tally in tallies.items()}
    if arguments.json:
        print(json.dumps(figures))
    else:
        for name, each in figures.items():
            print(f"{name.capitalize()}: {'; '.join(f'{what} {n}' for what, n in each.items())}.")
    return 0


def _figures(tally: Tally) -> Iterator[tuple[str, int]]:
    yield from tally.counts.items()
    if tally.stops:
        yield "over, median ms to give way", round(median(tally.stops) * 1000)


def _across(speech: Samples, room: Samples, decibels: float) -> Samples:
    """The speech as heard across the room, starting just before its first vowel."""
    levels = whole_frames(speech).std(axis=1)
    speech = speech[max(int(np.argmax(levels > levels.max() / 4)) - 3, 0) * FRAME :]
    heard = EchoPath(Echo(0, 0, room)).carry(np.pad(speech, (0, RATE // 2)))
    return heard * np.float32(sound.LEVEL / sound.loudness(heard) * 10 ** (decibels / 20))


def _play(
    echo: Echo,
    radio: Samples | None,
    recogniser: Recogniser,
    speech: Sequence[Samples],
    guesses: Sequence[tuple[str, Samples]],
    tally: Tally,
) -> None:
    """After a greeting, each answer is talked over, or else heard out and replied to at once."""
    room = SteppedRoom(echo, recogniser, Situation(Rules(symbols=10)), radio)
    cue = sound.resampled(cue_sound(Cue.LISTENING), sound.RATE, RATE)
    answers = cycle(speech[1:])
    room.wait(0.5)
    room.game_says(speech[0])
    for number, (code, guess) in enumerate(guesses):
        room.wait(2)
        room.rest(1)
        start, answer, when = room.now, next(answers), "over" if number % 2 else "after"
        heard_out = echo.delay + (len(answer) + len(cue)) / RATE + _REPLY_SECONDS
        began = room.player_says(guess, _INTERRUPTS_AFTER + echo.delay if number % 2 else heard_out)
        room.game_says(answer)
        if when == "after":
            room.game_says(cue, cue=True)
        room.wait(1.5)
        tally.counts["answers"] += 1
        tally.counts["answers cut short by nobody"] += any(
            start < at < began and not isinstance(report, Fault) for at, report in room.reports
        )
        later = [(at - began, report) for at, report in room.reports if at >= began]
        tally.counts[f"{when}, {_outcome([report for _, report in later], code)}"] += 1
        if when == "over":
            tally.stops += [at for at, report in later if report is VoiceReport.VOICE_STARTED][:1]
    tally.counts["games that took turns"] += Fault.TAKING_TURNS in dict(room.reports).values()


def _outcome(reports: Sequence[HearingReport], code: str) -> str:
    for report in reports:
        if isinstance(report, Heard):
            right = report.intent == Guess(code)
            return f"{'scored' if report.sure else 'queried'} {'right' if right else 'wrong'}"
    return "missed"
