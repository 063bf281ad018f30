"""Words for the menu, and for scanning."""

from dataclasses import replace

from voicemind.dialogue.features.menus import menu
from voicemind.dialogue.features.talk import doubts
from voicemind.dialogue.menus import Label
from voicemind.language.narration.style import Style, words_for
from voicemind.language.utterance import Cue, Sound, Utterance, Words
from voicemind.language.wording import Value, capitalised, joined, say, sentences


class Worded(Label, frozen=True):
    words: Utterance


def label(value: Value) -> Worded:
    words = capitalised(joined([value]))
    return Worded(words.spoken, words)


@words_for(Label)
def worded(event: Label, style: Style) -> Utterance:
    assert isinstance(event, Worded)
    return event.words


@words_for(menu.ChoiceRead)
def choice_read(event: menu.ChoiceRead, style: Style) -> Utterance:
    """Scanning leaves the place out, since the player is waiting for the next choice."""
    level = event.level
    notes = [style.words("menu-chosen")] if level.choice.current else []
    if level.counted and not style.settings.scanning:
        notes.append(style.words("menu-place", number=level.index + 1, count=len(level.choices)))
    words = worded(level.choice.label, style)
    read = sentences(words, joined(notes, ", ")) if _ends(words) else joined([words, *notes], ", ")
    title = [_sentence(worded(level.title, style))] if event.titled else []
    edge = [Sound(Cue.EDGE)] if event.wrapped else []
    return replace(sentences(*edge, *title, _sentence(read)), private=level.private)


@words_for(doubts.ConfirmPick)
def confirm_pick(event: doubts.ConfirmPick, style: Style) -> Utterance:
    return sentences(_sentence(worded(event.choice, style)), style.message_of(event))


def _ends(words: Utterance) -> bool:
    return isinstance(words.parts[-1], Words) and words.spoken.endswith((".", "?"))


def _sentence(words: Utterance) -> Utterance:
    return words if _ends(words) else say("{}.", words)
