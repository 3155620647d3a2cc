"""Adding, renaming and removing the people who play on this device."""

from pairs_core.errors import InvalidOption, require_one_of
from pairs_core.play.game import Game
from pairs_core.play.results import wins_of
from pairs_core.play.setup import guest_number
from pairs_core.play.world import World
from pairs_core.saves import people
from pairs_core.saves.checks import overlaid, usable
from pairs_core.saves.copies import PILES
from pairs_core.seats import Seat, is_usable_name, seats_from_data, tidy_name
from pairs_core.text import players as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Person = dict[str, Any]

MAX_PEOPLE = 40


class Household:
    """Edits the list of people. A refused change raises InvalidOption, worded for the player."""

    def __init__(self, world: World, games: "Sequence[Game]") -> None:
        self._world, self._store, self._games = world, world.store, games

    @property
    def people(self) -> "list[Person]":
        return [person for person in self._everyone() if not person["gone"]]

    def gather(self) -> None:
        """Lists anyone who so far is named only in a set-up or a saved game."""
        for game in self._games:
            keeper = game.keeper(self._world)
            keeper.gather()
            saved = [game.setup.read(self._store), keeper.on_last_tab() or {}]
            saved += [entry["game"] for pile in PILES for entry in keeper.pile(pile)]
            for seats in usable(
                [data.get("seats") for data in saved], lambda v: seats_from_data(v, 1)
            ):
                for name in [seat.name for seat in seats if seat.is_person]:
                    is_new = is_usable_name(name) and not people.find(self._everyone(), name)
                    if is_new and len(self.people) < MAX_PEOPLE:
                        self.add(name)

    def add(self, typed: str, avatar: str = "") -> str:
        """Adds a person and returns their tidied name. A removed person gets their results back.

        A new person gets one of the least used avatars, which is `avatar` if that is among them.
        """
        name = _checked(typed)
        known = self._named(name)
        if len(self.people) >= MAX_PEOPLE and not (known and not known["gone"]):
            raise InvalidOption(words.too_many_people(MAX_PEOPLE))
        if known:
            self._change(name, {"gone": False})
            return name
        self._free(name)
        used, everyone = [person["colour"] for person in self.people], self._everyone()
        if len(everyone) == people.MOST_STORED:
            everyone.remove(next(person for person in everyone if person["gone"]))
        colour = min([(used.count(colour), colour) for colour in range(people.COLOURS)])[1]
        worn = [people.avatar_of(person) for person in self.people]
        rarest = min([worn.count(each) for each in people.AVATARS])
        wishes = (avatar, people.AVATARS[colour]) + people.AVATARS
        avatar = next(
            each for each in wishes if each in people.AVATARS and worn.count(each) == rarest
        )
        person = {"name": name, "colour": colour, "face": avatar, "was": [], "gone": False}
        self._write(everyone + [person])
        return name

    def rename(self, old: str, typed: str) -> str:
        """Renames a person, who keeps their games and results. Returns the tidied name."""
        name, person = _checked(typed), self._named(old)
        other = self._named(name)
        if person is None or name == old:
            return name
        if other and not other["gone"]:
            raise InvalidOption(words.name_is_taken(name))
        self._write([each for each in self._everyone() if each["name"] != name])
        self._free(name)
        was = [former for former in person["was"] if former != name] + [old]
        self._change(old, {"name": name, "was": was[-people.MOST_FORMER_NAMES :]})
        self._move_results(old, name)
        return name

    def recolour(self, name: str, colour: int) -> None:
        person = self._named(name)
        if person:  # store the avatar, or a default one would change with the colour
            self._change(
                name, {"colour": colour, "face": person.get("face", people.avatar_of(person))}
            )

    def choose_avatar(self, lineup: list[Seat], place: int, avatar: str) -> None:
        """Sets the avatar of the person at `place`, whether or not they have a name."""
        require_one_of("an avatar", avatar, people.AVATARS)
        person = people.find(self._everyone(), lineup[place].name)
        if person:
            self._change(person["name"], {"face": avatar})
        else:
            chosen = {str(guest_number(lineup, place)): avatar}
            before = self._store.read(people.GUEST_AVATARS)
            self._store.write(people.GUEST_AVATARS, overlaid(chosen, before))

    def remove(self, name: str) -> None:
        self._change(name, {"gone": True})

    def _everyone(self) -> "list[Person]":
        return list(self._store.read(people.PEOPLE) or [])

    def _named(self, name: str) -> "Person | None":
        person = people.find(self._everyone(), name)
        return person if person and person["name"] == name else None

    def _write(self, everyone: "list[Person]") -> None:
        self._store.write(people.PEOPLE, everyone)

    def _change(self, name: str, changes: "Person") -> None:
        self._write([overlaid(changes, p) if p["name"] == name else p for p in self._everyone()])

    def _free(self, name: str) -> None:
        """Lets somebody take a name that another person used to have."""
        person = people.find(self._everyone(), name)
        if person:
            self._move_results(name, person["name"])
            self._change(person["name"], {"was": [was for was in person["was"] if was != name]})

    def _move_results(self, old: str, new: str) -> None:
        for game in self._games:
            results = self._store.read(wins_of(game).member(old))
            if results:
                self._store.merge(wins_of(game).member(new), results)
                if self._store.keeping:
                    self._store.remove(wins_of(game).member(old))


def _checked(typed: str) -> str:
    name = tidy_name(typed)
    if not is_usable_name(name):
        raise InvalidOption(words.NAME_NEEDED)
    return name
