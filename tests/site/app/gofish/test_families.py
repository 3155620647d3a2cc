"""Authors and Happy Families on the table."""

import re

import pytest
from playwright.sync_api import expect

from pairs_core.gofish import GoFish, shuffled_deck
from tests.support import making_decks as d
from tests.support import players as p
from tests.support.marks import long

SMALL = {"width": 320, "height": 568}


def link(ranks=7, seats="person-normal-hard", deck="families", seed=2):
    rules = f"stock=no&asks=card&turn=asked&ranks={ranks}"
    return f"go-fish.html#seats={seats}&{rules}&deck={deck}&seed={seed}"


def dealt(ranks=7, seed=2):
    return GoFish(shuffled_deck(seed, ranks), 3, set_size=4, stock=False, asks="card")


def offered(page):
    return page.locator("[data-rank]").evaluate_all("(all) => all.map((b) => b.dataset.rank)")


def fits(page):
    boxes = page.locator("#hand button:visible").evaluate_all(
        "(all) => all.map((button) => button.getBoundingClientRect())"
    )
    assert all(b["width"] >= 44 <= b["height"] and b["left"] >= 0 for b in boxes)
    assert all(b["right"] <= 320 and b["bottom"] <= 568 for b in boxes)
    assert page.evaluate("document.documentElement.scrollHeight") == 568


@pytest.mark.parametrize("way", [long("Happy Families"), long("Authors")])
def test_the_preset_seats_a_computer_and_the_game_is_played_to_its_end(visit, way):
    page = visit("go-fish.html", stored=p.STILL)
    p.open_set_up(page)
    p.button(page, way).click()
    expect(page.locator("#seated li")).to_have_count(3)
    expect(page.locator("#corrected")).to_be_empty()
    p.deal(page)
    expect(page.locator("#pond")).to_have_attribute("aria-label", re.compile("Finished: "))
    p.play_go_fish(page, taps=6)
    p.settle(page)
    labels = "(all) => all.map((e) => e.ariaLabel)"
    before = page.locator("[data-family], [data-rank]:not([data-by-family] *)").evaluate_all(labels)
    p.reload(page)
    p.settle(page)
    assert page.locator("[data-family], [data-rank]").evaluate_all(labels) == before
    p.follow_hints(page)
    expect(page.locator("#standings li")).to_have_count(3)


def test_seven_families_fit_a_small_phone_and_a_miss_passes_the_turn(visit):
    seed = next(s for s in range(99) if len({c[0] for c in dealt(7, s).hands[0]}) == 7)
    game, page = dealt(7, seed), visit(link(seed=seed), stored=p.STILL, viewport=SMALL)
    p.settle(page)
    for part in ("svg", "small"):  # one picture and one name for each card held
        expect(page.locator(f"#hand .face {part}:visible")).to_have_count(len(game.hands[0]))
    fits(page)
    card = next(card for _, card in game.legal_asks() if card not in game.hands[1])
    page.click(f"[data-family='{card[0]}']")
    assert offered(page) == [c for seat, c in game.legal_asks() if seat == 1 and c[0] == card[0]]
    fits(page)
    place = page.locator(f"[data-rank='{card}']")
    name = place.get_attribute("aria-label").removesuffix(", missing")
    picture = place.locator(".picture").inner_html()
    place.click()
    page.click("[data-target='1']")
    assert page.locator("#ask .picture").inner_html() == picture
    expect(page.locator("#remark")).to_have_text("No. My turn!")
    assert f"You asked Otter for the {name}." in " ".join(p.announced(page))
    expect(page.locator("[data-target='1']")).to_have_attribute("aria-current", "true")


def test_with_13_families_one_is_opened_and_then_its_card_chosen_by_keyboard(visit):
    game, page = dealt(13), visit(link(13, deck="cards"), stored=p.STILL, viewport=SMALL)
    p.settle(page)
    fits(page)
    last = game.hands[0][-1][0]
    page.locator("[data-family]").first.focus()
    for _ in range(page.locator("[data-family]").count() - 1):
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    assert offered(page) == [c for seat, c in game.legal_asks() if seat == 1 and c[0] == last]
    page.keyboard.press("Escape")
    expect(page.locator(f"[data-family='{last}'][aria-expanded=false]")).to_be_focused()
    for _ in range(2):
        page.keyboard.press("Enter")
    expect(page.locator("[data-target]:focus")).to_have_count(1)
    p.button(page, "Hint").click()
    expect(page.locator("[data-rank][data-hinted]")).to_be_visible()


@pytest.mark.long
def test_a_hand_with_a_card_of_every_family_fits_a_small_phone(visit):
    seed = next(s for s in range(999) if len({c[0] for c in dealt(13, s).hands[0]}) == 13)
    page = visit(link(13, seed=seed), stored=p.STILL, viewport=SMALL)
    p.settle(page)
    expect(page.locator("[data-family]")).to_have_count(13)
    fits(page)


@pytest.mark.parametrize("ranks", [7, long(13)])
def test_no_hand_is_in_the_page_while_the_device_is_handed_over(visit, ranks):
    page, handed = visit(link(ranks, "person-person-person"), stored=p.STILL), []

    def check():
        if page.locator("#hand-over").is_visible():
            handed.append(page.locator("#hand .face").count())

    p.play_go_fish(page, check, taps=40)
    assert len(handed) > 2
    assert not any(handed)


def test_printed_cards_show_their_relatives(visit):
    page = visit(link(), script="print = () => {}", viewport={"width": 1366, "height": 768})
    d.do_with(page, "Families", "Print")
    d.print_out(page)
    page.emulate_media(media="print")
    expect(page.locator("#paper .relatives:visible")).to_have_count(52)
    assert len(set(page.locator("#paper small").all_text_contents())) == 52


def test_open_hands_show_the_very_cards(visit):
    page = visit("go-fish.html#seats=person-person&asks=card&hands=open&deck=families&seed=2")
    p.settle(page)
    shown = page.locator("[data-open] .fan small").all_text_contents()
    assert len(set(shown)) == 7
    assert all(name in page.get_attribute("[data-open]", "aria-label") for name in shown)
