"""The page's other views: games, saves, players and scores, settings, and how to play."""

from collections.abc import Iterable
from enum import StrEnum

from voicemind.core.rules import ATTEMPT_COUNTS, LENGTHS, PRESETS, SYMBOL_COUNTS
from voicemind.dialogue.command_table import BY_TOPIC
from voicemind.dialogue.events import Event
from voicemind.dialogue.features.play import variants
from voicemind.dialogue.features.saves import library
from voicemind.dialogue.features.settings import devices
from voicemind.dialogue.features.talk import learning
from voicemind.dialogue.intents import Do
from voicemind.dialogue.menus import Label
from voicemind.dialogue.records import SaveEntry, Standing
from voicemind.frontends.board import friends, journey, pegs
from voicemind.frontends.board.nodes import (
    Control,
    Element,
    Node,
    button,
    buttons,
    element,
    field,
    form,
    number_field,
    setting_form,
    table,
    unseen,
)
from voicemind.frontends.board.page import Page, titled
from voicemind.frontends.view import Catalogue, View
from voicemind.language.narration.preferences import value_in_words
from voicemind.settings import Group, Setting, SettingValue
from voicemind.solver.results import PuzzleLevel, StrategyName

_SIZES = {"smaller_text": "A\N{MINUS SIGN}", "larger_text": "A+"}


def parts(view: View, page: Page, catalogue: Catalogue) -> dict[str, list[Node]]:
    return {
        "sizes": [_size(sign, page.control(command)) for command, sign in _SIZES.items()],
        "games": _games(view, page),
        "saves": _saves(page, catalogue),
        "scores": [journey.progress_card(view, catalogue.trend, page), *_scores(page, catalogue)],
        "settings": _settings(view, page),
        "help": _help(page),
    }


def _told(event: Event, page: Page) -> Element:
    return element("p", titled(page.tell(event)))


def _size(sign: str, control: Control) -> Element:
    return button(control, element("b", sign, aria_hidden=True), unseen(control.label))


def _games(view: View, page: Page) -> list[Node]:
    presets = (
        element(
            "li.item",
            button(page.control("preset", preset=name)),
            element("p", titled(page.under(rules).words("page-rules"))),
        )
        for name, rules in PRESETS.items()
    )
    rules = page.rules
    repeats = {"true": page.label("repeats-allowed"), "false": page.label("repeats-barred")}
    custom = (
        number_field(page.label("length"), "length", LENGTHS, rules.length),
        number_field(page.label("symbols"), "symbols", SYMBOL_COUNTS, rules.symbols),
        number_field(page.label("attempts"), "attempts", ATTEMPT_COUNTS, rules.attempts),
        page.choice("repeats", "repeats", repeats, "true" if rules.repeats else "false"),
    )
    names = {each.value: titled(page.phrase("strategy", each)) for each in StrategyName}
    strategy = page.choice("strategy", "strategy", names, view.strategy.value)
    puzzles = (page.control("puzzle", level=level) for level in PuzzleLevel)
    number = page.text_form("challenge-number", "number", ["play_challenge"])
    opponent = page.text_form("opponent", "which", ["opponent"])
    return [
        journey.path(view, page),
        page.section(
            "daily", page.buttons("daily", "share_daily", "yesterday"), journey.earlier_days(page)
        ),
        journey.ways(page),
        page.section("puzzles", buttons(puzzles)),
        page.section("presets", page.buttons("easier", "harder"), element("ul.entries", *presets)),
        page.section(
            "custom", form(custom, [page.control("custom", "length symbols attempts repeats")])
        ),
        page.section("challenges", page.buttons("challenge", "set_challenge"), number),
        *friends.sections(page),
        page.section("company", page.buttons("one_player", "two_players"), opponent),
        page.section("clock", _setting(Setting.CLOCK, view, page)),
        page.section(
            "code-maker",
            page.buttons("watch", "keep_score"),
            setting_form(strategy, [page.control("strategy", "strategy")]),
        ),
    ]


