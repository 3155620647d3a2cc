"""What choosing a deck comes to in any game: the gallery, a link, and the faces of a deal."""

from app.decks.faces import FaceLoader, markup
from app.decks.gallery import Gallery
from app.shell.notice import Notice
from pairs_core.decks import names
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

    from pairs_core.decks.own import Own


class DeckChoice:
    """Each game says what a tap in the gallery does, and what a link's deck does."""

    def __init__(self, world: World, dealing: Dealing, loader: FaceLoader, notice: Notice) -> None:
        self._world, self._dealing, self._loader, self._notice = world, dealing, loader, notice
        self._library = Library(world)
        with open(names.FILE, "rb") as table:
            names.install(table.read().decode())
        built_in = [dealing.deck_named(world, key) for key in dealing.keys]
        self.gallery = Gallery(
            world, [deck for deck in built_in if deck], loader, self._play, self._judge
        )
        self.actions = dict(self.gallery.actions)

    def forget(self) -> None:
        self.gallery.forget()

    def load_faces(
        self, table: Table, take: "Callable[[dict[str, str], dict[str, str], str], None]"
    ) -> None:
        faces, title = self._dealing.faces_of(table), self._dealing.title_of(table)

        def loaded() -> None:
            drawn = {face: markup(face) for face in set(faces.values())}
            called = {card: face.name for card, face in faces.items()}
            take({card: drawn[face] for card, face in faces.items()}, called, title)

        self._loader.load(list(set(faces.values())), loaded)

    def follow_link(self, address: str) -> None:
        """A link with a deck and no seed deals that deck. Any deck in a link may be kept."""
        try:
            fields = read_fields(address, ("deck", "seed"))
            own = read_deck(address) if fields.get("deck") == "own" else None
            key = (
                self._library.receive(own, "seed" not in fields) if own else fields.get("deck", "")
            )
            if key:
                self._follow(key if own or key in self._dealing.keys else "", "seed" in fields)
        except BadData as error:
            if self._notice.words != text.broken_link(str(error)):
                self._notice.show(text.broken_link(str(error)))

    def _judge(self, key: str, own: "Own") -> tuple[bool, str]:
        """Whether the game can be played with it, and any remark on that."""
        return True, ""

    def _play(self, key: str) -> None:
        raise NotImplementedError

    def _follow(self, key: str, is_deal: bool) -> None:
        """A link names this deck, or ("") none that the game has. A deal is on the table by now."""
        raise NotImplementedError
