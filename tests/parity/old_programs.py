"""What programs written for earlier releases do. It runs on every Python.

It imports nothing of `pairs_core` as it loads, so that each import path can be the first one used.
"""

import sys


def print_missing(module, names):
    """Imports the module before any other of the package, and prints the names that it lacks."""
    for loaded in [name for name in sys.modules if name.split(".")[0] == "pairs_core"]:
        del sys.modules[loaded]
    missing = []
    for name in names:
        parts, found = name.split("."), {}
        try:
            exec(f"from {module} import {parts[0]} as thing", found)
            for part in parts[1:]:
                found["thing"] = getattr(found["thing"], part)
        except (ImportError, AttributeError):
            missing.append(name)
    print(module, missing)


def play_both_games():
    from pairs_core import text
    from pairs_core.gofish.session import GoFishSession
    from pairs_core.pairs.session import PairsSession
    from pairs_core.rng import Rng
    from pairs_core.saves.daily import Moment
    from pairs_core.saves.store import Backend, Store
    from pairs_core.session import World
    from pairs_core.text import gofish, pairs
    from tests.parity.transcript import canonical, print_stored

    rng = Rng(1)
    world = World(Store(Backend()), Store(Backend()), rng.next, lambda: Moment(1798200000, -300))
    session = PairsSession(world)
    session.start()
    for deal in (session.choose_grid, session.open_daily):
        deal(6)
        table = session.table
        while not table.over:
            table.tap(rng.choice(table.game.view().face_down))
        session.save()
        for flip in table.game.flips:
            print(canonical(pairs.flipped(table, flip, text.names(table.sitting))))
    print(session.best(6), session.daily_result(6), session.streak)

    session = GoFishSession(world)
    session.start()
    session.set_up({"seats": [["person", "Zoë"], ["easy", ""]], "hand_size": 5})
    session.table.ask(*session.table.game.legal_asks()[0])
    session.open_link("#players=3&seed=1")
    print(len(session.shelved()), session.fragment)
    session.go_back()
    table = session.table
    while not table.over:
        table.ask(*rng.choice(table.game.legal_asks())) if table.can_ask else table.hurry()
    session.save()
    for paragraph in gofish.paragraphs(table.events(), text.names(table.sitting)):
        print(canonical(paragraph))
    print_stored(world.store)
