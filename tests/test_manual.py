import re
import runpy

import pytest

from tests.support.shared import ROOT
from voicemind import __all__ as public_names
from voicemind.settings import Setting

PAGES = sorted([ROOT / "README.md", *ROOT.glob("docs/**/*.md")])


def read(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_command_page_is_up_to_date():
    page = runpy.run_path(str(ROOT / "scripts/make_manual.py"))["page"]
    assert read("commands.md") == page(), "run scripts/make_manual.py"


def test_every_setting_and_public_name_is_in_the_manual():
    assert [each for each in Setting if f"`{each.key}`" not in read("settings.md")] == []
    assert [name for name in public_names if f"`{name}" not in read("programs.md")] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_python_example_runs():
    [example] = re.findall(r"```python\n(.*?)```", read("programs.md"), re.S)
    assert "assert" in example
    exec(example, {})
