"""What any release stored, or backed up, opens whole."""

import json

import pytest

from pairs_core.backup.contents import records_to_back_up
from pairs_core.decks.drafts import Drafts
from pairs_core.decks.library import Library
from pairs_core.games import GAMES
from pairs_core.learn import subjects
from pairs_core.learn.course import from_data
from pairs_core.learn.learners import last_learner
from pairs_core.learn.results import Results
from pairs_core.migrations import convert_storage
from pairs_core.pairs.decks import DEALING
from pairs_core.pairs.records import best_of, owners
from pairs_core.people.household import Household
from pairs_core.play.progress import wins_by_person
from pairs_core.play.settings import SETTINGS
from pairs_core.play.world import World
from pairs_core.saves.formats import has_old_data
from pairs_core.saves.store import Record
from pairs_core.shelf.deleting import Bin
from tests.support.backup import restore_backup
from tests.support.files import GOLDEN
from tests.support.learning import standing, study_of
from tests.support.worlds import Device, go_fish, pairs

OF_ONE_BROWSER = ("device", "erased", "taught:", "visitor:", "bin:", "draft:")
OF_ONE_BROWSER += ("binned:", "recent-decks", "outdated:", "tonight", "learner")
# The fields of a saved game that every format has spelt alike.
LASTING = ("key", "seed", "first", "cards", "moves", "over", "day", "paused", "verdict", "question")
LASTING += ("guided", "columns", "late", "elapsed")


def each(kind):
    paths = sorted(GOLDEN.glob(f"{kind}-v*.json"))
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


def stored(path):
    device = Device()
    device.storage.texts = json.loads(path.read_text("utf-8"))
    return device


def games_in(values):
    games = []
    for name, value in values.items():
        kind = name.partition(":")[0]
        if kind in ("game", "table", "current"):
            games.append(value)
        elif kind in ("open", "dropped", "done", "games"):
            games.append(value["game"])
        elif kind == "shelf":
            games += value
    return [game for game in games if game["moves"]]


def choices_in(values, group):
    """What was chosen in the settings or in a game's set-up, by today's names."""
    old = "settings" if group == "settings" else f"setup:{group}"
    chosen = values.get(old, {}) | values.get(f"chosen:{group}", {})
    for name, value in values.items():
        if name.startswith(f"choice:{old}:"):
            chosen[name.rpartition(":")[2]] = value
    renamed = {"deck": "colours"} if group == "settings" else {"faces": "deck"}
    return {renamed.get(name, name): value for name, value in chosen.items()}


def items_of(deck):
    if "photos" not in deck:
        return deck["items"]
    return [
        [{"photo": photo} | ({"word": "".join(name)} if any(name) else {})]
        for photo, *name in deck["items"]
    ]


def assert_choices_whole(store, values):
    assert SETTINGS.read(store) == choices_in(values, "settings")
    for saves in [game.saves for game in GAMES]:
        chosen = choices_in(values, saves.name)
        if "seats" in chosen:
            lineup = store.read(saves.lineup)
            assert (lineup["seats"], lineup.get("ids", {})) == (
                chosen.pop("seats"),
                chosen.pop("ids", {}),
            )
        if "dealt" in chosen:
            assert store.read(saves.deals) == chosen.pop("dealt")
        assert saves.chosen.read(store) == chosen


def as_named_now(store, name, family):
    """What was under a deck's code is under that deck."""
    name = f"{family}:{name.partition(':')[2]}"
    code = subjects.name_in(Record(name, dict))
    for key, _ in Library(World(store, store, int, int)).with_uid(code):
        return name.replace(code, subjects.name_for(key))
    return name


def assert_course_whole(course, old):
    marks = from_data(course).marks
    numbers = [int(label.split(".")[0]) for label in old.get("labels", "").split()]
    known = {n: c for n, c in zip(numbers or range(300), old["marks"]) if c.isalpha()}
    assert known.items() <= {n: chr(97 + m.misses) for n, m in marks.items() if m.is_known}.items()


def assert_records_whole(store, values):
    now = {record.name: store.read(record) for record in records_to_back_up(store)}
    moved = ("game", "table", "current", "shelf", "open", "dropped", "done", "games")
    moved += ("settings", "setup", "choice")
    for name, value in values.items():
        if name.startswith("deck:"):
            deck = now[name.replace("deck:", "decks:")]
            assert (deck["name"], deck["items"]) == (value["name"], items_of(value))
            assert all(deck[f] == value[f] for f in ("sides", "languages", "frame") if f in value)
            assert deck["mine"]
        elif name.startswith("decks:"):  # its time says only when it came to this browser
            assert now[name] | {"time": 0} == value | {"time": 0}
        elif name.startswith("homework:"):
            assert now[as_named_now(store, name, "handed-in")] == value
        elif name.startswith("learn:"):
            assert_course_whole(now[as_named_now(store, name, "course")], value)
        elif name == "people":  # each has gained an id
            assert now[name] == [{"id": person["name"], "also": []} | person for person in value]
        elif name.partition(":")[0] not in moved and not name.startswith(OF_ONE_BROWSER):
            assert now[name] == value, name


