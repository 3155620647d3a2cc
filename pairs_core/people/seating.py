"""The list of players for the next game, while it is being chosen."""

from pairs_core.errors import InvalidOption
from pairs_core.seats import MAX_SEATS, Seat, is_usable_name
from pairs_core.text import players as words


class Seating:
    """Edits a line-up. A refused change raises InvalidOption, worded for the player."""

    def __init__(self, lineup: list[Seat], least: int) -> None:
        self.seats = [seat if is_usable_name(seat.name) else Seat(seat.kind) for seat in lineup]
        self._least = least
        # A person with no name, such as "You", gives up their seat to the next named person added.
        self._stand_ins = [seat for seat in self.seats if seat.is_person and not seat.name]
        self._lent: list[Seat] = []

    @property
    def chosen(self) -> list[Seat]:
        """The seats, without those that a way to play has added to make up its numbers."""
        return [seat for seat in self.seats if seat not in self._lent]

    def lend(self, extra: list[Seat]) -> None:
        """Adds these seats in place of any that were lent before."""
        self.seats = self.chosen + extra
        self.mark_as_lent(extra)

    def mark_as_lent(self, seats: list[Seat]) -> None:
        self._lent = seats

    def place_of(self, key: str) -> int | None:
        """The place of the person with this id."""
        ids = [seat.id if seat.is_person else "" for seat in self.seats]
        return ids.index(key) if key in ids else None

    @property
    def kept_warm(self) -> int | None:
        """The place that the next person with a name will take over, if there is one."""
        waiting = [seat for seat in self._stand_ins + self._lent if seat in self.seats]
        return self.seats.index(waiting[0]) if waiting else None

    def add(self, seat: Seat) -> None:
        place = self.kept_warm
        if seat.name and self.place_of(seat.id) is not None:
            return
        if seat.name and place is not None:
            self.seats[place] = seat
        elif len(self.seats) == MAX_SEATS:
            raise InvalidOption(words.TABLE_IS_FULL)
        else:
            self.seats.append(seat)

    def toggle(self, seat: Seat) -> None:
        place = self.place_of(seat.id)
        if place is None:
            self.add(seat)
        else:
            self.remove(place)

    def remove(self, place: int) -> None:
        self.seats.pop(place)

    def put_back(self, place: int, seat: Seat) -> None:
        if len(self.seats) < MAX_SEATS:
            self.seats.insert(place, seat)

    def checked(self) -> list[Seat]:
        """Returns the seats, if they can play a game."""
        if len(self.seats) < self._least:
            raise InvalidOption(words.players_needed(self._least))
        if len(self.seats) == 1 and not self.seats[0].is_person:
            raise InvalidOption(words.PERSON_NEEDED)
        return self.seats
