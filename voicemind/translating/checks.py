"""All that is missing or ambiguous in a pack, a line for each."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from voicemind.core.rules import Rules
from voicemind.dialogue.command_table import COMMANDS, is_taken
from voicemind.dialogue.commands import Command, Topic
from voicemind.dialogue.intents import About, name_of, plain
from voicemind.dialogue.situation import Situation, Stage
from voicemind.language import pack_check
from voicemind.language.pack import Pack, dashed
from voicemind.language.pack import name_of as message_of
from voicemind.language.pack_gaps import filled_and_gaps
from voicemind.language.reader.lexicon import ABOUT, EVERYDAY, HEARD
from voicemind.language.understand import understand
from voicemind.packs import as_it_is, load
from voicemind.settings import Setting
from voicemind.translating.sampling import example, sample

_SAMPLES = 2  # Of each template.
_TAKEN_AS_WRITTEN = ("small", "fillers", "joins")  # Words that are dropped without a second look.


def problems(code: str) -> list[str]:
    """What the sentences mean is tried only once nothing is missing or broken."""
    pack = as_it_is(code)
    gaps = [f"{g.file}, line {g.line}: {g.cause}" for g in filled_and_gaps(pack, load())[1]]
    if found := gaps or pack_check.problems(pack, load()):
        return found
    pack = load(code)
    commands = (each for each in COMMANDS.values() if dashed(f"command-{each.name}") in pack)
    misread = (line for each in commands for line in _misread(each, pack))
    return [*word_problems(pack), *_list_problems(pack), *misread]


def word_problems(pack: Pack) -> Iterator[str]:
    lexicon, tables = pack.lexicon, pack.lexicon.written_tables
    forms = {name: tables["words"][name].split() for name in ("number_forms", "ordinal_forms")}
    forms["counted"] = [each.partition(" ")[0] for each in tables["counted"].values()]
    for name, named in forms.items():
        for form in set(named) - set(pack.number_forms):
            yield f"words.toml: {form} in {name} is not one of {', '.join(pack.number_forms)}"
    for word, count in Counter(word for group in lexicon.synonyms for word in {*group}).items():
        if count > 1:
            yield f"words.toml: {word} is on {count} lines of synonyms, and only the last counts"
    turns = {*lexicon.words["negations"], *lexicon.words["inner_refusals"]}
    for name in _TAKEN_AS_WRITTEN:
        for word in sorted(turns.intersection(lexicon.words[name])):
            yield f"words.toml: {word} is a negation, so it cannot be in {name}"
    for word in lexicon.words["fillers"]:
        if (word,) in lexicon.numbers:
            yield f"words.toml: {word} is a number, so it cannot be in fillers"
    if [*lexicon.tables["colours"].values()][:7] != [*range(1, 8)]:
        yield "words.toml: colours must start with one name for each, in order"


def _list_problems(pack: Pack) -> Iterator[str]:
    lexicon, source = pack.lexicon, load().lexicon
    for name in source.sentences["lists"]:
        for value in sorted({*source.lists[name].values()} - {*lexicon.lists[name].values()}):
            yield f"sentences.toml: the list {name} has no words of its own for {value}"
    for name in lexicon.sentences["commands"].keys() - COMMANDS.keys():
        yield f"sentences.toml: there is no command {name}"
    for setting in Setting:
        called = pack.text(message_of(setting))
        if lexicon.lists["setting"].get(lexicon.line(called).words) != setting.key:
            yield f'sentences.toml: the list setting does not have "{called}" for {setting.key}'


def _misread(command: Command, pack: Pack) -> Iterator[str]:
    lexicon, random = pack.lexicon, Random(0)
    in_menu = command.topic is Topic.MENUS and command.name != "menu"
    situations = (
        Situation(Rules(), stage, asking, in_menu=in_menu, live=live)
        for live in (False, True)
        for asking in (False, True)
        for stage in (Stage.PLAYING, *Stage)
    )
    meant = example(command)
    situation = next((each for each in situations if is_taken(meant, each)), None)
    if situation is None:
        return
    if any(load().lexicon.written(command.name, HEARD)) and not any(
        lexicon.written(command.name, HEARD)
    ):
        yield f"sentences.toml: {command.name} has no heard template, so it cannot be said"
    texts = {pack.text(dashed(f"command-{command.name}")): False}
    for tier in (EVERYDAY, ABOUT):
        for template in [*lexicon.written(command.name, tier)] * _SAMPLES:
            texts[sample(template.text, lexicon, random).text] = tier == ABOUT
    for text, asks in texts.items():
        intent = plain(understand(text, replace(situation, language=pack.code), pack)[0])
        found = name_of(intent.command if isinstance(intent, About) else intent)
        if (found, isinstance(intent, About)) != (command.name, asks):
            yield f'{command.name}: "{text}" is read as {intent}'
