"""The list of players for the next game, while it is being chosen."""

from pairs_core.errors import InvalidOption
from pairs_core.seats import MAX_SEATS, PERSON, Seat, is_usable_name, seats_to_data
from pairs_core.text import players as words


class Seating:
    """Edits a line-up. A refused change raises InvalidOption, worded for the player."""

    def __init__(self, lineup: list[Seat], least: int) -> None:
        self.seats = [Seat(s.kind, s.name if is_usable_name(s.name) else "") for s in lineup]
        self._least = least
        # A person with no name, such as "You", gives up their seat to the next named person added.
        self._stand_ins = [seat for seat in self.seats if seat.is_person and not seat.name]

    def place_of(self, name: str) -> int | None:
        names = [seat.name if seat.is_person else "" for seat in self.seats]
        return names.index(name) if name in names else None

    @property
    def kept_warm(self) -> int | None:
        """The place that the next person with a name will take over, if there is one."""
        waiting = [seat for seat in self._stand_ins if seat in self.seats and not seat.name]
        return self.seats.index(waiting[0]) if waiting else None

    def add(self, kind: str, name: str = "") -> None:
        place = self.kept_warm
        if name and self.place_of(name) is not None:
            return
        if name and place is not None:
            self.seats[place].name = name
        elif len(self.seats) == MAX_SEATS:
            raise InvalidOption(words.TABLE_IS_FULL)
        else:
            self.seats.append(Seat(kind, name))

    def toggle(self, name: str) -> None:
        place = self.place_of(name)
        if place is None:
            self.add(PERSON, name)
        else:
            self.remove(place)

    def remove(self, place: int) -> None:
        self.seats.pop(place)

    def to_data(self) -> list[list[str]]:
        if len(self.seats) < self._least:
            raise InvalidOption(words.players_needed(self._least))
        if len(self.seats) == 1 and not self.seats[0].is_person:
            raise InvalidOption(words.PERSON_NEEDED)
        return seats_to_data(self.seats)
