"""Every command and setting is in the menu, and no moment leaves a player without a way on."""

from dataclasses import replace

import pytest

from tests.support.menus import choices, choose, press
from tests.support.recordings import missing_recordings
from tests.support.sitting import Sitting
from voicemind.dialogue.command_table import BY_TOPIC, COMMANDS
from voicemind.dialogue.commands import Key, Topic
from voicemind.dialogue.events import Told
from voicemind.dialogue.features.menus import pages
from voicemind.dialogue.intents import Do, Unusable
from voicemind.dialogue.menus import Lists, Page
from voicemind.dialogue.records import Player
from voicemind.dialogue.taught_voice import DIGITS, Take, TaughtVoice
from voicemind.frontends.view import MenuView
from voicemind.hearing.vocabulary import vocabulary
from voicemind.language.narration import narrate
from voicemind.packs import load
from voicemind.settings import Setting
from voicemind.storage.voice_file import write_voice

# Each is reached by these lines. Those in capitals are spoken.
MOMENTS = [
    "new player Ann, new rival Jo, player one, new rival Jo, "
    "5566, save, clock on, FIVE FIVE SEVEN SEVEN, reuse row one, no",
    "clock on, pause, help, GO TO SLEEP",
    "give up, yes",
    "two players, 1234, yes, 1234",
    "you guess, none",
    "PUSH TO TALK",
    "best hearing, yes",
    "journey, hint, yes",
    "race the fox",
    "set a challenge 7712, host a race, yes",
]
_LISTS = ("top", "others", "section", "topic", "groups", "group")


# Each command that the menu does not offer, and why.
LEFT_OUT = {
    "stop": "Any key stops the voice, and so does any move in the menu.",
    "wait": "It holds a guess that is being read back. So does opening the menu.",
    "hello": "It checks the microphone, so it has to be said aloud.",
    "custom": "It takes all four rules on one line. The menu has a choice for each.",
    **dict.fromkeys(
        (each.name for each in BY_TOPIC[Topic.MENUS] if each.name.startswith("menu")),
        "It works the menu itself.",
    ),
}


def command_of(choice):
    """One that gives a setting its value is called by that setting."""
    label = choice.label
    if label.name == "setting":
        return next(c for c in COMMANDS.values() if c.setting is label.value and c.slots)
    return COMMANDS[label.value] if label.name in ("command", "form") else None


def sitting_after(lines, **options):
    game = Sitting(**options)
    for line in filter(None, lines.split(", ")):
        game.say(line.lower()) if line.isupper() else game.type(line)
    return game


def paths(game, page=Page(), path=()):  # noqa: B008
    """The numbers that lead to each choice. Of a list of values, only the first is followed."""
    store = game.persistence.store
    lists = Lists(tuple(store.saves(1)), (Player(2, "Ann"),), store.ledger(1).rivals)
    level = pages.build(replace(game.state, lists=lists), page)
    for number, choice in enumerate(level.choices if page.kind in _LISTS else (), 1):
        assert (
            missing_recordings(
                narrate(Told(choice.label, game.state.situation), game.settings, load())
            )
            == []
        )
        yield (*path, number), choice
        if choice.page:
            yield from paths(game, choice.page, (*path, number))


def follow(game, path):
    """The intent at the end of this path and then of first choices, and the answer to it."""
    game.click(Do("menu"))
    numbers = iter(path)
    while True:
        number = next(numbers, 1)
        choice = game.state.menu.level.choices[number - 1]
        answer = game.click(Do("menu_pick", number=number))
        if not choice.page:
            return choice.intent, answer


def test_every_command_is_reached_or_it_is_said_why_not():
    reached = set()
    write_voice(1, TaughtVoice(tuple(Take((digit,), b"") for digit in DIGITS * 2)))
    for lines in MOMENTS:
        game = sitting_after(lines)
        moment = game.state
        for path, choice in list(paths(game)):
            command = command_of(choice)
            if not command or command.name in reached:
                continue
            intent, answer = follow(game, path)
            assert intent.name == ("set" if choice.label.name == "setting" else command.name)
            assert answer or command.name == "listen", command.name
            assert not isinstance(game.told[-1].event, Unusable), command.name
            reached.add(command.name)
            game.loop._runner.state = moment
    assert {name for name, each in COMMANDS.items() if each.topic} - reached == set(LEFT_OUT)


def test_each_heading_at_the_top_can_be_said():
    game = Sitting()
    game.say("menu")
    for heading in [each.text for each in MenuView.of(game.state, load()).choices if each.opens]:
        if heading != "Help":  # That word explains the choice.
            assert vocabulary(game.state.situation).accepts(heading.lower().split())
            game.say("menu", heading)
            assert len(game.state.menu.levels) == 2


def test_every_setting_that_need_not_be_typed_is_reached():
    game, reached = Sitting(), set()
    moment = game.state
    for path, choice in list(paths(game)):
        if choice.page and choice.page.kind == "values":
            intent, answer = follow(game, path)
            assert answer and "I need" not in answer
            reached.add(intent.get("setting"))
            game.loop._runner.state = moment
    assert set(Setting) - reached == {
        Setting.WELCOMED,
        Setting.BEST_HEARING_OFFERED,
        Setting.CONTACT,
        Setting.RELAY,
        Setting.MODEL_FOLDER,
    }


def test_a_new_row_of_the_table_appears_by_itself(monkeypatch):
    monkeypatch.setitem(COMMANDS, "tea", replace(COMMANDS["thanks"], name="tea", topic=Topic.SAVES))
    monkeypatch.setitem(load().sources, "command-tea", "command-tea = tea")
    game = Sitting()
    assert choose(game, "Saves", "Tea") == game.type("thanks")


@pytest.mark.parametrize(
    ("lines", "first", "way_out"),
    [
        ("set up", "Yes", ["Other choices", "Skip"]),
        ("set up, no", "By voice", ["Skip"]),
        ("set up, no, voice", "Skip", ["Skip"]),
        ("practice", "Make a guess", ["Skip"]),
        ("practice, 145, 356, 221", "History", ["Skip"]),
        ("two players", "Make the code aloud", ["Cancel"]),
        ("two players, 1234", "Yes", ["Other choices", "Cancel"]),
        ("break my code", "Make the code aloud", ["Cancel"]),
        ("break my code, 1234", "Yes", ["New game", "Yes"]),
        ("you guess", "Give the score", ["New game"]),
        ("play a challenge", "Give the number", ["Cancel"]),
        ("reply", "Give the number", ["Cancel"]),
        ("join", "Give the number", ["Cancel"]),
        ("set a challenge", "Make the code aloud", ["Cancel"]),
        ("telephone match, no", "Give the number", ["Hang up"]),
        ("save as", "Spell the name", ["Cancel"]),
        ("5566, new game", "No", ["No"]),
        ("PUSH TO TALK", "Keep it", ["Undo it"]),
    ],
)
def test_each_activity_leads_with_what_goes_on_and_can_be_left(lines, first, way_out):
    game = sitting_after(lines)
    press(game, Key.TAB)
    assert choices(game)[0] == first
    choose(game, *way_out)
    state = game.state
    assert state.activity is state.own and state.situation.takes_code
    assert (state.question, state.trial) == (None, None)
