"""Which items a seed picks, and how they are laid out and put in links."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pairs_core.cards import matching_groups
from pairs_core.decks import own
from pairs_core.decks.builtin import builtin_deck
from pairs_core.decks.lists import tidy_side
from pairs_core.errors import BadData
from pairs_core.pairs import deal
from pairs_core.pairs.decks import DEALING
from pairs_core.pairs.options import GRID
from pairs_core.play.deck_choices import ONE_FACE
from tests.parity.pythons import printed_by
from tests.support.files import GOLDEN
from tests.support.links import carrying, deck_in

FILES = [json.loads(path.read_bytes()) for path in sorted(GOLDEN.glob("decks*.json"))]
PICKS = {
    "items": {key: items for file in FILES for key, items in file["items"].items()},
    "picks": [pick for file in FILES for pick in file["picks"]],
}
FRENCH = {"name": "Français 🐟", "items": [["cat", "chat"], ["a&b=c", "été"], ["مرحبا"]]}
PICTURED = {
    "name": "Pets",
    "items": [[{"word": "cat", "picture": "1f408"}, "chat"], [{"picture": "1f415"}], ["é"]],
    "sides": ["picture", "sound"],
    "languages": ["", "fr"],
}
SIDES = st.text(min_size=1, max_size=60).map(tidy_side).filter(bool)


def test_built_in_decks_and_what_a_seed_picks_never_change():
    for key in DEALING.built_in:
        items = builtin_deck(key).items
        assert ["|".join(face.shown for face in item) for item in items] == PICKS["items"][key]
    for key, pairs, seed, picked in PICKS["picks"]:
        assert builtin_deck(key).pick(pairs, seed) == picked


def test_micropython_picks_and_links_alike():
    steps = ["from pairs_core.decks.builtin import *\nfrom tests.support.links import *"]
    steps += [f"print(builtin_deck({k!r}).pick({n}, {seed}))" for k, n, seed, _ in PICKS["picks"]]
    steps += [f"own = {FRENCH!r}; print(carrying(own), deck_in(carrying(own)) == own)"]
    expected = [str(pick[3]) for pick in PICKS["picks"]] + [f"{carrying(FRENCH)} True"]
    assert printed_by("micropython", tuple(steps)) == expected


@given(st.sampled_from(DEALING.built_in), st.sampled_from(GRID.values), st.integers(0, 2**32 - 1))
def test_every_card_has_just_one_partner_and_the_earlier_suit_the_first_face(key, pairs, seed):
    deck = builtin_deck(key)
    pairs = DEALING.largest(deck, pairs)
    cards, by_colour = deal(pairs, seed), pairs > 13
    faces = deck.faces(cards, seed, by_colour)
    dealt = [(faces[first], faces[second]) for first, second in matching_groups(cards, by_colour)]
    assert set(dealt) <= {(item[0], item[-1]) for item in deck.items}
    for what in ("shown", "name"):
        different = {(face.kind, getattr(face, what)) for pair in dealt for face in pair}
        assert len(different) == pairs * (1 if key in ONE_FACE else 2)


def test_the_teaching_decks_are_right():
    for key, work_out in (("sums", int.__add__), ("times", int.__mul__)):
        for question, answer in builtin_deck(key).items:
            assert work_out(*map(int, question.shown.split()[::2])) == int(answer.shown)
    assert all(a.shown.lower() == b.shown != a.shown for a, b in builtin_deck("letters").items)
    assert all(a.shown == b.shown for a, b in builtin_deck("counting").items)


def test_every_item_gets_to_play():
    deck = builtin_deck("animals")
    assert {n for seed in range(60) for n in deck.pick(6, seed)} == set(range(24))


@given(
    st.lists(st.lists(st.sampled_from("abcdefgh"), min_size=1, max_size=2), min_size=2),
    st.integers(0, 99),
)
def test_a_word_with_two_partners_is_never_dealt_with_both(items, seed):
    deck = own.as_deck("", {"name": "x", "items": items})
    picked = [set(items[n]) for n in deck.pick(deck.most_pairs, seed)]
    assert len(picked) == deck.most_pairs
    assert sum(map(len, picked)) == len(set().union(*picked))


@given(SIDES, st.lists(st.lists(SIDES, min_size=1, max_size=2), max_size=8))
def test_a_deck_goes_round_through_a_link(name, items):
    deck = {"name": name, "items": [["one"], ["two"], *items]}
    for stuck_on in ("", ").", "_", "&fbclid=x", "%E2%80%9D"):
        assert deck_in(f"#deck=own&{carrying(deck)}{stuck_on}") == deck


def test_a_link_has_the_pictures_the_sides_and_their_languages():
    link = carrying(PICTURED)
    assert link.startswith("sides=picture-sound&languages=und-fr&list=")
    assert deck_in(f"#deck=own&pairs=8&{link}).") == PICTURED
    with pytest.raises(BadData, match="cut short or changed"):
        deck_in(link.replace("picture-sound", "picture-soun"))


def test_links_of_every_release_still_bring_the_same_deck():
    for link, deck in json.loads((GOLDEN / "deck-links.json").read_text("utf-8")):
        assert (deck_in(link), carrying(deck) in link) == (deck, True)


@pytest.mark.parametrize(
    "damage",
    [
        str.lower,
        lambda link: link[:-3],
        lambda link: link[:9],
        lambda link: link.replace("list=", "list=x"),
    ],
)
def test_a_damaged_link_is_refused(damage):
    with pytest.raises(BadData, match="cut short or changed"):
        deck_in(damage(carrying(FRENCH)))


@pytest.mark.parametrize(
    "deck",
    [
        {"name": "x", "items": [["a"]]},
        {"name": "x", "items": [["a"], ["a"]]},
        {"name": "x", "items": [["a"], ["b" * 151]]},
        {"name": "x", "items": [[str(n)] for n in range(301)]},
        {"name": "x", "items": [["a"], ["\u200b"]]},
        {"name": "x", "items": [["a"], ["b", "c", "d"]]},
        {"name": "x", "items": [[{"photo": "a"}], [{"photo": '"><img'}]]},
        {"name": "x", "items": [[{"photo": f"{n:x}"}] for n in range(81)]},
        {"name": "x", "items": [[{"sound": f"{n:x}"}] for n in range(101)]},
        {"name": "x", "items": [["a"], [{"picture": "../words/en"}]]},
        {"name": "x", "items": [["a"], [{"film": "a1"}]]},
        {"name": "x", "items": [["a"], [{}]]},
        {"name": "x", "items": [["a"], [{"word": "\u200b"}]]},
        {"name": "x", "items": [["a"], ["b"]], "sides": ["word"]},
        {"name": "x", "items": [["a"], ["b"]], "languages": ['"><', "fr"]},
        {"name": 1, "items": [["a"], ["b"]]},
    ],
)
def test_a_deck_from_elsewhere_keeps_to_the_limits(deck):
    with pytest.raises(BadData):
        own.tidied(deck)


@pytest.mark.parametrize(
    ("key", "work"), [("takeaway", int.__sub__), ("dividing", int.__truediv__)]
)
def test_taking_away_and_dividing_are_right(key, work):
    for question, answer in builtin_deck(key).items:
        assert work(*map(int, question.shown.split()[::2])) == int(answer.shown)
