"""The page's other views: games, saves, players and scores, settings, and how to play."""

from collections.abc import Iterable
from enum import StrEnum

from voicemind.core.rules import ATTEMPT_COUNTS, LENGTHS, PRESETS, SYMBOL_COUNTS
from voicemind.dialogue.events import Event, Told
from voicemind.dialogue.features.play import variants
from voicemind.dialogue.features.saves import library
from voicemind.dialogue.features.talk import learning
from voicemind.dialogue.intents import DEVICE_SETTINGS
from voicemind.dialogue.records import SaveEntry, Standing
from voicemind.frontends.board import pegs
from voicemind.frontends.board.nodes import (
    Element,
    Node,
    button,
    buttons,
    choice,
    element,
    field,
    form,
    number_field,
    section,
    setting_form,
    table,
    unseen,
)
from voicemind.frontends.view import Catalogue, View
from voicemind.language import page
from voicemind.language.commands import BY_TOPIC
from voicemind.language.commands.command import Command
from voicemind.language.menus.names import TOPICS, name_of, value_in_words
from voicemind.language.narration import narrate
from voicemind.language.narration.style import Style
from voicemind.language.wording import capitalised
from voicemind.settings import Setting, SettingValue
from voicemind.solver.results import StrategyName


def parts(view: View, style: Style, catalogue: Catalogue) -> dict[str, list[Node]]:
    return {
        "sizes": [_size(sign, control) for sign, control in page.SIZES.items()],
        "games": _games(view, style),
        "saves": _saves(style, catalogue),
        "scores": _scores(catalogue),
        "settings": _settings(view),
        "help": _help(style),
    }


def _told(event: Event, style: Style) -> Element:
    return element("p", narrate(Told(event, style.situation), style.settings, style.pack).text)


def _size(sign: str, control: page.Control) -> Element:
    return button(control, element("b", sign, aria_hidden=True), unseen(control.label))


def _games(view: View, style: Style) -> list[Node]:
    presets = (
        element(
            "li.item",
            button(page.play(name)),
            element("p", page.titled(style.under(rules).words("page-rules"))),
        )
        for name, rules in PRESETS.items()
    )
    rules, (with_repeats, without) = style.rules, page.REPEAT_CHOICES
    custom = (
        number_field(page.LENGTH, "length", LENGTHS, rules.length),
        number_field(page.SYMBOLS, "symbols", SYMBOL_COUNTS, rules.symbols),
        number_field(page.ATTEMPTS, "attempts", ATTEMPT_COUNTS, rules.attempts),
        choice(
            page.REPEATS, "repeats", page.REPEAT_CHOICES, with_repeats if rules.repeats else without
        ),
    )
    names = {name.value: name.value.replace("-", " ").capitalize() for name in StrategyName}
    strategy = choice(page.STRATEGY, "strategy", names, view.strategy.value)
    number = field(page.CHALLENGE_NUMBER, "number", required="")
    opponent = field(page.OPPONENT, "which", required="")
    return [
        section(page.DAILY, buttons(page.DAILY_ACTIONS)),
        section(page.PUZZLES, buttons(page.PUZZLE_ACTIONS)),
        section(page.PRESETS, buttons(page.LEVELS), element("ul.entries", *presets)),
        section(page.CUSTOM, form(custom, [page.START_CUSTOM])),
        section(page.CHALLENGES, buttons([page.CHALLENGE]), form([number], [page.PLAY_CHALLENGE])),
        section(page.COMPANY, buttons(page.COMPANY_ACTIONS), form([opponent], [page.PLAY_AGAINST])),
        section(page.CLOCK, _setting(Setting.CLOCK, view)),
        section(
            page.CODE_MAKER,
            buttons(page.CODE_MAKER_ACTIONS),
            setting_form(strategy, [page.USE_STRATEGY]),
        ),
    ]


