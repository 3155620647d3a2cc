"""Pairs with decks: one's own, links, bests, the daily deal, the first look and backups."""

import pytest

from pairs_core.decks.dealing import source_of
from pairs_core.decks.library import MAX_DECKS, Library
from pairs_core.errors import InvalidOption
from pairs_core.media import files_in_use
from pairs_core.pairs import decks, results
from pairs_core.pairs.game import PAIRS
from pairs_core.pairs.review import par, review
from pairs_core.shelf.deleting import Bin
from pairs_core.text.pairs_results import lost_turn
from tests.support import backup
from tests.support.worlds import (
    Device,
    Refusing,
    clear,
    daily_history,
    miss,
    pairs,
    pairs_of,
    seats_of,
    tap,
)

WORDS = {"name": "French", "items": [[f"en{n}", f"fr{n}"] for n in range(9)]}
PHOTOS = {"name": "Us", "items": [[{"photo": f"{n:x}"}] for n in range(12)]}


@pytest.fixture
def device():
    return Device()


def playing(device, deck, **options):
    session = device.open()
    key = deck if isinstance(deck, str) else Library(session.world).save(deck)
    session.new_game(decks.DEALING.choose(session.world, key) | options)
    return session


def names(session):
    faces = decks.DEALING.faces_of(session.table)
    return [faces[card].name for card in session.table.game.cards] if faces else []


@pytest.mark.parametrize("deck", ["animals", "sums", WORDS, PHOTOS], ids=str)
def test_resuming_undo_and_replay_keep_the_faces(device, deck):
    session = playing(device, deck)
    miss(session)
    faces = names(session)
    session.new_game()
    assert names(session) not in ([], faces)
    session = device.reload(session)
    session.undo()
    assert names(session) == names(device.open()) == faces
    clear(session)
    session.replay()
    assert names(session) == faces
    assert "faces" not in device.storage.texts["pairs:current:pairs"] + device.storage.texts.get(
        "pairs:setup:pairs", ""
    )


@pytest.mark.parametrize("deck", ["times", WORDS], ids=str)
def test_a_link_deals_the_same_faces_anywhere(device, deck):
    session = playing(device, deck, pairs=8)
    friend = Device(2).open(pairs, "#" + session.fragment + ").")
    assert (friend.problem, names(friend)) == ("", names(session))
    assert friend.is_linked


def test_photos_and_the_first_look_never_go_in_a_link(device):
    session = playing(device, PHOTOS, look=True)
    assert session.fragment == f"pairs=6&seed={session.table.sitting.seed}"
    assert not device.open(pairs, "#pairs=6&seed=1&look=true").table.looking


def test_editing_or_deleting_a_deck_does_not_spoil_its_game(device):
    session = playing(device, PHOTOS)
    miss(session)
    library, key, faces = Library(session.world), session.table.deck, names(session)
    library.save({"name": "Other", "items": [[{"photo": "aa"}], [{"photo": "bb"}]]}, key)
    assert names(device.reload(session)) == faces
    Bin(session.world).delete([key])
    device.time += 2 * 86400
    Bin(session.world).empty_the_lapsed()
    assert names(device.reload(session)) == faces
    assert files_in_use(session.world) == sorted(
        item[0]["photo"] for item in session.table.own_deck["items"]
    )
    session.new_game()
    assert session.table.deck == "cards"


def test_deleting_can_be_undone_with_its_best(device):
    session = playing(device, WORDS)
    clear(session)
    library, key = Library(session.world), session.table.deck
    Bin(session.world).delete([key])
    assert library.decks() == []
    Bin(session.world).undo()
    assert (library.find(key)["items"], session.best(6, key)) == (WORDS["items"], 6)


def test_a_deck_deals_the_largest_grid_that_it_can(device):
    assert playing(device, WORDS, pairs=12).table.game.pairs == 8


def test_each_deck_and_size_has_its_own_best(device):
    for deck, size, misses in [
        ("animals", 6, 1),
        ("animals", 2, 2),
        ("food", 6, 3),
        ("cards", 4, 1),
    ]:
        session = playing(device, deck, pairs=size)
        clear(session, misses)
    bests = [
        session.best(size, deck) for deck in ("cards", "animals", "food") for size in (2, 4, 6)
    ]
    assert bests == [None, 5, None, 4, None, 7, None, None, 9]
    headings = [block.words for block in PAIRS.progress(session.world) if block.kind == "heading"]
    assert headings == ["Animals, 2 pairs", "Animals, 6 pairs", "4 pairs", "Food, 6 pairs"]


def test_a_first_look_shows_every_card_and_sets_no_best(device):
    session = playing(device, "cards", look=True)
    assert ({face[0] for face in session.table.faces()}, session.table.waiting) == ({"up"}, "look")
    seen = session.table.game.cards
    session = device.reload(session)
    assert session.table.game.cards != seen
    tap(session, 0)
    assert ({face[0] for face in session.table.faces()}, session.table.moves) == ({"down"}, [])
    miss(session)
    assert not device.reload(session).table.looking
    clear(session)
    game = session.table.game
    assert (session.best(6), par(game), review(game)[0].extra) == (None, 6, True)
    assert lost_turn(1, review(game)[0]).endswith("in the first look.")
    assert "sets no Best" in results.outcome(session.world, session.table, ["You"]).note


