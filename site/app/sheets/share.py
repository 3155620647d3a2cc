"""Shares a link to the deal on the table."""

from app.browser import dom
from app.browser.host import callback, host, window
from app.shell.telling.notice import Notice
from pairs_core.play.session import Session
from pairs_core.text import sheets as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions


class Sharing:
    """The Share action. `summary` describes the game on the table without giving a card away."""

    def __init__(self, session: Session, summary: "Callable[[], str]", notice: Notice) -> None:
        self._session, self._summary, self._notice = session, summary, notice
        self._on_shared = callback(self._shared)
        self.actions: Actions = {"share": lambda _: self._share()}

    def _share(self) -> None:
        dom.close_sheets()
        link = f"{window.location.origin}{window.location.pathname}#{self._session.fragment}"
        host.share(self._summary(), link, self._on_shared)

    def _shared(self, outcome: str, message: str) -> None:
        if outcome != "shared":
            by_hand = f"{words.COPY_BY_HAND}\n{message}"
            self._notice.show(words.COPIED if outcome == "copied" else by_hand)
