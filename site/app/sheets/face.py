"""Picking the face of a person at the table."""

from app.browser import dom
from app.shell import art
from pairs_core.play import face_words
from pairs_core.play.household import Household
from pairs_core.play.setup import colours, faces
from pairs_core.saves.people import FACES
from pairs_core.saves.store import Store
from pairs_core.seats import Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions, Element


class FaceSheet:
    """It opens over the set-up sheet, whose line-up `seats` returns. One tap picks and closes."""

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
            "change-face": lambda button: self._open(int(button.value)),
            "pick-face": self._pick,
        }

    def _open(self, place: int) -> None:
        self._place, seats, choices = place, self._seats(), dom.by_id("face-list")
        worn, tints = faces(self._store, seats), colours(self._store, seats)
        choices.replaceChildren()
        for face in FACES:
            wearer = worn.index(face) if face in worn else place
            button = dom.button(choices, "", "pick-face", face)
            button.innerHTML = art.whole_token(face, tints[wearer])
            dom.make("span", button, face_words.NAMES[face])
            dom.set_current(button, face == worn[place])
            button.autofocus = face == worn[place]
            if wearer != place:
                dom.set_enabled(button, False)
                button.setAttribute("aria-label", face_words.taken(face))
        dom.open_over("face-sheet")

    def _pick(self, button: "Element") -> None:
        seats = self._seats()
        if button.getAttribute("aria-disabled") != "true" and self._place < len(seats):
            self._household.choose_face(seats, self._place, button.value)
            dom.by_id("face-sheet").close()
            self._changed()
