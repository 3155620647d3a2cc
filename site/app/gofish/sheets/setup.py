"""The presets and the choice of deck, which come before the rules on Go Fish's set-up sheet."""

from app.browser import dom
from app.browser.host import listen
from app.decks.faces import CARDS, fan_of
from app.gofish.decks import GoFishDecks
from app.sheets.setup import Front
from app.shell.parts import Parts
from pairs_core.gofish.decks import DEALING, remark_on
from pairs_core.gofish.options import PRESETS
from pairs_core.play.draft import Draft

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from app.browser.dom import Element
    from app.decks.gallery import Gallery
    from pairs_core.decks.own import Own


class PresetsAndDeck(Front):
    def __init__(self, parts: Parts, decks: GoFishDecks) -> None:
        self._world, self._settings, self._decks = parts.world, parts.settings, decks
        self._deck = decks.playable("cards")
        self._presets: list[Element] = []

        @parts.features.add()
        def gallery() -> "Gallery":
            from app.decks.gallery import Gallery

            return Gallery(decks, parts.features, self._choose_deck, _judge)

        self._gallery = gallery
        # The deck may have been edited or deleted in the gallery.
        listen(dom.by_id("gallery"), "close", lambda _: self._refresh())
        self.actions = {
            "preset": lambda button: self._take(int(button.value)),
            "decks": lambda _: self._open_gallery(),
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
            self._decks.loader.show_sample(fan, self._decks.playable(preset.values["faces"]))
        dom.make("span", button, preset.label)
        dom.make("small", button, preset.note)
        return button

    def _take(self, number: int) -> None:
        self._draft.take(PRESETS[number])
        self._use(self._draft.wanted["faces"])
        self._redraw()

    def _open_gallery(self) -> None:
        key = self._deck.key
        self._gallery().open(self._settings["deck"] if key == "cards" else key)

    def _choose_deck(self, key: str) -> None:
        """Takes the deck tapped in the gallery, and returns to this sheet without dealing."""
        if key in CARDS:
            self._settings.choose("deck", key)
        self._use(key)
        self._gallery().close()

    def _refresh(self) -> None:
        if dom.by_id("set-up").open:
            self._use(self._deck.key)
            self._redraw()
            # Scroll so that no note hides the chosen deck.
            dom.by_id("chosen-deck").closest("button").scrollIntoView(False)

    def _use(self, key: str) -> None:
        self._deck = deck = self._decks.playable(key)
        self._draft.learn("items", DEALING.largest(deck))
        dom.put("chosen-deck", deck.title)
        dom.put("chosen-deck-note", remark_on(deck))
        place = dom.by_id("chosen-deck-cards")
        place.replaceChildren()  # so that slow pictures of an earlier deck cannot cover this one
        self._decks.loader.show_sample(dom.make("span", place, css="sample"), deck)


def _judge(key: str, own: "Own") -> tuple[bool, str]:
    deck = DEALING.as_deck(key, own)
    return bool(DEALING.largest(deck)), remark_on(deck)
