"""Feeds every parser seeded, mangled input, and prints what it made of it.

Nothing may raise but BadData, and a session must always end up with a game that can be played.
"""

import json

from pairs_core.errors import BadData
from pairs_core.games import GAMES
from pairs_core.media import files_in_use
from pairs_core.pairs.decks import DEALING
from pairs_core.pairs.game import PAIRS
from pairs_core.people.household import Household
from pairs_core.rng import Rng
from pairs_core.saves.store import Backend
from pairs_core.seats import MAX_NAME, tidy_name
from tests.parity.pages import Page, world_on
from tests.parity.transcript import canonical
from tests.support.backup import make_backup, restore_backup

PIECES = list('{}[]":,\\ -+.eE019u&=#?%\t\n') + [
    "null",
    "\\ud83d",
    "\\u00e9",
    "é",
    "🐟",
    "\u202e",
    "\0",
]
ODD_VALUES = [None, True, -1, 0, 1, 2, 4, 1.5, 2**40, "", "A", "AH", "hard", "link", [], [[]], {}]
LINKS = ["#pairs=8&seed=123", "#seats=person-hard&cards=5&set=4&give=all&seed=4294967295"]


def mangled(text, rng):
    for _ in range(1 + rng.below(2)):
        at = rng.below(len(text) + 1)
        text = text[:at] + rng.choice(PIECES + [""] * 9) + text[at + rng.below(2) :]
    return text


def with_one_odd_value(value, rng):
    if not value or not isinstance(value, (list, dict)) or rng.below(8) == 0:
        return rng.choice(ODD_VALUES)
    copy = value.copy()
    key = rng.choice(sorted(value)) if isinstance(value, dict) else rng.below(len(value))
    if rng.below(10):
        copy[key] = with_one_odd_value(value[key], rng)
    else:
        del copy[key]
    return copy


def outcome(parse, *arguments):
    try:
        return canonical(parse(*arguments))
    except BadData as error:
        return str(error)


def play_a_little(game, storage, fragment=""):
    page = Page(world_on(storage, Rng(1)), game)
    session = page.session
    problem = page.start(fragment)
    page.count()
    session.table.hurry()
    page.follow_up()
    session.go_back()
    session.new_game()
    return [problem, session.fragment, len(list(session.unfinished()))]


def links_and_names(seed):
    rng = Rng(seed)
    for game, link in list(zip(GAMES, LINKS)) * 10:
        print(play_a_little(game, Backend(), mangled(link, rng)))
        name = tidy_name("".join([rng.choice(PIECES) for _ in range(rng.below(40))]))
        assert len(name) <= MAX_NAME
        assert name == tidy_name(name)
        print([canonical(name)])


def stored_values(seed, saved):
    """Damages some of the stored values, then runs all that reads them.

    That is the migrations, sessions, decks, people, progress and the backup.
    """
    rng, storage = Rng(seed), Backend()
    for key in sorted(saved):
        value = json.loads(saved[key])
        storage.set(key, json.dumps(with_one_odd_value(value, rng) if rng.below(2) else value))
    world = world_on(storage, rng)
    for game in GAMES:
        page = Page(world, game)
        session = page.session
        page.start()
        for table in [session.table] + list(session.unfinished())[:3]:
            session.take_up(table.sitting.key)
            faces = DEALING.faces_of(table) if game is PAIRS else {}
            print(
                canonical([session.fragment, session.names, [faces[c].name for c in sorted(faces)]])
            )
        page.count()
        session.new_game()
        print(canonical([[block.words, block.rows] for block in game.progress(world)]))
    print(canonical(Household(world).people), canonical(files_in_use(world)))
    print(restore_backup(world_on(Backend(), rng), make_backup(world.store)).damaged)


def backups(seed, saved):
    rng, backup = Rng(seed), json.loads(saved)
    records = backup["records"]
    for name in sorted(records):
        if rng.below(4) == 0:
            records[name]["value"] = with_one_odd_value(records[name]["value"], rng)
    world = world_on(Backend(), rng)
    print(outcome(lambda: restore_backup(world, json.dumps(backup)).damaged))
    print(canonical(json.loads(make_backup(world.store))))
