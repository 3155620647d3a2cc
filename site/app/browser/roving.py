"""One tab stop for a group of buttons."""

from app.browser.host import window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element, Event


class Roving:
    """Buttons that share one tab stop, with the arrow keys moving among them."""

    def __init__(self, columns: int = 0) -> None:
        self.columns = columns  # 0 for a single line
        self.is_turned = False  # whether the rows are shown as columns
        self.cells: list[int] = []  # of each item, in reading order, if the grid has empty ones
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
        cells = self.cells or list(range(len(self.items)))
        row, column = divmod(cells[start], width)
        # For each way across the screen: this item's number, how many there are, and their step.
        across, down = (column, width, 1), (row, cells[-1] // width + 1, width)
        if self.is_turned:
            across, down = down, across
        elif not self.columns:
            down = across
        mirrored = window.getComputedStyle(event.target.parentElement).direction == "rtl"
        way = {
            "ArrowLeft": (across, 1 if mirrored else -1),
            "ArrowRight": (across, -1 if mirrored else 1),
            "ArrowUp": (down, -1),
            "ArrowDown": (down, 1),
            "Home": (across, -across[1]),
            "End": (across, across[1]),
        }.get(event.key)
        if way is None:
            return False
        event.preventDefault()
        (at, count, step), by = way
        cell = cells[start] + step * (max(0, min(at + by, count - 1)) - at)
        while cell not in cells:
            cell -= step if by > 0 else -step
        self.select(cells.index(cell))
        self.current.focus()
        return True
