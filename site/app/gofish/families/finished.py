"""The middle of a table that has no pond, where the finished sets lie."""

from app.browser import dom
from app.shell.drawing.looks import Looks
from pairs_core.gofish.staged import StagedTable
from pairs_core.play.session import Session
from pairs_core.text import families as words


class Finished:
    def __init__(self, session: Session, looks: Looks) -> None:
        self._session, self._looks = session, looks
        self._rows = dom.make("div", dom.by_id("pond"), css="finished")
        self._drawn: object = None

    def draw(self, table: StagedTable) -> None:
        """There is a place for every set, in two rows that keep the middle clear for an ask."""
        sets = [] if table.game.stock else [each for each in table.events() if each.kind == "set"]
        places = 0 if table.game.stock else table.game.ranks
        if places:
            dom.mark("pond", "aria-label", words.finished(len(sets), places))
        if self._drawn == (table, len(sets), self._session.colours):
            return
        self._drawn = (table, len(sets), self._session.colours)
        self._rows.replaceChildren()
        for number in range(places):
            place, across = dom.make("span", self._rows), (places + 1) // 2
            row, column = divmod(number, across)
            left = (100 * column + 50 + 50 * row) // across  # the second row has one fewer
            place.style.cssText = f"left:{left}%;top:{100 * row}%"
            for event in sets[number : number + 1]:
                place.className, place.innerHTML = "face", self._looks.rank_markup(event.rank)
                place.setAttribute("data-colour", str(self._session.colours[event.seat]))
