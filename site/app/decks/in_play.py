"""The decks feature: it loads the faces of a deal, and follows a link that names a deck."""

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
    """The part of the feature that the games share. Each game's subclass supplies `_follow`."""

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
        """Receives the deck in a link, which the player may keep. With no seed, it is dealt."""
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
        """Acts on a link's deck. `key` is "" if unknown. `is_deal` means it is dealt already."""
        raise NotImplementedError
