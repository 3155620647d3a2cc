"""Animation apart from the cards: clearing what flies over the table, and nudging elements."""

from app.browser import dom
from app.browser.host import Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element

_NUDGE = 700  # milliseconds


class Motion:
    def __init__(self) -> None:
        self._nudged: Element = None
        self._nudge_timer = Timer(self.end_nudge)

    def nudge(self, element: "Element") -> None:
        """Shakes an element briefly, to answer a tap that changed nothing."""
        self.end_nudge()
        self._nudged = element
        element.setAttribute("data-nudged", "")
        self._nudge_timer.start(_NUDGE)

    def end_nudge(self) -> None:
        if self._nudged is not None:
            self._nudged.removeAttribute("data-nudged")
            self._nudged = None

    def clear(self) -> None:
        self.end_nudge()
        dom.by_id("air").replaceChildren()
