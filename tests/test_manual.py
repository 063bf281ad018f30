import re
import runpy

import pytest

from tests.support.shared import ROOT
from voicemind import __all__ as public_names
from voicemind.settings import Setting

PAGES = sorted([ROOT / "README.md", *ROOT.glob("docs/**/*.md")])


def read(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def part(readers):
    """The pages that the README lists for them."""
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    section = readme.split(f"## The manual for {readers}\n")[1].split("\n## ")[0]
    return re.findall(r"\]\(docs/([^)]+)\)", section)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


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


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_to_headings_find_them(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", page.read_text(encoding="utf-8"))
    lost = [name for path, name in links if name not in anchors(page.parent / (path or page.name))]
    assert lost == []


def test_each_page_is_in_one_of_the_two_parts():
    listed = sorted(part("players") + part("contributors"))
    assert listed == sorted(
        page.relative_to(ROOT / "docs").as_posix() for page in PAGES if page.parent != ROOT
    )


def test_the_part_for_players_has_no_tables():
    assert [name for name in part("players") if re.search(r"^\|", read(name), re.M)] == []


def test_the_python_example_runs():
    [example] = re.findall(r"```python\n(.*?)```", read("programs.md"), re.S)
    assert "assert" in example
    exec(example, {})
