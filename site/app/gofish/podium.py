"""The end of a game: every player's sets, side by side."""

from app.browser import dom
from app.gofish.seats import chip
from app.shell import art
from app.shell.looks import Looks
from pairs_core.gofish.staged import StagedTable
from pairs_core.play.session import Session

_MOST_ROWS = 5


class Podium:
    def __init__(self, session: Session, looks: Looks) -> None:
        self._session, self._looks = session, looks
        self._drawn: object = None

    def draw(self, table: StagedTable) -> None:
        session, podium = self._session, dom.by_id("podium")
        state = table.over and (table, session.names, session.faces)
        if state == self._drawn:
            return
        self._drawn = state
        podium.replaceChildren()
        if not table.over:
            return
        game = table.game
        best = max(*game.scores, 1)
        across = -(-best // _MOST_ROWS)
        podium.style.cssText = f"--across:{across};--rows:{-(-best // across)}"
        for seat, sets in enumerate(game.sets):
            pile = dom.from_template("pile", podium)
            pile.setAttribute("data-colour", str(session.colours[seat]))
            pile.toggleAttribute("data-leads", seat in game.winners)
            token = pile.querySelector(".token")
            token.innerHTML = art.token(session.faces[seat])
            dom.set_attribute(token, "data-mood", "win" if seat in game.winners else None)
            pile.querySelector(".score").setAttribute("data-number", str(len(sets)))
            pile.querySelector(".name").textContent = session.names[seat]
            chips = [chip(self._looks, cards[0][0]) for cards in sets]
            pile.querySelector(".tower").innerHTML = "".join(chips)
