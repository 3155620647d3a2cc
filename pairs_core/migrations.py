"""Converts what formats 1 to 9 stored, in the browser or in a backup. No other code reads them.

Each old value is merged as a restore would merge it, so it never replaces newer data, and doing so
twice changes nothing. An old key is removed only once storage holds all that came of it.
"""

from binascii import crc32

from pairs_core.days import MAX_TIME
from pairs_core.decks import identity
from pairs_core.decks import own as owns
from pairs_core.decks.draft_records import DRAFTS
from pairs_core.decks.library import BIN, DECKS, MOST_RECENT, RECENT, Library
from pairs_core.errors import BadData
from pairs_core.games import GAMES
from pairs_core.learn import old_courses
from pairs_core.learn.course import COURSES
from pairs_core.learn.homework import HANDED_IN
from pairs_core.learn.subjects import hand_down
from pairs_core.pairs import COLUMNS, records
from pairs_core.pairs.results import may_set_a_best
from pairs_core.pairs.saves import SAVES as PAIRS
from pairs_core.pairs.table import PairsTable, table_from_data
from pairs_core.people.household import Household
from pairs_core.play.saves import Saves
from pairs_core.play.settings import SETTINGS
from pairs_core.play.world import World
from pairs_core.saves import tally
from pairs_core.saves.checks import mapping, or_none, saved_game, sequence, usable, whole
from pairs_core.saves.choices import Choices
from pairs_core.saves.copies import DONE, OPEN, PILES
from pairs_core.saves.formats import A_ROUND, is_retired, old_names
from pairs_core.saves.store import Record, Store
from pairs_core.seats import Seat, lineup_from_data
from pairs_core.table import ORDINARY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Mapping
    from typing import Any

    from pairs_core.shapes import Entry, Known, SavedGame, Values

    # It is given the ending of an old name and its value, and says whether storage has kept it.
    Take = Callable[[World, str, Any], bool]

_RENAMED = {"faces": "deck"}
_RENAMED_SETTINGS = {"deck": "colours"}
_LOOSE_OPTIONS = ("hand_size", "set_size", "give_all")  # Go Fish saved these beside its moves


def convert_storage(world: World) -> None:
    """Converts whatever is old in the shared store and in this tab's."""
    world.obey_erasure()
    store, tab = world.store, world.tab
    for each in (store, tab):
        _convert_decks(each)
    _list_recent_decks(world)
    _convert_drafts(world)
    tables = [record for game in GAMES for record in _tables(game.saves)]
    for game in GAMES:
        _convert_table(store, game.saves)
        if _convert_table(tab, game.saves):
            for record in _tables(game.saves):
                tab.remove(record)
    removable = set(old_names(store)) - {record.name for record in tables}
    for kind, take in _CONVERSIONS:
        for record in store.members(kind) if kind.is_family else [kind]:
            value = store.read(record)
            is_kept = value is None or take(world, record.name[len(kind.name) :], value)
            if is_kept and record.name in removable:
                store.remove(record)
    list(_catch_up(world))
    # Every visit stored a table. So while those keys stay, the next visit finishes this work.
    if store.keeping:
        for name in old_names(store):
            if is_retired(name):
                store.remove(Record(name, mapping))


def convert_backup(
    world: World, values: "Callable[[Record], Iterator[tuple[str, Any]]]"
) -> "Iterator[None]":
    """Adds a backup's old values, and yields after each. `values` lists those of one kind."""
    for kind, take in _CONVERSIONS:
        for ending, value in values(kind):
            take(world, ending, value)
            yield None
    yield from _catch_up(world)


# Decks and drafts.


def _deck(value: object) -> "dict[str, Any]":
    """In formats 2 to 5, an item in a deck of photos was a photo's id and its name."""
    deck = dict(mapping(value))
    match = deck.pop("photos", None)
    if match:
        if match not in ("twin", "name"):
            raise BadData("a deck of photos is damaged")
        deck["sides"] = ["picture", "word" if match == "name" else "picture"]
        rows = [zip(("photo", "word"), sequence(item)) for item in sequence(deck.get("items"))]
        deck["items"] = [[{part: text for part, text in row if text != ""}] for row in rows]
    return deck


def _known_deck(value: object) -> "Known":
    """Until format 9, a deck was known by its contents."""
    own = owns.checked(_deck(value))
    return identity.by_contents(own) | {"time": whole(own.get("time"), 0, MAX_TIME)}


OLD_DECKS = Record("deck:", _known_deck, version=2)
# Each family of old decks, the one that it joins, and whether its decks count as made here.
_DECK_FAMILIES = (
    (OLD_DECKS, DECKS, True),
    (Record("visitor:", _known_deck, version=2), DECKS, False),  # the last deck from a link
    (Record("bin:", _known_deck, version=2), BIN, True),
)


