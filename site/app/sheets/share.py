"""Shares a link to the deal on the table."""

from app.browser import dom
from app.browser.host import callback, host, window
from app.shell.notice import Notice
from pairs_core.play import sheet_words as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions


def share_actions(
    summary: "Callable[[], str]", fragment: "Callable[[], str]", notice: Notice
) -> "Actions":
    def shared(outcome: str, message: str) -> None:
        if outcome != "shared":
            notice.show(words.COPIED if outcome == "copied" else f"{words.COPY_BY_HAND}\n{message}")

    def share() -> None:
        dom.close_sheets()
        address = window.location
        host.share(summary(), f"{address.origin}{address.pathname}#{fragment()}", on_shared)

    on_shared = callback(shared)
    return {"share": lambda _: share()}
