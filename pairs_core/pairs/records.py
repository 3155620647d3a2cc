"""What is stored about games of Pairs played alone."""

from pairs_core.pairs.options import GRID
from pairs_core.pairs.rules import SIZES
from pairs_core.play.players import people_in
from pairs_core.saves import daily, tally
from pairs_core.saves.checks import whole
from pairs_core.saves.people import ids_of
from pairs_core.saves.store import Record, Store
from pairs_core.seats import Seat, is_usable_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MAX_TURNS = 10**6


def _turns_from(least: int) -> "Callable[[object], int]":
    return lambda value: whole(value, least, MAX_TURNS)


def _families(kind: str) -> list[Record]:
    return [
        Record(f"best:{kind}:", _turns_from(2), min),
        tally.record(f"results:{kind}:", [(2, MAX_TURNS), (2, 52)]),
        tally.record(f"slips:{kind}:", [(0, MAX_TURNS)]),
    ]


DAILY = Record("daily", daily.clean, daily.merge)
PERSONAL_DAILY = Record("daily:person:", daily.clean, daily.merge)
BEST_TIMES = Record("time:", lambda seconds: whole(seconds, 0, 10**6), min)
# For playing cards on the three usual grids, by the number of pairs.
BEST = {n: Record(f"best:{n}", _turns_from(n), min) for n in SIZES}
TURNS_AND_PAR = {n: tally.record(f"results:pairs:{n}", [(n, MAX_TURNS), (n, 2 * n)]) for n in SIZES}
SLIPS = {n: tally.record(f"slips:pairs:{n}", [(0, MAX_TURNS)]) for n in SIZES}
# For every other deck and grid. Each record's name ends with its deck and its grid.
OTHER_BESTS, OTHER_TURNS_AND_PAR, OTHER_SLIPS = _families("deck")
# For people with names. Each record's name ends with the person's id, the deck and the grid.
PERSONAL = _families("person")

ALL = [group[n] for group in (BEST, TURNS_AND_PAR, SLIPS) for n in SIZES]
ALL += [DAILY, PERSONAL_DAILY, BEST_TIMES, OTHER_BESTS, OTHER_TURNS_AND_PAR, OTHER_SLIPS] + PERSONAL


def of_grid(deck: str, pairs: int, person: str = "") -> list[Record]:
    """Three records: the best, the tally of turns and par, and the tally of slips.

    They are those of the person with this id, or else of the whole device.
    """
    if person:
        return [family.member(f"{person}:{deck}:{pairs}") for family in PERSONAL]
    if deck == "cards" and pairs in SIZES:
        return [BEST[pairs], TURNS_AND_PAR[pairs], SLIPS[pairs]]
    families = (OTHER_BESTS, OTHER_TURNS_AND_PAR, OTHER_SLIPS)
    return [family.member(f"{deck}:{pairs}") for family in families]


def time_record(deck: str, pairs: int, person: str = "") -> Record:
    owner = "person:" + person if person else "deck"
    return BEST_TIMES.member(f"{owner}:{deck}:{pairs}")


def daily_record(person: str) -> Record:
    """A person's daily deals are theirs alone. The device's are those of its guests."""
    return PERSONAL_DAILY.member(person) if person else DAILY


def grids_in(store: Store, family: Record) -> list[tuple[str, int]]:
    """The deck and the size of each record in a family."""
    parts = [ending.partition(":") for ending in store.endings(family)]
    return [(deck, int(size)) for deck, _, size in parts if size in GRID.spellings]


def grids_of_device(store: Store) -> list[tuple[str, int]]:
    return [("cards", pairs) for pairs in SIZES] + grids_in(store, OTHER_TURNS_AND_PAR)


def owners(store: Store, seat: Seat) -> list[str]:
    """The ids under which this player's own results may be. For a guest, it is the device's."""
    person = people_in(store, [seat])[0]
    return ids_of(person) if person else [seat.id if is_usable_name(seat.name) else ""]


def best_of(store: Store, deck: str, pairs: int, ids: list[str]) -> int | None:
    best: int | None = store.read_merged([of_grid(deck, pairs, each)[0] for each in ids])
    return best


def best_time_of(store: Store, deck: str, pairs: int, ids: list[str]) -> int | None:
    seconds: int | None = store.read_merged([time_record(deck, pairs, each) for each in ids])
    return seconds


def daily_of(store: Store, seat: Seat) -> "daily.Daily | None":
    known: daily.Daily | None = store.read_merged([daily_record(n) for n in owners(store, seat)])
    return known


def has_games_of_nobody(store: Store) -> bool:
    """Whether the device's records have more games played alone than all its people's have."""
    shared = list(TURNS_AND_PAR.values()) + store.members(OTHER_TURNS_AND_PAR)
    return _games_in(store, shared) > _games_in(store, store.members(PERSONAL[1]))


def _games_in(store: Store, tallies: list[Record]) -> int:
    return sum([tally.totals(store.read(record), 2)[0] for record in tallies])
