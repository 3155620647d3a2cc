"""The built-in decks, the gallery, the youngest players, wide screens and paper."""

import re

import pytest
from playwright.sync_api import expect

from pairs_core.decks.builtin import builtin_deck
from pairs_core.pairs import deal
from pairs_core.pairs.decks import DEALING
from tests.support import making_decks as d
from tests.support import players as p
from tests.support.marks import long
from tests.support.players import STILL

FACES_ARE_DRAWN = """[...document.querySelectorAll('[data-card] .face > *')].map((face) => {
  const drawn = [...face.children].map((part) => part.getBoundingClientRect());
  const card = face.getBoundingClientRect();
  return drawn.length > 0
    && drawn.every((box) => box.width > 3 && box.left >= card.left && box.right <= card.right);
})"""


def test_every_deck_plays_from_its_link_with_its_faces_drawn_and_named(visit, site):
    page = visit(stored=STILL)
    for seed, key in enumerate(DEALING.built_in):
        page.evaluate("(link) => location.hash = link", f"pairs=4&seed={seed}&deck={key}")
        p.wait_for(page, f"sessionStorage['pairs:current:pairs']?.includes('{key}')")
        p.wait_for(page, "!('waiting' in grid.dataset)")
        p.clear_grid(page)
        faces = builtin_deck(key).faces(deal(4, seed), seed)
        assert [name.replace("\xa0", " ") for name in d.labels(page)] == [
            faces[card].name for card in deal(4, seed)
        ]
        assert page.evaluate(FACES_ARE_DRAWN) == [True] * 8
        if key == "counting":
            for card in page.locator("[data-card]:has(.dots)").all():
                assert card.get_attribute("aria-label").startswith(
                    f"{card.locator('circle').count()} dot"
                )


def test_a_deck_from_the_gallery_hides_its_faces_and_has_its_own_best(visit):
    page = visit(stored=STILL | {"best:6": 9})
    p.make_a_move(page)
    d.play(page, "Animals")
    expect(p.button(page, "Undo")).to_be_visible()
    p.wait_for(page, "!('waiting' in grid.dataset)")
    fresh = re.sub(r' tabindex="-?\d"|\n', "", page.inner_html("#grid"))
    assert ("picture" in fresh, p.numbers(page)) == (False, ("0", "6", "–"))
    p.miss(page)
    seen = d.labels(page)
    assert p.announced(page)[-1] in [f"{name}. No match." for name in seen]
    p.reload(page)
    assert d.labels(page) == seen
    p.tap(page, 0)
    assert re.sub(r' tabindex="-?\d"|\n', "", page.inner_html("#grid")) == fresh
    p.clear_grid(page, misses=1)
    p.button(page, "Review").click()
    for name in seen:
        expect(page.locator("#story")).to_contain_text(name, ignore_case=True)
    page.keyboard.press("Escape")
    p.button(page, "New game").click()
    assert p.numbers(page)[2] == "8"
    d.play(page, "Playing cards")
    assert p.numbers(page)[2] == "9"


def test_a_link_to_an_unknown_deck_says_so_and_deals_its_positions(visit):
    page = visit("#pairs=8&seed=1&deck=dragons")
    expect(page.locator("#notice")).to_contain_text("not one that this site has")
    assert p.pairs_on(page) == p.pair_positions(deal(8, 1))


def test_no_card_turns_before_its_picture_has_come(visit, site):
    site.faults["pictures"] = "hold"
    page = visit("#pairs=6&seed=1&deck=animals", ready=False)
    page.wait_for_selector("#grid[data-waiting]")
    p.tap(page, 0)
    assert (p.states(page)[0], page.get_attribute("html", "data-state")) == ("down", "loading")
    site.release.set()
    p.wait_until_ready(page)
    assert page.evaluate(FACES_ARE_DRAWN) == [True]


@pytest.mark.long
def test_playing_cards_need_no_pictures_and_every_deck_works_offline(visit, site):
    visit()
    assert [name for name, _ in site.sent if name.startswith(("pictures", "qr"))] == []
    page = visit(service_workers="allow")
    page.wait_for_selector("html[data-offline=ready]", state="attached")
    site.stop()
    p.go(page, site.url + "?offline#deck=vehicles")
    p.tap(page, 0)
    assert page.evaluate(FACES_ARE_DRAWN) == [True]
    d.do_with(page, "Food", "Share")
    expect(page.locator("#deck-code svg")).to_be_visible()


def test_four_colours_is_a_setting_that_keeps_the_game(visit):
    page = visit("#pairs=12&seed=1")
    p.clear_grid(page)
    p.replay(page)
    for pair in p.pairs_on(page)[:-1]:
        p.tap(page, *pair)
    p.from_menu(page, "Settings")
    page.get_by_role("radio", name="Four colours").check()
    p.reload(page)
    colours = (
        "new Set([...grid.querySelectorAll('.face svg')].map((e) => getComputedStyle(e).color))"
    )
    assert (page.evaluate(colours + ".size"), p.numbers(page)[1]) == (4, "1")


def test_the_daily_deal_takes_the_deck_if_it_can(visit):
    page = visit("#deck=sums")
    for then in ("New game", "Set-up"):
        p.from_menu(page, "Daily deal")
        p.button(page, "Short").click()
        places = p.pairs_on(page)
        p.button(page, then).click()
        if then == "New game":
            expect(page.locator("#status")).to_have_text("Deck: Sums.")
    d.play(page, "Animals")
    expect(page.locator("#status")).to_contain_text("Daily deal")
    p.wait_for(page, "!('waiting' in grid.dataset)")
    p.tap(page, 0)
    assert (p.pairs_on(page), page.locator("#grid .picture").count()) == (places, 1)


def test_two_pairs_with_a_first_look(visit):
    page = visit(held_clock=True)
    p.open_set_up(page)
    page.get_by_role("radio", name="2", exact=True).check()
    p.choose_rule(page, "On")
    p.deal(page)
    expect(page.locator("[data-card=up]")).to_have_count(4)
    assert p.announced(page)[-1].startswith("Row 1: " + d.labels(page)[0])
    page.clock.run_for(3000)
    assert p.states(page) == ["down"] * 4
    p.clear_grid(page)
    p.button(page, "Play again").click()
    assert (p.states(page), p.numbers(page)) == (["up"] * 4, ("0", "2", "–"))


@pytest.mark.parametrize(
    ("deck", "cards", "sheets"), [("Animals", 48, 3), long("Playing cards", 52, 3)]
)
def test_a_deck_prints_on_a4_and_on_letter(visit, deck, cards, sheets):
    page = visit("decks.html", script="window.print = () => window.printed = true")
    d.do_with(page, deck, "Print")
    d.print_out(page)
    p.wait_for(page, "window.printed")
    assert page.locator("#paper .face > svg").count() == cards
    for size in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=size))) == sheets
