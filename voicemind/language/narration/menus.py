"""Words for the menu, and for scanning."""

from dataclasses import replace

from voicemind.dialogue.features.menus import menu, scanning
from voicemind.dialogue.features.talk import doubts
from voicemind.dialogue.menus import Label
from voicemind.language.narration.style import Style, Wordings, cued
from voicemind.language.utterance import Cue, Sound, Utterance, Words
from voicemind.language.wording import Value, capitalised, joined, say, sentences

wordings = Wordings()
wordings |= {
    menu.Notice.CLOSED: say("Menu closed."),
    menu.Notice.NO_SUCH_CHOICE: cued(Cue.EDGE, say("There is no such choice.")),
    menu.Notice.NO_SUCH_LETTER: cued(Cue.EDGE, say("No choice starts with that.")),
    scanning.Notice.OFFER: say("If you play with just one switch, press it now."),
    scanning.Notice.RESTING: say("Press when you are ready."),
}


class Worded(Label, frozen=True):
    words: Utterance


def label(value: Value) -> Worded:
    words = capitalised(joined([value]))
    return Worded(words.spoken, words)


@wordings.of(Label)
def worded(event: Label, style: Style) -> Utterance:
    assert isinstance(event, Worded)
    return event.words


@wordings.of(menu.ChoiceRead)
def choice_read(event: menu.ChoiceRead, style: Style) -> Utterance:
    """Scanning leaves the place out, since the player is waiting for the next choice."""
    level = event.level
    notes = [say("chosen")] if level.choice.current else []
    if level.counted and not style.settings.scanning:
        notes.append(say("{} of {}", level.index + 1, len(level.choices)))
    words = worded(level.choice.label, style)
    read = sentences(words, joined(notes, ", ")) if _ends(words) else joined([words, *notes], ", ")
    title = [_sentence(worded(level.title, style))] if event.titled else []
    edge = [Sound(Cue.EDGE)] if event.wrapped else []
    return replace(sentences(*edge, *title, _sentence(read)), private=level.private)


@wordings.of(doubts.ConfirmPick)
def confirm_pick(event: doubts.ConfirmPick, style: Style) -> Utterance:
    return sentences(_sentence(worded(event.choice, style)), say("Are you sure?"))


@wordings.of(menu.Notice.HOW_TO_MOVE)
def how_to_move(style: Style) -> Utterance:
    if style.settings.scanning:
        return say("Press when you hear the choice that you want.")
    if style.situation.by_voice:
        return say("Say next, previous, choose, or back.")
    return say("Up and Down move, Enter chooses, and Escape goes back.")


def _ends(words: Utterance) -> bool:
    return isinstance(words.parts[-1], Words) and words.spoken.endswith((".", "?"))


def _sentence(words: Utterance) -> Utterance:
    return words if _ends(words) else say("{}.", words)
