"""One tab stop for a group of buttons."""

from app.browser.host import window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element, Event


class Roving:
    """Buttons that share one tab stop, with the arrow keys moving among them."""

    def __init__(self, columns: int = 0) -> None:
        self.columns = columns  # 0 for a single line
        self.items: list[Element] = []
        self.index = 0  # of the tab stop; after changing it directly, call `draw`
        self._drawn = 0

    @property
    def current(self) -> "Element":
        return self.items[self.index] if self.items else None

    def reset(self, items: "list[Element]", index: int = 0) -> None:
        self.items = items
        self.index = self._drawn = max(0, min(index, len(items) - 1))
        for place, item in enumerate(items):
            # Setting it on the focused button has the browser restyle the page there and then.
            wanted = "0" if place == self.index else "-1"
            if item.getAttribute("tabindex") != wanted:
                item.setAttribute("tabindex", wanted)

    def place_of(self, element: "Element") -> int | None:
        return self.items.index(element) if element in self.items else None

    def select(self, index: int) -> None:
        self.index = index
        self.draw()

    def draw(self) -> None:
        """Moves the tab stop on the page. That is slow, so a tap leaves it for after its frame."""
        if self.index != self._drawn:
            self.items[self._drawn].tabIndex = -1
            self.items[self.index].tabIndex = 0
            self._drawn = self.index

    def on_key(self, event: "Event") -> bool:
        """Moves the focus, stopping at the edges. Returns whether the key was for that."""
        start = self.place_of(event.target)
        if start is None:
            return False
        width = self.columns or len(self.items)
        row, column = start - start % width, start % width
        down = self.columns or 1
        mirrored = window.getComputedStyle(event.target.parentElement).direction == "rtl"
        goal = {
            "ArrowRight" if mirrored else "ArrowLeft": row + max(column - 1, 0),
            "ArrowLeft" if mirrored else "ArrowRight": row + min(column + 1, width - 1),
            "ArrowUp": start - down,
            "ArrowDown": start + down,
            "Home": row,
            "End": row + width - 1,
        }.get(event.key)
        if goal is None:
            return False
        event.preventDefault()
        if 0 <= goal < len(self.items):
            self.select(goal)
            self.current.focus()
        return True
