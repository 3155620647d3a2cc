"""The household's people, as stored. docs/reference/storage.md lists a person's fields.

Saved games and results know a person by their `id`. Earlier formats knew people by name, so the
name that someone had then is their id, and nothing that was stored under it has to move.
"""

from pairs_core.errors import BadData
from pairs_core.saves.checks import choices, mapping, sequence, usable, whole
from pairs_core.saves.choices import with_their_other_choices
from pairs_core.saves.store import Record
from pairs_core.seats import MAX_SEATS, is_id, is_usable_name, tidy_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Person = dict[str, Any]

COLOURS = 8
AVATARS = ("fox", "bear", "koala", "tiger", "unicorn", "raccoon", "owl", "dragon")  # by colour
MAX_PEOPLE = 40
MOST_STORED = 60  # including people who were removed
MOST_FORMER_NAMES = 8
MOST_OTHER_IDS = 20


def ids_of(person: "Person") -> list[str]:
    """A person's id, and those that they were given on other devices."""
    return list([person["id"]] + person["also"])


def find(people: "list[Person]", key: str) -> "Person | None":
    """Returns the person with this id. An earlier release may give a name, or a former name."""
    found = [person for person in people if key in ids_of(person)]
    found = found or [person for person in people if key == person["name"] and not person["gone"]]
    found = found or [person for person in people if key in person["was"] + [person["name"]]]
    return found[0] if found else None


def avatar_of(person: "Person") -> str:
    """Returns the person's avatar, or their colour's default if it is missing or unknown."""
    avatar: str = person["face"] if person.get("face") in AVATARS else AVATARS[person["colour"]]
    return avatar


def _name(value: object) -> str:
    if not isinstance(value, str) or not is_usable_name(tidy_name(value)):
        raise BadData("a name was expected")
    return tidy_name(value)


def clean_person(value: object) -> "Person":
    """Checks a stored person, keeping any fields that a later release has added."""
    person = mapping(value)
    name, also = _name(person.get("name")), usable(person.get("also"), lambda each: each)
    known = {
        "id": person["id"] if is_id(person.get("id")) else name,
        "also": [each for each in also if is_id(each)][:MOST_OTHER_IDS],
        "name": name,
        "colour": whole(person.get("colour"), 0, COLOURS - 1),
        "was": usable(person.get("was"), _name)[-MOST_FORMER_NAMES:],
        "gone": person.get("gone") is True,
    }
    return person | known


def _clean(value: object) -> "list[Person]":
    people = usable(sequence(value)[:MOST_STORED], clean_person)
    ids = [person["id"] for person in people]
    return [person for place, person in enumerate(people) if ids.index(person["id"]) == place]


def _of_guests(name: str, allowed: "tuple[Any, ...]") -> Record:
    """What people with no name have chosen, by the number in "Player 2". "You" is number 1."""
    numbers = {str(number + 1): allowed for number in range(MAX_SEATS)}
    return Record(name, lambda value: choices(value, numbers), with_their_other_choices)


PEOPLE = Record("people", _clean)  # people/joining.py merges two of these
# By the field of a person that each stands in for.
OF_GUESTS = {
    "face": _of_guests("guest-faces", AVATARS),
    "guide": _of_guests("guest-guides", (True, False)),
}
