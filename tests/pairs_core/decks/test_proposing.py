"""Finding pictures for words, and giving a row one only when it is sure."""

from functools import cache

import pytest

from pairs_core.decks.drafts import DeckDraft
from pairs_core.decks.pictures.index import CODES, Index
from pairs_core.decks.pictures.matching import Match
from pairs_core.decks.proposing import COLOURS, Proposal, suggestions_for, toggle_picture
from tools import picture_names, pictures
from tools.bench import pictures as bench
from tools.interpreters import run_on_micropython

read = cache(picture_names.search_index)
library = cache(pictures.library)
INDEX = Index(read)
ELEPHANTS = {
    "en": "The Elephant", "es": "el elefante", "pt": "um elefante", "fr": "l’éléphant (m)",
    "de": "der Elefant, -en", "it": "l'elefante", "pl": "słoń", "uk": "Слон", "tr": "bir fil",
    "ar": "الفِيل", "hi": "हाथी", "ja": "ゾウ", "zh": "大象",
}  # fmt: skip


def icon(picture):
    return library().get(picture, "")


def icons(draft):
    return [icon(first.get("picture") or second.get("picture")) for first, second in draft.rows]


def proposed(text, languages=("", "")):
    draft = DeckDraft()
    draft.text, draft.languages = text, list(languages)
    draft.read()
    draft.settle()
    proposal = Proposal(draft, INDEX)
    while proposal.look_up(2):
        assert not any(icons(draft))
    proposal.apply()
    return draft


@pytest.mark.parametrize("code", CODES)
def test_a_noun_is_found_in_every_language_whatever_its_article(code):
    for language in (code, ""):
        sure = Match(INDEX, [ELEPHANTS[code], "elephant"], [language, "en"]).sure
        assert list(map(icon, sure)) == ["elephant"]
    assert icon(INDEX.search(ELEPHANTS[code], [])[0]) == "elephant"
    assert all(INDEX.name(picture, code) for picture in list(library())[::20])


@pytest.mark.parametrize("code", CODES)
def test_every_colour_and_shape_is_named_in_every_language(code):
    named = picture_names._corrections(code)
    for picture in {*COLOURS, *(each for each in library() if each.startswith("e"))}:
        words = [INDEX.name(picture, code), INDEX.name(picture, "en")]
        assert icon(picture) in named
        assert picture in Match(INDEX, words, [code, "en"]).sure


@pytest.mark.parametrize("code", bench.LANGUAGES)
def test_80_of_the_100_nouns_get_the_right_picture(code):
    counts = bench.counts(bench.nouns(code))
    assert (counts.total(), counts[bench.RIGHT] >= 80, counts[bench.WRONG]) == (120, True, 0)


@pytest.mark.parametrize("way", bench.ordinary_lists())
def test_at_most_2_of_the_200_ordinary_pairs_get_a_wrong_picture(way):
    counts = bench.counts(bench.ordinary_lists()[way])
    assert (counts.total(), counts[bench.WRONG] <= 2) == (200, True)


@pytest.mark.parametrize("are_set", [True, False])
@pytest.mark.parametrize(
    ("pair", "languages", "expected"),
    [
        ("table = la mesa", "en es", ""),
        ("face = das Gesicht", "en de", ""),
        ("green = vert", "en fr", "green-circle"),
        ("watch = regarder", "en fr", ""),
        ("watch = la montre", "en fr", "watch"),
        ("l'avocat = der Anwalt", "fr de", ""),
        ("book = buchen", "en de", ""),
        ("shoes = die Schuhe", "en de", "running-shoe"),
        ("car = el carro", "en es", "automobile"),  # a keyword bears the name out
        ("pilot = der Pilot", "en de", "pilot"),
        ("hond = dog", "nl en", "dog"),
        ("kijken = watch", "nl en", ""),
        ("vissen = fish", "nl en", ""),
        ("milk = traire", "en fr", ""),
        ("pain = ouch", "nl en", ""),
    ],
)
def test_a_picture_needs_its_plain_name_and_no_disagreement(pair, languages, expected, are_set):
    assert icons(proposed(pair, languages.split() if are_set else ("", ""))) == [expected]


