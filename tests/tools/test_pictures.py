"""The picture decks' lists, the library of pictures, and the archives that they are sent in."""

import gzip
import re
import sys
from xml.etree import ElementTree

import pytest

from pairs_core.decks.kinds import PICTURE
from pairs_core.decks.pictures.built_in import (
    ANIMALS,
    BUILT_IN,
    FOOD,
    ONLY_IN_FAMILIES,
    VEHICLES,
    WORDS,
)
from pairs_core.decks.pictures.emoji import archive_of, pictures_beside
from pairs_core.play.players import COMPUTER_AVATARS
from pairs_core.saves.people import AVATARS
from tests.support.files import GOLDEN
from tools import pictures
from tools.build import archives, contents, hashes
from tools.project import ToolError, run

BUDGET = 40_000


@pytest.mark.parametrize(
    ("deck", "count"), [(ANIMALS, 24), (FOOD, 24), (VEHICLES, 24), (WORDS, 28)]
)
def test_a_deck_repeats_no_picture_and_no_name(deck, count):
    icons, names = zip(*deck)
    assert len(deck) == len(set(icons)) == len(set(names)) == count
    assert all(re.fullmatch("[a-z]+( [a-z]+)?", name) for name in names)


def test_words_are_short():
    assert max(len(word) for _, word in WORDS) <= 5


def test_every_picture_is_plain_shapes_in_the_archive_that_its_id_names():
    files = {
        name: (archive, shapes)
        for archive, held in pictures.by_archive().items()
        for name, shapes in held.items()
    }
    assert sorted(files) == sorted(
        f"pictures/{each}" for each in BUILT_IN | ONLY_IN_FAMILIES | set(pictures.library())
    )
    for name, (archive, shapes) in files.items():
        assert archive == archive_of(name.removeprefix("pictures/"))
        assert len(ElementTree.fromstring(b"<svg>%b</svg>" % shapes))
        assert not re.search(rb"style|script|href|url\(", shapes)


def test_no_shape_takes_its_colour_from_the_page():
    def has_colours(element):
        return "fill" in element.attrib or (len(element) > 0 and all(map(has_colours, element)))

    for held in pictures.by_archive().values():
        for name, shapes in held.items():
            assert has_colours(ElementTree.fromstring(b"<svg>%b</svg>" % shapes)), name


def test_the_library_is_large_and_never_loses_a_picture():
    released = " ".join(path.read_text("utf-8") for path in GOLDEN.glob("pictures-*.txt")).split()
    assert (len(released) >= 600, set(released) - set(pictures.library())) == (True, set())
    assert all(PICTURE.is_valid(picture) for picture in released)


def test_each_pictures_emoji_is_drawn_with_it_when_typed():
    emoji = pictures.emoji()
    for picture, icon in pictures.library().items():
        if icon in emoji:
            assert pictures_beside(emoji[icon]) == ([picture], "")


def test_our_own_drawings_take_no_name_or_id_from_the_package():
    drawn = {picture: icon for picture, icon in pictures.library().items() if picture[0] == "e"}
    assert set(drawn.values()) == set(pictures._drawings())
    assert not set(drawn.values()) & set(pictures.emoji())
    assert all(PICTURE.is_valid(picture) for picture in drawn)


def test_each_archive_is_small():
    assert max(len(archives.pack(files)) for files in pictures.by_archive().values()) <= BUDGET


@pytest.mark.long
def test_another_process_builds_the_same_archives():
    code = "from tools.build import contents, hashes\n"
    code += "print(hashes.name_for(contents.picture_archives()), end='')"
    again = run([sys.executable, "-c", code], "building", variables={"PYTHONHASHSEED": "1"})
    assert again == hashes.name_for(contents.picture_archives())


def test_each_avatar_is_drawn_and_only_computers_have_the_badge():
    sprite = pictures.avatars()
    found = re.findall('<symbol id="avatar-(.*?)"(.*?)</symbol>', sprite.decode())
    assert tuple(name for name, _ in found) == AVATARS + COMPUTER_AVATARS
    assert tuple(name for name, body in found if pictures._BADGE in body) == COMPUTER_AVATARS
    assert all(pictures._BOW_TIE in body for _, body in found)
    assert len(gzip.compress(sprite)) <= 8_500


def test_no_avatar_is_the_picture_on_a_card():
    on_cards = BUILT_IN | pictures.ONLY_IN_FAMILIES
    assert not {icon for icon, _, new in pictures._AVATARS.values() if not new} & on_cards


def test_a_page_borrows_only_the_drawings_that_it_lacks():
    art = '<path id="a" d="M0 0"/><path id="b" d="M1 1"/>'
    page = '<g id="own"/><use href="#own"/><use href="#b"/><use href="#avatar-owl"/><a href="#a">'
    assert re.findall('id="(.*?)"', pictures.borrowed_by(page, art)) == ["b", "avatar-owl", "disc"]
    with pytest.raises(ToolError, match="no drawing called c"):
        pictures.borrowed_by('<use href="#c"/>', art)


def test_a_missing_picture_is_named(monkeypatch):
    monkeypatch.setattr(pictures, "BUILT_IN", {"gruffalo"})
    with pytest.raises(ToolError, match="no picture called gruffalo"):
        pictures.by_archive.__wrapped__()


@pytest.mark.parametrize("body", ['<g style="opacity:.5"/>', "<style/>", '<g id="a"/>'])
def test_a_picture_that_cannot_go_inline_is_refused(body):
    with pytest.raises(ToolError, match="cannot go inline"):
        pictures._body({"icons": {"cat": {"body": body}}}, "cat")


@pytest.mark.parametrize(
    ("path", "rounded"),
    [
        ("M1.234 2L3 1.5H10.5V0", "m1.2 2l1.8-.5h7.5v-1.5"),
        ("M1 1 2 2", "m1 1l1 1"),
        ("M0 0h1.04 1.04 1.04", "m0 0h1 1.1 1"),  # errors do not add up
        ("M5 5h2zM6 6l.5.5", "m5 5h2zm1 1l.5.5"),  # closing goes back to the start
        ("M0 0a1.004 1.004 0 012.008 0", "m0 0a1.004 1.004 0 0 1 2.008 0"),  # arcs are kept
    ],
)
def test_rounding_keeps_the_outline(path, rounded):
    assert pictures._rounded(path) == rounded


def test_the_notice_credits_the_authors():
    [(title, text)] = pictures.notice().items()
    assert re.search(r"Microsoft's Fluent Emoji .*\d+\.\d+\.\d+", title)
    assert "Copyright (c) Microsoft Corporation" in text
    assert "Permission is hereby granted" in text


def test_the_otter_shares_no_colour_of_fur_with_the_bear():
    sprite = pictures.avatars().decode().replace(pictures._BOW_TIE, "")
    found = dict(re.findall('<symbol id="avatar-(.*?)"(.*?)</symbol>', sprite))
    bear, otter = (re.findall('fill="#(\\w{6})"', found[name]) for name in ("bear", "otter"))

    def is_brown(colour):
        red, _, blue = bytes.fromhex(colour)
        return red > blue + 30

    assert (any(map(is_brown, bear)), any(map(is_brown, otter))) == (True, False)
