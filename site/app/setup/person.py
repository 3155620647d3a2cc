"""Correcting a person's name or colour, or taking them off the list."""

from app.browser import dom
from app.setup.players import PlayersForm
from pairs_core.errors import InvalidOption
from pairs_core.people.household import Household
from pairs_core.text import players as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions


class PersonSheet:
    """A sheet over the set-up sheet that edits a person."""

    def __init__(
        self, household: Household, changed: "Callable[[], None]", players: PlayersForm
    ) -> None:
        self._household, self._changed, self._players = household, changed, players
        self._key = self._name = ""
        for colour, label in enumerate(words.COLOUR_NAMES):
            choice = dom.make("label", dom.by_id("person-colours"))
            dom.make("span", choice, css="token").setAttribute("data-colour", str(colour))
            radio = dom.make("input", choice)
            radio.type, radio.name, radio.value = "radio", "colour", str(colour)
            radio.setAttribute("aria-label", label)
        self.actions: Actions = {
            "edit-person": lambda button: self._open(button.value),
            "save-person": lambda _: self._save(),
            "remove-person": lambda _: self._remove(),
            "restore-person": lambda _: self._restore(),
        }

    def _open(self, key: str) -> None:
        person = self._household.find(key)
        if person:
            self._key = key
            self._name = dom.by_id("person-name").value = person["name"]
            dom.check("colour", person["colour"])
            dom.put("person-note", "")
            dom.show("removed", False)
            dom.open_over("person")

    def _save(self) -> None:
        try:
            self._household.rename(self._key, dom.by_id("person-name").value)
        except InvalidOption as error:
            dom.put("person-note", str(error))
            return
        self._household.recolour(self._key, int(dom.checked("colour")))
        dom.by_id("person").close()
        self._changed()

    def _remove(self) -> None:
        self._household.remove(self._key)
        dom.by_id("person").close()
        self._players.leave(self._key)
        self._changed()
        dom.put("removed-note", words.removed(self._name))
        dom.show("removed", True)
        dom.by_id("restore-person").focus()

    def _restore(self) -> None:
        try:
            self._household.bring_back(self._key)
        except InvalidOption as error:
            dom.put("removed-note", str(error))
            return
        self._players.come_back(self._key)
        dom.by_id("add-guest").focus()
        dom.show("removed", False)
        self._changed()
