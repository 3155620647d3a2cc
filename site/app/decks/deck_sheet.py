"""One deck: sharing it and printing it, with the way to edit or delete it."""

from app.browser import dom
from app.browser.host import callback, host, listen, root, window
from app.decks import paper
from app.decks.in_play import Decks, in_pairs
from app.sheets.files import Files
from pairs_core.decks.combining import combined
from pairs_core.decks.deck import Deck
from pairs_core.decks.library import DECKS, Library
from pairs_core.decks.links import link_to
from pairs_core.decks.own import files_of
from pairs_core.errors import InvalidOption
from pairs_core.games import GAMES
from pairs_core.text import decks as words
from pairs_core.text.sheets import COPY_BY_HAND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions
    from pairs_core.links import Fields
    from pairs_core.shapes import Own


class DeckSheet:
    """It opens over the set-up sheet. `choices` gives that sheet's fields for a deck's link."""

    def __init__(
        self, decks: Decks, files: Files, choices: "Callable[[], tuple[Fields, str]]"
    ) -> None:
        self._decks, self._files, self._choices = decks, files, choices
        self._library = Library(decks.world)
        self.deck = Deck("", "", [])
        self._link, self._plays_here = "", True
        self._on_code, self._on_shared = callback(self._show_code), callback(self._shared)
        listen(dom.by_id("deck"), "close", lambda _: paper.put_away())
        self.actions: Actions = {
            "print-deck": lambda _: self._print(),
            "choose-decks": lambda _: self._offer_others(),
            "show-link": lambda _: self._show_link(),
            "send-link": lambda _: self._send(),
            "deck-file": lambda _: self.download(self.deck.key, "sharing-note"),
        }

    def open(self, deck: Deck, plays_here: bool) -> None:
        self._plays_here = plays_here
        self.deck, is_own = deck, self._library.find(deck.key) is not None
        is_visitor = self._library.is_visitor(deck.key)
        dom.put("deck-title", deck.title)
        dom.put("deck-note", "")
        dom.show("deck-actions", True)
        dom.show("deck-combining", False)
        dom.show("deck-copy", is_own and not is_visitor)
        dom.show("deck-combine", is_own and len(self._library.decks()) > 1)
        dom.show("deck-results", (is_own or deck.is_two_sided) and self._decks.has_homework)
        dom.show("deck-keep", is_visitor)
        dom.show("deck-edit", is_own)
        dom.show("deck-delete", is_own)
        dom.show("print-answers-label", deck.is_two_sided)
        dom.open_over("deck")

    def download(self, key: str, note: str) -> None:
        """Saves one of the player's decks as a file, and says so in the element `note`."""
        own = self._library.find(key)
        if own:
            name, record = own["name"] + ".pairs.json", DECKS.member(key)
            self._files.save(name, record, lambda said: dom.put(note, said), words.FILE_SAVED)

    def combined(self) -> "Own":
        """This deck with those that are ticked. Raises InvalidOption if they cannot be one."""
        keys = [box.value for box in dom.find_all(dom.by_id("other-decks"), ":checked")]
        decks = [own for own in map(self._library.find, [self.deck.key] + keys[::-1]) if own]
        if len(decks) < 2:
            raise InvalidOption(words.TICK_A_DECK)
        return combined(decks)

    def _offer_others(self) -> None:
        others = dom.by_id("other-decks")
        others.replaceChildren()
        for key, own in self._library.decks()[::-1]:
            if key != self.deck.key:
                label = dom.make("label", others)
                box = dom.make("input", label)
                box.type, box.value = "checkbox", key
                dom.make("bdi", label, own["name"])
        dom.show("deck-actions", False)
        dom.show("deck-combining", True)
        dom.by_id("combine-decks").focus()

    def _print(self) -> None:
        deck, backs = self.deck, dom.by_id("print-backs").checked
        answers = dom.by_id("print-answers").checked and deck.is_two_sided
        faces = self._decks.printed(deck) if self._plays_here else in_pairs(deck)
        shown = [face for item in deck.items for face in item] + faces
        self._decks.loader.load(shown, lambda: paper.print_deck(deck, faces, backs, answers))

    def _send(self) -> None:
        game = self._decks.game if self._plays_here else GAMES[0]
        host.share(words.invitation(game.title, self.deck.title), self._link, self._on_shared)

    def _show_link(self) -> None:
        own, page = self._library.find(self.deck.key), window.location
        fields, described = self._choices()
        is_in_four_colours = root.getAttribute("data-colours") == "four"
        # Every deck plays on the site's first page.
        path = page.pathname if self._plays_here else page.pathname.rpartition("/")[0] + "/"
        self._link = link_to(page.origin + path, self.deck, own, fields, is_in_four_colours)
        why_not = ""
        if not self._link:
            why_not = "files" if own and files_of(own) else "long"
        dom.put("deck-how", words.AS_A_FILE.get(why_not, words.SCAN))
        dom.by_id("deck-code").replaceChildren()
        dom.show("deck-code", not why_not)
        dom.show("deck-link", not why_not)
        dom.show("deck-file", own is not None and not self._library.is_visitor(self.deck.key))
        dom.put("sharing-title", self.deck.title)
        dom.put("sharing-choices", "" if why_not else described)
        dom.put("sharing-note", "")
        dom.by_id("deck").close()
        dom.open_over("deck-sharing")
        dom.by_id("deck-file" if why_not else "deck-link").focus()
        if not why_not:
            host.qrCode(self._link, self._on_code)

    def _show_code(self, path: str, size: int) -> None:
        code = f'<svg viewBox="0 0 {size} {size}"><path d="{path}"/></svg>'
        dom.by_id("deck-code").innerHTML = code
        if not path:
            dom.show("deck-code", False)
            dom.put("deck-how", words.NO_CODE)

    def _shared(self, outcome: str, message: str) -> None:
        by_hand = f"{COPY_BY_HAND}\n{message}"
        dom.put("sharing-note", {"copied": words.COPIED, "failed": by_hand}.get(outcome, ""))
