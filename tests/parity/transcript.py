"""Plays seeded games and prints all that happens. It runs on every Python, so it is plain."""

from pairs_core import text
from pairs_core.gofish.bots import odds
from pairs_core.gofish.session import GoFishSession
from pairs_core.pairs import SIZES, review, strategy
from pairs_core.pairs.session import PairsSession
from pairs_core.rng import MAX_SEED, Rng
from pairs_core.saves import backup, jsontext
from pairs_core.saves.daily import Moment
from pairs_core.saves.store import Backend, Store
from pairs_core.seats import KINDS
from pairs_core.session import World
from pairs_core.text import gofish as fish_words
from pairs_core.text import pairs as pairs_words

RULE_SETS = [(n, c, s, g) for n in (2, 3, 4) for c in (5, 7) for s in (2, 4) for g in (False, True)]
HOUSE_RULES = [
    {"ranks": ranks, "turn_to": turn_to, "refill": refill, "ends": ends}
    for ranks in (13, 7)
    for turn_to in ("next", "asked")
    for refill, ends in ((5, "all"), (1, "all"), (5, "first"))  # with "first", nobody refills
]


def canonical(value):
    """MicroPython's dicts have no order, and it prints floats and strings differently."""
    if isinstance(value, dict):
        return [[canonical(name), canonical(value[name])] for name in sorted(value)]
    if isinstance(value, (list, tuple)):
        return [canonical(item) for item in value]
    if isinstance(value, str):
        return "".join([c if " " <= c <= "z" and c not in "\"'" else f"<{ord(c)}>" for c in value])
    return f"{value:.8e}" if isinstance(value, float) else value


def start(kind, rng):
    world = World(Store(Backend()), Store(Backend()), rng.next, lambda: Moment(1798200000, -300))
    session = kind(world)
    session.start()
    return session


def print_stored(session):
    print(canonical(jsontext.loads(backup.make_backup(session.store).encode())))


def figures():
    for seed in (0, 2**31, MAX_SEED):
        rng = Rng(seed)
        print([rng.next() for _ in range(4)], rng.below(MAX_SEED))
    for pairs in range(1, 13):
        print(review.expected_turns_ratio(pairs), canonical(strategy.expected_lead(pairs)))
        print([strategy.best_move(pairs, seen) for seen in range(pairs)])


def pairs_game(number):
    rng = Rng(number)
    session = start(PairsSession, rng)
    others = [[rng.choice(KINDS), ""] for _ in range(number % 4)]
    session.set_up({"seats": [["person", "Zoë"]] + others})
    (session.open_daily if number % 8 == 4 else session.choose_grid)(SIZES[number % 3])
    table, names = session.table, text.names(session.table.sitting)
    while not table.over:
        table.tap(rng.choice(table.game.view().face_down))
    session.save()
    print(canonical([pairs_words.flipped(table, flip, names) for flip in table.game.flips]))
    print(review.par(table.game), [turn.mark for turn in review.review(table.game)])
    print_stored(session)


def go_fish_game(number, house=0):
    rng = Rng(number)
    players, hand_size, set_size, give_all = RULE_SETS[number]
    session = start(GoFishSession, rng)
    seats = [[KINDS[(number + place) % 4], ""] for place in range(players)]
    chosen = {"seats": seats, "hand_size": hand_size, "set_size": set_size, "give_all": give_all}
    chosen.update(HOUSE_RULES[house])
    session.set_up(chosen)
    table = session.table
    assert all(getattr(table.game, name) == chosen[name] for name in HOUSE_RULES[house])
    while not table.over:
        table.show_hand()
        if table.can_ask:
            ask = rng.choice(table.game.legal_asks())
            print(table.hint(), odds(table.view(), *ask))
            table.ask(*ask)
        else:
            table.hurry()
    session.save()
    print(canonical(fish_words.paragraphs(table.events(), text.names(table.sitting))))
    print_stored(session)
