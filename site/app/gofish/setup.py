"""What Go Fish's set-up sheet has in front of its rules: the presets and the deck."""

from app.browser import dom
from app.browser.host import listen
from app.decks.choice import DeckChoice
from app.decks.faces import FaceLoader
from app.decks.gallery import CARDS, fan_of
from app.sheets.setup import Front
from app.shell.notice import Notice
from app.shell.settings import Settings
from pairs_core.decks.deck import Deck
from pairs_core.gofish import decks
from pairs_core.gofish.decks import DEALING
from pairs_core.gofish.presets import PRESETS
from pairs_core.play.draft import Draft
from pairs_core.play.session import Session
from pairs_core.play.world import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from app.browser.dom import Actions, Element
    from app.sheets.menu import Deal
    from pairs_core.decks.own import Own


class GoFishDeckChoice(DeckChoice):
    """A tap in the gallery deals nothing: it goes to `chosen`."""

    chosen: "Callable[[str], None]"

    def __init__(
        self,
        world: World,
        session: Session,
        settings: Settings,
        loader: FaceLoader,
        notice: Notice,
        deal: "Deal",
    ) -> None:
        super().__init__(world, DEALING, loader, notice)
        self._session, self._settings, self._deal = session, settings, deal

    def open(self, key: str) -> None:
        self.gallery.open(self._settings["deck"] if key == "cards" else key)

    def playable(self, key: str) -> Deck:
        """One that is gone, or will not do, gives way to playing cards."""
        deck = DEALING.deck_named(self._world, key)
        return deck if deck and DEALING.largest(deck) else self.playable("cards")

    def _judge(self, key: str, own: "Own") -> tuple[bool, str]:
        deck = DEALING.as_deck(key, own)
        return bool(DEALING.largest(deck)), decks.remark_on(deck)

    def _play(self, key: str) -> None:
        if key in CARDS:
            self._settings.choose("deck", key)
        self.chosen(key)
        self.gallery.close()

    def _follow(self, key: str, is_deal: bool) -> None:
        playable = self.playable(key).key
        if not is_deal:
            self._deal(lambda: self._session.new_game(DEALING.choose(self._world, playable)))
        if key != "cards" and self._session.table.deck == "cards":
            self._notice.show(self._notice.words or decks.UNSUITABLE)


class PresetsAndDeck(Front):
    def __init__(self, world: World, choice: GoFishDeckChoice) -> None:
        self._world, self._choice = world, choice
        self._deck = choice.playable("cards")
        self._presets: list[Element] = []
        choice.chosen = self._use
        # The deck may have been edited or deleted there.
        listen(dom.by_id("gallery"), "close", lambda _: self._refresh())
        self.actions: Actions = {
            "preset": lambda button: self._take(int(button.value)),
            "decks": lambda _: choice.open(self._deck.key),
        }

    def begin(self, draft: Draft, redraw: "Callable[[], None]") -> None:
        self._draft, self._redraw = draft, redraw
        self._presets = self._presets or [self._add_preset(n) for n in range(len(PRESETS))]
        self._use(DEALING.chosen_key(self._world, draft.wanted))
        self._known = draft.corrections
        matching = [preset for preset in PRESETS if draft.matches(preset)]
        dom.by_id("more-rules").open = not matching
        for preset in matching:
            draft.hold(preset)

    def draw(self) -> None:
        for button, preset in zip(self._presets, PRESETS):
            button.setAttribute("aria-pressed", "true" if self._draft.matches(preset) else "false")
        news = [limit.reason for limit in self._draft.corrections if limit not in self._known]
        dom.put("corrected", "\n".join(news))

    def changes(self) -> "dict[str, Any]":
        return DEALING.choose(self._world, self._deck.key)

    def _add_preset(self, number: int) -> "Element":
        preset = PRESETS[number]
        button = dom.button(dom.by_id("presets"), "", "preset", number)
        fan = dom.make("span", button, css="sample")
        if preset.cards:
            fan.innerHTML = fan_of(preset.cards)
        else:
            self._choice.gallery.show(fan, self._choice.playable(preset.values["faces"]))
        dom.make("span", button, preset.label)
        dom.make("small", button, preset.note)
        return button

    def _take(self, number: int) -> None:
        self._draft.take(PRESETS[number])
        self._use(self._draft.wanted["faces"])
        self._redraw()

    def _refresh(self) -> None:
        if dom.by_id("set-up").open:
            self._use(self._deck.key)
            self._redraw()
            dom.by_id("chosen-deck").closest("button").scrollIntoView(False)  # clear of any note

    def _use(self, key: str) -> None:
        self._deck = deck = self._choice.playable(key)
        self._draft.learn("items", DEALING.largest(deck))
        dom.put("chosen-deck", deck.title)
        dom.put("chosen-deck-note", decks.remark_on(deck))
        place = dom.by_id("chosen-deck-cards")
        place.replaceChildren()  # so that pictures which come late cannot cover a later choice
        self._choice.gallery.show(dom.make("span", place, css="sample"), deck)
