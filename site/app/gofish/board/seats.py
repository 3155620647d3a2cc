"""The players round the pond: their avatars, their cards and their sets."""

from app.browser import dom
from app.browser.roving import Roving
from app.shell.drawing.looks import Looks
from app.shell.drawing.scores import draw_token
from pairs_core import text
from pairs_core.gofish import Event, View
from pairs_core.gofish.staged import DRAWS, StagedTable
from pairs_core.play.session import Session
from pairs_core.text import gofish as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element

_MOST_BACKS = 10
# Where each player sits, clockwise from the bottom, by the number of players.
_SLOTS = {
    2: "near top",
    3: "near left right",
    4: "near left top right",
    5: "near left top-left top-right right",
    6: "near left top-left top top-right right",
}


class Seats:
    """Draws the players. By seat, `places` has each one's element and `slots` where they sit."""

    def __init__(self, session: Session, looks: Looks) -> None:
        self._table: StagedTable = session.table
        self._names, self._looks, self.viewer = session.names, looks, self._table.viewer
        self.places: dict[int, Element] = {}
        self.slots: dict[int, str] = {}
        self.targets = Roving()
        self._drawn: dict[tuple[int, str], object] = {}
        opponents, mine = dom.by_id("opponents"), dom.by_id("mine")
        opponents.replaceChildren()
        mine.replaceChildren()
        slots, buttons = _SLOTS[len(self._names)].split(), []
        for step, (slot, seat) in enumerate(zip(slots, _seating(self._table))):
            place = dom.from_template("place" if step else "my-place", opponents if step else mine)
            box = place.firstElementChild
            box.append(dom.by_id("seat").content.cloneNode(True))
            if step:
                box.setAttribute("data-target", str(seat))
                buttons.append(box)
            box.toggleAttribute("data-open", bool(step) and self._table.is_open(seat))
            place.setAttribute("data-slot", slot)
            place.setAttribute("data-colour", str(session.colours[seat]))
            draw_token(place.querySelector(".token"), session, seat)
            place.querySelector(".name").textContent = self._names[seat]
            origin = text.ORIGIN_LABELS[self._table.sitting.origin]
            place.querySelector(".level").textContent = self._level(seat) if step else origin
            self.places[seat], self.slots[seat] = place, slot
        self.targets.reset(buttons)
        dom.mark("round", "data-seats", str(len(slots)))
        dom.flag("round", "data-several", len(buttons) > 1)
        dom.flag("round", "data-crowded", len(buttons) > 3)

    def draw(self, view: View, playing: int | None, chosen: str, hinted: int | None) -> None:
        """Once a rank is `chosen`, the players who can be asked for it become buttons to tap."""
        # The sets that were dealt are only luck, so they earn no crown.
        best = max(view.scores) if self._table.game.moves else -1
        thinking = self._table.waiting == "think"
        last = (self._table.events() or [Event("", -1)])[-1]
        for seat in self.places:
            count, near = view.counts[seat], self.slots[seat] == "near"
            offered = bool(chosen and count and not near)
            got = last.count if last.seat == seat and last.kind in DRAWS else 0
            for name, value in (
                ("aria-current", "true" if seat == playing else None),
                ("aria-disabled", None if near else "false" if offered else "true"),
                ("data-hinted", "" if seat == hinted else None),
                ("data-questioned", "" if last.kind == "ask" and last.other == seat else None),
                ("data-leads", "" if min(view.scores) < best == view.scores[seat] else None),
                ("data-out", None if count or view.pond_count or view.over else ""),
            ):
                self._mark(seat, ".seat", name, value)
            mood = _mood(last, seat) or ("think" if thinking and seat == playing else None)
            self._mark(seat, ".token", "data-mood", mood)
            self._mark(seat, ".held", "data-got", f"+{got}" if got else None)
            rank = chosen if offered else ""
            if self._changed(seat, "label", (count, view.scores[seat], rank)):
                self._draw_cards(view, seat, rank)

    def select(self, seat: int) -> None:
        """Makes this player the one that Tab, and the pointing hand, go to."""
        self.targets.select(self.targets.items.index(self.places[seat].firstElementChild))

    def cards_of(self, seat: int) -> "Element":
        return dom.by_id("hand") if seat == self.viewer else self._part(seat, ".held")

    def sets_of(self, seat: int) -> "Element":
        return self._part(seat, ".won")

    def _draw_cards(self, view: View, seat: int, rank: str) -> None:
        looks, count, sets = self._looks, view.counts[seat], view.sets[seat]
        face_up = view.face_up.get(seat, [])
        name, level = self._names[seat], self._level(seat)
        label = words.seat_label(view, seat, name, level, rank, looks.names, face_up)
        self.places[seat].firstElementChild.setAttribute("aria-label", text.unmarked(label))
        self._mark(seat, ".score", "data-number", str(len(sets)))
        laid = self._drawn.get((seat, "sets"))
        if self._changed(seat, "sets", len(sets)):  # sets only ever go down, so those drawn stay
            tray, new = self._part(seat, ".sets"), sets[laid:] if isinstance(laid, int) else sets
            tray.insertAdjacentHTML("beforeend", "".join([chip(looks, c[0][0]) for c in new]))
            _fit(tray, len(sets))
        if seat != self.viewer and self._changed(seat, "held", face_up or count):
            self._mark(seat, ".count", "data-number", str(count))
            cards = self._part(seat, ".fan")
            if self._table.is_open(seat):
                held = face_up if view.asks == "card" else [card[0] for card in face_up]
                firsts = [each for place, each in enumerate(held) if held.index(each) == place]
                cards.innerHTML = "".join([chip(looks, each, held.count(each)) for each in firsts])
                _fit(cards, len(firsts))
            else:
                cards.innerHTML = '<i><span class="back"></span></i>' * min(count, _MOST_BACKS)

    def _level(self, seat: int) -> str:
        return text.LEVEL_NAMES.get(self._table.seats[seat].kind, "")

    def _part(self, seat: int, part: str) -> "Element":
        return self.places[seat].querySelector(part)

    def _changed(self, seat: int, part: str, state: object) -> bool:
        before, self._drawn[seat, part] = self._drawn.get((seat, part)), state
        return before != state

    def _mark(self, seat: int, part: str, attribute: str, value: str | None) -> None:
        if self._changed(seat, part + attribute, value):
            dom.set_attribute(self._part(seat, part), attribute, value)


def chip(looks: Looks, rank: str, count: int = 1) -> str:
    """A small card that stands for a set, for `count` cards of a rank, or for one very card."""
    several = f' data-count="{count}"' if count > 1 else ""
    return f'<span class="face chip"{several}>{looks.rank_markup(rank)}</span>'


def _seating(table: StagedTable) -> list[int]:
    """The seats clockwise from the bottom. The viewer swaps with the first person to sit there."""
    first, players = (table.people or [0])[0], len(table.seats)
    seats = [(first + step) % players for step in range(players)]
    if table.viewer is not None:
        seats[seats.index(table.viewer)] = first
        seats[0] = table.viewer
    return seats


def _fit(tray: "Element", count: int) -> None:
    tray.style.cssText = f"--count:{count};--half:{(count + 1) // 2};--third:{(count + 2) // 3}"


def _mood(event: Event, seat: int) -> str:
    """Whether the latest event is a "win" or a "miss" for this seat, if it is either."""
    if seat == (event.other if event.kind in ("give", "refuse") else event.seat):
        if event.kind in ("give", "catch", "set"):
            return "win"
        if event.kind in ("refuse", "draw"):
            return "miss"
    return ""
