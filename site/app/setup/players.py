"""The part of the set-up sheet that says who plays."""

from pyscript import document

from app.browser import dom
from app.shell.drawing import art
from pairs_core import text
from pairs_core.errors import InvalidOption
from pairs_core.people.household import Household
from pairs_core.people.seating import Seating
from pairs_core.play.players import avatars, colours, correct_names, guides, seat_for
from pairs_core.saves.people import avatar_of
from pairs_core.saves.store import Store
from pairs_core.seats import Seat
from pairs_core.text import players as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions


class PlayersForm:
    """Lists and edits the players. It calls `changed` whenever their number may have changed."""

    def __init__(self, household: Household, store: Store, changed: "Callable[[], None]") -> None:
        self._household, self._store, self._changed = household, store, changed
        self._seating = Seating([], 0)
        self._left_from: int | None = None
        self.actions: Actions = {
            "seat": lambda button: self._change(
                lambda: self._seating.toggle(self._seat(button.value))
            ),
            "unseat": lambda button: self._change(lambda: self._seating.remove(int(button.value))),
            "add-seat": lambda button: self._change(lambda: self._seating.add(Seat(button.value))),
            "add-person": lambda _: self._change(self._add_typed),
        }

    def seats(self) -> list[Seat]:
        return self._seating.seats

    def fill(self, seating: Seating) -> None:
        for seat in seating.seats:
            self._household.list_if_unknown(seat)
        self._seating = seating
        dom.by_id("new-name").value = ""
        dom.put("players-note", "")
        dom.put("guide-note", "")
        self.draw()

    def read(self) -> list[Seat] | None:
        """Returns the line-up, after adding any name that is still in the text box.

        If the seats cannot play a game, it tells the player why and returns None.
        """
        try:
            if dom.by_id("new-name").value.strip():
                self._add_typed()
            return self._seating.checked()
        except InvalidOption as error:
            dom.put("players-note", str(error))
            self.draw()
            return None

    def leave(self, key: str) -> None:
        place = self._left_from = self._seating.place_of(key)
        if place is not None:
            self._change(lambda: self._seating.remove(place))

    def come_back(self, key: str) -> None:
        """Undoes `leave`."""
        place = self._left_from
        if place is not None and self._seating.place_of(key) is None:
            self._change(lambda: self._seating.put_back(place, self._seat(key)))

    def draw(self) -> None:
        focused = document.activeElement
        action, value = focused.getAttribute("data-do"), focused.getAttribute("value")
        correct_names(self._store, self._seating.seats)
        self._draw_seats()
        self._draw_people()
        if not focused.isConnected:
            same = dom.find_all(dom.by_id("set-up"), f'[data-do="{action}"]')
            same = [button for button in same if button.value == value] or same[-1:]
            (same[0] if same else dom.by_id("add-guest")).focus()

    def _add_typed(self) -> None:
        field, place = dom.by_id("new-name"), self._seating.kept_warm
        avatar = "" if place is None else avatars(self._store, self.seats())[place]
        key, field.value = self._household.add(field.value, avatar), ""
        self._seating.add(self._seat(key))

    def _seat(self, key: str) -> Seat:
        person = self._household.find(key)
        return seat_for(person) if person else Seat()

    def _change(self, change: "Callable[[], None]") -> None:
        try:
            change()
            dom.put("players-note", "")
        except InvalidOption as error:
            dom.put("players-note", str(error))
        self.draw()
        dom.put("players-said", words.at_the_table(text.lineup_names(self._seating.seats)))
        self._changed()

    def _draw_seats(self) -> None:
        seats, rows = self._seating.seats, dom.by_id("seated")
        rows.replaceChildren()
        tints, pictures = colours(self._store, seats), avatars(self._store, seats)
        helped = guides(self._store, seats)
        for place, name in enumerate(text.lineup_names(seats)):
            row, seat = dom.make("li", rows), seats[place]
            if seat.is_person:
                avatar = dom.button(row, "", "change-avatar", place)
                avatar.innerHTML = art.icon("pencil")
                avatar.setAttribute("aria-label", words.change_avatar(name, pictures[place]))
            else:
                avatar = dom.make("span", row)
            avatar.className = "portrait"
            avatar.insertAdjacentHTML("afterbegin", art.whole_token(pictures[place], tints[place]))
            label = dom.make("span", row, css="who")
            dom.make("bdi", label, name, "name")
            if seat.is_person:
                avatar.firstElementChild.toggleAttribute("data-guide", helped[place])
                guide = dom.button(row, words.GUIDE, "guide", place)
                guide.setAttribute("aria-pressed", "true" if helped[place] else "false")
                guide.setAttribute("aria-label", words.guide_for(name))
            else:
                dom.make("small", label, words.computer(seat.kind))
            off = dom.button(row, "", "unseat", place)
            off.className = "close"
            off.setAttribute("aria-label", words.unseat(name))

    def _draw_people(self) -> None:
        chips = dom.by_id("people")
        chips.replaceChildren()
        for person in self._household.people:
            chip, name = dom.make("span", chips, css="person"), person["name"]
            button = dom.button(chip, "", "seat", person["id"])
            seated = self._seating.place_of(person["id"]) is not None
            button.setAttribute("aria-pressed", "true" if seated else "false")
            button.innerHTML = art.whole_token(avatar_of(person), person["colour"])
            dom.make("bdi", button, name, "name")
            edit = dom.button(chip, "", "edit-person", person["id"])
            edit.innerHTML = art.icon("pencil")
            edit.setAttribute("aria-label", words.edit_person(name))
