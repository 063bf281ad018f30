"""The menu's choices and titles."""

from dataclasses import replace
from typing import Any

from voicemind.dialogue.features.menus import menu
from voicemind.dialogue.features.talk import doubts
from voicemind.dialogue.menus import Label
from voicemind.language.narration.library import save_in_words
from voicemind.language.narration.preferences import value_in_words
from voicemind.language.narration.style import Style, words_for
from voicemind.language.narration.talk import taught_word
from voicemind.language.pack import dashed
from voicemind.language.utterance import Cue, Digits, FreeText, Sound, Utterance, Words, joined

_OF_A_COMMAND = {"command": "", "form": ".menu", "help": ".help"}


@words_for(Label)
def label_in_words(label: Label, style: Style) -> Utterance:
    """One with no message of its own is called by its value, such as a topic or a player."""
    name, message = label.name, dashed(f"label-{label.name}")
    value: Any = label.value
    match name:
        case "command" | "form" | "help":
            return style.words(dashed(f"command-{value}") + _OF_A_COMMAND[name])
        case "section":
            return style.words(dashed(f"section-{value}"))
        case "slot":
            own = dashed(f"slot-{value}")
            return style.words(own if own in style.pack else "slot-any")
        case "event":
            return style.tell(value)
        case "word":
            return taught_word(value, style)
        case "save":
            return save_in_words(value, style)
        case "rival_entry":
            return style.words("label-rival-entry", value, name=value.name or None)
        case "name_so_far":
            return joined(map(FreeText, value), ", ")
        case "number_so_far":
            return style.words(message, number=Digits(value))
        case "setting_and_value":
            return style.words(message, setting=value[0], value=value_in_words(value[1], style))
        case "value" | "figure":
            return value_in_words(value[1] if name == "value" else value, style)
    if message in style.pack:
        return style.words(message, **{name: value})
    return style.phrase("digit" if name == "symbol" else name, value)


@words_for(menu.ChoiceRead)
def choice_read(event: menu.ChoiceRead, style: Style) -> Utterance:
    """Scanning leaves the place out, since the player is waiting for the next choice."""
    level = event.level
    notes = [style.words("menu-chosen")] if level.choice.current else []
    if level.counted and not style.settings.scanning:
        notes.append(style.words("menu-place", number=level.index + 1, count=len(level.choices)))
    words = style.tell(level.choice.label)
    read = joined([words, joined(notes, ", ")], " " if _ends(words) else ", ")
    title = [_sentence(style.tell(level.title), style)] if event.titled else []
    edge = [Sound(Cue.EDGE)] if event.wrapped else []
    return replace(joined([*edge, *title, _sentence(read, style)]), private=level.private)


@words_for(doubts.ConfirmPick)
def confirm_pick(event: doubts.ConfirmPick, style: Style) -> Utterance:
    return joined([_sentence(style.tell(event.choice), style), style.message_of(event)])


def _ends(words: Utterance) -> bool:
    return isinstance(words.parts[-1], Words) and words.spoken.endswith((".", "?"))


def _sentence(words: Utterance, style: Style) -> Utterance:
    return words if _ends(words) else style.words("sentence", words=words)
