"""A deck in play, in any game: the faces of a deal, and a link that names a deck."""

from app.decks.faces import FaceLoader, markup
from app.shell.parts import Parts
from pairs_core import text
from pairs_core.decks import names
from pairs_core.decks.dealing import Dealing
from pairs_core.decks.library import Library
from pairs_core.decks.links import read_deck
from pairs_core.errors import BadData
from pairs_core.saves.links import read_fields
from pairs_core.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.shell.drawing.looks import Take


class Decks:
    """Each game adds what it does with the deck that a link names."""

    def __init__(self, parts: Parts, dealing: Dealing) -> None:
        self.world, self.dealing, self.loader = parts.world, dealing, FaceLoader(parts.pictures)
        self._session, self._notice = parts.session, parts.notice
        self._library = Library(parts.world)
        with open(names.FILE, "rb") as listing:
            names.install(listing.read().decode())

    def load_faces(self, table: Table, take: "Take") -> None:
        """Calls `take` once every face of this table's cards can be drawn."""
        faces = self.dealing.faces_of(table)

        def loaded() -> None:
            drawn = {face: markup(face) for face in set(faces.values())}
            take(faces, {card: drawn[faces[card]] for card in faces}, self.dealing.title_of(table))

        self.loader.load(list(set(faces.values())), loaded)

    def follow_link(self, address: str) -> None:
        """A link with a deck and no seed deals that deck. Any deck in a link may be kept."""
        try:
            fields = read_fields(address, ("deck", "seed"))
            own = read_deck(address) if fields.get("deck") == "own" else None
            key = (
                self._library.receive(own, "seed" not in fields) if own else fields.get("deck", "")
            )
            if key:
                self._follow(key if own or key in self.dealing.keys else "", "seed" in fields)
        except BadData as error:
            if self._notice.words != text.broken_link(str(error)):
                self._notice.show(text.broken_link(str(error)))

    def _follow(self, key: str, is_deal: bool) -> None:
        """A link names this deck, or ("") none that the game has. A deal is on the table by now."""
        raise NotImplementedError
