"""Small steps on the DOM that behave alike on MicroPython and Pyodide.

A missing element is false on both, but None on only one. Compare elements with ==.
"""

from pyscript import document

from app.browser.host import host
from pairs_core.text import FOREIGN, runs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Element = Any
    Event = Any
    # By a button's `data-do` or an input's name. One that changes the table returns its events.
    Actions = dict[str, Callable[[Element], Any]]

# Calls into JavaScript are slow, so elements and the values last written to them are remembered.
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
    write(element, words)
    if css:
        element.className = css
    parent.append(element)
    return element


def write(element: "Element", words: str) -> None:
    """Sets text, and tags any words in it that are marked as being in another language."""
    if FOREIGN not in words:
        element.textContent = words
        return
    element.replaceChildren()
    for run, code in runs(words):
        if code:
            make("bdi", element, run).lang = code
        else:
            element.append(run)


def label(card: "Element", words: str) -> None:
    """Names a card. An aria-label cannot mix languages, so hidden text on its face does that."""
    if FOREIGN in words:
        face = card.firstElementChild
        card.removeAttribute("aria-label")
        write(face.querySelector(".unseen") or make("span", face, css="unseen"), words)
    else:
        card.setAttribute("aria-label", words)


def button(parent: "Element", words: str, action: str, value: object = "") -> "Element":
    element = make("button", parent, words)
    element.setAttribute("data-do", action)
    element.value = str(value)
    return element


def from_template(name: str, parent: "Element") -> "Element":
    return parent.appendChild(by_id(name).content.firstElementChild.cloneNode(True))


def put(name: str, words: str) -> None:
    """Sets text. Anything that a player typed reaches the page as text, never as markup."""
    if _written.get((name, "")) != words:
        _written[name, ""] = words
        write(by_id(name), words)


def put_named(name: str, words: str) -> None:
    """Sets a heading that may have a long name in it. Its style shrinks it to keep that whole."""
    put(name, words)
    by_id(name).style.cssText = f"--letters:{max([len(word) for word in words.split(' ')])}"


def escaped(words: str) -> str:
    """A player's text, made safe to put in markup."""
    return words.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")


def mark(name: str, attribute: str, value: str | None) -> None:
    if _written.get((name, attribute), False) != value:
        _written[name, attribute] = value
        set_attribute(by_id(name), attribute, value)


def flag(name: str, attribute: str, on: bool) -> None:
    mark(name, attribute, "" if on else None)


def forget_written() -> None:
    """Forgets the remembered values, since after a fault some may not have reached the page."""
    _written.clear()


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


def is_shown(element: "Element") -> bool:
    return bool(element.matches("html :not([hidden], [hidden] *, dialog:not([open]) *)"))


def sheet_is_open() -> bool:
    return bool(document.querySelector("dialog[open]"))


def alert(words: str) -> bool:
    """Says something in the top sheet's place for problems. Returns whether there is one."""
    places = find_all(document, "dialog[open] [role=alert][id]")
    for place in places[-1:]:
        put(place.id, words)
    return bool(places)


def close_sheets() -> None:
    for sheet in find_all(document, "dialog[open]")[::-1]:
        sheet.close()


def open_over(name: str) -> None:
    """Opens a sheet on top of any other, which closing it goes back to."""
    if not by_id(name).open:
        host.showSheet(by_id(name))


def open_sheet(name: str) -> None:
    close_sheets()
    open_over(name)
