"""A hand that is laid out by family, with a pale place to tap for each card that it lacks."""

from app.browser import dom
from app.gofish.board.hand import Hand
from app.shell.drawing import art
from pairs_core.cards import RANKS, SUITS
from pairs_core.text import families as words
from pairs_core.text import gofish, unmarked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element

_MOST_UNFOLDED = 7


class FamilyHand(Hand):
    """`ranks` has what each button stands for: a missing card, or the rank of a folded family."""

    def begin(self, families: int) -> None:
        self.clear()
        self._is_folded, self._open = families > _MOST_UNFOLDED, ""
        self._groups: dict[str, Element] = {}
        self._element.setAttribute("data-by-family", "folded" if self._is_folded else "")
        self._tabs = dom.make("span", self._element, css="tabs") if self._is_folded else None

    def hold(self, cards: list[str], fished: list[str], going: list[str]) -> None:
        if (cards, fished, going) != self._held:
            new = [card for card in cards if card not in self._held[0]] if self._held[0] else []
            self._open = new[0][0] if new else self._open
            self._held = (cards, fished, going)
            self._lay(new)

    def unfolds(self, rank: str) -> bool:
        if rank in self._buttons and not rank[1:]:
            self._open = rank
            self._lay([])
            self.keys.select([each[:1] == rank != each for each in self.ranks].index(True))
            self.keys.current.focus()
            return True
        return False

    def select(self, rank: str) -> None:
        self._open = rank[0]
        self._lay([])
        super().select(rank)

    def point_at(self, rank: str) -> None:
        shown = [card for card in self.ranks if card[1:]]
        super().point_at(rank if rank in shown or not shown else shown[0])

    def _lay(self, new: list[str]) -> None:
        cards, stop = self._held[0], self.ranks[self.keys.index] if self.ranks else ""
        # A family that is whole is about to go down.
        held = [rank for rank in RANKS if 0 < len([c for c in cards if c[0] == rank]) < len(SUITS)]
        self._open = self._open if self._open in held else "".join(held[:1])
        shown = list(self._open) if self._is_folded else held
        missing = [rank + suit for rank in shown for suit in SUITS if rank + suit not in cards]
        self.ranks = (held if self._is_folded else []) + missing
        for gone in [each for each in self._buttons if each not in self.ranks]:
            button = self._buttons.pop(gone)
            self._offered.pop(gone, None)
            self._drawn.pop(gone, None)
            if not gone[1:]:  # a card's button goes when its family is drawn
                button.remove()
        for rank in [rank for rank in self._groups if rank not in shown]:
            self._groups.pop(rank).remove()
        for place, rank in enumerate(held if self._tabs else []):
            self._draw_tab(place, rank)
        for place, rank in enumerate(shown):
            self._draw_family(place + self._is_folded, rank, new)
        index = self.ranks.index(stop) if stop in self.ranks else self.keys.index
        self.keys.reset([self._buttons[each] for each in self.ranks], index)
        self._element.style.cssText = f"--ranks:{max(len(held), 1)}"

    def _draw_tab(self, place: int, rank: str) -> None:
        mine = [card for card in self._held[0] if card[0] == rank]
        if rank not in self._buttons:
            button = self._buttons[rank] = _insert("button", self._tabs, place)
            button.setAttribute("data-family", rank)
            button.innerHTML = f'<span class="face">{self._looks.rank_markup(rank)}</span>'
        if self._drawn.get(rank) != (mine, rank == self._open):
            self._drawn[rank], button = (mine, rank == self._open), self._buttons[rank]
            button.setAttribute("data-count", str(len(mine)))
            button.setAttribute("aria-expanded", "true" if rank == self._open else "false")
            button.setAttribute("aria-label", self._label(mine))

    def _draw_family(self, place: int, rank: str, new: list[str]) -> None:
        """Only a place that has changed is drawn again, so that the focus stays where it is."""
        cards, fished, _ = self._held
        if rank not in self._groups:
            group = self._groups[rank] = _insert("span", self._element, place)
            group.className = "family"
            group.setAttribute("role", "group")
            emblem = f'<span class="face">{self._looks.rank_markup(rank)}</span>'
            head = "" if self._is_folded else f'<span class="head">{emblem}</span>'
            group.innerHTML = head + "<span></span>" * len(SUITS)
            for suit in SUITS:
                self._drawn.pop(rank + suit, None)
        group = self._groups[rank]
        group.setAttribute("aria-label", self._label([card for card in cards if card[0] == rank]))
        for at, card in enumerate([rank + suit for suit in SUITS], int(not self._is_folded)):
            state = (card in cards, card in fished)
            if self._drawn.get(card) != state:
                self._drawn[card] = state
                group.children.item(at).remove()
                self._draw_place(_insert("span" if state[0] else "button", group, at), card, new)

    def _draw_place(self, place: "Element", card: str, new: list[str]) -> None:
        cards, fished, _ = self._held
        name = unmarked(gofish.cards_named([card], self._looks.names))
        place.innerHTML = self._faces([card]) + (
            art.icon("rod", "fished") if card in fished else ""
        )
        place.setAttribute("aria-label", name if card in cards else words.missing(name))
        place.toggleAttribute("data-new", card in new)
        if card in cards:
            place.setAttribute("role", "img")
        else:
            place.setAttribute("data-rank", card)
            self._buttons[card] = place

    def _label(self, cards: list[str]) -> str:
        return unmarked(words.family_label(cards, self._looks.names))


def _insert(tag: str, parent: "Element", place: int) -> "Element":
    before = parent.children.item(place)
    return parent.insertBefore(dom.make(tag, parent), before or None)
