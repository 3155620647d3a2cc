"""The gallery: every deck, shown by its own cards."""

from app.browser import dom
from app.browser.host import host
from app.decks.deck_sheet import DeckSheet
from app.decks.drafts import Drafts
from app.decks.faces import FaceLoader, markup
from app.decks.photo_editor import PhotoEditor
from app.decks.word_editor import WordEditor
from app.sheets.files import Files
from app.shell import art
from pairs_core.backup import Restored
from pairs_core.decks import own as owns
from pairs_core.decks import words
from pairs_core.decks.deck import Deck, Face
from pairs_core.decks.library import Library
from pairs_core.errors import BadData, InvalidOption
from pairs_core.photos import photos_in_use
from pairs_core.play.world import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions, Element
    from pairs_core.decks.own import Own

# Playing cards are two tiles, by their colours. Any other tile has its deck's key.
CARDS = {"two": ("KH", "7S", "AD"), "four": ("KC", "7D", "AH")}


class Gallery:
    """`built_in` begins with the playing cards. `play` is called with the tile that is chosen.

    `judge` says whether one of the player's decks can be played, with any remark on that.
    """

    def __init__(
        self,
        world: World,
        built_in: list[Deck],
        loader: FaceLoader,
        play: "Callable[[str], None]",
        judge: "Callable[[str, Own], tuple[bool, str]]",
    ) -> None:
        self._world, self._built_in, self._loader, self._play = world, built_in, loader, play
        self._library, self._files = Library(world), Files(world)
        self._judge, self._chosen = judge, ""
        self._sheet = DeckSheet(self._library, loader, self._files)
        self._words = WordEditor(self._save, Drafts(world.tab, "words"))
        self._photos = PhotoEditor(self._save, Drafts(world.tab, "photos"), loader)
        self.actions: Actions = {
            "play-deck": lambda button: self._choose(button.value),
            "about-deck": lambda button: self._about(button.value),
            "edit-deck": lambda _: self._edit(),
            "keep-visitor": lambda _: self._change(
                lambda: self._library.keep(self._sheet.deck.key)
            ),
            "delete-deck": lambda _: self._delete(),
            "undelete-deck": lambda _: self._change(self._library.undelete),
            "open-deck": lambda field: self._files.open(field, True, self._opened),
        }
        for part in (self._sheet, self._words, self._photos):
            self.actions.update(part.actions)

    def open(self, chosen: str) -> None:
        self._chosen = chosen
        dom.put("gallery-note", "")
        self._draw()
        _close_editors()
        dom.open_over("gallery")
        host.keepOnlyPhotos(" ".join(photos_in_use(self._world)))

    def replace(self, deck: Deck) -> None:
        """Puts another form of a built-in deck in its place."""
        self._built_in = [deck if old.key == deck.key else old for old in self._built_in]
        for fan in dom.find_all(dom.by_id("built-in-decks"), f'[value="{deck.key}"] .sample'):
            self.show(fan, deck)

    def close(self) -> None:
        """Back to the sheet that it was opened from, if any."""
        _close_editors()
        dom.by_id("gallery").close()

    def forget(self) -> None:
        self._words.forget()
        self._photos.forget()
        for name in ("built-in-decks", "own-decks"):
            dom.by_id(name).replaceChildren()
        host.forgetPhotos()

    def _draw(self) -> None:
        built_in, own = dom.by_id("built-in-decks"), dom.by_id("own-decks")
        built_in.replaceChildren()
        own.replaceChildren()
        for key, title in (("two", self._built_in[0].title), ("four", words.FOUR_COLOURS)):
            fan = self._tile(built_in, key, title, "")
            fan.setAttribute("data-deck", key)
            fan.innerHTML = fan_of(CARDS[key])
        for deck in self._built_in[1:]:
            self.show(self._tile(built_in, deck.key, deck.title, ""), deck)
        for key, stored in self._library.decks():
            plays, remark = self._judge(key, stored)
            count = words.pair_count(len(stored["items"]))
            detail = words.NOT_KEPT if plays and self._library.is_visitor(key) else remark or count
            fan = self._tile(own, key, stored["name"], detail)
            dom.set_enabled(fan.parentElement, plays)
            self.show(fan, owns.as_deck(key, dict(stored, items=stored["items"][:3])))
        deleted = self._library.deleted()
        dom.show("deleted", bool(deleted))
        dom.put("deleted-note", words.deleted(deleted[0][1]["name"]) if deleted else "")

    def _tile(self, parent: "Element", key: str, title: str, detail: str) -> "Element":
        """Returns the place for its cards."""
        tile = dom.make("li", parent)
        button = dom.button(tile, "", "play-deck", key)
        dom.set_current(button, key == self._chosen)
        fan = dom.make("span", button, css="sample")
        dom.make("bdi", button, title)
        if detail:
            dom.make("small", button, detail)
        more = dom.button(tile, "⋯", "about-deck", key)
        more.setAttribute("aria-label", words.more_about(title))
        return fan

    def show(self, fan: "Element", deck: Deck) -> None:
        """Draws a few of its cards."""
        if not deck.items:
            fan.innerHTML = fan_of(CARDS["two"])
            return
        first = deck.items[1]
        faces: list[Face] = list(first) if len(first) == 2 else [item[0] for item in deck.items[:3]]

        def draw() -> None:
            fan.innerHTML = _fan([markup(face) for face in faces])

        self._loader.load(faces, draw)

    def _choose(self, key: str) -> None:
        own = self._library.find(key)
        plays, remark = self._judge(key, own) if own else (True, "")
        if plays:
            self._play(key)
        else:
            self.open(self._chosen)  # it may be new
            self._complain(remark)

    def _about(self, key: str) -> None:
        own = self._library.find(key)
        decks = [deck for deck in self._built_in if deck.key == ("cards" if key in CARDS else key)]
        if own:
            self._sheet.open(owns.as_deck(key, own), self._judge(key, own)[0])
        elif decks:
            self._sheet.open(decks[0], True)

    def _edit(self) -> None:
        key = self._sheet.deck.key
        own = self._library.find(key)
        if own:
            dom.by_id("deck").close()
            (self._photos if own.get("photos") else self._words).open(key, own)

    def _save(self, own: "Own", key: str | None) -> str:
        """A new deck is played at once. After an edit, the game on the table is left alone."""
        try:
            saved = self._library.save(owns.tidied(own), key)
        except BadData:
            return words.TOO_FEW
        except InvalidOption as error:
            return str(error)
        if key:
            self.open(self._chosen)
        else:
            self._choose(saved)
        return ""

    def _delete(self) -> None:
        self._change(lambda: self._library.delete(self._sheet.deck.key))
        dom.by_id("undelete-deck").focus()

    def _change(self, change: "Callable[[], object]") -> None:
        dom.by_id("deck").close()
        try:
            change()
        except InvalidOption as error:
            self._complain(str(error))
        else:
            dom.put("gallery-note", "")
            self._draw()
            dom.by_id("gallery").querySelector("[data-do=play-deck]").focus()

    def _complain(self, problem: str) -> None:
        dom.put("gallery-note", problem)
        dom.by_id("gallery-note").focus()

    def _opened(self, problem: str, restored: Restored) -> None:
        if len(restored.decks) == 1 and not restored.refused:
            self._choose(restored.decks[0])
            return
        self._draw()
        if restored.refused:
            self._complain(words.decks_left_out(len(restored.refused), restored.refused[0]))
        elif not restored.decks:
            self._complain(words.not_opened(problem or words.NO_DECK_IN_FILE))


def fan_of(cards: tuple[str, ...]) -> str:
    return _fan([art.face(card) for card in cards])


def _close_editors() -> None:
    for name in ("words", "photos"):
        dom.by_id(name).close()


def _fan(faces: list[str]) -> str:
    return "".join([f'<span class="face">{face}</span>' for face in faces])
