"""The gallery on the set-up sheet: every deck, shown by its own cards."""

from app.browser import dom
from app.browser.host import callback, host
from app.decks.deck_sheet import DeckSheet
from app.decks.in_play import Decks
from app.sheets.files import Files
from app.shell.parts import Parts
from pairs_core.backup.restoring import Restore
from pairs_core.decks import own as owns
from pairs_core.decks.deck import Deck
from pairs_core.decks.drafts import Drafts
from pairs_core.decks.library import Library
from pairs_core.decks.splitting import save_in_parts
from pairs_core.errors import BadData, InvalidOption
from pairs_core.media import files_in_use
from pairs_core.saves.store import Record
from pairs_core.text import decks as words
from pairs_core.text import pair_count
from pairs_core.text.backup import files_missing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions, Element
    from app.decks.editor import Editor
    from pairs_core.links import Fields
    from pairs_core.shapes import Own

_LISTS = (".txt", ".csv", ".tsv", ".tab", ".md", ".xlsx", ".xlsm", ".xls", ".ods")
_WARNED = Record("taught:keeping", lambda value: value is True)  # that the browser may delete decks


class Gallery:
    """`deck` is the chosen one. `changed` is called when it is chosen, edited or deleted.

    `choices` gives the fields that a link to a deck takes from the rest of the sheet.
    """

    def __init__(
        self,
        decks: Decks,
        parts: Parts,
        changed: "Callable[[], None]",
        choices: "Callable[[], tuple[Fields, str]]",
    ) -> None:
        world, loader = decks.world, decks.loader
        self._world, self._decks, self._changed = world, decks, changed
        self._built_in = [decks.playable(key) for key in decks.dealing.keys]
        self._library, self._files = Library(world), Files(world)
        self.deck, self._saved = self._built_in[0], ""
        self.sheet = DeckSheet(decks, self._files, choices)
        self._on_absent, self._on_promise = callback(self._note_missing), callback(self._warn)

        @parts.features.add()
        def editor() -> "Editor":
            from app.decks.editor import Editor

            return Editor(world, loader, parts.speech, self._save, self._note_draft)

        self._editor = editor
        self.actions: Actions = {
            "new-deck": lambda _: self.make_a_deck(),
            "choose-deck": lambda button: self._choose(button.value),
            "about-deck": lambda button: self._about(button.value),
            "edit-deck": lambda _: self._edit(),
            "keep-visitor": lambda _: self._change(lambda: self._library.keep(self.sheet.deck.key)),
            "copy-deck": lambda _: self._add(lambda: self._library.find(self.sheet.deck.key)),
            "combine-decks": lambda _: self._add(self.sheet.combined),
            "delete-deck": lambda _: self._delete(),
            "undelete-deck": lambda _: self._change(self._library.undelete),
            "saved-deck-file": lambda _: self.sheet.download(self._saved, "gallery-note"),
            "open-deck": self._open_file,
        }
        self.actions.update(self.sheet.actions)

    def open(self, chosen: str) -> None:
        self.deck = self._decks.playable(chosen)
        dom.put("gallery-note", "")
        self._draw()
        self._note_draft()
        dom.show("not-promised", False)
        files = " ".join(files_in_use(self._world))
        host.keepOnlyMedia(files)
        host.findAbsentMedia(files, self._on_absent)

    def make_a_deck(self) -> None:
        self._editor().open("")

    def show_as(self, sides: list[str]) -> None:
        """Changes what the two sides show, in the chosen deck of the player's own."""
        key = self.deck.key
        own = self._library.find(key)
        if own and owns.as_deck(key, own | {"sides": sides}).most_pairs < owns.LEAST_PAIRS:
            self._complain(words.too_few_pairs(owns.LEAST_PAIRS))
        else:
            self._library.show_as(key, sides)
            self.open(key)
        self._changed()

    def select(self, key: str) -> None:
        self.deck = self._decks.playable(key)
        for tile in dom.find_all(dom.by_id("gallery"), "[data-do=choose-deck]"):
            dom.set_current(tile, tile.value == self.deck.key)

    def replace(self, deck: Deck) -> None:
        """Puts another form of a built-in deck in its place."""
        self._built_in = [deck if old.key == deck.key else old for old in self._built_in]
        for fan in dom.find_all(dom.by_id("gallery"), f'[value="{deck.key}"] .sample'):
            self._decks.loader.show_sample(fan, deck)

    def forget(self) -> None:
        dom.by_id("gallery").replaceChildren()
        self.deck = self._built_in[0]
        host.forgetMedia()

    def _note_draft(self) -> None:
        drafted = Drafts(self._world).decks()
        dom.flag("new-deck", "data-draft", "" in drafted)
        for note in dom.find_all(dom.by_id("gallery"), ".drafted"):
            note.hidden = note.parentElement.value not in drafted

    def _note_missing(self, absent: str) -> None:
        for note in dom.find_all(dom.by_id("gallery"), ".missing") if absent else []:
            files = owns.files_in(self._library.find(note.parentElement.value))
            note.textContent = files_missing(len(set(files) & set(absent.split())))

    def _warn(self, will_keep: bool) -> None:
        if not (will_keep or self._world.store.read(_WARNED)) and dom.by_id("set-up").open:
            self._world.store.write(_WARNED, True)
            dom.show("not-promised", True)

    def _draw(self) -> None:
        dom.by_id("gallery").replaceChildren()
        for key, stored in self._library.decks()[::-1]:
            plays, remark = self._decks.judge(key, stored)
            count = pair_count(len(stored["items"]))
            detail = words.NOT_KEPT if plays and self._library.is_visitor(key) else remark or count
            fan = self._tile(key, stored["name"], detail)
            dom.set_enabled(fan.parentElement, plays)
            self._decks.show_sample(fan, key)
        for deck in self._built_in:
            self._decks.loader.show_sample(self._tile(deck.key, deck.title, ""), deck)
        deleted = self._library.deleted()
        dom.show("deleted", bool(deleted))
        dom.put("deleted-note", words.deleted(deleted[0][1]["name"]) if deleted else "")

    def _tile(self, key: str, title: str, detail: str) -> "Element":
        """Returns the place for its cards. Only a player's own deck has a `detail`."""
        tile = dom.make("li", dom.by_id("gallery"), css="own" if detail else "")
        button = dom.button(tile, "", "choose-deck", key)
        dom.set_current(button, key == self.deck.key)
        fan = dom.make("span", button, css="sample")
        dom.make("bdi", button, title)
        if detail:
            dom.make("small", button, detail)
            dom.make("small", button, words.HAS_A_DRAFT, "drafted")
            dom.make("small", button, css="missing")
        more = dom.button(tile, "⋯", "about-deck", key)
        more.setAttribute("aria-label", words.more_about(title))
        return fan

    def _choose(self, key: str) -> None:
        own = self._library.find(key)
        plays, remark = self._decks.judge(key, own) if own else (True, "")
        if plays:
            dom.put("gallery-note", "")
            self.select(key)
            self._changed()
        else:
            self._complain(remark)

    def _refresh(self, key: str = "") -> None:
        """Shows the library as it is now, and chooses the deck with this key, if one is given."""
        for name in ("editor", "deck"):
            dom.by_id(name).close()
        self.open(self.deck.key)
        self._changed()
        dom.by_id("gallery").querySelector("[aria-current]").focus()
        if key:
            dom.by_id("gallery").querySelector(f'[value="{key}"]').focus()
            self._choose(key)

    def _about(self, key: str) -> None:
        dom.show("not-promised", False)
        own = self._library.find(key)
        decks = [deck for deck in self._built_in if deck.key == key]
        if own:
            self.sheet.open(owns.as_deck(key, own), self._decks.judge(key, own)[0])
        elif decks:
            self.sheet.open(decks[0], True)

    def _edit(self) -> None:
        key = self.sheet.deck.key
        if self._library.find(key):
            dom.by_id("deck").close()
            self._editor().open(key)

    def _save(self, own: "Own", key: str, remark: str, part_size: int = 0) -> str:
        """Returns why it failed, or "". A new deck becomes the chosen one."""
        try:
            if part_size:
                saved = save_in_parts(self._world, own, part_size, key)
            else:
                saved = self._library.save(owns.tidied(own), key)
        except BadData:
            return words.too_few_pairs(owns.LEAST_PAIRS)
        except InvalidOption as error:
            return str(error)
        self._refresh("" if key else saved)
        self._saved = saved
        host.persist(self._on_promise)
        if remark:
            self._complain(remark)
        return ""

    def _add(self, make: "Callable[[], Own | None]") -> None:
        try:
            own = make()
            problem = self._save(own, "", "") if own else ""
        except InvalidOption as error:
            problem = str(error)
        dom.put("deck-note", problem)

    def _delete(self) -> None:
        self._change(lambda: self._library.delete(self.sheet.deck.key))
        dom.by_id("undelete-deck").focus()

    def _change(self, change: "Callable[[], object]") -> None:
        dom.by_id("deck").close()
        try:
            change()
        except InvalidOption as error:
            self._complain(str(error))
        else:
            self._refresh()

    def _complain(self, problem: str) -> None:
        dom.put("gallery-note", problem)
        dom.by_id("gallery-note").focus()

    def _open_file(self, field: "Element") -> None:
        name = field.value.lower()
        if name.endswith(_LISTS) and ".json" not in name:
            self._editor().open_list(field)
        else:
            self._files.open(field, True, self._opened)

    def _opened(self, problem: str, restored: Restore) -> None:
        if not dom.by_id("set-up").open:  # the player has gone back to their game
            return
        self._refresh(restored.decks[0] if len(restored.decks) == 1 else "")
        if restored.refused:
            self._complain(words.decks_left_out(len(restored.refused), restored.refused[0]))
        elif not restored.decks:
            self._complain(words.not_opened(problem or words.NO_DECK_IN_FILE))
        elif restored.missing:
            self._complain(files_missing(restored.missing))
