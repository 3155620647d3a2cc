"""The decks' page: finding, selecting, deleting and updating decks, beside other tabs."""

import json

import pytest
from playwright.sync_api import expect

from pairs_core.decks import identity
from pairs_core.decks.library import MAX_DECKS
from tests.support import making_decks as d
from tests.support import players as p
from tests.support.classes import work


def deck(number, **more):
    items = [[f"en{number}x{n}", f"fr{number}x{n}"] for n in range(8)]
    own = identity.by_contents({"name": f"Week {number}", "items": items})
    return own | {"time": number, "mine": True} | more


def shelf(count):
    return {f"decks:{n}": deck(n) for n in range(1, count + 1)}


def messages(code, *names):
    return [work(code, name, missed=[2]).text for name in names]


def select(page, *names):
    p.button(page, "Select").first.click()
    for name in names:
        d.tile(page, name).click()


@pytest.mark.parametrize("path", ["go-fish.html", "help.html"])
def test_new_deck_opens_the_editor_from_any_page(visit, path):
    page = visit(path + "#new-deck", ready=False)
    expect(page.get_by_role("heading", name="Words, or photos?")).to_be_focused(timeout=30_000)
    assert page.url.endswith("decks.html#new-deck")


def test_a_locked_page_leads_to_no_decks(visit, site):
    page = visit("#new-deck", stored=p.still(lock="on"))
    assert "decks" not in page.url
    page.goto(site.url + "decks.html", wait_until="commit")
    page.wait_for_url(site.url)


@pytest.mark.long
def test_200_decks_are_searched_and_set_up_has_the_latest_few(visit):
    page = visit("decks.html", stored=shelf(MAX_DECKS))
    expect(d.own_decks(page)).to_have_count(MAX_DECKS)
    for wanted, found in (("WEEK 200", ["Week 200"]), ("fr77x3", ["Week 77"])):
        page.get_by_role("searchbox").fill(wanted)
        expect(page.locator("[data-deck]:visible bdi")).to_have_text(found)
    d.do_with(page, "Week 77", "Duplicate")
    expect(page.locator("#shelf-note")).to_contain_text("You have 200 decks")
    d.tile(page, "Week 77").click()
    d.start(page, "Go Fish")
    p.open_set_up(page)
    expect(page.locator("#gallery .own")).to_have_count(5)
    expect(page.locator("#gallery [aria-current] bdi")).to_have_text("Week 77")
    page.click("#to-the-shelf")
    page.wait_for_url("**/decks.html")


def test_several_decks_go_in_one_file_combine_and_are_deleted_and_undone_in_each_tab(visit, site):
    results = {
        "handed-in:deck-1": messages("abcde", "Ana", "Bo"),
        "handed-in:deck-2": messages("abcde", "Cy"),
    }
    page = visit("decks.html", stored=shelf(3) | results)
    select(page, "Week 1", "Week 2")
    file = d.downloaded(page, "Download as a file")
    assert sorted(json.loads(file["buffer"])["records"]) == ["decks:1", "decks:2"]
    p.button(page, "Make one deck").click()
    expect(page.locator("#deck-title")).to_have_text("Week 1 + Week 2")

    other = p.second_tab(page, site.url + "decks.html")
    d.tile(other, "Week 1").click()
    d.open_shelf(page)
    select(page, "Week 1", "Week 2")
    p.button(page, "Delete").click()
    expect(page.locator("#deleted")).to_contain_text("deleted: 2. The results of 3 pupils will go")
    expect(other.locator("#shelf-note")).to_have_text("That deck is no longer in this browser.")
    d.do_with(other, "Week 3", "Delete")
    expect(d.own_decks(page)).to_have_text(["Week 1 + Week 2"])
    p.button(page, "Undo").click()
    expect(d.own_decks(other)).to_have_text(["Week 1", "Week 2", "Week 1 + Week 2"])
    assert len(p.stored(page, "handed-in:deck-1")) == 2


def test_a_newer_version_of_a_deck_made_here_asks_first(visit, site):
    newer = deck(1, revision=2, name="Week one")
    link = d.link_of(visit("decks.html", stored={"decks:1": newer}), "Week one")
    page = visit(link, stored=shelf(2))
    expect(page.get_by_role("alertdialog")).to_contain_text("Update, or keep both?")
    assert p.stored(page, "decks:1")["name"] == "Week 1"
    p.button(page, "Update").click()
    assert (p.stored(page, "decks:1")["name"], p.stored(page, "own-deck:pairs")) == (
        "Week one",
        "1",
    )

    records = {"decks:9": {"version": 1, "value": deck(2, revision=2, name="Week two")}}
    file = json.dumps({"format": "pairs-backup", "version": 1, "records": records})
    d.open_shelf(page)
    page.get_by_label("Open a deck file").set_input_files(d.file("a.json", file.encode()))
    p.button(page, "Keep both").click()
    expect(d.own_decks(page)).to_have_text(["Week two", "Week 2", "Week one"])


def test_results_outlast_a_correction_and_those_with_no_deck_can_be_read(visit):
    code = deck(1)["uid"][:5]
    old = {f"homework:{code}": messages(code, "Ana"), "homework:vvvvv": messages("vvvvv", "Bo")}
    page = visit("decks.html", stored=shelf(1) | old)
    d.do_with(page, "Week 1", "Edit")
    page.fill("#list-text", "new = neuf\nen1x2 = deux")
    d.save(page)
    page.click("#deck-results")
    expect(page.locator("#results-words tbody :is(th, td)")).to_have_text(["en1x2", "deux", "1"])
    d.open_shelf(page)
    p.button(page, "An earlier deck").click()
    expect(page.locator("#results-pupils")).to_contain_text("Bo")
    expect(page.locator("#results-words")).to_contain_text("Pair 3")


def test_an_untouched_game_follows_an_edit_that_was_made_on_the_shelf(visit, site):
    page = visit("#deck=1", stored=shelf(1) | p.STILL)
    d.do_with(page, "Week 1", "Edit")
    page.fill("#list-text", "le chat = the cat\nle chien = the dog\nle cheval = the horse")
    page.get_by_text("The question in Go Fish").click()
    page.get_by_label("Start from").select_option("fr")
    expect(page.locator("#frame-sample")).to_contain_text("As-tu le chat")
    d.save(page)
    p.go(page, site.url)
    assert all(name.startswith(("le ", "the ")) for name in d.cleared(page))
