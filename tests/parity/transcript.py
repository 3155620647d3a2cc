"""Plays seeded games as the pages do, and prints all that happens. It runs on every Python."""

import json

from pairs_core.gofish.bots import odds
from pairs_core.gofish.game import GO_FISH
from pairs_core.gofish.records import outcome
from pairs_core.learn.inbox import Inbox
from pairs_core.pairs import SIZES, results, review, strategy
from pairs_core.pairs.game import PAIRS
from pairs_core.rng import MAX_SEED, Rng
from pairs_core.saves.store import Backend
from pairs_core.seats import KINDS, Seat
from pairs_core.text import gofish as fish_words
from pairs_core.text import pairs as pairs_words
from tests.parity.pages import Page, world_on
from tests.support.backup import make_backup
from tests.support.learning import answer, study_of

RULE_SETS = [(n, c, s, g) for n in (2, 3, 4) for c in (5, 7) for s in (2, 4) for g in (False, True)]
HOUSE_RULES = [
    {"ranks": ranks, "turn_to": turn_to, "refill": refill, "ends": ends}
    for ranks in (13, 7)
    for turn_to in ("next", "asked")
    for refill, ends in ((5, "all"), (1, "all"), (5, "first"))  # with "first", nobody refills
]
OLDER_GAMES = [
    {"stock": False, "turn_to": "asked", "asks": "card", "ranks": 7},
    {"stock": False, "turn_to": "asked", "asks": "rank", "ranks": 7},
    {"stock": True, "asks": "card", "ranks": 7},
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


def start(game, rng):
    page = Page(world_on(Backend(), rng), game)
    page.start()
    return page, page.session


def print_stored(store):
    print(canonical(json.loads(make_backup(store))))


def figures():
    for seed in (0, 2**31, MAX_SEED):
        rng = Rng(seed)
        print([rng.next() for _ in range(4)], rng.below(MAX_SEED))
    for pairs in list(range(1, 13)) + [26]:
        print(review.expected_turns_ratio(pairs), canonical(strategy.expected_lead(pairs)))
        print([strategy.best_move(pairs, seen) for seen in range(pairs)])


def pairs_game(number):
    rng, pairs = Rng(number), 26 if number == 1 else SIZES[number % 3]
    page, session = start(PAIRS, rng)
    others = [Seat(rng.choice(KINDS)) for _ in range(number % 4)]
    session.set_up([Seat("person", "Zoë")] + others, {})
    if number % 8 == 4:
        session.open(page.dealer.daily(pairs))
    else:
        session.new_game({"pairs": pairs})
    table, names, naming = session.table, session.names, pairs_words.Naming({}, 4)
    assert table.game.pairs == pairs
    while not table.over:
        place = rng.choice(table.game.view().face_down)
        table.hurry() if table.waiting else table.tap(place)
        if rng.below(10) == 0 or table.over:  # saving every flip would take most of the time
            page.follow_up()
    lines = [pairs_words.flip_line(table, flip, names, naming) for flip in table.game.flips]
    print(canonical([lines, results.outcome(page.world, table, names).__dict__]))
    print(review.par(table.game), [turn.mark for turn in review.review(table.game)])
    print(canonical(results.summary(table, "")))
    print_stored(page.world.store)


def learning(number):
    """A course with some wrong answers, and its message on the way to the teacher."""
    links = [
        "deck=times&only=7&ask=2&answer=type",
        "deck=counting&pairs=4",
        "deck=words&answer=type",
    ]
    rng = Rng(number)
    world = world_on(Backend(), rng)
    study = study_of(world, links[number % 3] + "&play=learn")

    def errs(study):
        print(canonical([study.number, [face.shown for face in study.choices()]]))
        return rng.below(4) == 0

    answer(study, 30, errs)
    work = study.lessons[0].work_done()
    work.sign("Zoë O’Neil", 7, 1798200000)
    print(canonical([work.text, [each.missed for each in Inbox([work.text]).works]]))
    print_stored(world.store)


def go_fish_game(number, house=0):
    rng = Rng(number)
    players, hand_size, set_size, give_all = RULE_SETS[number]
    page, session = start(GO_FISH, rng)
    seats = [Seat(KINDS[(number + place) % 4]) for place in range(players)]
    chosen = {"hand_size": hand_size, "set_size": set_size, "give_all": give_all}
    rules = (HOUSE_RULES + OLDER_GAMES)[house]
    chosen.update(rules)
    session.set_up(seats, chosen)
    table, steps = session.table, []
    assert all(getattr(table.game, name) == chosen[name] for name in rules)
    while not table.over:
        if table.handing_to is not None:
            events = table.show_hand()
        elif table.can_ask:
            ask = rng.choice(table.game.legal_asks())
            print(table.hint(), odds(table.view(), *ask))
            events = table.ask(*ask)
        else:
            events = table.hurry() if rng.below(4) else table.skip()
        if rng.below(20) == 0 or table.over:  # saving every ask would take most of the time
            page.follow_up()
        sight = table.sight()
        steps.append([[e.kind for e in events], table.waiting, sight.hand, sight.pond_count])
    print(steps)
    print(canonical(fish_words.paragraphs(table.events(), session.names)))
    print(canonical(outcome(table, session.names).__dict__))
    assert not session.uncounted()
    print_stored(page.world.store)
