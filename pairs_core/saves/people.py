"""The household's people, as they are stored.

A person has a `name`, a `colour`, an avatar in `face`, the names that they had before in `was`,
and `gone` once removed. Saved games and results know people by name, so two devices agree on who
is who.
"""

from pairs_core.errors import BadData
from pairs_core.saves.checks import choices, mapping, overlaid, sequence, usable, whole
from pairs_core.saves.store import Record
from pairs_core.seats import MAX_SEATS, is_usable_name, tidy_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Person = dict[str, Any]

COLOURS = 8
AVATARS = ("fox", "bear", "koala", "tiger", "unicorn", "raccoon", "owl", "dragon")  # by colour
MOST_STORED = 60  # including people who were removed
MOST_FORMER_NAMES = 8


def find(people: "list[Person]", name: str) -> "Person | None":
    """Returns the person who has this name, or else the one who had it before a rename."""
    named = [person for person in people if person["name"] == name]
    found = named or [person for person in people if name in person["was"]]
    return found[0] if found else None


def avatar_of(person: "Person") -> str:
    """Returns the person's avatar, or their colour's default if it is missing or unknown."""
    avatar: str = person["face"] if person.get("face") in AVATARS else AVATARS[person["colour"]]
    return avatar


def _name(value: object) -> str:
    if not isinstance(value, str) or not is_usable_name(tidy_name(value)):
        raise BadData("a name was expected")
    return tidy_name(value)


def _clean_person(value: object) -> "Person":
    """Checks a stored person, keeping any fields that a later release has added."""
    person = mapping(value)
    known = {
        "name": _name(person.get("name")),
        "colour": whole(person.get("colour"), 0, COLOURS - 1),
        "was": usable(person.get("was"), _name)[-MOST_FORMER_NAMES:],
        "gone": person.get("gone") is True,
    }
    return overlaid(known, person)


def _clean(value: object) -> "list[Person]":
    people = usable(sequence(value)[:MOST_STORED], _clean_person)
    names = [person["name"] for person in people]
    return [person for place, person in enumerate(people) if names.index(person["name"]) == place]


def _merge(ours: "list[Person]", theirs: "list[Person]") -> "list[Person]":
    """Merges two lists of people. Someone who was renamed in either list is still one person."""
    people, their_names = list(ours), [other["name"] for other in theirs]
    for other in theirs:
        renamed = [p for p in people if p["name"] in other["was"] and p["name"] not in their_names]
        same = find(people, other["name"]) or (renamed[0] if renamed else None)
        if same is None:
            people.append(other)
        else:
            known = same["was"] + [same["name"]]
            more = [name for name in other["was"] + [other["name"]] if name not in known]
            was = (same["was"] + more)[-MOST_FORMER_NAMES:]
            people[people.index(same)] = overlaid({"was": was}, overlaid(same, other))
    return people[:MOST_STORED]


def _clean_guests(value: object) -> "dict[str, Any]":
    return choices(value, {str(number + 1): AVATARS for number in range(MAX_SEATS)})


PEOPLE = Record("people", _clean, _merge)
# The avatars of people with no name, by the number in "Player 2". "You" is number 1.
GUEST_AVATARS = Record("guest-faces", _clean_guests, overlaid)
