"""The end of a game: every player's sets, side by side."""

from app.browser import dom
from app.browser.host import listen, window
from app.gofish.board.seats import chip
from app.shell.drawing import art
from app.shell.drawing.looks import Looks
from pairs_core.gofish.staged import StagedTable
from pairs_core.play.session import Session

_SHARE_OF_HEIGHT = 0.5  # the share of the window's height that the towers of sets get


class Podium:
    def __init__(self, session: Session, looks: Looks) -> None:
        self._session, self._looks = session, looks
        self._drawn: object = None
        listen(window, "resize", lambda _: self._fit(session.table))

    def draw(self, table: StagedTable) -> None:
        session, podium = self._session, dom.by_id("podium")
        state = table.over and (table, session.names, session.avatars)
        if state == self._drawn:
            return
        self._drawn = state
        podium.replaceChildren()
        if not table.over:
            return
        game = table.game
        self._fit(table)
        for seat, sets in enumerate(game.sets):
            pile = dom.from_template("pile", podium)
            pile.setAttribute("data-colour", str(session.colours[seat]))
            pile.style.cssText = f"--sets:{len(sets)}"
            pile.toggleAttribute("data-leads", seat in game.winners)
            token = pile.querySelector(".token")
            token.innerHTML = art.token(session.avatars[seat])
            dom.set_attribute(token, "data-mood", "win" if seat in game.winners else None)
            pile.querySelector(".score").setAttribute("data-number", str(len(sets)))
            pile.querySelector(".name").textContent = session.names[seat]
            chips = [chip(self._looks, cards[0][0]) for cards in sets]
            pile.querySelector(".tower").innerHTML = "".join(chips)

    def _fit(self, table: StagedTable) -> None:
        if not table.over:
            return
        best = max(*table.game.scores, 1)
        across = _best_across(best, table.game.players)
        rows = -(-best // across)
        dom.by_id("podium").style.cssText = f"--across:{across};--rows:{rows};--best:{best}"


def _best_across(sets: int, towers: int) -> int:
    """Returns how many cards to put in a tower's row so that they can be drawn largest."""
    width, height = min(window.innerWidth, 900) / towers, window.innerHeight * _SHARE_OF_HEIGHT
    sizes = [min(width / across, height / 1.4 / -(-sets // across)) for across in range(1, 14)]
    return sizes.index(max(sizes)) + 1
