"""The gallery on the set-up sheet, which chooses a deck: a built-in one, or one lately used."""

from app.browser import dom
from app.browser.host import callback, host, listen, window
from app.decks.in_play import Decks
from pairs_core.decks import own as owns
from pairs_core.decks.deck import Deck
from pairs_core.decks.library import DECKS, Library
from pairs_core.text import decks as words
from pairs_core.text import pair_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.browser.dom import Actions, Element, Event


class Gallery:
    """`deck` is the chosen one. `changed` is called when it is chosen, edited or deleted."""

    def __init__(self, decks: Decks, changed: "Callable[[], None]") -> None:
        self._decks, self._changed, self._library = decks, changed, Library(decks.world)
        self._built_in = [decks.playable(key) for key in decks.dealing.keys]
        self.deck = self._built_in[0]
        self._unsampled: list[tuple[Element, str]] = []  # a place for cards, and its deck's key
        self._on_frame = callback(self._draw_own_samples)
        listen(window, "storage", self._on_storage)
        listen(window, "pageshow", lambda _: self._follow())
        self.actions: Actions = {"choose-deck": lambda button: self._choose(button.value)}

    def open(self, chosen: str) -> None:
        self.deck = self._decks.playable(chosen)
        dom.put("gallery-note", "")
        self._draw()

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

    def _draw(self) -> None:
        dom.by_id("gallery").replaceChildren()
        recent, chosen = self._library.recent(), self._library.find(self.deck.key)
        if chosen and self.deck.key not in dict(recent):
            recent.insert(0, (self.deck.key, chosen))
        for key, own in recent:
            plays, remark = self._decks.judge(key, own)
            fan = self._tile(key, own["name"], remark or pair_count(len(own["items"])))
            dom.set_enabled(fan.parentElement, plays)
            self._unsampled.append((fan, key))
        for deck in self._built_in:
            self._decks.loader.show_sample(self._tile(deck.key, deck.title, ""), deck)
        host.afterFrame(self._on_frame)

    def _draw_own_samples(self) -> None:
        """Fitting words on cards is slow, so the sheet opens first."""
        while self._unsampled:
            self._decks.show_sample(*self._unsampled.pop())

    def _tile(self, key: str, title: str, detail: str) -> "Element":
        """Returns the place for its cards. Only a player's own deck has a `detail`."""
        tile = dom.make("li", dom.by_id("gallery"), css="own" if detail else "")
        button = dom.button(tile, "", "choose-deck", key)
        dom.set_current(button, key == self.deck.key)
        fan = dom.make("span", button, css="sample")
        dom.make("bdi", button, title)
        if detail:
            dom.make("small", button, detail)
        return fan

    def _choose(self, key: str) -> None:
        own = self._library.find(key)
        plays, remark = self._decks.judge(key, own) if own else (True, "")
        if own is None and key not in self._decks.dealing.keys:
            self._draw()
            self._complain(words.GONE)
        elif plays:
            dom.put("gallery-note", "")
            self.select(key)
            self._changed()
        else:
            self._complain(remark)

    def _on_storage(self, event: "Event") -> None:
        if (event.key or "").startswith(DECKS.key):
            self._follow()

    def _follow(self) -> None:
        """Shows the decks as another tab, or the decks' page, has left them."""
        if dom.is_shown(dom.by_id("gallery")):
            self.open(self.deck.key)
            self._changed()

    def _complain(self, problem: str) -> None:
        dom.put("gallery-note", problem)
        dom.by_id("gallery-note").focus()
