"""Go Fish's set-up sheet: presets, corrections and decks."""

import pytest
from playwright.sync_api import expect

from tests.support import making_decks as d
from tests.support import players as p
from tests.support.links import carrying

PAGE = "go-fish.html"
CHOSEN_DECK = "#gallery [aria-current] bdi"
SMALL_PHONE = {"width": 320, "height": 568}
THREE = {"name": "Three", "time": 1, "items": [["a"], ["b"], ["c"]]}
FITS = """(sheet) => sheet.scrollWidth <= sheet.clientWidth &&
  [...sheet.querySelectorAll('#presets .face')].every((face) => {
    const [inner, outer] = [face, face.closest('button')].map((e) => e.getBoundingClientRect());
    return inner.left >= outer.left && inner.right <= outer.right;
  })"""


def marked(page):
    return page.locator("#presets [aria-pressed=true] > :nth-child(2)").all_text_contents()


def test_presets_lead_and_a_correction_is_seen_and_undone(visit):
    page = visit(PAGE, stored=p.STILL, viewport=SMALL_PHONE)
    p.open_set_up(page)
    expect(page.locator("#presets .picture")).to_have_count(6)
    assert page.locator("#set-up").evaluate(FITS)
    assert (marked(page), page.is_visible("#option-list")) == (["Two of a kind"], False)
    p.button(page, "Little ones").click()
    expect(page.locator(CHOSEN_DECK)).to_have_text("Animals")
    p.deal(page)
    game = p.stored(page, "current:gofish")
    chosen = {"deck": "animals", "open_hands": True, "ranks": 7, "hand_size": 5}
    assert game["options"] == chosen | {"give_all": False}

    p.seat(page, "Guest", "Easy", "Easy")
    assert marked(page) == ["Little ones"]
    p.choose_rule(page, "Seven")
    assert marked(page) == []
    page.locator("#set-up").get_by_role("button", name="Hard computer").click()
    expect(page.locator("#corrected")).to_contain_text("five players get five cards")
    expect(page.locator("#corrected")).to_be_in_viewport()
    seven = page.get_by_role("radio", name="Seven")
    expect(seven).to_be_hidden()
    page.locator("#seated .close").last.click()
    assert (seven.is_checked(), page.text_content("#corrected")) == (True, "")
    p.deal(page)
    p.reload(page)
    p.open_set_up(page)
    expect(page.locator("#way-now")).to_have_text("Your own rules")
    assert page.locator("#set-up").evaluate(FITS)


@pytest.mark.long
def test_a_deck_of_photos_plays_the_short_game_and_a_small_one_is_refused(visit, site):
    page = visit(PAGE, stored=p.STILL | {"deck:1": THREE})
    p.open_set_up(page)
    small = page.locator("[data-do=choose-deck]", has_text="Three")
    expect(small).to_be_disabled()
    small.click(force=True)
    expect(page.locator("#gallery-note")).to_contain_text("at least seven")
    assert d.link_of(page, "Three").startswith("#deck=own")  # to Pairs, where it plays

    d.add_photos(page, [d.photo(page, n) for n in range(7)])
    d.save(page)
    d.start(page, "Go Fish")
    game = p.stored(page, "current:gofish")
    assert (len(game["cards"]), len(game["own_deck"]["items"])) == (28, 7)

    p.open_set_up(page)
    expect(page.locator("#gallery [aria-current]")).to_contain_text("My deckShort game only")
    expect(page.locator("#gallery [aria-current] img")).to_have_count(3)
    d.do_with(p.second_tab(page, site.url + "decks.html"), "My deck", "Delete")
    expect(page.locator(CHOSEN_DECK)).to_have_text("Playing cards")


def test_a_link_brings_its_deck_or_says_that_it_cannot(visit, site):
    deck = carrying({"name": "Eight", "items": [[letter] for letter in "abcdefgh"]})
    page = visit(f"{PAGE}#deck=own&{deck}", stored=p.STILL)
    assert p.stored(page, "current:gofish")["own_deck"]["name"] == "Eight"
    expect(page.locator("#notice")).to_be_hidden()
    for link in ("seed=3&deck=unheard-of", "deck=own&" + carrying(THREE)):
        page.goto("about:blank")
        p.go(page, f"{site.url}{PAGE}#{link}")
        expect(page.locator("#notice")).to_contain_text("so this game has playing cards")
        assert "deck" not in p.stored(page, "current:gofish")["options"]
