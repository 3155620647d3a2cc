"""Who is in each seat of a line-up: their name, colour, avatar and guide."""

from pairs_core import text
from pairs_core.saves import people
from pairs_core.saves.store import Store
from pairs_core.seats import PERSON, Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Person = dict[str, Any]

# In the order of COMPUTER_NAMES.
COMPUTER_AVATARS = ("heron", "otter", "puffin", "turtle", "seal", "beaver")
# The order in which avatars are given out. The first look least like any other, or like a card.
USUAL_AVATARS = ("fox", "dragon", "unicorn", "koala", "tiger", "raccoon", "bear", "owl")


def seat_for(person: "Person") -> Seat:
    seat = Seat(PERSON, person["name"])
    seat.id = person["id"]
    return seat


def people_in(store: Store, seats: list[Seat]) -> "list[Person | None]":
    """The household's person in each seat. A guest or a computer has none."""
    known = (store.read(people.PEOPLE) if any(seat.name for seat in seats) else None) or []
    return [
        (people.find(known, seat.id) or people.find(known, seat.name)) if seat.is_person else None
        for seat in seats
    ]


def correct_names(store: Store, seats: list[Seat]) -> None:
    """Gives everyone their present name and id."""
    for seat, person in zip(seats, people_in(store, seats)):
        if person:
            seat.name, seat.id = person["name"], person["id"]


def without_the_removed(store: Store, seats: list[Seat], least: int) -> list[Seat]:
    """Leaves out anyone who was removed. If the game needs their seats, guests take them."""
    gone = [seat for seat, p in zip(seats, people_in(store, seats)) if p and p["gone"]]
    rest = [seat for seat in seats if seat not in gone]
    if not gone or (len(rest) >= least and any(seat.is_person for seat in rest)):
        return rest
    return [Seat() if seat in gone else seat for seat in seats]


def colours(store: Store, lineup: list[Seat]) -> list[int]:
    """Gives each place a different colour. A person gets theirs unless an earlier place has it."""
    taken = [-1] * len(lineup)
    for place, person in enumerate(people_in(store, lineup)):
        if person and person["colour"] not in taken:
            taken[place] = person["colour"]
    for place in range(len(lineup)):
        if taken[place] < 0:
            usual = [(place + step) % people.COLOURS for step in range(people.COLOURS)]
            taken[place] = next(colour for colour in usual if colour not in taken)
    return taken


def avatars(store: Store, lineup: list[Seat]) -> list[str]:
    """Gives each place a different avatar. People with names get their choice before guests do."""
    known, called = people_in(store, lineup), text.plain_names(lineup)
    guests = store.read(people.OF_GUESTS["face"]) or {}
    taken = [""] * len(lineup)
    for place, person in enumerate(known):
        if not lineup[place].is_person:
            taken[place] = COMPUTER_AVATARS[text.COMPUTER_NAMES.index(called[place])]
        elif person and people.avatar_of(person) not in taken:
            taken[place] = people.avatar_of(person)
    for place, person in enumerate(known):
        wish = guests.get(str(guest_number(lineup, place)))
        if not (taken[place] or person or wish in taken):
            taken[place] = wish or ""
    for place in range(len(lineup)):
        usual = USUAL_AVATARS[guest_number(lineup, place) - 1 :] + USUAL_AVATARS
        taken[place] = taken[place] or next(avatar for avatar in usual if avatar not in taken)
    return taken


def guides(store: Store, lineup: list[Seat]) -> list[bool]:
    """Whether the player at each place has a guide."""
    guests = store.read(people.OF_GUESTS["guide"]) or {}
    return [
        lineup[place].is_person
        and (person.get("guide") if person else guests.get(str(guest_number(lineup, place))))
        is True
        for place, person in enumerate(people_in(store, lineup))
    ]


def guest_number(lineup: list[Seat], place: int) -> int:
    """Returns the number in "Player 2". The only person at a table is always number 1."""
    return place + 1 if len([seat for seat in lineup if seat.is_person]) > 1 else 1
