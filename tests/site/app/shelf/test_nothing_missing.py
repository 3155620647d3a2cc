"""Whatever is missing from a deck, or may go missing, is told of."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import making_decks as d
from tests.support import players as p

LOSE_A_PHOTO = """new Promise((done) => indexedDB.open('pairs:photos').onsuccess = ({target}) => {
  const store = target.result.transaction('photos', 'readwrite').objectStore('photos');
  store.openCursor().onsuccess = (event) => event.target.result.delete();
  store.transaction.oncomplete = () => done(target.result.close());
})"""
FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size; n++) {
    try { localStorage['other' + n] = 'x'.repeat(size) } catch { size >>= 1 }
  }
}"""
ONE, TWO = "1 photo or recording is missing.", "2 photos or recordings are missing."


def test_missing_photos_are_counted_at_both_ends_and_on_the_shelf(visit, site):
    page = visit("decks.html")
    d.add_photos(page, [d.photo(page, n) for n in range(3)])
    d.save(page)
    page.evaluate(LOSE_A_PHOTO)
    p.reload(page)
    d.do_with(page, "My deck", "Share")
    expect(page.locator("#own-decks li")).to_contain_text(ONE)
    deck = json.loads(d.downloaded(page, "Download as a file")["buffer"])
    expect(page.locator("#sharing-note")).to_contain_text(ONE)
    p.go(page, site.url)
    p.from_menu(page, "Back up")
    d.downloaded(page, "Download a backup")
    expect(page.locator("#data-note")).to_contain_text(ONE)

    deck["photos"][min(deck["photos"])] = "AAAA"
    friend, damaged = visit("decks.html"), d.file("a.json", json.dumps(deck).encode())
    friend.get_by_label("Open a deck file").set_input_files(damaged)
    expect(friend.locator("#deck-note")).to_have_text(TWO)
    expect(friend.locator("#own-decks li")).to_contain_text(TWO)
    other = visit()
    p.from_menu(other, "Back up")
    other.get_by_label("Restore from a file").set_input_files(damaged)
    expect(other.locator("#data-note")).to_contain_text(TWO)


def test_with_storage_full_deleting_makes_room_and_can_be_undone(visit):
    page, words = visit("decks.html"), "\n".join(f"a long word {n}" for n in range(200))
    d.type_words(page, words, "Old")
    d.save(page)
    page.evaluate(FILL_STORAGE)
    for _ in range(2):
        d.do_with(page, "Old", "Delete")
        expect(page.locator("#own-decks li")).to_have_count(0)
        page.click("#undelete-deck")
        expect(page.locator("#own-decks li")).to_contain_text("200 pairs")
    d.do_with(page, "Old", "Delete")
    d.type_words(page, name="New")
    d.save(page)
    p.reload(page)
    expect(page.locator("#own-decks li")).to_contain_text("New")


@pytest.mark.parametrize("promises", [False, True])
def test_a_file_is_offered_once_if_the_browser_will_not_promise(visit, promises):
    page = visit(
        "decks.html", script=f"navigator.storage.persist = async () => {json.dumps(promises)}"
    )
    d.type_words(page)
    d.save(page)
    expect(page.locator("#not-promised")).to_be_visible(visible=not promises)
    if not promises:
        assert d.downloaded(page, "Download as a file")["name"] == "French.pairs.json"
    d.type_words(page, "a\nb\nc\nd\ne", "Five")
    d.save(page)
    expect(page.locator("#not-promised")).to_be_hidden()


def test_an_absurd_length_is_a_broken_link(visit):
    page = visit("#deck=own&list=99999999999.1.AAAA")
    expect(page.locator("#notice")).to_contain_text("cut short or changed")


def test_each_of_two_files_chosen_together_is_told_of(visit):
    page = visit(stored={"best:6": 9})
    p.from_menu(page, "Back up")
    backup = d.downloaded(page, "Download a backup")["buffer"].decode()
    page.get_by_label("Restore from a file").evaluate(
        """(field, texts) => texts.forEach((text, n) => {
          const chosen = new DataTransfer();
          chosen.items.add(new File([text], `${n}.json`));
          field.files = chosen.files;
          field.dispatchEvent(new Event('change', {bubbles: true}));
        })""",
        ["oops", backup],
    )
    expect(page.locator("#data-note")).to_contain_text("0.json: That file was not restored")
    expect(page.locator("#data-note")).to_contain_text("1.json: Your backup has been restored.")
