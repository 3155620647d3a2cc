"""Draws choices that are worked out from a deck, and reads them back."""

from app.browser import dom
from app.sheets.choices import add_entries
from pairs_core.choice import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element


class ChoiceLists:
    """They are drawn in the element `holder`. A change to any of them is the named `action`."""

    def __init__(self, holder: str, action: str) -> None:
        self._holder, self._action = dom.by_id(holder), action

    def draw(self, choices: list[Choice], changed: "Element" = None) -> None:
        """The focus goes back to whatever takes the place of the control that was `changed`."""
        self._holder.replaceChildren()
        for choice in choices:
            (self._draw_boxes if choice.takes_several else self._draw_list)(choice)
        name = changed.getAttribute("data-choice") if changed else ""
        for same in dom.find_all(self._holder, f'[data-choice="{name}"]'):
            if same.value == changed.value or same.tagName == "SELECT":
                same.focus()

    def read(self, control: "Element") -> tuple[str, str]:
        """The name and the value of the choice that this control belongs to."""
        name = str(control.getAttribute("data-choice"))
        if control.tagName == "SELECT":
            return name, control.value
        ticked = dom.find_all(control.closest("fieldset"), ":checked")
        return name, ".".join([box.value for box in ticked])

    def _draw_list(self, choice: Choice) -> None:
        label = dom.make("label", self._holder)
        dom.make("span", label, choice.label)
        select = self._control("select", label, choice)
        add_entries(select, [list(entry) for entry in choice.entries])
        select.value = choice.value
        for option in dom.find_all(select, "option") if choice.name == "words" else []:
            option.lang = option.value

    def _draw_boxes(self, choice: Choice) -> None:
        group = dom.make("fieldset", self._holder, css="choice boxes")
        dom.make("legend", group, choice.label)
        for value, label in choice.entries:
            box = self._control("input", dom.make("label", group, label), choice)
            box.type, box.value, box.checked = "checkbox", value, value in choice.value.split(".")

    def _control(self, tag: str, parent: "Element", choice: Choice) -> "Element":
        control = dom.make(tag, parent)
        control.name = self._action
        control.setAttribute("data-choice", choice.name)
        return control
