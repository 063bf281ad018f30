"""A table of text, however an editor or a spreadsheet has saved it."""

import csv
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from voicemind.cli.arguments import UsageError
from voicemind.storage.text import as_text

_SEPARATORS = "\t,;"


def manifest_in(folder: Path) -> Path:
    tabs, commas = folder / "manifest.tsv", folder / "manifest.csv"
    return commas if commas.is_file() and not tabs.exists() else tabs


def read_table(path: Path, columns: Sequence[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row below the headings, with its line number. A line that starts with # is a comment."""
    try:
        text = as_text(path.read_bytes())
    except (OSError, UnicodeDecodeError) as error:
        raise UsageError(f"cannot read {path}: {getattr(error, 'strerror', error)}") from None
    lines = enumerate(text.splitlines(), 1)
    if not (found := _find_headings(lines, columns)):
        needs = f"needs {', '.join(columns)}, between tabs, commas or semicolons"
        raise UsageError(f"{path}, line 1: {needs}")
    separator, headings = found
    for number, line in lines:
        if not any(cells := _cells(line, separator)) or cells[0].startswith("#"):
            continue
        if separator != "\t" and any(cells[len(headings) :]):
            cause = f"has too many cells. Put one that holds {separator!r} in quotation marks"
            raise UsageError(f"{path}, line {number}: {cause}")
        yield number, dict.fromkeys(columns, "") | dict(zip(headings, cells, strict=False))


def without_decimals(cell: str) -> str:
    """A spreadsheet may write 1 as 1.0 or 1,00. With three zeros it could be a thousand."""
    return re.sub(r"^(\d+)[.,]00?$", r"\1", cell)


def _find_headings(
    lines: Iterator[tuple[int, str]], columns: Sequence[str]
) -> tuple[str, list[str]] | None:
    """The separator and the headings. Any title above them is passed over."""
    for _, line in lines:
        for separator in _SEPARATORS:
            headings = [cell.lower() for cell in _cells(line, separator)]
            if set(columns) <= set(headings) and not headings[0].startswith("#"):
                return separator, headings
    return None


def _cells(line: str, separator: str) -> list[str]:
    """A line at a time, so that a stray quotation mark cannot swallow the rows below it."""
    if separator == "\t" or len(line) > csv.field_size_limit():
        cells = line.split(separator)
    else:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return [cell.strip().strip('"').strip() for cell in cells]
