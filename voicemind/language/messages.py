"""One Fluent message, parsed and made ready to be filled.

Fluent gives back plain text, but a voice must know a code from a count and from a name. So each
argument that a message prints becomes a slot, which is filled afterwards. Fluent only chooses
among the variants, and never sees a player's own text.
"""

import re
from collections.abc import Iterator
from typing import Any

from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Transformer

SLOT = "\0"  # On each side of a slot: its argument's name, and any function with its options.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#-]).*)*", re.MULTILINE)


def entries(source: str) -> Iterator[tuple[str, str]]:
    """The name and the text of each message in a file. Finding them is far quicker than parsing."""
    return ((found[1], found[0]) for found in _ENTRY.finditer(source))


class Message(Transformer):
    def __init__(self, source: str) -> None:
        self.printed: set[str] = set()
        self.selectors: set[str] = set()
        self.references: set[str] = set()
        self.entry = self.visit(FluentParser(with_spans=False).parse_entry(source))

    @property
    def arguments(self) -> set[str]:
        return self.printed | self.selectors

    def visit_Placeable(self, node: ast.Placeable) -> Any:
        match node.expression:
            case ast.VariableReference(id=name):
                slot = [name.name]
            case ast.FunctionReference(
                id=function,
                arguments=ast.CallArguments(positional=[ast.VariableReference(id=name), *options]),
            ):
                literals = (each.value for each in options if isinstance(each, ast.StringLiteral))
                slot = [name.name, function.name, *literals]
            case _:
                return self.generic_visit(node)
        self.printed.add(name.name)
        return ast.TextElement(SLOT + " ".join(slot) + SLOT)

    def visit_VariableReference(self, node: ast.VariableReference) -> Any:
        self.selectors.add(node.id.name)
        return node

    def visit_MessageReference(self, node: ast.MessageReference) -> Any:
        self.references.add(node.id.name)
        return node

    def visit_TermReference(self, node: ast.TermReference) -> Any:
        self.references.add(f"-{node.id.name}")
        return node
