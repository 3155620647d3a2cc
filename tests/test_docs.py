"""The examples in the manual run, and its links lead somewhere."""

import doctest
import re

import pytest

from tools.project import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_api_examples_run():
    source = (ROOT / "docs" / "api.md").read_text("utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(source, {}, "api.md", "api.md", 0)
    results = doctest.DocTestRunner().run(examples)
    assert results.attempted > 20
    assert results.failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
