"""Both games are set up in the same way."""

import pytest
from playwright.sync_api import expect

from tests.support import making_decks as d
from tests.support import players as p
from tests.support.players import GAME_PAGES, STILL

LINK = "go-fish.html#seats=person-normal-person&ranks=7&cards=5&hands=open&deck=animals&seed=9"


def test_both_games_have_the_same_buttons_and_the_same_order(visit):
    places = []
    for path in GAME_PAGES:
        page = visit(path)
        places.append([p.button(page, name).bounding_box() for name in ("New game", "Set-up")])
        page.click("#set-up-button")
        expect(page.locator("#to-the-shelf")).to_be_in_viewport()
        headings = page.locator("#set-up summary h3")
        expect(headings).to_have_text(["Way to play", "Players", "Deck", "More"])
        assert page.locator("#set-up").evaluate("(e) => e.scrollHeight <= e.clientHeight")
        for number, part in ((1, "#seated"), (2, "#gallery"), (3, "#option-list"), (0, "#presets")):
            headings.nth(number).click()
            expect(page.locator(part)).to_be_in_viewport()
            expect(page.locator("#folds > [open]")).to_have_count(1)
        assert page.locator("[data-do=languages]").count() == 1
    assert [[box["x"], box["y"], box["width"]] for box in places[0]] == [
        [box["x"], box["y"], box["width"]] for box in places[1]
    ]


@pytest.mark.long
def test_the_narrowest_phone_has_the_same_buttons_and_every_part_above_deal(visit):
    places = []
    for path in GAME_PAGES:
        page = visit(path, viewport={"width": 320, "height": 568})
        boxes = [page.locator(f"[data-do={name}]").bounding_box() for name in ("new", "set-up")]
        places.append([[box["x"], box["y"], box["width"]] for box in boxes])
        page.click("#set-up-button")
        expect(page.locator("#set-up")).to_be_visible()
        deck, deal = (
            page.locator(part).bounding_box() for part in ("#deck-fold", "[data-do=deal]")
        )
        assert deck["y"] + deck["height"] <= deal["y"]
    assert places[0] == places[1]


def test_go_fish_offers_only_the_rules_that_apply_and_that_no_tile_chooses(visit):
    page = visit("go-fish.html")
    p.open_set_up(page)
    offered = "(all) => all.map((rule) => rule.querySelector('input').name).join(' ')"
    for way, rules in [
        ("Two of a kind", "ranks hand_size refill ends"),
        ("Happy Families", "ranks turn_to"),
        ("Classic books", "ranks hand_size give_all refill ends asks"),
    ]:
        p.choose_way(page, way)
        assert page.locator("#option-list fieldset:not([hidden])").evaluate_all(offered) == rules


def test_go_fish_has_no_setting_that_only_pairs_uses(visit):
    page = visit("go-fish.html")
    p.from_menu(page, "Settings")
    assert page.locator("[name=speed]").count()
    assert page.locator("[name=pause], [name=wide]").count() == 0


def test_play_again_keeps_a_links_seats_deck_and_rules(visit):
    page = visit(LINK, stored=STILL)
    p.play_go_fish(page)
    before = p.stored(page, "current:gofish")
    p.button(page, "Play again").click()
    after = p.stored(page, "current:gofish")
    for part in ("seats", "options"):
        assert after[part] == before[part]
    assert (after["origin"], after["seed"] == before["seed"]) == ("ordinary", False)


def test_a_preset_keeps_a_deck_that_was_chosen(visit):
    for path, other in zip(GAME_PAGES, ("Face up", "Classic books")):
        page = visit(path, stored=STILL)
        chosen = page.locator("#gallery [aria-current] bdi")
        p.open_set_up(page)
        p.button(page, "Little ones").click()
        expect(chosen).to_have_text("Animals")
        d.choose(page, "Food")
        for preset in (other, "Little ones"):
            p.button(page, preset).click()
            expect(chosen).to_have_text("Food")
