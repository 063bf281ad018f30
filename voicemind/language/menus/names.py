"""Names from the pack, for as long as the menu holds words of its own."""

from voicemind.core.rules import PRESETS, Rules
from voicemind.dialogue.intents import Topic
from voicemind.dialogue.records import SaveEntry
from voicemind.dialogue.situation import Situation
from voicemind.language import pack
from voicemind.language.narration import library, preferences
from voicemind.language.narration.style import Style
from voicemind.language.utterance import Utterance
from voicemind.packs import load
from voicemind.settings import Setting, Settings, SettingValue
from voicemind.solver.results import StrategyName

_STYLE = Style(Situation(Rules()), Settings(), load())
STRATEGIES = {each: _STYLE.words(pack.name_of(each)) for each in StrategyName}
TOPICS = {each: _STYLE.words(pack.name_of(each)) for each in Topic}
PRESET_NAMES = {name: _STYLE.words(f"game-{name}") for name in (*PRESETS, "custom")}


def name_of(setting: Setting) -> Utterance:
    return _STYLE.words(pack.name_of(setting))


def value_in_words(value: SettingValue) -> Utterance:
    return _STYLE.words("list", items=[preferences.value_in_words(value, _STYLE)])


def save_in_words(entry: SaveEntry) -> Utterance:
    return library.save_in_words(entry, _STYLE)
