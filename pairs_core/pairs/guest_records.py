"""Lets the first person on a device take over what they earned before they had a name."""

from pairs_core.pairs import records
from pairs_core.pairs.daily import calendar_record
from pairs_core.saves.people import PEOPLE, ids_of
from pairs_core.saves.store import Record, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.saves.people import Person


def are_on_offer(store: Store, person: "Person") -> bool:
    """They are offered once, and again for as long as the person has no game of their own."""
    listed = [each["id"] for each in store.read(PEOPLE) or [] if not each["gone"]]
    has_played = any(each in _those_with_games(store) for each in ids_of(person))
    if listed[:1] != [person["id"]] or (person.get("offered") and has_played):
        return False
    return any(
        store.read_merged([theirs, guests]) != store.read(theirs)
        for guests, theirs in _counterparts(store, person)
    )


def give_to(store: Store, person: "Person") -> None:
    """Copies them. The device keeps its own."""
    for guests, theirs in _counterparts(store, person):
        if store.read(guests) is not None:
            store.add(theirs, store.read(guests))


def _counterparts(store: Store, person: "Person") -> list[tuple[Record, Record]]:
    """Each of the device's records, with the person's of the same kind."""
    key = person["id"]
    found = [(record(""), record(key)) for record in (records.daily_record, calendar_record)]
    # Once somebody else has played, the device's other records have that person's games too.
    if all(each in ids_of(person) for each in _those_with_games(store)):
        for deck, pairs in records.grids_of_device(store):
            found += zip(records.of_grid(deck, pairs), records.of_grid(deck, pairs, key))
            found.append((records.time_record(deck, pairs), records.time_record(deck, pairs, key)))
    return found


def _those_with_games(store: Store) -> set[str]:
    return {ending.rsplit(":", 2)[0] for ending in store.endings(records.PERSONAL[1])}
