"""Go Fish with decks: which of them play, one's own, links and backups."""

import json

import pytest

from pairs_core.backup.writing import backup_pieces
from pairs_core.cards import RANKS
from pairs_core.decks.library import Library
from pairs_core.decks.own import checked
from pairs_core.gofish.decks import DEALING, UNSUITABLE, remark_on
from pairs_core.media import files_in_use
from pairs_core.shelf.deleting import Bin
from tests.support import backup
from tests.support.files import GOLDEN
from tests.support.links import carrying
from tests.support.worlds import Device, go_fish, play_on, seats_of

PICKED = json.loads((GOLDEN / "gofish-decks.json").read_text())
TWO_SIDED = {"name": "French", "items": [[f"en{n}", f"fr{n}"] for n in range(20)]}
FOUR = [["person", ""]] + [["easy", ""]] * 3


def words(count):
    return {"name": "Words", "items": [[f"word{n}"] for n in range(count)]}


def photos(count, match="twin"):
    captions = ["Gran", "Gran", "Rex"] + [""] * count
    items = [
        [{"photo": f"{n:x}"} | ({"word": captions[n]} if captions[n] else {})] for n in range(count)
    ]
    return {
        "name": "Us",
        "sides": ["picture", "word" if match == "name" else "picture"],
        "items": items,
    }


def playing(device, deck, **options):
    session = device.open(go_fish)
    key = deck if isinstance(deck, str) else Library(session.world).save(deck)
    lineup = seats_of(options.pop("seats")) if "seats" in options else session.setup.lineup
    session.set_up(lineup, DEALING.choose(session.world, key) | options)
    return session


def by_rank(session):
    """What each rank shows and is called, which must be the same for its four cards."""
    faces, ranks = DEALING.faces_of(session.table), RANKS[: session.table.options["ranks"]]
    seen = {(card[0], face.kind, face.shown, face.name) for card, face in faces.items()}
    assert (len(faces), len(seen)) == (4 * len(ranks), len(ranks))
    return [(faces[rank + "C"].shown, faces[rank + "C"].name) for rank in ranks]


@pytest.mark.parametrize("link", PICKED)
def test_a_seed_picks_the_same_item_for_each_rank_for_ever(link):
    assert [shown for shown, _ in by_rank(Device().open(go_fish, link))] == PICKED[link]


def test_a_deck_changes_no_card_of_the_deal():
    plain, animals = (Device().open(go_fish, f"seed=5{deck}") for deck in ("", "&deck=animals"))
    assert plain.table.game.deck == animals.table.game.deck
    assert DEALING.faces_of(plain.table) == {}


@pytest.mark.parametrize("match", ["twin", "name"])
def test_photos_play_four_alike_and_no_two_are_called_the_same(match):
    names = [name for _, name in by_rank(playing(Device(), photos(13, match)))]
    assert names[:4] == ["Gran 1", "Gran 2", "Rex", "photo 4"]
    assert len(set(names)) == 13


@pytest.mark.parametrize(
    ("deck", "faces", "ranks", "remark"),
    [
        (words(13), "own", 13, ""),
        (words(12), "own", 7, "Short game only"),
        (photos(7), "own", 7, "Short game only"),
        (words(6), "cards", 13, "Go Fish needs at least seven different cards."),
        ({"name": "Twice", "items": words(12)["items"] * 2}, "own", 7, "Short game only"),
        (TWO_SIDED, "own", 13, ""),
    ],
)
def test_a_deck_plays_the_longest_game_that_it_can_fill(deck, faces, ranks, remark):
    options = playing(Device(), deck, seats=FOUR, hand_size=7).table.options
    assert (options["deck"], options["ranks"]) == (faces, ranks)
    assert options["hand_size"] == (5 if ranks == 7 else 7)
    assert remark_on(DEALING.as_deck("1", checked(deck))) == remark


@pytest.mark.parametrize("deck", [words(30), photos(9)], ids=["words", "photos"])
def test_a_game_outlives_its_deck_and_travels_in_a_backup(deck):
    device, elsewhere = Device(), Device(seed=2)
    session = playing(device, deck)
    play_on(session)
    faces, key = by_rank(session), session.table.sitting.key
    Bin(session.world).delete([session.table.deck])
    assert by_rank(device.reload(session)) == faces
    session.new_game()
    assert session.table.deck == "cards"

    backup.restore_backup(elsewhere.world(), backup.make_backup(session.store).encode())
    restored = elsewhere.open(go_fish)
    assert restored.take_up(key)
    assert by_rank(restored) == faces
    needed = sorted(shown for shown, _ in faces) if "sides" in deck else []
    backed_up = {photo for *_, ids in backup_pieces(session.store) for photo in ids.split()}
    assert sorted(backed_up) == files_in_use(restored.world) == needed


def test_the_chosen_deck_is_restored_and_is_not_that_of_pairs():
    device, elsewhere = Device(), Device(seed=2)
    session = playing(device, words(20))
    assert device.open().table.deck == "cards"
    backup.restore_backup(elsewhere.world(), backup.make_backup(session.store).encode())
    assert DEALING.title_of(elsewhere.open(go_fish).table) == "Words"


@pytest.mark.parametrize("deck", ["food", words(40), words(8)], ids=["food", "long", "short"])
def test_a_shared_deal_looks_the_same(deck):
    session = playing(Device(), deck)
    guest = Device(seed=2).open(go_fish, session.fragment)
    assert (guest.problem, by_rank(guest)) == ("", by_rank(session))
    assert guest.table.game.hands == session.table.game.hands
    assert guest.is_linked


def test_a_deal_with_photos_is_shared_as_playing_cards():
    session = playing(Device(), photos(8))
    seed = session.table.sitting.seed
    assert session.fragment == f"seats=person-normal&ranks=7&cards=7&set=2&give=one&seed={seed}"


@pytest.mark.parametrize(
    "deck",
    ["unheard-of", "own", "own&" + carrying(words(6))],
    ids=lambda deck: deck[:14],
)
def test_a_link_to_an_unsuitable_deck_deals_playing_cards(deck):
    session = Device().open(go_fish, f"seed=9&deck={deck}")
    assert (session.problem, session.table.deck, session.table.sitting.seed) == (
        UNSUITABLE,
        "cards",
        9,
    )


@pytest.mark.parametrize(
    ("deck", "ranks", "start"),
    [("words&words=fr", 13, ""), ("counting", 7, ""), ("own&" + carrying(TWO_SIDED), 13, "fr")],
    ids=["words", "counting", "own"],
)
def test_a_two_sided_deck_plays_with_the_side_in_its_link(deck, ranks, start):
    session = Device().open(go_fish, f"seed=9&side=2&deck={deck}")
    again = Device().open(go_fish, session.fragment).table
    shown = [face.shown for face in DEALING.faces_of(session.table).values()]
    assert shown == [face.shown for face in DEALING.faces_of(again).values()]
    assert (len(shown), len(set(shown))) == (4 * ranks, ranks)
    assert all(word.startswith(start) for word in shown)


def test_a_link_with_a_small_deck_is_short_unless_it_insists():
    link = f"players=4&seed=9&deck=own&{carrying(words(8))}"
    assert len(by_rank(Device().open(go_fish, link))) == 7
    assert "ranks must be 7" in Device().open(go_fish, "ranks=13&" + link).problem
    assert "cards must be 5" in Device().open(go_fish, "cards=7&" + link).problem
    assert "cut short" in Device().open(go_fish, link[:-3]).problem
