"""What any release stored, or backed up, opens whole."""

import json

import pytest

from pairs_core import backup
from pairs_core.decks.drafts import Drafts
from pairs_core.decks.library import Library
from pairs_core.decks.own import upgraded
from pairs_core.games import GAMES
from pairs_core.learn.homework import HANDED_IN, Results
from pairs_core.pairs import learning
from pairs_core.pairs.decks import DEALING
from pairs_core.pairs.records import best_of, owners
from pairs_core.people.household import Household
from pairs_core.play.progress import wins_by_person
from pairs_core.saves.copies import PILES
from tests.support.backup import restore_backup
from tests.support.files import GOLDEN
from tests.support.worlds import Device, go_fish, pairs

OF_ONE_BROWSER = ("device", "erased", "taught:", "table:", "visitor:", "bin:", "draft:")


def each(kind):
    paths = sorted(GOLDEN.glob(f"{kind}-v*.json"))
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


def stored(path):
    device = Device()
    device.storage.texts = json.loads(path.read_text("utf-8"))
    return device


def assert_whole(device, values):
    """Saved games may have moved to their piles. Every other value is as it was."""
    games, others = [], {}
    for name, value in values.items():
        kind = name.partition(":")[0]
        if kind in ("game", "shelf", *PILES):
            games += {"game": [value], "shelf": value}.get(kind) or [value["game"]]
        elif not name.startswith(OF_ONE_BROWSER):
            others[name] = value
    store = device.world().store
    now = {record.name: store.read(record) for record in backup.portable_records(store.endings)}
    for name, value in others.items():
        value = upgraded(value) if name.startswith("deck:") else value
        same_deck = name.startswith("deck:") and now[name] | {"time": 0} == value | {"time": 0}
        if name == "people":  # each has gained an id
            value = [{"id": person["name"], "also": []} | person for person in value]
        assert same_deck or now[name] == value, name
    sessions = [device.open(kind) for kind in (pairs, go_fish)]
    for game in [game for game in games if game["moves"]]:
        session = sessions["question" in game]
        assert session.take_up(game["key"])
        assert session.table.moves == game["moves"]
        who = {"seats": 0, "ids": 0}  # a name may be newer
        assert session.table.to_data() | who == game | who
    return len(games)


@each("storage")
def test_storage_opens_whole(path):
    device = stored(path)
    values = {key[6:]: json.loads(text)["value"] for key, text in device.storage.texts.items()}
    assert assert_whole(device, values) >= 4


@each("backup")
def test_a_backup_restores_whole(path):
    device = Device()
    assert restore_backup(device.world(), path.read_bytes()).damaged == 0
    records = json.loads(path.read_bytes())["records"]
    assert assert_whole(device, {name: wrapped["value"] for name, wrapped in records.items()}) >= 4


def test_the_second_formats_game_people_and_decks():
    device = stored(GOLDEN / "storage-v2.json")
    session = device.open()
    faces = sorted(face.name for face in DEALING.faces_of(session.table).values())
    assert (session.names, faces) == (["Zoë"], ["Gran", "photo 2", "photo 2", "photo of Gran"])
    assert [person["name"] for person in Household(session.world, GAMES).people] == ["Zoë", "Sam"]
    library = Library(session.world)
    assert [own["name"] for _, own in library.decks()] == ["Français 🐟", "Us", "From a link"]
    assert library.deleted()[0][1]["name"] == "Gone"


def test_the_third_formats_house_rules_faces_and_language():
    device = stored(GOLDEN / "storage-v3.json")
    session = device.open(go_fish)
    assert (session.names[:2], session.avatars[:2]) == (["Noor", "Player 2"], ["owl", "dragon"])
    chosen = {"ranks": 7, "turn_to": "asked", "open_hands": True, "faces": "animals"}
    assert chosen.items() <= session.table.options.items()
    assert chosen.items() <= session.setup.options.items()
    assert device.open().table.options["words"] == "fr"


def test_the_fourth_formats_columns():
    table = stored(GOLDEN / "storage-v4.json").open().table
    assert (table.deck, table.columns, table.game.turns) == ("animals", 8, 1)


def test_the_fifth_formats_ids_guides_and_own_bests():
    device = stored(GOLDEN / "storage-v5.json")
    session = device.open()
    table, store = session.table, session.store
    assert (session.names, table.guided, table.was_guided) == (["Maya"], [0], True)
    assert best_of(store, "cards", 6, owners(store, table.seats[0])) == 7
    assert wins_by_person(store, GAMES[0])[0].rows[1:] == [["Maya", 1, 0, 0], ["Sam", 0, 0, 1]]
    assert [each.is_open for each in session.unfinished()] == [True]


def test_the_sixth_formats_faces_sides_languages_and_draft():
    device = stored(GOLDEN / "storage-v6.json")
    session = device.open()
    faces = DEALING.faces_of(session.table).values()
    assert sorted(
        (face.kind, face.words, face.language, bool(face.recording)) for face in faces
    ) == [
        ("photo", "Gran", "en", False),
        ("picture", "cat", "en", False),
        ("sound", "le chat", "fr", True),
        ("sound", "mamie", "fr", False),
    ]
    assert [each.options["sides"] for each in session.unfinished()] == ["picture-sound"]
    draft, _ = Drafts(session.world).take("")
    assert [sorted(row[0]) for row in draft.rows] == [["photo"], ["word"]]


def test_the_seventh_formats_course_homework_frame_and_families():
    device = stored(GOLDEN / "storage-v7.json")
    session, fish = device.open(), device.open(go_fish)
    course = learning.course_of(session.table)
    assert (course["marks"], course["practice"]) == ("bbaaaaaaaa", "00--------")
    code = learning.code_of(session.world, DEALING.deck_named(session.world, session.table.deck))
    results = Results("\n".join(session.store.read(HANDED_IN.member(code))), code, 10)
    assert [(work.name, work.missed) for work in results.pupils] == [("Zoé", [0, 1])]
    assert (fish.table.options["side"], fish.table.options["own"]["frame"][1]) == (2, "As-tu ___ ?")
    assert [(each.deck, each.game.asks) for each in fish.unfinished()] == [("families", "card")]
