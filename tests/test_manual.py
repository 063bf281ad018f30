import re
import runpy

import pytest

from tests.support.shared import ROOT
from voicemind import __all__ as public_names
from voicemind.settings import Setting

PAGES = sorted([ROOT / "README.md", *ROOT.glob("docs/**/*.md")])


def read(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "script"), [("commands.md", "make_manual.py"), ("architecture.md", "make_diagram.py")]
)
def test_a_generated_page_is_up_to_date(name, script):
    page = runpy.run_path(str(ROOT / "scripts" / script))["page"]
    assert read(name) == page(), f"run scripts/{script}"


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
