"""What is wrong with a translation, found by holding it against the pack that it was made from."""

from collections.abc import Iterator

from fluent.syntax import ast, parse

from voicemind.language.narration.style import CONTEXT
from voicemind.language.pack import FILES, Pack, PackError

_OWN = ("part-", "-")  # Messages and terms that a pack keeps for its other messages to share.


def problems(pack: Pack, source: Pack) -> list[str]:
    """A line for each. A pack that cannot be parsed is checked no further."""
    return list(_unparsed(pack)) or list(_differences(pack, source))


def _unparsed(pack: Pack) -> Iterator[str]:
    for file in FILES:
        text = pack.read(file)
        for entry in parse(text).body:
            if isinstance(entry, ast.Junk) and entry.span:
                line = text.count("\n", 0, entry.span.start) + 1
                yield f"{file}, line {line}: {entry.annotations[0].message}"


def _differences(pack: Pack, source: Pack) -> Iterator[str]:
    wanted = [name for name in source.sources if not name.startswith(_OWN)]
    used = set(wanted)
    for name in wanted:
        try:
            yield from (f"{name}: {flaw}" for flaw in flaws(name, pack, source))
            used |= pack.message(name).references
        except PackError as error:
            yield f"{name}: {error}"
    yield from (f"{name}: nothing uses it" for name in pack.sources if name not in used)


def flaws(name: str, pack: Pack, source: Pack) -> Iterator[str]:
    ours, theirs = pack.message(name), source.message(name)
    for argument in sorted(theirs.printed - ours.printed):
        yield f"${argument} is left out"
    for argument in sorted(ours.arguments - theirs.arguments - set(CONTEXT)):
        yield f"there is no ${argument}"
    for attribute in sorted(theirs.attributes.keys() ^ ours.attributes.keys()):
        yield f".{attribute} is {'left out' if attribute in theirs.attributes else 'not wanted'}"
    cue, original = ours.attributes.get("cue"), theirs.attributes.get("cue")
    if cue and original and not cue.equals(original):
        yield ".cue must be copied as it is"
