"""The browser decodes an address, however a chat app has encoded it."""

from playwright.sync_api import expect

from pairs_core.pairs import deal
from tests.support import players as p
from tests.support.links import carrying


def test_a_link_opens_with_any_of_its_signs_encoded_or_with_a_cut_code_at_its_end(visit):
    page = visit()
    for seed, link in enumerate(
        [
            "pairs%3D8%26seed%3D0",
            "pairs=8&seed=1%E2%80%9D",
            "pairs=8&seed=2%E2%80",
            "x=100%&pairs=8&seed=3%29",
        ]
    ):
        page.evaluate("(link) => location.hash = link", link)
        p.wait_for(page, f"JSON.parse(sessionStorage['pairs:current:pairs']).value.seed === {seed}")
        assert p.stored(page, "current:pairs")["cards"] == deal(8, seed)
    deck = {"name": "Signs", "items": [["???", "a"], [">>>", "b"]], "sides": ["word", "all"]}
    link = "".join(f"%{ord(c):02X}" if c in ".-_=&" else c for c in "deck=own&" + carrying(deck))
    page.evaluate("(link) => location.hash = link", link)
    expect(page.locator("#deck-name")).to_have_text("Signs")
    assert p.stored(page, "current:pairs")["own_deck"]["items"] == deck["items"]
