"""Write the diagram of activities in docs/architecture.md, by playing every command in each.

A test fails when it is out of date.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from voicemind.dialogue.command_table import BY_TOPIC, is_taken
from voicemind.dialogue.features.starting.launch import first_state
from voicemind.dialogue.inputs import Launch, Said
from voicemind.dialogue.intents import YES, Guess, Intent, Letters
from voicemind.dialogue.state import State
from voicemind.dialogue.step import step
from voicemind.settings import Settings
from voicemind.translating.sampling import example

PAGE = Path(__file__).resolve().parents[1] / "docs" / "architecture.md"
_GENERATED = re.compile(r"(?<=<!-- activities -->\n).*(?=<!-- end of activities -->)", re.DOTALL)
_EXAMPLES_SHOWN = 3

Routes = dict[tuple[str, str], list[str]]


def _inputs(state: State) -> Iterator[tuple[str, Intent]]:
    yield "a code", Guess(state.rules.code_at(0))
    yield "a name", Letters("", "Ann")
    for command in (command for commands in BY_TOPIC.values() for command in commands):
        yield f'"{command.name.replace("_", " ")}"', example(command)


def _name(state: State) -> str:
    return type(state.activity).__name__


def _kind(state: State) -> tuple[str, bool]:
    """States of one kind have the same ways out."""
    return _name(state), state.practising


def routes() -> Routes:
    """What leads from each activity to each other one. Any question is answered with yes."""
    launch, found = Launch(), Routes()
    start, _ = step(first_state(Settings(), launch, seed=0), launch)
    states = [start]
    for state in states:
        for label, intent in _inputs(state):
            if not is_taken(intent, state.situation):
                continue
            after, _ = step(state, Said(intent))
            if after.question and _name(after) == _name(state) and not state.question:
                after, _ = step(after, Said(YES))
            if _name(after) != _name(state):
                labels = found.setdefault((_name(state), _name(after)), [])
                labels += [] if label in labels else [label]
                states += [] if _kind(after) in map(_kind, states) else [after]
    return found


def page() -> str:
    found = routes()
    arrows = "".join(f"    {source} --> {target}\n" for source, target in found)
    words = "".join(
        f"- `{source}` to `{target}`: {', '.join(labels[:_EXAMPLES_SHOWN])}"
        f"{' and others' * (len(labels) > _EXAMPLES_SHOWN)}.\n"
        for (source, target), labels in found.items()
    )
    diagram = f"```mermaid\nstateDiagram-v2\n{arrows}```\n\nThe diagram in words:\n\n{words}"
    return _GENERATED.sub(lambda _: f"\n{diagram}\n", PAGE.read_text(encoding="utf-8"))


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
