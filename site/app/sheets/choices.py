"""Radio buttons for declared options, and lists to choose from."""

from app.browser import dom
from pairs_core.options import Limit, Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from app.browser.dom import Element


def add_choices(parent: "Element", options: list[Option]) -> None:
    for option in options:
        group = dom.make("fieldset", parent, css="choice")
        dom.make("legend", group, option.label)
        for label, spelling in zip(option.labels, option.spellings):
            radio = dom.make("input", dom.make("label", group, label))
            radio.type, radio.name, radio.value = "radio", option.name, spelling
        if option.note:
            dom.make("p", parent, option.note, "aside")


def add_entries(select: "Element", entries: list[list[str]]) -> None:
    """Each entry is a value and its label."""
    for value, label in entries:
        dom.make("option", select, label).value = value


def show_value(option: Option, value: object) -> None:
    dom.check(option.name, option.spellings[option.values.index(value)])


def value_shown(option: Option) -> "Any":
    return option.values[option.spellings.index(dom.checked(option.name))]


def add_reasons(limits: tuple[Limit, ...]) -> None:
    """Adds each limit's reason under its option. `show_limits` shows or hides it."""
    for number, limit in enumerate(limits):
        group = _radios(limit.name)[0].closest("fieldset")
        reason = dom.make("p", group, limit.reason, "aside reason")
        reason.id = f"reason-{number}"


def show_limits(limits: tuple[Limit, ...], in_force: list[Limit]) -> None:
    held = [limit.name for limit in in_force]
    for number, limit in enumerate(limits):
        dom.show(f"reason-{number}", limit in in_force)
        for radio in _radios(limit.name):
            radio.disabled = limit.name in held


def _radios(name: str) -> "list[Element]":
    return dom.find_all(dom.by_id("option-list"), f'input[name="{name}"]')
