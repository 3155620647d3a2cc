"""The decks feature: it deals a deck, loads its faces, and follows a link that names a deck."""

from app.browser import dom
from app.browser.host import root
from app.decks.faces import markup
from app.decks.loader import FaceLoader
from app.shell.parts import Parts
from pairs_core import text
from pairs_core.decks import own as owns
from pairs_core.decks.dealing import Dealing, is_out_of_date, source_of
from pairs_core.decks.deck import Deck, Face
from pairs_core.decks.library import Library
from pairs_core.decks.links import read_deck
from pairs_core.decks.pictures import names
from pairs_core.errors import BadData
from pairs_core.play.game import Game
from pairs_core.saves.checks import overlaid
from pairs_core.saves.links import read_fields
from pairs_core.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from app.browser.dom import Element
    from app.sheets.menu import Deal
    from app.shell.drawing.looks import Take
    from pairs_core.decks.own import Own
    from pairs_core.options import Option


class Decks:
    """The part of the feature that the games share. Each has a subclass."""

    dealing: Dealing
    game: Game
    has_homework = False

    def __init__(self, parts: Parts, deal: "Deal") -> None:
        self.world, self.loader = parts.world, FaceLoader(parts.notice)
        self._session, self._notice, self._speech = parts.session, parts.notice, parts.speech
        self._library, self._deal, self._settings = Library(parts.world), deal, parts.settings
        self.choices: dict[str, Any] = {}  # those on the set-up sheet that change how a deck looks
        with open(names.FILE, "rb") as listing:
            names.install(listing.read().decode())

    def load_faces(self, table: Table, take: "Take") -> None:
        """Calls `take` once every face of this table's cards can be drawn."""
        faces = self.dealing.faces_of(table)
        different = list(set(faces.values()))

        def loaded() -> None:
            drawn = dict(zip(different, markup(different)))
            take(faces, {card: drawn[faces[card]] for card in faces}, self.dealing.title_of(table))

        root.removeAttribute("data-unheard")
        if any(face.is_heard for face in different):
            self._speech.speak("")  # this gets the voice ready before the first tap
        self.loader.load(different, loaded)
        # The Set-up button shows the deck's usual sample, which says nothing about this deal.
        self.show_sample(dom.make("span", dom.by_id("deck-sign")), self.source())

    def show_sample(self, fan: "Element", key: str) -> None:
        own = self._library.find(key)
        few = own and owns.as_deck(key, dict(own, items=own["items"][:3]))
        self.loader.show_sample(fan, few or self.playable(key))

    def playable(self, key: str) -> Deck:
        """The deck with this key, or playing cards if it is gone or cannot play this game."""
        deck = self.dealing.deck_named(self.world, key, self.choices)
        return deck if deck and self.dealing.largest(deck) else self.playable("cards")

    def judge(self, key: str, own: "Own") -> tuple[bool, str]:
        """Says whether one of the player's decks can play this game, with any remark on that."""
        return True, ""

    def printed(self, deck: Deck) -> list[Face]:
        """The cards of a pack for this game."""
        return in_pairs(deck)

    def source(self) -> str:
        return source_of(self.world, self._session.table)

    def deal(self, key: str, options: "dict[str, Any]") -> None:
        """Deals this deck to the stored set-up."""
        changes = overlaid(self.dealing.choose(self.world, key), options)
        self._deal(lambda: self._session.new_game(changes))

    def deal_again(self, options: "dict[str, Any]") -> None:
        """Deals the table's deck again, as it is now in the library."""
        changes = overlaid(self.dealing.choose(self.world, self.source()), options)
        self._deal(lambda: self._session.again(changes))

    def follow_edits(self) -> None:
        """Deals again if the deck of an untouched game has been edited or deleted."""
        table = self._session.table
        if table.sitting.is_ordinary and not table.moves and is_out_of_date(self.world, table):
            self.deal_again({})

    def follow_link(self, address: str) -> None:
        """Receives the deck in a link, which the player may keep. With no seed, it is dealt."""
        try:
            fields = read_fields(address, ("deck", "seed", "colours"))
            if fields.get("colours") == "four":
                self._settings.choose("deck", "four")
            own = read_deck(address) if fields.get("deck") == "own" else None
            key = (
                self._library.receive(own, "seed" not in fields) if own else fields.get("deck", "")
            )
            self._address = address
            if key:
                self._follow(key if own or key in self.dealing.keys else "", "seed" in fields)
        except BadData as error:
            if self._notice.words != text.broken_link(str(error)):
                self._notice.show(text.broken_link(str(error)))

    def _linked(self, options: "Sequence[Option]") -> "dict[str, Any]":
        """Reads these options from a deck's link, but for any that it leaves out or gets wrong."""
        fields = read_fields(self._address, tuple([option.link for option in options]))
        return {
            option.name: option.values[option.spellings.index(fields[option.link])]
            for option in options
            if fields.get(option.link) in option.spellings
        }

    def _follow(self, key: str, is_deal: bool) -> None:
        """Acts on a link's deck. `key` is "" if unknown. `is_deal` means it is dealt already."""
        raise NotImplementedError


def in_pairs(deck: Deck) -> list[Face]:
    return [face for item in deck.items for face in (item[0], item[-1])]
