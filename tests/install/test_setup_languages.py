"""The setup program's words. scripts/check_installer.py runs the program itself."""

import re
from importlib import import_module

import pytest

from tests.support.installed import program
from tests.support.languages import CODES
from tests.support.shared import ROOT


@pytest.fixture(autouse=True)
def scripts(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")


def test_each_language_has_every_line_and_the_captions_of_nsis():
    program("makensis")
    packing = import_module("windows_download.packing")
    script = packing.language_script(packing.own_words_of_nsis())
    assert len(set(re.findall(r'LoadLanguageFile "(.+)"', script))) == len(CODES)
    for name in (*packing.SETUP_WORDS, "TERMINAL_LINK"):
        assert len(set(re.findall(rf'LangString {name} \d+ "(.+)"', script))) == len(CODES)
    links = re.findall(r'LangString TERMINAL_LINK \d+ "(.+)"', script)
    assert re.findall(r'Delete "(.+)"', script) == links


def test_a_wheel_that_only_names_the_apache_licence_is_given_its_text(monkeypatch, tmp_path):
    licences = import_module("windows_download.licences")
    monkeypatch.setattr(licences, "_others", list)
    stand_in = {"LICENSE.txt": ROOT / "LICENSE"}  # The real one is Debian's.
    monkeypatch.setitem(licences._NAMED, "Apache Software License", stand_in)
    (notes := tmp_path / "site/tune-1.0.dist-info").mkdir(parents=True)
    classifier = "Classifier: License :: OSI Approved :: Apache Software License"
    (notes / "METADATA").write_text(f"Name: tune\nVersion: 1.0\n{classifier}\n")
    licences.gather(tmp_path / "out", [], tmp_path / "site")
    assert (tmp_path / "out/tune/LICENSE.txt").read_bytes() == (ROOT / "LICENSE").read_bytes()
