"""Radio buttons for declared options, and lists to choose from."""

from app.browser import dom
from pairs_core.options import Option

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


def offer(option: Option, is_offered: bool) -> None:
    """Shows an option that is among a game's other rules, or leaves it out with its note."""
    radio = dom.by_id("option-list").querySelector(f'input[name="{option.name}"]')
    group = radio.closest("fieldset")
    group.hidden = not is_offered
    if option.note:
        group.nextElementSibling.hidden = not is_offered
