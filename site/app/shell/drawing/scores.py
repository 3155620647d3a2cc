"""A list of the players, each with their avatar, name and score."""

from app.browser import dom
from app.shell.drawing import art
from pairs_core.play.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element


def draw_token(token: "Element", session: Session, seat: int) -> None:
    """Draws a seat's avatar, with a light bulb if they have a guide."""
    token.innerHTML = art.token(session.avatars[seat])
    token.toggleAttribute("data-guide", seat in session.table.guided)


def lay_scores(parent: "Element", session: Session, seats: list[int]) -> "dict[int, Element]":
    """Lists these seats in order. Returns each one's row, whose last element is for its score."""
    parent.replaceChildren()
    longest = max([len(word) for name in session.names for word in name.split(" ")])
    parent.style.cssText = f"--longest:{longest}"
    rows = {}
    for seat in seats:
        row, name = dom.make("li", parent), session.names[seat]
        row.setAttribute("data-colour", str(session.colours[seat]))
        draw_token(dom.make("span", row, css="token"), session, seat)
        dom.make("bdi", row, name, "name").style.cssText = f"--letters:{len(name)}"
        dom.make("b", row, css="score")
        rows[seat] = row
    return rows
