"""Every command and setting is in the menu, and no moment leaves a player without a way on."""

import pytest
from voicemind.language.commands.command import Command, Key
from voicemind.language.menus.commands import LEFT_OUT, WORTH_OFFERING
from voicemind.language.menus.forms import FORMS
from voicemind.language.menus.parts import Kind

from tests.support.menus import choices, choose, press
from tests.support.recordings import missing_recordings
from tests.support.sitting import Sitting
from tests.support.words import say
from voicemind.dialogue.commands import Topic
from voicemind.dialogue.intents import ChangeSetting, Do, PickChoice, Unusable
from voicemind.dialogue.menus import Page
from voicemind.dialogue.records import Player
from voicemind.dialogue.taught_voice import DIGITS, Take, TaughtVoice
from voicemind.language import menus
from voicemind.language.commands import BY_TOPIC, COMMANDS
from voicemind.language.patterns import Slot, expand, parse
from voicemind.language.vocabulary import vocabulary
from voicemind.settings import Setting
from voicemind.storage.voice_file import write_voice

# Each is reached by these lines. Those in capitals are spoken.
MOMENTS = [
    "new player Ann, player one, 5566, save, clock on, FIVE FIVE SEVEN SEVEN, reuse row one, no",
    "clock on, pause, help, GO TO SLEEP",
    "give up, yes",
    "two players, 1234, yes, 1234",
    "you guess, none",
    "PUSH TO TALK",
]
_LISTS = (None, Kind.OTHERS, Kind.SECTION, Kind.TOPIC, Kind.GROUPS, Kind.GROUP)


def command_of(choice):
    """By its help and, where two commands share that, by its label."""
    found = [each for each in COMMANDS if choice.help and each.help.text == choice.help.text]
    found.sort(key=lambda each: each.sample.text != choice.label.text.lower())
    return found[0] if found else None


def sitting_after(lines, **options):
    game = Sitting(**options)
    for line in filter(None, lines.split(", ")):
        game.say(line.lower()) if line.isupper() else game.type(line)
    return game


def paths(game, page=Page(), path=()):  # noqa: B008
    """The numbers that lead to each choice. Of a list of values, only the first is followed."""
    saves = game.persistence.store.saves(1)
    level = menus.build(page, game.state, saves, [Player(2, "Ann")])
    for number, choice in enumerate(level.choices if page.kind in _LISTS else (), 1):
        assert missing_recordings(choice.label.words) == []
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
        answer = game.click(PickChoice(number))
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
            if not callable(command.intent):
                assert intent == command.intent
            elif command.name not in ("set", "voice", "speaker", "microphone"):
                assert type(intent) is type(command.example), command.name
            assert answer or command.name == "listen", command.name
            assert not isinstance(game.told[-1].event, Unusable), command.name
            reached.add(command.name)
            game.loop._runner.state = moment
    assert {command.name for command in COMMANDS} - reached == set(LEFT_OUT)
    assert {*FORMS, *WORTH_OFFERING} <= reached


def test_each_heading_at_the_top_can_be_said():
    game = Sitting()
    game.say("menu")
    for heading in [each.label.text for each in game.state.menu.level.choices if each.page]:
        if heading != "Help":  # That word explains the choice.
            assert vocabulary(game.state.situation).accepts(heading.lower().split())
            game.say("menu", heading)
            assert len(game.state.menu.levels) == 2


def test_a_command_with_a_slot_has_a_form():
    """Without one, the menu would carry out its example."""
    plainest = {each.name: expand(parse(each.phrases[0]))[0] for each in COMMANDS}
    slotted = {name for name, way in plainest.items() if any(isinstance(p, Slot) for p in way)}
    by_setting = {each.name for each in COMMANDS if isinstance(each.example, ChangeSetting)}
    assert slotted - {*FORMS, *LEFT_OUT, *by_setting} == {"could_it_be", "reveal"}


def test_every_setting_that_need_not_be_typed_is_reached():
    game, reached = Sitting(), set()
    moment = game.state
    for path, choice in list(paths(game)):
        if choice.page and choice.page.kind is Kind.VALUES:
            intent, answer = follow(game, path)
            assert answer and " must be " not in answer
            reached.add(intent.setting)
            game.loop._runner.state = moment
    assert set(Setting) - reached == {Setting.WELCOMED, Setting.CONTACT, Setting.MODEL_FOLDER}


def test_a_new_row_of_the_table_appears_by_itself(monkeypatch):
    added = Command("tea", Do("thanks"), ("tea",), say("tea"), say("I thank you."))
    monkeypatch.setitem(BY_TOPIC, Topic.SAVES, (*BY_TOPIC[Topic.SAVES], added))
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
