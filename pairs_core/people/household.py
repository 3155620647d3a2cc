"""Adding, renaming and removing the people who play on this device."""

from pairs_core.errors import InvalidOption, require_one_of
from pairs_core.language import lower_case
from pairs_core.people.joining import trimmed
from pairs_core.play.players import USUAL_AVATARS, guest_number, people_in
from pairs_core.play.world import World
from pairs_core.saves import people
from pairs_core.saves.people import MAX_PEOPLE
from pairs_core.seats import ID_LENGTH, Seat, is_usable_name, tidy_name
from pairs_core.text import players as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Person = dict[str, Any]


class Household:
    """Edits the list of people, each known by their `key`, which is their id.

    A refused change raises InvalidOption, worded for the player.
    """

    def __init__(self, world: World) -> None:
        self._world, self._store = world, world.store

    @property
    def people(self) -> "list[Person]":
        return [person for person in self._everyone() if not person["gone"]]

    def find(self, key: str) -> "Person | None":
        return people.find(self._everyone(), key)

    def list_if_unknown(self, seat: Seat) -> None:
        """Lists the person in a seat, if they have a name and there is room."""
        is_known = self.find(seat.id) or self.find(seat.name)
        has_room = len(self.people) < MAX_PEOPLE
        if seat.is_person and is_usable_name(seat.name) and has_room and not is_known:
            self._append({"id": seat.id, "name": seat.name})

    def add(self, typed: str, avatar: str = "") -> str:
        """Returns the id of the person with this name, who is added or brought back if need be.

        A new person gets one of the least used avatars, which is `avatar` if that is among them.
        """
        name = _checked(typed)
        known = self._named(name, self.people + self._everyone()[::-1])
        if known:
            self.bring_back(known["id"])
            return str(known["id"])
        self._make_sure_of_room()
        key = "".join([f"{self._world.random_seed():08x}" for _ in range(ID_LENGTH // 8)])
        self._append({"id": key, "name": name, "welcomed": True}, avatar)
        return key

    def rename(self, key: str, typed: str) -> None:
        name, person = _checked(typed), self.find(key)
        if person and name != person["name"]:
            self._make_sure_is_free(name, person)
            was = [former for former in person["was"] if former != name] + [person["name"]]
            self.change(key, {"name": name, "was": was[-people.MOST_FORMER_NAMES :]})

    def recolour(self, key: str, colour: int) -> None:
        person = self.find(key)
        if person:  # store the avatar, or a default one would change with the colour
            face = person.get("face", people.avatar_of(person))
            self.change(key, {"colour": colour, "face": face})

    def choose_avatar(self, lineup: list[Seat], place: int, avatar: str) -> None:
        require_one_of("an avatar", avatar, people.AVATARS)
        self._choose(lineup, place, "face", avatar)

    def choose_guide(self, lineup: list[Seat], place: int, is_on: bool) -> None:
        self._choose(lineup, place, "guide", is_on)

    def remove(self, key: str) -> None:
        self.change(key, {"gone": True})

    def bring_back(self, key: str) -> None:
        """Puts a removed person back on the list, with their results."""
        person = self.find(key)
        if person and person["gone"]:
            self._make_sure_of_room()
            self._make_sure_is_free(person["name"], person)
            self.change(key, {"gone": False})

    def change(self, key: str, fields: "Person") -> None:
        person = self.find(key)
        everyone = [p | fields if p == person else p for p in self._everyone()]
        self._store.write(people.PEOPLE, everyone)

    def _choose(self, lineup: list[Seat], place: int, field: str, value: object) -> None:
        """Stores a choice for the person at `place`, whether or not they have a name."""
        person, record = people_in(self._store, lineup)[place], people.OF_GUESTS[field]
        if person:
            self.change(person["id"], {field: value})
        else:
            chosen = {str(guest_number(lineup, place)): value}
            self._store.write(record, (self._store.read(record) or {}) | chosen)

    def _append(self, fields: "Person", avatar: str = "") -> None:
        used = [person["colour"] for person in self.people]
        colour = min([(used.count(colour), colour) for colour in range(people.COLOURS)])[1]
        worn = [people.avatar_of(person) for person in self.people]
        rarest = min([worn.count(each) for each in USUAL_AVATARS])
        wishes = [each for each in (avatar,) + USUAL_AVATARS if each in USUAL_AVATARS]
        face = next(each for each in wishes if worn.count(each) == rarest)
        person = people.clean_person({"colour": colour, "face": face} | fields)
        self._store.write(people.PEOPLE, trimmed(self._everyone() + [person]))

    def _everyone(self) -> "list[Person]":
        return list(self._store.read(people.PEOPLE) or [])

    def _named(self, name: str, among: "list[Person]") -> "Person | None":
        """Letter case makes no difference, but an exact match comes first."""
        wanted = lower_case(name)
        alike = [person for person in among if lower_case(person["name"]) == wanted]
        found = [person for person in alike if person["name"] == name and not person["gone"]]
        return (found or alike)[0] if alike else None

    def _make_sure_of_room(self) -> None:
        if len(self.people) >= MAX_PEOPLE:
            raise InvalidOption(words.too_many_people(MAX_PEOPLE))

    def _make_sure_is_free(self, name: str, person: "Person") -> None:
        other = self._named(name, [each for each in self.people if each != person])
        if other:
            raise InvalidOption(words.name_is_taken(other["name"]))


def _checked(typed: str) -> str:
    name = tidy_name(typed)
    if not is_usable_name(name):
        raise InvalidOption(words.NAME_NEEDED)
    return name
