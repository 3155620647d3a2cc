"""The sizes of a deal's words, and where long ones break."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pairs_core.decks.layout import SHORT, Text, sizes_of
from pairs_core.decks.lists import tidy_side

SIDES = st.text("abcdefghmnou W-図", min_size=1, max_size=60).map(tidy_side).filter(bool)


class Ruler:
    def width(self, words):
        return sum(1 if letter in "W図" else 0.6 for letter in words)

    letters = list


def text(words):
    return Text(words, False, Ruler())


@given(st.lists(SIDES, min_size=1, max_size=24))
def test_a_deal_has_at_most_two_sizes_and_everything_fits_its_own(sides):
    texts = [text(side) for side in sides]
    sizes = sizes_of(texts)
    assert len(set(sizes)) <= 2
    for side, each, size in zip(sides, texts, sizes):
        assert each.height(size.roomy[0], False) <= size.roomy[1] < 32
        assert each.height(size.tight[0], True) <= size.tight[1] < 32
        marked = " ".join(word for word, _ in each.marked(size.breaks_over))
        assert marked.replace("\xad", "").replace("\u200b", "") == side


def test_a_long_sentence_does_not_shrink_the_short_words():
    short = ["cat", "la bibliothèque", "W" * SHORT, "図" * SHORT]
    *small, long = sizes_of(
        [text(side) for side in [*short, "a long sentence " * 3 + "for a card"]]
    )
    assert ({max(size.tight) for size in small}, long.tight[0] > 5) == ({5}, True)


def test_neighbours_are_never_twice_the_size():
    sizes = sizes_of([text(side) for side in ("I", "cat", "dog", "Sehenswürdigkeiten")])
    assert sizes[-1].roomy[0] / sizes[0].roomy[0] == pytest.approx(1.5)
    assert len(set(sizes_of([text(side) for side in ("horse", "sheep", "goose")]))) == 1


@pytest.mark.parametrize(
    "broken",
    [
        "Se|hens|wür|dig|kei|ten",
        "bi|blio|thè|que",
        "hip|po|po|ta|mus",
        "Ta|schen|rech|ner",
        "Kühl|schrank",
        "біб|ліо|тека",
        "ice cream",
    ],
)
def test_a_long_word_breaks_between_syllables(broken):
    words = text(broken.replace("|", "")).marked(5)
    assert " ".join(word for word, _ in words).replace("\xad", "|") == broken


def test_chinese_breaks_anywhere_with_no_hyphen():
    assert text("図" * 6).marked(5) == [("\u200b".join("図" * 6), True)]


def test_a_french_question_mark_stays_with_its_word():
    assert [word for word, _ in text("Ça va ?").marked(5)] == ["Ça", "va\xa0?"]
