"""Picking the avatar of a person at the table."""

from app.browser import dom
from app.shell.drawing import art
from pairs_core.people.household import Household
from pairs_core.play.players import avatars, colours
from pairs_core.saves.people import AVATARS
from pairs_core.saves.store import Store
from pairs_core.seats import Seat
from pairs_core.text import players as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions, Element


class AvatarSheet:
    """A sheet over the set-up sheet, where one tap picks an avatar. `seats` returns the line-up."""

    def __init__(
        self,
        household: Household,
        store: Store,
        seats: "Callable[[], list[Seat]]",
        changed: "Callable[[], None]",
    ) -> None:
        self._household, self._store, self._seats, self._changed = household, store, seats, changed
        self._place = 0
        self.actions: Actions = {
            "change-avatar": lambda button: self._open(int(button.value)),
            "pick-avatar": self._pick,
        }

    def _open(self, place: int) -> None:
        self._place, seats, choices = place, self._seats(), dom.by_id("avatar-list")
        worn, tints = avatars(self._store, seats), colours(self._store, seats)
        choices.replaceChildren()
        for avatar in AVATARS:
            wearer = worn.index(avatar) if avatar in worn else place
            button = dom.button(choices, "", "pick-avatar", avatar)
            button.innerHTML = art.whole_token(avatar, tints[wearer])
            dom.make("span", button, words.AVATAR_NAMES[avatar])
            dom.set_current(button, avatar == worn[place])
            button.autofocus = avatar == worn[place]
            if wearer != place:
                dom.set_enabled(button, False)
                button.setAttribute("aria-label", words.avatar_taken(avatar))
        dom.open_over("avatar-sheet")

    def _pick(self, button: "Element") -> None:
        seats = self._seats()
        if button.getAttribute("aria-disabled") != "true" and self._place < len(seats):
            self._household.choose_avatar(seats, self._place, button.value)
            dom.by_id("avatar-sheet").close()
            self._changed()
