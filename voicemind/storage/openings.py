"""The strategy trees that ship with the game, one JSON file a board."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from voicemind.core.rules import Rules
from voicemind.core.scoring import Feedback
from voicemind.solver.trees import Openings, Tree

VERSION = 1
FOLDER = "trees"


def load_openings() -> Openings:
    """The stored trees. Each is read when its board is first played."""
    return lambda rules: _read(file_name(rules))


def file_name(rules: Rules) -> str:
    """Rules that differ only in attempts, or in what their symbols are called, share a file."""
    distinct = "" if rules.repeats else "-no-repeats"
    number = "" if rules.first_digits == rules.digits else "-no-leading-zero"
    return f"{rules.length}-of-{rules.symbols}{distinct}{number}.json"


def dump_tree(tree: Tree) -> str:
    return json.dumps({"version": VERSION, "tree": _pack(tree)}, separators=(",", ":")) + "\n"


def parse_tree(text: str) -> Tree:
    """The inverse of `dump_tree`. Any other text is a `ValueError`."""
    try:
        stored = json.loads(text)
        if stored["version"] != VERSION:
            raise ValueError(f"the tree has version {stored['version']}, not {VERSION}")
        return _unpack(stored["tree"])
    except (AttributeError, KeyError, TypeError) as error:
        raise ValueError("the tree is damaged") from error


@cache
def _read(name: str) -> Tree | None:
    try:
        return parse_tree((files(__package__) / FOLDER / name).read_text(encoding="ascii"))
    except (OSError, ValueError):
        return None  # The solver plays any board without a tree, only a little less well.


def _pack(tree: Tree) -> object:
    """A guess alone, or a guess and its replies. The reply "12" is 1 well placed, 2 misplaced."""
    replies = {f"{well}{mis}": _pack(reply) for (well, mis), reply in sorted(tree.replies.items())}
    return [tree.guess, replies] if replies else tree.guess


def _unpack(packed: Any) -> Tree:
    if isinstance(packed, str):
        return Tree(packed)
    guess, replies = packed
    return Tree(guess, {Feedback(*map(int, key)): _unpack(reply) for key, reply in replies.items()})
