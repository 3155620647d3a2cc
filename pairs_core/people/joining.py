"""Joins the people in a backup to those who are here."""

from pairs_core.language import lower_case
from pairs_core.saves import people
from pairs_core.seats import MAX_NAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Person = dict[str, Any]


def joined(ours: "list[Person]", theirs: "list[Person]") -> "tuple[list[Person], list[str]]":
    """Returns everyone, and the names of any for whom the list had no room.

    Those are kept as if they had been removed, so that their results can still come back.
    """
    if not ours:
        return theirs, []
    everyone, left_out, places = list(ours), [], _places(ours, theirs)
    for other in theirs:
        place = places.get(other["id"], len(everyone))
        if place == len(everyone):
            everyone.append(other | {"gone": True})
        person = everyone[place] = _as_one(everyone[place], other)
        if person["gone"] and not other["gone"]:
            taken = [lower_case(each["name"]) for each in everyone if not each["gone"]]
            if len(taken) < people.MAX_PEOPLE:
                person.update(gone=False, name=_unlike(person["name"], taken))
            else:
                left_out.append(person["name"])
    return trimmed(everyone), left_out


def trimmed(everyone: "list[Person]") -> "list[Person]":
    """Forgets the first of those who were removed, until the list is short enough to store."""
    spare = [person for person in everyone if person["gone"]]
    spare = spare[: max(0, len(everyone) - people.MOST_STORED)]
    return [person for person in everyone if person not in spare]


def _places(ours: "list[Person]", theirs: "list[Person]") -> dict[str, int]:
    """By the id of each of theirs who is one of ours, that person's place in our list."""
    places: dict[str, int] = {}
    for marks_of, is_proof in ((people.ids_of, True), (_name_in_use, False), (_all_names, False)):
        marks = [set(marks_of(person)) for person in ours]
        for other in [other for other in theirs if other["id"] not in places]:
            wanted = set(marks_of(other))
            for place in [place for place, known in enumerate(marks) if known & wanted]:
                if is_proof or place not in places.values():
                    places[other["id"]] = place
                    break
    return places


def _name_in_use(person: "Person") -> list[str]:
    return [] if person["gone"] else [lower_case(person["name"])]


def _all_names(person: "Person") -> list[str]:
    return [lower_case(name) for name in person["was"] + [person["name"]]]


def _as_one(person: "Person", other: "Person") -> "Person":
    """Keeps what `person` has, and adds what only `other` has."""
    names = [n for n in other["was"] + [other["name"]] if n not in person["was"] + [person["name"]]]
    ids = [each for each in people.ids_of(other) if each not in people.ids_of(person)]
    more = {"was": person["was"] + names, "also": person["also"] + ids}
    return people.clean_person(other | person | more)


def _unlike(name: str, taken: list[str]) -> str:
    """Numbers a name if somebody else has it."""
    numbered = [name] + [f"{name[: MAX_NAME - 3]} {n + 2}" for n in range(len(taken))]
    return next(each for each in numbered if lower_case(each) not in taken)
