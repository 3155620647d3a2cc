"""Words on cards are large enough, of at most two sizes, and broken only with a hyphen."""

import pytest
from playwright.sync_api import expect

from tests.support import making_decks as d
from tests.support import players as p
from tests.support.links import carrying
from tests.support.marks import long

SHORT = [
    "I", "cat", "ice cream", "hippopotamus", "la bibliothèque", "Krankenschwester", "W" * 16,
    "достопримечатель", "図書館" * 5 + "だ", "the fire engine", "l'arc-en-ciel", "المستشفيات",
]  # fmt: skip
SENTENCE = "This whole sentence is as long as any side of a card can be."


def link(words, **more):
    return "deck=own&" + carrying({"name": "Words", "items": [[w] for w in words]} | more)


def assert_readable(cards, words):
    assert len({card["size"] for card in cards}) <= 2
    assert [card for card in cards if not card["inside"]] == []
    for card in cards:
        spelt = [w for w in words if squeezed(w) == squeezed("".join(card["lines"]))]
        assert len(spelt) == 1, card
        assert card["size"] >= 12 or spelt[0] not in SHORT, card
        for line in card["lines"][:-1]:
            ends_a_word = any(word.endswith(line.split()[-1]) for word in spelt[0].split())
            assert line.endswith("-") or ends_a_word or "図" in spelt[0], card


def squeezed(words):
    return words.replace("-", "").replace(" ", "")


@pytest.mark.parametrize("last", [SHORT[-1], SENTENCE, long("Sehenswürdigkeiten")])
def test_the_largest_grid_on_a_phone(visit, last):
    words = [*SHORT[:-1], last]
    page = visit(f"#pairs=12&play=open&{link(words)}")
    expect(page.locator("[data-card=open]")).to_have_count(24)
    assert_readable(page.evaluate(d.LETTERING, "#grid"), words)
    page.set_viewport_size(p.DESKTOP)
    cards = page.evaluate(d.LETTERING, "#grid")
    assert_readable(cards, words)
    assert ["hippopotamus"] in [card["lines"] for card in cards]


def test_a_full_hand_of_go_fish_and_its_ask_on_a_phone(visit):
    words = [*SHORT, "Schmetterlinge"]
    page = visit(f"go-fish.html#seats=person-easy&set=4&seed=1&{link(words)}", stored=p.STILL)
    p.settle(page)
    seen = set()
    for taps in range(6):
        # The cards are made as small as those of a hand that has every rank.
        page.evaluate("hand.style.cssText = '--ranks:13;--half:7;--third:5'")
        cards = page.evaluate(d.LETTERING, "#hand")
        assert_readable(cards, words)
        seen |= {squeezed("".join(card["lines"])) for card in cards}
        p.play_go_fish(page, taps=1 + taps)
        assert_readable(page.evaluate(d.LETTERING, "#ask"), words)
    assert len(seen) >= 7


def test_a_card_has_one_direction(visit):
    page = visit("#pairs=2&play=open&" + link(["أنا أحب لعبة Minecraft!", "I like مرحبا?"]))
    expect(page.locator("[data-card=open]")).to_have_count(4)
    for card in page.evaluate(d.LETTERING, "#grid"):
        lefts = card["lefts"]
        if "!" in lefts:
            assert (lefts["!"] < lefts["M"] < lefts["t"], card["lines"][-1]) == (True, "Minecraft!")
        else:
            assert lefts["?"] > lefts["م"] > lefts["ا"]


def test_the_editor_warns_of_a_side_that_will_be_too_small(visit):
    page = visit("decks.html")
    d.type_words(page, f"Sehenswürdigkeiten = {SENTENCE}\ncat = chat")
    expect(page.locator("#rows small")).to_have_text(["", "This will be small on a phone.", "", ""])
    rows = [f"word {n} = mot {n}" for n in range(99)]
    page.get_by_role("textbox", name="List of words").fill("\n".join([*rows, f"x = {SENTENCE}"]))
    expect(page.locator("#rows-note")).to_contain_text("Some text will be small")
