"""The examples in the manual run, and its links lead somewhere."""

import doctest
import re

import pytest

from tools.project import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])


def test_the_api_examples_run():
    source = (ROOT / "docs" / "api.md").read_text("utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(source, {}, "api.md", "api.md", 0)
    results = doctest.DocTestRunner().run(examples)
    assert results.attempted > 20
    assert results.failed == 0


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_to_files_and_headings(page):
    links = re.findall(r"\]\((?!https:)([^)]+)", page.read_text("utf-8"))
    assert [link for link in links if not leads_somewhere(page, link)] == []
