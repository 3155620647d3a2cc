"""What choosing a deck comes to in any game: the gallery, a link, and the faces of a deal."""

from app.decks.faces import FaceLoader, markup
from app.decks.gallery import Gallery
from app.shell.notice import Notice
from pairs_core.decks import words
from pairs_core.decks.dealing import Dealing
from pairs_core.decks.library import Library
from pairs_core.decks.links import read_deck
from pairs_core.errors import BadData
from pairs_core.play import text
from pairs_core.play.world import World
from pairs_core.saves.links import read_fields
from pairs_core.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class DeckChoice:
    """A game says what a tap in the gallery does, and how it deals a deck from a link."""

    def __init__(self, world: World, dealing: Dealing, loader: FaceLoader, notice: Notice) -> None:
        self._world, self._dealing, self._loader, self._notice = world, dealing, loader, notice
        self._library = Library(world)
        built_in = [dealing.deck_named(world, key) for key in dealing.keys]
        self._gallery = Gallery(world, [deck for deck in built_in if deck], loader, self._play)
        self.actions = dict(self._gallery.actions)

    def forget(self) -> None:
        self._gallery.forget()

    def load_faces(
        self, table: Table, take: "Callable[[dict[str, str], dict[str, str], str], None]"
    ) -> None:
        faces, title = self._dealing.faces_of(table), self._dealing.title_of(table)

        def loaded() -> None:
            drawn = {face: markup(face) for face in set(faces.values())}
            names = {card: face.name for card, face in faces.items()}
            take({card: drawn[face] for card, face in faces.items()}, names, title)

        self._loader.load(list(set(faces.values())), loaded)

    def follow_link(self, address: str) -> None:
        """A link with a deck and no seed deals that deck. Any deck in a link may be kept."""
        try:
            fields = read_fields(address, ("deck", "seed"))
            own = read_deck(address) if fields.get("deck") == "own" else None
            key = (
                self._library.receive(own, "seed" not in fields) if own else fields.get("deck", "")
            )
            if key and not (own or key in self._dealing.keys):
                self._notice.show(self._notice.words or words.NO_SUCH_DECK)
            elif key and "seed" not in fields:
                self._deal_deck(key)
        except BadData as error:
            if self._notice.words != text.broken_link(str(error)):
                self._notice.show(text.broken_link(str(error)))

    def _play(self, key: str) -> None:
        raise NotImplementedError

    def _deal_deck(self, key: str) -> None:
        raise NotImplementedError
