"""The gallery: every deck, shown by its own cards."""

from app.browser import dom
from app.browser.host import host
from app.decks.deck_sheet import DeckSheet
from app.decks.faces import CARDS, fan_of
from app.decks.in_play import Decks
from app.sheets.files import Files
from app.shell.features import Features
from pairs_core.backup import Restore
from pairs_core.decks import own as owns
from pairs_core.decks.deck import Deck
from pairs_core.decks.library import Library
from pairs_core.errors import BadData, InvalidOption
from pairs_core.photos import photos_in_use
from pairs_core.text import decks as words
from pairs_core.text import pair_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions, Element
    from app.decks.editors.photo_editor import PhotoEditor
    from app.decks.editors.word_editor import WordEditor
    from pairs_core.decks.own import Own


class Gallery:
    """`play` is given the key of the tile that is chosen.

    That is its deck's key, except that playing cards have two tiles, named as in `CARDS`.
    `judge` says whether one of the player's decks can be played, with any remark on that.
    """

    def __init__(
        self,
        decks: Decks,
        features: Features,
        play: "Callable[[str], None]",
        judge: "Callable[[str, Own], tuple[bool, str]]",
    ) -> None:
        world, loader = decks.world, decks.loader
        self._world, self._loader, self._play = world, loader, play
        named = [decks.dealing.deck_named(world, key) for key in decks.dealing.keys]
        self._built_in = [deck for deck in named if deck]  # playing cards come first
        self._library, self._files = Library(world), Files(world)
        self._judge, self._chosen = judge, ""
        self._sheet = DeckSheet(self._library, loader, self._files)

        @features.add("new-words")
        def word_editor() -> "WordEditor":
            from app.decks.editors.word_editor import WordEditor

            return WordEditor(self._save, world.tab)

        @features.add("new-photos")
        def photo_editor() -> "PhotoEditor":
            from app.decks.editors.photo_editor import PhotoEditor

            return PhotoEditor(self._save, world.tab, loader)

        self._word_editor, self._photo_editor = word_editor, photo_editor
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
        self.actions.update(self._sheet.actions)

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
            self._loader.show_sample(fan, deck)

    def close(self) -> None:
        """Back to the sheet that it was opened from, if any."""
        _close_editors()
        dom.by_id("gallery").close()

    def forget(self) -> None:
        for name in ("built-in-decks", "own-decks"):
            dom.by_id(name).replaceChildren()
        host.forgetPhotos()

    def _draw(self) -> None:
        built_in, theirs = dom.by_id("built-in-decks"), dom.by_id("own-decks")
        built_in.replaceChildren()
        theirs.replaceChildren()
        for key, title in (("two", self._built_in[0].title), ("four", words.FOUR_COLOURS)):
            fan = self._tile(built_in, key, title, "")
            fan.setAttribute("data-deck", key)
            fan.innerHTML = fan_of(CARDS[key])
        for deck in self._built_in[1:]:
            self._loader.show_sample(self._tile(built_in, deck.key, deck.title, ""), deck)
        for key, stored in self._library.decks():
            plays, remark = self._judge(key, stored)
            count = pair_count(len(stored["items"]))
            detail = words.NOT_KEPT if plays and self._library.is_visitor(key) else remark or count
            fan = self._tile(theirs, key, stored["name"], detail)
            dom.set_enabled(fan.parentElement, plays)
            self._loader.show_sample(
                fan, owns.as_deck(key, dict(stored, items=stored["items"][:3]))
            )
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
            editor = self._photo_editor if own.get("photos") else self._word_editor
            editor().open(key, own)

    def _save(self, own: "Own", key: str | None) -> str:
        """A new deck is played at once. After an edit, the game on the table is left alone."""
        try:
            saved = self._library.save(owns.tidied(own), key)
        except BadData:
            return words.too_few_pairs(owns.LEAST_PAIRS)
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

    def _opened(self, problem: str, restored: Restore) -> None:
        if not dom.by_id("gallery").open:  # the player has gone back to their game
            return
        if len(restored.decks) == 1 and not restored.refused:
            self._choose(restored.decks[0])
            return
        self._draw()
        if restored.refused:
            self._complain(words.decks_left_out(len(restored.refused), restored.refused[0]))
        elif not restored.decks:
            self._complain(words.not_opened(problem or words.NO_DECK_IN_FILE))


def _close_editors() -> None:
    for name in ("words", "photos"):
        dom.by_id(name).close()
