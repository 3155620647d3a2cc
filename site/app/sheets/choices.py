"""Radio buttons for declared options."""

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


def show_value(option: Option, value: object) -> None:
    dom.check(option.name, option.spellings[option.values.index(value)])


def value_shown(option: Option) -> "Any":
    return option.values[option.spellings.index(dom.checked(option.name))]
