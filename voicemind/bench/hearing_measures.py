"""The rows that `voicemind bench hearing` prints, with the default recogniser's targets."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

from voicemind.bench.corpus import (
    CHATTER,
    CLEAR_GROUPS,
    CORRECTED,
    EVERYDAY,
    HARD_GROUPS,
    KNOWN_GROUPS,
    MANUAL,
    NO_GUESS,
    NOISE,
    NOISE_DECIBELS,
    TALK,
    Clip,
    Damage,
)


@dataclass(frozen=True)
class ClipResult:
    clip: Clip
    damage: Damage
    seconds: float
    right_at_once: bool
    right_if_asked: bool
    wrongly_accepted: bool
    accepted: bool
    asked: bool
    cued: bool  # The game would sound its cue for words that it missed.


_AT_ONCE, _IF_ASKED = "right at once", "right at once or after a yes"
_WRONG, _ACCEPTED, _ASKED, _CUED = "accepted and wrong", "accepted", "asked about", "given a cue"
_ANSWERED, _SILENCE, _PLAYED = (
    "accepted or asked about",
    "met with silence",
    "played as the wrong code",
)
_COUNTS: dict[str, Callable[[ClipResult], bool]] = {
    _AT_ONCE: attrgetter("right_at_once"),
    _IF_ASKED: attrgetter("right_if_asked"),
    _WRONG: attrgetter("wrongly_accepted"),
    _PLAYED: attrgetter("wrongly_accepted"),
    _ACCEPTED: attrgetter("accepted"),
    _ASKED: attrgetter("asked"),
    _CUED: attrgetter("cued"),
    _ANSWERED: lambda result: result.accepted or result.asked,
    _SILENCE: lambda result: not (result.accepted or result.asked or result.cued),
}
_FEW_WRONG = "at most 0.3%"
_OF_TALK = {_ACCEPTED: "under 0.5%", _ASKED: "under 5%", _CUED: ""}
_SCENE_TARGETS = {"room": "96%", "music": "96%", "home": "92%", "radio": "94%", "child-room": "84%"}


@dataclass(frozen=True)
class Measure:
    title: str
    groups: tuple[str, ...]
    damage: Damage
    counts: Callable[[ClipResult], bool]
    target: str

    def count(self, results: Sequence[ClipResult]) -> tuple[int, int]:
        chosen = [r for r in results if r.clip.group in self.groups and r.damage is self.damage]
        return sum(map(self.counts, chosen)), len(chosen)


def measures(clips: Sequence[Clip]) -> Iterator[Measure]:
    yield from _rows("Adult, grouped and word clips", CLEAR_GROUPS, {_AT_ONCE: "97%"})
    noisy = f"The same in noise at {NOISE_DECIBELS} dB"
    yield from _rows(noisy, CLEAR_GROUPS, {_AT_ONCE: "90%", _WRONG: ""}, Damage.NOISE)
    cut = "The same with the first syllable cut"
    yield from _rows(cut, CLEAR_GROUPS, {_IF_ASKED: "", _WRONG: ""}, Damage.CUT_ONSET)
    yield from _rows("Child and joined clips", HARD_GROUPS, {_AT_ONCE: "75%", _IF_ASKED: ""})
    yield from _rows("All of these clean", CLEAR_GROUPS + HARD_GROUPS, {_WRONG: _FEW_WRONG})
    yield from _rows("Chatter", (CHATTER,), _OF_TALK)
    yield from _rows("Talk across a room", (TALK,), _OF_TALK)
    yield from _rows("Noise alone", (NOISE,), {_ANSWERED: "none", _CUED: "none"})
    everyday = {_AT_ONCE: "65%", _IF_ASKED: "85%", _WRONG: "", _SILENCE: ""}
    yield from _rows("Everyday phrases", (EVERYDAY,), everyday)
    yield from _rows(
        "The manual's phrases", (MANUAL,), {_AT_ONCE: "95%", _IF_ASKED: "", _WRONG: ""}
    )
    corrected = {_PLAYED: "none", _IF_ASKED: ""}
    yield from _rows("Corrected or broken-off guesses", (CORRECTED,), corrected)
    scenes = tuple(dict.fromkeys(clip.group for clip in clips if clip.group not in KNOWN_GROUPS))
    for scene in scenes:
        has_player = any(clip.group == scene and clip.expect != NO_GUESS for clip in clips)
        targets = {_AT_ONCE: _SCENE_TARGETS.get(scene, ""), _IF_ASKED: "", _WRONG: ""}
        yield from _rows(f"Scene {scene}", (scene,), targets if has_player else _OF_TALK)
    yield from _rows("All scenes", scenes, {_WRONG: _FEW_WRONG})


def _rows(
    subject: str, groups: tuple[str, ...], targets: dict[str, str], damage: Damage = Damage.NONE
) -> Iterator[Measure]:
    for outcome, target in targets.items():
        yield Measure(f"{subject}, {outcome}", groups, damage, _COUNTS[outcome], target)