def _convert_decks(store: Store) -> None:
    names = sorted(old_names(store))
    for old, family, is_mine in _DECK_FAMILIES:
        for key in [name[len(old.name) :] for name in names if old.covers(name)]:
            deck = store.read(old.member(key))
            if deck is None or _shelve(store, family, key, deck | {"mine": is_mine}):
                store.remove(old.member(key))


def _shelve(store: Store, family: Record, key: str, deck: "Known") -> bool:
    """A deck keeps its key, unless an old tab has edited it since. Then both versions are kept."""
    while ours := store.read(family.member(key)):
        is_later = ours["uid"] == deck["uid"] and ours["revision"] > 1
        if is_later or identity.has_the_same_contents(ours, deck):
            return store.has_saved(family.member(key))
        key += "0"
    return store.write(family.member(key), deck)


def _list_recent_decks(world: World) -> None:
    latest = [] if world.store.read(RECENT) else Library(world).decks()[::-1][:MOST_RECENT]
    if latest:
        recent = {"keys": [key for key, _ in latest], "time": latest[0][1]["time"]}
        world.store.try_to_write(RECENT, recent)


def _convert_drafts(world: World) -> None:
    """Formats 2 to 5 kept drafts in the tab's store, by the editor and the deck's id."""
    for old in world.tab.members(Record("draft:", mapping)):
        key, fields = old.name.rpartition(":")[2], or_none(_deck, world.tab.read(old)) or {}
        usual = {"deck": key, "time": world.now().time, "text": "", "answers": {}}
        rows = {"rows": fields.get("items", []), "base": Library(world).find(key)}
        draft = or_none(DRAFTS.clean, usual | fields | rows)
        # The key comes from the contents, so that converting it again makes no second draft.
        record = DRAFTS.member(crc32(old.text(fields).encode()))
        if draft is None or world.store.write(record, draft):
            world.tab.remove(old)


# Saved games.


def _game(value: object) -> "SavedGame":
    game = dict(mapping(value))
    options = _renamed(mapping(game.get("options", {})), _RENAMED)
    options.pop("pairs", None)
    options.update({name: game.pop(name) for name in _LOOSE_OPTIONS if name in game})
    if options.get("set_size") == 2:  # a default is no longer written
        del options["set_size"]
    game["options"] = options
    if game.get("origin") == "own":
        game["origin"] = ORDINARY
    if "own" in game:
        game["own_deck"] = _deck(game.pop("own"))
    if "day" in game and "deck" in options and game.get("moves"):
        game.setdefault("columns", COLUMNS)  # before format 4, every grid of Pairs had four
    return saved_game(game)


def _entry(value: object) -> "Entry":
    entry = mapping(value)
    return {"time": whole(entry.get("time"), 0, MAX_TIME), "game": _game(entry.get("game"))}


def _tables(saves: Saves) -> list[Record]:
    """The game on the table was under the first of these keys that had one."""
    return [Record(kind + saves.name, _game) for kind in ("table:", "game:")]


def _convert_table(store: Store, saves: Saves) -> bool:
    current = saves.copies.current
    for record in _tables(saves):
        game = store.read(record)
        if game and not store.read(current):
            store.write(current, game)
    return store.has_saved(current)


def _piled(saves: Saves, pile: str) -> "Take":
    def take(world: World, key: str, entry: "Entry") -> bool:
        keeper = saves.keeper(world)
        keeper.adopt(entry, pile)
        return not keeper.is_in_memory_only(entry["game"]["key"])

    return take


def _unpiled(saves: Saves) -> "Take":
    """Takes a game on the table, or the first release's list of those that were set aside."""

    def take(world: World, ending: str, value: "SavedGame | list[SavedGame]") -> bool:
        keeper, games = saves.keeper(world), value if isinstance(value, list) else [value]
        for place, game in enumerate(games):
            ours = keeper.find(game["key"])[1]
            # Only a pile says whether a game was counted. The first release counted all at once.
            if not ours or len(game["moves"]) > len(ours["moves"]):
                time = max(world.now().time - place, 0)
                keeper.adopt({"time": time, "game": game}, DONE if game["over"] else OPEN)
        return not any(keeper.is_in_memory_only(game["key"]) for game in games)

    return take


# Settings and set-ups.


def _renamed(values: "Mapping[str, object]", names: dict[str, str]) -> "Values":
    return {names.get(name, name): value for name, value in values.items()}


def _merge(store: Store, record: Record, value: object) -> bool:
    if value is not None:
        store.merge(record, value)
    return store.has_saved(record)


