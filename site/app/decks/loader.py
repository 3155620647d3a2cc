"""Loads the pictures, photos and recordings that faces need, and draws samples of decks."""

from app.browser.host import callback, host
from app.decks.faces import markup
from app.shell.drawing import art
from app.shell.features import Download
from app.shell.telling.notice import Notice
from pairs_core.decks import site_decks
from pairs_core.decks.deck import Deck, Face
from pairs_core.decks.kinds import KINDS
from pairs_core.decks.lists.sides import use_normalize_of
from pairs_core.decks.pictures import names
from pairs_core.decks.pictures.emoji import archive_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Element

_SAMPLE_OF_PLAYING_CARDS = ("KH", "7S", "AD")


def install_decks() -> None:
    """Reads the files that come with the decks' code, and lends it the browser's Unicode tables."""
    use_normalize_of(host.normalize)
    names.install(_read(names.FILE))
    site_decks.install(_read(site_decks.FILE))
    host.addSiteMedia(_read(site_decks.MEDIA_FILE))


def _read(path: str) -> str:
    with open(path, "rb") as file:
        return file.read().decode()


class FaceLoader:
    def __init__(self, notice: Notice) -> None:
        self._notice = notice
        self._archives: dict[str, Download] = {}
        self._waiting: dict[int, Callable[[], object]] = {}
        self._asked = 0
        self._on_loaded = callback(lambda number: self._waiting.pop(number)())

    def load(self, faces: list[Face], then: "Callable[[], object]") -> None:
        """Calls `then` as soon as the faces can be drawn and played."""
        files = [face.shown for face in faces if face.kind == "photo"]
        files += [face.recording for face in faces if face.recording]
        pictures = [picture for face in faces for picture in KINDS[face.kind].pictures(face)]
        self.fetch({archive_of(each) for each in pictures}, lambda: self.load_files(files, then))

    def fetch(self, archives: set[str], then: "Callable[[], object]") -> None:
        """Downloads these archives of the pictures' folder side by side, and then calls `then`."""
        awaited = set(archives)

        def await_one(name: str) -> None:
            def arrived() -> None:
                awaited.discard(name)
                if not awaited:
                    then()

            if name not in self._archives:
                self._archives[name] = Download(name, self._notice)
            self._archives[name].then(arrived)

        for name in archives:
            await_one(name)
        if not archives:
            then()

    def load_files(self, files: list[str], then: "Callable[[], object]") -> None:
        wanted = [file for file in files if not host.mediaAddress(file)]
        if wanted:
            self._asked += 1
            self._waiting[self._asked] = then
            host.loadMedia(" ".join(wanted), self._on_loaded, self._asked)
        else:
            then()

    def show_sample(self, fan: "Element", deck: Deck) -> None:
        """Draws a few of the deck's cards, spread in a fan."""
        if not deck.items:
            fan.innerHTML = fan_of(_SAMPLE_OF_PLAYING_CARDS)
            return
        first = deck.items[1]
        count = 2 if first[0].kind == "word" else 3  # three would hide each other's words
        faces = list(first) if len(first) == 2 else [item[0] for item in deck.items[:count]]

        def draw() -> None:
            fan.innerHTML = _fan(markup(faces))

        self.load(faces, draw)


def fan_of(cards: tuple[str, ...]) -> str:
    """Draws playing cards. An empty one lies face down."""
    return "".join([_fan([art.face(c)]) if c else '<span class="back"></span>' for c in cards])


def _fan(faces: list[str]) -> str:
    return "".join([f'<span class="face">{face}</span>' for face in faces])