def _saves(style: Style, catalogue: Catalogue) -> list[Node]:
    def listed(save: SaveEntry) -> Element:
        words = _told(library.SavesListed((save,)), style)
        actions = page.save_actions(save.number, save.name)
        return element("li.item", words, buttons(actions), id=f"save-{save.number}")

    saves = element("ul.entries", *map(listed, catalogue.saves))
    return [
        section(
            page.THIS_GAME,
            buttons([page.SAVE]),
            form([field(page.NAME, "text", required="")], [page.SAVE_AS]),
        ),
        section(page.YOUR_SAVES, saves if catalogue.saves else element("p", page.NO_SAVES)),
        section(page.FILES, form([field(page.FILE, "text", required="")], page.FILE_ACTIONS)),
    ]


def _scores(catalogue: Catalogue) -> list[Node]:
    tables = [_leaders(preset, best) for preset, best in catalogue.leaders.items() if best]
    players = (
        button(
            page.choose_player(player.number, player.name),
            aria_pressed=player.number == catalogue.player.number,
        )
        for player in catalogue.players
    )
    return [
        section(
            page.LEADERBOARD,
            *(tables or [element("p", page.NO_SCORES)]),
            buttons([page.MY_SCORES]),
        ),
        section(
            page.PLAYERS,
            element("div.buttons", *players),
            buttons(
                page.remove_player(one.number, one.name)
                for one in catalogue.players
                if one != catalogue.player
            ),
            form([field(page.NAME, "text", required="")], page.NAME_ACTIONS),
        ),
    ]


def _leaders(preset: str | None, standings: list[Standing]) -> Element:
    rows = (
        (element("bdi", one.player), f"{one.points:,}", page.wins(one.wins, one.games))
        for one in standings
    )
    caption = element("caption", page.leaders(preset))
    return table("table.leaders", caption, [page.PLAYER, page.POINTS, page.WINS], rows)


def _settings(view: View) -> list[Node]:
    return [
        section(heading, *(_setting(s, view) for s in Setting if s.declared.group is group))
        for group, heading in page.SETTING_GROUPS.items()
    ]


def _setting(setting: Setting, view: View) -> Element:
    """A choice is a row of buttons, since the arrow keys would apply each entry of a list."""
    label, values, value = (
        page.titled(name_of(setting)),
        setting.declared.values,
        setting.of(view.settings),
    )
    if isinstance(values, range):
        box = number_field(label, "value", values, int(value))
    elif values is str:
        box = field(label, "value", value=value)
    else:
        options = list(values) if issubclass(values, StrEnum) else [True, False]
        return element("fieldset.item", element("legend", label), _options(setting, options, view))
    controls = filter(None, [page.enter_setting(setting), page.DEVICE_LISTS.get(setting)])
    listed = (
        _options(setting, names, view, role="group", aria_label=label)
        for kind, names in view.devices.items()
        if DEVICE_SETTINGS[kind] is setting
    )
    return element("div.item", setting_form(box, controls), *listed)


def _options(setting: Setting, values: Iterable[SettingValue], view: View, **group: str) -> Element:
    options = (
        button(
            page.choose_setting(setting, each, page.titled(value_in_words(each))),
            aria_pressed=each == setting.of(view.settings),
        )
        for each in values
    )
    return element("div.buttons", *options, **group)


def _help_entry(command: Command) -> tuple[Node, Node]:
    sample = element("strong", capitalised(command.sample).text)
    return element("dt", sample), element("dd", command.help.text)


def _help(style: Style) -> list[Node]:
    topics = (
        element(
            "details",
            element("summary", page.titled(TOPICS[topic])),
            element("dl", *(node for command in commands for node in _help_entry(command))),
        )
        for topic, commands in BY_TOPIC.items()
    )
    return [
        section(
            page.THE_GAME,
            _told(learning.Notice.HOW_TO_PLAY, style),
            _told(variants.Notice.RULES, style),
            buttons([page.PRACTICE]),
        ),
        section(
            page.PINS,
            element("p.score", pegs.tray(pegs.pin("black")), page.BLACK_PIN),
            element("p.score", pegs.tray(pegs.pin("white")), page.WHITE_PIN),
        ),
        section(page.THIS_PAGE, element("ul", *(element("li", key) for key in page.PAGE_KEYS))),
        section(page.COMMANDS, *topics),
    ]
