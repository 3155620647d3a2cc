"""A draft is never lost: to a reload, a closed tab, the clearing of old files, or another tab."""

import pytest
from playwright.sync_api import expect

from tests.support import making_decks as d
from tests.support import players as p
from tests.support.players import STILL

IN_THE_STORE = """(work) => new Promise((done) => {
  indexedDB.open('pairs:photos').onsuccess = ({target: {result}}) => {
    const store = result.transaction('photos', 'readwrite').objectStore('photos');
    const keys = store.getAllKeys();
    keys.onsuccess = () => work === 'lose one' && store.delete(keys.result[0]);
    store.transaction.oncomplete = () => (result.close(), done(keys.result.length));
  };
})"""
# Erase misses a draft that another tab stores at the same moment. This makes that certain.
MISS_THE_DRAFT = """() => {
  const {removeItem} = Storage.prototype;
  Storage.prototype.removeItem = function (key) {
    if (!key.includes('draft')) removeItem.call(this, key);
  };
}"""


def test_what_was_typed_outlasts_an_instant_reload_and_a_closed_tab(visit, site):
    page = visit("decks.html#new-deck", held_clock=True)  # so that no pause in typing ever comes
    page.get_by_role("textbox", name="List of words").fill("cat = chat")
    page.reload()
    expect(page.get_by_role("textbox", name="List of words")).to_have_value("cat = chat")
    other = p.second_tab(page, site.url + "decks.html#new-deck")
    expect(
        other.get_by_role("textbox", name="List of words")
    ).to_be_empty()  # the first has it open
    other.keyboard.press("Escape")
    expect(other.locator("#editor")).to_be_hidden()
    expect(p.button(other, "Carry on with your draft")).to_have_count(0)
    page.get_by_role("textbox", name="Name of the deck").fill("Pets")
    page.close(run_before_unload=True)
    p.wait_for(other, "Object.values(localStorage).join().includes('Pets')")
    p.wait_for(other, "navigator.locks.query().then(({held}) => !held.length)")
    other.clock.run_for(1000)
    p.button(other, "Carry on with your draft").click()
    expect(other.get_by_role("textbox", name="Name of the deck")).to_have_value("Pets")
    p.button(other, "Discard changes").click()
    other.keyboard.press("Escape")
    expect(p.button(other, "Carry on with your draft")).to_have_count(0)


@pytest.mark.long
def test_clearing_old_files_spares_a_draft_and_saving_checks_them(visit):
    page = visit("decks.html", stored=STILL)
    d.add_photos(page, [d.photo(page, n) for n in range(4)])
    p.button(page, "All cards").click()
    p.button(page, "Remove row 4").click()
    page.add_init_script("{ const later = Date.now() + 2 * 86_400_000; Date.now = () => later }")
    p.reload(page)
    p.wait_for(page, f"({IN_THE_STORE})().then((count) => count === 3)")
    page.evaluate(IN_THE_STORE, "lose one")
    d.save(page)
    expect(page.locator("#editor-note")).to_contain_text("no longer in this browser: 1.")
    d.save(page)
    d.start(page)
    d.cleared(page)
    expect(page.locator("#grid img")).to_have_count(4)


@pytest.mark.long
def test_two_tabs_that_edit_one_deck_both_keep_their_changes(visit, site):
    page = visit("decks.html", stored=STILL)
    d.type_words(page, "a = 1\nb = 2")
    d.save(page)
    other = p.second_tab(page, site.url + "decks.html")
    for tab in (page, other):
        d.do_with(tab, "French", "Edit")
    more = "".join(f"\nword {n} = mot {n}" for n in range(20))
    for tab, text in ((page, "a = 1\nb = 2" + more), (other, "a = 1\nb = two")):
        tab.get_by_role("textbox", name="List of words").fill(text)
    for tab in (page, other):
        d.save(tab)
    expect(other.locator("#deck-note")).to_contain_text("both sets of changes")
    [key] = other.evaluate("Object.keys(localStorage).filter((key) => /decks:\\d|draft/.test(key))")
    items = p.stored(other, key.removeprefix("pairs:"))["items"]
    assert (items[:3], len(items)) == ([["a", "1"], ["b", "two"], ["word 0", "mot 0"]], 22)


@pytest.mark.long
def test_an_erase_in_another_tab_takes_the_open_draft_too(visit, site):
    page = visit("decks.html#new-deck")
    other = p.second_tab(page, site.url)
    p.from_menu(other, "Back up")
    p.button(other, "Erase everything").click()
    other.evaluate(MISS_THE_DRAFT)
    page.get_by_role("textbox", name="List of words").fill("secret")
    p.wait_for(page, "Object.values(localStorage).join().includes('secret')")
    page.keyboard.type("s")
    p.button(other, "Yes, erase").click()
    expect(page.locator("#editor")).to_be_hidden()
    p.go(page, site.url + "decks.html?again#new-deck")
    expect(page.get_by_role("textbox", name="List of words")).to_be_empty()


def test_an_unfinished_line_stays_and_removing_a_row_and_discarding_can_be_undone(visit):
    page = visit("decks.html#new-deck")
    editor = page.locator("#editor")
    page.fill("#list-text", "a = 1\nb = 2\nd =\nc = 3")
    p.button(page, "Remove row 2").click()
    expect(page.locator("#list-text")).to_have_value("d =")
    expect(page.locator("#list-notes")).to_contain_text("not on any card yet")
    p.button(editor, "Undo").click()
    expect(page.locator("#rows .words")).to_have_text(list("a1b2c3"))
    p.reload(page)
    p.button(page, "Discard changes").click()
    expect(page.locator("[data-row]")).to_have_count(0)
    p.button(editor, "Undo").click()
    expect(p.button(editor, "Undo")).to_be_hidden()
    p.reload(page)
    expect(page.locator("#rows .words")).to_have_text(list("a1b2c3"))


@pytest.mark.long
def test_without_locks_another_tab_still_cannot_discard_the_draft_that_is_open_here(visit, site):
    page = visit("decks.html#new-deck", script="delete Navigator.prototype.locks")
    page.fill("#list-text", "a = 1")
    expect(page.locator("[data-row]")).to_have_count(1)
    p.button(p.second_tab(page, site.url + "decks.html#new-deck"), "Discard changes").click()
    p.wait_for(page, "Object.values(localStorage).join().includes('a = 1')")


@pytest.mark.long
def test_a_deck_with_a_draft_is_marked_and_a_row_that_two_tabs_changed_is_named(visit, site):
    page = visit("decks.html", stored=STILL)
    d.type_words(page, "a = 1\nb = 2")
    d.save(page)
    expect(page.get_by_text("Unsaved changes")).to_be_hidden()
    other = p.second_tab(page, site.url + "decks.html")
    for tab in (page, other):
        d.do_with(tab, "French", "Edit")
    for tab, word in ((page, "two"), (other, "deux")):
        tab.fill("#list-text", f"a = 1\nb = {word}")
    d.save(page)
    other.keyboard.press("Escape")
    expect(other.get_by_text("Unsaved changes")).to_be_visible()
    d.do_with(other, "French", "Edit")
    d.save(other)
    expect(other.locator("#deck-note")).to_contain_text("These now have two rows each: b.")
