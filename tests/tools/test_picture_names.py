"""The pictures' names in every language."""

import gzip

import pytest

from pairs_core.decks.builtin import builtin_deck
from pairs_core.decks.pictures import names
from pairs_core.decks.pictures.built_in import ANIMALS, FOOD, VEHICLES, WORDS
from pairs_core.play.languages import LANGUAGES
from tools import picture_names
from tools.project import ToolError

CODES = [code for code, _ in LANGUAGES]


@pytest.fixture(scope="module")
def table():
    return picture_names.listing()


@pytest.fixture(autouse=True)
def installed(table):
    names.install(table.decode())
    yield
    names.install("")


@pytest.mark.parametrize("code", CODES)
def test_each_picture_of_a_deck_has_a_short_name_of_its_own(code):
    for deck in (ANIMALS, FOOD, VEHICLES, WORDS):
        called = names.named(deck, code)
        assert len({name.casefold() for name in called}) == len(deck)
        assert [name for name in called if len(name) > 22 or set(name) & set(",()")] == []
        assert (called == [english for _, english in deck]) == (code == "en")


@pytest.mark.parametrize("code", CODES)
def test_a_seed_deals_the_same_words_in_every_language(code):
    english, other = builtin_deck("words"), builtin_deck("words", language=code)
    assert all(other.pick(12, seed) == english.pick(12, seed) for seed in range(20))
    assert {item[1].language for item in other.items} == {code}


def test_a_name_is_cldrs_unless_it_is_corrected():
    assert names.named((("dog-face", "dog"), ("duck", "duck")), "es") == ["perro", "pato"]
    assert "duck" not in picture_names.CORRECTIONS.read_text("utf-8").split("[pt]")[0]


def test_the_table_is_small(table):
    assert len(gzip.compress(table)) <= 8_000


@pytest.mark.parametrize(
    ("corrections", "fault"),
    [
        ('[es]\nduck = "Rana"', r"\[es\]: duck and frog are both called rana"),
        ('[es]\ngruffalo = "x"', "no picture called gruffalo"),
        ('[es]\nduck = "a\\tb"', "duck needs a name"),
        ("[es]\nduck = []", "duck needs a name"),
        ("[es]\nduck = 3", "duck needs a name"),
        ("[es]\nduck = pato", "pictures.toml: .*line 2"),
    ],
)
def test_a_faulty_correction_is_named(corrections, fault, tmp_path, monkeypatch):
    monkeypatch.setattr(picture_names, "CORRECTIONS", tmp_path / "pictures.toml")
    picture_names.CORRECTIONS.write_text(corrections)
    with pytest.raises(ToolError, match=fault):
        picture_names.listing()


def test_a_doubtful_name_that_no_picture_has_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(picture_names, "DOUBTFUL", tmp_path / "doubtful-names.toml")
    picture_names.DOUBTFUL.write_text('en = "watch gruffalo"')
    with pytest.raises(ToolError, match="en: no picture is called gruffalo"):
        picture_names.search_index("en")


def test_the_notice_credits_unicode():
    [(title, text)] = picture_names.notice().items()
    assert title.startswith("Unicode CLDR (cldr-annotations-full ")
    assert "Unicode, Inc." in text
