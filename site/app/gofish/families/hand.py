"""A hand whose cards lie in families. Choosing a family shows the cards that it lacks."""

from app.browser import dom
from app.gofish.board.hand import Hand
from app.shell.drawing import art
from pairs_core.cards import RANKS, SUITS
from pairs_core.text import families as words
from pairs_core.text import gofish, unmarked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element

# In tenths of a card's width, as in the styles.
_CARD, _BETWEEN_FAMILIES = 10, 2
_MOST_ROWS = 4
# From this many rows, cards may be so small that a family of one needs more room, for a finger.
_CROWDED_ROWS, _A_FINGER = 3, 14


class FamilyHand(Hand):
    """`ranks` has what each button on show stands for: a family, or a card that it lacks."""

    def clear(self) -> None:
        super().clear()
        self._element.setAttribute("data-by-family", "")
        self._families: list[str] = []

    def hold(self, cards: list[str], fished: list[str], going: list[str]) -> None:
        before = self._held[0]
        if (cards, fished) == self._held[:2]:
            return
        self._held, self._families = (cards, fished, going), _ranks_of(cards)
        for gone in [each for each in self._buttons if each not in self._families]:
            self._remove(gone)
        new = [card for card in cards if card not in before] if before else []
        for place, rank in enumerate(self._families):
            self._draw_family(place, rank, new)
        sizes = [len(self._held_of(rank)) for rank in self._families]
        widths = [f"--wide-{rows}:{_width(sizes, rows)}" for rows in range(1, _MOST_ROWS + 1)]
        self._element.style.cssText = ";".join(widths)
        self._open("")

    def offer(self, can_ask: bool, chosen: str, hinted: str) -> None:
        if not can_ask and self.open_family:
            self._open("")
        super().offer(can_ask, chosen, hinted)

    def unfolds(self, rank: str) -> bool:
        if rank not in self._families:
            return False
        self._open("" if rank == self.open_family else rank)
        self.keys.current.focus()
        return True

    def select(self, rank: str) -> None:
        self._open(rank[0])
        super().select(rank)

    def point_at(self, rank: str) -> None:
        """In an open family it points at a missing card, and otherwise at the card's family."""
        if not self.open_family:
            super().point_at(rank[0])
        else:
            super().point_at(rank if rank in self.ranks else self.ranks[0])

    def _open(self, rank: str) -> None:
        """Opens this family, or with "" shows them all."""
        stop = self.ranks[self.keys.index][0] if self.ranks else ""
        for card in [each for each in self._buttons if each[1:]]:
            self._remove(card)
        missing = [rank + suit for suit in SUITS if rank and rank + suit not in self._held[0]]
        for card in missing:
            self._draw_missing(card)
        for family in self._families:
            button = self._buttons[family]
            button.hidden = bool(rank) and family != rank
            button.setAttribute("aria-expanded", "true" if family == rank else "false")
        self.open_family, self.ranks = rank, missing + [rank] if rank else self._families
        self._element.setAttribute("data-by-family", "open" if rank else "")
        index = self.ranks.index(stop) if stop in self.ranks and not rank else 0
        self.keys.reset([self._buttons[each] for each in self.ranks], index)

    def _draw_family(self, place: int, rank: str, new: list[str]) -> None:
        """A family that has not changed is left alone, so that it keeps the focus."""
        mine, names = self._held_of(rank), self._looks.names
        fished = [card for card in mine if card in self._held[1]]
        if rank not in self._buttons:
            button = self._buttons[rank] = dom.make("button", self._element)
            button.setAttribute("data-family", rank)
            self._element.insertBefore(button, self._element.children.item(place))
        if self._drawn.get(rank) != (mine, fished):
            self._drawn[rank], button = (mine, fished), self._buttons[rank]
            button.replaceChildren()
            for card in mine:
                held = dom.make("span", button, css="held-card")
                self._draw_card(held, card, art.icon("rod", "fished") if card in fished else "")
                held.toggleAttribute("data-new", card in new)
            dom.make("b", button, words.family_name(rank, names))
            button.setAttribute("aria-label", unmarked(words.family_label(mine, names)))

    def _draw_missing(self, card: str) -> None:
        button = self._buttons[card] = dom.make("button", self._element)
        name = unmarked(gofish.cards_named([card], self._looks.names))
        button.setAttribute("data-rank", card)
        button.setAttribute("aria-label", words.missing(name))
        self._element.insertBefore(button, self._buttons[card[0]])
        self._draw_card(button, card, "")

    def _draw_card(self, place: "Element", card: str, badge: str) -> None:
        place.innerHTML = self._faces([card]) + badge
        name = self._looks.names.get(card, "")
        place.style.cssText = f"--letters:{max([len(word) for word in name.split(' ')] + [5])}"

    def _held_of(self, rank: str) -> list[str]:
        return [card for card in self._held[0] if card[0] == rank]

    def _remove(self, rank: str) -> None:
        self._buttons.pop(rank).remove()
        self._offered.pop(rank, None)
        self._drawn.pop(rank, None)


def _ranks_of(cards: list[str]) -> list[str]:
    held = [card[0] for card in cards]
    return [rank for rank in RANKS if rank in held]


def _width(sizes: list[int], rows: int) -> int:
    """The least width in which families of these sizes fill no more than so many rows."""
    least = _A_FINGER if rows >= _CROWDED_ROWS else 0
    widths = [max(size * _CARD + _BETWEEN_FAMILIES, least) for size in sizes] or [_CARD]
    width = max(max(widths), sum(widths) // rows)
    while _rows_filled(widths, width) > rows:
        width += 1
    return width


def _rows_filled(widths: list[int], room: int) -> int:
    rows, used = 1, 0
    for width in widths:
        if used + width > room:
            rows, used = rows + 1, 0
        used += width
    return rows
