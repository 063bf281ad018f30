"""Commands that have slots. The menu asks for each slot in turn, on a page of its own."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, NamedTuple

from voicemind.core.rules import ATTEMPT_COUNTS, LENGTHS, PRESETS, SYMBOL_COUNTS
from voicemind.dialogue.features.saves.players import PlayersListed
from voicemind.dialogue.intents import Topic
from voicemind.dialogue.menus import Choice, Level
from voicemind.dialogue.taught_voice import DIGITS
from voicemind.language import teachable
from voicemind.language.codes import COLOURS
from voicemind.language.commands import BY_NAME
from voicemind.language.menus.names import PRESET_NAMES, STRATEGIES, TOPICS, save_in_words
from voicemind.language.menus.parts import Context, Kind, choice, figure, page
from voicemind.language.menus.settings import round_numbers
from voicemind.language.utterance import Utterance
from voicemind.language.wording import Value, say
from voicemind.solver.results import PuzzleLevel

Picked = dict[str, Any]
Options = Mapping[Any, Value]


class Ask(NamedTuple):
    title: Utterance
    options: Callable[[Context, Picked], Options]
    counted: bool = False


class Form(NamedTuple):
    label: Utterance
    slots: dict[str, Ask]  # By the names that the command's intent takes, in the order to ask.


def _numbers(numbers: Iterable[int]) -> Options:
    return {number: figure(number) for number in numbers}


def _rows(context: Context, picked: Picked) -> Options:
    numbers = range(1, len(context.state.game.rows) + 1)
    return _numbers(number for number in numbers if number != picked.get("row"))


def _positions(context: Context, picked: Picked) -> Options:
    taken = (picked.get("first"), picked.get("nth"))
    return _numbers(n for n in range(1, context.state.rules.length + 1) if n not in taken)


def _digits(context: Context, picked: Picked) -> Options:
    digits = context.state.rules.digits
    return {digit: context.style.symbol(digit) for digit in digits if digit != picked.get("digit")}


def _pins(context: Context, picked: Picked) -> Options:
    return _numbers(range(context.state.rules.length - picked.get("well", 0) + 1))


def _attempts(context: Context, picked: Picked) -> Options:
    return _numbers(sorted({*range(1, 16), *round_numbers(ATTEMPT_COUNTS, 1)}))


def _saves(context: Context, picked: Picked) -> Options:
    return {save.number: save_in_words(save) for save in context.saves}


def _players(context: Context, picked: Picked) -> Options:
    return {each.number: context.words(PlayersListed((each,))) for each in context.players}


def _teachable(context: Context, picked: Picked) -> Options:
    group = picked["group"]
    if isinstance(group, Topic):
        return teachable.commands_of(group)
    return {word: teachable.in_words(word) for word in group}


def _among(title: Utterance, options: Options, counted: bool = True) -> Ask:
    return Ask(title, lambda context, picked: options, counted)


_ROW, _OTHER_ROW = Ask(say("which row?"), _rows), Ask(say("and which row?"), _rows)
_POSITION = Ask(say("which position?"), _positions)
_OTHER_POSITION = Ask(say("and which position?"), _positions)
_DIGIT, _OTHER_DIGIT = Ask(say("which one?"), _digits), Ask(say("or which one?"), _digits)
_SCORE = {
    "well": Ask(say("how many well placed?"), _pins),
    "misplaced": Ask(say("how many misplaced?"), _pins),
}
_SAVE = Ask(say("which save?"), _saves, counted=True)
_PLAYER = Ask(say("which player?"), _players, counted=True)
_PRESET = _among(say("which game?"), {name: PRESET_NAMES[name] for name in PRESETS})
_LEVELS = dict(zip(PuzzleLevel, (say("easy"), say("medium"), say("hard")), strict=True))
_WORD_GROUPS: dict[tuple[str, ...] | Topic, Utterance] = {
    COLOURS: say("colours"),
    DIGITS: say("digits"),
    **{topic: name for topic, name in TOPICS.items() if teachable.commands_of(topic)},
}
_HOW_MANY = say("how many?")
_PLACES = {"digit": _DIGIT, "nth": _POSITION, "other_nth": _OTHER_POSITION}

# By the command's name.
FORMS = {
    "row": Form(say("read a row"), {"row": _ROW}),
    "compare": Form(say("compare two rows"), {"row": _ROW, "other_row": _OTHER_ROW}),
    "position": Form(say("what I tried in a position"), {"position": _POSITION}),
    "digit": Form(say("where I tried a digit"), {"digit": _DIGIT}),
    "reuse": Form(say("reuse a row"), {"row": _ROW}),
    "swap": Form(say("swap two positions"), {"first": _POSITION, "second": _OTHER_POSITION}),
    "change": Form(say("change a position"), {"position": _POSITION, "digit": _DIGIT}),
    "rule_out": Form(say("rule one out"), {"digits": _DIGIT}),
    "rule_in": Form(say("one is in"), {"digits": _DIGIT}),
    "place": Form(say("what a position is"), {"position": _POSITION, "digit": _DIGIT}),
    "unplace": Form(say("what a position is not"), {"position": _POSITION, "digit": _DIGIT}),
    "either_place": Form(say("in one of two positions"), _PLACES),
    "neither_place": Form(say("in neither of two positions"), _PLACES),
    "one_of": Form(say("one of two is in"), {"digit": _DIGIT, "other_digit": _OTHER_DIGIT}),
    "copies": Form(
        say("how many there are of one"), {"digit": _DIGIT, "copies": Ask(_HOW_MANY, _positions)}
    ),
    "ask_digit": Form(say("is one in the code?"), {"digit": _DIGIT}),
    "ask_places": Form(say("where can one go?"), {"digit": _DIGIT}),
    "ask_position": Form(say("what could a position be?"), {"position": _POSITION}),
    "preset": Form(say("choose a game"), {"preset": _PRESET}),
    "length": Form(
        say("length of the code"), {"small": _among(_HOW_MANY, _numbers(LENGTHS), False)}
    ),
    "symbols": Form(
        say("number of symbols"), {"small": _among(_HOW_MANY, _numbers(SYMBOL_COUNTS), False)}
    ),
    "attempts": Form(say("number of attempts"), {"number": Ask(_HOW_MANY, _attempts)}),
    "opponent": Form(say("play against a player"), {"number": _PLAYER}),
    "puzzle": Form(say("puzzle"), {"level": _among(say("how hard?"), _LEVELS)}),
    "strategy": Form(say("choose a strategy"), {"strategy": _among(say("which one?"), STRATEGIES)}),
    "score": Form(say("give the score"), _SCORE),
    "mend": Form(say("mend a score"), {"row": _ROW, **_SCORE}),
    "open_save": Form(say("open a save"), {"number": _SAVE}),
    "remove_save": Form(say("remove a save"), {"number": _SAVE}),
    "player": Form(say("switch player"), {"number": _PLAYER}),
    "remove_player": Form(say("remove a player"), {"number": _PLAYER}),
    "learn_word": Form(
        say("learn a word"),
        {
            "group": _among(say("which kind?"), _WORD_GROUPS),
            "word": Ask(say("which one?"), _teachable, counted=True),
        },
    ),
    "help_on": Form(say("help with a topic"), {"topic": _among(say("which topic?"), TOPICS)}),
}


def can_be_filled(context: Context, name: str) -> bool:
    picked: Picked = {}
    for slot, ask in FORMS[name].slots.items():
        if not (options := ask.options(context, picked)):
            return False
        picked[slot] = next(iter(options))
    return True


def form(context: Context, name: str, *values: Hashable) -> Level:
    slots, make_intent = FORMS[name].slots, BY_NAME[name].intent
    picked = dict(zip(slots, values, strict=False))
    (slot, ask), *rest = list(slots.items())[len(values) :]

    def option(value: Hashable, words: Value) -> Choice:
        if rest:
            return choice(words, opens=page(Kind.FORM, name, *values, value))
        assert callable(make_intent)
        return choice(words, make_intent(**picked, **{slot: value}))

    choices = (option(*each) for each in ask.options(context, picked).items())
    return context.level(ask.title, choices, ask.counted)
