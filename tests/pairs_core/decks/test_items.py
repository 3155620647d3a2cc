"""What the sides of an item show, and what they are called."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pairs_core.decks import own
from pairs_core.decks.languages import CODES, direction_of
from pairs_core.decks.pictures.emoji import pictures_beside
from pairs_core.gofish.decks import DEALING as GO_FISH
from pairs_core.migrations import OLD_DECKS
from pairs_core.play.deck_choices import SHOWS

CAT = [{"word": "cat", "picture": "1f408"}, {"word": "le chat", "sound": "5a"}]
PARTS = {"word": "abc", "picture": "123", "photo": "456", "sound": "789"}
SIDE = st.fixed_dictionaries({}, optional={k: st.sampled_from(v) for k, v in PARTS.items()})
ITEMS = st.lists(st.lists(SIDE.filter(bool), min_size=1, max_size=2), min_size=2, max_size=6)


def faces(item, sides, as_deck=own.as_deck):
    deck = {"name": "x", "items": [item], "sides": sides.split("-"), "languages": ["en", "fr"]}
    return [face for item in as_deck("", deck).items for face in item]


@pytest.mark.parametrize(
    ("sides", "shown", "names"),
    [
        ("all-all", ["1f408", "le chat"], ["cat picture", "\1fr le chat\1"]),
        ("word-word", ["cat", "le chat"], ["cat", "\1fr le chat\1"]),
        ("picture-picture", ["1f408", "1f408"], ["cat", "\1fr le chat\1"]),
        ("picture-sound", ["1f408", "5a"], ["cat picture", "sound: \1fr le chat\1"]),
        ("sound-picture", ["cat", "1f408"], ["sound: cat", "\1fr le chat\1 picture"]),
    ],
)
def test_one_row_plays_in_many_ways(sides, shown, names):
    both = faces(CAT, sides)
    assert ([face.shown for face in both], [face.name for face in both]) == (shown, names)
    assert [(f.said, f.recording) for f in both] == [("cat", ""), ("\1fr le chat\1", "5a")]
    assert [face.is_captioned for face in both] == [sides == "all-all", False]
    assert [face.is_heard for face in both] == [sides.startswith("sound"), True]


def test_a_single_side_is_its_own_partner_in_its_own_language():
    side = {"word": "cat", "picture": "1f408", "sound": "5a"}
    assert [(f.kind, f.is_captioned, f.recording) for f in faces([side], "all-all")] == [
        ("picture", True, "5a")
    ]
    heard = [(f.kind, f.language, f.recording) for f in faces([side], "picture-sound")]
    assert heard == [("picture", "en", ""), ("sound", "en", "5a")]


def test_a_side_that_lacks_what_it_should_show_shows_what_it_has():
    assert [f.shown for f in faces(["idea", "idée"], "picture-word")] == ["idea", "idée"]
    two = faces([{"photo": "a1"}, {"photo": "b2"}], "word-sound")
    assert [(f.shown, f.name) for f in two] == [("a1", "photo 1"), ("b2", "photo 1")]
    assert [f.name for f in faces([{"sound": "5a"}, "cow"], "all-all")] == [
        "sound: \1fr cow\1",
        "\1fr cow\1",
    ]


def test_go_fish_takes_any_deck_whose_pairs_can_look_alike():
    assert [f.kind for f in faces(CAT[:1], "word-picture", GO_FISH.as_deck)] == ["picture"]
    assert [f.name for f in faces(CAT, "picture-picture", GO_FISH.as_deck)] == ["cat"]
    assert [f.name for f in faces(CAT, "picture-word", GO_FISH.as_deck)] == ["cat"]


def test_the_photos_of_earlier_formats_keep_their_names_and_partners():
    deck = {"name": "x", "items": [["a1", "Mum"], ["b2", "Mum"], ["c3", ""], ["d4", "Gran"]]}
    twin, named = (
        own.as_deck("", OLD_DECKS.clean(deck | {"photos": m, "time": 1})) for m in ("twin", "name")
    )
    assert [[f.name for f in i] for i in twin.items] == [
        ["Mum 1"],
        ["Mum 2"],
        ["photo 3"],
        ["Gran"],
    ]
    assert [[f.name for f in i] for i in named.items[2:]] == [
        ["photo 3"],
        ["photo of Gran", "Gran"],
    ]
    assert (twin.most_pairs, named.most_pairs) == (4, 3)
    assert not any(face.is_captioned for item in twin.items + named.items for face in item)


@given(ITEMS, st.integers(0, 99))
def test_whatever_the_sides_show_every_card_has_a_name_and_one_partner(items, seed):
    for sides in product(SHOWS, SHOWS):
        deck = own.as_deck("", own.checked({"name": "x", "items": items, "sides": list(sides)}))
        picked = [deck.items[n] for n in deck.pick(deck.most_pairs, seed)]
        assert all(face.shown and face.name and face.said for item in picked for face in item)
        keys = [{face.key for face in item} for item in picked]
        assert sum(map(len, keys)) == len(set().union(*keys))


@pytest.mark.parametrize(
    ("typed", "pictures", "rest"),
    [
        ("🐱", ["1f431"], ""),
        ("🐱 le chat", ["1f431"], "le chat"),
        ("le chat 🐱", ["1f431"], "le chat"),
        ("🍎🍎 🍎", ["1f34e"] * 3, ""),
        ("❤️", ["2764"], ""),
        ("3️⃣", ["33-20e3"], ""),
        ("👩🏽‍🏫", ["1f469-200d-1f3eb"], ""),
        ("I ❤️ you", [], "I ❤️ you"),
        ("3 été été", [], "3 été été"),
        ("ねこ", [], "ねこ"),
    ],
)
def test_emoji_at_either_end_are_pictures(typed, pictures, rest):
    assert pictures_beside(typed) == (pictures, rest)


def test_a_cards_direction_is_its_languages_or_its_first_letters():
    assert len(set(CODES)) >= 50
    assert [
        direction_of(t) for t in ("أنا Minecraft!", "3 שלום", "¡Hola عالم", "3 + 4", "ねこ")
    ] == [*("rtl", "rtl", "ltr", "ltr", "ltr")]
    assert (direction_of("Minecraft!", "ar"), direction_of("أنا", "fr")) == ("rtl", "ltr")
