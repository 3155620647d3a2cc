"""The players round the Go Fish table: their cards, their sets and what they say."""

from app.browser import dom
from app.browser.roving import Roving
from app.shell import art
from pairs_core.gofish import Event, View, words
from pairs_core.play import text
from pairs_core.table import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element

_MOST_BACKS = 10


class Seats:
    """The viewer sits at the bottom, and the others in the order of play."""

    def __init__(
        self,
        sitting: Sitting,
        names: list[str],
        colours: list[int],
        faces: list[str],
        viewer: int | None,
    ) -> None:
        self._colours, self._faces = colours, faces
        self._sitting, self._names, self.viewer = sitting, names, viewer
        self.places: dict[int, Element] = {}
        self.targets = Roving()
        self._drawn: dict[tuple[int, str], object] = {}
        opponents, mine = dom.by_id("opponents"), dom.by_id("mine")
        opponents.replaceChildren()
        mine.replaceChildren()
        buttons = []
        for step in range(len(names)):
            seat = ((viewer or 0) + step) % len(names)
            if seat == viewer:
                place = dom.from_template("my-place", mine)
            else:
                place = dom.from_template("place", opponents)
                place.firstElementChild.setAttribute("data-target", str(seat))
                place.querySelector(".level").textContent = self._level(seat)
                buttons.append(place.firstElementChild)
            place.setAttribute("data-colour", str(colours[seat]))
            place.querySelector(".token").innerHTML = art.token(faces[seat])
            place.querySelector(".name").textContent = names[seat]
            self.places[seat] = place
        self.targets.reset(buttons)

    def draw(self, view: View, playing: int | None, chosen: str, hinted: int | None) -> None:
        """With a rank chosen, the players who can be asked for it are offered."""
        for seat, place in self.places.items():
            box, count, sets = place.firstElementChild, view.counts[seat], view.sets[seat]
            offered = bool(chosen and count and seat != self.viewer)
            marks = (seat == playing, not count and not view.over, seat == hinted, offered)
            if self._changed(seat, "marks", marks):
                dom.set_current(box, marks[0])
                box.toggleAttribute("data-out", marks[1])
                box.toggleAttribute("data-hinted", marks[2])
                if seat != self.viewer:
                    dom.set_enabled(box, offered)
            if self._changed(seat, "label", (count, len(sets), offered and chosen)):
                name, level, rank = self._names[seat], self._level(seat), chosen if offered else ""
                box.setAttribute("aria-label", words.seat_label(view, seat, name, level, rank))
            self._draw_sets(view, seat)
            if seat != self.viewer:
                backs = '<i><span class="back"></span></i>' * min(count, _MOST_BACKS)
                self._fill(seat, ".fan", backs)
                self._fill(seat, ".count", f"{count} <small>{words.cards_noun(count)}</small>")

    def _draw_sets(self, view: View, seat: int) -> None:
        """Sets only ever go down, so those already drawn stay."""
        sets, drawn = view.sets[seat], self._drawn.get((seat, "sets"))
        if self._changed(seat, "sets", len(sets)):
            new = sets[drawn:] if isinstance(drawn, int) else sets
            shelf = self.places[seat].querySelector(".sets")
            shelf.firstElementChild.textContent = words.set_count(view, seat)
            shelf.insertAdjacentHTML("beforeend", "".join([art.chip(cards[0][0]) for cards in new]))

    def speak(self, exchange: list[Event]) -> None:
        """Shows the latest ask, and its answer if it has had one, in speech bubbles."""
        said = {}
        for index, event in enumerate(exchange):
            card = f'<span class="face">{art.rank_face(event.rank)}</span>' if event.rank else ""
            if event.kind == "ask":
                whom = self._token(event.other) if len(self.places) > 2 else words.ASK_FOR
                said[event.seat] = f"{whom}{card}<span>?</span>"
            elif event.kind == "give":
                said[event.seat] = f"<span>{words.HERE}</span>{card}"
            elif event.kind == "refuse" and words.sent_fishing(exchange, index):
                said[event.seat] = f"{art.icon('fish')}<span>{words.GO_FISH}</span>"
            elif event.kind == "refuse":
                said[event.seat] = f"<span>{words.NONE_LEFT}</span>"
            elif event.kind == "catch":
                said[event.seat] = f"<span>{words.CAUGHT}</span>{card}"
        for seat in self.places:
            self._fill(
                seat, ".bubble", f'<div class="speech">{said[seat]}</div>' if seat in said else ""
            )

    def cards_of(self, seat: int) -> "Element":
        return (
            dom.by_id("hand") if seat == self.viewer else self.places[seat].querySelector(".held")
        )

    def sets_of(self, seat: int) -> "Element":
        return self.places[seat].querySelector(".sets").lastElementChild

    def _level(self, seat: int) -> str:
        return text.LEVEL_NAMES.get(self._sitting.seats[seat].kind, "")

    def _token(self, seat: int) -> str:
        picture = art.token(self._faces[seat])
        return f'<span class="token" data-colour="{self._colours[seat]}">{picture}</span>'

    def _changed(self, seat: int, part: str, state: object) -> bool:
        before, self._drawn[seat, part] = self._drawn.get((seat, part)), state
        return before != state

    def _fill(self, seat: int, part: str, markup: str) -> None:
        if self._changed(seat, part, markup):
            self.places[seat].querySelector(part).innerHTML = markup
