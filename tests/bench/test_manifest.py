import pytest

from voicemind.bench.corpus import Clip, read_manifest
from voicemind.cli.arguments import UsageError

CLEAN = "file\tgroup\texpect\tspeaker\nOne.wav\tadult\t0012\tjosé\ntwo.wav\tword\tyes\tann\n"


@pytest.fixture
def read(tmp_path):
    def written(text, encoding="utf-8"):
        for name in ("One.wav", "two.wav"):
            (tmp_path / name).touch()
        (tmp_path / "manifest.tsv").write_bytes(text.encode(encoding))
        return read_manifest(tmp_path)

    return written


SAME = {
    "clean": (CLEAN,),
    "mark": (CLEAN, "utf-8-sig"),
    "Unicode text from a spreadsheet": (CLEAN.replace("\n", "\r\n"), "utf-16"),
    "Windows-1252": (CLEAN, "cp1252"),
    "capital headings": (CLEAN.replace("file\tgroup", "File\tGROUP"),),
    "capital cells": (CLEAN.replace("word\tyes\tann", "Word\tYES\tAnn"),),
    "padded": (CLEAN.replace("\t", " \t\xa0").replace("\n", " \n "),),
    "empty rows": ("\n" + CLEAN.replace("\n", "\n\t\t\t\n \n"),),
    "commas": (CLEAN.replace("\t", ",").replace("adult", '"adult"'),),
    "semicolons, below a title": ("My clips\n" + CLEAN.replace("\t", ";"),),
    "decimals": (CLEAN.replace("0012", "0012.0"),),
    "quoted": (CLEAN.replace("adult", '"adult"'),),
    "stray quotation mark": (CLEAN.replace("er\n", "er\tremark\n").replace("é\n", 'é\t"oh\n'),),
}


@pytest.mark.parametrize("form", SAME)
def test_a_manifest_reads_the_same_however_it_was_saved(read, tmp_path, form):
    assert read(*SAME[form]) == [
        Clip(tmp_path / "One.wav", "adult", "0012", "josé"),
        Clip(tmp_path / "two.wav", "word", "yes", "ann"),
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("word", "=A1", "line 3: the group must be a name, not '=A1'"),
        ("\ntwo.wav\tword\tyes\tann", "\n\ntwo.wav", "line 4: the group must be a name, not ''"),
        ("0012", "1,234", "line 2: expect must be digits, a command or a dash, not '1,234'"),
        ("yes", "", "line 3: expect must be"),
        ("two.wav", "three.wav", "line 3: there is no file 'three.wav'"),
        ("\t", " ", "line 1: needs file, group, expect, speaker, between tabs"),
        (CLEAN, CLEAN.replace("\t", ",").replace("0012", "1,234"), "line 2: has too many cells"),
        (CLEAN, "\n", "line 1: needs file"),
    ],
)
def test_a_slip_is_named_with_its_line(read, old, new, message):
    with pytest.raises(UsageError, match=message):
        read(CLEAN.replace(old, new))
