"""The part of a set-up sheet that says who plays."""

from app import art, dom
from pairs_core import text
from pairs_core.seats import MAX_SEATS, PERSON, Seat, people, seats_to_data


class SeatForm:
    def __init__(self) -> None:
        self._rows = [
            dom.from_template("seat-row", dom.by_id("seat-rows")) for _ in range(MAX_SEATS)
        ]
        self._kinds = [row.querySelector("select") for row in self._rows]
        self._names = [row.querySelector("input") for row in self._rows]
        for place, row in enumerate(self._rows):
            row.setAttribute("data-player", str(place))
            self._kinds[place].name = "seat"
            self._kinds[place].setAttribute("aria-label", text.seat_field(place))
            self._names[place].setAttribute("aria-label", text.name_field(place))

    def fill(self, lineup: list[Seat]) -> None:
        dom.check("players", len(lineup))
        for place, seat in enumerate((lineup + [Seat("normal")] * MAX_SEATS)[:MAX_SEATS]):
            self._kinds[place].value = seat.kind
            self._names[place].value = seat.name
        self.refresh()

    def refresh(self) -> None:
        seats = self._seats()
        alone = len(people(seats)) == 1
        dom.show("seat-rows", len(seats) > 1)
        for place, row in enumerate(self._rows):
            row.toggleAttribute("hidden", place >= len(seats))
        for place, seat in enumerate(seats):
            field = self._names[place]
            self._rows[place].firstElementChild.innerHTML = art.token(seat.is_person)
            field.disabled = not seat.is_person
            field.placeholder = text.usual_name(seat.is_person, place, alone)
            if not seat.is_person:
                field.value = ""

    def read(self) -> list[list[str]]:
        return seats_to_data(self._seats())

    def _seats(self) -> list[Seat]:
        count = int(dom.checked("players"))
        kinds = [PERSON] if count == 1 else [kind.value for kind in self._kinds[:count]]
        return [Seat(kind, field.value) for kind, field in zip(kinds, self._names)]