def _saves(page: Page, catalogue: Catalogue) -> list[Node]:
    def listed(save: SaveEntry) -> Element:
        words = _told(library.SavesListed((save,)), page)
        actions = (
            page.control(command, name=save.name or "", which=save.number)
            for command in ("open_save", "remove_save")
        )
        return element("li.item", words, buttons(actions), id=f"save-{save.number}")

    saves = element("ul.entries", *map(listed, catalogue.saves))
    none = _told(library.SavesListed(()), page)
    return [
        page.section(
            "this-game", page.buttons("save"), page.text_form("name", "text", ["save_as"])
        ),
        page.section("your-saves", saves if catalogue.saves else none),
        # Enter presses the first button, so that is the one that replaces nothing.
        page.section("files", page.text_form("file", "text", ["import", "export"])),
    ]


def _scores(page: Page, catalogue: Catalogue) -> list[Node]:
    tables = [_leaders(preset, best, page) for preset, best in catalogue.leaders.items() if best]
    players = (
        button(
            Control(page.player(player.name), Do("player", which=player.number)),
            aria_pressed=player.number == catalogue.player.number,
        )
        for player in catalogue.players
    )
    removers = (
        page.control("remove_player", name=page.player(player.name), which=player.number)
        for player in catalogue.players
        if player != catalogue.player
    )
    leaders = tables or [element("p", page.label("no-scores"))]
    naming = page.text_form("name", "text", ["new_player", "rename"])
    return [
        page.section("leaderboard", *leaders, page.buttons("my_scores")),
        page.section("players", element("div.buttons", *players), buttons(removers), naming),
        friends.rivals(page, catalogue.ledger),
    ]


def _leaders(preset: str | None, standings: list[Standing], page: Page) -> Element:
    rows = (
        (
            element("bdi", page.player(one.player)),
            page.label("figure", number=one.points),
            page.label("wins-of-games", wins=one.wins, games=one.games),
        )
        for one in standings
    )
    caption = element("caption", page.label("leaders", preset=preset))
    return table("table.leaders", caption, map(page.label, ("player", "points", "wins")), rows)


def _settings(view: View, page: Page) -> list[Node]:
    return [
        page.section(
            "settings",
            *(_setting(each, view, page) for each in Setting if each.declared.group is group),
            group=group,
        )
        for group in Group
    ]


def _setting(setting: Setting, view: View, page: Page) -> Element:
    """A choice is a row of buttons, since the arrow keys would apply each entry of a list."""
    label = titled(page.phrase("setting", setting))
    values, value = setting.declared.values, setting.of(view.settings)
    if isinstance(values, range):
        box = number_field(label, "value", values, int(value))
    elif values is str:
        box = field(label, "value", value=value)
    else:
        options = list(values) if issubclass(values, StrEnum) else [True, False]
        return element("fieldset.item", element("legend", label), _options(setting, options, page))
    controls = [page.control("set", "value", setting=setting)]
    if setting in devices.SETTINGS:  # The command that lists them has the setting's name.
        controls.append(page.control(setting.key))
    names = view.devices.get(setting)
    listed = [_options(setting, names, page, role="group", aria_label=label)] if names else []
    return element("div.item", setting_form(box, controls), *listed)


def _options(setting: Setting, values: Iterable[SettingValue], page: Page, **group: str) -> Element:
    options = (
        button(
            Control(titled(value_in_words(each, page)), Do("set", setting=setting, value=each)),
            aria_pressed=each == setting.of(page.settings),
        )
        for each in values
    )
    return element("div.buttons", *options, **group)


def _help_entry(command: str, page: Page) -> tuple[Node, Node]:
    sample, explained = (titled(page.tell(Label(kind, command))) for kind in ("command", "help"))
    return element("dt", element("strong", sample)), element("dd", explained)


def _help(page: Page) -> list[Node]:
    topics = (
        element(
            "details",
            element("summary", titled(page.phrase("topic", topic))),
            element("dl", *(node for each in commands for node in _help_entry(each.name, page))),
        )
        for topic, commands in BY_TOPIC.items()
    )
    keys = (page.text(name) for name in page.pack.sources if name.startswith("page-keys-"))
    pins = (
        element("p.score", pegs.tray(pegs.pin(kind)), page.label(f"{kind}-pin"))
        for kind in ("black", "white")
    )
    rules = _told(learning.Notice.HOW_TO_PLAY, page), _told(variants.Notice.RULES, page)
    return [
        page.section("the-game", *rules, page.buttons("practice")),
        page.section("pins", *pins),
        page.section("this-page", element("ul", *(element("li", key) for key in keys))),
        page.section("commands", *topics),
    ]