def _choose(store: Store, choices: Choices, values: "Values") -> bool:
    return _merge(store, choices.record, choices.options.known(values) or None)


def _one_choice(choices: Choices, names: dict[str, str]) -> "Take":
    return lambda world, name, value: _choose(world.store, choices, _renamed({name: value}, names))


def _settings(world: World, ending: str, values: "Values") -> bool:
    return _choose(world.store, SETTINGS, _renamed(values, _RENAMED_SETTINGS))


def _setup(saves: Saves) -> "Take":
    def take(world: World, ending: str, fields: "Values") -> bool:
        store = world.store
        kept = [
            _merge(store, saves.lineup, or_none(saves.lineup.clean, fields)),
            _merge(store, saves.deals, or_none(saves.deals.clean, fields.get("dealt"))),
            _choose(store, saves.chosen, fields),
        ]
        return all(kept)

    return take


# Learn.


def _course(world: World, ending: str, old: "Values", game: "SavedGame | None" = None) -> bool:
    course = or_none(lambda value: old_courses.converted(value, crc32(ending.encode()), game), old)
    return _merge(
        world.store, COURSES.member(ending), course if course and course["marks"] else None
    )


def _homework(world: World, ending: str, messages: list[str]) -> bool:
    return _merge(world.store, HANDED_IN.member(ending), sorted(set(messages)) or None)


def _take_rounds_off_the_piles(world: World) -> None:
    """A round was a saved game, which had the course as it stood before that round."""
    store = world.store
    for pile in PAIRS.copies.piles.values():
        for record in [pile.member(key) for key in sorted(store.mentioning(pile, A_ROUND))]:
            entry = store.read(record)
            old = or_none(mapping, entry["game"].get("round")) if entry else None
            if not old or _course(world, str(old.get("key")), old, entry["game"]):
                store.remove(record)


# People.


def _catch_up(world: World) -> "Iterator[None]":
    """Lists those who were named only at a table, and gives people their courses and games."""
    household = Household(world)
    _take_rounds_off_the_piles(world)
    hand_down(world)
    for game in GAMES:
        keeper = game.saves.keeper(world)
        for pile in PILES:
            keeper.trim(pile)
            yield None
        lineups = [world.store.read(game.saves.lineup), keeper.on_last_tab()]
        for data in lineups + keeper.games(*PILES):
            for seat in _seats_in(data):
                household.list_if_unknown(seat)
            yield None
    for saved in PAIRS.keeper(world).games(DONE):
        seats = _seats_in(saved)
        person = records.owners(world.store, seats[0])[0] if len(seats) == 1 else ""
        table = or_none(table_from_data, saved) if person else None
        if table:
            _credit(world.store, table, person)
            yield None


def _seats_in(data: object) -> list[Seat]:
    return or_none(lambda fields: lineup_from_data(mapping(fields), 1), data) or []


def _credit(store: Store, table: PairsTable, person: str) -> None:
    """Before format 5, a game counted only for the device. This copies it to its player."""
    key, turns = table.sitting.key, table.game.turns
    best, *tallies = records.of_grid(table.deck, table.game.pairs, person)
    for shared, personal in zip(records.of_grid(table.deck, table.game.pairs)[1:], tallies):
        rows = [row for row in (store.read(shared) or {}).get("recent", []) if row[2] == key]
        if rows and not tally.has_game(store.read(personal), key):
            store.merge(personal, {"recent": rows, "older": []})
    is_better = turns < (store.read(best) or records.MAX_TURNS)
    if is_better and table.verdict in ("best", "counted") and may_set_a_best(table):
        store.merge(best, turns)


def _conversions() -> "list[tuple[Record, Take]]":
    """What is merged first prevails, so a `choice:` comes before the key that it overrode."""
    found: list[tuple[Record, Take]] = [
        (Record("choice:settings:", lambda value: value), _one_choice(SETTINGS, _RENAMED_SETTINGS)),
        (Record("settings", mapping), _settings),
        (Record("learn:", mapping), _course),
        (Record("homework:", HANDED_IN.clean), _homework),
    ]
    for saves in [game.saves for game in GAMES]:
        choice = Record(f"choice:setup:{saves.name}:", lambda value: value)
        shelf = Record("shelf:" + saves.name, lambda games: usable(sequence(games), _game))
        found.append((choice, _one_choice(saves.chosen, _RENAMED)))
        found.append((Record("setup:" + saves.name, mapping), _setup(saves)))
        found += [(Record(f"{pile}:{saves.name}:", _entry), _piled(saves, pile)) for pile in PILES]
        found += [(record, _unpiled(saves)) for record in _tables(saves) + [shelf]]
    return found


_CONVERSIONS = _conversions()
RETIRED = [kind for kind, _ in _CONVERSIONS]
