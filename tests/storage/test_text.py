"""Text reads the same however Notepad or a shell saved it."""

import io
import os
import tracemalloc

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from voicemind.frontends.pipe import read_lines
from voicemind.language.reader.line import LINE_LIMIT
from voicemind.storage.text import as_text

MARK = "\N{BYTE ORDER MARK}"
UNICODE = [(mark, name) for mark in ("", MARK) for name in ("utf-8", "utf-16-le", "utf-16-be")]
FORMS = st.sampled_from([*UNICODE, ("", "cp1252")])
NEWLINES = st.sampled_from(["\n", "\r\n", "\r"])
NAMES = st.sampled_from(
    [
        *("Ann", "José", "Zoë", "François", "Øystein", "Björk Guðmundsdóttir", "Mª Ángeles"),
        *("李雷", "Дима", "Łukasz", "Nguyễn", "محمد", "さくら", "上海"),
        *("Léa\u2019s AirPods™", "Kopfhörer (Realtek® Audio)", "扬声器 (Realtek(R) Audio)"),
    ]
)


def with_names(*templates):
    return st.lists(st.builds(str.format, st.sampled_from(templates), NAMES), min_size=1)


SETTINGS = with_names("rate = 320", 'speaker = "{}"', "model_folder = 'C:\\Users\\{}'", "# {}")
SAVES = st.text("ABCXYZabcxyz0189+/", min_size=100).map(lambda game: ["{", f'"game": "{game}"}}'])
TYPED = with_names("1234", "hint", "player {}", "save as {}")


def saved(lines, newline, form):
    mark, encoding = form
    text = "".join(line + newline for line in lines)
    content = (mark + text).encode(encoding, errors="ignore")
    assume(content.decode(encoding) == mark + text)  # Windows-1252 has no Chinese.
    return text, content


def lines_of(content):
    return list(read_lines(io.BufferedReader(io.BytesIO(content))))


@settings(derandomize=True, max_examples=500, deadline=None)
@given(SETTINGS | SAVES, NEWLINES, FORMS)
def test_a_file_reads_as_it_was_written(lines, newline, form):
    text, content = saved(lines, newline, form)
    assert as_text(content) == text


@settings(derandomize=True, max_examples=500, deadline=None)
@given(TYPED, NEWLINES, FORMS)
def test_piped_lines_read_as_they_were_written(lines, newline, form):
    assert lines_of(saved(lines, newline, form)[1]) == lines


@pytest.mark.parametrize(("mark", "encoding"), UNICODE)
def test_each_line_is_given_before_the_next_is_written(mark, encoding):
    reading, writing = os.pipe()
    with io.FileIO(writing, "w") as pipe:
        lines = read_lines(io.BufferedReader(io.FileIO(reading)))
        pipe.write(mark.encode(encoding))
        for line in ("how many are left", "player José", "save as 上海"):
            pipe.write(f"{line}\n".encode(encoding))
            assert next(lines) == line
    assert list(lines) == []


@pytest.mark.parametrize("padding", range(3))
def test_a_letter_cut_in_two_by_the_first_read_is_whole(padding):
    lines = ["x" * padding, *["李雷" * 100] * 500]
    assert lines_of("\n".join(lines).encode()) == lines


def test_a_huge_line_is_cut_short_and_never_held_whole():
    content = b"9" * 40_000_000 + b"\n1234"
    lines_of(b"Load the detector first.")
    tracemalloc.start()
    lines = lines_of(content)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert lines == ["9" * (LINE_LIMIT + 1), "1234"]
    assert peak < len(content) / 4
