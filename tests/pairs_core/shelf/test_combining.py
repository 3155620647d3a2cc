"""Several decks as one, and the questions that go with a deck."""

import pytest

from pairs_core.decks import frames
from pairs_core.errors import InvalidOption
from pairs_core.gofish.decks import DEALING
from pairs_core.play.languages import LANGUAGES
from pairs_core.shelf.combining import combined
from pairs_core.text import runs
from tests.support.links import carrying, deck_in

PETS = {"name": "Pets", "items": [["cat", "chat"], ["dog", "chien"]], "languages": ["en", "fr"]}


def test_each_item_comes_once_and_the_right_way_round():
    farm = {"name": "Farm", "items": [["vache", "cow"], ["chat", "cat"]], "languages": ["fr", "en"]}
    items = [*PETS["items"], ["cow", "vache"]]
    assert combined([PETS, farm]) == (PETS | {"name": "Pets + Farm", "items": items}, True)
    assert combined([PETS, farm | {"languages": ["de", "fr"]}])[0]["languages"] == ["", "fr"]
    with pytest.raises(InvalidOption, match="holds 300 pairs"):
        combined([PETS, {"name": "Long", "items": [[str(n)] for n in range(299)]}])


def test_each_row_shows_as_it_did_or_else_that_is_told():
    pictured = {"name": "Farm", "items": [[{"word": "cow", "picture": "1f404"}, "vache"]]}
    pictured["sides"] = ["picture", "word"]
    whole, shows_alike = combined([PETS, pictured])
    assert (whole["sides"], shows_alike) == (["picture", "word"], True)
    whole, shows_alike = combined([PETS | {"sides": ["sound", "word"]}, pictured])
    assert ("sides" in whole, shows_alike) == (False, False)


def test_a_ready_question_takes_the_side_in_its_language():
    sides = [frames.side_in("fr", found, "2") for found in (["fr", "en"], ["", "en"], ["", ""])]
    assert sides == [0, 0, 1]
    assert [frames.side_for(frames.READY[code][0], ["fr", "en"]) for code in ("fr", "de")] == [
        "1",
        "",
    ]


def test_every_language_has_a_ready_frame():
    assert {code: frames.READY[code][0].count("___") for code, _ in LANGUAGES} == dict.fromkeys(
        frames.READY, 1
    )


@pytest.mark.parametrize("typed", ["As-tu _ ?", "As-tu ______ ?", "As-tu ... ?", "As-tu … ?"])
def test_a_blank_may_be_typed_in_any_way(typed):
    assert frames.question(typed, "{un} chat") == "As-tu {un} chat ?"


def test_go_fish_shows_the_chosen_side_and_asks_with_the_frames():
    def first(deck, **options):
        (face,) = DEALING.as_deck("", deck, options).items[0]
        return face.words, [run for said in face.exchange for run in runs(said) if run[0]]

    assert first(PETS)[1][0] == ("Do you have cat?", "")
    assert first(PETS, side=2)[1][0] == ("As-tu chat\xa0?", "fr")
    assert first(PETS, side=2, questions=False) == ("chat", [])
    framed = PETS | {"frame": ["2", "Tu as ___ ?", "Oui !", "Pas de _."]}
    assert deck_in(carrying(framed)) == framed
    assert first(framed) == (
        "cat",
        [("Tu as chat ?", "fr"), ("Oui !", "fr"), ("Pas de chat.", "fr")],
    )
    assert first({"name": "Spelling", "items": [["a"], ["b"]]}) == ("a", [])
