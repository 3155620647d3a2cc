"""The folder of decks that a host builds into the site."""

import json

import pytest
from playwright.sync_api import expect

from pairs_core.decks.own import files_of
from tests.support import making_decks as d
from tests.support import players as p
from tests.support.commands import assert_fails_in_one_line, build_py
from tests.support.files import GOLDEN
from tools.build import release, site_decks
from tools.pages_server import PagesServer
from tools.project import ToolError

TALKING = (GOLDEN / "backup-v8.json").read_text("utf-8")  # one deck, with a photo and a recording


def without_photos(text):
    return json.dumps(json.loads(text) | {"photos": {}})


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("Animals.txt", d.FRENCH, "already uses the name animals"),
        ("own.csv", "a,b\nc,d", "already uses the name own"),
        ("été.txt", d.FRENCH, "its name goes in a link"),
        ("a.docx", "", "not a deck file"),
        ("a.txt", d.FRENCH + "\nhorse =", "line 7: .*horse.* has no partner"),
        ("a.txt", "cat = chat", "2 to 300 pairs, and it has 1"),
        ("a.csv", "été,summer\nb,c".encode("cp1252"), "not UTF-8"),
        ("a.txt", d.FRENCH.encode("utf-16"), "not UTF-8.*Notepad"),
        ("a.txt", "a = b\nc = d".encode("utf-16-le"), "not plain text"),
        ("a.json", "{", "not valid JSON"),
        ("a.json", "[]", "not a backup from this site"),
        ("a.json", (GOLDEN / "backup-v1.json").read_bytes(), "one deck, and it has 0"),
        ("a.pairs.json", without_photos(TALKING), "missing or damaged"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_stops_the_build_with_its_cause(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    with pytest.raises(ToolError, match=f"{name}: .*{cause}"):
        site_decks.read(tmp_path)


def test_two_files_of_one_name_and_a_missing_folder_get_one_line(tmp_path):
    for name in ("week.txt", "Week.tsv"):
        (tmp_path / name).write_text("a\tb\nc\td")
    assert_fails_in_one_line(build_py("--decks", str(tmp_path)), "another file has the name week")
    assert_fails_in_one_line(build_py("--decks", str(tmp_path / "no")), "not a folder")


def test_lists_and_deck_files_are_read(tmp_path):
    (tmp_path / "Week 1.csv").write_text('\ufeffEnglish,French\r\n"yes, please",oui\r\nno,non\r\n')
    (tmp_path / "us.pairs.json").write_text(TALKING)
    (tmp_path / ".gitkeep").touch()
    found = site_decks.read(tmp_path)
    week = found.decks["week 1"]
    assert (week["name"], week["items"]) == ("Week 1", [["yes, please", "oui"], ["no", "non"]])
    assert sorted(found.media) == files_of(found.decks["us"]) != []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "\ufeffété;summer\r\noui, merci;yes\r\n;\r\n"),
        ("a.csv", 'sep=,\r\nété,summer\r\n"oui, merci",yes\r\n'),
        ("a.txt", "\ufeffété\tsummer\r\noui, merci\tyes\r\n"),
    ],
)
def test_a_list_is_read_as_excel_or_notepad_saves_it(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    items = site_decks.read(tmp_path).decks["a"]["items"]
    assert items == [["été", "summer"], ["oui, merci", "yes"]]


@pytest.mark.long
def test_a_sites_decks_have_short_links_and_work_offline_with_their_photos(visit, tmp_path):
    (tmp_path / "week-1.txt").write_text(d.FRENCH)
    (tmp_path / "us.json").write_text(TALKING)
    with PagesServer(release.build(languages=[], decks=site_decks.read(tmp_path))) as school:
        page = visit("#deck=week-1", server=school, stored=p.STILL, service_workers="allow")
        assert "poisson" in d.cleared(page)
        page.wait_for_selector("html[data-offline=ready]", state="attached")
    d.do_with(page, "Chez nous", "Share")
    link = page.input_value("#link-text")
    assert link == school.url + "#deck=us&pairs=2&sides=all-sound"
    p.go(page, link)
    d.cleared(page)
    expect(page.locator("#grid img")).to_have_count(1)
    d.do_with(page, "Chez nous", "Duplicate")
    expect(page.locator("#own-decks bdi")).to_have_text(["Chez nous (2)", "Chez nous", "week-1"])
    p.wait_for(page, f"{d.FILES_KEPT}.then((count) => count === 2)")
