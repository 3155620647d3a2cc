"""Help is short, shows each game in cards, and keeps its links."""

import re

from playwright.sync_api import expect

from pairs_core.gofish.options import OPTIONS
from tests.support import players as p

RELEASED_ANCHORS = ["par", "pairs", "decks", "go-fish", "differences", "questions"]
# For each of Go Fish's options, words of the line that describes it.
HOUSE_RULES = {
    "ranks": "Thirteen ranks or seven",
    "hand_size": "cards dealt",
    "set_size": "four of a kind",
    "give_all": "one card or all",
    "turn_to": "whoever was asked",
    "refill": "draws five or one",
    "ends": "a hand or the pond is empty",
    "open_hands": "Open hands",
    "stock": "No pond",
    "asks": "exact cards",
    "deck": "Any deck",
    "words": "Any deck",
    "side": "either side",
    "questions": "spoken questions",
}


def test_help_is_short_and_opens_each_game_with_a_picture(visit):
    page = visit("help.html")
    assert page.evaluate("document.documentElement.scrollHeight") <= 3 * p.PHONE["height"]
    for game in ("pairs", "go-fish"):
        expect(page.locator(f"#{game} + svg[role=img][aria-label]")).to_be_visible()
    undrawn = (
        "(all) => all.map((use) => use.href.baseVal).filter((id) => !document.querySelector(id))"
    )
    assert page.locator("use").evaluate_all(undrawn) == []


def test_every_released_link_shows_its_part(visit):
    page = visit("help.html#" + RELEASED_ANCHORS[0])
    for anchor in RELEASED_ANCHORS:
        page.evaluate("(anchor) => { location.hash = anchor }", anchor)
        text = page.locator(f"details#{anchor} > summary + *, h2#{anchor} + svg")
        expect(text).to_be_in_viewport()
    assert page.locator("details[open]").count() == 4


def test_every_house_rule_is_described(built):
    fold = re.search(r'id="house-rules".*?</details>', built["help.html"].decode(), re.DOTALL)[0]
    assert [o.name for o in OPTIONS.declared if HOUSE_RULES[o.name] not in fold] == []