@pytest.mark.parametrize(
    ("deck", "is_used"),
    [("animals", True), (PHOTOS, True), ("sums", False), (WORDS, False)],
    ids=str,
)
def test_the_daily_deal_takes_a_one_face_deck_and_is_one_attempt_with_any(device, deck, is_used):
    session = playing(device, deck)
    session.open(session.dealer.daily(6, session.table.options["deck"]))
    assert (bool(names(session)), session.table.game.cards) == (
        is_used,
        session.dealer.daily(6).game.cards,
    )
    miss(session)
    session.new_game()
    session.open(session.dealer.daily(6, "food"))
    clear(session)
    assert daily_history(session).attempt(device.now().day, 6).turns == 7


@pytest.mark.parametrize("size", [2, 4])
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_computers_finish_the_smallest_grids(device, size, level):
    session = device.open()
    for players in (2, 3, 4) * 4:
        session.set_up(seats_of([[level, ""]] * players), {"pairs": size, "look": True})
        for _ in range(500):
            session.table.hurry()
        assert session.table.over


def test_a_deck_too_many_and_full_storage_are_refused_and_lose_nothing(device):
    library = Library(device.world())
    keys = [library.save(WORDS | {"name": str(n)}) for n in range(MAX_DECKS)]
    with pytest.raises(InvalidOption, match="200 decks"):
        library.save(PHOTOS)
    device.storage.set = Refusing().set
    with pytest.raises(InvalidOption, match="full"):
        library.save(PHOTOS, keys[0])
    assert [key for key, _ in library.decks()] == keys
    assert library.find(keys[0])["name"] == "0"


def test_a_backup_brings_decks_once_and_never_over_an_edited_one(device):
    session = playing(device, WORDS)
    clear(session)
    saved, key = backup.make_backup(session.store).encode(), session.table.deck
    other = Device(2).open()
    for _ in range(2):
        backup.restore_backup(other.world, saved)
    other.take_up_restored()
    assert (other.table.deck, other.best(6, key), len(pairs_of(other))) == (key, 6, 6)
    library = Library(other.world)
    library.save(WORDS | {"name": "Edited"}, key)
    backup.restore_backup(other.world, saved)
    assert [own["name"] for _, own in library.decks()] == ["Edited"]


def test_the_items_of_a_link_to_one_deal_are_dealt_again(device):
    friend = Device(2).open(pairs, playing(device, WORDS).fragment)
    faces = sorted(names(friend))
    friend.again(decks.DEALING.choose(friend.world, source_of(friend.world, friend.table)))
    assert (sorted(names(friend)), Library(friend.world).decks()) == (faces, [])


def test_several_deletions_are_undone_in_turn_even_on_a_full_shelf(device):
    world = device.world()
    library = Library(world)
    for key in [library.save(deck) for deck in (WORDS, PHOTOS)]:
        Bin(world).delete([key])
    for number in range(MAX_DECKS):
        library.save(WORDS | {"name": str(number)})
    for _ in range(2):
        Bin(world).undo()
    assert [own["name"] for _, own in library.decks()[-2:]] == ["Us", "French"]


def test_the_language_of_the_words_is_saved_and_linked_only_with_that_deck(device):
    session = playing(device, "words", words="es")
    miss(session)
    assert "&deck=words&words=es&" in session.fragment
    for other in (device.reload(session), Device(2).open(pairs, "#" + session.fragment)):
        assert {face.language for face in decks.DEALING.faces_of(other.table).values()} == {
            "en",
            "es",
        }
    session.new_game({"deck": "cards"})
    assert "words" not in session.fragment + str(session.table.to_data())


@pytest.mark.parametrize("more", ["", "&words=xx"])
def test_a_link_without_a_known_language_has_the_pages_words(device, more):
    playing(device, "words", words="es")
    session = device.open(pairs, "#pairs=6&seed=1&deck=words" + more)
    assert (session.problem, session.table.options["words"]) == ("", "page")


def test_ordinary_games_favour_items_not_lately_seen_and_a_link_deals_the_same():
    tab, seen = Device().open(), set()
    words = {"name": "French", "items": [[f"word {n}", f"mot {n}"] for n in range(20)]}
    tab.new_game(decks.DEALING.choose(tab.world, Library(tab.world).save(words)))
    for _ in range(4):
        seen.update(item[0] for item in tab.table.own_deck["items"])
        linked = Device().open(fragment=tab.fragment).table
        assert linked.game.cards == tab.table.game.cards
        assert linked.own_deck["items"] == tab.table.own_deck["items"]
        clear(tab)
        tab.again({})
    assert len(seen) >= 19  # chance alone would give 15
