"""The evening so far, on the result: everyone's wins in any game, and a way to the other game."""

from app.browser import dom
from app.browser.host import window
from app.shell.drawing import art
from pairs_core.evening import leave_for_other_games, other_games, outdate_games
from pairs_core.play.results import wins_tonight
from pairs_core.play.session import Session
from pairs_core.play.world import World
from pairs_core.text.players import wins_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Actions


class Tonight:
    def __init__(self, world: World, session: Session) -> None:
        self._world, self._session = world, session
        self._other = other_games(session.game_name)[0]
        self.actions: Actions = {"other-game": lambda _: self._change_game()}
        dom.put("other-game-name", self._other.title)

    def draw(self) -> None:
        """Only those who have won are listed, and nothing is for someone who plays alone."""
        session, listed = self._session, dom.by_id("tonight-wins")
        wins = wins_tonight(self._world, session.table.sitting)
        dom.show("tonight", len(wins) > 1)
        dom.show("tonight-title", any(wins))
        listed.replaceChildren()
        for seat in sorted(range(len(wins)), key=lambda seat: (-wins[seat], seat)):
            if wins[seat]:
                row = dom.make("span", listed)
                row.innerHTML = art.whole_token(session.avatars[seat], session.colours[seat])
                dom.make("b", row, str(wins[seat]))
                row.setAttribute("role", "img")
                row.setAttribute("aria-label", wins_of(session.names[seat], wins[seat]))

    def _change_game(self) -> None:
        session = self._session
        if any(seat.name for seat in session.lineup):  # strangers from a link unseat nobody
            leave_for_other_games(self._world, session.game_name, session.lineup)
        outdate_games(self._world, self._other)  # or it would open on its own last result
        window.location.assign(self._other.address + window.location.search)