@pytest.mark.parametrize("words", ["animal", "ouch", "bat", "short", "pain", "mi papá", "|"])
def test_a_vague_doubtful_or_foreign_word_is_not_enough_alone(words):
    assert Match(INDEX, [words, ""], ["", ""]).sure == []


def test_two_words_of_one_language_are_not_taken_for_a_translation():
    assert icons(proposed("cow = milk\ncat = kitten\nbike = bicycle")) == ["", "", "bicycle"]


@pytest.mark.parametrize(
    ("others", "expected"),
    [
        ("red = rouge\npink = rose", "orange-circle"),
        ("apple = pomme\npear = poire", "tangerine"),
        ("red = rouge\npear = poire", ""),
    ],
)
def test_the_other_rows_tell_a_colour_from_a_thing(others, expected):
    assert icons(proposed("orange = orange\n" + others))[0] == expected


def test_pictures_take_the_place_of_the_side_in_the_pages_language():
    draft = proposed("le pain = bread\nle chien = dog\nhier = yesterday\nl'âne = donkey")
    assert (draft.languages, draft.sides) == (["fr", "en"], ["word", "picture"])
    found = [icon(second.get("picture")) for _, second in draft.rows]
    assert found == ["baguette-bread", "dog", "", "donkey"]


def test_no_picture_is_used_twice_or_put_over_another():
    draft = proposed("zebra\nthe zebra\n🐴 horse")
    assert (icons(draft), draft.suggestions) == (["zebra", "", ""], {})


def test_a_suggestion_changes_nothing_until_it_is_taken_and_can_be_put_back():
    draft = proposed("mouse\nyesterday")
    row = draft.settled[0]
    first, second, *_ = suggestions_for(draft, row)
    assert (icon(first), icons(draft), draft.sides) == ("mouse", ["", ""], ["all", "all"])
    for tapped, expected in ((first, first), (second, second), (second, "")):
        toggle_picture(draft, row, tapped)
        assert (icons(draft), draft.sides) == ([icon(expected), ""], ["picture", "word"])
    row[0]["photo"] = "abc"
    assert suggestions_for(draft, row) == []


def test_a_row_that_is_changed_while_words_are_looked_up_is_left_alone():
    draft = DeckDraft()
    draft.settled = [[{"word": word}, {}] for word in ("cat", "dog", "zebra")]
    proposal = Proposal(draft, INDEX)
    proposal.look_up(3)
    draft.settled[1][0]["word"] = "dogma"
    del draft.settled[0]
    assert (proposal.apply(), icons(draft)) == ((1, 0), ["", "zebra"])


def test_a_search_takes_the_start_of_a_word_without_its_accents():
    assert "elephant" in [icon(picture) for picture in INDEX.search("l'eleph", ["fr"])]
    assert INDEX.search("qqq", []) == INDEX.search(" ", []) == []


def test_micropython_finds_the_same():
    small = {}
    for code in CODES:
        doubtful, *lines = read(code).split(b"\n")
        small[code] = b"\n".join([doubtful, *(line for line in lines if line[:4] == b"1f41"), b""])
    setup = [
        "from pairs_core.decks.pictures.matching import Index, Match",
        f"index = Index({small!r}.get)",
    ]
    words = [
        word.lower() for word in [*ELEPHANTS.values(), "¡кіт!", "犬。", "ele", "さる", "бачити"]
    ]
    matches = f"[Match(index, [w, 'elephant'], ['', '']) for w in {words!r}]"
    ask = f"[(m.sure, m.likely) for m in {matches}], [index.search(w, []) for w in {words!r}]"
    expected = eval(ask, {"index": Index(small.get), "Match": Match})
    assert run_on_micropython([*setup, f"print(({ask}))"]).strip() == str(expected)
