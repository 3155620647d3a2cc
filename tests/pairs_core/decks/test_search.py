"""Finding pictures for words."""

from functools import cache

import pytest

from pairs_core.decks.drafts import DeckDraft
from pairs_core.decks.pictures.search import CODES, Index
from pairs_core.decks.proposing import proposing
from tools import picture_names, pictures
from tools.bench.pictures import LANGUAGES, outcomes
from tools.interpreters import run_on_micropython

read = cache(picture_names.search_index)
INDEX = Index(read)
ELEPHANTS = {
    "en": "The Elephants", "es": "el elefante", "pt": "um elefante", "fr": "l’éléphant (m)",
    "de": "der Elefant, -en", "it": "l'elefante", "pl": "słoń", "uk": "Слон", "tr": "bir fil",
    "ar": "الفِيل", "hi": "हाथी", "ja": "ゾウ", "zh": "大象",
}  # fmt: skip


def icon(picture):
    return pictures.library().get(picture, "")


def proposed(text, **chosen):
    draft = DeckDraft()
    draft.text = text
    vars(draft).update(chosen)
    draft.read()
    draft.settle()
    assert len(list(proposing(draft, INDEX))) == len(draft.rows)
    return draft, [[icon(side.get("picture")) for side in row] for row in draft.rows]


@pytest.mark.parametrize("code", CODES)
def test_a_noun_is_found_in_every_language_whatever_its_article(code):
    for language in (code, ""):
        assert icon(INDEX.propose([(ELEPHANTS[code], language)], set())) == "elephant"
    assert icon(INDEX.search(ELEPHANTS[code], [])[0]) == "elephant"
    assert all(INDEX.name(picture, code) for picture in list(pictures.library())[::20])


@pytest.mark.parametrize("column", range(4), ids=LANGUAGES)
def test_the_first_proposal_is_right_for_85_of_100_nouns(column):
    found = [(proposal, right) for _, proposal, right in outcomes(column) if right]
    assert (len(found), sum(proposal in right for proposal, right in found) >= 85) == (100, True)


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("animal", "en"),
        ("ouch", "en"),
        ("le papa", "de"),
        ("mi papá", "es"),
        ("", "en"),
        ("|", ""),
    ],
)
def test_a_vague_or_unknown_word_is_left_alone(words, code):
    assert INDEX.propose([(words, code)], set()) == ""


def test_a_search_takes_the_start_of_a_word_without_its_accents():
    assert "elephant" in [icon(picture) for picture in INDEX.search("l'eleph", ["fr"])]
    assert INDEX.search("qqq", []) == INDEX.search(" ", []) == []


def test_pictures_take_the_place_of_the_side_in_the_pages_language():
    draft, found = proposed("le pain = bread\nle chien = dog\nhier = yesterday\nl'âne = donkey")
    assert (draft.languages, draft.sides) == (["fr", "en"], ["word", "picture"])
    assert [row[1] for row in found] == ["baguette-bread", "dog", "", "donkey"]


def test_either_side_may_name_the_picture_and_a_false_friend_does_not():
    assert proposed("hond = dog\npain = ouch\nkoe = cow\npaard = horse")[1] == [
        ["", "dog"], ["", ""], ["", "cow"], ["", "horse"],
    ]  # fmt: skip
    assert proposed("pain\nkat", languages=["nl", ""])[1] == [["", ""], ["", ""]]


def test_no_picture_is_used_twice_or_put_over_another():
    _, found = proposed("zebra\nthe zebra\n🐴 horse")
    assert [row[0] for row in found] == ["zebra", "", ""]


def test_micropython_finds_the_same():
    lines = {
        code: [line for line in read(code).split(b"\n") if line[:4] == b"1f41"] for code in CODES
    }
    small = {code: b"\n".join([b"", *found, b""]) for code, found in lines.items()}
    setup = f"from pairs_core.decks.pictures.search import *; index = Index({small!r}.get)"
    words = [word.lower() for word in [*ELEPHANTS.values(), "¡кіт!", "犬。", "ele"]]
    ask = f"[(index.propose([(w, '')], set()), index.search(w, [])) for w in {words!r}]"
    expected = eval(ask, {"index": Index(small.get)})
    assert run_on_micropython([setup, f"print({ask})"]).strip() == str(expected)