def assert_game_whole(session, game):
    assert session.take_up(game["key"])
    table, data = session.table, session.table.to_data()
    assert {f: data[f] for f in LASTING if f in game} == {f: game[f] for f in LASTING if f in game}
    assert [row[0] for row in data["seats"]] == [row[0] for row in game["seats"]]
    assert data["origin"] == game["origin"].replace("own", "ordinary")
    loose = {name: game[name] for name in ("hand_size", "set_size", "give_all") if name in game}
    for name, value in (game.get("options", {}) | loose).items():
        assert table.options[name.replace("faces", "deck")] == value
    own = game.get("own") or game.get("own_deck")
    assert (table.own_deck and table.own_deck["items"]) == (own and items_of(own))


def assert_whole(device, values):
    store = device.world().store
    assert_choices_whole(store, values)
    assert_records_whole(store, values)
    sessions = [device.open(kind) for kind in (pairs, go_fish)]
    games = games_in(values)
    for game in games:
        if "round" in game:  # it has joined its course
            name = as_named_now(store, "learn:" + game["round"]["key"], "course")
            assert_course_whole(store.read(Record(name, dict)), game["round"])
        else:
            assert_game_whole(sessions["question" in game], game)
    return len(games)


@each("storage")
def test_storage_opens_whole(path):
    device = stored(path)
    values = {key[6:]: json.loads(text)["value"] for key, text in device.storage.texts.items()}
    world = device.world()
    convert_storage(world)
    assert not has_old_data(world.store, world.tab)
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
    assert [person["name"] for person in Household(session.world).people] == ["Zoë", "Sam"]
    library = Library(session.world)
    assert {own["name"]: own["mine"] for _, own in library.decks()} == {
        "Français 🐟": True,
        "Us": True,
        "From a link": False,
    }
    assert [own["name"] for own in Bin(session.world).decks().values()] == ["Gone"]


def test_the_third_formats_house_rules_faces_and_language():
    device = stored(GOLDEN / "storage-v3.json")
    session = device.open(go_fish)
    assert (session.names[:2], session.avatars[:2]) == (["Noor", "Player 2"], ["owl", "dragon"])
    chosen = {"ranks": 7, "turn_to": "asked", "open_hands": True, "deck": "animals"}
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
    assert wins_by_person(store, "pairs", "Pairs")[0].rows[1:] == [
        ["Maya", 1, 0],
        ["Sam", 0, 0],
    ]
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
    fish = device.open(go_fish)
    study = study_of(fish.world, "deck=2824099336")
    assert (standing(study), study.lessons[0].work_done().missed) == ((10, 0, 10), [0, 1])
    works = Results(fish.store, study.lessons[0].subject.name).works
    assert [(work.name, work.matched, work.missed) for work in works] == [("Zoé", 10, [0, 1])]
    assert (fish.table.options["side"], fish.table.own_deck["frame"][1]) == (2, "As-tu ___ ?")
    assert [(each.deck, each.game.asks) for each in fish.unfinished()] == [("families", "card")]


def test_the_eighth_formats_choices_lineups_and_own_deck():
    device = stored(GOLDEN / "storage-v8.json")
    session, fish = device.open(), device.open(go_fish)
    assert SETTINGS.read(session.store) == {"colours": "four", "theme": "dark", "big": "on"}
    assert (session.names, len(session.table.own_deck["items"])) == (["Sam"], 2)
    assert [seat.name for seat in fish.setup.lineup] == ["Maya", "Sam", ""]
    assert (fish.table.deck, fish.table.game.set_size) == ("food", 4)


def test_the_tenth_formats_courses_correction_messages_and_joined_pupils():
    world = stored(GOLDEN / "storage-v10.json").world()
    mia = last_learner(world)
    typed, sevens = (study_of(world, f"deck={key}", mia) for key in ("2916355294", "times"))
    done = typed.lessons[0].work_done()
    assert (mia["name"], done.way.is_typed, done.known, done.missed) == ("Mia", True, 11, [3])
    done = sevens.lessons[0].work_done()
    assert (done.way.only, done.known, done.right, done.answers) == ([7], 5, 14, 15)
    assert (sevens.verdict, sevens.question[1].words) == ("missed", "14")
    (ana,) = Results(world.store, sevens.lessons[0].subject.name).rows.values()
    assert (ana.name, len(ana.works), ana.latest.known) == ("Ana", 2, 11)
