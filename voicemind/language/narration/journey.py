"""The journey, a survival run, and a player's progress."""

from voicemind.dialogue.achievements import GAMES_IN_A_BLOCK
from voicemind.dialogue.features.journey import locks, progress
from voicemind.dialogue.features.play import endings, survival
from voicemind.language.narration.style import Style, direction, words_for
from voicemind.language.utterance import Cue, Sound, Utterance, joined


@words_for(locks.Story)
def story(event: locks.Story, style: Style) -> Utterance:
    return style.words(f"story-{event.number}")


@words_for(endings.LockOpened)
def lock_opened(event: endings.LockOpened, style: Style) -> Utterance:
    return joined([style.message_of(event), *[Sound(Cue.THREE_STARS)] * (event.stars == 3)])


@words_for(survival.RunEnded)
def run_ended(event: survival.RunEnded, style: Style) -> Utterance:
    return style.message_of(event, helped=event.unaided < event.found)


@words_for(progress.TrendTold)
def trend_told(event: progress.TrendTold, style: Style) -> Utterance:
    """The older half of the games beside the newer, since one block alone is mostly luck."""
    blocks = event.trend.blocks
    half = len(blocks) // 2
    then, now = (sum(each) / half / GAMES_IN_A_BLOCK for each in (blocks[:half], blocks[-half:]))
    change = round(now) - round(then) if abs(now - then) >= 0.5 else 0
    return style.message_of(event, change=direction(change), then=round(then), now=round(now))
