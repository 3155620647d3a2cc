"""Small steps on the DOM that behave alike on MicroPython and Pyodide.

A missing element is false on both, but None on only one. Compare elements with ==.
"""

from pyscript import document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Element = Any
    Event = Any
    Actions = dict[str, Callable[[Element], object]]

# Each call into JavaScript is slow enough to be worth sparing on the way from a tap to its paint.
_found: "dict[str, Element]" = {}
_written: dict[tuple[str, str], object] = {}


def by_id(name: str) -> "Element":
    """An element of the page's own HTML, which is there for good."""
    if name not in _found:
        _found[name] = document.getElementById(name)
    return _found[name]


def find_all(parent: "Element", selector: str) -> "list[Element]":
    found = parent.querySelectorAll(selector)
    return [found.item(index) for index in range(found.length)]


def make(tag: str, parent: "Element", words: str = "", css: str = "") -> "Element":
    element = document.createElement(tag)
    element.textContent = words
    if css:
        element.className = css
    parent.append(element)
    return element


def from_template(name: str, parent: "Element") -> "Element":
    return parent.appendChild(by_id(name).content.firstElementChild.cloneNode(True))


def put(name: str, words: str) -> None:
    """Sets text. Anything that a player typed reaches the page as text, never as markup."""
    if _written.get((name, "")) != words:
        _written[name, ""] = by_id(name).textContent = words


def flag(name: str, attribute: str, on: bool) -> None:
    if _written.get((name, attribute)) != on:
        _written[name, attribute] = on
        by_id(name).toggleAttribute(attribute, on)


def put_lines(parent: "Element", lines: list[str]) -> None:
    parent.replaceChildren()
    for line in lines:
        make("li", parent, line)


def show(name: str, shown: bool) -> None:
    flag(name, "hidden", not shown)


def set_attribute(element: "Element", name: str, value: str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)


def set_current(element: "Element", current: bool) -> None:
    set_attribute(element, "aria-current", "true" if current else None)


def set_enabled(element: "Element", enabled: bool) -> None:
    """Unlike the disabled attribute, this lets a button keep the focus."""
    element.setAttribute("aria-disabled", "false" if enabled else "true")


def check(name: str, value: object) -> None:
    document.querySelector(f'input[name="{name}"][value="{value}"]').checked = True


def checked(name: str) -> str:
    return str(document.querySelector(f'input[name="{name}"]:checked').value)


def close_sheet() -> None:
    sheet = document.querySelector("dialog[open]")
    if sheet:
        sheet.close()


def open_sheet(name: str) -> None:
    close_sheet()
    by_id(name).showModal()


class Roving:
    """Buttons that share one tab stop, with the arrow keys moving among them."""

    def __init__(self, columns: int = 0) -> None:
        self.columns = columns  # 0 for a single line
        self.items: list[Element] = []
        self.index = 0

    @property
    def current(self) -> "Element":
        return self.items[self.index] if self.items else None

    def reset(self, items: "list[Element]", index: int = 0) -> None:
        self.items = items
        self.index = max(0, min(index, len(items) - 1))
        for place, item in enumerate(items):
            item.tabIndex = 0 if place == self.index else -1

    def place_of(self, element: "Element") -> int | None:
        return self.items.index(element) if element in self.items else None

    def select(self, index: int) -> None:
        if index != self.index:
            self.items[self.index].tabIndex = -1
            self.items[index].tabIndex = 0
            self.index = index

    def on_key(self, event: "Event") -> bool:
        """Moves the focus, stopping at the edges. Returns whether the key was for that."""
        start = self.place_of(event.target)
        if start is None:
            return False
        width = self.columns or len(self.items)
        row, column = start - start % width, start % width
        down = self.columns or 1
        goal = {
            "ArrowLeft": row + max(column - 1, 0),
            "ArrowRight": row + min(column + 1, width - 1),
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
